//! What the picture shows.

use super::window::{FRAME_MS, TestWindow};
use crate::controls::Action;
use crate::look::Language;
use crate::mods::testing::{bundled, inline};
use crate::render::paint::Rect;
use crate::render::{MatchTarget, window_title};
use crate::rules::{Cell, Column, Move, OfferId, Player, Row};

/// The share of two pictures' pixels that differ plainly.
fn difference(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).filter(|(a, b)| (*a - *b).abs() > 0.2).count() as f32 / one.len() as f32
}

#[test]
fn with_drops_as_fast_as_keys_go_every_disc_is_drawn() {
    let mut window = TestWindow::playing(bundled("classic"), "");
    let drawn = window.draw();
    let corner = window.square(&drawn, Cell::new(Row(0), Column(0)));
    // This round fills the board.
    let mut columns = "211131416572345677654327654322345677654321".bytes();
    while !window.play.game().is_over() {
        let input = match window.play.round().state().name() {
            "playing" => Action::PlayColumn(Column(columns.next().unwrap() - b'1')),
            _ => Action::Drop,
        };
        window.press(input);
        window.wait(2.0 * FRAME_MS);
        window.draw();
        let board = window.play.round().board();
        for cell in board.cells().filter(|cell| board.get(*cell).is_some()) {
            let [right, down] = [cell.column.0, cell.row.0].map(|it| f32::from(it) * corner.width);
            let grey = window.grey(Rect { x: corner.x + right, y: corner.y + down, ..corner });
            let lit = grey.iter().filter(|grey| **grey > 0.3).count();
            assert!(lit * 8 > grey.len(), "{cell:?} after {}", window.play.game().turn());
        }
    }
    assert_eq!(columns.next(), None);
}

#[test]
fn any_two_sides_differ_in_greyscale_even_in_one_colour() {
    let pieces = ["{ name = 'disc' }", "{ name = 'bar', rotations = { { '##' } } }", "special"];
    for (piece, least) in pieces.into_iter().zip([0.15, 0.05, 0.02]) {
        let mut window = TestWindow::new(
            inline(&format!(
                "local players = {{}}
                for i = 1, 6 do players[i] = {{ color = '#fff' }} end
                local special = {{ name = 'special', skin = {{ {{ path = 'M9 9 H90 V90 Z' }} }} }}
                return {{ players = players, layout = {{ '123456#' }}, pieces = {{ {piece} }} }}"
            )),
            "",
        );
        window.size = [960, 600];
        let drawn = window.draw();
        let first = window.square(&drawn, Cell::new(Row(5), Column(0)));
        let grey = |column| window.grey(Rect { x: first.x + column as f32 * first.width, ..first });
        for (one, other) in (0..7).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let difference = difference(&grey(one), &grey(other));
            assert!(difference > least, "{piece}: {one} and {other} differ by {difference}");
        }
    }
}

#[test]
fn the_winning_line_stays_bright_while_the_other_discs_dim() {
    let mut window = TestWindow::playing(bundled("classic"), "1144556");
    window.press(Action::PlayColumn(Column(5)));
    window.wait(2000.0);
    let drawn = window.draw();
    let squares = [0, 3].map(|column| window.square(&drawn, Cell::new(Row(5), Column(column))));
    let before = squares.map(|square| window.brightness(square));
    window.press(Action::PlayColumn(Column(6)));
    window.wait(10_000.0);
    window.draw();
    let after = squares.map(|square| window.brightness(square));
    assert!(after[0] < before[0] * 0.6 && after[1] > before[1], "{before:?} {after:?}");
    assert!(window.canvas.says("Glouton wins"));
}

#[test]
fn a_faint_copy_shows_where_the_disc_would_land_and_a_hint_is_marked() {
    let mut window = TestWindow::playing(bundled("classic"), "");
    let drawn = window.draw();
    let [copy, above, hinted] = [(5, 3), (4, 3), (5, 0)]
        .map(|(row, column)| window.square(&drawn, Cell::new(Row(row), Column(column))));
    assert!(window.brightness(copy) > window.brightness(above) + 0.03);
    let faint = window.brightness(copy);
    let unmarked = window.brightness(hinted);
    window.info.marked = Some(Move::new(OfferId::FIRST, Column(0)));
    window.draw();
    assert!(window.brightness(hinted) > unmarked + 0.05);
    window.press(Action::Drop);
    window.wait(2000.0);
    window.draw();
    assert!(window.brightness(copy) > faint * 1.5);
}

#[test]
fn a_refusal_gives_its_reason_in_the_players_language_and_then_goes() {
    let mut window = TestWindow::playing(bundled("classic"), "444444");
    window.options.language = Language::named("fr").unwrap();
    window.press(Action::Drop);
    window.describe();
    assert!(window.canvas.says("La colonne 4 est pleine"));
    window.wait(5000.0);
    window.describe();
    assert!(!window.canvas.says("pleine"));
}

#[test]
fn a_mods_words_scores_and_stock_are_shown() {
    let source = "return { name = 'Zap', description = 'Zap them all.', win_length = 3,
        actions = { { name = 'zap', label = 'Zapper', description = 'Scores.', stock = 7,
            play = function(game) game:add_score(game.player, 25) game:say('Zapped!') end } } }";
    let mut window = TestWindow::new(inline(source), "");
    let assert_says = |window: &mut TestWindow, all: &[&str]| {
        window.describe();
        all.iter().for_each(|words| assert!(window.canvas.says(words), "{words}"));
    };
    assert_says(&mut window, &["Zap them all.", "3 in a row", "Press an arrow key"]);
    [Action::Drop, Action::NextOffer].into_iter().for_each(|input| window.press(input));
    assert_says(&mut window, &["Zapper — Scores.", "×7", "Tab"]);
    window.press(Action::Drop);
    assert_says(&mut window, &["+25"]);
    window.wait(20_000.0);
    assert_says(&mut window, &["Zapped!", "25", "pts", "6"]);
    window.press(Action::Drop);
    window.wait(1000.0);
    window.describe();
    assert!(!window.canvas.says("Zapped!"));
}

#[test]
fn a_lone_player_sees_the_score_and_the_next_piece_or_else_the_rounds_won() {
    let mut window = TestWindow::playing(bundled("blocks"), "");
    window.info.best_score = Some(900);
    window.describe();
    assert!(window.canvas.says("Best 900") && window.canvas.says("Next"));
    let mut window = TestWindow::playing(inline("return { players = 1 }"), "4444");
    window.describe();
    assert!(window.canvas.says("1") && !window.canvas.says("Score"));
    let scored = "return { players = 1, on_move = function(game) game:add_score(1, 75) end }";
    let window = TestWindow::playing(inline(scored), "4444");
    assert!(
        window_title(&window.play, &window.game.look, &Default::default(), Language::ENGLISH)
            .ends_with("Score 300")
    );
}

#[test]
fn the_mouse_reaches_every_column_offer_and_key() {
    let mut window = TestWindow::playing(bundled("popout"), "44");
    for size in [[640, 400], [300, 560]] {
        window.size = size;
        let drawn = window.describe();
        let points = (0..size[1]).flat_map(|y| (0..size[0]).map(move |x| [x as f32, y as f32]));
        let mut found: Vec<MatchTarget> = points.filter_map(|at| drawn.target(at)).collect();
        found.dedup();
        let keys = [
            Action::MoveLeft,
            Action::MoveRight,
            Action::Drop,
            Action::NextOffer,
            Action::Undo,
            Action::Back,
        ];
        let wanted = Column::all(7)
            .map(|column| MatchTarget::Board(crate::controls::BoardPoint { column, row: None }))
            .chain([0, 1].map(OfferId).map(MatchTarget::Offer));
        for target in wanted.chain(keys.map(MatchTarget::Button)) {
            assert!(found.contains(&target), "{target:?} at {size:?}");
        }
    }
}

#[test]
fn the_title_names_the_game_the_mod_the_turn_or_result_and_the_tally() {
    let mut window = TestWindow::playing(inline("return { name = 'Mine' }"), "445566");
    let title = |window: &TestWindow| {
        window_title(&window.play, &window.game.look, &Default::default(), Language::ENGLISH)
    };
    assert_eq!(title(&window), "Neondrop · Mine · Glouton to play · 0–0");
    window.press(Action::PlayColumn(Column(6)));
    window.wait(1000.0);
    assert_eq!(window.play.tally(Player::FIRST), 1);
    assert_eq!(title(&window), "Neondrop · Mine · Glouton wins the round! · 1–0");
}

#[test]
fn high_contrast_puts_even_a_murky_mod_in_bright_colours_on_black() {
    let murky = "return { theme = { ground = '#333', text = '#444' }, layout = { '1......' },
        players = { { color = '#335' }, {} } }";
    let mut window = TestWindow::new(inline(murky), "");
    window.options.high_contrast = true;
    let drawn = window.draw();
    let disc = window.grey(window.square(&drawn, Cell::new(Row(5), Column(0))));
    assert!(disc.iter().filter(|grey| **grey > 0.55).count() * 8 > disc.len());
    assert_eq!(window.brightness(Rect::new(0.0, 360.0, 40.0, 40.0)), 0.0);
}

#[test]
fn an_offer_with_no_stock_at_all_is_not_listed_but_its_cells_are_drawn() {
    let mod_with = |unplayable_piece: &str, unplayable_action: &str| {
        inline(&format!(
            "return {{ pieces = {{ {{ name = 'disc', label = 'Disc' }}, {unplayable_piece} }},
                actions = {{ {unplayable_action} }}, on_move = function() end }}"
        ))
    };
    let wall = "{ name = 'wall', stock = 0, description = 'In the way.',
        rotations = { { '#', '#', '#' } } }";
    let zap = "{ name = 'zap', stock = 0, play = function() end }";
    let mut plain = TestWindow::playing(mod_with("", ""), "");
    let mut cluttered = TestWindow::playing(mod_with(wall, zap), "");
    for size in [[640, 400], [300, 560]] {
        for window in [&mut plain, &mut cluttered] {
            window.size = size;
            window.draw();
        }
        assert!(plain.canvas.pixels() == cluttered.canvas.pixels(), "{size:?}");
    }

    let source = "return { pieces = { { name = 'disc' }, { name = 'bomb', stock = 1 },
            { name = 'wall', stock = 0, color = '#fff', skin = { { pixels = { '#' } } } } },
        on_start = function(game) game:drop({ column = 1, player = 0, name = 'wall' }) end }";
    let mut window = TestWindow::playing(inline(source), "bomb:4 4");
    let drawn = window.draw();
    assert!(window.canvas.says("bomb\u{a0}×0") && !window.canvas.says("wall"));
    assert!(window.brightness(window.square(&drawn, Cell::new(Row(5), Column(0)))) > 0.4);
}

#[test]
fn points_show_once_someone_has_any_and_move_nothing() {
    for players in [1, 2, 6] {
        // The source never spells out the method's name.
        let source = format!(
            "return {{ players = {players},
                on_move = function(game) game['add' .. '_score'](game, 1, 75) end }}"
        );
        for size in [[640, 400], [300, 560], [400, 400]] {
            let places = ["", "4"].map(|moves| {
                let mut window = TestWindow::playing(inline(&source), moves);
                window.size = size;
                window.info.seats = vec!["Seat".into()];
                window.info.headline = Some(String::new());
                let board = window.describe().board;
                assert_eq!(window.canvas.says("75"), moves == "4");
                let label = if players == 1 { "Score" } else { "pts" };
                assert_eq!(window.canvas.says(label), moves == "4");
                (board, window.canvas.text_log().place_of("Glouton").unwrap())
            });
            assert_eq!(places[0], places[1], "{players} players at {size:?}");
        }
    }
    let mut window = TestWindow::playing(inline("-- game:add_score(1, 1)\nreturn {}"), "4");
    window.describe();
    assert!(!window.canvas.says("pts"));
}
