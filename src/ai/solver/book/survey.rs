//! Makes the book: walks the games that `perfect` can play, and measures each position it meets.

use std::collections::{BinaryHeap, HashMap, HashSet};
use std::fmt;

use super::super::shape::Size;
use super::super::{Limits, Position, Solver};
use super::Entry;

/// A position that takes this many nodes from an empty table goes into the book.
const SLOW_NODES: u64 = 1_000_000;
/// The walk goes on past any position that takes this many. A position is seldom harder than the
/// one two plies before it, and the gap up to `SLOW_NODES` allows for those that are.
const FOLLOW_NODES: u64 = 100_000;

/// A position, its best move and what that took to find. As text, `MOVES SCORE COLUMN NODES`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    entry: Entry,
    nodes: u64,
}

impl Finding {
    pub fn read(line: &str) -> Option<Finding> {
        let (entry, nodes) = line.rsplit_once(' ')?;
        Some(Finding { entry: Entry::read(entry)?, nodes: nodes.parse().ok()? })
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.entry, self.nodes)
    }
}

/// The walk so far. It takes first what follows the hardest positions, so that a book cut short
/// lacks only what matters least.
pub struct Survey {
    /// Moves that lead to `perfect`'s turn, by the nodes that its turn before took.
    waiting: BinaryHeap<(u64, Vec<usize>)>,
    /// Folded, as are the keys of `earlier`.
    met: HashSet<Position>,
    earlier: HashMap<Position, Finding>,
    slow: Vec<Entry>,
}

impl Survey {
    /// Starts the walk, or takes it up again from the findings of an earlier run.
    pub fn new(earlier: impl IntoIterator<Item = Finding>) -> Survey {
        let mut survey = Survey::knowing(earlier);
        survey.meet(Vec::new(), u64::MAX);
        survey.meet_replies(&[], u64::MAX);
        survey
    }

    fn knowing(earlier: impl IntoIterator<Item = Finding>) -> Survey {
        let earlier = earlier.into_iter().map(|found| (found.entry.position.folded().0, found));
        let earlier = earlier.collect();
        Survey { waiting: BinaryHeap::new(), met: HashSet::new(), earlier, slow: Vec::new() }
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
    pub fn measure_next(&mut self) -> Option<Finding> {
        let (_, columns) = self.waiting.pop()?;
        let position = reached_by(&columns).expect("only unfinished games wait");
        let mut solver = Solver::of(Size::CLASSIC);
        let best = solver.best_move(&position, &Limits { book: false, ..Limits::default() });
        let entry = Entry { columns, position, best: best.expect("there is no limit") };
        let finding = Finding { entry, nodes: solver.nodes() };
        self.note(finding.clone());
        Some(finding)
    }

    /// The book so far, early positions first.
    pub fn book(&self) -> String {
        let mut entries: Vec<_> = self.slow.iter().collect();
        entries.sort_by_key(|entry| (entry.columns.len(), &entry.columns));
        entries.into_iter().map(|entry| format!("{entry}\n")).collect()
    }

    fn note(&mut self, Finding { entry, nodes }: Finding) {
        if nodes >= FOLLOW_NODES {
            self.meet_replies(&[&entry.columns[..], &[entry.best.column]].concat(), nodes);
        }
        if nodes >= SLOW_NODES {
            self.slow.push(entry);
        }
    }

    fn meet_replies(&mut self, columns: &[usize], urgency: u64) {
        for reply in 0..Size::CLASSIC.columns as usize {
            self.meet([columns, &[reply]].concat(), urgency);
        }
    }

    fn meet(&mut self, columns: Vec<usize>, urgency: u64) {
        let Some(position) = reached_by(&columns) else { return };
        let (folded, _) = position.folded();
        if !self.met.insert(folded) {
            return;
        }
        match self.earlier.remove(&folded) {
            Some(finding) => self.note(finding),
            None => self.waiting.push((urgency, columns)),
        }
    }
}

fn reached_by(columns: &[usize]) -> Option<Position> {
    Position::empty(Size::CLASSIC).after(columns.iter().copied()).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn walk(earlier: &[Finding]) -> Vec<Finding> {
        let read_back = earlier.iter().map(|found| Finding::read(&found.to_string()).unwrap());
        let mut survey = Survey::knowing(read_back);
        survey.meet("322624175564".bytes().map(|digit| usize::from(digit - b'1')).collect(), 0);
        std::iter::from_fn(|| survey.measure_next()).collect()
    }

    #[test]
    fn a_walk_that_was_stopped_measures_only_what_is_left() {
        let whole = walk(&[]);
        assert!(whole.len() > 7, "the start must be hard enough to follow");
        assert_eq!(walk(&whole[..3]), whole[3..]);
        assert_eq!(walk(&whole), []);
    }
}
