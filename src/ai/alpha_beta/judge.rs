//! Values a position for one of two sides, in thousandths of log-odds.
//!
//! It starts from the evaluator's standings. Where discs are dropped, it adds what each threat is
//! worth. That depends on who would be made to fill the cell under it, if the rest of the board were
//! filled first.

use crate::ai::general::{Evaluator, LineWindows, Weights};
use crate::rules::{Aim, Board, Cell, Column, Game, MAX_SIDE, Move, OfferId, Player, Ruleset};

const UNIT: f32 = 1000.0;
/// What it is worth to be the side to move.
const TEMPO: f32 = 0.1;

// What a threat is worth, in lines. It counts most if its cell would fall to its owner, and more so
// with an odd number of cells above it, since a column that is left like that changes who moves last.
const ODD_THREAT: f32 = 0.3;
const EVEN_THREAT: f32 = 0.2;
const IDLE_THREAT: f32 = 0.05;
/// Stopping a threat lets the one right above it through.
const STACKED_THREAT: f32 = 0.5;
/// A threat right above the rival's is never reached, which takes back what its windows were given.
const UNDERCUT_THREAT: f32 = -0.1;
/// A higher threat is less likely to be reached before the round ends.
const FADE_BY_ROW: f32 = 0.08;
const FAINTEST: f32 = 0.3;

pub(super) struct Judge<'a> {
    rules: &'a Ruleset,
    weights: Weights,
    evaluator: Evaluator<'a>,
    drops_discs: bool,
}

impl<'a> Judge<'a> {
    pub fn new(rules: &'a Ruleset, weights: Weights, root: &Game) -> Self {
        let evaluator = Evaluator::new(rules, weights, root);
        let drops_discs = !evaluator.has_shapes() && rules.offer(OfferId::FIRST).aim == Aim::Column;
        Self { rules, weights, evaluator, drops_discs }
    }

    pub fn windows(&mut self, game: &Game) -> Option<&LineWindows> {
        self.evaluator.windows_of(game)
    }

    pub fn shuns_lines(&self) -> bool {
        self.weights.line < 0.0
    }

    /// Whether a line that wins can be made or stopped at once, which makes any value premature.
    pub fn is_sharp(&mut self, game: &Game) -> bool {
        if !self.weights.lines_end_rounds || self.shuns_lines() || self.evaluator.has_shapes() {
            return false;
        }
        let board = game.board();
        let drops_discs = self.drops_discs;
        let Some(windows) = self.windows(game) else { return false };
        windows.threats(board).any(|threat| !drops_discs || is_supported(board, threat.cell))
    }

    /// Whether a move is of a disc that makes or stops a line.
    pub fn is_at_threat(&mut self, game: &Game, mv: Move) -> bool {
        let board = game.board();
        let row = mv.row.or_else(|| board.lowest_empty_row(mv.column));
        let is_piece = self.rules.offer(mv.offer).piece().is_some();
        let Some(windows) = self.windows(game).filter(|_| is_piece) else { return false };
        windows
            .threats(board)
            .any(|threat| Some(threat.cell) == row.map(|row| Cell::new(row, mv.column)))
    }

    /// The value for the side to move.
    pub fn value(&mut self, game: &Game) -> i32 {
        let mover = game.player();
        let teams = self.rules.teams.all();
        let rival = if teams[0].contains(&mover) { teams[1][0] } else { teams[0][0] };
        let standings = self.evaluator.standings(game);
        let mut lead = standings[mover.index()] - standings[rival.index()] + TEMPO;
        if self.drops_discs && self.weights.lines_end_rounds {
            lead += self.weights.line * self.threat_lead(game, mover);
        }
        (lead.clamp(-100.0, 100.0) * UNIT) as i32
    }

    /// The worth of the mover's threats less that of the rival's, in lines.
    fn threat_lead(&mut self, game: &Game, mover: Player) -> f32 {
        let rules = self.rules;
        let board = game.board();
        let Some(windows) = self.evaluator.current_windows() else { return 0.0 };
        let mut threats = windows.threats(board).peekable();
        if threats.peek().is_none() {
            return 0.0;
        }
        // For each column, a bit for each row with a threat of the mover's, and likewise of the rival's.
        let mut rows = [[0u64; 2]; MAX_SIDE as usize];
        for threat in threats {
            let side = usize::from(!windows.is_threat_of(rules, threat, mover));
            rows[threat.cell.column.index()][side] |= 1 << threat.cell.row.0;
        }
        let empty_cells = board.empty_cells() as u32;
        let mut lead = 0.0;
        for column in Column::all(board.columns()) {
            let [own, rivals] = rows[column.index()];
            lead += self.column_worth(own, rivals, empty_cells);
            lead -= self.column_worth(rivals, own, empty_cells + 1);
        }
        lead
    }

    /// What one side's threats in a column are worth. That side makes the last of `moves_left` moves
    /// if their number is odd.
    fn column_worth(&self, mut own: u64, rivals: u64, moves_left: u32) -> f32 {
        let mut sum = 0.0;
        while own != 0 {
            let row = own.trailing_zeros();
            own &= own - 1;
            let is_under = |threats: u64| threats.unbounded_shr(row + 1) & 1 == 1;
            // Filling this cell would leave only those above it, and there are `row` of them.
            let falls_to_owner = (moves_left + row) % 2 == 1;
            let mut worth = match falls_to_owner {
                true if row % 2 == 1 => ODD_THREAT,
                true => EVEN_THREAT,
                false => IDLE_THREAT,
            };
            if is_under(own) {
                worth += STACKED_THREAT;
            }
            if is_under(rivals) && !self.shuns_lines() {
                worth = UNDERCUT_THREAT;
            }
            let height = u32::from(self.rules.rows()) - 1 - row;
            sum += worth * (1.0 - FADE_BY_ROW * height as f32).max(FAINTEST);
        }
        sum
    }
}

/// Whether a disc that is dropped in the cell's column would stop there or above.
fn is_supported(board: &Board, cell: Cell) -> bool {
    cell.row.number() == board.rows() || board.get(Cell { row: cell.row + 1, ..cell }).is_some()
}
