//! Seats, moves and verdicts, in the player's language.

use super::opening::Sitting;
use crate::ai::{Level, Proof, Value};
use crate::look::{Language, Look};
use crate::rules::{Deal, Move, Player, Ruleset};
use crate::store::{Kind, Seat};
use std::time::SystemTime;

/// A seat's name, and a line about it.
pub fn seat(seat: Seat, language: Language) -> [&'static str; 2] {
    let keys = match seat.level() {
        None => ["seat.human", "seat.about_human"],
        Some(Level::Random) => ["seat.random", "seat.about_random"],
        Some(Level::Easy) => ["seat.easy", "seat.about_easy"],
        Some(Level::Medium) => ["seat.medium", "seat.about_medium"],
        Some(Level::Hard) => ["seat.hard", "seat.about_hard"],
        Some(Level::Perfect) => ["seat.perfect", "seat.about_perfect"],
    };
    keys.map(|key| language.phrase(key))
}

/// For under each player's name: a computer's level, and nothing for a person.
pub fn levels(seats: &[Seat], language: Language) -> Vec<String> {
    let named = |it: Seat| language.fill("seat.computer", &[("level", &seat(it, language)[0])]);
    seats.iter().map(|&it| it.level().map(|_| named(it)).unwrap_or_default()).collect()
}

/// Who is playing, where that is short to say.
pub fn line_up(seats: &[Seat], language: Language) -> String {
    let names: Vec<_> = seats.iter().map(|it| seat(*it, language)[0]).collect();
    if names.len() <= 2 { names.join(" · ") } else { String::new() }
}

pub fn name(look: &Look, player: Player, language: Language) -> &str {
    look.players[player.index()].name.get(language)
}

pub fn a_move(sitting: &Sitting, mv: Move, language: Language) -> String {
    let (rules, look) = (&sitting.rulebook.rules, &sitting.rulebook.look);
    let (offer, column) = (rules.offer(mv.offer), mv.column + 1);
    let label = look.offers[usize::from(mv.offer)].label.get(language);
    let obvious = offer.piece().is_some() && (mv.offer == 0 || rules.deal != Deal::Choose);
    let place = match offer.is_aimed() {
        false => label.into(),
        true if obvious => language.fill("move.column", &[("column", &column)]),
        true => language.fill("move.offer", &[("offer", &label), ("column", &column)]),
    };
    match mv.rotation {
        0 => place,
        turns => language.fill("move.turned", &[("move", &place), ("turns", &turns)]),
    }
}

/// Only a proof gets to say "wins in".
pub fn verdict(look: &Look, value: Value, language: Language) -> String {
    let players = Player::all(look.players.len() as u8);
    let ahead = players.max_by(|a, b| value.share(*a).total_cmp(&value.share(*b)));
    let ahead = ahead.unwrap_or(Player::FIRST);
    let (key, player, number) = match value.proof {
        Some(Proof::Win { player, moves }) => ("verdict.wins", player, moves),
        _ if look.players.len() == 1 => ("verdict.health", ahead, percent(value, ahead)),
        Some(Proof::Draw) => ("verdict.draw", ahead, 0),
        None if value.share(ahead) < 0.05 + 1.0 / look.players.len() as f32 => {
            ("verdict.even", ahead, 0)
        }
        None => ("verdict.ahead", ahead, percent(value, ahead).min(99)),
    };
    language.fill(key, &[("name", &name(look, player, language)), ("number", &number)])
}

fn percent(value: Value, player: Player) -> u32 {
    (value.share(player) * 100.0).round() as u32
}

/// The board's size, the number of players and the length of a line.
pub fn facts(rules: &Ruleset, language: Language) -> String {
    let players = if rules.players == 1 { "facts.solo" } else { "facts.players" };
    let line = |length: u8| language.fill("facts.line", &[("length", &length)]);
    let size = format!("{} × {}", rules.columns(), rules.rows());
    let facts = [size, language.fill(players, &[("count", &rules.players)])].into_iter();
    facts.chain(rules.win_length.map(line)).collect::<Vec<_>>().join("  ·  ")
}

pub fn age(then: SystemTime, language: Language) -> String {
    let minutes = then.elapsed().unwrap_or_default().as_secs() / 60;
    let (key, count) = match minutes {
        0 => ("age.now", 0),
        1..60 => ("age.minutes", minutes),
        60..2880 => ("age.hours", minutes / 60),
        _ => ("age.days", minutes / 1440),
    };
    language.fill(key, &[("count", &count)])
}

/// A save in a few words: its mod, then a round's winner or how far a match has come.
pub fn summary(Sitting { rulebook, play, .. }: &Sitting, kind: Kind, language: Language) -> String {
    let (look, game) = (&rulebook.look, play.game());
    let wins: Vec<_> = Player::all(rulebook.rules.players).map(|it| play.tally(it)).collect();
    let mut parts = vec![look.name.get(language).to_owned()];
    match (kind, game.winner()) {
        _ if wins.len() == 1 => {
            parts.push(language.fill("status.score", &[("score", &game.score(Player::FIRST))]));
        }
        (Kind::Round, Some(winner)) => {
            parts.push(language.fill("saves.won", &[("name", &name(look, winner, language))]));
        }
        (Kind::Round, None) => parts.push(language.phrase("saves.drawn").into()),
        (Kind::Match, _) => {
            if game.is_over() || wins.iter().any(|won| *won > 0) {
                parts.push(wins.iter().map(u32::to_string).collect::<Vec<_>>().join("–"));
            }
            if !game.is_over() {
                parts.push(language.fill("saves.move", &[("number", &game.turn())]));
            }
        }
    }
    parts.join(" · ")
}

/// Who sits in a saved match, and the rounds that each has won.
pub fn standing(Sitting { rulebook, play, seats, .. }: &Sitting, language: Language) -> String {
    let line = |(player, it): (Player, &Seat)| {
        let (name, seat) = (name(&rulebook.look, player, language), seat(*it, language)[0]);
        let number = match rulebook.rules.players {
            1 => play.game().score(player),
            _ => play.tally(player).into(),
        };
        language.fill("saves.standing", &[("name", &name), ("seat", &seat), ("number", &number)])
    };
    let lines: Vec<_> = Player::all(rulebook.rules.players).zip(seats).map(line).collect();
    let per_line = if lines.len() > 3 { 2 } else { 1 };
    lines.chunks(per_line).map(|pair| pair.join("  ·  ")).collect::<Vec<_>>().join("\n")
}
