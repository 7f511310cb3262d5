//! What lasts from one round of a match to the next: the seed, the round's number, the tally, and
//! the terms on which the match is played.

use super::record::Record;
use crate::look::PlayerName;
use crate::rules::{Chance, Game, MAX_PLAYERS, Player, Ruleset, Setup};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(super) struct Series {
    /// It holds the first round's seed.
    setup: Setup,
    /// The first round is 0.
    round_index: u32,
    /// The round being played is left out, so that undo has nothing to correct.
    earlier_wins: [u32; MAX_PLAYERS as usize],
    alternates: bool,
    rounds_to_win: Option<u32>,
    names: Arc<[PlayerName]>,
}

impl Series {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            round_index: 0,
            earlier_wins: Default::default(),
            alternates: false,
            rounds_to_win: None,
            names: Arc::default(),
        }
    }

    pub fn from_record(record: &Record) -> Self {
        let mut series = Self::new(Setup { opener: record.opener, ..Setup::seeded(record.seed) });
        series.round_index = record.round_index;
        series.alternates = record.alternates;
        series.rounds_to_win = record.rounds_to_win;
        series.names = record.names.as_slice().into();
        for (wins, recorded) in series.earlier_wins.iter_mut().zip(&record.earlier_wins) {
            *wins = *recorded;
        }
        series
    }

    /// Leaves the opening to the mod if the opener is no longer among its players.
    pub fn fit_to(&mut self, rules: &Ruleset) {
        self.setup.opener.take_if(|opener| opener.number() > rules.players);
    }

    /// A record of the series, with no moves in it yet.
    pub fn record(&self, players: u8) -> Record {
        Record {
            seed: self.setup.seed,
            opener: self.setup.opener,
            alternates: self.alternates,
            rounds_to_win: self.rounds_to_win,
            names: self.names.to_vec(),
            round_index: self.round_index,
            earlier_wins: self.earlier_wins[..players.into()].to_vec(),
            ..Record::default()
        }
    }

    /// The series once the round that stands at `game` has been left.
    pub fn next_round(&self, rules: &Ruleset, game: &Game) -> Self {
        let mut next = self.clone();
        next.round_index = self.round_index.wrapping_add(1);
        for &winner in game.winners(rules) {
            next.earlier_wins[winner.index()] = self.tally(rules, winner, game);
        }
        if self.alternates && game.is_over() {
            next.setup.opener = Some(game.opener().next(rules.players));
        }
        next
    }

    /// A new match on the same terms, which follows the round that stands at `game`.
    pub fn rematch(&self, rules: &Ruleset, game: &Game, seed: u64) -> Self {
        let mut rematch = self.next_round(rules, game);
        rematch.setup.seed = seed;
        rematch.round_index = 0;
        rematch.earlier_wins = Default::default();
        rematch
    }

    /// The winner of the round that stands at `game`, if it gives their side the match.
    pub fn winner(&self, rules: &Ruleset, game: &Game) -> Option<Player> {
        let needed = self.rounds_to_win?;
        game.winner().filter(|winner| self.tally(rules, *winner, game) >= needed)
    }

    pub fn match_seed(&self) -> u64 {
        self.setup.seed
    }

    pub fn rounds_to_win(&self) -> Option<u32> {
        self.rounds_to_win
    }

    pub fn round_index(&self) -> u32 {
        self.round_index
    }

    pub fn set_names(&mut self, names: &[PlayerName]) {
        self.names = names.into();
    }

    pub fn names(&self) -> &[PlayerName] {
        &self.names
    }

    /// The rounds that a player's team has won, with the one that stands at `game`.
    pub fn tally(&self, rules: &Ruleset, player: Player, game: &Game) -> u32 {
        let wins_this_round = game.winners(rules).contains(&player);
        self.earlier_wins[player.index()].saturating_add(wins_this_round.into())
    }

    pub fn round_setup(&self) -> Setup {
        Setup { seed: self.round_seed(), ..self.setup.clone() }
    }

    /// The first round uses the match's seed itself, so that `show --seed` gives the same game.
    pub fn round_seed(&self) -> u64 {
        if self.round_index == 0 {
            return self.setup.seed;
        }
        let scrambled = Chance::new(self.setup.seed).next_u64();
        Chance::new(scrambled ^ u64::from(self.round_index)).next_u64() >> 32
    }
}
