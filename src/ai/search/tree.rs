//! Best-first tree search, which proves what it can and estimates the rest.

use super::{Choice, Fate, Halt, Meter, Node, Survey, World};
use crate::ai::shares::Shares;
use crate::rules::{Chance, Player};

/// The tree grows no deeper, which bounds the stack.
const MAX_DEPTH: u64 = 120;
/// Once chance has made this many positions of one move, the same draws come round again.
const MAX_DRAWS: usize = 32;

/// What the search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// It may stop as soon as the move is clear.
    BestMove,
    /// Every move gets a look.
    AllValues,
}

pub struct Tree<'a, W> {
    world: &'a mut W,
    meter: &'a Meter<'a>,
    chance: Chance,
    /// Every draw that this tree imagines comes from it.
    draws: u64,
    nodes: usize,
}

impl<'a, W: World> Tree<'a, W> {
    pub fn new(world: &'a mut W, meter: &'a Meter<'a>, seed: u64) -> Self {
        let mut chance = Chance::new(seed);
        Self { world, meter, draws: chance.next_u64(), chance, nodes: 0 }
    }

    /// The root's moves after a look at each, which no deadline cuts short.
    pub fn first_look(&mut self) -> Result<Vec<Choice>, Halt> {
        self.world.rewind();
        let mut choices = self.world.survey(Survey::Whole, self.draws, &self.meter.patient())?;
        // Otherwise rules with no chance and no playouts would give the same game every time.
        for choice in &mut choices {
            choice.appeal *= 1.0 + self.chance.fraction() as f32;
        }
        Ok(choices)
    }

    /// Searches the root's moves for as long as `go_on` allows, given the number of nodes.
    pub fn grow(
        &mut self,
        choices: &[Choice],
        goal: Goal,
        go_on: impl Fn(usize) -> bool,
    ) -> Result<Vec<Node>, Halt> {
        self.world.rewind();
        let mut root = Node::position(0);
        self.adopt(&mut root, choices);
        (root.first, root.visits) = (best_guess(choices, root.mover), 1);
        root.weigh_choices();
        while let Some(index) = self.next_move(&root, goal).filter(|_| go_on(self.nodes)) {
            self.world.rewind();
            match self.meter.check().and_then(|()| self.follow(&mut root.children[index], 0)) {
                Err(Halt::Stopped) => break,
                other => other?,
            }
            root.visits += 1;
            root.weigh_choices();
        }
        let mut moves = root.children.into_vec();
        moves.iter_mut().for_each(|node| node.children = Box::default());
        Ok(moves)
    }

    /// Which of the root's moves to search, if any is worth it.
    fn next_move(&self, root: &Node, goal: Goal) -> Option<usize> {
        let mover = root.mover;
        let playable = || root.children.iter().filter(|child| !child.is_lost(mover));
        let checked = |child: &Node| child.visits > 0 || child.ends_in().is_some();
        let open =
            || root.children.iter().enumerate().filter(|(_, child)| child.ends_in().is_none());
        if self.meter.has_had_enough() && playable().any(checked) {
            return None;
        }
        let (least_tried, visits) =
            open().map(|(index, child)| (index, child.visits)).min_by_key(|&(_, visits)| visits)?;
        let decided = root.ends_in().is_some();
        // One move left is not yet the best, if it may lose sooner than another that is lost.
        let lasts = |child: &&Node| !child.is_lost(mover) || child.ends_in() > Some(1);
        let forced = root.children.iter().filter(lasts).count() == 1;
        match goal {
            Goal::BestMove if decided || forced => None,
            Goal::AllValues
                if decided || visits <= root.visits / (16 * root.children.len() as u32) =>
            {
                Some(least_tried)
            }
            _ => Some(root.most_urgent(self.world.boldness())),
        }
    }

    /// Plays a node's move and searches on from there.
    fn follow(&mut self, node: &mut Node, depth: u64) -> Result<(), Halt> {
        match node.fate {
            Fate::EndsIn(_) => unreachable!("what is known is not searched"),
            Fate::Open => {
                self.world.play(node.mv, self.draws, self.meter)?;
                self.visit(node, depth + 1)?;
            }
            Fate::Chance => {
                let full = node.children.len() >= MAX_DRAWS;
                let sample = if full { node.visits % MAX_DRAWS as u32 } else { node.visits };
                // Rival moves meet the same draws in the same order, so luck cancels out.
                let seed = self.draws.wrapping_add(depth << 32 | u64::from(sample));
                self.world.play(node.mv, seed, self.meter)?;
                let drawn = self.drawn(node);
                let searched = self.visit(drawn, depth + 1);
                drawn.visits += u32::from(searched.is_ok());
                searched?;
                node.weigh_draws();
            }
        }
        node.visits += 1;
        Ok(())
    }

    /// The child of `node` for the position that chance has just made.
    fn drawn<'n>(&mut self, node: &'n mut Node) -> &'n mut Node {
        let fingerprint = self.world.fingerprint();
        let known = node.children.iter().position(|child| child.fingerprint == fingerprint);
        let index = known.unwrap_or_else(|| {
            let mut children = std::mem::take(&mut node.children).into_vec();
            children.reserve_exact(1);
            children.push(Node::position(fingerprint));
            node.children = children.into();
            self.nodes += 1;
            node.children.len() - 1
        });
        &mut node.children[index]
    }

    /// Searches the position that the world is in.
    fn visit(&mut self, node: &mut Node, depth: u64) -> Result<(), Halt> {
        if node.ends_in().is_some() {
            return Ok(());
        }
        if let Some(shares) = self.world.ending() {
            (node.value, node.fate) = (shares, Fate::EndsIn(0));
        } else if node.children.is_empty() {
            self.expand(node, depth)?;
        } else if depth < MAX_DEPTH && node.mover == self.world.mover() {
            // Only a mod with hidden state can come back with another mover.
            let index = node.most_urgent(self.world.boldness());
            self.follow(&mut node.children[index], depth)?;
            node.weigh_choices();
        }
        if node.ends_in().is_some() {
            node.children = Box::default();
        }
        self.meter.charge(1);
        Ok(())
    }

    fn expand(&mut self, node: &mut Node, depth: u64) -> Result<(), Halt> {
        let seed = self.draws.wrapping_add(depth << 32);
        let choices = self.world.survey(Survey::Enough, seed, self.meter)?;
        if choices.is_empty() {
            return Ok(());
        }
        self.adopt(node, &choices);
        node.weigh_choices();
        if node.ends_in().is_none() {
            let best = best_guess(&choices, node.mover);
            node.first = self.world.estimate(best, &mut self.chance, self.meter)?;
            node.value = node.first;
        }
        Ok(())
    }

    fn adopt(&mut self, node: &mut Node, choices: &[Choice]) {
        node.mover = self.world.mover();
        let lost =
            |choice: &&Choice| choice.guess[node.mover] == 0.0 && choice.fate != Fate::Chance;
        let appeal = choices.iter().filter(|choice| !lost(choice)).map(|choice| choice.appeal);
        let total = appeal.sum::<f32>().max(f32::MIN_POSITIVE);
        node.children = choices.iter().map(|choice| Node::new(choice, total)).collect();
        self.nodes += choices.len();
    }
}

fn best_guess(choices: &[Choice], mover: Player) -> Shares {
    let guesses = choices.iter().map(|choice| choice.guess);
    guesses.max_by(|a, b| a[mover].total_cmp(&b[mover])).unwrap_or(Shares::NONE)
}
