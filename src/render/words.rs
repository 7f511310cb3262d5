//! What the picture and the title bar say about a match.

use crate::look::{Language, Look};
use crate::play::{Match, State};
use crate::rules::Player;

/// Names the game, the mod, whose turn it is or the result, and the tally.
pub fn window_title(play: &Match, look: &Look, language: Language) -> String {
    let tally = match play.rules().players {
        1 => language.fill("status.score", &[("score", &play.score(Player::FIRST))]),
        players => {
            let wins = Player::all(players).map(|player| play.tally(player).to_string());
            wins.collect::<Vec<_>>().join("–")
        }
    };
    let (name, status) = (look.name.get(language), status(play, look, language));
    format!("Neondrop · {name} · {status} · {tally}")
}

/// Whose turn it is, or the result.
pub fn status(play: &Match, look: &Look, language: Language) -> String {
    let about = |key, player: Player| {
        language.fill(key, &[("name", &look.players[player.index()].name.get(language))])
    };
    let key = match (play.state(), play.game().winner()) {
        (State::Ready, _) => "status.ready",
        (State::Over { .. }, Some(winner)) => return about("status.won", winner),
        (State::Over { .. }, None) if play.rules().players == 1 => "status.game_over",
        (State::Over { .. }, None) => "status.draw",
        _ if play.is_paused() => "status.paused",
        _ => return about("status.turn", play.game().player()),
    };
    language.phrase(key).into()
}
