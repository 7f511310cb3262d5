//! All that the library exports. Each item is a promise, so there are few.
//!
//! A [`Mod`] owns a worker thread with the mod's referee. A [`Round`] is plain data, and sends each
//! move or question to that thread while a watchdog waits for the answer.

use crate::ai::{Computer, ComputerLevel, SearchLimits};
use crate::mods::{self, LoadedMod, OptionChoices, Watchdog};
use crate::rules::{Fault, Played, Player, Referee, Setup};
use crate::support::Worker;
use std::fmt;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// How long [`Level::Hard`] thinks.
const THINKING_TIME: Duration = Duration::from_secs(1);

/// A mod that is missing or faulty, an illegal move, or a question that has no answer.
///
/// Its text names the place and the cause.
///
/// ```
/// let mut round = neondrop::Mod::open("classic")?.start(0)?;
/// let error = round.play("4444444").unwrap_err();
/// assert_eq!(error.to_string(), "move 7 (`4`) is illegal: column 4 is full");
/// # Ok::<(), neondrop::Error>(())
/// ```
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

fn error(cause: impl fmt::Display) -> Error {
    Error(cause.to_string())
}

/// How well the computer plays, for [`Round::best_move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Any legal move.
    Random,
    /// Errs as a beginner does.
    Easy,
    /// Looks a few moves ahead.
    Medium,
    /// Thinks for about a second, on all cores.
    Hard,
    /// Never gives away a result. It refuses rules that the solver cannot handle.
    Perfect,
}

/// A loaded mod. Its Lua runs in the sandbox on a thread of its own, so it cannot hang the caller.
///
/// Copies and their rounds share that thread. Open the mod again to play in parallel.
#[derive(Clone)]
pub struct Mod(Arc<SharedMod>);

struct SharedMod {
    loaded: LoadedMod,
    watchdog: Watchdog,
    /// `None` before the first call, and after a call that got stuck.
    worker: Mutex<Option<Worker<Result<Referee, Fault>>>>,
}

impl Mod {
    /// Loads a Lua file, a folder `NAME` that holds `NAME.lua`, or a bundled mod by its name.
    ///
    /// ```
    /// assert!(neondrop::Mod::open("scripts/trio.lua").is_ok());
    /// assert!(neondrop::Mod::open("missing.lua").is_err());
    /// ```
    pub fn open(path_or_name: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_with_options(path_or_name, &[])
    }

    /// Loads a mod with some of its options chosen. Each is a name and a value, as `--set` takes them.
    ///
    /// ```
    /// let gomoku = neondrop::Mod::open_with_options("gomoku", &[("size", "9")])?;
    /// assert_eq!(gomoku.start(0)?.legal().len(), 81);
    /// # Ok::<(), neondrop::Error>(())
    /// ```
    pub fn open_with_options(
        path_or_name: impl AsRef<Path>,
        options: &[(&str, &str)],
    ) -> Result<Self, Error> {
        let choices =
            OptionChoices::of(options.iter().map(|&(name, value)| (name.into(), value.into())));
        let origin = mods::find(path_or_name.as_ref().as_os_str(), None).map_err(error)?;
        let watchdog = Watchdog::new();
        let guard = watchdog.clone();
        let loaded = watchdog.run(move || LoadedMod::load_with(&origin, &choices, &guard));
        let loaded = loaded.map_err(error)?.map_err(error)?;
        Ok(Self(Arc::new(SharedMod { loaded, watchdog, worker: Mutex::new(None) })))
    }

    /// Starts a round. The same seed and moves always give the same game.
    ///
    /// ```
    /// let cascade = neondrop::Mod::open("cascade")?;
    /// assert_eq!(cascade.start(7)?.board(), cascade.start(7)?.board());
    /// # Ok::<(), neondrop::Error>(())
    /// ```
    pub fn start(&self, seed: u64) -> Result<Round, Error> {
        self.start_from(Setup::seeded(seed))
    }

    /// Starts a round that the player `first` opens, whoever the mod would choose.
    ///
    /// ```
    /// let classic = neondrop::Mod::open("classic")?;
    /// assert_eq!(classic.start_with_first(0, 2)?.player(), Some(2));
    /// assert!(classic.start_with_first(0, 3).is_err());
    /// # Ok::<(), neondrop::Error>(())
    /// ```
    pub fn start_with_first(&self, seed: u64, first: u8) -> Result<Round, Error> {
        let players = self.0.loaded.rules.players;
        let Some(opener) = Player::numbered(first.into(), players) else {
            return Err(error(format_args!(
                "there is no player {first}: they run from 1 to {players}"
            )));
        };
        self.start_from(Setup { opener: Some(opener), ..Setup::seeded(seed) })
    }

    fn start_from(&self, setup: Setup) -> Result<Round, Error> {
        let seed = setup.seed;
        let now = self.ask(move |referee| referee.start(&setup))?;
        Ok(Round { rules: self.clone(), seed, now })
    }

    fn ask<T: Send + 'static, E: fmt::Display>(
        &self,
        question: impl FnOnce(&Referee) -> Result<T, E> + Send + 'static,
    ) -> Result<T, Error> {
        let SharedMod { loaded, watchdog, worker } = &*self.0;
        let mut worker = worker.lock().unwrap_or_else(PoisonError::into_inner);
        let rules = loaded.rules.clone();
        let answer = worker
            .get_or_insert_with(|| Worker::new("neondrop", move || Referee::new(&rules)))
            .ask(|referee| question(referee.as_ref().map_err(error)?).map_err(error));
        watchdog.wait(answer).unwrap_or_else(|failure| {
            *worker = None;
            // A search may have left more threads stuck, which must not fail a later question.
            watchdog.forget_all();
            Err(error(failure))
        })
    }
}

impl fmt::Debug for Mod {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Mod").field(&self.0.loaded.origin.name()).finish()
    }
}

/// One round of a mod. To undo, keep a copy.
///
/// ```
/// let mut round = neondrop::Mod::open("classic")?.start(0)?;
/// round.play("445566")?;
/// assert_eq!((round.player(), round.legal().len()), (Some(1), 7));
///
/// let before = round.clone();
/// round.play("7")?;
/// assert_eq!(round.board()[5], "...1111");
/// assert_eq!((round.is_over(), round.winner(), round.scores()), (true, Some(1), vec![0, 0]));
/// assert!(!before.is_over());
/// # Ok::<(), neondrop::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Round {
    rules: Mod,
    seed: u64,
    now: Played,
}

impl Round {
    /// Plays one move or a list, such as `"4453"` or `"4 pop:4 5r2"`. If any fails, none is played.
    pub fn play(&mut self, moves: &str) -> Result<(), Error> {
        let from = self.now.clone();
        let moves = moves.to_owned();
        self.now = self.rules.ask(move |referee| referee.play_all(from, &moves))?;
        Ok(())
    }

    /// The moves that can be played now.
    pub fn legal(&self) -> Vec<String> {
        self.now.legal.iter().map(|&mv| self.rules.0.loaded.rules.write_move(mv)).collect()
    }

    /// One string a row from the top: `.` is empty, `1` to `6` a player, and `#` neutral. A cell
    /// of a kind that has a mark is written as that mark.
    pub fn board(&self) -> Vec<String> {
        self.now.game.board().layout(&self.rules.0.loaded.rules.kinds)
    }

    /// As [`Self::board`], with every cell written as its owner.
    pub fn owners(&self) -> Vec<String> {
        self.now.game.board().owners()
    }

    /// The piece that was dealt for this turn, with the marks of its slots, such as `pair:rg`.
    pub fn piece(&self) -> Option<String> {
        self.now.game.dealt().map(|piece| self.rules.0.loaded.rules.write_piece(piece))
    }

    /// The piece that the player to move has put aside.
    pub fn held(&self) -> Option<String> {
        self.now.game.held().map(|piece| self.rules.0.loaded.rules.write_piece(piece))
    }

    /// The pieces that were dealt ahead, the next one first.
    pub fn upcoming(&self) -> Vec<String> {
        let rules = &self.rules.0.loaded.rules;
        self.now.game.upcoming().iter().map(|&piece| rules.write_piece(piece)).collect()
    }

    /// Who moves next, unless the round is over.
    pub fn player(&self) -> Option<u8> {
        (!self.is_over()).then(|| self.now.game.player().number())
    }

    /// Whether the round has ended, with a winner or not.
    pub fn is_over(&self) -> bool {
        self.now.game.is_over()
    }

    /// Who has won, if anyone has.
    pub fn winner(&self) -> Option<u8> {
        self.now.game.winner().map(Player::number)
    }

    /// The winner's whole team, or nobody.
    pub fn winners(&self) -> Vec<u8> {
        let winners = self.now.game.winners(&self.rules.0.loaded.rules);
        winners.iter().map(|player| player.number()).collect()
    }

    /// The points of each player, in turn order.
    pub fn scores(&self) -> Vec<i64> {
        Player::all(self.rules.0.loaded.rules.players).map(|p| self.now.game.score(p)).collect()
    }

    /// The move that the computer would play. It is an error if the round is over.
    pub fn best_move(&self, level: Level) -> Result<String, Error> {
        let level = match level {
            Level::Random => ComputerLevel::Random,
            Level::Easy => ComputerLevel::Easy,
            Level::Medium => ComputerLevel::Medium,
            Level::Hard => ComputerLevel::Hard,
            Level::Perfect => ComputerLevel::Perfect,
        };
        let game = self.now.game.clone();
        let seed = self.seed ^ u64::from(game.turn());
        self.rules.ask(move |referee| {
            let rules = referee.rules();
            let mut computer = Computer::new(rules)?;
            let chosen =
                computer.choose_move(&game, level, seed, SearchLimits::timed(THINKING_TIME));
            chosen.map(|mv| rules.write_move(mv))
        })
    }
}
