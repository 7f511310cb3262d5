//! The owner's part in a network match, whose moves and rounds are agreed elsewhere.
//!
//! The owner still makes the moves of this end's seats. Whatever else would change the match becomes
//! a wish that is reported, and the match changes only when an update comes back.

use crate::app::open_match::OpenMatch;
use crate::app::provenance::Provenance;
use crate::controls::Action;
use crate::look::PlayerName;
use crate::mods::{LoadedMod, Origin, Sources};
use crate::play::{AimedSpot, Match, MatchState, Record, Seats};
use crate::rules::{Fault, MoveError, Referee};
use std::collections::BTreeMap;
use std::sync::Arc;

/// What has been agreed, or has happened, at the other ends.
#[cfg_attr(not(feature = "online"), allow(dead_code))]
#[derive(Clone, Debug)]
pub enum RemoteUpdate {
    /// Everyone is there, so the prompt ends.
    Begin,
    /// Each of these two comes after so many moves.
    Move {
        after: usize,
        text: String,
    },
    Aim {
        after: usize,
        spot: AimedSpot,
    },
    Names(Vec<PlayerName>),
    /// The moves that have come are made at once, so that their round ends before it is replaced.
    CatchUp,
    Replace(Box<AgreedRound>),
}

#[derive(Clone, Debug)]
pub struct AgreedRound {
    /// It counts the replacements, so that a snapshot can say which one it follows.
    pub serial: u64,
    /// The rules if they have changed, and where the new ones come from.
    pub new_mod: Option<(Arc<Sources>, Provenance)>,
    pub record: Record,
    pub seats: Seats,
}

/// What a person here has asked for, and may not simply have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Undo,
    Restart,
    NextRound,
    Hint,
}

/// What an action comes to in a network match.
pub enum Clearance {
    Allowed,
    Ignored,
    Wished(Wish),
}

#[derive(Clone, Default)]
pub struct Mirror {
    serial: u64,
    /// The moves that have come and are still to be played out, by the number of moves before each.
    waiting: BTreeMap<usize, String>,
    /// The number of moves before the last turn whose aiming was seen.
    aimed_turn: Option<usize>,
}

impl Mirror {
    #[cfg_attr(not(feature = "online"), allow(dead_code))]
    pub fn serial(&self) -> u64 {
        self.serial
    }

    pub fn clearance(play: &Match, action: Action) -> Clearance {
        match (action, play.round().state()) {
            (Action::Undo, _) => Clearance::Wished(Wish::Undo),
            (Action::Restart, _) => Clearance::Wished(Wish::Restart),
            (Action::Hint, MatchState::Playing(_)) => Clearance::Wished(Wish::Hint),
            // Only a fault pauses a network match, and the key then goes on from it.
            (Action::Pause, _) if play.is_paused() => Clearance::Allowed,
            (Action::Redo | Action::Pause | Action::LookAway, _) | (_, MatchState::Ready) => {
                Clearance::Ignored
            }
            (_, MatchState::Over { .. }) if play.starts_next_round(action) => {
                Clearance::Wished(Wish::NextRound)
            }
            (_, MatchState::Over { .. }) => Clearance::Ignored,
            _ => Clearance::Allowed,
        }
    }

    /// Takes in an update. It gives a new referee if the rules have changed.
    pub fn update(
        &mut self,
        update: RemoteUpdate,
        open: &mut OpenMatch,
        referee: &Referee,
    ) -> Result<Option<Referee>, Fault> {
        let play = &mut open.play;
        match update {
            RemoteUpdate::Begin => begin(play, referee)?,
            RemoteUpdate::Move { after, text } => {
                begin(play, referee)?;
                self.waiting.insert(after, text);
            }
            RemoteUpdate::Aim { after, spot } if after == play.round().history().played() => {
                self.aimed_turn = Some(after);
                play.round_mut().mirror_aim(spot);
            }
            RemoteUpdate::Aim { .. } => {}
            RemoteUpdate::Names(names) => {
                play.set_names(&names);
                open.apply_names();
            }
            RemoteUpdate::CatchUp => self.catch_up(play, referee)?,
            RemoteUpdate::Replace(round) => return self.replace(*round, open, referee),
        }
        Ok(None)
    }

    /// Submits the move that has come for this turn, and says whether there was one.
    pub fn submit_due(&mut self, play: &mut Match) -> bool {
        let played = play.round().history().played();
        if !play.round().awaits_move() {
            return false;
        }
        let Some(text) = self.waiting.remove(&played) else { return false };
        if let Ok(mv) = play.rules().read_move(play.game(), &text) {
            play.round_mut().submit_for_this_turn(mv);
        }
        // The selector's way to the move has been seen already, or there is no time to show it.
        if self.aimed_turn == Some(played) || !self.waiting.is_empty() {
            play.round_mut().hurry_playback();
        }
        true
    }

    fn catch_up(&mut self, play: &mut Match, referee: &Referee) -> Result<(), Fault> {
        loop {
            play.round_mut().skip_animation();
            self.submit_due(play);
            let Some(mv) = play.round().move_in_playback() else { return Ok(()) };
            match play.round_mut().play_at_once(referee, mv) {
                Ok(_) => {}
                Err(MoveError::Illegal(_)) => return Ok(()),
                Err(MoveError::Fault(fault)) => return Err(fault),
            }
        }
    }

    fn replace(
        &mut self,
        round: AgreedRound,
        open: &mut OpenMatch,
        referee: &Referee,
    ) -> Result<Option<Referee>, Fault> {
        *self = Self { serial: round.serial, ..Self::default() };
        let mut new_referee = None;
        if let Some((sources, provenance)) = round.new_mod {
            let game_mod = LoadedMod::load(&Origin::Saved(sources), &open.watchdog)?;
            let made = Referee::new(&game_mod.rules)?;
            open.play = open.play.replaced_by(&made, &round.record, round.seats)?;
            open.game_mod = game_mod;
            open.provenance = provenance;
            new_referee = Some(made);
        } else {
            open.play = open.play.replaced_by(referee, &round.record, round.seats)?;
        }
        open.apply_names();
        Ok(new_referee)
    }
}

fn begin(play: &mut Match, referee: &Referee) -> Result<(), Fault> {
    match play.round().state() {
        MatchState::Ready => play.act(referee, Action::Continue),
        _ => Ok(()),
    }
}
