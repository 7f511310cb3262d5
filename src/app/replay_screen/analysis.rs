//! The computer's review of a round, which fills in from the end while it is being read.

use crate::ai::{LosingMove, Review};
use crate::app::computer_worker::{ComputerWorker, RunningSearch};
use crate::play::Match;
use crate::rules::Chance;
use crate::support::Diagnostic;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// What a review may spend on a whole round.
const ROUND_TIME: Duration = Duration::from_secs(20);
const LEAST_POSITION_TIME: Duration = Duration::from_millis(20);
const MOST_POSITION_TIME: Duration = Duration::from_secs(1);

/// What the computer's thread has left for the window. Only the latest report is worth keeping.
#[derive(Default)]
struct Delivery {
    report: Option<Review>,
    end: Option<Result<(), Diagnostic>>,
}

pub struct Analysis {
    search: Option<RunningSearch>,
    delivery: Arc<Mutex<Delivery>>,
    review: Option<Review>,
}

impl Analysis {
    /// Starts to review the round that `replay` plays.
    pub fn start(replay: &Match) -> Self {
        let moves = replay.history().total().max(1) as u32;
        let time = (ROUND_TIME / moves).clamp(LEAST_POSITION_TIME, MOST_POSITION_TIME);
        let delivery = Arc::new(Mutex::new(Delivery::default()));
        let for_reports = Arc::clone(&delivery);
        let for_end = Arc::clone(&delivery);
        let search = ComputerWorker::new(replay.rules()).ask(
            // The moves that lead to a fault are counted from the position that is asked about.
            &replay.at_start(),
            move |computer, replay, permit| {
                let mut history = replay.history().clone();
                let moves: Vec<_> = history.undone_moves().collect();
                let game_after = |referee: &_, index| {
                    history.go_to(referee, index)?;
                    Ok(history.now().game.clone())
                };
                let report = |review: &Review| lock(&for_reports).report = Some(review.clone());
                let limits = || permit.limits(time);
                computer.review_round(&moves, game_after, Chance::fresh_seed(), limits, report)
            },
            move |result| lock(&for_end).end = Some(result.map(drop)),
        );
        Self { search: Some(search), delivery, review: None }
    }

    pub fn is_running(&self) -> bool {
        self.search.is_some()
    }

    pub fn stop(&mut self) {
        self.search = None;
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// The move that lost the round, as far as is known.
    pub fn losing_move(&self) -> Option<LosingMove> {
        self.review.as_ref()?.mistake
    }

    /// The losing move, once more thought can no longer change it.
    pub fn settled_losing_move(&self) -> Option<LosingMove> {
        self.losing_move().filter(|mistake| mistake.proved || !self.is_running())
    }

    /// Takes in what the computer has found, and says whether there was anything.
    pub fn advance(&mut self) -> Result<bool, Diagnostic> {
        let Delivery { report, end } = std::mem::take(&mut *lock(&self.delivery));
        let has_news = report.is_some() || end.is_some();
        if report.is_some() {
            self.review = report;
        }
        if let Some(result) = end {
            self.stop();
            result?;
        }
        Ok(has_news)
    }
}

fn lock(delivery: &Mutex<Delivery>) -> std::sync::MutexGuard<'_, Delivery> {
    delivery.lock().unwrap_or_else(PoisonError::into_inner)
}
