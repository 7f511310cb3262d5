//! The errors that one look at each move shows: a missed win, and a missed block.

use super::findings::{JudgedMove, Verdict};
use super::threat::ShownThreat;
use super::trial::TriedMove;
use crate::ai::error::SearchError;
use crate::ai::limits::SearchUsage;
use crate::rules::{Game, Move, Player, Referee};

pub struct OversightFinder<'a> {
    pub referee: &'a Referee,
    pub usage: &'a SearchUsage<'a>,
}

impl OversightFinder<'_> {
    /// The verdict on `played`, if it is an oversight. `after` is the game that it led to.
    pub fn judge(
        &self,
        game: &Game,
        played: Move,
        after: &Game,
    ) -> Result<Option<JudgedMove>, SearchError> {
        let player = game.player();
        let judged = |verdict, better, threat| {
            Some(JudgedMove { player, played, verdict, better: Some(better), threat: Some(threat) })
        };
        if after.winners(self.referee.rules()).contains(&player) {
            return Ok(None);
        }
        if let Some(win) = self.winning_move(game)? {
            let threat = ShownThreat::new(self.referee, game, player, win, 1)?;
            return Ok(judged(Verdict::MissedWin, win, threat));
        }
        let in_reply = |error: SearchError| error.reached_by(&[played]);
        let Some(reply) = self.rivals_win(after, player, None).map_err(in_reply)? else {
            return Ok(None);
        };
        // The move that takes the rival's place is the likeliest block, and the plainest to show.
        let mut others = self.referee.legal(game)?;
        others.retain(|&mv| mv != played);
        others.sort_by_key(|&mv| mv != reply);
        let Some(block) = self.first_safe_move(game, others)? else { return Ok(None) };
        let threat = ShownThreat::new(self.referee, after, after.player(), reply, 1);
        Ok(judged(Verdict::MissedBlock, block, threat.map_err(in_reply)?))
    }

    /// The first of `moves` that neither loses at once nor lets a rival win at once.
    pub fn first_safe_move(
        &self,
        game: &Game,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<Option<Move>, SearchError> {
        let player = game.player();
        let mut last_win = None;
        for mv in moves {
            let tried = TriedMove::new(self.referee, game, mv, self.usage)?;
            if tried.game.winner().is_some() && !tried.is_won_by(player, self.referee.rules()) {
                continue;
            }
            let reply = self.rivals_win(&tried.game, player, last_win);
            last_win = reply.map_err(|error| error.reached_by(&[mv]))?;
            if last_win.is_none() {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    /// A move that wins at once, if a rival of `player` is to move and has one. Most moves leave the
    /// rival the same win, so the `likely` one is tried first.
    fn rivals_win(
        &self,
        game: &Game,
        player: Player,
        likely: Option<Move>,
    ) -> Result<Option<Move>, SearchError> {
        if game.is_over() || self.referee.rules().teams.are_partners(game.player(), player) {
            return Ok(None);
        }
        if let Some(mv) = likely
            && self.referee.is_legal(game, mv)?
            && self.wins_at_once(game, mv)?
        {
            return Ok(likely);
        }
        self.winning_move(game)
    }

    /// A move that wins at once, with no help from chance.
    pub fn winning_move(&self, game: &Game) -> Result<Option<Move>, SearchError> {
        for mv in self.referee.legal(game)? {
            if self.wins_at_once(game, mv)? {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    fn wins_at_once(&self, game: &Game, mv: Move) -> Result<bool, SearchError> {
        let tried = TriedMove::new(self.referee, game, mv, self.usage)?;
        Ok(!tried.used_chance && tried.is_won_by(game.player(), self.referee.rules()))
    }
}
