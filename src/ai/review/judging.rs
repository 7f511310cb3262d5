//! Turns the values of a position's moves into the verdict on the one that was played.

use super::appraisal::Appraisal;
use super::findings::{JudgedMove, Verdict};
use super::short_wins::SHORT_WIN_PLIES;
use super::threat::ShownThreat;
use crate::ai::error::SearchError;
use crate::ai::value::{Proof, Value};
use crate::rules::{Game, Move, Referee};

/// A move that is estimated to give away this much of the round is a mistake.
const MISTAKE_LOSS: f32 = 0.2;
/// Alone, it must give away this part of the board's health.
const SOLO_MISTAKE_LOSS: f32 = 0.4;

/// What a move is proved to lead to, for its player's side. The plies count the move.
#[derive(Clone, Copy)]
enum ProvedResult {
    Win(u32),
    Draw,
    Loss(u32),
    Unknown,
}

/// A move of the round, between its two positions.
pub struct MoveCase<'a> {
    pub referee: &'a Referee,
    pub game: &'a Game,
    pub played: Move,
    pub after: &'a Game,
    /// The computer's move in `after`.
    pub reply: Option<Move>,
    pub appraisal: &'a Appraisal,
}

impl MoveCase<'_> {
    /// The verdict on a move that is neither a missed win nor a missed block.
    pub fn judge(&self) -> Result<JudgedMove, SearchError> {
        let verdict = self.verdict();
        let player = self.game.player();
        let good = JudgedMove { player, played: self.played, verdict, better: None, threat: None };
        if verdict == Verdict::Good {
            return Ok(good);
        }
        Ok(JudgedMove { better: Some(self.appraisal.moves[0].0), threat: self.threat()?, ..good })
    }

    /// How much of the round the move gave away.
    pub fn cost(&self) -> f32 {
        let player = self.game.player();
        let best = self.appraisal.moves[0].1;
        match self.played_value() {
            Some(played) if played.proof.is_some() || best.proof.is_some() => {
                best.share(player) - played.share(player)
            }
            _ => self.appraisal.estimated_loss,
        }
    }

    fn verdict(&self) -> Verdict {
        use ProvedResult::{Draw, Loss, Win};
        let rules = self.referee.rules();
        let has_won = self.after.winners(rules).contains(&self.game.player());
        if has_won || self.appraisal.moves[0].0 == self.played {
            return Verdict::Good;
        }
        let best = self.best_result();
        let played = self.played_result();
        if matches!((best, played), (Win(_), Draw | Loss(_)) | (Draw, Loss(_))) {
            return Verdict::Blunder;
        }
        let leaves_short_win = |plies| plies <= SHORT_WIN_PLIES + 1;
        let has_short_win = matches!(best, Win(plies) if plies <= SHORT_WIN_PLIES);
        let keeps_short_win = matches!(played, Win(plies) if leaves_short_win(plies));
        let loses_soon = |result| matches!(result, Loss(plies) if leaves_short_win(plies));
        let much = if rules.players == 1 { SOLO_MISTAKE_LOSS } else { MISTAKE_LOSS };
        if has_short_win && !keeps_short_win
            || loses_soon(played) && !loses_soon(best)
            || self.appraisal.estimated_loss >= much
        {
            return Verdict::Mistake;
        }
        Verdict::Good
    }

    /// The shorter of the win that was missed and the win that was allowed.
    fn threat(&self) -> Result<Option<ShownThreat>, SearchError> {
        let missed = match self.best_result() {
            ProvedResult::Win(plies) => {
                let (mv, _) = self.appraisal.moves[0];
                Some(ShownThreat::new(self.referee, self.game, self.game.player(), mv, plies)?)
            }
            _ => None,
        };
        Ok([self.punishment()?, missed].into_iter().flatten().min_by_key(|threat| threat.plies))
    }

    /// There is none to show if someone else moves before the winner's side does.
    fn punishment(&self) -> Result<Option<ShownThreat>, SearchError> {
        let proof = self.played_value().and_then(|value| value.proof);
        let Some(Proof::Win { player: winner, moves }) = proof else { return Ok(None) };
        let teams = &self.referee.rules().teams;
        if teams.are_partners(winner, self.game.player()) {
            return Ok(None);
        }
        if self.after.is_over() {
            return ShownThreat::new(self.referee, self.game, winner, self.played, 0).map(Some);
        }
        let rival = self.after.player();
        match self.reply {
            Some(reply) if teams.are_partners(winner, rival) => {
                let threat = ShownThreat::new(self.referee, self.after, rival, reply, moves - 1);
                threat.map(Some).map_err(|error| error.reached_by(&[self.played]))
            }
            _ => Ok(None),
        }
    }

    fn played_value(&self) -> Option<Value> {
        let played = self.appraisal.moves.iter().find(|known| known.0 == self.played);
        played.map(|&(_, value)| value)
    }

    fn best_result(&self) -> ProvedResult {
        self.result_of(self.appraisal.moves[0].1)
    }

    fn played_result(&self) -> ProvedResult {
        self.played_value().map_or(ProvedResult::Unknown, |value| self.result_of(value))
    }

    fn result_of(&self, value: Value) -> ProvedResult {
        let is_own = |player| self.referee.rules().teams.are_partners(player, self.game.player());
        match value.proof {
            Some(Proof::Win { player, moves }) if is_own(player) => ProvedResult::Win(moves),
            Some(Proof::Win { moves, .. }) => ProvedResult::Loss(moves),
            Some(Proof::Draw) => ProvedResult::Draw,
            None => ProvedResult::Unknown,
        }
    }
}
