//! How much Lua may do before it has to return.
//!
//! A budget is opened for a piece of work, such as loading or a turn. Lua calls
//! [`BudgetStack::tick`] as it runs, which fails once the instructions or the time are used up.

use super::source_map::SourceMap;
use super::watchdog::{BudgetClock, Watchdog};
use crate::rules::Fault;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

pub const MAX_MEMORY: usize = 64 << 20;
/// Instructions are counted this many at a time.
pub const INSTRUCTIONS_PER_TICK: u32 = 1000;
/// What `print` may write within one budget.
const MAX_PRINTED: usize = 256 << 10;

#[derive(Clone, Copy, Debug)]
pub struct LuaLimits {
    /// What is limited, as the subject of a sentence.
    pub of: &'static str,
    pub million_instructions: u64,
    pub seconds: u64,
}

impl LuaLimits {
    pub const LOADING: Self = Self { of: "loading", million_instructions: 10, seconds: 2 };
    pub const TURN: Self = Self { of: "a turn", ..Self::LOADING };
}

/// A budget can be used again, because each opening starts it afresh.
pub struct LuaBudget {
    limits: LuaLimits,
    clock: Arc<BudgetClock>,
    instructions: Cell<u64>,
    /// The instructions of every opening so far.
    all_instructions: Cell<u64>,
    printed: Cell<usize>,
    /// Once spent it stays so, which keeps `pcall` from going on.
    spent: RefCell<Option<Fault>>,
    /// The budget that this one interrupted: a spec's, while its mod takes a turn.
    outer: Cell<Option<Rc<LuaBudget>>>,
}

/// The budgets that are open in one Lua state. Only the innermost is charged.
#[derive(Default)]
pub struct BudgetStack(RefCell<Option<Rc<LuaBudget>>>);

impl LuaBudget {
    pub(super) fn new(
        limits: LuaLimits,
        source_map: &Arc<SourceMap>,
        watchdog: &Watchdog,
    ) -> Rc<Self> {
        let LuaLimits { of, seconds, .. } = limits;
        let too_slow = format!(
            "this takes too long: {of} is limited to {seconds} seconds; look for an endless loop \
             or a pattern that backtracks"
        );
        Rc::new(Self {
            limits,
            clock: watchdog.watch(source_map, Duration::from_secs(seconds), too_slow),
            instructions: Cell::new(0),
            all_instructions: Cell::new(0),
            printed: Cell::new(0),
            spent: RefCell::new(None),
            outer: Cell::new(None),
        })
    }

    pub fn all_instructions(&self) -> u64 {
        self.all_instructions.get()
    }
}

impl BudgetStack {
    pub fn open(&self, budget: &Rc<LuaBudget>) {
        budget.instructions.set(0);
        budget.printed.set(0);
        budget.spent.take();
        budget.clock.mark_start_or_end();
        budget.outer.set(self.0.replace(Some(budget.clone())));
    }

    pub fn close(&self) {
        if let Some(budget) = self.0.take() {
            budget.clock.mark_start_or_end();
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
        budget.clock.set_paused(true);
        let result = work();
        budget.clock.set_paused(false);
        result
    }

    /// Counts one tick of instructions.
    pub fn tick(&self, source_map: &SourceMap) -> Result<(), Fault> {
        let Some(budget) = &*self.0.borrow() else { return Ok(()) };
        let LuaLimits { of, million_instructions, .. } = budget.limits;
        budget.instructions.set(budget.instructions.get() + u64::from(INSTRUCTIONS_PER_TICK));
        budget.all_instructions.set(budget.all_instructions() + u64::from(INSTRUCTIONS_PER_TICK));
        let cause = if budget.instructions.get() > million_instructions * 1_000_000 {
            &format!(
                "this runs too long: {of} is limited to {million_instructions} million \
                 instructions; look for an endless loop"
            )
        } else if budget.clock.is_late() {
            &budget.clock.too_slow
        } else {
            return Ok(());
        };
        let mut spent = budget.spent.borrow_mut();
        Err(spent.get_or_insert_with(|| source_map.fault(source_map.last_seen(), cause)).clone())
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
