//! Seats, moves, verdicts and saves, in the player's language.

use super::open_match::OpenMatch;
use super::runner::Hint;
use crate::ai::{ComputerLevel, Proof, Value};
use crate::look::{Language, Look};
use crate::play::{Seat, Seats};
use crate::rules::{Deal, Move, OfferId, Player, Ruleset};
use crate::store::SaveKind;
use std::time::SystemTime;

/// A share of the round must exceed an even one by this much for a player to stand better.
const LEAST_LEAD: f32 = 0.05;

/// The phrases of a seat's name, and of a line about it.
fn seat_phrases(seat: Seat) -> (&'static str, &'static str) {
    match seat.level() {
        None => ("seat.human", "seat.about_human"),
        Some(ComputerLevel::Random) => ("seat.random", "seat.about_random"),
        Some(ComputerLevel::Easy) => ("seat.easy", "seat.about_easy"),
        Some(ComputerLevel::Medium) => ("seat.medium", "seat.about_medium"),
        Some(ComputerLevel::Hard) => ("seat.hard", "seat.about_hard"),
        Some(ComputerLevel::Perfect) => ("seat.perfect", "seat.about_perfect"),
    }
}

pub fn seat_name(seat: Seat, language: Language) -> &'static str {
    let (name, _) = seat_phrases(seat);
    language.phrase(name)
}

pub fn about_seat(seat: Seat, language: Language) -> &'static str {
    let (_, about) = seat_phrases(seat);
    language.phrase(about)
}

/// What goes under each player's name: a computer's level, and nothing for a person.
pub fn levels(seats: &Seats, language: Language) -> Vec<String> {
    let label = |seat: &Seat| match seat {
        Seat::Computer(_) => {
            language.fill("seat.computer", &[("level", &seat_name(*seat, language))])
        }
        Seat::Human | Seat::Recorded => String::new(),
    };
    seats.all().iter().map(label).collect()
}

/// Who is playing, where that is short to say.
pub fn line_up(seats: &Seats, language: Language) -> String {
    let names: Vec<_> = seats.all().iter().map(|seat| seat_name(*seat, language)).collect();
    if names.len() <= 2 { names.join(" · ") } else { String::new() }
}

pub fn name(look: &Look, player: Player, language: Language) -> &str {
    look.players[player.index()].name.get(language)
}

pub fn a_move(open: &OpenMatch, mv: Move, language: Language) -> String {
    let rules = open.play.rules();
    let offer = rules.offer(mv.offer);
    let column = mv.column.number();
    let label = open.look().offers[mv.offer.index()].label.get(language);
    let goes_without_saying =
        offer.piece().is_some() && (mv.offer == OfferId::FIRST || rules.deal != Deal::Choose);
    let place = if !offer.is_aimed() {
        label.into()
    } else if goes_without_saying {
        language.fill("move.column", &[("column", &column)])
    } else {
        language.fill("move.offer", &[("offer", &label), ("column", &column)])
    };
    match mv.rotation {
        0 => place,
        times => language.fill("move.rotated", &[("move", &place), ("times", &times)]),
    }
}

pub fn hint(open: &OpenMatch, hint: Hint, language: Language) -> String {
    let advice = language.fill("move.hint", &[("move", &a_move(open, hint.mv, language))]);
    if open.play.rules().players == 1 {
        return advice;
    }
    format!("{advice}  ·  {}", verdict(open.look(), hint.value, language))
}

/// Only a proof gets to say "wins in".
pub fn verdict(look: &Look, value: Value, language: Language) -> String {
    let count = look.players.len();
    let by_share = |a: &Player, b: &Player| value.share(*a).total_cmp(&value.share(*b));
    let leader = Player::all(count as u8).max_by(by_share).unwrap_or(Player::FIRST);
    let percent = (value.share(leader) * 100.0).round() as u32;
    let is_even = value.share(leader) < 1.0 / count as f32 + LEAST_LEAD;
    let (phrase, player, number) = match value.proof {
        Some(Proof::Win { player, moves }) => ("verdict.wins", player, moves),
        _ if count == 1 => ("verdict.health", leader, percent),
        Some(Proof::Draw) => ("verdict.draw", leader, 0),
        None if is_even => ("verdict.even", leader, 0),
        None => ("verdict.ahead", leader, percent.min(99)),
    };
    language.fill(phrase, &[("name", &name(look, player, language)), ("number", &number)])
}

/// The board's size, the number of players and the length of a line.
pub fn facts(rules: &Ruleset, language: Language) -> String {
    let players = if rules.players == 1 { "facts.solo" } else { "facts.players" };
    let mut facts = vec![format!("{} × {}", rules.columns(), rules.rows())];
    facts.push(language.fill(players, &[("count", &rules.players)]));
    if let Some(length) = rules.win_length {
        facts.push(language.fill("facts.line", &[("length", &length)]));
    }
    facts.join("  ·  ")
}

pub fn age(then: SystemTime, language: Language) -> String {
    const HOUR: u64 = 60;
    const DAY: u64 = 24 * HOUR;
    let minutes = then.elapsed().unwrap_or_default().as_secs() / 60;
    let (phrase, count) = match minutes {
        0 => ("age.now", 0),
        1..HOUR => ("age.minutes", minutes),
        _ if minutes < 2 * DAY => ("age.hours", minutes / HOUR),
        _ => ("age.days", minutes / DAY),
    };
    language.fill(phrase, &[("count", &count)])
}

/// A save in a few words: its mod, then a round's winner or how far a match has come.
pub fn summary(open: &OpenMatch, kind: SaveKind, language: Language) -> String {
    let game = open.play.game();
    let players = open.play.rules().players;
    let mut parts = vec![open.look().name.get(language).to_owned()];
    if players == 1 {
        parts.push(language.fill("status.score", &[("score", &game.score(Player::FIRST))]));
    } else if kind == SaveKind::Round {
        parts.push(match game.winner() {
            Some(winner) => {
                language.fill("saves.won", &[("name", &name(open.look(), winner, language))])
            }
            None => language.phrase("saves.drawn").into(),
        });
    } else {
        let wins: Vec<_> = Player::all(players).map(|player| open.play.tally(player)).collect();
        if game.is_over() || wins.iter().any(|won| *won > 0) {
            parts.push(wins.iter().map(u32::to_string).collect::<Vec<_>>().join("–"));
        }
        if !game.is_over() {
            parts.push(language.fill("saves.move", &[("number", &game.turn())]));
        }
    }
    parts.join(" · ")
}

/// Who sits in a saved match, and the rounds that each has won.
pub fn standing(open: &OpenMatch, language: Language) -> String {
    let play = &open.play;
    let players = play.rules().players;
    let line = |player: Player| {
        let name = name(open.look(), player, language);
        let seat = seat_name(play.seats().of(player), language);
        let number =
            if players == 1 { play.game().score(player) } else { play.tally(player).into() };
        language.fill("saves.standing", &[("name", &name), ("seat", &seat), ("number", &number)])
    };
    let lines: Vec<_> = Player::all(players).map(line).collect();
    let per_line = if lines.len() > 3 { 2 } else { 1 };
    lines.chunks(per_line).map(|pair| pair.join("  ·  ")).collect::<Vec<_>>().join("\n")
}
