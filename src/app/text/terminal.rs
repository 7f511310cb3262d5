//! Runs a match as text, until its last round is over or the input ends.

use super::prompt::{Prompt, PromptOutcome};
use crate::app::launch::Launch;
use crate::app::match_screen::{MatchScreen, SaveStatus};
use crate::app::narration;
use crate::app::notices::Notices;
use crate::app::online::NetLink;
use crate::app::runner::MatchCommand;
use crate::app::services::Services;
use crate::controls::Action;
use crate::look::Language;
use crate::play::TurnId;
use crate::store::Folders;
use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

/// How long one pass waits for the match.
const PATIENCE: Duration = Duration::from_millis(4);
/// How long the end of a network match waits for a player who has yet to hear of it.
const SETTLING_PATIENCE: Duration = Duration::from_secs(30);
/// A player who has declined the next round is left in peace for this long.
const ASKING_INTERVAL: Duration = Duration::from_secs(10);
/// After so many rounds in a row with no winner, the match is taken to have no end.
const MAX_DRAWN_ROUNDS: u32 = 100;
/// The same goes for a round with no person in it that has come to so many moves.
const MAX_UNATTENDED_MOVES: usize = 20_000;

/// Why a match in the terminal stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextEnd {
    Finished,
    InputEnded,
    Quit,
    /// The reason has been printed.
    Failed,
    NoEndInSight,
}

struct Terminal {
    screen: MatchScreen,
    services: Services,
    prompt: Prompt,
    /// The turn at which the last round was seen to end, and when that was.
    round_end: Option<(TurnId, Instant)>,
    /// When the next round was last asked for.
    asked: Option<Instant>,
    drawn_rounds: u32,
    /// What the match was last said to be waiting for.
    status: Option<String>,
}

/// Gives why the match stopped, and whether it is saved.
pub fn run_as_text(
    launch: Launch,
    folders: Folders,
    language: Option<Language>,
) -> io::Result<(TextEnd, SaveStatus)> {
    let is_resumed = matches!(launch, Launch::Play(_, Some(_)));
    let services = Services::new(folders, language, Notices::printed());
    let screen = MatchScreen::new(launch, &services);
    let mut terminal = Terminal {
        screen,
        services,
        prompt: Prompt::default(),
        round_end: None,
        asked: None,
        drawn_rounds: 0,
        status: None,
    };
    terminal.begin(is_resumed);
    let end = terminal.run();
    // The other ends leave at about the same moment, which is no news.
    let printed = terminal.services.notices.take_output().print();
    terminal.screen.close(&mut terminal.services);
    terminal.services.close();
    // Only now has the last write ended.
    let save_status = terminal.screen.save_status();
    let mut last_words = terminal.services.notices.take_output();
    last_words.results.clear();
    printed.and(last_words.print())?;
    Ok((end?, save_status))
}

impl Terminal {
    fn begin(&mut self, is_resumed: bool) {
        let language = self.services.language();
        self.screen.begin(&mut self.services);
        let open = self.screen.open().clone();
        let notices = &mut self.services.notices;
        notices.say(narration::introduction(&open, language));
        if open.play.round().seats().has_human() {
            notices.say(language.phrase("text.how_to_play"));
        }
        if open.play.game().is_over() && is_resumed {
            return self.screen.send(MatchCommand::Act(Action::Restart));
        }
        if open.play.game().is_over() {
            notices.say(narration::position(&open, open.play.game(), language));
            notices.say(narration::result(&open, language));
            notices.print_result(open.show_command());
        }
        self.screen.send(MatchCommand::Act(Action::Continue));
    }

    fn run(&mut self) -> io::Result<TextEnd> {
        let mut last_pass = Instant::now();
        loop {
            let elapsed = std::mem::replace(&mut last_pass, Instant::now()).elapsed();
            self.screen.advance(elapsed.as_secs_f64() * 1000.0, true, false);
            self.screen.read_reports(&mut self.services);
            self.services.advance(0.0);
            self.services.notices.take_output().print()?;
            if let Break(end) = self.step() {
                return Ok(end);
            }
        }
    }

    /// Does the one thing that the match now calls for.
    fn step(&mut self) -> ControlFlow<TextEnd> {
        let play = self.screen.play();
        if play.round().history().played() >= MAX_UNATTENDED_MOVES
            && !play.round().seats().has_human()
        {
            return Break(TextEnd::NoEndInSight);
        }
        if self.screen.is_busy() {
            self.screen.await_report(PATIENCE);
            return Continue(());
        }
        if play.is_paused() || self.screen.link().is_some_and(NetLink::has_stopped) {
            return Break(TextEnd::Failed);
        }
        if play.game().is_over() {
            self.go_on_from_round()?;
        } else {
            self.tell_status();
        }
        match self.prompt.step(&mut self.screen, &mut self.services) {
            PromptOutcome::Served => {}
            PromptOutcome::NotNeeded => self.screen.await_report(PATIENCE),
            PromptOutcome::InputEnded => return Break(TextEnd::InputEnded),
            PromptOutcome::Quit => return Break(TextEnd::Quit),
        }
        Continue(())
    }

    fn tell_status(&mut self) {
        let status = self
            .screen
            .link()
            .and_then(|link| link.status(self.screen.open(), self.services.language()));
        if status != self.status {
            self.status.clone_from(&status);
            if let Some(status) = status {
                self.services.notices.say(status);
            }
        }
    }

    fn go_on_from_round(&mut self) -> ControlFlow<TextEnd> {
        let play = self.screen.play();
        let turn = play.round().turn_id();
        let is_watching = play.round().seats().are_all_remote();
        self.round_end.take_if(|(seen, _)| *seen != turn);
        let is_new = self.round_end.is_none();
        let (_, ended) = *self.round_end.get_or_insert((turn, Instant::now()));
        if play.rounds_to_win().is_none() || play.winner().is_some() {
            // The players wait for word from a host, even from one who has no seat.
            let can_leave = |link: &NetLink| link.is_settled() || is_watching && !link.is_host();
            let is_known_to_all = self.screen.link().is_none_or(can_leave);
            if is_known_to_all || ended.elapsed() > SETTLING_PATIENCE {
                return Break(TextEnd::Finished);
            }
            return Continue(());
        }
        if is_new {
            self.asked = None;
            self.drawn_rounds =
                if play.game().winner().is_some() { 0 } else { self.drawn_rounds + 1 };
        }
        if self.drawn_rounds >= MAX_DRAWN_ROUNDS {
            return Break(TextEnd::NoEndInSight);
        }
        // A request is lost with the connection, so it is made again whenever none stands.
        let can_ask = |link: &NetLink| link.has_company() && !link.is_asking();
        let is_due = self.asked.is_none_or(|asked| asked.elapsed() > ASKING_INTERVAL);
        let is_asked = self.screen.link().is_some_and(NetLink::is_asked_for_next_round);
        if (is_due || is_asked) && !is_watching && self.screen.link().is_none_or(can_ask) {
            self.asked = Some(Instant::now());
            self.screen.send(MatchCommand::NextRound);
        }
        Continue(())
    }
}
