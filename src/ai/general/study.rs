//! Learning what a mod rewards, from a few random games.
//!
//! Lines may win, lose, score or mean nothing, and so may points. No mod says which.

use super::windows::Windows;
use crate::ai::search::Meter;
use crate::rules::{Chance, Fault, Game, Player, Referee, Ruleset, Setup};

const GAMES: u64 = 48;
/// A game is given up after this many moves, and the study after this many in all.
const LONGEST_GAME: u32 = 500;
const STUDY_WORK: u64 = 4000;
/// The log-odds of a lead of the size by which rounds are won.
const WINNING_LEAD: f32 = 3.0;
/// A line that is worth less than this tells nothing of who stands better.
pub const LEAST_WORTH: f32 = 0.1;

/// What things are worth to the player who has them, in log-odds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lessons {
    /// A line that is still to be made.
    pub line: f32,
    /// A line once made, beyond any points that it brought.
    pub line_made: f32,
    pub point: f32,
}

/// The winners' leads in one respect.
#[derive(Default)]
struct Leads {
    count: f32,
    sum: f32,
    squares: f32,
}

impl Leads {
    fn add(&mut self, lead: f32) {
        self.count += 1.0;
        self.sum += lead;
        self.squares += lead * lead;
    }

    /// What a lead of 1 is worth, if there ever was a lead. It is less than 0 if winners trail.
    fn worth(&self) -> Option<f32> {
        let size = (self.squares > 0.0).then(|| (self.squares / self.count).sqrt())?;
        let agreement = self.sum / self.count / size;
        // Some agreement comes about by luck.
        Some(WINNING_LEAD * agreement * (2.0 * agreement.abs()).min(1.0) / size)
    }
}

/// The same games are played in every process, so the lessons depend on the rules alone.
#[derive(Default)]
pub struct Study {
    games: u64,
    work: u64,
    lines: Leads,
    points: Leads,
    /// Moves that made a line; and of those, the ones that scored, and that did the mover harm.
    lining: f32,
    paid: f32,
    punished: f32,
    /// What the ones that scored gained in all.
    pay: f32,
    /// Moves that scored, and by how much in all.
    scoring: f32,
    scored: f32,
}

impl Study {
    /// Plays the games that are left, or as many as the meter's deadline allows.
    pub fn go_on(&mut self, referee: &Referee, meter: &Meter) {
        while self.games < GAMES && self.work < STUDY_WORK && meter.check().is_ok() {
            self.games += 1;
            // A fault is the search's to report, if the round at hand can lead to it.
            if self.play(referee, meter).is_err() {
                self.work += STUDY_WORK / 4;
            }
        }
    }

    pub fn lessons(&self, rules: &Ruleset) -> Lessons {
        let lines_count = if rules.win_length.is_some() { 1.0 } else { 0.0 };
        let lining = self.lining.max(1.0);
        let (line, point) = if rules.players == 1 {
            let line = lines_count * (1.0 - 2.0 * self.punished / lining);
            (line, if self.scored > 0.0 { self.scoring / self.scored } else { 1.0 })
        } else {
            let typical = (self.scoring / self.scored.max(1.0)).max(0.01);
            let point = self.points.worth().unwrap_or(typical);
            // What a line pays is seen at once, and needs far fewer games than whether it wins.
            let paid = (self.paid > lining / 2.0).then(|| point * self.pay / self.paid);
            let line = paid.filter(|worth| worth.abs() > LEAST_WORTH);
            (line.or(self.lines.worth()).unwrap_or(lines_count * WINNING_LEAD), point)
        };
        Lessons { line, line_made: line * (1.0 - self.paid / lining), point }
    }

    fn play(&mut self, referee: &Referee, meter: &Meter) -> Result<(), Fault> {
        let rules = referee.rules();
        let mut game = referee.start(&Setup::seeded(self.games))?.game;
        let mut chance = Chance::new(!self.games);
        while game.turn() <= LONGEST_GAME && meter.check().is_ok() {
            let Some(mv) = referee.random_move(&game, &mut chance)? else { break };
            let mover = game.player();
            let (lines, score) = (game.lines_made(mover), game.score(mover));
            referee.advance(&mut game, mv)?;
            self.work += 1;
            let gain = game.score(mover).saturating_sub(score) as f32;
            self.scoring += f32::from(gain != 0.0);
            self.scored += gain.abs();
            if game.lines_made(mover) != lines {
                let ended = game.is_over() && game.winner() != Some(mover);
                self.lining += 1.0;
                self.paid += f32::from(gain != 0.0);
                self.pay += gain;
                self.punished += f32::from(gain < 0.0 || gain == 0.0 && ended);
            }
        }
        if let Some(winner) = game.winner().filter(|_| rules.players > 1) {
            let lead = |of: &dyn Fn(Player) -> f32| {
                let all: f32 = Player::all(rules.players).map(of).sum();
                of(winner) - (all - of(winner)) / f32::from(rules.players - 1)
            };
            let lines = lines_by_player(rules, &game);
            self.lines.add(lead(&|player| lines[player.index()]));
            self.points.add(lead(&|player| game.score(player) as f32));
        }
        Ok(())
    }
}

/// The length of the lines that matter. A mod that turns the engine's lines off may count its own,
/// and four is the best guess.
pub fn line_length(rules: &Ruleset) -> u8 {
    rules.win_length.unwrap_or(4)
}

fn lines_by_player(rules: &Ruleset, game: &Game) -> Vec<f32> {
    let players = Player::all(rules.players);
    if rules.win_length.is_some() {
        return players.map(|player| game.lines_made(player).into()).collect();
    }
    let mut windows = Windows::new(rules, line_length(rules));
    windows.look_at(game.board());
    players.map(|player| windows.held_by(player).last().map_or(0.0, |&n| n as f32)).collect()
}
