//! The game that the hook now running on this thread may read or edit.
//!
//! The methods of `game` are made once for each Lua state. While a hook runs, its game is kept in
//! a thread-local, where they find it. Lending the game to Lua on each call would cost far more.

use crate::rules::{Game, Ruleset, Turn};
use mlua::{Error, Result};
use scoped_tls_hkt::{ReborrowMut, scoped_thread_local};

scoped_thread_local!(static mut CONTEXT: for<'a> LentContext<'a>);

struct LentContext<'a>(&'a mut (dyn HookContext + 'a));

impl<'short> ReborrowMut<'short> for LentContext<'_> {
    type Result = LentContext<'short>;

    fn reborrow_mut(&'short mut self) -> LentContext<'short> {
        LentContext(self.0)
    }
}

trait HookContext {
    fn view(&self) -> (&Ruleset, &Game);
    /// Calls `edit`, unless the context is for reading only.
    fn edit(&mut self, edit: &mut dyn FnMut(&mut Turn)) -> std::result::Result<(), ReadingHook>;
}

/// A function of the mod that may only read the game.
#[derive(Clone, Copy)]
pub enum ReadingHook {
    Allow,
    Slide,
}

impl HookContext for (&Ruleset, &Game, ReadingHook) {
    fn view(&self) -> (&Ruleset, &Game) {
        (self.0, self.1)
    }

    fn edit(&mut self, _: &mut dyn FnMut(&mut Turn)) -> std::result::Result<(), ReadingHook> {
        Err(self.2)
    }
}

impl HookContext for Turn<'_> {
    fn view(&self) -> (&Ruleset, &Game) {
        (self.rules, self.game)
    }

    fn edit(&mut self, edit: &mut dyn FnMut(&mut Turn)) -> std::result::Result<(), ReadingHook> {
        edit(self);
        Ok(())
    }
}

pub fn reading<T>(
    rules: &Ruleset,
    game: &Game,
    reader: ReadingHook,
    hook: impl FnOnce() -> T,
) -> T {
    CONTEXT.set(LentContext(&mut (rules, game, reader)), hook)
}

pub fn editing<T>(turn: &mut Turn, hook: impl FnOnce() -> T) -> T {
    CONTEXT.set(LentContext(turn), hook)
}

pub fn in_hook() -> bool {
    CONTEXT.is_set()
}

pub fn view<T>(name: &str, read: impl FnOnce(&Ruleset, &Game) -> Result<T>) -> Result<T> {
    check_in_hook(name)?;
    CONTEXT.with(|LentContext(context)| {
        let (rules, game) = context.view();
        read(rules, game)
    })
}

pub fn edit<T>(name: &str, write: impl FnOnce(&mut Turn) -> Result<T>) -> Result<T> {
    check_in_hook(name)?;
    // The callback can be called many times by its type, so `write` is taken out on the first.
    let mut write = Some(write);
    let mut result = None;
    let access = CONTEXT.with(|LentContext(context)| {
        context.edit(&mut |turn| result = write.take().map(|write| write(turn)))
    });
    result.unwrap_or_else(|| {
        let (reader, advice) = match access {
            Err(ReadingHook::Slide) => {
                ("the function given to game:slide", "before or after the slide")
            }
            _ => ("`allow`", "in `play`"),
        };
        Err(Error::runtime(format!(
            "{reader} only reads the game, so it cannot call {name}; do that {advice}"
        )))
    })
}

fn check_in_hook(name: &str) -> Result<()> {
    if !in_hook() {
        return Err(Error::runtime(format!("{name} only works while a hook is running")));
    }
    Ok(())
}
