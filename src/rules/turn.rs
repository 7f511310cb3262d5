//! The edits that a turn can make. Each records its event and the cells to check for lines.

use super::cell_bitmap::CellBitmap;
use super::dropped::PieceTiles;
use super::lines::LineMasks;
use super::variables::{MAX_TEXT, VariableLimit};
use super::{
    Aim, Cell, Column, Destination, Dropped, Event, Game, Line, Move, Outcome, Owner, Piece,
    Player, Row, Ruleset, SlidCell, Tile, Variable, Wordings,
};
use smallvec::SmallVec;

/// Events are weighed by their cells. Past this much, a turn keeps only its result.
const MAX_EVENT_WEIGHT: usize = 50_000;

pub type Cells = SmallVec<[Cell; 8]>;

/// Two cells that a slide would leave in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Collision {
    pub from: [Cell; 2],
    pub at: Cell,
}

pub struct Turn<'a> {
    pub rules: &'a Ruleset,
    pub game: &'a mut Game,
    /// The lines being reported.
    pub(super) lines: Vec<Line>,
    /// Where the move's piece landed, if the engine dropped it.
    landed: Cells,
    pub(super) next: Option<Player>,
    /// The cells to check for lines.
    changed: CellBitmap,
    events: Vec<Event>,
    /// How much more can be recorded, or `None` in search, which records nothing.
    event_room: Option<usize>,
}

impl<'a> Turn<'a> {
    #[inline]
    pub(super) fn new(rules: &'a Ruleset, game: &'a mut Game, recorded: bool) -> Self {
        Self {
            rules,
            game,
            lines: Vec::new(),
            landed: Cells::new(),
            next: None,
            changed: CellBitmap::EMPTY,
            events: Vec::new(),
            event_room: recorded.then_some(MAX_EVENT_WEIGHT),
        }
    }

    pub fn reported_lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn landed(&self) -> &[Cell] {
        &self.landed
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        let before = self.game.position.board.set(cell, Some(tile));
        let as_lines_see = |tile: Tile| (tile.owner(), tile.kind());
        if before.map(as_lines_see) != Some(as_lines_see(tile)) {
            self.changed.insert(cell);
        }
        if before != Some(tile) {
            self.record(1, || Event::Placed { cell, tile });
        }
    }

    pub fn remove(&mut self, cell: Cell) {
        if let Some(tile) = self.game.position.board.set(cell, None) {
            self.record(1, || Event::Removed { cell, tile });
        }
    }

    /// Lands a piece and gives its cells, unless it has no room.
    pub fn drop(&mut self, dropped: Dropped) -> Option<Cells> {
        let tiles = dropped.tiles(self.rules, self.game)?;
        Some(self.land(dropped.mv, &tiles))
    }

    /// The default play of a move already known to be legal.
    #[inline]
    pub(super) fn drop_legal(&mut self, mv: Move) {
        // Search drops millions of plain discs, which need none of the work for shapes or events.
        if self.event_room.is_none()
            && self.rules.offer(mv.offer).piece().is_some_and(Piece::is_plain_disc)
            && let Some(row) = mv.row.or_else(|| self.game.board().lowest_empty_row(mv.column))
        {
            let cell = Cell::new(row, mv.column);
            let tile = Tile::new(Owner::Player(self.game.player()), mv.offer);
            self.game.position.board.set(cell, Some(tile));
            self.changed.insert(cell);
            self.landed.push(cell);
        } else if let Some(tiles) =
            Dropped::by_mover(self.game, mv).tiles_of_legal_move(self.rules, self.game)
        {
            self.landed = self.land(mv, &tiles);
        }
    }

    fn land(&mut self, mv: Move, tiles: &PieceTiles) -> Cells {
        let mut cells = Cells::new();
        for &(cell, tile) in tiles {
            self.game.position.board.set(cell, Some(tile));
            self.changed.insert(cell);
            cells.push(cell);
        }
        let fell = self.rules.offer(mv.offer).aim != Aim::Cell;
        self.record(tiles.len(), || Event::Landed { tiles: tiles.to_vec(), fell });
        cells
    }

    pub fn collapse_all(&mut self) {
        Column::all(self.rules.columns()).for_each(|column| self.collapse(column));
        self.record(1, || Event::Collapsed);
    }

    pub fn collapse(&mut self, column: Column) {
        let mut floor = self.rules.rows();
        for row in Row::all(floor).rev() {
            let Some(tile) = self.game.board().get(Cell { row, column }) else { continue };
            let is_fixed = tile.kind().is_some_and(|kind| self.rules.kind(kind).is_fixed);
            floor = if is_fixed { row.0 } else { floor - 1 };
            self.fall(Cell { row, column }, Row(floor));
        }
    }

    /// Moves filled cells all at once. Each is listed at most once. A collision changes nothing.
    pub fn slide(&mut self, moves: &[(Cell, Destination)]) -> Result<(), Collision> {
        let mut board = self.game.board().clone();
        let mut slid = Vec::with_capacity(moves.len());
        for &(from, to) in moves.iter().filter(|(from, to)| to.cell() != Some(*from)) {
            slid.extend(board.set(from, None).map(|tile| SlidCell { tile, from, to }));
        }
        for (index, &SlidCell { tile, from, to }) in slid.iter().enumerate() {
            if let Some(at) = to.cell()
                && board.set(at, Some(tile)).is_some()
            {
                let earlier = slid[..index].iter().find(|other| other.to == to);
                return Err(Collision { from: [earlier.map_or(at, |other| other.from), from], at });
            }
        }
        self.game.position.board = board;
        for cell in slid.iter().filter_map(|slid| slid.to.cell()) {
            self.changed.insert(cell);
        }
        if !slid.is_empty() {
            self.record(slid.len(), || Event::Slid(slid));
        }
        Ok(())
    }

    pub fn remove_row(&mut self, row: Row) {
        for column in Column::all(self.rules.columns()) {
            self.remove(Cell { row, column });
        }
        for row in Row::all(row.0).rev() {
            for column in Column::all(self.rules.columns()) {
                self.fall(Cell { row, column }, row + 1);
            }
        }
    }

    fn fall(&mut self, from: Cell, row: Row) {
        let to = Cell { row, ..from };
        if to != from
            && let Some(tile) = self.game.position.board.set(from, None)
        {
            self.game.position.board.set(to, Some(tile));
            self.changed.insert(to);
            self.record(1, || Event::Fell { from, to, tile });
        }
    }

    /// Sets a variable, or unsets it if `value` is `None`.
    pub fn set_variable(
        &mut self,
        name: &[u8],
        value: Option<Variable>,
    ) -> Result<(), VariableLimit> {
        self.game.position.variables.set(name, value)?;
        for (counter, shown) in self.rules.readouts.counters.iter().enumerate() {
            if self.event_room.is_some() && shown == name {
                let value = self.game.variable(name).cloned();
                self.record(1, || Event::Counted { counter, value });
            }
        }
        Ok(())
    }

    pub fn add_score(&mut self, player: Player, points: i64) {
        let score = &mut self.game.position.scores[player.index()];
        *score = score.saturating_add(points);
        if points != 0 {
            self.record(1, || Event::Scored { player, points });
        }
    }

    pub fn set_next(&mut self, player: Player) {
        self.next = Some(player);
    }

    pub fn set_descent(&mut self, milliseconds: f64) {
        self.game.descent = Some(milliseconds);
    }

    /// The first call stands. Without `lines`, those being reported are lit.
    pub fn finish(&mut self, winner: Option<Player>, lines: Option<Vec<Line>>) {
        if !self.game.is_over() {
            let lines = lines.unwrap_or_else(|| self.lines.clone());
            self.game.outcome = Some(Outcome { winner, lines, deadlock: None });
        }
    }

    pub fn say(&mut self, text: Wordings) {
        self.record(MAX_TEXT, || Event::Said(text.clone()));
        self.game.said = Some(text);
    }

    /// Finds the lines through the cells changed since the last call, from the top left.
    #[inline]
    pub(super) fn find_new_lines(&mut self, masks: Option<&LineMasks>) {
        let board = self.game.board();
        let may_be_in_line =
            |&cell: &Cell| masks.is_none_or(|masks| masks.may_be_in_line(self.rules, board, cell));
        let mut cells = self.changed.drain().filter(may_be_in_line).peekable();
        if cells.peek().is_some() {
            self.lines = self.rules.lines_through(board, cells, self.game.player());
        } else if !self.lines.is_empty() {
            self.lines.clear();
        }
    }

    pub(super) fn forget_changes(&mut self) {
        self.changed = CellBitmap::EMPTY;
    }

    pub(super) fn record_lines(&mut self) {
        let lines = std::mem::take(&mut self.lines);
        self.record(lines.iter().map(|line| line.cells.len()).sum(), || {
            Event::Lined(lines.clone())
        });
        self.lines = lines;
    }

    pub(super) fn record_end_of_hook(&mut self) {
        self.record(0, || Event::HookEnded);
    }

    fn record(&mut self, weight: usize, event: impl FnOnce() -> Event) {
        if let Some(room @ 1..) = &mut self.event_room {
            *room = room.saturating_sub(weight);
            self.events.push(event());
        }
    }

    /// The events so far.
    pub(super) fn events(&self) -> &[Event] {
        &self.events
    }

    pub(super) fn into_events(mut self) -> Vec<Event> {
        if self.event_room == Some(0) {
            self.events.push(Event::Became(self.game.board().clone()));
        }
        self.events
    }
}
