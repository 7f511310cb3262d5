//! Adds the results of a match to the player's statistics, and remembers who they played against.

use crate::app::open_match::OpenMatch;
use crate::app::services::Services;
use crate::play::{Match, MatchState, Seat};
use crate::store::{OwnResult, ProgressChange};

pub struct ResultCounter {
    /// The round that has been counted, by its seed and its index. Only its first result counts, so
    /// that undo cannot turn a loss into a win.
    counted: Option<(u64, u32)>,
}

impl ResultCounter {
    /// A round that starts from someone's chosen moves is not the player's own, unless it is `resumed`.
    pub fn new(play: &Match, is_resumed: bool) -> Self {
        let starts_midway = !is_resumed && play.round().history().played() > 0;
        let does_not_count = starts_midway || play.game().is_over();
        Self { counted: does_not_count.then(|| play.round_id()) }
    }

    pub fn count(&mut self, ended: &OpenMatch, services: &mut Services) {
        let play = &ended.play;
        let is_counted = self.counted.replace(play.round_id()) == Some(play.round_id());
        let Some(person) = play.round().seats().first_human() else { return };
        if is_counted {
            return;
        }
        let winners = play.game().winners(play.rules());
        let own_result = match winners {
            [] => OwnResult::Draw,
            _ if winners.contains(&person) => OwnResult::Win,
            _ => OwnResult::Loss,
        };
        let result = play.round().seats().opponent(play.rules()).map(|seat| (seat, own_result));
        services.add_progress(ProgressChange::Round { game: ended.game_key(), result });
    }
}

/// Notes who sits opposite, for the next match that is set up.
pub fn remember_opponent(play: &Match, services: &mut Services) {
    if play.rules().players == 1
        || !play.round().seats().has_human()
        || play.round().seats().has_remote()
    {
        return;
    }
    let opponent = play.round().seats().opponent(play.rules()).unwrap_or(Seat::Human);
    // The first screen seats two people before anyone has chosen anything.
    let is_chosen = opponent != Seat::Human || !matches!(play.round().state(), MatchState::Ready);
    if is_chosen && opponent != services.progress().last_opponent() {
        services.add_progress(ProgressChange::Opponent(opponent));
    }
}
