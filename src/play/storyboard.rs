//! Turns the events of a move into the beats that show it.
//!
//! A drop, a slide and a report of lines each get a beat of their own. The edits between them are made one
//! cell at a time, but are shown by their net effect: all that goes and all that comes change
//! together, and then all that falls, falls together. A column that is filled again after it has
//! fallen needs a second such wave, which all columns that need one share.

use super::beat::{Beat, FallingCell};
use super::physics::{CELL, Falling, row_centre};
use crate::rules::{Board, Cell, Event, Line, MAX_SIDE, Player, Tile};
use std::collections::{BTreeMap, BTreeSet};

/// A beat, with the points and the messages that are announced as it starts.
#[derive(Clone, Debug)]
pub(super) struct Shot {
    pub beat: Beat,
    pub news: Vec<Event>,
}

#[derive(Debug, Default)]
pub(super) struct Storyboard {
    pub shots: Vec<Shot>,
    /// The points and the messages that come after the last beat has begun.
    pub closing_news: Vec<Event>,
}

impl Storyboard {
    /// About how many milliseconds it takes to show, under this gravity.
    pub fn length(&self, gravity: f64) -> f64 {
        let length = |shot: &Shot| match &shot.beat {
            Beat::Drop { falling, .. } | Beat::Fall { falling, .. } => {
                (2.0 * (falling.target - falling.y) / gravity).sqrt()
            }
            other => other.duration().unwrap_or_default(),
        };
        self.shots.iter().map(length).sum()
    }
    pub fn of(before: &Board, events: &[Event], ends_round: bool) -> Self {
        let mut storyboard = Self::default();
        let mut board = before.clone();
        let mut rest = events;
        while let Some(first) = rest.first() {
            let length = if is_edit(first) { length_of_edits(rest) } else { 1 };
            let (run, later) = rest.split_at(length);
            storyboard.closing_news.extend(run.iter().filter(|event| is_news(event)).cloned());
            let was_lit =
                storyboard.shots.last().is_some_and(|shot| matches!(shot.beat, Beat::Light(_)));
            if !was_lit && let Some(beat) = light_before_removal(run) {
                storyboard.shots.push(Shot { beat, news: Vec::new() });
            }
            for beat in beats(run, &mut board) {
                let news = std::mem::take(&mut storyboard.closing_news);
                storyboard.shots.push(Shot { beat, news });
            }
            rest = later;
        }
        // The end of the round lights its own lines.
        let is_final_light = |shot: &mut Shot| ends_round && matches!(shot.beat, Beat::Light(_));
        if let Some(last) = storyboard.shots.pop_if(is_final_light) {
            storyboard.closing_news.splice(..0, last.news);
        }
        storyboard
    }
}

fn is_edit(event: &Event) -> bool {
    matches!(event, Event::Placed { .. } | Event::Removed { .. } | Event::Fell { .. })
}

fn is_news(event: &Event) -> bool {
    matches!(event, Event::Scored { .. } | Event::Counted { .. } | Event::Said(_))
}

/// How many of `events`, which start with an edit, are shown together.
///
/// One hook's edits are split only where cells are removed after a collapse of the whole board,
/// which is the next step of a chain. The next hook's join them if they go on filling, or go on
/// clearing. Otherwise a cell that one hook sets and the next removes would never be seen.
fn length_of_edits(events: &[Event]) -> usize {
    let mut was_filling = false;
    let mut in_new_hook = false;
    let mut end_of_step = None;
    for (index, event) in events.iter().enumerate() {
        if let (Event::Removed { .. }, Some(end)) = (event, end_of_step) {
            return end;
        }
        if is_edit(event) {
            let is_filling = matches!(event, Event::Placed { .. });
            if in_new_hook && is_filling != was_filling {
                return index;
            }
            was_filling = is_filling;
            in_new_hook = false;
        } else if *event == Event::HookEnded {
            in_new_hook = true;
        } else if *event == Event::Collapsed {
            end_of_step = Some(index + 1);
        } else if !is_news(event) {
            return index;
        }
    }
    events.len()
}

/// In a step of a chain that no line began, the kinds that are about to go are lit first, so that
/// the player can see why they go.
fn light_before_removal(run: &[Event]) -> Option<Beat> {
    let mut lines = Vec::new();
    for event in run {
        if let Event::Removed { cell, tile } = *event
            && tile.kind().is_some()
        {
            lines.push(Line { player: Player::FIRST, kind: tile.kind(), cells: vec![cell] });
        }
    }
    (!lines.is_empty() && run.contains(&Event::Collapsed)).then_some(Beat::Light(lines))
}

/// The beats that show `run`. They are played on `board`, which so follows the move.
fn beats(run: &[Event], board: &mut Board) -> Vec<Beat> {
    let mut beats = Vec::new();
    let mut add = |beat: Option<Beat>, board: &mut Board| {
        if let Some(beat) = beat {
            beat.lift(board);
            beat.settle(board);
            beats.push(beat);
        }
    };
    match &run[0] {
        Event::Landed { tiles, fell: false } => add(Some(Beat::Place(tiles.clone())), board),
        Event::Slid(cells) => add(Some(Beat::Slide(cells.clone())), board),
        Event::Landed { tiles, fell: true } => {
            let lowest = tiles.iter().map(|(cell, _)| cell.row).max().unwrap_or_default();
            let falling = Falling::at_rest(row_centre(-1), row_centre(lowest));
            add(Some(Beat::Drop { tiles: tiles.clone(), falling }), board);
        }
        Event::Lined(lines) => add(Some(Beat::Light(lines.clone())), board),
        _ => {
            for wave in waves(run) {
                add(wave.change(board), board);
                add(wave.into_fall(), board);
            }
        }
    }
    beats
}

fn waves(edits: &[Event]) -> Vec<Wave> {
    let mut waves = vec![Wave::default()];
    // Cells only fall straight down, so each column can go through the waves by itself.
    let mut wave_of_column = [0; MAX_SIDE as usize];
    let mut has_fallen = [false; MAX_SIDE as usize];
    for event in edits {
        match *event {
            Event::Placed { cell, tile } => {
                let column = cell.column.index();
                if std::mem::take(&mut has_fallen[column]) {
                    wave_of_column[column] += 1;
                }
                if wave_of_column[column] == waves.len() {
                    waves.push(Wave::default());
                }
                waves[wave_of_column[column]].placed.insert(cell, tile);
            }
            Event::Removed { cell, .. } => {
                waves[wave_of_column[cell.column.index()]].remove(cell);
            }
            Event::Fell { from, to, tile } => {
                let column = from.column.index();
                has_fallen[column] = true;
                waves[wave_of_column[column]].fall(from, to, tile);
            }
            _ => {}
        }
    }
    waves
}

/// The net effect of some edits, in which no cell is set after one in its column has fallen.
#[derive(Default)]
struct Wave {
    emptied: BTreeSet<Cell>,
    placed: BTreeMap<Cell, Tile>,
    /// The cells that fall, by the place that each has reached.
    falls: BTreeMap<Cell, FallingCell>,
}

impl Wave {
    /// Where the tile that is now in `cell` stood before it fell. Its fall is forgotten.
    fn take_origin(&mut self, cell: Cell) -> Cell {
        self.falls.remove(&cell).map_or(cell, |cell| cell.from)
    }

    fn remove(&mut self, cell: Cell) {
        let origin = self.take_origin(cell);
        self.placed.remove(&origin);
        self.emptied.insert(origin);
    }

    fn fall(&mut self, from: Cell, to: Cell, tile: Tile) {
        let from = self.take_origin(from);
        self.falls.insert(to, FallingCell { from, to, tile });
    }

    /// What comes and goes on `board`. A cell that ends up with the tile it had does not change.
    fn change(&self, board: &Board) -> Option<Beat> {
        let mut vanishing = Vec::new();
        for &cell in &self.emptied {
            if let Some(tile) = board.get(cell)
                && self.placed.get(&cell) != Some(&tile)
            {
                vanishing.push((cell, tile));
            }
        }
        let placed = self.placed.iter().map(|(cell, tile)| (*cell, *tile));
        let appearing: Vec<_> =
            placed.filter(|&(cell, tile)| board.get(cell) != Some(tile)).collect();
        let changes = !vanishing.is_empty() || !appearing.is_empty();
        changes.then_some(Beat::Change { vanishing, appearing })
    }

    fn into_fall(self) -> Option<Beat> {
        let rows = self.falls.values().map(|cell| cell.to.row - cell.from.row).max()?;
        let falling = Falling::at_rest(0.0, f64::from(rows) * CELL);
        Some(Beat::Fall { cells: self.falls.into_values().collect(), falling })
    }
}
