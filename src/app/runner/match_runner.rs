//! The window's end of a match: it sends commands to the owner, and holds the latest snapshot.
//!
//! While a slow hook keeps the owner busy, commands queue up in order. The frames that passed
//! before each are sent along with it, so every key meets the match in the state that it would
//! have met after a quick hook. Frames that no key follows are merged into one, so that the move
//! is still seen to fall.

use super::messages::{MatchCommand, MatchReport, OwnerMessage};
use super::owner::MatchOwner;
use super::snapshot::{Presentation, Snapshot};
use crate::app::open_match::OpenMatch;
use crate::controls::Action;
use crate::play::Match;
use crate::support::{Diagnostic, WorkerLost, spawn};
use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::ThreadId;
use std::time::{Duration, Instant};

/// How long a frame waits for the owner, so that a key shows in the very next picture. It is half
/// a frame, so that frames keep their rate while a mod is slow.
const FRAME_PATIENCE: Duration = Duration::from_millis(8);

/// The two channels to an owner's thread. Dropping them ends it, unless it is stuck.
struct OwnerLink {
    queue: Sender<OwnerMessage>,
    reports: Receiver<MatchReport>,
    thread: Option<ThreadId>,
}

impl OwnerLink {
    fn start(from: Snapshot) -> Self {
        let (queue, messages) = channel();
        let (publisher, reports) = channel();
        let own_queue = queue.clone();
        let thread =
            spawn("match", move || MatchOwner::new(from, own_queue).serve(messages, publisher));
        Self { queue, reports, thread }
    }
}

impl Drop for OwnerLink {
    fn drop(&mut self) {
        _ = self.queue.send(OwnerMessage::Close);
    }
}

pub struct MatchRunner {
    owner: OwnerLink,
    snapshot: Arc<Snapshot>,
    /// The commands that have been sent and not yet reported on, the oldest first.
    unanswered: VecDeque<MatchCommand>,
    /// The lengths of the frames that the match has not been told of.
    unsent_frames: Vec<f64>,
    /// The reports that have come and that the screen has not yet taken.
    unread: Vec<MatchReport>,
}

impl MatchRunner {
    pub fn new(open: OpenMatch, presentation: Presentation) -> Self {
        let snapshot = Snapshot::new(open, presentation);
        Self {
            owner: OwnerLink::start(snapshot.clone()),
            snapshot: Arc::new(snapshot),
            unanswered: VecDeque::new(),
            unsent_frames: Vec::new(),
            unread: Vec::new(),
        }
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    pub fn play(&self) -> &Match {
        &self.snapshot.open.play
    }

    /// Whether the snapshot shows all that has been asked for.
    pub fn is_up_to_date(&self) -> bool {
        self.unanswered.is_empty() && self.unread.is_empty()
    }

    /// How many milliseconds the snapshot is behind the clock.
    pub fn lag(&self) -> f64 {
        let length = |command: &MatchCommand| match command {
            MatchCommand::Frame(elapsed) => *elapsed,
            _ => 0.0,
        };
        self.unanswered.iter().map(length).chain(self.unsent_frames.iter().copied()).sum()
    }

    pub fn send(&mut self, command: MatchCommand) {
        // Pointing does the same whenever it comes, so it need not hurry a delayed move along.
        let is_pointing = matches!(command, MatchCommand::Act(Action::PointAt(_)));
        if !is_pointing || self.unanswered.is_empty() {
            for elapsed in std::mem::take(&mut self.unsent_frames) {
                self.enqueue(MatchCommand::Frame(elapsed));
            }
        }
        self.enqueue(command);
    }

    /// Lets `elapsed` pass. The match is told at once only if it, or its picture, is moving.
    pub fn advance(&mut self, elapsed: f64, picture_is_moving: bool) {
        let deadline = Instant::now() + FRAME_PATIENCE;
        self.recover_if_stuck();
        self.receive_until(deadline);
        if elapsed <= 0.0 {
            return;
        }
        self.unsent_frames.push(elapsed);
        if self.unanswered.is_empty() {
            let total = self.unsent_frames.drain(..).sum();
            if picture_is_moving || self.play().is_moving() {
                self.enqueue(MatchCommand::Frame(total));
                self.receive_until(deadline);
            } else {
                self.unsent_frames.push(total);
            }
        }
    }

    /// Waits until the owner has carried out every command, but for no longer than `patience`.
    pub fn catch_up(&mut self, patience: Duration) {
        self.receive_until(Instant::now() + patience);
    }

    /// Waits for any report, asked for or not, but for no longer than `patience`.
    pub fn await_report(&mut self, patience: Duration) {
        if self.unread.is_empty()
            && let Ok(report) = self.owner.reports.recv_timeout(patience)
        {
            self.take_in(report);
        }
    }

    /// The reports that have come since the last call, the oldest first.
    pub fn take_reports(&mut self) -> Vec<MatchReport> {
        std::mem::take(&mut self.unread)
    }

    fn enqueue(&mut self, command: MatchCommand) {
        self.unanswered.push_back(command.clone());
        _ = self.owner.queue.send(OwnerMessage::Command(command));
    }

    /// Takes in the reports that have come, and waits until `deadline` for those that are owed.
    fn receive_until(&mut self, deadline: Instant) {
        loop {
            let remaining = deadline.saturating_duration_since(Instant::now());
            let patience = if self.unanswered.is_empty() { Duration::ZERO } else { remaining };
            match self.owner.reports.recv_timeout(patience) {
                Ok(report) => self.take_in(report),
                Err(RecvTimeoutError::Timeout) => return,
                Err(RecvTimeoutError::Disconnected) => {
                    return self.replace_owner(Diagnostic::of_program(WorkerLost));
                }
            }
        }
    }

    fn take_in(&mut self, report: MatchReport) {
        if report.answers_command {
            self.unanswered.pop_front();
        }
        self.snapshot = Arc::clone(&report.snapshot);
        self.unread.push(report);
    }

    fn recover_if_stuck(&mut self) {
        let Some((thread, fault)) = self.snapshot.open.watchdog.stuck_thread() else { return };
        if self.owner.thread == Some(thread) {
            self.catch_up(Duration::ZERO);
            self.replace_owner(fault.into());
        } else {
            self.send(MatchCommand::Recover(fault.into()));
        }
    }

    /// Leaves an owner that will never answer, and starts another from its last snapshot.
    fn replace_owner(&mut self, error: Diagnostic) {
        self.owner = OwnerLink::start(Snapshot::clone(&self.snapshot));
        let mut waiting = std::mem::take(&mut self.unanswered);
        let failed = waiting.pop_front();
        if matches!(failed, Some(MatchCommand::Reload)) {
            // The position is the one that the player saw, so all that they did since still stands.
            self.enqueue(MatchCommand::AbandonReload(error));
            waiting.into_iter().for_each(|command| self.enqueue(command));
            return;
        }
        // The moves behind a failed hook were meant for a position that never came, and frames
        // would only lead to the same failure. The other commands still stand.
        let still_stands = |command: &MatchCommand| match command {
            MatchCommand::Frame(_) | MatchCommand::Repeat(..) | MatchCommand::PlayWritten(_) => {
                false
            }
            MatchCommand::Act(action) => !action.can_play_a_move(),
            _ => true,
        };
        for command in waiting.into_iter().filter(still_stands) {
            self.enqueue(command);
        }
        self.enqueue(MatchCommand::Recover(error));
    }
}
