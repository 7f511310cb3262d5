//! Lists of moves: whatever is accepted is legal, and reads back from how it is written.
#![no_main]

use neondrop::internals::mods::testing;
use neondrop::internals::rules::{Played, Referee, Setup};

thread_local! {
    static GAMES: [(Referee, Played); 9] = [ testing::bundled("gomoku"), testing::bundled("twist"), testing::bundled("jelly"), testing::bundled("marathon"),
        testing::bundled("classic"),
        testing::bundled("popout"),
        testing::bundled("powerup"),
        testing::bundled("blocks"),
        testing::inline("return { columns = 64, rows = 9, pieces = require('tetrominoes') }"),
    ]
    .map(|loaded| {
        let referee = Referee::new(&loaded.rules).unwrap();
        let start = referee.start(&Setup::default()).unwrap();
        (referee, start)
    });
}

libfuzzer_sys::fuzz_target!(|list: &str| {
    GAMES.with(|games| {
        for (referee, start) in games {
            let (rules, mut now) = (referee.rules(), start.clone());
            for (mv, next) in referee.replay(&start.game, list).flatten() {
                assert!(now.legal.contains(&mv));
                assert_eq!(rules.read_move(&now.game, &rules.write_move(mv)), Ok(mv));
                now = next;
            }
        }
    });
});
