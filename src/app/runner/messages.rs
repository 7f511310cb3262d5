//! What goes to the owner of a match, and what comes back.

use super::mirror::{RemoteUpdate, Wish};
use super::snapshot::{Hint, Snapshot};
use crate::app::sound::Effect;
use crate::controls::Action;
use crate::mods::Sources;
use crate::play::{MoveSummary, Seat, TurnId};
use crate::rules::{Game, Illegal, Move, Player, ReplayError};
use crate::support::Diagnostic;
use std::path::PathBuf;
use std::sync::Arc;

/// What the window asks of the match. Each command gets exactly one report.
#[derive(Clone, Debug)]
pub enum MatchCommand {
    /// One frame of so many milliseconds has passed.
    Frame(f64),
    Act(Action),
    /// The action's key is still held, and has repeated so many times.
    Repeat(Action, u8),
    SetSeat(Player, Seat),
    /// Goes on from a round that is over, however short a time ago it ended.
    NextRound,
    /// A person has typed this for their move.
    PlayWritten(String),
    /// A seat where no person sits makes this move, once so many have been made.
    Submit {
        after: usize,
        mv: Move,
    },
    #[cfg_attr(not(feature = "online"), allow(dead_code))]
    Remote(RemoteUpdate),
    /// The mod's files were saved.
    Reload,
    /// One of the mod's threads will never answer, for this reason.
    Recover(Diagnostic),
    /// A reload will never end, for this reason. The rules in play are not at fault.
    AbandonReload(Diagnostic),
}

/// What the computer was asked for.
pub(super) enum Advice {
    Move(Move),
    Hint(Hint),
}

/// Anything in the owner's queue.
pub(super) enum OwnerMessage {
    Command(MatchCommand),
    /// The computer's answer about that turn.
    Advice(TurnId, Result<Advice, Diagnostic>),
    /// The preview of a move is ready to be taken.
    Foreseen,
    Close,
}

/// Something that happened on the way to a snapshot, and that the snapshot cannot show.
pub enum MatchNews {
    Sound(Effect),
    /// A move was made with nothing shown, and led to that game.
    Moved(MoveSummary, Box<Game>),
    /// The match has come to that game other than by a move: it has begun, or gone back or on.
    Jumped(Box<Game>),
    /// What a person typed is no legal move.
    Refused(String, Illegal),
    RoundEnded,
    Wished(Wish),
    /// In a network match, a saved mod is not reloaded. These are its new sources, to be offered.
    ModEdited(Arc<Sources>),
    /// A restart or a reload has dropped moves that the last snapshot had.
    MovesGivenUp,
    /// A hook failed or got stuck. The position is as it was.
    HookFailed(Diagnostic),
    SearchFailed(Diagnostic),
    /// A reload read or looked for these files, whether or not it worked.
    FilesUsed(Vec<PathBuf>),
    /// The new rules are in play. The round may have stopped before a move that they refuse.
    Reloaded(Option<ReplayError>),
    ReloadFailed(Diagnostic),
}

pub struct MatchReport {
    pub snapshot: Arc<Snapshot>,
    pub news: Vec<MatchNews>,
    /// Whether it follows a command, rather than an answer of the computer's.
    pub(super) answers_command: bool,
}
