//! Finds out whether one player, the attacker, can ever force a win where positions repeat.
//!
//! Every position is taken to be safe for the defender until it is shown to be won. The attacker's
//! positions wait on all of their moves, and the defender's on just one. When a position turns out
//! to be won, those that wait on it are looked at again. If nothing is left to look at, the defender
//! has a way to stay among the safe positions for ever. This is Liu and Smolka's local algorithm.

use super::error::{Attempt, Halt};
use super::position_set::{NumberedPositions, PositionId};
use super::ranking::{MoveRanking, RankedMove};
use super::walker::{Walker, reached_by};
use crate::rules::{Game, Player};
use std::collections::VecDeque;

const NO_LINK: u32 = u32::MAX;

struct GraphNode {
    /// The start of the list of positions that wait on this one.
    first_waiter: u32,
    is_won: bool,
    /// Whether it left the queue unseen, because nothing needed it then.
    is_put_aside: bool,
    is_attackers_turn: bool,
}

/// An item of such a list.
struct Waiter {
    position: PositionId,
    next: u32,
}

/// What a move leads to, as far as the graph can tell.
enum Prospect {
    Won,
    /// The attacker can never win from there.
    Safe,
    /// A position of the graph that is not known to be won.
    Pending(PositionId),
    New,
}

pub(super) struct WinGraph {
    attacker: Player,
    positions: NumberedPositions,
    nodes: Vec<GraphNode>,
    waiters: Vec<Waiter>,
    /// The positions whose moves are to be looked at.
    queue: VecDeque<PositionId>,
    packed: Vec<u8>,
}

impl WinGraph {
    pub fn new(attacker: Player) -> Self {
        Self {
            attacker,
            positions: NumberedPositions::default(),
            nodes: Vec::new(),
            waiters: Vec::new(),
            queue: VecDeque::new(),
            packed: Vec::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.positions.bytes()
            + size_of_val(&self.nodes[..])
            + size_of_val(&self.waiters[..])
            + self.queue.capacity() * size_of::<PositionId>()
    }

    /// Whether the attacker can force a win from `root`. An attempt that ends early can be resumed.
    pub fn is_won(
        &mut self,
        walker: &mut Walker,
        ranking: &mut MoveRanking,
        root: &Game,
        max_bytes: usize,
    ) -> Attempt<bool> {
        let root_id = self.add(walker, root)?;
        self.take_up_again(root_id);
        let mut next = root.clone();
        let mut legal = Vec::new();
        let mut ranked = Vec::new();
        while !self.nodes[root_id.index()].is_won {
            let Some(&id) = self.queue.front() else { return Ok(false) };
            walker.check_share()?;
            if self.bytes() > max_bytes {
                return Err(Halt::NoRoom.into());
            }
            if self.is_needless(id, root_id) {
                self.queue.pop_front();
                self.nodes[id.index()].is_put_aside = true;
                continue;
            }
            let game = self.game(walker, root, id);
            let expanded = walker.list_legal(&game, &mut legal).and_then(|()| {
                ranking.rank(walker.referee.rules(), &game, &legal, &mut ranked);
                self.expand(walker, id, &game, &mut next, &ranked)
            });
            let is_won = expanded.map_err(|halt| self.with_line(walker, root, id, halt))?;
            self.queue.pop_front();
            if is_won {
                self.mark_won(id);
            }
        }
        Ok(true)
    }

    /// Makes a position wait on its moves, unless it is seen to be won, which is then the answer.
    fn expand(
        &mut self,
        walker: &mut Walker,
        id: PositionId,
        game: &Game,
        next: &mut Game,
        moves: &[RankedMove],
    ) -> Attempt<bool> {
        let is_attackers_turn = game.player() == self.attacker;
        let mut first_new = None;
        for &RankedMove { mv, .. } in moves {
            walker.play(game, mv, next)?;
            match (self.prospect(walker, next)?, is_attackers_turn) {
                (Prospect::Won, true) => return Ok(true),
                (Prospect::Safe, false) => return Ok(false),
                (Prospect::Won | Prospect::Safe, _) => {}
                (Prospect::Pending(known), true) => self.wait(id, known)?,
                (Prospect::New, true) => {
                    let added = self.add_packed(next)?;
                    self.wait(id, added)?;
                }
                // The defender prefers a move back into the graph, which keeps it small.
                (Prospect::Pending(known), false) => {
                    self.wait(id, known)?;
                    return Ok(false);
                }
                (Prospect::New, false) => _ = first_new.get_or_insert(mv),
            }
        }
        let Some(mv) = first_new else { return Ok(!is_attackers_turn) };
        walker.play(game, mv, next)?;
        let added = self.add(walker, next)?;
        self.wait(id, added)?;
        Ok(false)
    }

    fn prospect(&mut self, walker: &mut Walker, game: &Game) -> Attempt<Prospect> {
        if game.winner() == Some(self.attacker) {
            return Ok(Prospect::Won);
        }
        if game.is_over() || walker.is_drawn_by_history(game) {
            return Ok(Prospect::Safe);
        }
        self.pack(walker, game);
        Ok(match self.positions.find(&self.packed) {
            Some(id) if self.nodes[id.index()].is_won => Prospect::Won,
            Some(id) => Prospect::Pending(id),
            None => Prospect::New,
        })
    }

    /// Whether every position that has waited on this one has been won some other way.
    fn is_needless(&self, id: PositionId, root: PositionId) -> bool {
        id != root && self.waiting_on(id).all(|waiter| self.nodes[waiter.index()].is_won)
    }

    /// The latest first.
    fn waiting_on(&self, id: PositionId) -> impl Iterator<Item = PositionId> {
        let waiter = |link: u32| self.waiters.get(link as usize);
        let latest = waiter(self.nodes[id.index()].first_waiter);
        std::iter::successors(latest, move |later| waiter(later.next)).map(|waiter| waiter.position)
    }

    fn take_up_again(&mut self, id: PositionId) {
        if std::mem::take(&mut self.nodes[id.index()].is_put_aside) {
            self.queue.push_back(id);
        }
    }

    fn mark_won(&mut self, id: PositionId) {
        self.nodes[id.index()].is_won = true;
        let mut newly_won = vec![id];
        while let Some(won) = newly_won.pop() {
            let mut link = self.nodes[won.index()].first_waiter;
            while let Some(waiter) = self.waiters.get(link as usize) {
                let node = &mut self.nodes[waiter.position.index()];
                if !node.is_attackers_turn {
                    self.queue.push_front(waiter.position);
                } else if !node.is_won {
                    node.is_won = true;
                    newly_won.push(waiter.position);
                }
                link = waiter.next;
            }
        }
    }

    fn add(&mut self, walker: &Walker, game: &Game) -> Attempt<PositionId> {
        self.pack(walker, game);
        if let Some(known) = self.positions.find(&self.packed) {
            return Ok(known);
        }
        self.add_packed(game)
    }

    /// Adds a new position, which has just been packed.
    fn add_packed(&mut self, game: &Game) -> Attempt<PositionId> {
        self.nodes.try_reserve(1).map_err(|_| Halt::NoRoom)?;
        self.queue.try_reserve(1).map_err(|_| Halt::NoRoom)?;
        let id = self.positions.add(&self.packed).ok_or(Halt::NoRoom)?;
        let is_attackers_turn = game.player() == self.attacker;
        self.nodes.push(GraphNode {
            first_waiter: NO_LINK,
            is_won: false,
            is_put_aside: false,
            is_attackers_turn,
        });
        self.queue.push_back(id);
        Ok(id)
    }

    fn wait(&mut self, position: PositionId, awaited: PositionId) -> Attempt<()> {
        let link = u32::try_from(self.waiters.len()).ok().filter(|&link| link != NO_LINK);
        let link = link.ok_or(Halt::NoRoom)?;
        self.waiters.try_reserve(1).map_err(|_| Halt::NoRoom)?;
        let next = std::mem::replace(&mut self.nodes[awaited.index()].first_waiter, link);
        self.waiters.push(Waiter { position, next });
        self.take_up_again(awaited);
        Ok(())
    }

    fn pack(&mut self, walker: &Walker, game: &Game) {
        self.packed.clear();
        game.pack(walker.referee.rules(), &mut self.packed);
    }

    fn game(&self, walker: &Walker, root: &Game, id: PositionId) -> Game {
        let game = root.unpacked(walker.referee.rules(), self.positions.get(id));
        game.expect("the graph holds no finished round")
    }

    /// Adds to a fault the moves that lead to its position. They are found by going back through
    /// the first waiter of each position, which is the one that added it to the graph.
    fn with_line(
        &mut self,
        walker: &Walker,
        root: &Game,
        id: PositionId,
        halt: Box<Halt>,
    ) -> Box<Halt> {
        if !halt.is_fault() {
            return halt;
        }
        let mut line = Vec::new();
        let mut later = id;
        while let Some(earlier) = self.waiting_on(later).last().filter(|&earlier| earlier < later) {
            let game = self.game(walker, root, earlier);
            let legal = walker.referee.legal(&game).unwrap_or_default();
            line.extend(legal.into_iter().find(|&mv| {
                let mut next = game.clone();
                let is_played = walker.referee.advance(&mut next, mv).is_ok();
                self.pack(walker, &next);
                is_played && self.packed == self.positions.get(later)
            }));
            later = earlier;
        }
        line.reverse();
        reached_by(&line, halt)
    }
}
