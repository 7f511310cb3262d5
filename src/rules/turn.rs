//! The edits that a turn can make. Each records its event and the cells to check for lines.

use super::variables::{MAX_TEXT, VariableLimit};
use super::{
    Cell, Column, Deadlock, Event, Game, Line, MAX_SIDE, Move, Outcome, Owner, Player, Row,
    Ruleset, Tile, Variable, Wordings,
};
use smallvec::SmallVec;

/// Events are weighed by their cells. Past this much, a turn keeps only its result.
const MAX_EVENT_WEIGHT: usize = 50_000;

pub type Cells = SmallVec<[Cell; 8]>;

/// A piece's move and whom its cells will belong to, which a mod may choose.
#[derive(Clone, Copy, Debug)]
pub struct Dropped {
    pub mv: Move,
    pub owner: Owner,
}

impl Dropped {
    /// The cells that the piece would fill, if it fits.
    pub fn cells(self, rules: &Ruleset, game: &Game) -> Option<Cells> {
        if self.mv.row.is_some() && !rules.reaches(game.board(), self.mv) {
            return None;
        }
        self.cells_unchecked(rules, game)
    }

    fn cells_unchecked(self, rules: &Ruleset, game: &Game) -> Option<Cells> {
        let pose = rules.landing(game.board(), self.mv)?;
        let shape = rules.offer(self.mv.offer).piece()?.shape(pose.rotation);
        Some(shape.cells_at(pose.corner()).collect())
    }

    /// The lines that the piece would make, with no hook run.
    pub fn lines(self, rules: &Ruleset, game: &Game) -> Vec<Line> {
        let Some(cells) = self.cells(rules, game) else { return Vec::new() };
        let mut board = game.board().clone();
        for &cell in &cells {
            board.set(cell, Some(Tile::new(self.owner, self.mv.offer)));
        }
        rules.lines_through(&board, cells)
    }
}

pub struct Turn<'a> {
    pub rules: &'a Ruleset,
    pub game: &'a mut Game,
    /// The lines being reported.
    pub(super) lines: Vec<Line>,
    /// Where the move's piece landed, if the engine dropped it.
    landed: Cells,
    pub(super) next: Option<Player>,
    /// By row, a bit for each cell to check for lines.
    changed: [u64; MAX_SIDE as usize],
    changed_rows: u64,
    events: Vec<Event>,
    /// How much more can be recorded, or `None` in search, which records nothing.
    event_room: Option<usize>,
}

impl<'a> Turn<'a> {
    pub(super) fn new(rules: &'a Ruleset, game: &'a mut Game, recorded: bool) -> Self {
        Self {
            rules,
            game,
            lines: Vec::new(),
            landed: Cells::new(),
            next: None,
            changed: [0; MAX_SIDE as usize],
            changed_rows: 0,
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
        if before.map(Tile::owner) != Some(tile.owner()) {
            self.mark(cell);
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
        let cells = dropped.cells(self.rules, self.game)?;
        self.land(dropped, &cells);
        Some(cells)
    }

    /// The default play of a move already known to be legal.
    pub(super) fn drop_legal(&mut self, mv: Move) {
        let dropped = Dropped { mv, owner: Owner::Player(self.game.player()) };
        if let Some(cells) = dropped.cells_unchecked(self.rules, self.game) {
            self.land(dropped, &cells);
            self.landed = cells;
        }
    }

    fn land(&mut self, dropped: Dropped, cells: &[Cell]) {
        let tile = Tile::new(dropped.owner, dropped.mv.offer);
        for &cell in cells {
            self.game.position.board.set(cell, Some(tile));
            self.mark(cell);
        }
        self.record(cells.len(), || Event::Landed { tile, cells: cells.to_vec() });
    }

    pub fn collapse(&mut self, column: Column) {
        let mut floor = self.rules.rows();
        for row in Row::all(floor).rev() {
            if self.game.board().get(Cell { row, column }).is_some() {
                floor -= 1;
                self.fall(Cell { row, column }, Row(floor));
            }
        }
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
            self.mark(to);
            self.record(1, || Event::Fell { from, to, tile });
        }
    }

    /// Sets a variable, or unsets it if `value` is `None`.
    pub fn set_variable(
        &mut self,
        name: &[u8],
        value: Option<Variable>,
    ) -> Result<(), VariableLimit> {
        self.game.position.variables.set(name, value)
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

    /// Draws the round, unless it has already ended.
    pub(super) fn end_in(&mut self, deadlock: Deadlock) {
        let drawn = Outcome { winner: None, lines: Vec::new(), deadlock: Some(deadlock) };
        self.game.outcome.get_or_insert(drawn);
    }

    pub fn say(&mut self, text: Wordings) {
        self.record(MAX_TEXT, || Event::Said(text.clone()));
        self.game.said = Some(text);
    }

    fn mark(&mut self, cell: Cell) {
        self.changed[cell.row.index()] |= 1 << cell.column.0;
        self.changed_rows |= 1 << cell.row.0;
    }

    /// Finds the lines through the cells changed since the last call, from the top left.
    pub(super) fn find_new_lines(&mut self) {
        let rows = &mut self.changed_rows;
        let changed = &mut self.changed;
        let cells = std::iter::from_fn(|| {
            let row = (*rows != 0).then(|| rows.trailing_zeros())?;
            let columns = &mut changed[row as usize];
            let cell = Cell::new(Row(row as u8), Column(columns.trailing_zeros() as u8));
            *columns &= *columns - 1;
            if *columns == 0 {
                *rows &= *rows - 1;
            }
            Some(cell)
        });
        self.lines = self.rules.lines_through(self.game.board(), cells);
    }

    pub(super) fn forget_changes(&mut self) {
        self.changed = [0; MAX_SIDE as usize];
        self.changed_rows = 0;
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
