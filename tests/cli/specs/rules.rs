//! The specs in `tests/rules/` pass, and fail when the rules that they are about are broken.

use crate::home::{Home, PROJECT};
use std::fs::read_to_string;

/// By mod: some of its text, and a slip to put in its place.
const SLIPS: &[(&str, &[(&str, &str)])] = &[
    ("classic", &[("win_length = 4", "win_length = 3"), ("rows = 6", "rows = 6, wrap = true")]),
    (
        "five",
        &[
            ("win_length = 5", "win_length = 4"),
            ("game.columns, 2)", "game.columns, 1)"),
            ("% game.players", "% 2"),
        ],
    ),
    (
        "cylinder",
        &[("wrap = true", "wrap = false"), ("wrap = true", "wrap = true, win_length = 5")],
    ),
    ("misere", &[("loser % game.players + 1", "loser"), ("on_lines", "win_length = 3, on_lines")]),
    ("trio", &[("players = 3", "players = 4"), ("players = 3", "players = 3, win_length = 5")]),
    (
        "popout",
        &[
            ("repetition = 3", "repetition = 2"),
            ("repetition = 3", "repetition = 4"),
            (" == game.player", ""),
            ("game:collapse(move.column)", ""),
            ("allow = board_full,", ""),
            ("game:finish()", "game:finish(game.player)"),
        ],
    ),
    (
        "powerup",
        &[
            ("stock = 1", "stock = 2"),
            (" and game:fits(move)", ""),
            (" and makes_no_line(game, move)", ""),
            (r#"owed ~= "wall" or"#, "true or"),
            (" and owner ~= game.player", ""),
            (" and owner ~= 0", ""),
            ("double = true, ", ""),
            ("game:set_next(game.player % game.players + 1)", ""),
        ],
    ),
    (
        "cascade",
        &[
            ("TARGET = 8", "TARGET = 9"),
            (" * chain)", ")"),
            ("game:collapse()", ""),
            (r#"game:set_var("chain", nil)"#, ""),
            ("game:remove_row(game.rows)", ""),
        ],
    ),
    (
        "tetra",
        &[
            ("win_length = 6", "win_length = 5"),
            ("add_score(last,", "add_score(1,"),
            (r#"game.player == (game:var("last") or game.players) and "#, ""),
            ("add_score(line.player", "add_score(game.player"),
            ("add_score((game.player - 2)", "add_score((game.player - 1)"),
        ],
    ),
    (
        "blocks",
        &[
            ("ROWS_A_SPEED = 10", "ROWS_A_SPEED = 9"),
            ("for column = 1,", "for column = 2,"),
            (r#"deal = "random""#, r#"deal = "bag""#),
            ("game:set_descent(descent)", ""),
        ],
    ),
];

fn project_file(path: &str) -> String {
    read_to_string(format!("{PROJECT}/{path}")).unwrap_or_else(|error| panic!("{path}: {error}"))
}

#[test]
fn the_project_s_specs_pass() {
    Home::new().run(&["test", &format!("{PROJECT}/tests/rules")]).ok();
}

#[test]
fn each_bundled_mod_s_spec_fails_when_its_rules_are_broken() {
    let home = Home::new();
    home.write("rounds.lua", project_file("tests/rules/rounds.lua"));
    for &(name, slips) in SLIPS {
        let (file, spec) = (format!("{name}.lua"), format!("{name}_spec.lua"));
        let source = project_file(&format!("scripts/{file}"));
        home.write(&spec, project_file(&format!("tests/rules/{spec}")));
        // A mod beside a spec comes before the bundled one.
        home.write(&file, &source);
        home.run(&["test", &spec]).ok();
        for (right, wrong) in slips {
            assert!(source.contains(right), "{file} no longer holds {right:?}");
            home.write(&file, source.replacen(right, wrong, 1));
            home.run(&["show", &file]).ok();
            let status = home.run(&["test", &spec]).status;
            assert_eq!(status, Some(1), "{spec} passes with {wrong:?} for {right:?}");
        }
    }
}
