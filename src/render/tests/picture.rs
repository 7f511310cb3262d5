//! What the picture shows.

use super::*;
use crate::mods::testing::{bundled, inline};
use crate::render::{Key, window_title};
use crate::rules::{Move, Player};

/// The share of two pictures' pixels that differ plainly.
fn difference(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).filter(|(a, b)| (*a - *b).abs() > 0.2).count() as f32 / one.len() as f32
}

#[test]
fn with_drops_as_fast_as_keys_go_every_disc_is_drawn() {
    let mut studio = Studio::playing(bundled("classic"), "");
    let drawn = studio.draw();
    let corner = studio.square(&drawn, Cell::new(0, 0));
    // This round fills the board.
    let mut columns = "211131416572345677654327654322345677654321".bytes();
    while !studio.play.game().is_over() {
        let input = match studio.play.state().name() {
            "playing" => Input::PlayIn(columns.next().unwrap() - b'1'),
            _ => Input::Down,
        };
        studio.press(input);
        studio.wait(2.0 * FRAME_MS);
        studio.draw();
        let board = studio.play.board();
        for cell in board.cells().filter(|cell| board.get(*cell).is_some()) {
            let [right, down] = [cell.column, cell.row].map(|it| f32::from(it) * corner.width);
            let grey = studio.grey(Rect { x: corner.x + right, y: corner.y + down, ..corner });
            let lit = grey.iter().filter(|grey| **grey > 0.3).count();
            assert!(lit * 8 > grey.len(), "{cell:?} after {}", studio.play.game().turn());
        }
    }
    assert_eq!(columns.next(), None);
}

#[test]
fn any_two_sides_differ_in_greyscale_even_in_one_colour() {
    let pieces = ["{ name = 'disc' }", "{ name = 'bar', rotations = { { '##' } } }", "special"];
    for (piece, least) in pieces.into_iter().zip([0.15, 0.05, 0.02]) {
        let mut studio = Studio::new(
            inline(&format!(
                "local players = {{}}
                for i = 1, 6 do players[i] = {{ color = '#fff' }} end
                local special = {{ name = 'special', skin = {{ {{ path = 'M9 9 H90 V90 Z' }} }} }}
                return {{ players = players, layout = {{ '123456#' }}, pieces = {{ {piece} }} }}"
            )),
            "",
        );
        studio.size = [960, 600];
        let drawn = studio.draw();
        let first = studio.square(&drawn, Cell::new(5, 0));
        let grey = |column| studio.grey(Rect { x: first.x + column as f32 * first.width, ..first });
        for (one, other) in (0..7).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let difference = difference(&grey(one), &grey(other));
            assert!(difference > least, "{piece}: {one} and {other} differ by {difference}");
        }
    }
}

#[test]
fn the_winning_line_stays_bright_while_the_other_discs_dim() {
    let mut studio = Studio::playing(bundled("classic"), "1144556");
    studio.press(Input::PlayIn(5));
    studio.wait(2000.0);
    let drawn = studio.draw();
    let squares = [0, 3].map(|column| studio.square(&drawn, Cell::new(5, column)));
    let before = squares.map(|square| studio.brightness(square));
    studio.press(Input::PlayIn(6));
    studio.wait(10_000.0);
    studio.draw();
    let after = squares.map(|square| studio.brightness(square));
    assert!(after[0] < before[0] * 0.6 && after[1] > before[1], "{before:?} {after:?}");
    assert!(studio.canvas.says("Glouton wins"));
}

#[test]
fn a_faint_copy_shows_where_the_disc_would_land_and_a_hint_is_marked() {
    let mut studio = Studio::playing(bundled("classic"), "");
    let drawn = studio.draw();
    let [copy, above, hinted] =
        [(5, 3), (4, 3), (5, 0)].map(|(row, column)| studio.square(&drawn, Cell::new(row, column)));
    assert!(studio.brightness(copy) > studio.brightness(above) + 0.03);
    let (faint, unmarked) = (studio.brightness(copy), studio.brightness(hinted));
    studio.extras.marked = Some(Move::new(0, 0));
    studio.draw();
    assert!(studio.brightness(hinted) > unmarked + 0.05);
    studio.press(Input::Down);
    studio.wait(2000.0);
    studio.draw();
    assert!(studio.brightness(copy) > faint * 1.5);
}

#[test]
fn a_refusal_gives_its_reason_in_the_players_language_and_then_goes() {
    let mut studio = Studio::playing(bundled("classic"), "444444");
    studio.options.language = Language::named("fr").unwrap();
    studio.press(Input::Down);
    studio.describe();
    assert!(studio.canvas.says("La colonne 4 est pleine"));
    studio.wait(5000.0);
    studio.describe();
    assert!(!studio.canvas.says("pleine"));
}

#[test]
fn a_mods_words_scores_and_stock_are_shown() {
    let source = "return { name = 'Zap', description = 'Zap them all.', win_length = 3,
        actions = { { name = 'zap', label = 'Zapper', description = 'Scores.', stock = 7,
            play = function(game) game:add_score(game.player, 25) game:say('Zapped!') end } } }";
    let mut studio = Studio::new(inline(source), "");
    let assert_says = |studio: &mut Studio, all: &[&str]| {
        studio.describe();
        all.iter().for_each(|words| assert!(studio.canvas.says(words), "{words}"));
    };
    assert_says(&mut studio, &["Zap them all.", "3 in a row", "Press an arrow key"]);
    [Input::Down, Input::NextOffer].into_iter().for_each(|input| studio.press(input));
    assert_says(&mut studio, &["Zapper — Scores.", "×7", "Tab"]);
    studio.press(Input::Down);
    assert_says(&mut studio, &["+25"]);
    studio.wait(20_000.0);
    assert_says(&mut studio, &["Zapped!", "Score 25", "6"]);
    studio.press(Input::Down);
    studio.wait(1000.0);
    studio.describe();
    assert!(!studio.canvas.says("Zapped!"));
}

#[test]
fn a_lone_player_sees_the_score_and_the_next_piece_or_else_the_rounds_won() {
    let mut studio = Studio::playing(bundled("blocks"), "");
    studio.extras.best_score = Some(900);
    studio.describe();
    assert!(studio.canvas.says("Best 900") && studio.canvas.says("Next"));
    let mut studio = Studio::playing(inline("return { players = 1 }"), "4444");
    studio.describe();
    assert!(studio.canvas.says("1") && !studio.canvas.says("Score"));
    let scored = "return { players = 1, on_move = function(game) game:add_score(1, 75) end }";
    let studio = Studio::playing(inline(scored), "4444");
    assert!(
        window_title(&studio.play, &studio.game.look, Language::ENGLISH).ends_with("Score 300")
    );
}

#[test]
fn the_mouse_reaches_every_column_offer_and_key() {
    let mut studio = Studio::playing(bundled("popout"), "44");
    for size in [[640, 400], [300, 560]] {
        studio.size = size;
        let drawn = studio.describe();
        let points = (0..size[1]).flat_map(|y| (0..size[0]).map(move |x| [x as f32, y as f32]));
        let mut found: Vec<Target> = points.filter_map(|at| drawn.target(at)).collect();
        found.dedup();
        let keys = [Key::Left, Key::Right, Key::Down, Key::Tab, Key::Letter('U'), Key::Escape];
        let wanted = (0..7).map(Target::Column).chain([0, 1].map(Target::Offer));
        for target in wanted.chain(keys.map(Target::Key)) {
            assert!(found.contains(&target), "{target:?} at {size:?}");
        }
    }
}

#[test]
fn the_title_names_the_game_the_mod_the_turn_or_result_and_the_tally() {
    let mut studio = Studio::playing(inline("return { name = 'Mine' }"), "445566");
    let title = |studio: &Studio| window_title(&studio.play, &studio.game.look, Language::ENGLISH);
    assert_eq!(title(&studio), "Neondrop · Mine · Glouton to play · 0–0");
    studio.press(Input::PlayIn(6));
    studio.wait(1000.0);
    assert_eq!(studio.play.tally(Player::FIRST), 1);
    assert_eq!(title(&studio), "Neondrop · Mine · Glouton wins the round! · 1–0");
}

#[test]
fn high_contrast_puts_even_a_murky_mod_in_bright_colours_on_black() {
    let murky = "return { theme = { ground = '#333', text = '#444' }, layout = { '1......' },
        players = { { color = '#335' }, {} } }";
    let mut studio = Studio::new(inline(murky), "");
    studio.options.high_contrast = true;
    let drawn = studio.draw();
    let disc = studio.grey(studio.square(&drawn, Cell::new(5, 0)));
    assert!(disc.iter().filter(|grey| **grey > 0.55).count() * 8 > disc.len());
    assert_eq!(studio.brightness(Rect::new(0.0, 360.0, 40.0, 40.0)), 0.0);
}
