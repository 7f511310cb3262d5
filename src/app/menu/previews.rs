//! The previews of a list of mods or of saves. Only those of the rows that show are opened.

use crate::app::open_match::OpenMatch;
use crate::app::opening::{Opening, take_if_opened};
use crate::look::Language;
use crate::support::Diagnostic;
use std::collections::HashMap;
use std::hash::Hash;

/// How many are opened at once, so that a mod that is stuck holds up no other.
const OPENED_AT_ONCE: usize = 6;
/// Once there are more than this, those that no longer show are dropped.
const MAX_KEPT: usize = 18;

pub struct Previews<Subject> {
    opened: HashMap<Subject, Result<OpenMatch, Diagnostic>>,
    opening: HashMap<Subject, Option<Opening<OpenMatch>>>,
    /// Whether the previews that are wanted now have been asked for.
    is_up_to_date: bool,
}

impl<Subject: Clone + Eq + Hash> Previews<Subject> {
    pub fn new() -> Self {
        Self { opened: HashMap::new(), opening: HashMap::new(), is_up_to_date: false }
    }

    /// A preview, or why there is none, once it has been opened.
    pub fn get(&self, subject: &Subject) -> Option<&Result<OpenMatch, Diagnostic>> {
        self.opened.get(subject)
    }

    pub fn is_broken(&self, subject: &Subject) -> bool {
        matches!(self.get(subject), Some(Err(_)))
    }

    pub fn is_busy(&self) -> bool {
        !self.is_up_to_date || !self.opening.is_empty()
    }

    /// Collects what has been opened, starts to `open` more of `wanted` in order, and says whether any came.
    pub fn advance(
        &mut self,
        wanted: &[Subject],
        language: Language,
        open: impl Fn(&Subject) -> Opening<OpenMatch>,
    ) -> bool {
        let mut has_news = false;
        self.opening.retain(|subject, opening| {
            let Some(result) = take_if_opened(opening) else { return true };
            self.opened.insert(subject.clone(), result.map_err(|error| error.diagnostic(language)));
            has_news = true;
            false
        });
        if self.opened.len() > MAX_KEPT {
            self.opened.retain(|subject, _| wanted.contains(subject));
        }
        for subject in wanted {
            let is_new = !self.opened.contains_key(subject) && !self.opening.contains_key(subject);
            if is_new && self.opening.len() < OPENED_AT_ONCE {
                self.opening.insert(subject.clone(), Some(open(subject)));
            }
        }
        self.is_up_to_date = true;
        has_news
    }
}
