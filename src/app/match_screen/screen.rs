//! Passes actions to the match, and acts on what its owner reports.

use super::autosave::{Autosave, SaveStatus};
use super::best_score::BestScore;
use super::file_watch::FileWatch;
use super::result_counter::{ResultCounter, remember_opponent};
use crate::app::launch::Launch;
use crate::app::online::NetLink;
use crate::app::open_match::OpenMatch;
use crate::app::runner::{Hint, MatchCommand, MatchNews, MatchRunner, Presentation};
use crate::app::services::Services;
use crate::app::{narration, words};
use crate::look::Language;
use crate::play::{Match, MatchState, TurnId};
use crate::render::WindowInfo;
use crate::rules::ReplayError;
use std::path::Path;
use std::time::Duration;

/// Once the game is closing, even the slowest hook that a mod may have is waited for.
const CLOSING_PATIENCE: Duration = Duration::from_millis(2500);

pub struct MatchScreen {
    runner: MatchRunner,
    autosave: Autosave,
    best_score: BestScore,
    results: ResultCounter,
    files: FileWatch,
    link: Option<NetLink>,
    /// The turn in which a hook failed. Its error stays on screen until play has gone on.
    failed_turn: Option<TurnId>,
}

impl MatchScreen {
    pub fn new(launch: Launch, services: &Services) -> Self {
        let (open, file, link) = match launch {
            Launch::Play(open, file) => (open, file, None),
            Launch::Online(connected) => {
                (connected.open, Some(connected.file), Some(connected.link))
            }
            Launch::Bare(open) | Launch::Replay(open) => (open, None, None),
        };
        let is_told = services.notices.are_printed();
        let presentation = if is_told { Presentation::Told } else { Presentation::Animated };
        Self {
            results: ResultCounter::new(&open.play, file.is_some()),
            autosave: Autosave::new(&open, file, &services.disk),
            best_score: BestScore::read(&open, &services.disk),
            files: FileWatch::of(&open),
            link,
            failed_turn: None,
            runner: MatchRunner::new(open, presentation),
        }
    }

    /// Starts saving. It is called once the match can be seen, since one that cannot is not saved.
    pub fn begin(&mut self, services: &mut Services) {
        self.autosave.begin(&services.disk);
        remember_opponent(self.play(), services);
        if let Some(command) = self.link().and_then(NetLink::join_command) {
            // Whoever reads the invite may kill the game at once, and `resume` must then find it.
            services.disk.flush();
            services.notices.print_result(command);
        }
    }

    pub fn link(&self) -> Option<&NetLink> {
        self.link.as_ref()
    }

    /// The line that guests need, for as long as the host waits for them at the prompt.
    pub fn awaited_invite(&self) -> Option<String> {
        if matches!(self.play().round().state(), MatchState::Ready) {
            self.link()?.join_command()
        } else {
            None
        }
    }

    /// Answers the question that another player has asked, if there is one.
    pub fn answer(&mut self, is_yes: bool) {
        if let Some(link) = &mut self.link {
            link.answer(is_yes);
        }
    }

    pub fn resign(&mut self) {
        if let Some(link) = &mut self.link {
            link.resign(&self.runner.snapshot().open);
        }
    }

    pub fn hint(&self) -> Option<Hint> {
        self.runner.snapshot().hint
    }

    pub fn open(&self) -> &OpenMatch {
        &self.runner.snapshot().open
    }

    pub fn play(&self) -> &Match {
        self.runner.play()
    }

    pub fn save_status(&self) -> SaveStatus {
        self.autosave.status()
    }

    pub fn is_saved_at(&self, path: &Path) -> bool {
        self.autosave.path() == path
    }

    /// Whether another thread owes it an answer.
    pub fn is_busy(&self) -> bool {
        !self.runner.is_up_to_date() || self.runner.snapshot().is_thinking
    }

    pub fn send(&mut self, command: MatchCommand) {
        self.runner.send(command);
    }

    /// Waits a moment for the commands that were sent, before something is decided from the match.
    pub fn catch_up(&mut self, patience: Duration) {
        self.runner.catch_up(patience);
    }

    /// Sleeps until the match has something to report, but for no longer than `patience`.
    pub fn await_report(&mut self, patience: Duration) {
        self.runner.await_report(patience);
    }

    /// Lets `elapsed` pass. A match that is covered by the menu stands still, but still reloads.
    pub fn advance(&mut self, elapsed: f64, is_covered: bool, picture_is_moving: bool) {
        if self.files.was_saved(elapsed) {
            self.runner.send(MatchCommand::Reload);
        }
        // Others are waiting on a network match, so there only a piece that is being steered stops.
        let stands_still = is_covered && (self.link.is_none() || self.play().round().is_steering());
        self.runner.advance(if stands_still { 0.0 } else { elapsed }, picture_is_moving);
    }

    /// Acts on each report that has come, and says whether there was any.
    pub fn read_reports(&mut self, services: &mut Services) -> bool {
        let reports = self.runner.take_reports();
        let has_news = !reports.is_empty();
        for report in reports {
            let open = &report.snapshot.open;
            if self.failed_turn.take_if(|turn| *turn != open.play.round().turn_id()).is_some() {
                services.notices.dismiss_error();
            }
            // A move is sent before it is saved, so that no save is ahead of the session.
            if let Some(link) = &mut self.link {
                link.follow(&report.snapshot);
            }
            for news in report.news {
                self.read_news(news, open, services);
            }
            self.autosave.follow(open, &services.disk);
            remember_opponent(&open.play, services);
        }
        let open = &self.runner.snapshot().open;
        let Some(commands) = self.link.as_mut().and_then(|link| link.receive(open, services))
        else {
            return has_news;
        };
        commands.into_iter().for_each(|command| self.runner.send(command));
        true
    }

    /// Gives the last keys `patience` to be played, and saves for the last time.
    pub fn leave(&mut self, patience: Duration, services: &mut Services) {
        self.runner.catch_up(patience);
        self.read_reports(services);
        self.autosave.finish(&self.runner.snapshot().open, &services.disk);
        if let Some(link) = self.link.take() {
            link.close();
        }
    }

    pub fn close(&mut self, services: &mut Services) {
        self.leave(CLOSING_PATIENCE, services);
    }

    pub fn window_info(&self, language: Language) -> WindowInfo {
        let snapshot = self.runner.snapshot();
        let hint = snapshot.hint.map(|hint| words::hint(&snapshot.open, hint, language));
        let status = self.link().and_then(|link| link.status(&snapshot.open, language));
        let is_waiting_to_begin =
            self.link.is_some() && matches!(self.play().round().state(), MatchState::Ready);
        WindowInfo {
            headline: is_waiting_to_begin.then(|| language.phrase("friend.waiting").into()),
            is_online: self.link.is_some(),
            seats: words::levels(self.play().round().seats(), language),
            thinking: snapshot.is_thinking,
            marked: snapshot.hint.map(|hint| hint.mv),
            notice: status.or(hint).or_else(|| words::final_score(&snapshot.open, language)),
            foreseen: snapshot.foreseen.clone(),
            best_score: self.best_score.get(),
            shows_results: true,
            rounds_to_win: self.play().rounds_to_win(),
            is_new_record: self.best_score.was_set_by(self.play()),
            late: self.runner.lag(),
            ..WindowInfo::default()
        }
    }

    fn end_round(&mut self, open: &OpenMatch, services: &mut Services) {
        if services.notices.are_printed() {
            services.notices.say(narration::result(open, services.language()));
        }
        services.notices.print_result(open.show_command());
        self.autosave.keep_round(open, &services.disk);
        self.results.count(open, services);
        if self.best_score.enter(open, &services.disk) {
            let is_timed = open.play.rules().readouts.has_timer;
            services.say(if is_timed { "notice.best_time" } else { "notice.best_score" });
        }
    }

    fn read_news(&mut self, news: MatchNews, open: &OpenMatch, services: &mut Services) {
        let language = services.language();
        let Services { disk, notices, .. } = services;
        match news {
            MatchNews::Sound(effect) => notices.sound(effect),
            MatchNews::Moved(summary, game) => {
                notices.say(narration::a_move(open, &summary, &game, language));
                notices.say(narration::position(open, &game, language));
            }
            MatchNews::Jumped(game) => notices.say(narration::position(open, &game, language)),
            MatchNews::Refused(text, why) => {
                notices.warn(narration::refusal(&text, &why, language))
            }
            MatchNews::RoundEnded => self.end_round(open, services),
            MatchNews::Wished(wish) => {
                if let Some(link) = &mut self.link {
                    link.wish(wish, services);
                }
            }
            MatchNews::ModEdited(sources) => {
                if let Some(link) = &mut self.link {
                    link.offer_mod(sources, services);
                }
            }
            MatchNews::MovesGivenUp => self.autosave.keep_round_given_up(disk),
            MatchNews::HookFailed(error) => {
                self.failed_turn = Some(open.play.round().turn_id());
                notices.report(error);
            }
            MatchNews::SearchFailed(error) => notices.report(error),
            MatchNews::FilesUsed(files) => self.files.follow(files),
            MatchNews::Reloaded(stopped) => {
                self.best_score.read_again(open, disk);
                notices.dismiss_error();
                match stopped {
                    None => notices.say(language.phrase("notice.reloaded")),
                    Some(ReplayError { number, text, .. }) => notices.warn(
                        language.fill("notice.cut_short", &[("number", &number), ("move", &text)]),
                    ),
                }
            }
            MatchNews::ReloadFailed(error) => {
                self.failed_turn = None;
                notices.say(language.phrase("notice.not_reloaded"));
                notices.report(error);
            }
        }
    }
}
