//! Runs the replay of a round, and leads a review to its key move.

use super::analysis::Analysis;
use super::captions::Captions;
use crate::app::notices::Notices;
use crate::app::open_match::OpenMatch;
use crate::app::runner::{MatchCommand, MatchNews, MatchRunner, Presentation};
use crate::app::words;
use crate::controls::Action;
use crate::look::Language;
use crate::render::WindowInfo;
use crate::render::screens::Timeline;
use std::time::Duration;

/// The shares of the window's height that the bar under the board takes, with and without a graph.
const REVIEW_ROOM: f32 = 0.22;
const REPLAY_ROOM: f32 = 0.11;

pub struct ReplayScreen {
    runner: MatchRunner,
    /// The round as it was played. The replay's own seats only repeat its moves.
    whole: OpenMatch,
    analysis: Option<Analysis>,
    /// Until the person steps for themselves, a review goes to the key move once it is known.
    awaits_key_move: bool,
}

impl ReplayScreen {
    /// Opens on the empty board.
    pub fn replay(whole: &OpenMatch) -> Self {
        Self {
            runner: MatchRunner::new(
                whole.with_match(whole.play.to_replay()),
                Presentation::Animated,
            ),
            whole: whole.clone(),
            analysis: None,
            awaits_key_move: false,
        }
    }

    /// Opens on the last position, and starts to analyse.
    pub fn review(whole: &OpenMatch) -> Self {
        let mut screen = Self::replay(whole);
        screen.act(Action::GoToEnd);
        screen.act(Action::Review);
        screen
    }

    pub fn whole(&self) -> &OpenMatch {
        &self.whole
    }

    pub fn shown(&self) -> &OpenMatch {
        &self.runner.snapshot().open
    }

    /// A match that goes on from the position shown, unless the round is over there.
    pub fn branch(&mut self, patience: Duration) -> Option<OpenMatch> {
        self.runner.catch_up(patience);
        let mut play = self.runner.play().clone();
        if play.game().is_over() {
            return None;
        }
        play.round_mut().set_seats(self.whole.play.round().seats().all_here());
        play.round_mut().get_ready();
        play.round_mut().note_assistance();
        Some(self.shown().with_match(play))
    }

    pub fn is_busy(&self) -> bool {
        let is_analysing = self.analysis.as_ref().is_some_and(Analysis::is_running);
        is_analysing || !self.runner.is_up_to_date() || self.runner.play().is_moving()
    }

    pub fn act(&mut self, action: Action) {
        match (action, &self.analysis) {
            (Action::Review, None) => {
                self.analysis = Some(Analysis::start(self.runner.play()));
                self.awaits_key_move = !self.runner.play().round().has_moves_waiting();
            }
            (Action::Review, Some(analysis)) => {
                if let Some(index) = analysis.key_move() {
                    self.act(Action::GoToMove(index));
                }
            }
            _ => {
                self.awaits_key_move = false;
                self.runner.send(MatchCommand::Act(action));
            }
        }
    }

    /// Lets `elapsed` pass, and says whether the picture may have changed.
    pub fn advance(
        &mut self,
        elapsed: f64,
        picture_is_moving: bool,
        notices: &mut Notices,
    ) -> bool {
        let has_new_opinion = self.advance_analysis(notices);
        self.runner.advance(elapsed, picture_is_moving);
        let reports = self.runner.take_reports();
        let has_moved = !reports.is_empty();
        for news in reports.into_iter().flat_map(|report| report.news) {
            match news {
                MatchNews::Sound(effect) => notices.sound(effect),
                MatchNews::HookFailed(error) => {
                    // A review would meet the same fault, or is the very thread that is stuck.
                    if let Some(analysis) = &mut self.analysis {
                        analysis.stop();
                    }
                    notices.report(error);
                }
                _ => {}
            }
        }
        has_moved || has_new_opinion
    }

    fn advance_analysis(&mut self, notices: &mut Notices) -> bool {
        let Some(analysis) = &mut self.analysis else { return false };
        let has_news = analysis.advance().unwrap_or_else(|error| {
            notices.report(error);
            true
        });
        if self.awaits_key_move
            && let Some(index) = analysis.settled_key_move()
        {
            self.act(Action::GoToMove(index));
        }
        has_news
    }

    pub fn title(&self, language: Language) -> String {
        self.captions(language).title()
    }

    pub fn timeline(&self, language: Language) -> Timeline {
        self.captions(language).timeline()
    }

    pub fn window_info(&self, language: Language) -> WindowInfo {
        let captions = self.captions(language);
        let play = self.runner.play();
        let is_at_rest = !play.is_moving() && !play.game().is_over();
        WindowInfo {
            seats: words::levels(self.whole.play.round().seats(), language),
            marked: if is_at_rest { captions.better_move() } else { None },
            threat: if is_at_rest { captions.threat() } else { None },
            headline: captions.verdict(),
            notice: captions.comment(),
            keys: Some(captions.key_hints()),
            reserve: if self.analysis.is_some() { REVIEW_ROOM } else { REPLAY_ROOM },
            watching: !play.is_moving(),
            late: self.runner.lag(),
            ..WindowInfo::default()
        }
    }

    fn captions(&self, language: Language) -> Captions<'_> {
        Captions { shown: self.shown(), analysis: self.analysis.as_ref(), language }
    }
}
