//! The save format. Version 1 is a promise: every later release must open it.

use super::{Seat, disk};
use crate::look::{Language, printable};
use crate::mods::{Origin, Sources};
use crate::play::Record;
use crate::rules::Fault;
use serde::{Deserialize, Serialize};
use std::io;
use std::path::Path;
use std::sync::Arc;

const FORMAT: &str = "neondrop-save";
const VERSION: u64 = 1;
const MAX_MEBIBYTES: u64 = 16;
const MAX_MOVES: usize = 20_000;
const DAMAGED: &str = "save.damaged";

/// Which mod a match was of. Its rules come from the sources, whatever has become of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Identity {
    Bundled(String),
    /// An absolute path.
    File(String),
}

impl Identity {
    pub fn of_file(path: &Path) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        Self::File(path.to_string_lossy().into())
    }

    pub fn key(&self) -> &str {
        let (Self::Bundled(key) | Self::File(key)) = self;
        key
    }

    pub fn name(&self) -> String {
        Path::new(self.key()).file_stem().unwrap_or_default().to_string_lossy().into()
    }

    /// Where the mod was, unless it was bundled and no longer is.
    pub fn origin(&self) -> Option<Origin> {
        match self {
            Self::Bundled(name) => Origin::bundled(name),
            Self::File(path) => Some(Origin::File(path.into())),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub identity: Identity,
    pub seats: Vec<Seat>,
    pub record: Record,
    /// Whether the round has ended, which a list of saves can so tell without playing it.
    pub over: bool,
    pub sources: Arc<Sources>,
}

/// What any version starts with.
#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Version1 {
    format: String,
    version: u64,
    #[serde(rename = "mod")]
    identity: Identity,
    seats: Vec<Seat>,
    seed: u64,
    round: std::num::NonZeroU32,
    tally: Vec<u32>,
    over: bool,
    moves: Vec<String>,
    undone: Vec<String>,
    sources: Sources,
}

impl Save {
    /// An error is worded in `language`.
    pub fn read(path: &Path, language: Language) -> Result<Self, Fault> {
        let fault = |phrase, detail: &str| Self::fault(path, language, phrase, detail);
        let bytes = disk::read(path, MAX_MEBIBYTES);
        let bytes = bytes.map_err(|error| fault("mistake.unreadable", &error.to_string()))?;
        Self::from_bytes(&bytes).map_err(|(phrase, detail)| fault(phrase, &detail))
    }

    /// For a save that reads well, and that its own rules then contradict.
    pub fn damaged(path: &Path, language: Language, detail: &str) -> Fault {
        Self::fault(path, language, DAMAGED, detail)
    }

    fn fault(path: &Path, language: Language, phrase: &'static str, detail: &str) -> Fault {
        let detail: String = printable(detail).chars().take(400).collect();
        Fault::new(path.display().to_string(), language.fill(phrase, &[("detail", &detail)]))
    }

    /// A failure is a phrase and what fills it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, (&'static str, String)> {
        let text = crate::mods::decode(bytes);
        let damaged = |error: serde_json::Error| (DAMAGED, error.to_string());
        match serde_json::from_str(&text).map_err(damaged)? {
            Heading { format, .. } if format != FORMAT => return Err(("save.foreign", format)),
            Heading { version, .. } if version > VERSION => {
                return Err(("save.newer", version.to_string()));
            }
            Heading { version: 0, .. } => return Err((DAMAGED, "version 0".into())),
            Heading { .. } => {}
        }
        let file: Version1 = serde_json::from_str(&text).map_err(damaged)?;
        if file.moves.len() + file.undone.len() > MAX_MOVES {
            return Err(("save.too_long", MAX_MOVES.to_string()));
        }
        // A list or a run of digits in one item would get past that limit.
        let is_one_move = |text: &&String| {
            let run = text.len() > 2 && text.bytes().all(|byte| byte.is_ascii_digit());
            !run && !text.is_empty() && !text.contains(|c: char| c == ',' || c.is_whitespace())
        };
        if let Some(text) = file.moves.iter().chain(&file.undone).find(|text| !is_one_move(text)) {
            return Err((DAMAGED, format!("{text:?} is not one move")));
        }
        let record = Record {
            seed: file.seed,
            round_index: file.round.get() - 1,
            earlier_wins: file.tally,
            moves: file.moves,
            undone: file.undone,
        };
        let Version1 { identity, seats, over, sources, .. } = file;
        Ok(Self { identity, seats, record, over, sources: Arc::new(sources) })
    }

    /// Refuses what `read` would refuse, so that a good save is never replaced by a useless one.
    pub(super) fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let Record { seed, round_index, earlier_wins, moves, undone } = &self.record;
        let mut bytes = serde_json::to_vec_pretty(&Version1 {
            format: FORMAT.into(),
            version: VERSION,
            identity: self.identity.clone(),
            seats: self.seats.clone(),
            seed: *seed,
            round: std::num::NonZeroU32::MIN.saturating_add(*round_index),
            tally: earlier_wins.clone(),
            over: self.over,
            moves: moves.clone(),
            undone: undone.clone(),
            sources: Sources::clone(&self.sources),
        })?;
        bytes.push(b'\n');
        if moves.len() + undone.len() > MAX_MOVES || bytes.len() as u64 > MAX_MEBIBYTES << 20 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        Ok(bytes)
    }
}
