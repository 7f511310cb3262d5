//! Makes the opening book, by walking the games that `perfect` can play.
//!
//! Each position is solved from an empty table, and its nodes are counted. A slow one goes into the
//! book. If it was hard enough, the positions after its best move and each reply join the queue.

use super::book::BookEntry;
use super::geometry::BoardSize;
use super::position::SolverPosition;
use super::scoring::Solver;
use crate::ai::limits::SearchLimits;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::fmt;

/// A position that takes this many nodes from an empty table goes into the book.
const SLOW_NODES: u64 = 1_000_000;
/// The walk goes on past any position that takes this many. A position is seldom harder than the
/// one two plies before it, and the gap up to `SLOW_NODES` allows for those that are.
const FOLLOW_NODES: u64 = 100_000;

/// A position, its best move and what that took to find. As text, `MOVES SCORE COLUMN NODES`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Measurement {
    entry: BookEntry,
    nodes: u64,
}

impl Measurement {
    pub fn read(line: &str) -> Option<Measurement> {
        let (entry, nodes) = line.rsplit_once(' ')?;
        Some(Measurement { entry: BookEntry::read(entry)?, nodes: nodes.parse().ok()? })
    }
}

impl fmt::Display for Measurement {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.entry, self.nodes)
    }
}

/// How soon a position is measured. Of two variants, the later one is measured first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    /// The position two plies earlier took this many nodes.
    AfterNodes(u64),
    /// This is the first move of `perfect` in a game.
    Opening,
}

/// The walk so far. It takes first what follows the hardest positions, so that a book cut short
/// lacks only what matters least.
pub struct BookBuilder {
    /// The moves that lead to each position still to measure, in which `perfect` is to play.
    waiting: BinaryHeap<(Urgency, Vec<usize>)>,
    /// These positions are canonical, as are the keys of `earlier`.
    visited: HashSet<SolverPosition>,
    earlier: HashMap<SolverPosition, Measurement>,
    slow: Vec<BookEntry>,
}

impl BookBuilder {
    /// Starts the walk, or takes it up again from the findings of an earlier run.
    pub fn new(earlier: impl IntoIterator<Item = Measurement>) -> BookBuilder {
        let mut builder = BookBuilder::with_measurements(earlier);
        builder.enqueue(Vec::new(), Urgency::Opening);
        builder.enqueue_replies(&[], Urgency::Opening);
        builder
    }

    fn with_measurements(earlier: impl IntoIterator<Item = Measurement>) -> BookBuilder {
        let earlier = earlier.into_iter().map(|found| (found.entry.position.canonical().0, found));
        let earlier = earlier.collect();
        BookBuilder {
            waiting: BinaryHeap::new(),
            visited: HashSet::new(),
            earlier,
            slow: Vec::new(),
        }
    }

    /// How many positions the book has so far.
    pub fn kept(&self) -> usize {
        self.slow.len()
    }

    /// How many positions are known to be still to measure.
    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    /// Measures the next position. `None` at the end of the walk.
    pub fn measure_next(&mut self) -> Option<Measurement> {
        let (_, columns) = self.waiting.pop()?;
        let position = reached_by(&columns).expect("only unfinished games wait");
        let mut solver = Solver::of(BoardSize::CLASSIC).without_book();
        let best = solver.best_move(&position, &SearchLimits::UNTIMED);
        let entry = BookEntry { columns, position, best: best.expect("there is no limit") };
        let measurement = Measurement { entry, nodes: solver.nodes() };
        self.record(measurement.clone());
        Some(measurement)
    }

    /// The book so far, early positions first.
    pub fn book(&self) -> String {
        let mut entries: Vec<_> = self.slow.iter().collect();
        entries.sort_by_key(|entry| (entry.columns.len(), &entry.columns));
        entries.into_iter().map(|entry| format!("{entry}\n")).collect()
    }

    fn record(&mut self, Measurement { entry, nodes }: Measurement) {
        if nodes >= FOLLOW_NODES {
            let columns = [&entry.columns[..], &[entry.best.column]].concat();
            self.enqueue_replies(&columns, Urgency::AfterNodes(nodes));
        }
        if nodes >= SLOW_NODES {
            self.slow.push(entry);
        }
    }

    fn enqueue_replies(&mut self, columns: &[usize], urgency: Urgency) {
        for reply in 0..BoardSize::CLASSIC.columns as usize {
            self.enqueue([columns, &[reply]].concat(), urgency);
        }
    }

    fn enqueue(&mut self, columns: Vec<usize>, urgency: Urgency) {
        let Some(position) = reached_by(&columns) else { return };
        let (canonical, _) = position.canonical();
        if !self.visited.insert(canonical) {
            return;
        }
        match self.earlier.remove(&canonical) {
            Some(measurement) => self.record(measurement),
            None => self.waiting.push((urgency, columns)),
        }
    }
}

fn reached_by(columns: &[usize]) -> Option<SolverPosition> {
    SolverPosition::empty(BoardSize::CLASSIC).after(columns.iter().copied()).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn walk(earlier: &[Measurement]) -> Vec<Measurement> {
        let read_back = earlier.iter().map(|found| Measurement::read(&found.to_string()).unwrap());
        let mut builder = BookBuilder::with_measurements(read_back);
        builder.enqueue(
            "322624175564".bytes().map(|digit| usize::from(digit - b'1')).collect(),
            Urgency::Opening,
        );
        std::iter::from_fn(|| builder.measure_next()).collect()
    }

    #[test]
    fn a_walk_that_was_stopped_measures_only_what_is_left() {
        let whole = walk(&[]);
        assert!(whole.len() > 7, "the start must be hard enough to follow");
        assert_eq!(walk(&whole[..3]), whole[3..]);
        assert_eq!(walk(&whole), []);
    }
}
