//! Notes what one call of a mod's function does with `game`.
//!
//! Every method first counts as an unknown step. One that can be repeated natively then says what
//! it was. So a method that says nothing, or that fails, keeps its call out of the cache.

use super::Answer;
use super::steps::{CallStep, Edit, Question};
use std::cell::{Cell, RefCell};

/// A call that takes more steps than this is too long to be worth remembering.
const MAX_STEPS: usize = 512;

#[derive(Default)]
pub struct CallRecorder {
    is_recording: Cell<bool>,
    steps: RefCell<Vec<CallStep>>,
}

/// A call, with all of its questions moved in front of its edits.
pub struct RecordedCall {
    pub reads: Vec<(Question, Answer)>,
    /// It is `None` if what follows those answers takes Lua.
    pub edits: Option<Vec<Edit>>,
}

impl CallRecorder {
    pub fn start(&self) {
        self.steps.borrow_mut().clear();
        self.is_recording.set(true);
    }

    #[inline]
    pub fn note_unknown_step(&self) {
        if self.is_recording.get() {
            let mut steps = self.steps.borrow_mut();
            steps.push(CallStep::Unknown);
            self.is_recording.set(steps.len() < MAX_STEPS);
        }
    }

    /// Says what the last step was.
    #[inline]
    pub fn explain_step(&self, step: impl FnOnce() -> CallStep) {
        if self.is_recording.get()
            && let Some(last) = self.steps.borrow_mut().last_mut()
        {
            *last = step();
        }
    }

    pub fn finish(&self) -> RecordedCall {
        self.is_recording.set(false);
        let mut reads = Vec::new();
        let mut edits: Vec<Edit> = Vec::new();
        for step in self.steps.borrow_mut().drain(..) {
            match step {
                CallStep::Constant => {}
                CallStep::Edit(edit) => edits.push(edit),
                CallStep::Read(question, answer) => {
                    match edits.iter().rfind(|edit| edit.affects(&question)) {
                        None => reads.push((question, answer)),
                        // The call itself has decided this answer.
                        Some(Edit::SetVariable(..) | Edit::Set(..) | Edit::Remove(_)) => {}
                        Some(_) => return RecordedCall { reads, edits: None },
                    }
                }
                CallStep::Unknown => return RecordedCall { reads, edits: None },
            }
        }
        RecordedCall { reads, edits: Some(edits) }
    }
}
