//! The player's results in each game, their puzzles and their personal bests.

use crate::app::menu::list::ListCursor;
use crate::app::menu::page::{MenuContext, Page, PageResponse, draw_list};
use crate::app::words;
use crate::look::{Language, Text, printable};
use crate::mods::{self, Origin};
use crate::play::Seat;
use crate::render::screens::{ListPage, ListRow, ModCard, ScreenPainter};
use crate::render::time;
use crate::store::{BestScores, Folders, GameProgress, Measure, OwnResults, ProgressFile};
use crate::support::{Pending, take_if_ready};
use std::collections::BTreeMap;
use std::path::Path;

pub const TITLE: &str = "menu.statistics";

struct GameStatistics {
    name: Text,
    progress: GameProgress,
    /// Each record, with the options that it was set with.
    bests: Vec<(Measure, String, i64)>,
}

pub struct StatisticsPage {
    /// The files are read afresh, since another window may have added to them.
    reading: Option<Pending<Vec<GameStatistics>>>,
    games: Vec<GameStatistics>,
}

impl StatisticsPage {
    pub fn new(context: MenuContext) -> Self {
        Self { reading: Some(context.disk.after_writing(read_games)), games: Vec::new() }
    }
}

/// Every game that has been played, the most played first.
fn read_games(folders: &Folders) -> Vec<GameStatistics> {
    let mut bundled_names = BTreeMap::new();
    for listed in mods::list(None, None) {
        if let (Origin::Bundled(key), Ok(loaded)) = (listed.origin, listed.loaded) {
            bundled_names.insert(key, loaded.look.name.clone());
        }
    }
    let new_game = |key: &str, progress| {
        let file_name = Path::new(key).file_stem().unwrap_or_default().to_string_lossy();
        let name = bundled_names.get(key).cloned().unwrap_or_else(|| Text::from(&*file_name));
        GameStatistics { name, progress, bests: Vec::new() }
    };
    let mut games = BTreeMap::new();
    for (key, progress) in ProgressFile::new(&folders.statistics).read().unwrap_or_default().games {
        games.insert(key.clone(), new_game(&key, progress));
    }
    for measure in [Measure::Points, Measure::Milliseconds] {
        for (key, best) in BestScores::in_folder(&folders.saves, measure).all() {
            let (game, options) = split_options(&key);
            let entry = games
                .entry(game.to_owned())
                .or_insert_with(|| new_game(game, GameProgress::default()));
            entry.bests.push((measure, options.to_owned(), best));
        }
    }
    let mut games: Vec<_> = games.into_values().collect();
    games.sort_by_key(|game| std::cmp::Reverse(game.progress.rounds));
    games
}

/// A record's key is a mod's name or path, and then ` NAME=VALUE` for each option.
fn split_options(key: &str) -> (&str, &str) {
    let name_start = key.find(".lua ").unwrap_or(0);
    let options_start =
        key[name_start..].find('=').and_then(|equals| key[..name_start + equals].rfind(' '));
    match options_start {
        Some(space) if !key.ends_with(".lua") => (&key[..space], &key[space + 1..]),
        _ => (key, ""),
    }
}

fn table(game: &GameStatistics, language: Language) -> Vec<Vec<String>> {
    let progress = &game.progress;
    let line =
        |phrase, value: &dyn ToString| vec![language.phrase(phrase).to_owned(), value.to_string()];
    let mut rows = vec![line("statistics.rounds", &progress.rounds)];
    if !progress.against.is_empty() {
        let headings = [
            "statistics.won",
            "statistics.drawn",
            "statistics.lost",
            "statistics.streak",
            "statistics.best",
        ];
        rows.push(
            [""].into_iter()
                .chain(headings.map(|phrase| language.phrase(phrase)))
                .map(String::from)
                .collect(),
        );
    }
    for seat in Seat::choices().chain([Seat::Remote]) {
        if let Some(counts) = progress.against.get(<&str>::from(seat)) {
            let OwnResults { wins, draws, losses, streak, best_streak } = *counts;
            let numbers =
                [wins, draws, losses, streak, best_streak].map(|number| number.to_string());
            rows.push(
                [words::seat_name(seat, language).to_owned()].into_iter().chain(numbers).collect(),
            );
        }
    }
    if progress.puzzles != OwnResults::default() {
        let tried = progress.puzzles.wins.saturating_add(progress.puzzles.losses);
        rows.push(line("statistics.puzzles", &format!("{} / {tried}", progress.puzzles.wins)));
        rows.push(line("statistics.puzzle_streak", &progress.puzzles.best_streak));
    }
    for (measure, options, best) in &game.bests {
        let mut row = match measure {
            Measure::Points => line("results.best", best),
            Measure::Milliseconds => line("status.best_time", &time(best.unsigned_abs())),
        };
        if !options.is_empty() {
            row[0] += &format!(" ({})", printable(options));
        }
        rows.push(row);
    }
    rows
}

impl Page for StatisticsPage {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn row_count(&self, _: MenuContext) -> usize {
        self.games.len()
    }

    fn choose(&mut self, _: usize, _: MenuContext) -> PageResponse {
        PageResponse::Nothing
    }

    fn advance(&mut self, _: ListCursor, _: MenuContext) -> bool {
        let Some(games) = take_if_ready(&mut self.reading) else { return false };
        self.games = games.unwrap_or_default();
        true
    }

    fn is_busy(&self) -> bool {
        self.reading.is_some()
    }

    fn draw(&self, screen: &mut ScreenPainter, cursor: ListCursor, context: MenuContext) {
        let language = context.language;
        let row = |game: &GameStatistics| ListRow {
            label: game.name.get(language).into(),
            ..ListRow::default()
        };
        let card = |game: &GameStatistics| ModCard::Table {
            heading: game.name.get(language).into(),
            rows: table(game, language),
        };
        let list = ListPage {
            rows: self.games[cursor.shown(self.games.len())].iter().map(row).collect(),
            starts_at_top: true,
            empty: if self.is_busy() { "" } else { language.phrase("statistics.none") },
            card: self.games.get(cursor.selected()).map(card),
            ..ListPage::default()
        };
        draw_list(screen, self, list, cursor, context);
    }
}
