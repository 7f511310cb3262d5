//! Asks the person at the terminal for a move or an answer, and carries out what they type.
//!
//! A script's lines were all written beforehand, so each is read only when it is needed. A person
//! can also type a command while they wait for someone else.

use super::commands::{self, TextCommand};
use super::input::{LineReader, TypedLine};
use crate::app::kept_mod::{keep_mod, tell_of_kept_mod};
use crate::app::match_screen::MatchScreen;
use crate::app::online::NetLink;
use crate::app::runner::MatchCommand;
use crate::app::services::Services;
use crate::app::{narration, words};
use crate::controls::Action;
use crate::play::{MatchState, Seat, TurnId};
use std::time::Duration;

/// How long one pass waits for a line.
const PATIENCE: Duration = Duration::from_millis(10);

pub enum PromptOutcome {
    Served,
    /// Nothing is wanted from the person now.
    NotNeeded,
    InputEnded,
    Quit,
}

#[derive(Default)]
pub struct Prompt {
    input: LineReader,
    /// A line that was read in the hope of an answer, and is meant for the next turn.
    kept_line: Option<String>,
    /// The turn whose player has been asked for a move.
    prompted: Option<TurnId>,
    /// The turn in which they resigned, which takes a moment to be agreed.
    resigned: Option<TurnId>,
    /// The question from another player that has been put to them.
    question: Option<String>,
    awaits_hint: bool,
}

impl Prompt {
    pub fn step(&mut self, screen: &mut MatchScreen, services: &mut Services) -> PromptOutcome {
        if std::mem::take(&mut self.awaits_hint) {
            tell_hint(screen, services);
            return PromptOutcome::Served;
        }
        let play = screen.play();
        let link = screen.link();
        // Between rounds, the terminal itself asks for the next one, which answers the others.
        if let Some(question) = link.and_then(NetLink::question)
            && !(play.game().is_over() && link.is_some_and(NetLink::is_asked_for_next_round))
        {
            return self.ask_question(question.to_owned(), screen, services);
        }
        self.question = None;
        let turn = Some(play.round().turn_id());
        let is_own_turn = matches!(play.round().state(), MatchState::Playing(_))
            && play.round().seat_to_move() == Seat::Human;
        let needs_move =
            is_own_turn && !link.is_some_and(NetLink::is_asking) && self.resigned != turn;
        if needs_move && self.prompted != turn {
            self.prompted = turn;
            services.notices.say(narration::prompt(screen.open(), services.language()));
            return PromptOutcome::Served;
        }
        let may_type_early =
            link.is_some() && play.round().seats().has_human() && self.input.is_interactive();
        if !needs_move && !may_type_early {
            return PromptOutcome::NotNeeded;
        }
        match self.next_line() {
            TypedLine::Line(line) => self.take_line(line, needs_move, screen, services),
            TypedLine::NotYet => PromptOutcome::Served,
            TypedLine::Ended => PromptOutcome::InputEnded,
        }
    }

    fn next_line(&mut self) -> TypedLine {
        self.kept_line.take().map_or_else(|| self.input.wait(PATIENCE), TypedLine::Line)
    }

    /// Any line but a yes declines, so a script that expects no question is not thrown out of step.
    fn ask_question(
        &mut self,
        question: String,
        screen: &mut MatchScreen,
        services: &mut Services,
    ) -> PromptOutcome {
        if self.question.as_ref() != Some(&question) {
            services
                .notices
                .say(services.language().fill("text.question", &[("question", &question)]));
            self.question = Some(question);
            return PromptOutcome::Served;
        }
        let mut is_yes = false;
        match self.next_line() {
            TypedLine::NotYet => return PromptOutcome::Served,
            TypedLine::Ended => {}
            TypedLine::Line(line) => match TextCommand::read(&line, screen.open()) {
                Some(TextCommand::Answer(answer)) => is_yes = answer,
                _ => self.kept_line = Some(line),
            },
        }
        screen.answer(is_yes);
        self.question = None;
        self.prompted = None;
        PromptOutcome::Served
    }

    fn take_line(
        &mut self,
        line: String,
        needs_move: bool,
        screen: &mut MatchScreen,
        services: &mut Services,
    ) -> PromptOutcome {
        let language = services.language();
        let open = screen.open().clone();
        let notices = &mut services.notices;
        self.prompted = None;
        match TextCommand::read(&line, &open) {
            None if needs_move => screen.send(MatchCommand::PlayWritten(line)),
            None => notices.warn(language.phrase("text.not_your_turn").into()),
            Some(TextCommand::Quit) => return PromptOutcome::Quit,
            Some(TextCommand::Help) => {
                commands::help(&open, language).into_iter().for_each(|line| notices.say(line))
            }
            Some(TextCommand::Board) => {
                notices.say(narration::position(&open, open.play.game(), language))
            }
            Some(TextCommand::Grid) => {
                commands::grid(&open).into_iter().for_each(|line| notices.say(line))
            }
            Some(TextCommand::Moves) => notices.say(commands::legal_moves(&open, language)),
            Some(TextCommand::Hint) => {
                self.awaits_hint = true;
                screen.send(MatchCommand::Act(Action::Hint));
            }
            Some(TextCommand::Undo) if open.play.round().has_move_to_undo() => {
                screen.send(MatchCommand::Act(Action::Undo))
            }
            Some(TextCommand::Redo) if open.play.round().can_redo() => {
                screen.send(MatchCommand::Act(Action::Redo))
            }
            Some(TextCommand::Restart) => screen.send(MatchCommand::Act(Action::Restart)),
            Some(TextCommand::Resign) if open.network.is_some() => {
                self.resigned = Some(open.play.round().turn_id());
                screen.resign();
            }
            Some(TextCommand::Keep) if !open.provenance.is_trusted() => {
                tell_of_kept_mod(keep_mod(&open, &services.disk.folders().mods), services);
            }
            Some(_) => notices.warn(language.fill("text.nothing_to", &[("command", &line)])),
        }
        PromptOutcome::Served
    }
}

fn tell_hint(screen: &MatchScreen, services: &mut Services) {
    let language = services.language();
    let open = screen.open();
    if let Some(hint) = screen.hint() {
        let written = open.play.rules().write_move(hint.mv);
        let meaning = words::a_move(open, hint.mv, language);
        services
            .notices
            .say(language.fill("text.hint", &[("move", &written), ("meaning", &meaning)]));
    }
}
