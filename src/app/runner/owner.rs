//! The thread that owns a match. Nothing else ever changes it.

use super::advisor::Advisor;
use super::foreseer::Foreseer;
use super::messages::{MatchCommand, MatchNews, MatchReport, OwnerMessage};
use super::mirror::{Clearance, Mirror, RemoteUpdate, Wish};
use super::reload::CutMoves;
use super::snapshot::{Presentation, Snapshot};
use super::steering_input::SteeringInput;
use super::teller::Teller;
use crate::app::open_match::OpenMatch;
use crate::app::sound::Effect;
use crate::controls::{Action, BoardPoint};
use crate::mods::{LoadedMod, OptionChoices, Origin};
use crate::play::{Cue, Match, MatchState, Seat, TurnId, control_replay};
use crate::rules::{Fault, Player, Referee};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};

pub struct MatchOwner {
    open: OpenMatch,
    /// If the mod's hooks could not be built, each command that needs them fails with this.
    referee: Result<Referee, Fault>,
    presentation: Presentation,
    teller: Teller,
    mirror: Mirror,
    advisor: Advisor,
    foreseer: Foreseer,
    cut_moves: CutMoves,
    steering_input: SteeringInput,
    /// The place under the pointer, for as long as the mouse is what plays.
    pointer: Option<BoardPoint>,
    /// The last turn whose selector was brought to the pointer.
    pointed_turn: Option<TurnId>,
    news: Vec<MatchNews>,
}

impl MatchOwner {
    /// It builds a Lua state, so it must be called on the thread that will own the match.
    pub fn new(from: Snapshot, queue: Sender<OwnerMessage>) -> Self {
        Self {
            referee: Referee::new(from.open.play.rules()),
            presentation: from.presentation,
            teller: Teller::default(),
            mirror: from.mirror,
            advisor: Advisor::new(&from.open.play, from.presentation, queue.clone()),
            foreseer: Foreseer::new(queue),
            open: from.open,
            cut_moves: from.cut_moves,
            steering_input: SteeringInput::default(),
            pointer: None,
            pointed_turn: None,
            news: Vec::new(),
        }
    }

    /// Serves the queue until the match is closed, or until nobody reads the reports.
    pub fn serve(mut self, queue: Receiver<OwnerMessage>, reports: Sender<MatchReport>) {
        for message in queue {
            let answers_command = matches!(message, OwnerMessage::Command(_));
            match message {
                OwnerMessage::Close => return,
                OwnerMessage::Foreseen => {}
                OwnerMessage::Command(command) => {
                    if let Err(fault) =
                        self.carry_out(command).and_then(|()| self.catch_up_with_input())
                    {
                        self.news.push(MatchNews::HookFailed(fault.into()));
                    }
                }
                OwnerMessage::Advice(turn, answer) => {
                    if let Err(error) = self.advisor.receive(&mut self.open.play, turn, answer) {
                        self.news.push(MatchNews::SearchFailed(error));
                    }
                }
            }
            if let Err(fault) = self.play_what_is_due() {
                self.news.push(MatchNews::HookFailed(fault.into()));
            }
            self.advisor.follow(&self.open.play);
            self.foreseer.follow(&self.open);
            if reports.send(self.report(answers_command)).is_err() {
                return;
            }
        }
    }

    fn carry_out(&mut self, command: MatchCommand) -> Result<(), Fault> {
        let play = &mut self.open.play;
        let referee = self.referee.as_ref().map_err(Fault::clone);
        match command {
            MatchCommand::Frame(elapsed) => play.frame(referee?, elapsed)?,
            MatchCommand::Act(action) | MatchCommand::Repeat(action, _)
                if play.round().seats().are_recorded() =>
            {
                control_replay(play, referee?, action)?;
            }
            MatchCommand::Act(action) => {
                if self.steering_input.admit(play, action) {
                    self.act(action)?;
                }
            }
            MatchCommand::Repeat(Action::Undo | Action::Redo, _) if self.open.network.is_some() => {
            }
            MatchCommand::Repeat(..)
                if self.open.network.is_some() && !play.round().state().is_under_way() => {}
            MatchCommand::Repeat(action, times) => {
                let referee = referee?;
                (0..times).try_for_each(|_| play.repeat(referee, action))?;
            }
            MatchCommand::NextRound if !play.game().is_over() => {}
            MatchCommand::NextRound if self.open.network.is_some() => {
                self.news.push(MatchNews::Wished(Wish::NextRound))
            }
            MatchCommand::NextRound => play.act(referee?, Action::Restart)?,
            MatchCommand::SetSeat(player, seat) => {
                let seats = play.round().seats().with(player, seat);
                play.round_mut().set_seats(seats);
            }
            MatchCommand::PlayWritten(text) => {
                self.teller.play_written(play, referee?, text, &mut self.news)?
            }
            MatchCommand::Submit { after, mv } => {
                let turn = play.round().turn_after(after);
                play.round_mut().submit(turn, mv);
            }
            MatchCommand::Remote(update) => self.follow_other_ends(update)?,
            MatchCommand::Reload => {
                if let Err(fault) = self.reload() {
                    self.news.push(MatchNews::ReloadFailed(fault.into()));
                }
            }
            MatchCommand::AbandonReload(error) => self.news.push(MatchNews::ReloadFailed(error)),
            MatchCommand::Recover(error) => {
                self.advisor.replace_computer(play);
                self.advisor.give_up_turn(play);
                play.pause_if_running();
                self.news.push(MatchNews::HookFailed(error));
            }
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<(), Fault> {
        self.pointer = match action {
            Action::PointAt(point) => point,
            Action::ClickBoard(point) => Some(point),
            Action::RotateWithMouse => self.pointer,
            _ => None,
        };
        if self.open.network.is_some() {
            match Mirror::clearance(&self.open.play, action) {
                Clearance::Allowed => {}
                Clearance::Ignored => return Ok(()),
                Clearance::Wished(wish) => {
                    self.news.push(MatchNews::Wished(wish));
                    return Ok(());
                }
            }
        }
        let play = &mut self.open.play;
        let referee = self.referee.as_ref().map_err(Fault::clone)?;
        match action {
            Action::PointAt(None) => {}
            Action::Hint => self.advisor.ask_for_hint(play),
            Action::Restart => {
                self.steering_input.forget();
                let gives_up_moves = play.has_unfinished_moves();
                play.act(referee, action)?;
                if gives_up_moves {
                    self.news.push(MatchNews::MovesGivenUp);
                }
            }
            _ => {
                let goes_on_steering = action.steers() || action.can_play_a_move();
                if goes_on_steering && !action.is_click() && self.advisor.has_paused(play) {
                    play.act(referee, Action::Pause)?;
                }
                play.act(referee, action)?;
            }
        }
        Ok(())
    }

    fn follow_other_ends(&mut self, update: RemoteUpdate) -> Result<(), Fault> {
        let referee = self.referee.as_ref().map_err(Fault::clone)?;
        let round_before = self.open.play.round_id();
        let had_unfinished_moves = self.open.play.has_unfinished_moves();
        if let Some(referee) = self.mirror.update(update, &mut self.open, referee)? {
            self.referee = Ok(referee);
            self.advisor.replace_computer(&self.open.play);
        }
        if had_unfinished_moves && self.open.play.round_id() != round_before {
            self.news.push(MatchNews::MovesGivenUp);
        }
        Ok(())
    }

    /// Hands the match the moves that have come from elsewhere. Where no frame will come to play
    /// them out, they are made now.
    fn play_what_is_due(&mut self) -> Result<(), Fault> {
        let play = &mut self.open.play;
        self.mirror.submit_due(play);
        if let (Presentation::Told, Ok(referee)) = (self.presentation, &self.referee) {
            self.teller.follow(play, referee, &mut self.news)?;
            while self.mirror.submit_due(play) {
                self.teller.follow(play, referee, &mut self.news)?;
            }
        }
        Ok(())
    }

    /// Gives a new turn the input that came before it could take any.
    fn catch_up_with_input(&mut self) -> Result<(), Fault> {
        self.follow_pointer()?;
        while let Some(action) = self.steering_input.next_due(&self.open.play) {
            self.act(action)?;
        }
        Ok(())
    }

    /// Brings a new turn's selector to the pointer, which may have moved while it could not follow.
    fn follow_pointer(&mut self) -> Result<(), Fault> {
        let play = &self.open.play;
        let turn = Some(play.round().turn_id());
        if matches!(play.round().state(), MatchState::Playing(_)) && self.pointed_turn != turn {
            self.pointed_turn = turn;
            self.act(Action::PointAt(self.pointer))?;
        }
        Ok(())
    }

    /// Loads the mod's file again, and replays the round. A fault leaves everything as it was.
    fn reload(&mut self) -> Result<(), Fault> {
        let Some(file) = self.open.provenance.own_file() else { return Ok(()) };
        // The edit may have taken away an option, or one of its choices.
        let choices = OptionChoices { are_optional: true, ..self.open.game_mod.choices() };
        let report = LoadedMod::load_with_report(
            &Origin::File(file.to_owned()),
            &choices,
            &self.open.watchdog,
        );
        self.news.push(MatchNews::FilesUsed(report.files));
        let game_mod = report.result?;
        if self.open.network.is_some() {
            self.news.push(MatchNews::ModEdited(game_mod.sources));
            return Ok(());
        }
        let referee = Referee::new(&game_mod.rules)?;
        let (play, stopped) = self.cut_moves.replay(&self.open.play, &referee)?;
        if play.round().history().played() < self.open.play.record().moves.len() {
            self.news.push(MatchNews::MovesGivenUp);
        }
        self.news.push(MatchNews::Reloaded(stopped));
        self.advisor.replace_computer(&play);
        self.referee = Ok(referee);
        self.open.game_mod = game_mod;
        self.open.play = play;
        self.open.apply_names();
        Ok(())
    }

    fn report(&mut self, answers_command: bool) -> MatchReport {
        for cue in self.open.play.round_mut().take_cues() {
            self.news.push(MatchNews::Sound(sound_for(cue, &self.open.play)));
            if cue == Cue::RoundEnded {
                self.news.push(MatchNews::RoundEnded);
            }
        }
        let snapshot = Snapshot {
            open: self.open.clone(),
            hint: self.advisor.hint(),
            foreseen: self.foreseer.latest(),
            is_thinking: self.advisor.is_thinking(),
            cut_moves: self.cut_moves.clone(),
            presentation: self.presentation,
            mirror: self.mirror.clone(),
        };
        let news = std::mem::take(&mut self.news);
        MatchReport { snapshot: Arc::new(snapshot), news, answers_command }
    }
}

fn sound_for(cue: Cue, play: &Match) -> Effect {
    // When nobody plays, the people are watching, and any winner is cheered.
    let is_cheered = |winner: &Player| {
        play.round().seats().of(*winner) == Seat::Human || !play.round().seats().has_human()
    };
    match cue {
        Cue::Moved => Effect::Move,
        Cue::Landed => Effect::Landing,
        Cue::Refused => Effect::Refusal,
        Cue::Cleared => Effect::Clear,
        Cue::RoundEnded if play.game().winners(play.rules()).iter().any(is_cheered) => Effect::Win,
        Cue::RoundEnded => Effect::NoWin,
    }
}
