//! What the picture and the title bar say about a match.

use crate::controls::{Action, Bindings, Key, KeyCode};
use crate::look::{Language, Look};
use crate::play::{Match, MatchState};
use crate::rules::{Aim, Column, ConnectShape, Deadlock, Illegal, Player, Ruleset};

/// Names the game, the mod, whose turn it is or the result, and the tally.
pub fn window_title(play: &Match, look: &Look, bindings: &Bindings, language: Language) -> String {
    let tally = if is_for_score(play, look) {
        language.fill("status.score", &[("score", &play.round().feedback().score(Player::FIRST))])
    } else {
        let wins = play.rules().teams.all().iter().map(|team| play.tally(team[0]).to_string());
        wins.collect::<Vec<_>>().join("–")
    };
    let name = look.name.get(language);
    let status = status(play, look, bindings, language);
    format!("Neondrop · {name} · {status} · {tally}")
}

/// What the game is played for, in a few words.
pub fn goal(rules: &Ruleset, look: &Look, language: Language) -> Option<String> {
    if let Some(goal) = &look.hud.goal {
        return Some(goal.get(language).into());
    }
    let phrase = match rules.connect.shape {
        ConnectShape::Line => "status.win_length",
        ConnectShape::Group => "status.group_size",
    };
    Some(language.fill(phrase, &[("length", &rules.win_length?)]))
}

/// The name of a player's team, or of the player if they have no partner.
pub fn team_name(rules: &Ruleset, look: &Look, player: Player, language: Language) -> String {
    let name = |member: &Player| look.players[member.index()].name.get(language);
    let names: Vec<_> = rules.teams.of(player).iter().map(name).collect();
    match names[..] {
        [only] => only.into(),
        _ => language.fill("status.team", &[("names", &names.join(" & "))]),
    }
}

/// Minutes, seconds and hundredths, as a stopwatch shows them.
pub fn time(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    format!("{}:{:02}.{:02}", seconds / 60, seconds % 60, milliseconds % 1000 / 10)
}

/// Whether the points are shown, which they are from the start or once anyone has some.
pub fn has_points(play: &Match, look: &Look) -> bool {
    look.hud.always_shows_score
        || Player::all(play.rules().players)
            .any(|player| play.round().feedback().score(player) != 0)
}

/// Whether a lone player's score matters more than the rounds won. It does once there are points,
/// and from the start in a game with no lines to win by, until the mod shows that it can be won.
pub fn is_for_score(play: &Match, look: &Look) -> bool {
    let rules = play.rules();
    let seems_unwinnable = rules.win_length.is_none() && play.tally(Player::FIRST) == 0;
    rules.players == 1 && (has_points(play, look) || seems_unwinnable && !rules.readouts.has_timer)
}

/// Whose turn it is, or the result.
pub fn status(play: &Match, look: &Look, bindings: &Bindings, language: Language) -> String {
    let key = match (play.round().state(), play.game().winner()) {
        (MatchState::Ready, _) => return prompt(bindings, language),
        (MatchState::Over { .. }, Some(winner)) => {
            let name = team_name(play.rules(), look, winner, language);
            let phrase = if play.winner().is_some() { "status.won_match" } else { "status.won" };
            return language.fill(phrase, &[("name", &name)]);
        }
        (MatchState::Over { .. }, None) if play.rules().players == 1 => "status.game_over",
        (MatchState::Over { .. }, None) => "status.draw",
        _ if play.is_paused() => "status.paused",
        _ => return about_player("status.turn", play.game().player(), look, language),
    };
    language.phrase(key).into()
}

/// Asks for an arrow key, unless the player has taken one of them off the actions that start a round.
fn prompt(bindings: &Bindings, language: Language) -> String {
    let starters = [Action::MoveLeft, Action::MoveRight, Action::Rotate, Action::Drop];
    let starts = |key: Key| starters.iter().any(|action| bindings.keys(*action).contains(&key));
    let arrows = [KeyCode::Left, KeyCode::Right, KeyCode::Up, KeyCode::Down];
    if arrows.map(Key::plain).into_iter().all(starts) {
        return language.phrase("status.ready").into();
    }
    language.fill("status.ready_key", &[("key", &bindings.cap(Action::Rotate, language))])
}

/// Why the round ended, where the mod did not choose that itself.
pub fn deadlock(play: &Match, look: &Look, language: Language) -> Option<String> {
    if let Some(player) = play.round().history().resigned() {
        return Some(about_player("status.resigned", player, look, language));
    }
    let game = play.game();
    let board = play.game().board();
    // A mod with only actions has a disc as its first offer, with no stock.
    let first = &play.rules().offers[0];
    let is_full = if first.aim == Aim::Cell || first.stock == Some(0) {
        board.is_full()
    } else {
        Column::all(board.columns()).all(|column| board.column_full(column))
    };
    let key = match game.outcome()?.deadlock? {
        Deadlock::Repetition => "status.repeated",
        Deadlock::Stuck if is_full => "status.full",
        Deadlock::Stuck if game.descent().is_some() => "status.no_room",
        Deadlock::Stuck => "status.stuck",
    };
    Some(about_player(key, game.player(), look, language))
}

/// A phrase with a player's name in it.
pub fn about_player(key: &'static str, player: Player, look: &Look, language: Language) -> String {
    language.fill(key, &[("name", &look.players[player.index()].name.get(language))])
}

/// Why the selected piece or action was refused.
pub fn refusal(why: &Illegal, play: &Match, look: &Look, language: Language) -> String {
    let key = match why {
        Illegal::ColumnFull(column) => return language.fill("refusal.full", &[("column", column)]),
        Illegal::CellTaken => "refusal.taken",
        Illegal::NoRoom => "refusal.no_room",
        Illegal::Unreachable => "refusal.unreachable",
        Illegal::OutOfStock(_) => "refusal.out_of_stock",
        // This is `NotAllowed`, since only a written move can be illegal in any other way.
        _ => "refusal.not_allowed",
    };
    let label = look.offers[play.round().selector().offer.index()].label.get(language);
    language.fill(key, &[("label", &label)])
}
