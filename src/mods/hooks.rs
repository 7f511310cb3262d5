//! A mod's functions, as the hooks that the rules call.

use super::budget::{Budget, Limits};
use super::methods::{self, Viewer};
use super::trace::Place;
use super::{Sandbox, scene, values};
use crate::rules::{self, Fault, Game, Hook, Hooks, Move, Ruleset, Turn};
use mlua::{Function, Result as LuaResult, Table, Value};
use std::cell::Cell;
use std::ffi::c_void;
use std::rc::Rc;

pub(super) const HOOK_KEYS: [&str; 5] =
    ["on_start", "on_move", "on_lines", "on_turn_end", "on_stuck"];

/// A function of the mod, and where it is written.
pub(super) struct Written {
    pub function: Function,
    pub place: Place,
}

/// All the functions in a mod's table.
#[derive(Default)]
pub(super) struct Functions {
    /// In the order of [`HOOK_KEYS`].
    pub hooks: [Option<Written>; 5],
    /// By offer.
    pub allow: Vec<Option<Written>>,
    pub play: Vec<Option<Written>>,
}

impl Functions {
    /// Which of them exist.
    pub fn outline(&self) -> Vec<bool> {
        self.hooks.iter().chain(&self.allow).chain(&self.play).map(Option::is_some).collect()
    }
}

pub(super) struct LuaHooks {
    functions: Functions,
    budget: Rc<Budget>,
    /// What `game` reads from.
    fields: Table,
    with_move: Function,
    without_move: Function,
    /// By offer, what hands a candidate to its `allow`.
    askers: Vec<Option<Function>>,
    /// Whether an earlier hook of this turn has had its `move`.
    move_is_made: Cell<bool>,
    sandbox: Sandbox,
}

/// Knows `game` by its address, which tells `game:fits(move)` from `game.fits(move)`.
#[derive(Clone, Default)]
struct RunningHook(Rc<Cell<*const c_void>>);

impl Viewer for RunningHook {
    fn view<T>(
        &self,
        this: &Value,
        name: &'static str,
        read: impl FnOnce(&Ruleset, &Game) -> LuaResult<T>,
    ) -> LuaResult<T> {
        match this {
            Value::Table(game) if game.to_pointer() == self.0.get() => scene::view(name, read),
            _ => Err(methods::needs_colon(name)),
        }
    }
}

impl LuaHooks {
    pub fn new(sandbox: &Sandbox, rules: &Ruleset, functions: Functions) -> Result<Self, Fault> {
        let make = || {
            let (lua, viewer) = (sandbox.lua(), RunningHook::default());
            let sizes =
                [("columns", rules.columns()), ("rows", rules.rows()), ("players", rules.players)];
            let fields = lua.create_table_from(sizes)?;
            for changing in ["player", "turn", "over"] {
                fields.raw_set(changing, false)?;
            }
            methods::add_readers(lua, &fields, viewer.clone())?;
            methods::add_writers(lua, &fields, viewer.clone())?;
            let names = lua.create_sequence_from(rules.offers.iter().map(|o| o.name.as_str()))?;
            let (game, with_move, without_move, asking): (Table, _, _, Function) =
                sandbox.calls().call((&fields, names))?;
            viewer.0.set(game.to_pointer());
            let askers = functions.allow.iter().zip(1..).map(|(allow, offer)| {
                allow.as_ref().map(|allow| asking.call((&allow.function, offer))).transpose()
            });
            let askers = askers.collect::<LuaResult<_>>()?;
            let (budget, sandbox) = (sandbox.budget(Limits::TURN), sandbox.clone());
            let move_is_made = Cell::new(false);
            Ok(Self {
                functions,
                budget,
                fields,
                with_move,
                without_move,
                askers,
                move_is_made,
                sandbox,
            })
        };
        make().map_err(|error: mlua::Error| sandbox.fault(&error))
    }

    fn written(&self, hook: Hook) -> Option<&Written> {
        let [start, moved, lines, turn_end, stuck] = &self.functions.hooks;
        match hook {
            Hook::Start => start,
            Hook::Play(mv) => &self.functions.play[usize::from(mv.offer)],
            Hook::Move(_) => moved,
            Hook::Lines => lines,
            Hook::TurnEnd(_) => turn_end,
            Hook::Stuck => stuck,
        }
        .as_ref()
    }

    fn call(&self, hook: Hook, function: &Function, turn: &mut Turn) -> Result<bool, Fault> {
        let (player, number) = (turn.game.player().number(), turn.game.turn());
        let fault = |error| self.sandbox.fault(&error);
        let (Hook::Play(mv) | Hook::Move(mv) | Hook::TurnEnd(mv)) = hook else {
            let lines = matches!(hook, Hook::Lines).then(|| turn.reported_lines());
            let lines = lines.map(|lines| values::lines_table(self.sandbox.lua(), lines));
            let args = (function, player, number, lines.transpose().map_err(fault)?);
            return scene::editing(turn, || self.sandbox.call(&self.without_move, args));
        };
        if self.move_is_made.replace(true) {
            let args = (function, player, number);
            return scene::editing(turn, || self.sandbox.call(&self.with_move, args));
        }
        let column = turn.rules.offer(mv.offer).is_aimed().then_some(mv.column + 1);
        let (offer, rotation, row) = (mv.offer + 1, mv.rotation + 1, mv.row.map(|row| row + 1));
        let cells = self.cells(turn.landed()).map_err(fault)?;
        let args = (function, player, number, offer, column, rotation, row, cells);
        scene::editing(turn, || self.sandbox.call(&self.with_move, args))
    }

    /// Landed cells, as `calls.lua` takes them.
    fn cells(&self, cells: &[rules::Cell]) -> LuaResult<Value> {
        let bits = |cell: &rules::Cell| i64::from(cell.row + 1) << 8 | i64::from(cell.column + 1);
        match cells.len() {
            0 => Ok(Value::Nil),
            1..=4 => Ok(Value::Integer(cells.iter().rfold(0, |all, cell| all << 16 | bits(cell)))),
            _ => values::cells_table(self.sandbox.lua(), cells).map(Value::Table),
        }
    }
}

impl Hooks for LuaHooks {
    fn open_budget(&self) {
        self.move_is_made.set(false);
        self.sandbox.state.meter.open(&self.budget);
    }

    fn close_budget(&self) {
        self.sandbox.state.meter.close();
    }

    fn allow(&self, rules: &Ruleset, game: &Game, candidate: Move) -> Result<bool, Fault> {
        let offer = usize::from(candidate.offer);
        let (Some(written), Some(ask)) = (&self.functions.allow[offer], &self.askers[offer]) else {
            return Ok(true);
        };
        self.sandbox.state.trace.note(written.place);
        let column = rules.offer(candidate.offer).is_aimed().then_some(candidate.column + 1);
        let args = (game.player().number(), game.turn(), column, candidate.rotation + 1);
        scene::reading(rules, game, || self.sandbox.call(ask, args))
    }

    fn run(&self, hook: Hook, turn: &mut Turn) -> Result<(), Fault> {
        let Some(written) = self.written(hook) else { return Ok(()) };
        self.sandbox.state.trace.note(written.place);
        let result = self.call(hook, &written.function, turn);
        // No hook starts in a round that is over, so the next one must find these cleared.
        if turn.game.is_over() {
            methods::show_outcome(&self.fields, false, None)
                .map_err(|error| self.sandbox.fault(&error))?;
        }
        result.map(|_| ())
    }

    fn blame(&self, hook: Hook, cause: String) -> Fault {
        let place = self.written(hook).map(|written| written.place).unwrap_or_default();
        self.sandbox.state.trace.fault(place, &cause)
    }
}
