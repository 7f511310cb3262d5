//! The answer of either solver, in the forms in which it is printed.

use super::general::GeneralSolution;
use super::plain::PlainSolution;
use crate::look::Look;
use serde::Serialize;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Solution {
    Plain(PlainSolution),
    General(GeneralSolution),
}

impl Solution {
    pub fn text(&self, look: &Look) -> String {
        match self {
            Self::Plain(solution) => solution.text(look),
            Self::General(solution) => solution.text(look),
        }
    }

    pub fn batch_line(&self, moves: &str, columns: usize) -> String {
        match self {
            Self::Plain(solution) => solution.batch_line(moves, columns),
            Self::General(solution) => format!("{moves} {}", solution.score()),
        }
    }

    pub fn json_line(&self, moves: &str) -> String {
        #[derive(Serialize)]
        struct BatchLineJson<'a> {
            position: &'a str,
            #[serde(flatten)]
            solution: &'a Solution,
        }
        serde_json::to_string(&BatchLineJson { position: moves, solution: self })
            .expect("keys are text")
    }
}
