//! `neondrop.match`: the window's own match, on a clock that the spec turns.

use super::game::{self, GameSource, SpecGame};
use super::game_memory::MemoryShare;
use super::keys;
use super::referees::{SpecRules, mod_failed};
use super::session::Session;
use crate::controls::{Action, BoardPoint};
use crate::mods::{self, values};
use crate::play::{Beat, Match, MatchState};
use crate::rules::{Fault, Player, Referee};
use mlua::{
    Error, Function, IntoLua, Lua, MetaMethod, MultiValue, Result, Table, UserDataMethods, Value,
};
use std::cell::RefCell;
use std::rc::Rc;

pub const FIELDS: [&str; 10] = [
    "column", "falling", "game", "paused", "refused", "rotation", "row", "selected", "state",
    "tally",
];
const FRAME_MS: f64 = 1000.0 / 60.0;
/// A day.
const MAX_WAIT_MS: f64 = 86_400_000.0;

#[derive(Clone)]
pub struct SpecMatch {
    rules: Rc<SpecRules>,
    pub play: Rc<RefCell<Match>>,
    memory: Rc<MemoryShare>,
}

/// One thing that happens to a match.
enum MatchStep {
    Action(Action),
    Frame(f64),
}

impl SpecMatch {
    pub fn of(value: &Value) -> Option<Self> {
        value.as_userdata()?.borrow::<Self>().ok().map(|this| this.clone())
    }

    fn field(&self, lua: &Lua, name: &str) -> Result<Option<Value>> {
        let play = self.play.try_borrow().map_err(|_| game::in_mid_move())?;
        let rules = &self.rules.ruleset;
        let selector = play.round().selector();
        let value = match name {
            "column" => selector.column.number().into_lua(lua),
            "falling" => match play.round().state() {
                MatchState::Dropping(animation)
                    if let Beat::Drop { falling, .. } = animation.beat() =>
                {
                    lua.create_table_from([("y", falling.y), ("vy", falling.vy)])?.into_lua(lua)
                }
                _ => Ok(Value::Nil),
            },
            "game" => {
                let rules = self.rules.clone();
                let source = GameSource::Match(self.play.clone());
                lua.create_any_userdata(SpecGame { rules, source, _memory: self.memory.clone() })?
                    .into_lua(lua)
            }
            "paused" => play.is_paused().into_lua(lua),
            "refused" => play
                .round()
                .feedback()
                .refusal()
                .map(|refusal| refusal.value.why.to_string())
                .into_lua(lua),
            "rotation" => (selector.rotation + 1).into_lua(lua),
            "row" => {
                selector.row.or(selector.aimed_row(rules)).map(|row| row.number()).into_lua(lua)
            }
            "selected" => rules.offer(selector.offer).name.as_str().into_lua(lua),
            "state" => play.round().state().name().into_lua(lua),
            "tally" => {
                let wins = Player::all(rules.players).map(|player| play.tally(player));
                lua.create_sequence_from(wins)?.into_lua(lua)
            }
            _ => return Ok(None),
        };
        value.map(Some)
    }

    fn take(&self, session: &Session, steps: impl IntoIterator<Item = MatchStep>) -> Result<()> {
        session.run_rules(|| {
            let referee = session.referees.referee(&self.rules)?;
            let mut play = self.play.borrow_mut();
            for step in steps {
                let turn = play.round().turn_id();
                step.apply(&mut play, &referee).map_err(mod_failed)?;
                if play.round().turn_id() != turn {
                    session.renew_budget()?;
                }
            }
            Ok(())
        })
    }
}

impl MatchStep {
    fn apply(self, play: &mut Match, referee: &Referee) -> std::result::Result<(), Fault> {
        match self {
            Self::Action(action) => play.act(referee, action),
            Self::Frame(elapsed) => play.frame(referee, elapsed),
        }
    }
}

pub fn constructor(lua: &Lua) -> Result<Function> {
    let methods = methods(lua)?;
    lua.register_userdata_type::<SpecMatch>(|registry| {
        registry.add_meta_method(MetaMethod::Index, move |lua, this, key: Value| {
            game::member("match", &methods, &FIELDS, &key, |name| this.field(lua, name))
        });
        registry.add_meta_function(MetaMethod::NewIndex, |_, ()| -> Result<()> {
            Err(Error::runtime("a match is read-only: change it with match:press and match:wait"))
        });
    })?;
    lua.create_function(|lua, (wanted, options): (Value, Value)| {
        let session = Session::of(lua)?;
        session.run_rules(|| {
            let (rules, setup) = game::prepare(&session, &wanted, &options)?;
            let play =
                Match::new(&*session.referees.referee(&rules)?, setup).map_err(mod_failed)?;
            session.renew_budget()?;
            let now = play.round().history().now();
            let memory = session.game_memory.share_for(lua, &now.game, &now.legal)?;
            lua.create_any_userdata(SpecMatch { rules, play: Rc::new(play.into()), memory })
        })
    })
}

pub fn methods(lua: &Lua) -> Result<Table> {
    type Method = fn(&Session, &SpecMatch, &MultiValue) -> Result<()>;
    let all: [(&str, Method); 5] = [
        ("press", press),
        ("wait", wait),
        ("frame", |session, this, args| {
            this.take(session, [MatchStep::Frame(milliseconds(args)?)])
        }),
        ("point", |session, this, args| {
            mouse(session, this, args, |point| Action::PointAt(Some(point)))
        }),
        ("click", |session, this, args| mouse(session, this, args, Action::ClickBoard)),
    ];
    let methods = lua.create_table()?;
    for (name, method) in all {
        let method = move |lua: &Lua, (this, args): (Value, MultiValue)| {
            let play = SpecMatch::of(&this);
            let play = play.ok_or_else(|| mods::needs_colon(&format!("match:{name}")))?;
            method(&*Session::of(lua)?, &play, &args).map(|()| this)
        };
        methods.set(name, lua.create_function(method)?)?;
    }
    Ok(methods)
}

fn press(session: &Session, this: &SpecMatch, names: &MultiValue) -> Result<()> {
    if names.is_empty() {
        return Err(Error::runtime("match:press needs a key, such as \"down\""));
    }
    let actions = names.iter().map(keys::action).collect::<Result<Vec<_>>>()?;
    this.take(session, actions.into_iter().map(MatchStep::Action))
}

/// Whole frames, then a shorter one for what is left.
fn wait(session: &Session, this: &SpecMatch, args: &MultiValue) -> Result<()> {
    const ROUNDING_MS: f64 = 1e-6;
    let time = milliseconds(args)?;
    let frames = ((time + ROUNDING_MS) / FRAME_MS).floor();
    let rest = Some(time - frames * FRAME_MS).filter(|&rest| rest > ROUNDING_MS);
    this.take(
        session,
        std::iter::repeat_n(FRAME_MS, frames as usize).chain(rest).map(MatchStep::Frame),
    )
}

fn mouse(
    session: &Session,
    this: &SpecMatch,
    args: &MultiValue,
    at: fn(BoardPoint) -> Action,
) -> Result<()> {
    let rules = &this.rules.ruleset;
    let column = values::column(rules, args.front().unwrap_or(&Value::Nil))?;
    let row = args.get(1).filter(|row| !row.is_nil()).map(|row| values::row(rules, row));
    // A surplus value has always been ignored, so it is only an error where a row has a use.
    let has_rows = rules.offers.iter().any(|offer| offer.aim.has_row());
    let row = if has_rows { row.transpose()? } else { None };
    this.take(session, [MatchStep::Action(at(BoardPoint { column, row }))])
}

fn milliseconds(args: &MultiValue) -> Result<f64> {
    let value = args.front().unwrap_or(&Value::Nil);
    values::as_number(value).filter(|time| (0.0..=MAX_WAIT_MS).contains(time)).ok_or_else(|| {
        values::wrong("the time", &format!("from 0 to {MAX_WAIT_MS} milliseconds"), value)
    })
}
