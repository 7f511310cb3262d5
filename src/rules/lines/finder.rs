//! `check_win_at`, which gives both the verdict on a changed cell and the cells to light.

use super::groups::GroupFinder;
use super::line::Line;
use super::runs::RunFinder;
use super::walk::{BoardWalker, Connected};
use crate::rules::{Board, Cell, ConnectBy, ConnectShape, KindId, Player, Ruleset};

/// Checks the cells of one board. A line that several of them are in is found once.
struct LineFinder<'a> {
    walker: BoardWalker<'a>,
    win_length: usize,
    runs: RunFinder,
    /// It is made when it is first needed, because it is large and most games have no groups.
    groups: Option<Box<GroupFinder>>,
    found: Vec<Connected>,
}

impl LineFinder<'_> {
    /// Finds the lines through `cell`. It walks outward from there, and never scans the board.
    #[inline]
    fn check_win_at(&mut self, cell: Cell) {
        match self.walker.rules.connect.shape {
            ConnectShape::Line => {
                self.runs.find(self.walker, cell, self.win_length, &mut self.found)
            }
            ConnectShape::Group => {
                let groups = self.groups.get_or_insert_with(|| Box::new(GroupFinder::new()));
                groups.find(self.walker, cell, self.win_length, &mut self.found);
            }
        }
    }
}

impl Ruleset {
    /// The lines through any of `cells`, each once, in the order in which the cells meet them.
    ///
    /// A line of a kind, or of their own team, is counted as the `mover`'s.
    pub fn lines_through(
        &self,
        board: &Board,
        cells: impl IntoIterator<Item = Cell>,
        mover: Player,
    ) -> Vec<Line> {
        let Some(win_length) = self.win_length else { return Vec::new() };
        let mut finder = LineFinder {
            walker: BoardWalker { rules: self, board },
            win_length: win_length.into(),
            runs: RunFinder::default(),
            groups: None,
            found: Vec::new(),
        };
        for cell in cells {
            finder.check_win_at(cell);
        }
        finder.found.into_iter().map(|connected| self.line_of(connected, mover)).collect()
    }

    fn line_of(&self, Connected { side, cells }: Connected, mover: Player) -> Line {
        let team = usize::from(side.0);
        let (player, kind) = match self.connect.by {
            ConnectBy::Owner => (Player::at_index(side.0), None),
            ConnectBy::Team if self.teams.index_of(mover) == team => (mover, None),
            ConnectBy::Team => (self.teams.all()[team][0], None),
            ConnectBy::Kind => (mover, Some(KindId(side.0))),
        };
        Line { player, kind, cells }
    }
}
