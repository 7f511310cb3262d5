//! How much Lua may do before it has to return.

use super::Watchdog;
use super::trace::Trace;
use super::watchdog::Pulse;
use crate::rules::Fault;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

/// Instructions are counted this many at a time.
pub const TICK: u32 = 1000;
/// What `print` may write within one budget.
const MAX_PRINTED: usize = 256 << 10;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// What is limited, as the subject of a sentence.
    pub of: &'static str,
    pub million_instructions: u64,
    pub seconds: u64,
}

impl Limits {
    pub const LOADING: Self = Self { of: "loading", million_instructions: 10, seconds: 2 };
    pub const TURN: Self = Self { of: "a turn", ..Self::LOADING };
}

/// Reusable: each opening starts afresh.
pub struct Budget {
    limits: Limits,
    pulse: Arc<Pulse>,
    instructions: Cell<u64>,
    printed: Cell<usize>,
    /// Once spent it stays so, which keeps `pcall` from going on.
    spent: RefCell<Option<Fault>>,
    /// The budget that this one interrupted: a spec's, while its mod takes a turn.
    outer: Cell<Option<Rc<Budget>>>,
}

/// The budget that one Lua state is drawing on.
#[derive(Default)]
pub struct Meter(RefCell<Option<Rc<Budget>>>);

impl Budget {
    pub(super) fn new(limits: Limits, trace: &Arc<Trace>, watchdog: &Watchdog) -> Rc<Self> {
        let Limits { of, seconds, .. } = limits;
        let too_slow = format!(
            "this takes too long: {of} is limited to {seconds} seconds; look for an endless loop \
             or a pattern that backtracks"
        );
        Rc::new(Self {
            limits,
            pulse: watchdog.watch(trace, Duration::from_secs(seconds), too_slow),
            instructions: Cell::new(0),
            printed: Cell::new(0),
            spent: RefCell::new(None),
            outer: Cell::new(None),
        })
    }
}

impl Meter {
    pub fn open(&self, budget: &Rc<Budget>) {
        budget.instructions.set(0);
        budget.printed.set(0);
        budget.spent.take();
        budget.pulse.beat();
        budget.outer.set(self.0.replace(Some(budget.clone())));
    }

    pub fn close(&self) {
        if let Some(budget) = self.0.take() {
            budget.pulse.beat();
            self.0.replace(budget.outer.take());
        }
    }

    /// Starts the open budget afresh.
    pub fn renew(&self) {
        let Some(budget) = self.0.borrow().clone() else { return };
        self.close();
        self.open(&budget);
    }

    /// Stops the open budget's clock during `work`, which must be sure to end and run no mod.
    pub fn untimed<T>(&self, work: impl FnOnce() -> T) -> T {
        let Some(budget) = self.0.borrow().clone() else { return work() };
        budget.pulse.set_paused(true);
        let result = work();
        budget.pulse.set_paused(false);
        result
    }

    /// Counts one tick of instructions.
    pub fn tick(&self, trace: &Trace) -> Result<(), Fault> {
        let Some(budget) = &*self.0.borrow() else { return Ok(()) };
        let Limits { of, million_instructions, .. } = budget.limits;
        budget.instructions.set(budget.instructions.get() + u64::from(TICK));
        let cause = if budget.instructions.get() > million_instructions * 1_000_000 {
            &format!(
                "this runs too long: {of} is limited to {million_instructions} million \
                 instructions; look for an endless loop"
            )
        } else if budget.pulse.is_late() {
            &budget.pulse.too_slow
        } else {
            return Ok(());
        };
        let mut spent = budget.spent.borrow_mut();
        Err(spent.get_or_insert_with(|| trace.fault(trace.last_seen(), cause)).clone())
    }

    /// Ends the budget early, for another limit that was passed.
    pub fn spend(&self, fault: Fault) {
        if let Some(budget) = &*self.0.borrow() {
            budget.spent.borrow_mut().get_or_insert(fault);
        }
    }

    pub fn spent(&self) -> Option<Fault> {
        self.0.borrow().as_ref()?.spent.borrow().clone()
    }

    /// Takes up to `bytes` of what may still be printed, and says how many it got.
    pub fn take_print_room(&self, bytes: usize) -> usize {
        let Some(budget) = &*self.0.borrow() else { return 0 };
        let granted = bytes.min(MAX_PRINTED - budget.printed.get());
        budget.printed.set(budget.printed.get() + granted);
        granted
    }
}
