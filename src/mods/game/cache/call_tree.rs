//! The calls that one function has made, as a tree of its questions and their answers.

use super::call_key::CallKey;
use super::recorder::RecordedCall;
use super::steps::{Answer, Edit, Question};
use crate::rules::Game;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// How a call ends once all of its questions are answered.
pub struct CallEnding {
    pub edits: Box<[Edit]>,
    /// Whether the function returned a true value, which only matters for `allow`.
    pub result: bool,
}

enum CallNode {
    Ask(Question),
    End(Rc<CallEnding>),
    /// From here the call does something that only Lua can repeat.
    NeedsLua,
}

pub enum Lookup {
    Known(Rc<CallEnding>),
    NeedsLua,
    NotSeen,
}

/// The same arguments and answers have led to two different questions, so the function has a state
/// of its own.
pub struct Inconsistent;

#[derive(Default)]
pub struct CallTree {
    nodes: Vec<CallNode>,
    roots: FxHashMap<CallKey, usize>,
    /// The node that follows each answer to a node's question.
    branches: FxHashMap<(usize, Answer), usize>,
    /// About how much memory the tree takes, in nodes.
    size: usize,
}

impl CallTree {
    pub fn size(&self) -> usize {
        self.size
    }

    #[inline]
    pub fn look_up(&self, key: &CallKey, game: &Game) -> Lookup {
        let mut next = self.roots.get(key);
        while let Some(&index) = next {
            match &self.nodes[index] {
                CallNode::Ask(question) => {
                    next = self.branches.get(&(index, question.put_to(game)));
                }
                CallNode::End(ending) => return Lookup::Known(ending.clone()),
                CallNode::NeedsLua => return Lookup::NeedsLua,
            }
        }
        Lookup::NotSeen
    }

    pub fn add(
        &mut self,
        key: CallKey,
        call: RecordedCall,
        result: bool,
    ) -> Result<(), Inconsistent> {
        let first_new = self.nodes.len();
        self.size += key.size_in_nodes();
        let mut index = *self.roots.entry(key).or_insert(first_new);
        for (question, answer) in call.reads {
            match self.nodes.get(index) {
                None => self.nodes.push(CallNode::Ask(question)),
                Some(CallNode::Ask(known)) if *known == question => {}
                Some(_) => return Err(Inconsistent),
            }
            index = *self.branches.entry((index, answer)).or_insert(self.nodes.len());
        }
        if index < self.nodes.len() {
            return Err(Inconsistent);
        }
        self.size += self.nodes.len() - first_new + call.edits.as_ref().map_or(0, Vec::len);
        self.nodes.push(match call.edits {
            Some(edits) => CallNode::End(Rc::new(CallEnding { edits: edits.into(), result })),
            None => CallNode::NeedsLua,
        });
        Ok(())
    }
}
