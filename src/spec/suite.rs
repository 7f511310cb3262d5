//! `describe`, `it`, `before_each`, `after_each` and `pending`: the tree of a file's tests.

use super::lock;
use super::outcome::Outcome;
use super::session::Session;
use crate::mods::values;
use mlua::{Error, Function, Lua, MultiValue, Result, Table, Value};

/// Tests and blocks together, in one file.
const MAX_ENTRIES: usize = 100_000;
const MAX_DEPTH: usize = 32;
const MAX_NAME_CHARS: usize = 1000;

pub struct Suite {
    /// The first is the file itself.
    blocks: Vec<Block>,
    pub tests: Vec<Test>,
    /// The block whose body is running.
    open: usize,
    /// The blocks whose bodies failed.
    pub broken: Vec<Outcome>,
}

/// Where loading has got to, for a supervisor that may have to load the file again without a block.
#[derive(Default)]
pub struct Loading {
    /// The index and full name of each block whose body is running, from the outermost.
    pub open: Vec<(usize, String)>,
    /// The blocks whose bodies never returned.
    pub stuck: Vec<usize>,
}

#[derive(Default)]
pub struct Block {
    name: String,
    parent: Option<usize>,
    pub before_each: Vec<Function>,
    pub after_each: Vec<Function>,
}

pub struct Test {
    pub block: usize,
    pub name: String,
    pub line: Option<usize>,
    /// A pending test has none.
    pub body: Option<Function>,
}

impl Suite {
    pub fn new() -> Self {
        Self { blocks: vec![Block::default()], tests: Vec::new(), open: 0, broken: Vec::new() }
    }

    /// A block and those around it, from the outermost.
    pub fn nest(&self, block: usize) -> Vec<&Block> {
        let outward = std::iter::successors(Some(block), |&index| self.blocks[index].parent);
        let mut nest: Vec<_> = outward.map(|index| &self.blocks[index]).collect();
        nest.reverse();
        nest
    }

    pub fn full_name(&self, block: usize, name: &str) -> String {
        let names = self.nest(block).into_iter().map(|block| block.name.as_str()).chain([name]);
        names.filter(|name| !name.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

pub fn add_globals(lua: &Lua, globals: &Table) -> Result<()> {
    type Declaration = fn(&Session, MultiValue) -> Result<()>;
    let declarations: [(&str, Declaration); 5] = [
        ("describe", describe),
        ("it", it),
        ("pending", pending),
        ("before_each", |session, args| {
            around_each(session, "before_each", args, |block| &mut block.before_each)
        }),
        ("after_each", |session, args| {
            around_each(session, "after_each", args, |block| &mut block.after_each)
        }),
    ];
    for (name, declare) in declarations {
        globals
            .set(name, lua.create_function(move |lua, args| declare(&*Session::of(lua)?, args))?)?;
    }
    Ok(())
}

fn describe(session: &Session, args: MultiValue) -> Result<()> {
    let (outer, index, name, body) = edit(session, "describe", |suite| {
        let (name, body) = named("describe", &args)?;
        let body = function("describe", body)?;
        if suite.nest(suite.open).len() > MAX_DEPTH {
            return Err(session.abort(&format!("describe is limited to {MAX_DEPTH} levels")));
        }
        let (outer, full_name) = (suite.open, suite.full_name(suite.open, &name));
        suite.open = suite.blocks.len();
        suite.blocks.push(Block { name, parent: Some(outer), ..Block::default() });
        Ok((outer, suite.open, full_name, body))
    })?;
    lock(&session.loading).open.push((index, name.clone()));
    let was_stuck = lock(&session.loading).stuck.contains(&index);
    let result = if was_stuck { Ok(()) } else { session.call(&body) };
    lock(&session.loading).open.pop();
    if let Some(suite) = &mut *session.collecting.borrow_mut() {
        suite.open = outer;
    }
    let Err(problem) = result else { return Ok(()) };
    // The rest of the file still counts, unless it is the file as a whole that has run out.
    session.recover()?;
    edit(session, "describe", |suite| {
        suite.broken.push(Outcome::broken(&session.file, &name, problem));
        Ok(())
    })
}

fn it(session: &Session, args: MultiValue) -> Result<()> {
    edit(session, "it", |suite| {
        let (name, body) = named("it", &args)?;
        // A body that is left out is pending. One that is nil is a misspelt name.
        let body = body.map(|body| function("it", Some(body))).transpose()?;
        suite.tests.push(Test { block: suite.open, name, line: session.line(), body });
        Ok(())
    })
}

fn pending(session: &Session, args: MultiValue) -> Result<()> {
    if session.collecting.borrow().is_none() {
        let reason = args.front().and_then(Value::as_string).map(|text| text.to_string_lossy());
        return Err(session.postpone(reason.unwrap_or_default()));
    }
    edit(session, "pending", |suite| {
        let name = named("pending", &args)?.0;
        suite.tests.push(Test { block: suite.open, name, line: session.line(), body: None });
        Ok(())
    })
}

fn around_each(
    session: &Session,
    caller: &str,
    args: MultiValue,
    list: fn(&mut Block) -> &mut Vec<Function>,
) -> Result<()> {
    edit(session, caller, |suite| {
        if args.len() > 1 {
            return Err(Error::runtime(format!("{caller} takes one function, and nothing else")));
        }
        list(&mut suite.blocks[suite.open]).push(function(caller, args.front())?);
        Ok(())
    })
}

fn edit<T>(
    session: &Session,
    caller: &str,
    edit: impl FnOnce(&mut Suite) -> Result<T>,
) -> Result<T> {
    match &mut *session.collecting.borrow_mut() {
        None => Err(session.abort(&format!(
            "{caller} cannot be called while a test runs, so what it declares would never run; is \
             an `end)` missing above, or should the outer block be a describe?"
        ))),
        Some(suite) if suite.tests.len() + suite.blocks.len() > MAX_ENTRIES => {
            Err(session.abort(&format!("a spec is limited to {MAX_ENTRIES} tests and blocks")))
        }
        Some(suite) => edit(suite),
    }
}

fn named<'a>(caller: &str, args: &'a MultiValue) -> Result<(String, Option<&'a Value>)> {
    if args.len() > 2 {
        return Err(Error::runtime(format!(
            "{caller} takes a name and a function, and nothing else"
        )));
    }
    let name = match args.front().unwrap_or(&Value::Nil) {
        Value::String(name) => name.to_string_lossy(),
        Value::Integer(number) => number.to_string(),
        other => {
            return Err(values::wrong(&format!("the name given to {caller}"), "a string", other));
        }
    };
    Ok((name.chars().take(MAX_NAME_CHARS).collect(), args.get(1)))
}

fn function(caller: &str, value: Option<&Value>) -> Result<Function> {
    let value = value.unwrap_or(&Value::Nil);
    let wrong = || values::wrong(&format!("the body of {caller}"), "a function", value);
    value.as_function().cloned().ok_or_else(wrong)
}
