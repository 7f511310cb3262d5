//! A list of mods or of saves, each with a preview.
//!
//! The list is read in the background, and only the rows that show are opened.

use super::list::ListCursor;
use crate::app::open_match::OpenMatch;
use crate::app::opening::{Opening, take_if_opened};
use crate::look::Language;
use crate::support::{Diagnostic, Pending, take_if_ready};
use std::collections::HashMap;

/// How many rows are opened at once, so that a mod that is stuck holds up no other.
const OPENED_AT_ONCE: usize = 3;
/// How many rows beyond those that show keep their previews.
const SPARE_ROWS: usize = 3;

pub struct Browser<Entry> {
    entries: Vec<Entry>,
    /// The lists that are still to come, the next one last. Each starts with the one before it.
    listings: Vec<Option<Pending<Vec<Entry>>>>,
    previews: HashMap<usize, Result<OpenMatch, Diagnostic>>,
    opening: HashMap<usize, Option<Opening<OpenMatch>>>,
}

impl<Entry> Browser<Entry> {
    /// Shows `entries` until each of `listings` comes in turn.
    pub fn new(entries: Vec<Entry>, listings: Vec<Pending<Vec<Entry>>>) -> Self {
        let listings = listings.into_iter().rev().map(Some).collect();
        Self { entries, listings, previews: HashMap::new(), opening: HashMap::new() }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// A row's preview, or why it has none, once it has been opened.
    pub fn preview(&self, row: usize) -> Option<&Result<OpenMatch, Diagnostic>> {
        self.previews.get(&row)
    }

    pub fn is_broken(&self, row: usize) -> bool {
        matches!(self.preview(row), Some(Err(_)))
    }

    pub fn is_listing(&self) -> bool {
        !self.listings.is_empty()
    }

    pub fn is_busy(&self) -> bool {
        self.is_listing() || !self.opening.is_empty()
    }

    /// Collects what has been read, starts to `open` what now shows, and says whether any came.
    pub fn advance(
        &mut self,
        cursor: ListCursor,
        language: Language,
        open: impl Fn(&Entry) -> Option<Opening<OpenMatch>>,
    ) -> bool {
        let mut has_news = false;
        if let Some(entries) = self.listings.last_mut().and_then(take_if_ready) {
            self.listings.pop();
            self.entries = entries.unwrap_or_default();
            has_news = true;
        }
        self.opening.retain(|row, opening| {
            let Some(result) = take_if_opened(opening) else { return true };
            self.previews.insert(*row, result.map_err(|error| error.diagnostic(language)));
            has_news = true;
            false
        });
        let shown = cursor.shown(self.entries.len());
        let near = shown.start.saturating_sub(SPARE_ROWS)..shown.end + SPARE_ROWS;
        self.previews.retain(|row, _| near.contains(row));
        for row in std::iter::once(cursor.selected()).chain(shown) {
            let is_new = !self.previews.contains_key(&row) && !self.opening.contains_key(&row);
            if is_new
                && self.opening.len() < OPENED_AT_ONCE
                && let Some(opening) = self.entries.get(row).and_then(&open)
            {
                self.opening.insert(row, Some(opening));
            }
        }
        has_news
    }
}
