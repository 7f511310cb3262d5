//! A list of mods or of saves. It is read in the background, and only the rows that show are opened.

use super::list::List;
use crate::app::opening::{Sitting, errand};
use crate::look::{Language, Text};
use crate::mods::worker::{Answer, arrived};
use crate::mods::{self, Listed, Origin, Watchdog};
use crate::play::{Match, Record};
use crate::rules::{Chance, Fault, Game, Move, Referee};
use crate::store::{self, Kind};
use std::collections::HashMap;
use std::path::PathBuf;
use std::time::SystemTime;

/// How many rows are opened at once, so that a mod that is stuck holds up no other.
const ERRANDS: usize = 3;

#[derive(Clone)]
pub enum Entry {
    Mod { origin: Origin, name: Result<Text, Fault> },
    Save { kind: Kind, path: PathBuf, written: SystemTime },
}

#[derive(Default)]
pub struct Browser {
    pub entries: Vec<Entry>,
    /// Lists still to come, the next one last. Each starts with the one before.
    listings: Vec<Option<Answer<Vec<Entry>>>>,
    opened: HashMap<usize, Result<Sitting, Fault>>,
    opening: HashMap<usize, Option<Answer<Sitting>>>,
}

impl Browser {
    /// The bundled mods come at once, however long the user's take. The `open` one is among those.
    pub fn of_mods(user_folder: PathBuf, open: Origin) -> Self {
        let entry = |Listed { origin, loaded }| Entry::Mod {
            origin,
            name: loaded.map(|loaded| loaded.look.name.clone()),
        };
        let listing = |folder: Option<PathBuf>| {
            let also = folder.as_ref().and(Some(open.clone()));
            let list =
                move || Ok(mods::list(folder.as_deref(), also).into_iter().map(entry).collect());
            Some(Answer::of(list))
        };
        // Their rows are there before their names, so that no early key is lost.
        let unnamed = |name| Entry::Mod { origin: Origin::Bundled(name), name: Ok("".into()) };
        let entries = mods::mod_names().into_iter().map(unnamed).collect();
        Self { entries, listings: [Some(user_folder), None].map(listing).into(), ..Self::default() }
    }

    pub fn of_saves(folder: PathBuf, kind: Kind) -> Self {
        let entry = move |(path, written)| Entry::Save { kind, path, written };
        let list = move || Ok(store::saves(&folder, kind).into_iter().map(entry).collect());
        Self { listings: vec![Some(Answer::of(list))], ..Self::default() }
    }

    pub fn is_listing(&self) -> bool {
        !self.listings.is_empty()
    }

    pub fn is_busy(&self) -> bool {
        self.is_listing() || !self.opening.is_empty()
    }

    pub fn opened(&self, row: usize) -> Option<&Result<Sitting, Fault>> {
        self.opened.get(&row)
    }

    /// Collects what has been read, asks for what `list` now shows, and says whether any came.
    pub fn advance(&mut self, list: List, language: Language) -> bool {
        let mut changed = false;
        if let Some(entries) = self.listings.last_mut().and_then(arrived) {
            self.listings.pop();
            (self.entries, changed) = (entries.unwrap_or_default(), true);
        }
        self.opening.retain(|row, answer| {
            let Some(result) = arrived(answer) else { return true };
            self.opened.insert(*row, result);
            changed = true;
            false
        });
        let shown = list.shown(self.entries.len());
        self.opened.retain(|row, _| (shown.start.saturating_sub(3)..shown.end + 3).contains(row));
        for row in std::iter::once(list.selected).chain(shown) {
            let known = self.opened.contains_key(&row) || self.opening.contains_key(&row);
            let room = self.opening.len() < ERRANDS;
            let answer = match self.entries.get(row).filter(|_| room && !known).cloned() {
                Some(Entry::Mod { origin, name: Ok(_) }) => errand(move |it| sample(&origin, it)),
                Some(Entry::Save { path, .. }) => {
                    errand(move |watchdog| Sitting::of_save(&path, language, watchdog))
                }
                _ => continue,
            };
            self.opening.insert(row, Some(answer));
        }
        changed
    }
}

/// A mod some way into a round, for its picture.
fn sample(origin: &Origin, watchdog: &Watchdog) -> Result<Sitting, Fault> {
    const SEED: u64 = 7;
    const MAX_MOVES: usize = 60;
    let fresh = Sitting::of_mod(origin, SEED, watchdog)?;
    let referee = Referee::new(&fresh.rulebook.rules)?;
    let (mut game, mut chance) = (fresh.play.game().clone(), Chance::new(SEED));
    let mut record = Record { seed: SEED, ..Record::default() };
    let filled =
        |game: &Game| game.board().cells().filter(|cell| game.board().get(*cell).is_some()).count();
    let enough = filled(&game) + game.board().cells().count() / 3;
    let rules = referee.rules();
    // Large pieces dropped anywhere make towers that look like nobody's game.
    let draws = if rules.pieces().all(|(_, piece)| piece.is_disc()) { 1 } else { 40 };
    let depth = |game: &Game, mv: Move| {
        let (piece, pose) = rules.offer(mv.offer).piece().zip(rules.landing(game.board(), mv))?;
        let cells = piece.shape(pose.rotation).cells_at(pose.row, pose.column);
        Some(cells.map(|cell| u32::from(cell.row)).sum::<u32>())
    };
    for _ in 0..MAX_MOVES {
        // A fault further on is for the match to report, if it ever comes to that.
        let mut draw = |_| referee.random_move(&game, &mut chance).ok().flatten();
        let Some(mv) = (0..draws).filter_map(&mut draw).max_by_key(|mv| depth(&game, *mv)) else {
            break;
        };
        match referee.play(&game, mv) {
            Ok(played) if filled(&played.game) > enough => break,
            Ok(played) if !played.game.is_over() => game = played.game,
            _ => continue,
        }
        record.moves.push(rules.write_move(mv));
    }
    Ok(Sitting { play: Match::restore(&referee, &record)?.0, ..fresh })
}
