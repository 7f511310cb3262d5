//! Seats, moves, verdicts and saves, in the player's language.

use super::open_match::OpenMatch;
use super::runner::Hint;
use crate::ai::{ComputerLevel, Proof, Value};
use crate::look::{Credits, Language, Look};
use crate::play::{Seat, Seats};
use crate::render::{goal, team_name, time};
use crate::rules::{Aim, Deal, Move, OfferId, Player, Row};
use crate::store::SaveKind;
use std::time::SystemTime;

/// A share of the round must exceed an even one by this much for a player to stand better.
const LEAST_LEAD: f32 = 0.05;

/// The phrases of a seat's name, and of a line about it.
fn seat_phrases(seat: Seat) -> (&'static str, &'static str) {
    match seat.level() {
        None if seat == Seat::Remote => ("seat.remote", "seat.about_remote"),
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

/// What goes under each player's name: a computer's level, and over a network which side is yours.
pub fn levels(seats: &Seats, language: Language) -> Vec<String> {
    let label = |seat: &Seat| match seat {
        Seat::Computer(_) => {
            language.fill("seat.computer", &[("level", &seat_name(*seat, language))])
        }
        Seat::Human if seats.has_remote() => language.phrase("seat.you").into(),
        Seat::Human | Seat::Recorded | Seat::Remote => String::new(),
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
    let row = mv.row.map_or(0, Row::number);
    let phrase = match (offer.aim, goes_without_saying) {
        (Aim::None, _) => return label.into(),
        (Aim::Column, true) => "move.column",
        (Aim::Column, false) => "move.offer",
        (Aim::Cell, true) => "move.cell",
        (Aim::Cell, false) => "move.offer_at_cell",
        (Aim::Row, _) => "move.offer_at_row",
    };
    let place = language.fill(phrase, &[("offer", &label), ("column", &column), ("row", &row)]);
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
    format!("{advice}  ·  {}", verdict(open, hint.value, language))
}

/// Only a proof gets to say "wins in".
pub fn verdict(open: &OpenMatch, value: Value, language: Language) -> String {
    let rules = open.play.rules();
    let count = rules.players;
    let by_share = |a: &Player, b: &Player| value.share(*a).total_cmp(&value.share(*b));
    let leader = Player::all(count).max_by(by_share).unwrap_or(Player::FIRST);
    let percent = (value.share(leader) * 100.0).round() as u32;
    let is_even = value.share(leader) < 1.0 / rules.teams.all().len().max(2) as f32 + LEAST_LEAD;
    let (phrase, player, number) = match value.proof {
        Some(Proof::Win { player, moves }) => ("verdict.wins", player, moves),
        _ if count == 1 => ("verdict.health", leader, percent),
        Some(Proof::Draw) => ("verdict.draw", leader, 0),
        None if is_even => ("verdict.even", leader, 0),
        None => ("verdict.ahead", leader, percent.min(99)),
    };
    let name = team_name(rules, open.look(), player, language);
    language.fill(phrase, &[("name", &name), ("number", &number)])
}

/// The board's size, the number of players and the goal.
pub fn facts(open: &OpenMatch, language: Language) -> String {
    let rules = open.play.rules();
    let players = if rules.players == 1 { "facts.solo" } else { "facts.players" };
    let mut facts = vec![format!("{} × {}", rules.columns(), rules.rows() - rules.hidden_rows)];
    facts.push(language.fill(players, &[("count", &rules.players)]));
    facts.extend(goal(rules, open.look(), language));
    facts.join("  ·  ")
}

/// The mod's author, version and licence, as far as it gives them.
pub fn credits(look: &Look, language: Language) -> String {
    let Credits { author, version, license } = &look.credits;
    let parts = [("facts.author", author), ("facts.version", version), ("facts.license", license)];
    let mut given = Vec::new();
    for (phrase, text) in parts {
        given.extend(
            text.iter().map(|text| language.fill(phrase, &[("text", &text.get(language))])),
        );
    }
    given.join("  ·  ")
}

/// When something was written: how long ago if that was lately, and otherwise the day.
pub fn age(then: SystemTime, language: Language) -> String {
    const HOUR: u64 = 60;
    const DAY: u64 = 24 * HOUR;
    let minutes = then.elapsed().unwrap_or_default().as_secs() / 60;
    let (phrase, count) = match minutes {
        0 => ("age.now", 0),
        1..HOUR => ("age.minutes", minutes),
        HOUR..DAY => ("age.hours", minutes / HOUR),
        _ => return local_time(then, "%Y-%m-%d"),
    };
    language.fill(phrase, &[("count", &count)])
}

pub fn date_and_time(then: SystemTime) -> String {
    local_time(then, "%Y-%m-%d %H:%M")
}

/// It is empty for a file whose date no calendar has.
fn local_time(then: SystemTime, format: &str) -> String {
    let seconds = then.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
    let time = i64::try_from(seconds).ok().and_then(chrono::DateTime::from_timestamp_secs);
    time.map(|time| time.with_timezone(&chrono::Local).format(format).to_string())
        .unwrap_or_default()
}

/// Each side with the rounds that it has won.
pub fn tally(open: &OpenMatch, language: Language) -> String {
    let rules = open.play.rules();
    let side = |team: &Vec<Player>| {
        format!("{} {}", team_name(rules, open.look(), team[0], language), open.play.tally(team[0]))
    };
    rules.teams.all().iter().map(side).collect::<Vec<_>>().join(", ")
}

/// How a match that has been won ended.
pub fn final_score(open: &OpenMatch, language: Language) -> Option<String> {
    open.play.winner()?;
    Some(language.fill("status.final_score", &[("tally", &tally(open, language))]))
}

/// A save in a few words: its mod, and how it stands.
pub fn summary(open: &OpenMatch, kind: SaveKind, language: Language) -> String {
    format!("{} · {}", open.look().name.get(language), outcome(open, kind, language))
}

/// A solo score or time, a round's winner, or how far a match has come.
pub fn outcome(open: &OpenMatch, kind: SaveKind, language: Language) -> String {
    let play = &open.play;
    let game = play.game();
    let rules = play.rules();
    if rules.players == 1 && rules.readouts.has_timer {
        return match play.round().run().whole_time() {
            Some(milliseconds) if game.winner().is_some() => time(milliseconds),
            _ => language.fill("saves.move", &[("number", &game.turn())]),
        };
    }
    if rules.players == 1 {
        return language.fill("status.score", &[("score", &game.score(Player::FIRST))]);
    }
    let mut parts = Vec::new();
    let is_one_round =
        kind == SaveKind::Round || play.round_index() == 0 && play.rounds_to_win().is_none();
    let winner = if is_one_round { game.winner() } else { play.winner() };
    if let Some(winner) = winner {
        let name = team_name(rules, open.look(), winner, language);
        parts.push(language.fill("saves.won", &[("name", &name)]));
    } else if is_one_round && game.is_over() {
        parts.push(language.phrase("saves.drawn").into());
    }
    if !is_one_round {
        let wins = rules.teams.all().iter().map(|team| play.tally(team[0]).to_string());
        parts.push(wins.collect::<Vec<_>>().join("–"));
    }
    if !game.is_over() {
        parts.push(language.fill("saves.move", &[("number", &game.turn())]));
    }
    parts.join(" · ")
}

/// Who sits in a saved match, and the rounds that each has won.
pub fn standing(open: &OpenMatch, language: Language) -> String {
    let play = &open.play;
    let players = play.rules().players;
    let line = |player: Player| {
        let name = name(open.look(), player, language);
        let seat = seat_name(play.round().seats().of(player), language);
        let number =
            if players == 1 { play.game().score(player) } else { play.tally(player).into() };
        language.fill("saves.standing", &[("name", &name), ("seat", &seat), ("number", &number)])
    };
    let lines: Vec<_> = Player::all(players).map(line).collect();
    let per_line = if lines.len() > 3 { 2 } else { 1 };
    lines.chunks(per_line).map(|pair| pair.join("  ·  ")).collect::<Vec<_>>().join("\n")
}
