//! What a call into a mod costs: `cargo bench --features internals --bench hooks`.

use neondrop::internals::mods::testing;
use neondrop::internals::rules::{Column, Move, OfferId, Referee, Setup};
use std::hint::black_box;
use std::time::Instant;

const CALLS: u32 = 200_000;

/// The least time over several batches, in microseconds a call.
fn measure(mut call: impl FnMut()) -> f64 {
    let mut batch = || {
        let start = Instant::now();
        (0..CALLS).for_each(|_| call());
        start.elapsed().as_secs_f64() * 1e6 / f64::from(CALLS)
    };
    (0..7).map(|_| batch()).fold(f64::MAX, f64::min)
}

fn allow_with(body: &str) -> f64 {
    let source = format!(
        "return {{ layout = {{ '1.2....' }},
           actions = {{ {{ name = 'a', allow = function(game, move) {body} end }} }} }}"
    );
    let referee = Referee::new(&testing::inline(&source).rules).unwrap();
    let game = referee.start(&Setup::default()).unwrap().game;
    measure(|| _ = black_box(referee.allows(&game, Move::new(OfferId(1), Column(0)))))
}

/// The same four calls on a bare userdata, with no sandbox, budget or `move`.
fn bare_mlua() -> mlua::Result<f64> {
    struct Board([u8; 4]);
    impl mlua::UserData for Board {
        fn add_methods<M: mlua::UserDataMethods<Self>>(methods: &mut M) {
            methods
                .add_method("get", |_, board, (_, column): (usize, usize)| Ok(board.0[column - 1]));
        }
    }
    let lua = mlua::Lua::new();
    let hook: mlua::Function =
        lua.load(format!("return function(game) {FOUR_CALLS} end")).eval()?;
    let board = lua.create_userdata(Board([1, 0, 2, 0]))?;
    Ok(measure(|| _ = black_box(hook.call::<bool>(&board))))
}

const FOUR_CALLS: &str = "game:get(6, 1) game:get(6, 2) game:get(6, 3) return game:get(6, 4)";

fn main() -> mlua::Result<()> {
    let (bare, empty, four) = (bare_mlua()?, allow_with("return true"), allow_with(FOUR_CALLS));
    println!("bare mlua, four method calls: {bare:.2} µs");
    println!("a hook, four method calls:    {four:.2} µs ({:.2} times bare mlua)", four / bare);
    println!("a hook, no method call:       {empty:.2} µs");
    Ok(())
}
