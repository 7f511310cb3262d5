//! Offers puzzles in the open game and in the classic one, and the puzzle of the day.

use crate::ai::PuzzleFinder;
use crate::app::menu::list::ListCursor;
use crate::app::menu::page::{MenuContext, MenuRequest, Page, PageResponse, draw_list};
use crate::app::provenance::Provenance;
use crate::app::puzzle_screen::{PuzzleKind, today};
use crate::controls::Action;
use crate::mods::{DEFAULT_MOD, OptionChoices};
use crate::render::screens::{ListPage, ListRow, ScreenPainter};

pub const TITLE: &str = "action.puzzles";
const CLASSIC: Provenance = Provenance::Bundled(DEFAULT_MOD);

#[derive(Clone, Copy)]
enum PuzzlesRow {
    OpenGame,
    Classic,
    Daily,
}

pub struct PuzzlesPage {
    rows: Vec<PuzzlesRow>,
}

impl PuzzlesPage {
    pub fn new(context: MenuContext) -> Self {
        let open = context.open;
        let mut rows = vec![PuzzlesRow::Classic, PuzzlesRow::Daily];
        if open.provenance != CLASSIC && PuzzleFinder::new(open.play.rules()).is_ok() {
            rows.insert(0, PuzzlesRow::OpenGame);
        }
        Self { rows }
    }
}

fn list_row(row: PuzzlesRow, context: MenuContext) -> ListRow<'static> {
    let MenuContext { language, progress, open, .. } = context;
    let level = |game: &str| {
        language.fill("puzzle.level", &[("number", &(progress.puzzle_rank(game) + 1))])
    };
    match row {
        PuzzlesRow::OpenGame => ListRow {
            label: language.fill("puzzle.of_game", &[("name", &open.look().name.get(language))]),
            value: level(&open.game_key()),
            ..ListRow::default()
        },
        PuzzlesRow::Classic => {
            ListRow { value: level(DEFAULT_MOD), ..context.row("puzzle.classic") }
        }
        PuzzlesRow::Daily => {
            let is_solved = progress.last_daily_puzzle == Some(today());
            let streak = progress.daily_streak_on(today());
            let phrase = if is_solved { "puzzle.daily_solved" } else { "puzzle.daily_open" };
            let value = if streak > 0 {
                language.fill(phrase, &[("count", &streak)])
            } else {
                String::new()
            };
            ListRow { value, ..context.row("puzzle.daily") }
        }
    }
}

impl Page for PuzzlesPage {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn row_count(&self, _: MenuContext) -> usize {
        self.rows.len()
    }

    fn choose(&mut self, row: usize, context: MenuContext) -> PageResponse {
        let open = context.open;
        let (chosen, choices, kind) = match self.rows[row] {
            PuzzlesRow::OpenGame => {
                (open.provenance.clone(), open.game_mod.choices(), PuzzleKind::Ranked)
            }
            PuzzlesRow::Classic => (CLASSIC, OptionChoices::default(), PuzzleKind::Ranked),
            PuzzlesRow::Daily => (CLASSIC, OptionChoices::default(), PuzzleKind::Daily(today())),
        };
        MenuRequest::SolvePuzzles(chosen, choices, kind).into()
    }

    fn draw(&self, screen: &mut ScreenPainter, cursor: ListCursor, context: MenuContext) {
        let about = match self.rows[cursor.selected()] {
            PuzzlesRow::Daily => "puzzle.about_daily",
            PuzzlesRow::OpenGame | PuzzlesRow::Classic => "puzzle.about",
        };
        let list = ListPage {
            rows: self.rows.iter().map(|row| list_row(*row, context)).collect(),
            note: context.language.phrase(about).into(),
            hints: vec![context.hint(&[Action::Choose], "key.start")],
            ..ListPage::default()
        };
        draw_list(screen, self, list, cursor, context);
    }
}
