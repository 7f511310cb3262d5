//! Playing a written list of moves.

use super::{Game, Move, MoveError, Played, Referee};

/// A move in a list that could not be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayError {
    /// Its place in the list, from 1.
    pub number: usize,
    pub text: String,
    pub cause: MoveError,
}

impl std::fmt::Display for ReplayError {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { number, text, cause } = self;
        match cause {
            MoveError::Illegal(why) => write!(f, "move {number} (`{text}`) is illegal: {why}"),
            MoveError::Fault(fault) => write!(f, "{fault}\nwhile playing move {number} (`{text}`)"),
        }
    }
}

impl std::error::Error for ReplayError {}

/// A move of a list, and the game after it.
pub type ReplayStep = Result<(Move, Played), ReplayError>;

impl Referee {
    /// Plays a list of moves from `game`, one for each item, and ends with the first error.
    pub fn replay<'a>(
        &'a self,
        game: &Game,
        list: &'a str,
    ) -> impl Iterator<Item = ReplayStep> + use<'a> {
        let mut game = Some(game.clone());
        self.rules().split_moves(list).enumerate().map_while(move |(index, text)| {
            let before = game.take()?;
            let mv = self.rules().read_move(&before, text).map_err(MoveError::from);
            let step = mv.and_then(|mv| Ok((mv, self.play(&before, mv)?)));
            game = step.as_ref().ok().map(|(_, played)| played.game.clone());
            let text = || text.chars().take(80).collect();
            Some(step.map_err(|cause| ReplayError { number: index + 1, text: text(), cause }))
        })
    }

    /// The game after a whole list of moves.
    pub fn play_all(&self, from: Played, list: &str) -> Result<Played, ReplayError> {
        self.replay(&from.game, list).try_fold(from, |_, step| Ok(step?.1))
    }
}
