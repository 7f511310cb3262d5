//! A move's events, grouped into the steps that are shown one after another.

use super::physics::{CELL, Falling, centre};
use crate::rules::{Board, Cell, Event, Line, Tile};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub enum Beat {
    /// A piece falls to `cells`. It is drawn `falling.target - falling.y` above them.
    Drop {
        tile: Tile,
        cells: Vec<Cell>,
        falling: Falling,
    },
    /// Lines glow before the mod deals with them.
    Light(Vec<Line>),
    Appear(Vec<(Cell, Tile)>),
    Vanish(Vec<(Cell, Tile)>),
    /// Each cell has fallen `falling.y` below its `from`, and stops at its `to`.
    Fall {
        slides: Vec<Slide>,
        falling: Falling,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slide {
    pub from: Cell,
    pub to: Cell,
    pub tile: Tile,
}

impl Beat {
    /// In milliseconds. The beats that fall last as long as gravity makes them.
    pub(super) fn duration(&self) -> Option<f64> {
        match self {
            Self::Light(_) => Some(340.0),
            Self::Appear(_) => Some(180.0),
            Self::Vanish(_) => Some(260.0),
            Self::Drop { .. } | Self::Fall { .. } => None,
        }
    }

    /// Takes off `board` what the beat itself shows.
    pub(super) fn lift(&self, board: &mut Board) {
        match self {
            Self::Appear(tiles) | Self::Vanish(tiles) => {
                tiles.iter().for_each(|&(cell, _)| _ = board.set(cell, None));
            }
            Self::Fall { slides, .. } => slides.iter().for_each(|s| _ = board.set(s.from, None)),
            Self::Drop { .. } | Self::Light(_) => {}
        }
    }

    /// Puts on `board` what the beat leaves behind.
    pub(super) fn settle(&self, board: &mut Board) {
        let mut put = |cell, tile| _ = board.set(cell, Some(tile));
        match self {
            Self::Drop { tile, cells, .. } => cells.iter().for_each(|&cell| put(cell, *tile)),
            Self::Appear(tiles) => tiles.iter().for_each(|&(cell, tile)| put(cell, tile)),
            Self::Fall { slides, .. } => slides.iter().for_each(|s| put(s.to, s.tile)),
            Self::Light(_) | Self::Vanish(_) => {}
        }
    }
}

/// A beat, and the points and messages that come as it starts.
#[derive(Clone, Debug)]
pub(super) struct Step {
    pub beat: Beat,
    pub news: Vec<Event>,
}

/// The steps that show `events`, and the news that is left for the end.
pub(super) fn steps(events: &[Event], round_over: bool) -> (Vec<Step>, Vec<Event>) {
    let is_news = |event: &&Event| matches!(event, Event::Scored { .. } | Event::Said(_));
    let mut steps = Vec::new();
    let mut news = Vec::new();
    let mut rest = events;
    while let Some(first) = rest.first() {
        let alike = |event: &&Event| match first {
            Event::Removed { .. } | Event::Fell { .. } => {
                matches!(event, Event::Removed { .. } | Event::Fell { .. }) || is_news(event)
            }
            Event::Placed { .. } => matches!(event, Event::Placed { .. }) || is_news(event),
            _ => false,
        };
        let run;
        (run, rest) = rest.split_at(1 + rest[1..].iter().take_while(alike).count());
        news.extend(run.iter().filter(is_news).cloned());
        for beat in beats(run) {
            steps.push(Step { beat, news: std::mem::take(&mut news) });
        }
    }
    // The end of the round lights its own lines.
    if let Some(last) = steps.pop_if(|step| round_over && matches!(step.beat, Beat::Light(_))) {
        news.splice(..0, last.news);
    }
    (steps, news)
}

fn beats(run: &[Event]) -> Vec<Beat> {
    match &run[0] {
        Event::Landed { tile, cells } => {
            let lowest = cells.iter().map(|cell| cell.row).max().unwrap_or(0);
            let falling = Falling::at_rest(centre(-1), centre(lowest));
            vec![Beat::Drop { tile: *tile, cells: cells.clone(), falling }]
        }
        Event::Lined(lines) => vec![Beat::Light(lines.clone())],
        Event::Placed { .. } => {
            let placed = run.iter().filter_map(|event| match event {
                Event::Placed { cell, tile } => Some((*cell, *tile)),
                _ => None,
            });
            vec![Beat::Appear(placed.collect::<BTreeMap<_, _>>().into_iter().collect())]
        }
        Event::Removed { .. } | Event::Fell { .. } => clearance(run),
        Event::Scored { .. } | Event::Said(_) | Event::Became(_) => Vec::new(),
    }
}

/// However removals and falls alternate, all that goes vanishes together, and the rest falls once.
fn clearance(run: &[Event]) -> Vec<Beat> {
    let mut gone = Vec::new();
    let mut moved: BTreeMap<Cell, Slide> = BTreeMap::new();
    for event in run {
        let mut origin = |cell| moved.remove(&cell).map_or(cell, |slide| slide.from);
        match *event {
            Event::Removed { cell, tile } => gone.push((origin(cell), tile)),
            Event::Fell { from, to, tile } => {
                let from = origin(from);
                moved.insert(to, Slide { from, to, tile });
            }
            _ => {}
        }
    }
    let furthest = moved.values().map(|slide| slide.to.row - slide.from.row).max();
    let fall = furthest.map(|rows| Beat::Fall {
        slides: moved.into_values().collect(),
        falling: Falling::at_rest(0.0, f64::from(rows) * CELL),
    });
    (!gone.is_empty()).then_some(Beat::Vanish(gone)).into_iter().chain(fall).collect()
}
