//! A mod's functions, as the hooks that the rules call.
//!
//! Rust passes only numbers to the callers that `calls.lua` makes. They build the `move` table,
//! update `game` and call the mod's function, because Lua does that faster from the inside.

use super::cache::{CallRecorder, CallStep};
use super::fields::{COMPUTED_FIELDS, CONSTANT_FIELDS, computed_field};
use super::methods::{self, GameAccess};
use super::{readers, writers};
use crate::mods::hook_keys::{HookArgument, argument_of};
use crate::mods::sandbox::hook_context::ReadingHook;
use crate::mods::sandbox::{LuaBudget, LuaLimits, NativeAccess, Sandbox, hook_context};
use crate::mods::table::{HookFunction, ModFunctions};
use crate::mods::values;
use crate::rules::{self, Fault, Game, Hook, Hooks, Kick, Move, Ruleset, Turn};
use mlua::{Function, Lua, LuaString, Result as LuaResult, Table, Value};
use std::cell::Cell;
use std::ffi::c_void;
use std::rc::Rc;

pub struct LuaHooks {
    functions: ModFunctions,
    budget: Rc<LuaBudget>,
    /// The table that `game` reads its fields and methods from.
    fields: Table,
    with_move: Function,
    without_move: Function,
    /// For each offer, the function that hands a candidate to its `allow`.
    allow_callers: Vec<Option<Function>>,
    /// Whether an earlier hook of this turn has had its `move`.
    move_is_made: Cell<bool>,
    /// The budget is opened when Lua is first called, which for many moves is never.
    is_budget_open: Cell<bool>,
    has_read_turn: Rc<Cell<bool>>,
    recorder: Rc<CallRecorder>,
    sandbox: Sandbox,
}

#[derive(Clone)]
struct RunningHook {
    /// The address of `game`, which tells `game:fits(move)` from `game.fits(move)`.
    game: Rc<Cell<*const c_void>>,
    sandbox: NativeAccess,
    recorder: Rc<CallRecorder>,
}

impl GameAccess for RunningHook {
    fn view<T>(
        &self,
        this: &Value,
        name: &'static str,
        read: impl FnOnce(&Ruleset, &Game) -> LuaResult<T>,
    ) -> LuaResult<T> {
        self.recorder.note_unknown_step();
        match this {
            Value::Table(game) if game.to_pointer() == self.game.get() => {
                hook_context::view(name, read)
            }
            _ => Err(methods::needs_colon(name)),
        }
    }

    fn explain_step(&self, step: impl FnOnce() -> CallStep) {
        self.recorder.explain_step(step);
    }

    fn note_version_2(&self, lua: &Lua) {
        self.sandbox.note_version_2(lua);
    }
}

impl LuaHooks {
    pub fn new(sandbox: &Sandbox, rules: &Ruleset, functions: ModFunctions) -> Result<Self, Fault> {
        let make = || {
            let lua = sandbox.lua();
            let access = RunningHook {
                game: Rc::default(),
                sandbox: sandbox.native_access(),
                recorder: Rc::default(),
            };
            let sizes =
                [("columns", rules.columns()), ("rows", rules.rows()), ("players", rules.players)];
            let fields = lua.create_table_from(sizes)?;
            for changing in ["player", "over"] {
                fields.raw_set(changing, false)?;
            }
            readers::add_readers(lua, &fields, access.clone())?;
            writers::add_writers(sandbox, &fields, access.clone())?;
            let names = lua.create_sequence_from(rules.offers.iter().map(|o| o.name.as_str()))?;
            let has_read_turn = Rc::new(Cell::new(false));
            let compute = field_reader(lua, access.clone())?;
            let args =
                (&fields, names, COMPUTED_FIELDS, compute, flag_setter(lua, &has_read_turn)?);
            let (game, with_move, without_move, asking): (Table, _, _, Function) =
                sandbox.make_hook_callers().call(args)?;
            access.game.set(game.to_pointer());
            let allow_callers = functions.allow.iter().zip(1..).map(|(allow, offer)| {
                allow.as_ref().map(|allow| asking.call((&allow.function, offer))).transpose()
            });
            let allow_callers = allow_callers.collect::<LuaResult<_>>()?;
            Ok(Self {
                functions,
                budget: sandbox.budget(LuaLimits::TURN),
                fields,
                with_move,
                without_move,
                allow_callers,
                move_is_made: Cell::new(false),
                is_budget_open: Cell::new(false),
                has_read_turn,
                recorder: access.recorder,
                sandbox: sandbox.clone(),
            })
        };
        make().map_err(|error: mlua::Error| sandbox.fault(&error))
    }

    pub(super) fn functions(&self) -> &ModFunctions {
        &self.functions
    }

    pub(super) fn recorder(&self) -> &CallRecorder {
        &self.recorder
    }

    fn prepare_to_call(&self, function: &HookFunction) {
        if !self.is_budget_open.replace(true) {
            self.sandbox.budgets().open(&self.budget);
        }
        self.sandbox.source_map().note(function.place);
    }

    fn call(&self, hook: Hook, function: &Function, turn: &mut Turn) -> Result<bool, Fault> {
        let lines = match argument_of(hook) {
            HookArgument::Move(mv) => return self.call_with_move(function, mv, turn),
            HookArgument::Nothing => None,
            HookArgument::Lines => {
                let lines =
                    values::lines_table(self.sandbox.lua(), turn.rules, turn.reported_lines());
                Some(lines.map_err(|error| self.sandbox.fault(&error))?)
            }
        };
        let args = (function, turn.game.player().number(), turn.game.turn(), lines);
        hook_context::editing(turn, || self.sandbox.call(&self.without_move, args))
    }

    fn call_with_move(
        &self,
        function: &Function,
        mv: Move,
        turn: &mut Turn,
    ) -> Result<bool, Fault> {
        let player = turn.game.player().number();
        let number = turn.game.turn();
        // The hooks of one turn share their `move` table, so only the first needs it built.
        if self.move_is_made.replace(true) {
            let args = (function, player, number);
            return hook_context::editing(turn, || self.sandbox.call(&self.with_move, args));
        }
        let offer = mv.offer.index() + 1;
        let column = turn.rules.offer(mv.offer).aim.has_column().then_some(mv.column.number());
        let rotation = mv.rotation + 1;
        let row = mv.row.map(|row| row.number());
        let cells = self.cells(turn.landed()).map_err(|error| self.sandbox.fault(&error))?;
        let args =
            (function, player, number, offer, column, rotation, row, cells, mv.kick.map(Kick::get));
        hook_context::editing(turn, || self.sandbox.call(&self.with_move, args))
    }

    /// Landed cells, as `calls.lua` takes them.
    fn cells(&self, cells: &[rules::Cell]) -> LuaResult<Value> {
        let bits = |cell: &rules::Cell| {
            i64::from(cell.row.number()) << 8 | i64::from(cell.column.number())
        };
        match cells.len() {
            0 => Ok(Value::Nil),
            1..=4 => Ok(Value::Integer(cells.iter().rfold(0, |all, cell| all << 16 | bits(cell)))),
            _ => values::cells_table(self.sandbox.lua(), cells).map(Value::Table),
        }
    }
}

fn field_reader(lua: &Lua, access: RunningHook) -> LuaResult<Function> {
    lua.create_function(move |lua, name: LuaString| {
        access.note_version_2(lua);
        let name = name.to_str()?;
        if !CONSTANT_FIELDS.contains(&&*name) {
            access.recorder.note_unknown_step();
        }
        hook_context::view("`game`", |rules, game| computed_field(lua, rules, game, &name))
    })
}

fn flag_setter(lua: &Lua, flag: &Rc<Cell<bool>>) -> LuaResult<Function> {
    let flag = flag.clone();
    lua.create_function(move |_, ()| {
        flag.set(true);
        Ok(())
    })
}

impl Hooks for LuaHooks {
    fn open_budget(&self) {
        self.move_is_made.set(false);
    }

    fn close_budget(&self) {
        if self.is_budget_open.replace(false) {
            self.sandbox.budgets().close();
        }
    }

    fn instructions_run(&self) -> u64 {
        self.budget.all_instructions()
    }

    fn has_read_turn(&self) -> bool {
        self.has_read_turn.get()
    }

    fn allow(&self, rules: &Ruleset, game: &Game, candidate: Move) -> Result<bool, Fault> {
        let offer = candidate.offer.index();
        let Some(hook_function) = &self.functions.allow[offer] else { return Ok(true) };
        let Some(caller) = &self.allow_callers[offer] else { return Ok(true) };
        self.prepare_to_call(hook_function);
        let column =
            rules.offer(candidate.offer).aim.has_column().then_some(candidate.column.number());
        let row = candidate.row.map(|row| row.number());
        let args = (game.player().number(), game.turn(), column, candidate.rotation + 1, row);
        hook_context::reading(rules, game, ReadingHook::Allow, || self.sandbox.call(caller, args))
    }

    fn run(&self, hook: Hook, turn: &mut Turn) -> Result<(), Fault> {
        let Some(hook_function) = self.functions.get(hook) else { return Ok(()) };
        self.prepare_to_call(hook_function);
        let result = self.call(hook, &hook_function.function, turn);
        // No hook starts in a round that is over, so the next one must find these cleared.
        if turn.game.is_over() {
            writers::show_outcome(&self.fields, false, None)
                .map_err(|error| self.sandbox.fault(&error))?;
        }
        result.map(|_| ())
    }

    fn blame(&self, hook: Hook, cause: String) -> Fault {
        let place =
            self.functions.get(hook).map(|hook_function| hook_function.place).unwrap_or_default();
        self.sandbox.source_map().fault(place, &cause)
    }
}
