//! Runs the search on the fastest world that the rules allow, on any number of threads.

use super::bitboard::{Bitboard, Discs};
use super::general::{General, Lessons, Study};
use super::search::{Budget, Findings, Goal, Halt, Meter, Node, Search, beginners_move};
use super::{Effort, SearchError, cores};
use crate::rules::{Chance, Game, Move, Referee};
use std::thread;

/// A thread with as much stack as a main one: hooks may nest deeply at the end of a long line.
pub fn helper() -> thread::Builder {
    thread::Builder::new().stack_size(8 << 20)
}

pub struct Thinker {
    pub referee: Referee,
    study: Study,
}

/// What a thread needs to build its world.
enum Ground {
    Discs(Bitboard),
    General(Lessons),
}

impl Thinker {
    pub fn new(referee: Referee) -> Self {
        Self { referee, study: Study::default() }
    }

    pub fn beginners_move(
        &mut self,
        game: &Game,
        seed: u64,
        budget: Budget,
    ) -> Result<Move, SearchError> {
        let meter = Meter::new(budget);
        let mv = match self.ground(game, budget) {
            Ground::Discs(bitboard) => {
                beginners_move(&mut Discs::new(bitboard, game.board()), &meter, seed)
            }
            Ground::General(lessons) => {
                beginners_move(&mut General::new(&self.referee, game, lessons), &meter, seed)
            }
        };
        mv?.ok_or(SearchError::Over)
    }

    /// Every legal move, the best first. There is at least one.
    pub fn rank(
        &mut self,
        game: &Game,
        goal: Goal,
        budget: Budget,
        effort: &Effort,
    ) -> Result<Vec<Node>, SearchError> {
        let ground = self.ground(game, budget);
        // Only a search against the clock gains by threads. The others must not depend on them.
        // More than the cores would only repeat each other's first look, and overrun the time.
        let threads = if budget.work == u64::MAX { effort.threads.clamp(1, cores()) } else { 1 };
        let search = Search::new(budget, goal, threads);
        let run = |referee: &Referee, seed| match &ground {
            Ground::Discs(bitboard) => {
                search.run(&mut Discs::new(bitboard.clone(), game.board()), seed)
            }
            Ground::General(lessons) => {
                search.run(&mut General::new(referee, game, *lessons), seed)
            }
        };
        let (rules, mut seeds) = (self.referee.rules(), Chance::new(effort.seed));
        let findings = thread::scope(|scope| {
            let own_seed = seeds.next_u64();
            let help = |seed| {
                let work = move || run(&Referee::new(rules)?, seed);
                // A thread that the system refuses is only missed for its speed.
                helper().spawn_scoped(scope, work).ok()
            };
            let helpers: Vec<_> = (1..threads).map(|_| seeds.next_u64()).filter_map(help).collect();
            let mut findings = run(&self.referee, own_seed)?;
            for helper in helpers {
                findings.merge(helper.join().expect("a search does not panic")?);
            }
            Ok::<Findings, Halt>(findings)
        })?;
        let ranked = findings.ranked();
        match (budget.cancelled(), ranked.is_empty()) {
            (true, _) => Err(SearchError::Cancelled),
            (_, true) => Err(SearchError::Over),
            _ => Ok(ranked),
        }
    }

    fn ground(&mut self, game: &Game, budget: Budget) -> Ground {
        let rules = self.referee.rules();
        if let Some(bitboard) = Bitboard::of(rules, game) {
            return Ground::Discs(bitboard);
        }
        // What a third of the time is too short for is left to the next questions.
        self.study.go_on(&self.referee, &Meter::new(budget.cut(3)));
        Ground::General(self.study.lessons(rules))
    }
}
