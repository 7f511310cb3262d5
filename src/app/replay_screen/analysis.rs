//! The computer's review of a round, which fills in from the end while it is being read.

use crate::ai::Review;
use crate::app::computer_worker::{ComputerWorker, RunningSearch};
use crate::play::Match;
use crate::support::Diagnostic;
use std::sync::{Arc, Mutex, PoisonError};

/// What the computer's thread has left for the window. Only the latest report is worth keeping.
#[derive(Default)]
struct Delivery {
    report: Option<Review>,
    end: Option<Result<(), Diagnostic>>,
}

pub struct Analysis {
    search: Option<RunningSearch>,
    delivery: Arc<Mutex<Delivery>>,
    review: Option<Review>,
}

impl Analysis {
    /// Starts to review the round that `replay` plays.
    pub fn start(replay: &Match) -> Self {
        let delivery = Arc::new(Mutex::new(Delivery::default()));
        let for_reports = Arc::clone(&delivery);
        let for_end = Arc::clone(&delivery);
        let search = ComputerWorker::new(replay.rules()).ask(
            // The moves that lead to a fault are counted from the position that is asked about.
            &replay.at_start(),
            move |computer, replay, permit| {
                let mut history = replay.round().history().clone();
                let moves: Vec<_> = history.undone_moves().collect();
                let game_after = |referee: &_, index| {
                    history.go_to(referee, index)?;
                    Ok(history.now().game.clone())
                };
                let report = |review: &Review| lock(&for_reports).report = Some(review.clone());
                computer.review_round(&moves, game_after, permit.cancel_flag(), report)
            },
            move |result| lock(&for_end).end = Some(result.map(drop)),
        );
        Self { search: Some(search), delivery, review: None }
    }

    pub fn is_running(&self) -> bool {
        self.search.is_some()
    }

    pub fn stop(&mut self) {
        self.search = None;
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// The index of the error that teaches most, as far as is known.
    pub fn key_move(&self) -> Option<usize> {
        self.review.as_ref()?.key_move
    }

    /// The key move, once more thought can no longer change it.
    pub fn settled_key_move(&self) -> Option<usize> {
        let review = self.review.as_ref()?;
        if review.is_key_move_settled() || !self.is_running() { review.key_move } else { None }
    }

    /// Takes in what the computer has found, and says whether there was anything.
    pub fn advance(&mut self) -> Result<bool, Diagnostic> {
        let Delivery { report, end } = std::mem::take(&mut *lock(&self.delivery));
        let has_news = report.is_some() || end.is_some();
        if report.is_some() {
            self.review = report;
        }
        if let Some(result) = end {
            self.stop();
            result?;
        }
        Ok(has_news)
    }
}

fn lock(delivery: &Mutex<Delivery>) -> std::sync::MutexGuard<'_, Delivery> {
    delivery.lock().unwrap_or_else(PoisonError::into_inner)
}
