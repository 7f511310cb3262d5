//! The save format. Each version is a promise: every later release must open it.
//!
//! Versions 1 and 2 have the same fields, and the first release ignores those that it does not
//! know. A save says 2 only if that release could not load it, or would replay it wrongly.

use super::disk;
use super::network_secrets::MatchId;
use super::save_error::{SaveError, SaveProblem};
use crate::look::PlayerName;
use crate::mods::Sources;
use crate::play::{Record, Seat};
use crate::rules::{MAX_PLAYERS, Player};
use crate::support::decode;
use serde::{Deserialize, Serialize};
use std::num::NonZeroU32;
use std::path::Path;
use std::sync::Arc;

const FORMAT: &str = "neondrop-save";
const VERSION: u64 = 2;
const MAX_MEBIBYTES: u64 = 16;

/// Which mod a save says that it is of. Anyone can write this, so by itself it proves nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ModIdentity {
    Bundled(String),
    /// An absolute path.
    File(String),
}

impl ModIdentity {
    pub fn of_file(path: &Path) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        Self::File(path.to_string_lossy().into())
    }

    /// The name or the path, under which the mod's best score is kept.
    pub fn key(&self) -> &str {
        let (Self::Bundled(key) | Self::File(key)) = self;
        key
    }

    pub fn name(&self) -> String {
        Path::new(self.key()).file_stem().unwrap_or_default().to_string_lossy().into()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub identity: ModIdentity,
    pub seats: Vec<Seat>,
    pub record: Record,
    /// Whether the round has ended, so that a list of saves can tell without playing it.
    pub over: bool,
    /// The rules come from these, whatever has become of the mod.
    pub sources: Arc<Sources>,
    /// The proof that the mod was this user's. The first release wrote none. See `seal.rs`.
    pub seal: Option<String>,
    pub needs_version_2: bool,
    /// The name under which this user's secrets for a network match are kept. It opens nothing elsewhere.
    pub network: Option<MatchId>,
}

/// What every version of the format starts with.
#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct SaveFile {
    format: String,
    version: u64,
    #[serde(rename = "mod")]
    identity: ModIdentity,
    seats: Vec<Seat>,
    seed: u64,
    round: NonZeroU32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first: Option<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    alternate: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first_to: Option<NonZeroU32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    names: Vec<PlayerName>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    resigned: Option<Player>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    network: Option<MatchId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    time_ms: Option<u64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    assisted: bool,
    tally: Vec<u32>,
    over: bool,
    moves: Vec<String>,
    undone: Vec<String>,
    sources: Sources,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seal: Option<String>,
}

impl Save {
    pub fn read(path: &Path) -> Result<Self, SaveError> {
        let bytes = disk::read(path, MAX_MEBIBYTES)
            .map_err(|error| SaveProblem::Unreadable(error.to_string()).in_file(path))?;
        Self::from_bytes(&bytes).map_err(|problem| problem.in_file(path))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SaveProblem> {
        let text = decode(bytes);
        let heading: Heading = serde_json::from_str(&text).map_err(SaveProblem::damaged)?;
        if heading.format != FORMAT {
            return Err(SaveProblem::OtherFormat(heading.format));
        }
        match heading.version {
            0 => return Err(SaveProblem::damaged("version 0")),
            1..=VERSION => {}
            newer => return Err(SaveProblem::Newer(newer)),
        }
        let file: SaveFile = serde_json::from_str(&text).map_err(SaveProblem::damaged)?;
        let opener = file.first.map(|number| {
            let player = Player::numbered(number.into(), MAX_PLAYERS);
            player.ok_or_else(|| {
                SaveProblem::damaged(format!("`first` is {number}, which is no player"))
            })
        });
        let record = Record {
            seed: file.seed,
            opener: opener.transpose()?,
            alternates: file.alternate,
            rounds_to_win: file.first_to.map(NonZeroU32::get),
            names: file.names,
            resigned: file.resigned,
            time_ms: file.time_ms,
            is_assisted: file.assisted,
            round_index: file.round.get() - 1,
            earlier_wins: file.tally,
            moves: file.moves,
            undone: file.undone,
        };
        check_moves(&record)?;
        Ok(Self {
            identity: file.identity,
            seats: file.seats,
            record,
            over: file.over,
            sources: Arc::new(file.sources),
            seal: file.seal,
            network: file.network,
            needs_version_2: file.version > 1,
        })
    }

    /// Refuses what `read` would refuse, so that a good save is never replaced by a useless one.
    pub(super) fn write(&self, path: &Path) -> Result<(), SaveError> {
        let bytes = self.to_bytes().map_err(|problem| problem.in_file(path))?;
        disk::write(path, &bytes).map_err(|error| SaveProblem::unwritable(error).in_file(path))
    }

    pub(super) fn to_bytes(&self) -> Result<Vec<u8>, SaveProblem> {
        check_moves(&self.record)?;
        let file = SaveFile {
            format: FORMAT.into(),
            version: if self.needs_version_2 { 2 } else { 1 },
            identity: self.identity.clone(),
            seats: self.seats.clone(),
            seed: self.record.seed,
            round: NonZeroU32::MIN.saturating_add(self.record.round_index),
            first: self.record.opener.map(Player::number),
            alternate: self.record.alternates,
            first_to: self.record.rounds_to_win.and_then(NonZeroU32::new),
            names: self.record.names.clone(),
            resigned: self.record.resigned,
            network: self.network.clone(),
            time_ms: self.record.time_ms,
            assisted: self.record.is_assisted,
            tally: self.record.earlier_wins.clone(),
            over: self.over,
            moves: self.record.moves.clone(),
            undone: self.record.undone.clone(),
            sources: Sources::clone(&self.sources),
            seal: self.seal.clone(),
        };
        let mut bytes = serde_json::to_vec_pretty(&file).expect("strings and numbers are JSON");
        bytes.push(b'\n');
        if bytes.len() as u64 > MAX_MEBIBYTES << 20 {
            return Err(SaveProblem::TooLarge(MAX_MEBIBYTES));
        }
        Ok(bytes)
    }
}

fn check_moves(record: &Record) -> Result<(), SaveProblem> {
    if record.moves.len() + record.undone.len() > Record::MAX_MOVES {
        return Err(SaveProblem::TooManyMoves(Record::MAX_MOVES));
    }
    // A list or a run of digits in one item would get past that limit.
    match record.moves.iter().chain(&record.undone).find(|text| !is_one_move(text)) {
        Some(text) => Err(SaveProblem::damaged(format!("{text:?} is not one move"))),
        None => Ok(()),
    }
}

fn is_one_move(text: &str) -> bool {
    let is_run_of_digits = text.len() > 2 && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_list = text.contains(|c: char| c == ',' || c.is_whitespace());
    !text.is_empty() && !is_run_of_digits && !is_list
}
