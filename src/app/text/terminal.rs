//! Runs a match as text, until its last round is over or the input ends.

use super::commands::{self, TextCommand};
use super::input::{LineReader, TypedLine};
use crate::app::match_screen::MatchScreen;
use crate::app::notices::Notices;
use crate::app::opening::Launch;
use crate::app::runner::MatchCommand;
use crate::app::services::Services;
use crate::app::{narration, words};
use crate::controls::Action;
use crate::look::Language;
use crate::play::{MatchState, Seat, TurnId};
use crate::store::Folders;
use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

/// How long one pass waits for a line, or for the match.
const PATIENCE: Duration = Duration::from_millis(10);
/// Computers that have played so many rounds in a row with no winner will never finish the match.
const MAX_DRAWN_ROUNDS: u32 = 100;
/// A round of computers that has come to so many moves is taken to have no end.
const MAX_UNATTENDED_MOVES: usize = 20_000;

/// Why a match in the terminal stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextEnd {
    Finished,
    /// The input ended, or the player typed `quit`.
    Left {
        is_saved: bool,
    },
    /// The reason has been printed.
    Failed,
    NoEndInSight,
}

struct Terminal {
    screen: MatchScreen,
    services: Services,
    input: LineReader,
    /// The turn whose player has been asked for a move.
    prompted: Option<TurnId>,
    awaits_hint: bool,
    drawn_rounds: u32,
}

pub fn run_as_text(
    launch: Launch,
    folders: Folders,
    language: Option<Language>,
) -> io::Result<TextEnd> {
    let is_resumed = matches!(launch, Launch::Play(_, Some(_)));
    let services = Services::new(folders, language, Notices::printed());
    let screen = MatchScreen::new(launch, &services);
    let mut terminal = Terminal {
        screen,
        services,
        input: LineReader::default(),
        prompted: None,
        awaits_hint: false,
        drawn_rounds: 0,
    };
    terminal.begin(is_resumed);
    let end = terminal.run();
    terminal.screen.close(&mut terminal.services);
    terminal.services.close();
    terminal.services.notices.take_output().print().and(end)
}

impl Terminal {
    fn begin(&mut self, is_resumed: bool) {
        let language = self.services.language();
        self.screen.begin(&mut self.services);
        let open = self.screen.open().clone();
        self.say(narration::introduction(&open, language));
        if open.play.seats().has_human() {
            self.services.say("text.how_to_play");
        }
        if open.play.game().is_over() && is_resumed {
            return self.screen.send(MatchCommand::Act(Action::Restart));
        }
        if open.play.game().is_over() {
            self.tell_position();
            self.say(narration::result(&open, language));
            self.say(open.show_command());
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
        if play.history().played() >= MAX_UNATTENDED_MOVES && !play.seats().has_human() {
            return Break(TextEnd::NoEndInSight);
        }
        if self.screen.is_busy() {
            self.screen.await_report(PATIENCE);
            return Continue(());
        }
        if std::mem::take(&mut self.awaits_hint) {
            self.tell_hint();
            return Continue(());
        }
        let play = self.screen.play();
        if matches!(play.state(), MatchState::Over { .. }) {
            return self.go_on_from_round();
        }
        if play.is_paused() {
            return Break(TextEnd::Failed);
        }
        if play.seat_to_move() != Seat::Human {
            self.screen.await_report(PATIENCE);
            return Continue(());
        }
        if self.prompted.replace(play.turn_id()) != Some(play.turn_id()) {
            self.say(narration::prompt(self.screen.open(), self.services.language()));
            return Continue(());
        }
        match self.input.wait(PATIENCE) {
            TypedLine::Line(line) => self.take_line(line),
            TypedLine::NotYet => Continue(()),
            TypedLine::Ended => Break(TextEnd::Left { is_saved: self.screen.is_saved() }),
        }
    }

    fn go_on_from_round(&mut self) -> ControlFlow<TextEnd> {
        let play = self.screen.play();
        if play.rounds_to_win().is_none() || play.winner().is_some() {
            return Break(TextEnd::Finished);
        }
        self.drawn_rounds = if play.game().winner().is_some() { 0 } else { self.drawn_rounds + 1 };
        if self.drawn_rounds >= MAX_DRAWN_ROUNDS {
            return Break(TextEnd::NoEndInSight);
        }
        self.screen.send(MatchCommand::Act(Action::Restart));
        Continue(())
    }

    fn take_line(&mut self, line: String) -> ControlFlow<TextEnd> {
        let language = self.services.language();
        let open = self.screen.open().clone();
        self.prompted = None;
        match TextCommand::read(&line, &open) {
            None => self.screen.send(MatchCommand::PlayWritten(line)),
            Some(TextCommand::Quit) => {
                return Break(TextEnd::Left { is_saved: self.screen.is_saved() });
            }
            Some(TextCommand::Help) => {
                commands::help(&open, language).into_iter().for_each(|line| self.say(line))
            }
            Some(TextCommand::Board) => self.tell_position(),
            Some(TextCommand::Grid) => {
                commands::grid(&open).into_iter().for_each(|line| self.say(line))
            }
            Some(TextCommand::Moves) => self.say(commands::legal_moves(&open, language)),
            Some(TextCommand::Hint) => {
                self.awaits_hint = true;
                self.screen.send(MatchCommand::Act(Action::Hint));
            }
            Some(TextCommand::Undo) if open.play.has_move_to_undo() => {
                self.screen.send(MatchCommand::Act(Action::Undo))
            }
            Some(TextCommand::Redo) if open.play.can_redo() => {
                self.screen.send(MatchCommand::Act(Action::Redo))
            }
            Some(TextCommand::Undo | TextCommand::Redo) => {
                self.services.notices.warn(language.fill("text.nothing_to", &[("command", &line)]));
            }
        }
        Continue(())
    }

    fn tell_hint(&mut self) {
        let language = self.services.language();
        let open = self.screen.open();
        if let Some(hint) = self.screen.hint() {
            let written = open.play.rules().write_move(hint.mv);
            let meaning = words::a_move(open, hint.mv, language);
            self.say(language.fill("text.hint", &[("move", &written), ("meaning", &meaning)]));
        }
    }

    fn tell_position(&mut self) {
        let open = self.screen.open();
        self.say(narration::position(open, open.play.game(), self.services.language()));
    }

    fn say(&mut self, line: String) {
        self.services.notices.say(line);
    }
}
