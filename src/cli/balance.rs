//! A simulation's statistics as text and as JSON.
//!
//! Each share of the games comes with a confidence interval. The verdict calls a mod unbalanced
//! only when the interval of some player's wins leaves out an even share.

use crate::ai::{ResultCounts, Simulation, Statistics};
use crate::look::{Language, printable};
use crate::mods::LoadedMod;
use crate::rules::{Deal, Move, Player};
use serde::Serialize;
use std::collections::BTreeMap;

/// Standard deviations for 95% confidence, and for 99%.
const LIKELY: f64 = 1.96;
const VERY_LIKELY: f64 = 2.576;
/// A seat's share of the decided games may be this far from even in a fair game.
const FAIR: f64 = 0.1;
const MOST_BARS: usize = 12;
const BAR_WIDTH: f64 = 40.0;
/// The text shows only this many first moves, the most played.
const MOST_FIRST_MOVES: usize = 16;

pub struct BalanceReport<'a> {
    pub loaded: &'a LoadedMod,
    pub simulation: &'a Simulation,
    pub statistics: &'a Statistics,
}

#[derive(Serialize)]
pub struct BalanceJson {
    #[serde(flatten)]
    results: ResultCountsJson,
    mean_length: f64,
    seats: Vec<&'static str>,
    seed: u64,
    win_intervals: Vec<[f64; 2]>,
    mean_scores: Vec<f64>,
    mean_variables: BTreeMap<String, f64>,
    lengths: BTreeMap<usize, u64>,
    first_moves: BTreeMap<String, ResultCountsJson>,
    balance: String,
}

#[derive(Serialize)]
struct ResultCountsJson {
    games: u64,
    wins: Vec<u64>,
    team_wins: Vec<u64>,
    draws: u64,
    unfinished: u64,
}

impl BalanceReport<'_> {
    pub fn json(&self) -> BalanceJson {
        let Statistics { results, by_first_move, .. } = self.statistics;
        let counts = |results: &ResultCounts| ResultCountsJson {
            games: results.games(),
            wins: self.wins(results).to_vec(),
            team_wins: self.team_wins(results),
            draws: results.draws,
            unfinished: results.unfinished,
        };
        let within = |&wins: &u64| interval(wins, results.games(), LIKELY);
        let first_move = |(&mv, results)| (self.written(mv), counts(results));
        let variable = |(name, mean)| (String::from_utf8_lossy(name).into_owned(), mean);
        BalanceJson {
            results: counts(results),
            mean_length: self.statistics.mean_length(),
            seats: self.simulation.seats.iter().map(|level| level.name()).collect(),
            seed: self.simulation.seed,
            win_intervals: self.wins(results).iter().map(within).collect(),
            mean_scores: self.players().map(|player| self.statistics.mean_score(player)).collect(),
            mean_variables: self.statistics.mean_variables().map(variable).collect(),
            lengths: self.lengths().collect(),
            first_moves: by_first_move.iter().map(first_move).collect(),
            balance: self.verdict(),
        }
    }

    pub fn text(&self) -> String {
        if self.statistics.results.games() == 0 {
            return self.verdict();
        }
        let parts = [self.results(), self.histogram(), self.first_moves(), self.verdict()];
        printable(&parts.join("\n\n")).to_string()
    }

    fn results(&self) -> String {
        let results = &self.statistics.results;
        let row = |label: String, count: u64| {
            let [low, high] = interval(count, results.games(), LIKELY).map(|share| 100.0 * share);
            vec![
                label,
                count.to_string(),
                percent(count, results.games()),
                format!("{low:.1}–{high:.1}%"),
            ]
        };
        let mut rows =
            vec![["Result", "Games", "Share", "95% interval"].map(String::from).to_vec()];
        let scored = self.statistics.scores.iter().any(|&sum| sum != 0);
        rows[0].extend(scored.then(|| "Mean score".to_owned()));
        for (player, level) in self.players().zip(&self.simulation.seats) {
            let label = format!("{} wins ({}, {level})", player.number(), self.name(player));
            let mut row = row(label, results.wins[player.index()]);
            row.extend(scored.then(|| format!("{:.1}", self.statistics.mean_score(player))));
            rows.push(row);
        }
        if self.loaded.rules.teams.are_declared() {
            for (team, wins) in self.team_wins(results).into_iter().enumerate() {
                rows.push(row(format!("Wins of {}", self.team_name(team)), wins));
            }
        }
        rows.push(row(self.no_winner().to_owned(), results.draws));
        if results.unfinished > 0 {
            let label = format!("Unfinished after {} moves", self.simulation.max_moves);
            rows.push(row(label, results.unfinished));
        }
        table(&rows)
    }

    fn histogram(&self) -> String {
        let shortest = self.lengths().next().map_or(0, |(length, _)| length);
        let counts = &self.statistics.lengths[shortest..];
        // Each bar covers the same number of moves for every player. Otherwise the bars
        // would show who wins and not when.
        let step = match counts.len().div_ceil(MOST_BARS) {
            ..=1 => 1,
            step => step.next_multiple_of(self.simulation.seats.len()),
        };
        let bars: Vec<u64> = counts.chunks(step).map(|games| games.iter().sum()).collect();
        let tallest = bars.iter().copied().max().unwrap_or(1);
        let mut rows = vec![vec!["Moves".to_owned(), "Games".to_owned()]];
        for (from, games) in (shortest..).step_by(step).zip(&bars) {
            let to = (from + step).min(self.statistics.lengths.len()) - 1;
            let label = if to == from { from.to_string() } else { format!("{from}–{to}") };
            rows.push(vec![label, games.to_string()]);
        }
        let bar =
            |&games: &u64| "█".repeat((BAR_WIDTH * games as f64 / tallest as f64).ceil() as usize);
        let notes = [format!("{:.1} moves on average", self.statistics.mean_length())];
        let table = table(&rows);
        let lines = table.lines().zip(notes.into_iter().chain(bars.iter().map(bar)));
        let lines = lines.map(|(row, note)| format!("{row}  {note}").trim_end().to_owned());
        lines.collect::<Vec<_>>().join("\n")
    }

    fn first_moves(&self) -> String {
        let mut moves: Vec<_> = self.statistics.by_first_move.iter().collect();
        moves.sort_by_key(|&(mv, results)| (std::cmp::Reverse(results.games()), mv));
        let rarer = moves.len().saturating_sub(MOST_FIRST_MOVES);
        moves.truncate(MOST_FIRST_MOVES);
        moves.sort_by_key(|(mv, _)| *mv);
        let mut rows = vec![vec!["First move".to_owned(), "Games".to_owned()]];
        rows[0].extend(self.players().map(|player| format!("{} wins", player.number())));
        rows[0].push("No winner".to_owned());
        for (&mv, results) in moves {
            let mut row = vec![self.written(mv), results.games().to_string()];
            let counts =
                self.wins(results).iter().copied().chain([results.games() - results.decided()]);
            row.extend(counts.map(|count| percent(count, results.games())));
            rows.push(row);
        }
        match rarer {
            0 => table(&rows),
            _ => format!("{}\nand {rarer} more, which --json lists", table(&rows)),
        }
    }

    /// One sentence that says how balanced the mod is.
    fn verdict(&self) -> String {
        let results = &self.statistics.results;
        let seats = &self.simulation.seats;
        let games = results.games();
        let decided = results.decided();
        if games == 0 {
            return "No game was finished in that time.".to_owned();
        }
        if let [level] = seats[..] {
            return format!(
                "Alone, {level} scores {:.0} in {:.0} moves on average, and wins {} of its games.",
                self.statistics.mean_score(Player::FIRST),
                self.statistics.mean_length(),
                percent(decided, games)
            );
        }
        if 2 * decided < games {
            let undecided = percent(games - decided, games);
            let sure = interval(decided, games, VERY_LIKELY)[1] < 0.5;
            let is = if sure { "is" } else { "may be" };
            return format!("The game {is} hard to win: {undecided} of the games have no winner.");
        }
        let wins = self.team_wins(results);
        let fair = 1.0 / wins.len() as f64;
        let edge = |team: usize| wins[team] as f64 / decided as f64 - fair;
        // With two seats both are as far from even, and the winner is the one to name.
        let oddness = |team| edge(team).abs() + 1e-9 * edge(team);
        let odd = (0..wins.len()).max_by(|&a, &b| oddness(a).total_cmp(&oddness(b)));
        let odd = odd.unwrap_or(0);
        let [low, high] = interval(wins[odd], decided, VERY_LIKELY);
        let fact = format!(
            "{} wins {} of the decided games, where {:.0}% would be even",
            self.team_name(odd),
            percent(wins[odd], decided),
            100.0 * fair
        );
        let verdict = match (low <= fair && fair <= high, edge(odd).abs() > 2.0 * FAIR * fair) {
            _ if seats.iter().any(|&level| level != seats[0]) => {
                "The levels differ, so this does not measure the balance"
            }
            (true, _) if high - low > 3.0 * FAIR => "These are too few games to judge the balance",
            (true, _) => "The game looks balanced",
            (false, false) => "The game is slightly unbalanced",
            (false, true) => "The game is unbalanced",
        };
        format!("{verdict}: {fact}.")
    }

    fn players(&self) -> impl Iterator<Item = Player> + use<> {
        Player::all(self.loaded.rules.players)
    }

    fn name(&self, player: Player) -> String {
        self.loaded.look.players[player.index()].name.get(Language::ENGLISH).to_owned()
    }

    /// A dealt piece is named, because it differs from game to game.
    fn written(&self, mv: Move) -> String {
        let rules = &self.loaded.rules;
        let offer = rules.offer(mv.offer);
        match rules.deal != Deal::Choose && offer.piece().is_some() {
            true => format!("{}:{}", offer.name, rules.write_move(mv)),
            false => rules.write_move(mv),
        }
    }

    fn no_winner(&self) -> &'static str {
        if self.loaded.rules.players == 1 { "Game over" } else { "Draw" }
    }

    fn wins<'t>(&self, results: &'t ResultCounts) -> &'t [u64] {
        &results.wins[..self.loaded.rules.players.into()]
    }

    /// Without teams, each player is a team of one.
    fn team_wins(&self, results: &ResultCounts) -> Vec<u64> {
        let wins =
            |team: &Vec<Player>| team.iter().map(|player| results.wins[player.index()]).sum();
        self.loaded.rules.teams.all().iter().map(wins).collect()
    }

    fn team_name(&self, team: usize) -> String {
        let teams = &self.loaded.rules.teams;
        let numbers: Vec<_> = teams.all()[team].iter().map(|it| it.number().to_string()).collect();
        let noun = if teams.are_declared() { "the team of" } else { "player" };
        format!("{noun} {}", numbers.join(" and "))
    }

    /// The lengths that some game had, each with how many did.
    fn lengths(&self) -> impl Iterator<Item = (usize, u64)> {
        self.statistics.lengths.iter().copied().enumerate().filter(|&(_, games)| games > 0)
    }
}

/// Wilson's score interval, which holds up with few games and with shares near 0 or 1.
fn interval(count: u64, total: u64, deviations: f64) -> [f64; 2] {
    let count = count as f64;
    let total = total as f64;
    let square = deviations * deviations;
    let spread = deviations * (count * (total - count) / total + square / 4.0).sqrt();
    [-spread, spread].map(|side| ((count + square / 2.0 + side) / (total + square)).clamp(0.0, 1.0))
}

fn percent(count: u64, total: u64) -> String {
    format!("{:.1}%", 100.0 * count as f64 / total as f64)
}

/// Aligns the first column to the left and the others to the right.
fn table(rows: &[Vec<String>]) -> String {
    let width = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|t: &String| t.chars().count()).max()
    };
    let cell = |(column, text): (usize, &String)| match (column, width(column).unwrap_or(0)) {
        (0, width) => format!("{text:width$}"),
        (_, width) => format!("  {text:>width$}"),
    };
    let lines = rows.iter().map(|row| row.iter().enumerate().map(cell).collect::<String>());
    lines.collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_are_wilsons() {
        // The roots p of (count / total - p)² = 1.96² p (1 - p) / total.
        for (count, total, expected) in [(81, 263, [0.2553, 0.3662]), (0, 20, [0.0, 0.1611])] {
            let found = interval(count, total, LIKELY);
            assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-4), "{found:?}");
        }
    }
}
