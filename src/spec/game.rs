//! `neondrop.game`: a round that a spec plays move by move.

use super::game_memory::MemoryShare;
use super::referees::{SpecRules, mod_failed};
use super::round_options;
use super::session::Session;
use crate::look::{Language, Text};
use crate::mods::{self, GameAccess, values};
use crate::play::Match;
use crate::rules::{Game, Move, MoveError, Played, ReplayError, Ruleset, Setup};
use mlua::{
    Error, Function, IntoLua, Lua, LuaString, MetaMethod, Result, Table, UserDataMethods,
    UserDataRef, Value,
};
use std::cell::RefCell;
use std::rc::Rc;

pub const FIELDS: [&str; 20] = [
    "board",
    "columns",
    "descent",
    "held",
    "hidden_rows",
    "lit",
    "opener",
    "options",
    "over",
    "owners",
    "piece",
    "player",
    "players",
    "rows",
    "said",
    "teams",
    "turn",
    "upcoming",
    "winner",
    "winners",
];

#[derive(Clone)]
pub struct SpecGame {
    pub rules: Rc<SpecRules>,
    pub source: GameSource,
    pub _memory: Rc<MemoryShare>,
}

#[derive(Clone)]
pub enum GameSource {
    Own(Rc<RefCell<Played>>),
    /// The game of a match, as it stands whenever it is read.
    Match(Rc<RefCell<Match>>),
}

impl SpecGame {
    pub fn of(value: &Value) -> Option<Self> {
        value.as_userdata()?.borrow::<Self>().ok().map(|game| game.clone())
    }

    pub fn read<T>(&self, read: impl FnOnce(&Game, &[Move]) -> Result<T>) -> Result<T> {
        match &self.source {
            GameSource::Own(played) => read(&played.borrow().game, &played.borrow().legal),
            GameSource::Match(play) => {
                let play = play.try_borrow().map_err(|_| in_mid_move())?;
                read(play.game(), &play.round().history().now().legal)
            }
        }
    }

    fn field(&self, lua: &Lua, name: &str) -> Result<Option<Value>> {
        let rules = &*self.rules.ruleset;

        self.read(|game, _| {
            let value = match name {
                "board" => game.board().layout(&rules.kinds).into_lua(lua),
                "columns" => rules.columns().into_lua(lua),
                "descent" => game.descent().into_lua(lua),
                "lit" => values::lines_table(lua, rules, game.lit())?.into_lua(lua),
                "over" => game.is_over().into_lua(lua),
                "owners" => game.board().owners().into_lua(lua),
                "player" => game.player().number().into_lua(lua),
                "players" => rules.players.into_lua(lua),
                "rows" => rules.rows().into_lua(lua),
                "said" => {
                    let said = game.said().map(|wordings| Text::from(&**wordings));
                    said.as_ref().map(|text| text.get(Language::ENGLISH)).into_lua(lua)
                }
                "turn" => game.turn().into_lua(lua),

                "winner" => game.winner().map(|player| player.number()).into_lua(lua),
                "winners" => {
                    let numbers = game.winners(rules).iter().map(|player| player.number());
                    lua.create_sequence_from(numbers)?.into_lua(lua)
                }
                _ => return mods::computed_field(lua, rules, game, name),
            };
            value.map(Some)
        })
    }

    fn play(&self, session: &Session, moves: &str) -> Result<()> {
        let GameSource::Own(played) = &self.source else {
            return Err(Error::runtime("a match's game is played with keys: use match:press"));
        };
        session.run_rules(|| {
            let referee = session.referees.referee(&self.rules)?;
            let steps = referee.replay(&played.borrow().game, moves);
            for step in steps {
                played.replace(step.map_err(refused)?.1);
                session.renew_budget()?;
            }
            Ok(())
        })
    }
}

/// Lets a spec's game share the reading methods of a hook's.
#[derive(Clone)]
struct SpecGameAccess;

impl GameAccess for SpecGameAccess {
    fn view<T>(
        &self,
        this: &Value,
        name: &'static str,
        read: impl FnOnce(&Ruleset, &Game) -> Result<T>,
    ) -> Result<T> {
        let this = receiver(this, name)?;
        this.read(|game, _| read(&this.rules.ruleset, game))
    }
}

fn receiver(this: &Value, method: &str) -> Result<SpecGame> {
    SpecGame::of(this).ok_or_else(|| mods::needs_colon(method))
}

pub fn constructor(lua: &Lua) -> Result<Function> {
    let methods = methods(lua)?;
    lua.register_userdata_type::<SpecGame>(|registry| {
        registry.add_meta_method(MetaMethod::Index, move |lua, this, key: Value| {
            member("game", &methods, &FIELDS, &key, |name| this.field(lua, name))
        });
        registry.add_meta_function(MetaMethod::NewIndex, |_, ()| -> Result<()> {
            Err(Error::runtime("a game is read-only: set it up with options, and then game:play"))
        });
        registry.add_meta_method(MetaMethod::Eq, |_, this, other: UserDataRef<SpecGame>| {
            this.read(|one, _| other.read(|two, _| Ok(one.same_as(two))))
        });
    })?;
    lua.create_function(|lua, (wanted, options): (Value, Value)| {
        let session = Session::of(lua)?;
        session.run_rules(|| {
            let (rules, setup) = prepare(&session, &wanted, &options)?;
            let played = session.referees.referee(&rules)?.start(&setup).map_err(mod_failed)?;
            session.renew_budget()?;
            lua.create_any_userdata(SpecGame {
                rules,
                _memory: session.game_memory.share_for(lua, &played.game, &played.legal)?,
                source: GameSource::Own(Rc::new(played.into())),
            })
        })
    })
}

/// What the arguments of either constructor stand for.
pub fn prepare(
    session: &Session,
    wanted: &Value,
    options: &Value,
) -> Result<(Rc<SpecRules>, Setup)> {
    let rules =
        session.referees.rules(&session.sandbox, wanted, round_options::choices(options)?)?;
    let setup = round_options::read(&rules.ruleset, options)?;
    Ok((rules, setup))
}

pub fn methods(lua: &Lua) -> Result<Table> {
    let methods = lua.create_table()?;
    mods::add_readers(lua, &methods, SpecGameAccess)?;
    let play = |lua: &Lua, (this, moves, more): (Value, Value, Value)| {
        let game = receiver(&this, "game:play")?;
        if !more.is_nil() {
            return Err(Error::runtime("game:play takes its moves together, as in \"4 5 pop:4\""));
        }
        game.play(&*Session::of(lua)?, &moves_as_text(&moves)?)?;
        Ok(this)
    };
    methods.set("play", lua.create_function(play)?)?;
    let legal = |_: &Lua, this: Value| {
        let this = receiver(&this, "game:legal")?;
        let write = |&mv: &Move| this.rules.ruleset.write_move(mv);
        this.read(|_, legal| Ok(legal.iter().map(write).collect::<Vec<_>>()))
    };
    methods.set("legal", lua.create_function(legal)?)?;
    Ok(methods)
}

/// A method or a field. Any other name is an error, because a nil would let a slip pass.
pub fn member(
    owner: &str,
    methods: &Table,
    fields: &[&str],
    key: &Value,
    field: impl FnOnce(&str) -> Result<Option<Value>>,
) -> Result<Value> {
    let name = values::string(key, &format!("a field of `{owner}`"))?.to_string_lossy();
    let method: Value = methods.raw_get(key)?;
    if !method.is_nil() {
        return Ok(method);
    }
    field(&name)?.ok_or_else(|| {
        let methods = methods.pairs::<LuaString, Value>().flatten();
        let mut known: Vec<_> = methods.map(|(name, _)| name.to_string_lossy()).collect();
        known.sort();
        let known = fields.iter().copied().chain(known.iter().map(String::as_str));
        let advice = if owner == "game" && mods::WRITING_METHODS.contains(&&*name) {
            "only hooks change a game, and the option `layout` sets one up".to_owned()
        } else {
            mods::advice(&name, known)
        };
        Error::runtime(format!("`{owner}` has no `{name}`; {advice}"))
    })
}

/// Moves as a string, a number, or a list of those.
fn moves_as_text(moves: &Value) -> Result<String> {
    const WANTED: &str = "a string such as \"4455\", a column's number, or a list of those";
    let word = |value: &Value| match (value, values::as_whole(value)) {
        (Value::String(text), _) => Ok(text.to_string_lossy()),
        (_, Some(number)) => Ok(number.to_string()),
        _ => Err(values::wrong("the moves", WANTED, value)),
    };
    if !moves.is_table() {
        return word(moves);
    }
    let words = round_options::list(moves, "the moves", WANTED)?;
    Ok(words.iter().map(word).collect::<Result<Vec<_>>>()?.join(","))
}

fn refused(error: ReplayError) -> Error {
    let ReplayError { number, text, cause } = &error;
    Error::runtime(match cause {
        MoveError::Illegal(_) => error.to_string(),
        MoveError::Fault(fault) => format!("the mod failed on move {number} (`{text}`):\n{fault}"),
    })
}

pub fn in_mid_move() -> Error {
    Error::runtime("a hook cannot read the match that is calling it; read its own `game`")
}
