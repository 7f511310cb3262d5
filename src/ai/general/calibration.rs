//! Learns what a mod rewards, from a few random games.
//!
//! Lines may win, lose, score or mean nothing, and so may points. No mod says which. So this notes
//! how far each game's winner led in lines and in points, and what making a line paid at once, and
//! turns those figures into weights.

use super::windows::LineWindows;
use crate::ai::limits::SearchUsage;
use crate::rules::{Chance, ConnectShape, Fault, Game, Player, Referee, Ruleset, Setup};

const GAMES: u64 = 48;
/// A game is given up after this many moves.
const LONGEST_GAME: u32 = 500;
/// No further game starts after this many moves in all.
const CALIBRATION_WORK: u64 = 4000;
/// The log-odds of a lead of the size by which rounds are won.
const WINNING_LEAD: f32 = 3.0;
/// A line that is worth less than this tells nothing of who stands better.
pub const MIN_LINE_WEIGHT: f32 = 0.1;

/// What things are worth to the player who has them, in log-odds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights {
    /// A line that is still to be made.
    pub line: f32,
    /// A line once made, beyond any points that it brought.
    pub line_made: f32,
    pub point: f32,
    /// Whether making a line nearly always ends the round.
    pub lines_end_rounds: bool,
    /// Whether any move has used chance, if only to deal the next piece.
    pub has_chance: bool,
    /// Whether any move has scored.
    pub has_points: bool,
}

/// How far the winners led in one respect, such as points.
#[derive(Default)]
struct WinnerLeads {
    count: f32,
    sum: f32,
    squares: f32,
}

impl WinnerLeads {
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

/// The same games are played in every process, so the weights depend on the rules alone.
#[derive(Default)]
pub struct Calibration {
    games: u64,
    work: u64,
    lines: WinnerLeads,
    points: WinnerLeads,
    /// How many moves made a line.
    line_moves: f32,
    /// How many of those changed the mover's score.
    scoring_line_moves: f32,
    /// How many of those cost the mover points or the round.
    harmful_line_moves: f32,
    /// How many of those ended the round.
    last_line_moves: f32,
    has_chance: bool,
    /// The points that moves with a line gained in all.
    line_points: f32,
    /// How many moves of any kind changed the mover's score.
    scoring_moves: f32,
    /// The sum of the sizes of those changes.
    points_scored: f32,
}

impl Calibration {
    /// A calibration that plays this many times fewer moves, but at least one game.
    pub fn shortened(divisor: u64) -> Self {
        Self { work: CALIBRATION_WORK - CALIBRATION_WORK.div_ceil(divisor), ..Self::default() }
    }

    /// Plays the games that are left, or as many as the deadline allows.
    pub fn play_remaining_games(&mut self, referee: &Referee, usage: &SearchUsage) {
        while self.games < GAMES && self.work < CALIBRATION_WORK && usage.check().is_ok() {
            self.games += 1;
            // A fault is the search's to report, if the round at hand can lead to it.
            if self.play(referee, usage).is_err() {
                self.work += CALIBRATION_WORK / 4;
            }
        }
    }

    pub fn weights(&self, rules: &Ruleset) -> Weights {
        let lines_count = if rules.win_length.is_some() { 1.0 } else { 0.0 };
        let line_moves = self.line_moves.max(1.0);
        let point = self.point_weight(rules);
        let line = if rules.players == 1 {
            lines_count * (1.0 - 2.0 * self.harmful_line_moves / line_moves)
        } else {
            // What a line pays is seen at once, and needs far fewer games than whether it wins.
            let usually_scores = self.scoring_line_moves > line_moves / 2.0;
            let paid = point * self.line_points / self.scoring_line_moves;
            if usually_scores && paid.abs() > MIN_LINE_WEIGHT {
                paid
            } else {
                self.lines.worth().unwrap_or(lines_count * WINNING_LEAD)
            }
        };
        Weights {
            line,
            line_made: line * (1.0 - self.scoring_line_moves / line_moves),
            point,
            lines_end_rounds: lines_count > 0.0 && self.last_line_moves >= 0.8 * self.line_moves,
            has_chance: self.has_chance,
            has_points: self.scoring_moves > 0.0,
        }
    }

    /// Without evidence from winners, a typical scoring move is taken to be worth 1.
    fn point_weight(&self, rules: &Ruleset) -> f32 {
        if rules.players > 1 {
            let typical = (self.scoring_moves / self.points_scored.max(1.0)).max(0.01);
            self.points.worth().unwrap_or(typical)
        } else if self.points_scored > 0.0 {
            self.scoring_moves / self.points_scored
        } else {
            1.0
        }
    }

    fn play(&mut self, referee: &Referee, usage: &SearchUsage) -> Result<(), Fault> {
        let rules = referee.rules();
        let mut game = referee.start(&Setup::seeded(self.games))?.game;
        let mut chance = Chance::new(!self.games);
        while game.turn() <= LONGEST_GAME && usage.check().is_ok() {
            let Some(mv) = referee.random_move(&game, &mut chance)? else { break };
            let mover = game.player();
            let lines = game.lines_made(mover);
            let score = game.score(mover);
            let chance_before = game.future_chance().clone();
            referee.advance(&mut game, mv)?;
            self.has_chance |= *game.future_chance() != chance_before;
            self.work += 1;
            let gain = game.score(mover).saturating_sub(score) as f32;
            self.scoring_moves += f32::from(gain != 0.0);
            self.points_scored += gain.abs();
            if game.lines_made(mover) != lines {
                let ended = game.is_over() && !game.winners(rules).contains(&mover);
                self.line_moves += 1.0;
                self.last_line_moves += f32::from(game.is_over());
                self.scoring_line_moves += f32::from(gain != 0.0);
                self.line_points += gain;
                self.harmful_line_moves += f32::from(gain < 0.0 || gain == 0.0 && ended);
            }
        }
        if rules.players > 1
            && let Some(winner) = game.winner()
        {
            let lead = |of: &dyn Fn(Player) -> f32| {
                let all: f32 = Player::all(rules.players).map(of).sum();
                let own: f32 = rules.teams.of(winner).iter().copied().map(of).sum();
                own - (all - own) / (rules.teams.all().len() - 1).max(1) as f32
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
    let length = rules.win_length.unwrap_or(4);
    match rules.connect.shape {
        ConnectShape::Line => length as u8,
        // A group can be longer than any straight stretch, and short stretches are what it is built of.
        ConnectShape::Group => length.min(4) as u8,
    }
}

fn lines_by_player(rules: &Ruleset, game: &Game) -> Vec<f32> {
    let players = Player::all(rules.players);
    if rules.win_length.is_some() {
        return players.map(|player| game.lines_made(player).into()).collect();
    }
    let mut windows = LineWindows::new(rules, line_length(rules));
    windows.update(rules, game.board());
    players.map(|player| windows.held_by(player).last().map_or(0.0, |&n| n as f32)).collect()
}
