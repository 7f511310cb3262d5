//! The game that the hook now running on this thread may read or edit.

use crate::rules::{Game, Ruleset, Turn};
use mlua::{Error, Result};
use scoped_tls_hkt::{ReborrowMut, scoped_thread_local};

// The methods are made once and find the game here: lending it to Lua on each call costs far more.
scoped_thread_local!(static mut SCENE: for<'a> Lent<'a>);

struct Lent<'a>(&'a mut (dyn Scene + 'a));

impl<'short> ReborrowMut<'short> for Lent<'_> {
    type Result = Lent<'short>;

    fn reborrow_mut(&'short mut self) -> Lent<'short> {
        Lent(self.0)
    }
}

trait Scene {
    fn view(&self) -> (&Ruleset, &Game);
    /// Calls `edit` unless the scene is for reading only.
    fn edit(&mut self, edit: &mut dyn FnMut(&mut Turn));
}

impl Scene for (&Ruleset, &Game) {
    fn view(&self) -> (&Ruleset, &Game) {
        *self
    }

    fn edit(&mut self, _: &mut dyn FnMut(&mut Turn)) {}
}

impl Scene for Turn<'_> {
    fn view(&self) -> (&Ruleset, &Game) {
        (self.rules, self.game)
    }

    fn edit(&mut self, edit: &mut dyn FnMut(&mut Turn)) {
        edit(self);
    }
}

pub fn reading<T>(rules: &Ruleset, game: &Game, hook: impl FnOnce() -> T) -> T {
    SCENE.set(Lent(&mut (rules, game)), hook)
}

pub fn editing<T>(turn: &mut Turn, hook: impl FnOnce() -> T) -> T {
    SCENE.set(Lent(turn), hook)
}

pub fn in_hook() -> bool {
    SCENE.is_set()
}

pub fn view<T>(name: &str, read: impl FnOnce(&Ruleset, &Game) -> Result<T>) -> Result<T> {
    check_in_hook(name)?;
    SCENE.with(|Lent(scene)| {
        let (rules, game) = scene.view();
        read(rules, game)
    })
}

pub fn edit<T>(name: &str, write: impl FnOnce(&mut Turn) -> Result<T>) -> Result<T> {
    check_in_hook(name)?;
    let (mut write, mut result) = (Some(write), None);
    SCENE
        .with(|Lent(scene)| scene.edit(&mut |turn| result = write.take().map(|write| write(turn))));
    result.unwrap_or_else(|| {
        Err(Error::runtime(format!(
            "`allow` only reads the game, so it cannot call {name}; do that in `play`"
        )))
    })
}

fn check_in_hook(name: &str) -> Result<()> {
    match in_hook() {
        true => Ok(()),
        false => Err(Error::runtime(format!("{name} only works while a hook is running"))),
    }
}
