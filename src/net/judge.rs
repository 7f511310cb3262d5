//! This end's own referee, with the match that it has played so far.
//!
//! It runs the mod, so it lives on a thread that a watchdog looks after.

use super::error::NetError;
use super::limits::MAX_ROUND_MOVES;
use crate::mods::{LoadedMod, Origin, Sources, Watchdog};
use crate::play::{Match, Record};
use crate::rules::{Chance, Fault, Illegal, MoveError, Player, Referee, Rulebook};
use std::sync::Arc;
use twox_hash::XxHash3_128;

pub struct NetJudge {
    referee: Referee,
    play: Match,
}

/// How a round stands.
#[derive(Clone, Copy, Debug)]
pub struct RoundStanding {
    /// It is `None` once the round is over.
    pub to_move: Option<Player>,
    pub hash: u64,
}

/// A legal move, in the one form that the rules write it in.
pub struct CheckedMove {
    pub text: String,
    pub mover: Player,
}

impl NetJudge {
    /// Runs the mod as that of a stranger's save is run, and starts the round of `record`.
    pub fn load(
        sources: Arc<Sources>,
        record: &Record,
        watchdog: &Watchdog,
    ) -> Result<Self, NetError> {
        let game_mod = LoadedMod::load(&Origin::Saved(sources), watchdog)?;
        let referee = Referee::new(&game_mod.rules)?;
        let play = start_round(&referee, record)?;
        Ok(Self { referee, play })
    }

    /// Goes to the start of the round of `record`.
    pub fn restart(&mut self, record: &Record) -> Result<(), NetError> {
        self.play = start_round(&self.referee, record)?;
        Ok(())
    }

    pub fn rules(&self) -> Arc<Rulebook> {
        Arc::clone(self.referee.rules())
    }

    pub fn play(&mut self, text: &str) -> Result<Result<CheckedMove, Illegal>, Fault> {
        let rules = self.referee.rules();
        let mover = self.play.game().player();
        let read = rules.read_move(self.play.game(), text).map_err(MoveError::from);
        match read.and_then(|mv| self.play.round_mut().play_at_once(&self.referee, mv).map(|_| mv))
        {
            Ok(mv) => {
                // Undo plays the round again from its start, so earlier moments are of no use.
                self.play.round_mut().forget_checkpoints();
                Ok(Ok(CheckedMove { text: rules.write_move(mv), mover }))
            }
            Err(MoveError::Illegal(why)) => Ok(Err(why)),
            Err(MoveError::Fault(fault)) => Err(fault),
        }
    }

    pub fn resign(&mut self, player: Player) -> Result<(), Fault> {
        let record = Record { resigned: Some(player), ..self.play.record() };
        self.play = Match::restore(&self.referee, &record)?.0;
        Ok(())
    }

    /// The round that follows. A match that has been won can only be followed by a rematch.
    pub fn following_record(&self, is_rematch: bool) -> Record {
        if is_rematch || self.play.winner().is_some() {
            self.play.rematch_record(Chance::fresh_seed())
        } else {
            self.play.next_round_record()
        }
    }

    /// The hash covers the position, the turn, the winner and the chance that is still to come.
    pub fn standing(&self) -> RoundStanding {
        let game = self.play.game();
        let mut bytes = Vec::new();
        game.pack(self.referee.rules(), &mut bytes);
        bytes.extend(game.turn().to_le_bytes());
        bytes.push(game.winner().map_or(0, Player::number));
        bytes.extend(game.future_chance().clone().next_u64().to_le_bytes());
        RoundStanding {
            to_move: (!game.is_over()).then(|| game.player()),
            hash: XxHash3_128::oneshot(&bytes) as u64,
        }
    }
}

fn start_round(referee: &Referee, record: &Record) -> Result<Match, NetError> {
    let players = referee.rules().players;
    if players < 2 {
        return Err(NetError::WrongSeats);
    }
    if record.moves.len() > MAX_ROUND_MOVES {
        return Err(NetError::RoundTooLong);
    }
    let is_player = |player: Player| player.number() <= players;
    let fits = record.opener.is_none_or(is_player)
        && record.resigned.is_none_or(is_player)
        && record.names.len() <= players.into()
        && record.earlier_wins.len() <= players.into()
        && record.rounds_to_win.is_none_or(|wins| (1..=Record::MAX_ROUNDS_TO_WIN).contains(&wins));
    if !fits {
        return Err(NetError::BadRecord(format!("its terms do not suit {players} players")));
    }
    let start = Record { moves: Vec::new(), undone: Vec::new(), resigned: None, ..record.clone() };
    Ok(Match::restore(referee, &start)?.0)
}
