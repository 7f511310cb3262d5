//! `neondrop count`. The larger published counts are in `benches/count.py`.

use crate::home::Home;
use serde_json::{Value, json};

fn count(source: &str, plies: &str) -> Value {
    Home::with_mod(source).run(&["count", "my.lua", "--plies", plies, "--json"]).json()
}

#[test]
fn the_classic_board_has_the_counts_of_oeis_a212693() {
    let plies = [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275];
    let counts = Home::new().run(&["count", "--plies", "8", "--json"]).json();
    assert_eq!(counts, json!({ "plies": plies, "total": plies.iter().sum::<u32>() }));
}

#[test]
fn four_by_four_has_as_many_positions_as_john_tromp_counted() {
    let counts = count("return { columns = 4, rows = 4 }", "18");
    assert_eq!(counts["total"], 161_029);
    assert_eq!(counts["plies"].as_array().unwrap()[17..], [0, 0]);
}

#[test]
fn a_position_counts_once_at_the_first_ply_that_reaches_it() {
    // One cell, which either side can fill or empty: it is empty or the last mover's.
    let toggle = "return { columns = 1, rows = 1, win_length = false, actions = {
        { name = 'clear', play = function(game) game:remove(1, 1) end } } }";
    assert_eq!(count(toggle, "5"), json!({ "plies": [1, 2, 1, 0, 0, 0], "total": 4 }));
}

#[test]
fn variables_scores_and_stock_tell_positions_apart_and_the_turn_does_not() {
    let passing = |action: &str| {
        let rules = "columns = 1, rows = 1, win_length = false, players = 1, layout = { '#' }";
        count(&format!("return {{ {rules}, actions = {{ {{ name = 'a', {action} }} }} }}"), "3")
    };
    assert_eq!(passing("")["plies"], json!([1, 0, 0, 0]));
    assert_eq!(passing("stock = 2")["plies"], json!([1, 1, 1, 0]));
    assert_eq!(passing("play = function(g) g:add_score(1, -1) end")["plies"], json!([1, 1, 1, 1]));
    let flip = "play = function(g) g:set_var('on', not g:var('on')) end";
    assert_eq!(passing(flip)["plies"], json!([1, 1, 1, 0]));
}

#[test]
fn the_text_is_a_table_and_chance_gets_a_note() {
    let run = Home::new().run(&["count", "--plies", "2"]);
    assert_eq!(run.err, "");
    let words = run.ok().split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(words, "ply positions 0 1 1 7 2 49 total 57");
    Home::new().run(&["count", "blocks", "--plies", "1", "--seed", "3"]).fails(0, &["--seed 3"]);
}

#[test]
fn it_stops_at_the_memory_limit_and_at_a_faulty_mod() {
    let home = Home::with_mod("return {\non_move = function(game) assert(game.turn < 3) end }");
    let run = home.run(&["count", "--plies", "40", "--max-memory", "1", "--json"]);
    assert_eq!(run.fails(1, &["limited to 1 MiB", "--max-memory"]).out, "");
    home.run(&["count", "my.lua", "--plies", "5"]).fails(1, &["my.lua:2", "ply 3"]);
    home.run(&["count"]).fails(2, &["--plies"]);
    home.run(&["count", "--plies", "100001"]).fails(2, &["100000"]);
}
