//! The preview of the aimed move, which runs a mod's hooks before any move is made.

use super::user::*;

/// A move in column 2 does `hazard`. Any move then removes the stone in the corner.
fn with_hazard(home: &Home, hazard: &str) -> User {
    home.with_mod(&format!(
        "local calls = 0
        return {{ layout = {{ '......#' }}, on_move = function(game, move)
            calls = calls + 1
            game:add_score(1, calls)
            if move.column == 2 then {hazard} end
            game:remove(6, 7)
        end }}"
    ))
}

fn has_preview_in(user: &User, column: u8) -> bool {
    user.info().foreseen.is_some_and(|foresight| foresight.added[0].0.column.0 + 1 == column)
}

#[test]
fn a_hook_that_fails_or_never_ends_in_a_preview_leaves_no_trace() {
    for hazard in ["error('broken')", "while true do end"] {
        let home = Home::new();
        let mut user = with_hazard(&home, hazard);
        user.until(|user| has_preview_in(user, 4));
        user.press("left left");
        assert!(user.info().foreseen.is_none());
        user.press("left");
        user.until(|user| has_preview_in(user, 1));
        user.press("down");
        assert_eq!(user.moves(), "1");
        assert_eq!(user.fault(), "");
        // The match's own copy of the hook has run only once.
        assert_eq!(user.game().game().score(crate::rules::Player::FIRST), 1);
    }
}

#[test]
fn a_reload_changes_the_preview() {
    let home = Home::new();
    let mut user = with_hazard(&home, "");
    user.until(|user| has_preview_in(user, 4));
    home.write("my.lua", "return { on_move = function(game) game:set(1, 1, 0) end }");
    user.until(|user| has_preview_in(user, 1));
}

#[test]
fn a_computers_move_is_not_previewed() {
    let home = Home::new();
    let file = home.write("my.lua", "return { on_move = function(game) game:set(1, 1, 0) end }");
    let mut open = new_match(&Provenance::OwnFile(file));
    open.play.round_mut().set_seats(Seats::new(vec!["random".parse().unwrap(), Seat::Human]));
    let mut user = home.launch(Launch::Play(open, None));
    user.tap("left");
    user.until(|user| {
        let has_moved = !user.moves().is_empty();
        assert!(has_moved || user.info().foreseen.is_none());
        has_moved
    });
}
