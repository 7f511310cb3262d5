//! A record of which hooks ran in a turn, and of what each one changed.
//!
//! A [`Tracer`] stands between the referee and the mod's hooks, so an ordinary game pays nothing
//! for it. It learns of changes to the board from the turn's events. It learns of the others by
//! comparing the game before a hook with the game after it.

use super::{
    Event, Fault, Game, Hook, Hooks, Move, Player, Referee, Rulebook, Ruleset, Turn, Variable,
};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

pub enum TraceStep {
    /// The engine did this by itself.
    Engine(Event),
    /// A hook ran. If it failed, these are the changes that it had made by then.
    Ran { hook: Hook, changes: Vec<Change> },
    /// A piece's or an action's `allow` was asked about a move.
    Asked { candidate: Move, allowed: bool },
}

/// One thing that a hook changed.
pub enum Change {
    Event(Event),
    /// A variable has a new value, or was unset.
    Variable(Vec<u8>, Option<Variable>),
    Next(Player),
    /// Steered pieces now take this many milliseconds a row.
    Descent(f64),
    /// The round ended, with this winner.
    Finished(Option<Player>),
}

/// The steps of the turn in progress.
#[derive(Default)]
struct TraceLog {
    steps: Vec<TraceStep>,
    /// How many of the turn's events are among the steps.
    events_seen: usize,
    /// Where the engine's next events belong among the steps. They are seen only when a hook runs
    /// or the turn ends, by which time `allow` may have been asked about the next player's moves.
    place_for_events: usize,
}

impl TraceLog {
    /// The events that have happened since the last call, out of all the turn's `events`.
    fn new_events(&mut self, events: &[Event]) -> Vec<Event> {
        let unseen = events.iter().skip(self.events_seen);
        self.events_seen = events.len();
        let is_a_change = |event: &&Event| {
            !matches!(event, Event::HookEnded | Event::Collapsed | Event::Counted { .. })
        };
        unseen.filter(is_a_change).cloned().collect()
    }

    fn add_engine_steps(&mut self, events: &[Event]) {
        let new_steps = self.new_events(events).into_iter().map(TraceStep::Engine);
        self.steps.splice(self.place_for_events..self.place_for_events, new_steps);
    }
}

/// A referee whose turns can be read step by step.
pub struct Tracer {
    referee: Referee,
    log: Rc<RefCell<TraceLog>>,
}

impl Tracer {
    pub fn new(rules: &Arc<Rulebook>) -> Result<Self, Fault> {
        let log = Rc::<RefCell<TraceLog>>::default();
        let hooks: Option<Box<dyn Hooks>> = match &rules.factory {
            Some(build) => Some(Box::new(TracedHooks {
                hooks: build(super::CachedHooks::None)?,
                log: log.clone(),
            })),
            None => None,
        };
        Ok(Self { referee: Referee::with_hooks(rules, hooks), log })
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    /// The steps of the turn that the referee has just played. Call it after every turn, with that
    /// turn's events, or with none if it failed.
    pub fn take_steps(&self, events: &[Event]) -> Vec<TraceStep> {
        let mut log = self.log.take();
        log.add_engine_steps(events);
        log.steps
    }
}

struct TracedHooks {
    hooks: Box<dyn Hooks>,
    log: Rc<RefCell<TraceLog>>,
}

impl Hooks for TracedHooks {
    fn open_budget(&self) {
        let mut log = self.log.borrow_mut();
        log.place_for_events = log.steps.len();
        self.hooks.open_budget();
    }

    fn close_budget(&self) {
        self.hooks.close_budget();
    }

    fn allow(&self, rules: &Ruleset, game: &Game, candidate: Move) -> Result<bool, Fault> {
        let allowed = self.hooks.allow(rules, game, candidate)?;
        self.log.borrow_mut().steps.push(TraceStep::Asked { candidate, allowed });
        Ok(allowed)
    }

    fn run(&self, hook: Hook, turn: &mut Turn) -> Result<(), Fault> {
        self.log.borrow_mut().add_engine_steps(turn.events());
        let before = turn.game.clone();
        let next_before = turn.next;
        let result = self.hooks.run(hook, turn);

        let mut log = self.log.borrow_mut();
        let events = log.new_events(turn.events());
        let mut changes: Vec<_> = events.into_iter().map(Change::Event).collect();
        changes.extend(changed_variables(&before, turn.game));
        if turn.next != next_before {
            changes.extend(turn.next.map(Change::Next));
        }
        if turn.game.descent() != before.descent() {
            changes.extend(turn.game.descent().map(Change::Descent));
        }
        if turn.game.is_over() {
            changes.push(Change::Finished(turn.game.winner()));
        }
        log.steps.push(TraceStep::Ran { hook, changes });
        log.place_for_events = log.steps.len();
        result
    }

    fn blame(&self, hook: Hook, cause: String) -> Fault {
        self.hooks.blame(hook, cause)
    }
}

fn changed_variables(before: &Game, after: &Game) -> Vec<Change> {
    let mut changes = Vec::new();
    for (name, value) in after.variables() {
        if before.variable(name) != Some(value) {
            changes.push(Change::Variable(name.to_vec(), Some(value.clone())));
        }
    }
    for (name, _) in before.variables() {
        if after.variable(name).is_none() {
            changes.push(Change::Variable(name.to_vec(), None));
        }
    }
    changes
}
