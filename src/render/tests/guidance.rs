//! What helps a player to read the board: numbers, previews and threats, also in a small window.

use super::window::TestWindow;
use crate::controls::Action;
use crate::look::Language;
use crate::mods::testing::{bundled, inline};
use crate::play::Foresight;
use crate::rules::{Cell, Column, Player, Row};
use std::sync::Arc;

const SMALL: [usize; 2] = [480, 360];

/// Rows and columns count from 1 here, and rows from the top.
fn cell(row: u8, column: u8) -> Cell {
    Cell::new(Row(row - 1), Column(column - 1))
}

fn foresee(window: &TestWindow) -> Option<Foresight> {
    let mv = Foresight::move_to_foresee(&window.play)?;
    Foresight::of_move(&window.referee, window.play.game(), mv)
}

fn numbers_under_the_board(window: &mut TestWindow) -> Vec<u8> {
    let board = window.describe().board;
    let is_under = |number: &u8| {
        let places = window.canvas.text_log().all_of(&number.to_string());
        places.iter().any(|(place, size)| {
            let [x, y] = place.centre();
            y > board.bottom() && (board.x..board.right()).contains(&x) && *size >= 8.0
        })
    };
    (1..=64).filter(is_under).collect()
}

#[test]
fn columns_are_numbered_as_far_as_there_is_room_unless_pieces_are_steered() {
    for (game, expected) in [
        (bundled("classic"), (1..=7).collect()),
        (bundled("gomoku"), (1..=15).collect()),
        (inline("return { columns = 40, rows = 40 }"), vec![1, 5, 10, 15, 20, 25, 30, 35, 40]),
        (bundled("tetra"), Vec::new()),
    ] {
        let mut window = TestWindow::playing(game, "");
        window.size = [640, 480];
        assert_eq!(numbers_under_the_board(&mut window), expected);
    }
}

#[test]
fn the_score_is_larger_than_the_tally_which_has_the_rounds_to_win_beside_it() {
    let source = "return { on_start = function(game) game:add_score(1, 42) end }";
    let mut window = TestWindow::playing(inline(source), "");
    window.info.rounds_to_win = Some(3);
    window.describe();
    let size_of = |words| window.canvas.text_log().all_of(words)[0].1;
    assert!(size_of("42") > 2.0 * size_of("Rounds won: 0 / 3"));

    let mut window = TestWindow::playing(bundled("classic"), "");
    window.info.rounds_to_win = Some(3);
    window.describe();
    assert_eq!(window.canvas.text_log().all_of("/ 3").len(), 2);
}

#[test]
fn an_anvil_and_a_pop_are_foreseen_and_a_plain_disc_is_not() {
    let mut window = TestWindow::playing(bundled("powerup"), "44");
    assert_eq!(foresee(&window), None);
    window.press(Action::NextOffer);
    let anvil = foresee(&window).unwrap();
    assert_eq!(anvil.removed, [cell(5, 4), cell(6, 4)]);
    assert_eq!(anvil.added.iter().map(|(cell, _)| *cell).collect::<Vec<_>>(), [cell(6, 4)]);

    // The shadow above the column gives way to the crosses in it.
    let drawn = window.draw();
    let squares = [cell(4, 4), cell(5, 4)].map(|cell| window.square(&drawn, cell));
    let before = squares.map(|square| window.grey(square));
    window.info.foreseen = Some(Arc::new(anvil));
    window.draw();
    assert!(window.grey(squares[0]).iter().sum::<f32>() < before[0].iter().sum());
    assert_ne!(window.grey(squares[1]), before[1]);

    let mut window = TestWindow::playing(bundled("popout"), "4441");
    window.press(Action::NextOffer);
    let moved = vec![(cell(4, 4), cell(5, 4)), (cell(5, 4), cell(6, 4))];
    let pop = Foresight { removed: vec![cell(6, 4)], moved, added: Vec::new() };
    assert_eq!(foresee(&window), Some(pop));
}

#[test]
fn a_slide_is_followed_through_the_fall_that_comes_after_it() {
    let source = "return { api = 2, columns = 4, rows = 2, on_move = function(game)
        if game.turn < 2 then return end
        game:slide(function(row, column) if row == 2 then return row, column + 1 end end)
        game:collapse() end }";
    let mut window = TestWindow::playing(inline(source), "1");
    window.press(Action::MoveLeft);
    let foresight = foresee(&window).unwrap();
    assert_eq!(foresight.moved, [(cell(2, 1), cell(2, 2))]);
    assert_eq!(foresight.added.iter().map(|(cell, _)| *cell).collect::<Vec<_>>(), [cell(2, 1)]);
}

#[test]
fn chance_lines_faults_and_a_lone_players_puzzle_are_not_foreseen() {
    let with = |keys: &str| {
        let source = format!("return {{ layout = {{ '111....' }}, {keys} }}");
        foresee(&TestWindow::playing(inline(&source), ""))
    };
    assert!(with("on_move = function(game) game:remove(6, 1) end").is_some());
    for hidden in [
        "on_move = function(game) game:remove(6, game:random(3)) end",
        "on_move = function(game) game:remove(6, math.random(3)) end",
        "on_move = function(game) game:remove(6, 1) error('broken') end",
        "on_move = function() end, on_lines = function(game) game:remove(6, 1) end",
        "on_move = function(game) game:remove(6, 1) end, players = 1",
        "on_move = function(game) game:remove(6, 1) end, descent = 900",
    ] {
        assert_eq!(with(hidden), None, "{hidden}");
    }
}

#[test]
fn a_threat_lights_its_filled_and_its_empty_cells_and_no_other() {
    let mut window = TestWindow::playing(bundled("classic"), "1727");
    window.info.watching = true;
    let drawn = window.draw();
    let squares = [cell(6, 2), cell(6, 3), cell(6, 5)].map(|cell| window.square(&drawn, cell));
    let before = squares.map(|square| window.brightness(square));
    // The last cell is off the board, and is passed over.
    window.info.threat = Some((Player::FIRST, vec![cell(6, 2), cell(6, 3), cell(9, 9)]));
    window.draw();
    let gains = [0, 1, 2].map(|index| window.brightness(squares[index]) - before[index]);
    assert!(gains[0] > 0.1 && gains[1] > 0.2 && gains[2] < 0.01, "{gains:?}");
}

#[test]
fn a_small_window_shows_the_goal_and_legible_letter_keys_in_play() {
    let mut window = TestWindow::playing(bundled("misere"), "4");
    window.size = SMALL;
    window.describe();
    assert!(window.canvas.says("Four in a row loses"));
    assert!(window.canvas.text_log().all_of("H")[0].1 >= 10.5);
}

#[test]
fn six_players_leave_most_of_a_small_window_to_a_big_board() {
    let mut window =
        TestWindow::playing(inline("return { columns = 24, rows = 14, players = 6 }"), "");
    window.size = SMALL;
    let board = window.describe().board;
    assert!(board.width > 260.0, "{board:?}");
    assert_eq!(window.canvas.text_log().illegible(8.0), [""; 0]);
}

#[test]
fn the_results_stand_beside_the_board_in_a_small_window() {
    let mut window = TestWindow::playing(bundled("marathon"), "");
    window.size = SMALL;
    window.info.shows_results = true;
    while !window.play.game().is_over() {
        window.press(Action::LetGo);
        window.wait(300.0);
    }
    window.wait(2000.0);
    for language in [Language::ENGLISH, Language::named("fr").unwrap()] {
        window.options.language = language;
        let board = window.describe().board;
        let log = window.canvas.text_log();
        assert!(log.place_of(language.phrase("results.best")).unwrap().x > board.right());
        assert_eq!(log.misplaced(window.canvas.bounds()), [""; 0]);
        assert_eq!(log.illegible(8.0), [""; 0]);
    }
}

#[test]
fn every_bundled_description_can_be_read_whole_at_the_prompt() {
    for name in crate::mods::mod_names() {
        let mut window = TestWindow::new(bundled(name), "");
        for language in [Language::ENGLISH, Language::named("fr").unwrap()] {
            for (size, least) in [(SMALL, 8.0), ([1080, 700], 12.0)] {
                window.options.language = language;
                window.size = size;
                window.describe();
                let description = window.game.look.description.as_ref().unwrap().get(language);
                let log = window.canvas.text_log();
                assert!(window.canvas.says(description), "{name}");
                let is_hard = |text: &&str| text.contains(description);
                assert_eq!(log.illegible(least).into_iter().find(is_hard), None, "{size:?}");
            }
        }
    }
}

#[test]
fn the_first_releases_mods_are_described_from_their_separate_files() {
    let look = bundled("powerup").look;
    let english =
        |text: &Option<crate::look::Text>| text.clone().unwrap().get(Language::ENGLISH).to_owned();
    assert!(english(&look.description).contains("line up four"));
    assert!(english(&look.offers[1].description).starts_with("Destroys every disc"));
}
