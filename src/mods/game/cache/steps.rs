//! The calls of `game`'s methods that can be repeated without Lua.

use crate::rules::{
    Cell, Column, Game, Player, Row, Tile, Turn, Variable, VariableLimit, Wordings,
};
use std::sync::Arc;

/// One call of a method of `game`.
#[derive(Clone)]
pub enum CallStep {
    Read(Question, Answer),
    Edit(Edit),
    /// A call that gives the same result in every position.
    Constant,
    /// A call that cannot be repeated natively.
    Unknown,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Question {
    Cell(Cell),
    Variable(Arc<[u8]>),
    Score(Player),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Answer {
    Cell(Option<Tile>),
    Variable(Option<Variable>),
    Score(i64),
}

#[derive(Clone)]
pub enum Edit {
    Set(Cell, Tile),
    Remove(Cell),
    Collapse(Column),
    CollapseAll,
    RemoveRow(Row),
    SetVariable(Arc<[u8]>, Option<Variable>),
    AddScore(Player, i64),
    SetNext(Player),
    SetDescent(f64),
    Say(Wordings),
    Finish(Option<Player>),
}

impl Question {
    #[inline]
    pub fn put_to(&self, game: &Game) -> Answer {
        match self {
            Self::Cell(cell) => Answer::Cell(game.board().get(*cell)),
            Self::Variable(name) => Answer::Variable(game.variable(name).cloned()),
            Self::Score(player) => Answer::Score(game.score(*player)),
        }
    }
}

impl Edit {
    pub fn apply(&self, turn: &mut Turn) -> Result<(), VariableLimit> {
        match self {
            Self::Set(cell, tile) => turn.set(*cell, *tile),
            Self::Remove(cell) => turn.remove(*cell),
            Self::Collapse(column) => turn.collapse(*column),
            Self::CollapseAll => turn.collapse_all(),
            Self::RemoveRow(row) => turn.remove_row(*row),
            Self::SetVariable(name, value) => turn.set_variable(name, value.clone())?,
            Self::AddScore(player, points) => turn.add_score(*player, *points),
            Self::SetNext(player) => turn.set_next(*player),
            Self::SetDescent(milliseconds) => turn.set_descent(*milliseconds),
            Self::Say(text) => turn.say(text.clone()),
            Self::Finish(winner) => turn.finish(*winner, None),
        }
        Ok(())
    }

    /// Whether the answer to `question` may be different after this edit.
    pub fn affects(&self, question: &Question) -> bool {
        match (self, question) {
            (Self::Set(changed, _) | Self::Remove(changed), Question::Cell(cell)) => {
                changed == cell
            }
            (Self::Collapse(column), Question::Cell(cell)) => *column == cell.column,
            (Self::RemoveRow(row), Question::Cell(cell)) => cell.row <= *row,
            (Self::CollapseAll, Question::Cell(_)) => true,
            (Self::SetVariable(changed, _), Question::Variable(name)) => changed == name,
            (Self::AddScore(scorer, _), Question::Score(player)) => scorer == player,
            _ => false,
        }
    }
}
