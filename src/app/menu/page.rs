//! What every page of the menu is, and the parts that most pages draw alike.

use super::list::ListCursor;
use crate::app::disk_writer::DiskWriter;
use crate::app::online::NetLink;
use crate::app::open_match::OpenMatch;
use crate::app::opening::MatchPlan;
use crate::app::provenance::Provenance;
use crate::app::puzzle_screen::PuzzleKind;
use crate::app::words;
use crate::controls::{Action, Key};
use crate::look::Language;
use crate::mods::OptionChoices;
use crate::play::Seat;
use crate::render::KeyHint;
use crate::render::screens::{ListPage, ListRow, ModCard, ScreenPainter, draw_list_page};
use crate::rules::Player;
use crate::store::{Folders, Progress, SavedMatch, Settings};
use crate::support::Diagnostic;
use std::path::PathBuf;

/// What the menu shows, and does not own.
#[derive(Clone, Copy)]
pub struct MenuContext<'a> {
    pub open: &'a OpenMatch,
    pub settings: &'a Settings,
    pub folders: &'a Folders,
    pub disk: &'a DiskWriter,
    pub progress: &'a Progress,
    /// The open match's connection, if it is played over a network.
    pub link: Option<&'a NetLink>,
    /// Whether something that the menu asked for is still being opened.
    #[cfg_attr(not(feature = "online"), allow(dead_code))]
    pub is_opening: bool,
    pub language: Language,
}

/// What the menu asks of the rest of the game.
pub enum MenuRequest {
    Close,
    Restart,
    Quit,
    Play(MatchPlan),
    SolvePuzzles(Provenance, OptionChoices, PuzzleKind),
    Resume(PathBuf),
    Replay(PathBuf),
    SetSeat(Player, Seat),
    ChangeSettings(Settings),
    SaveGif(Box<OpenMatch>),
    Copy(String),
    /// This match's rules, which came from someone else, are to go in the mods folder.
    KeepMod(Box<OpenMatch>),
    #[cfg(feature = "online")]
    Join(crate::app::online::JoinPlan),
    #[cfg(feature = "online")]
    Resign,
    /// The clipboard's text is to be typed into the page.
    Paste,
    /// Nothing is to be done, but the player should hear that their choice was refused.
    Refuse,
}

/// What a page makes of a choice.
pub enum PageResponse {
    Nothing,
    Open(Box<dyn Page>),
    Back,
    /// Goes back, and gives this to the page beneath.
    Return(PageAnswer),
    Request(MenuRequest),
}

/// What a page was opened to find out.
pub enum PageAnswer {
    Text(String),
    /// A mod was picked, and this is its preview.
    Game(Box<OpenMatch>),
    /// A saved match has been given a title.
    Changed(SavedMatch),
    /// The saved match of this name is gone.
    Deleted(String),
}

impl PageResponse {
    pub fn open(page: impl Page + 'static) -> Self {
        Self::Open(Box::new(page))
    }
}

impl From<MenuRequest> for PageResponse {
    fn from(request: MenuRequest) -> Self {
        Self::Request(request)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueStep {
    Previous,
    Next,
}

impl ValueStep {
    /// The neighbour of `value` among `values`, going round at the ends.
    pub fn among<T: Copy + PartialEq>(self, values: &[T], value: T) -> T {
        let Some(index) = values.iter().position(|known| *known == value) else { return values[0] };
        let forward = if self == Self::Next { 1 } else { values.len() - 1 };
        values[(index + forward) % values.len()]
    }
}

pub trait Page {
    /// The phrase of the page's title.
    fn title(&self) -> &'static str;

    fn row_count(&self, context: MenuContext) -> usize;

    /// Enter was pressed on `row`, or it was clicked.
    fn choose(&mut self, row: usize, context: MenuContext) -> PageResponse;

    fn draw(&self, screen: &mut ScreenPainter, cursor: ListCursor, context: MenuContext);

    /// Left or Right was pressed on `row`.
    fn adjust(&mut self, _row: usize, _step: ValueStep, _context: MenuContext) -> PageResponse {
        PageResponse::Nothing
    }

    /// Whether holding Left or Right goes on adjusting `row`.
    fn adjusts_while_held(&self, _row: usize) -> bool {
        false
    }

    fn open_tab(&mut self, _tab: usize, _context: MenuContext) -> PageResponse {
        PageResponse::Nothing
    }

    /// Gives a page the key itself, before it is looked up. `None` leaves it its usual meaning.
    fn capture(&mut self, _key: Key, _context: MenuContext) -> Option<PageResponse> {
        None
    }

    fn type_text(&mut self, _text: &str) {}

    /// The page that was opened from `row` has answered.
    fn receive(&mut self, _row: usize, _answer: PageAnswer) {}

    /// Takes in what was read in the background, and says whether there is anything new to show.
    fn advance(&mut self, _cursor: ListCursor, _context: MenuContext) -> bool {
        false
    }

    /// A row that the page wants selected. It is given only once.
    fn take_wanted_row(&mut self) -> Option<usize> {
        None
    }

    /// What the page does by itself, once something that it waited for has come.
    fn take_response(&mut self) -> PageResponse {
        PageResponse::Nothing
    }

    /// Whether something is still being read in the background.
    fn is_busy(&self) -> bool {
        false
    }
}

impl MenuContext<'_> {
    pub fn hint(self, actions: &[Action], phrase: &'static str) -> KeyHint {
        KeyHint::new(actions, self.language.phrase(phrase))
    }

    /// A row with this phrase for its label.
    pub fn row(self, phrase: &'static str) -> ListRow<'static> {
        ListRow { label: self.language.phrase(phrase).into(), ..ListRow::default() }
    }

    /// The hint for a page whose rows have values to change.
    pub fn change_hint(self) -> KeyHint {
        self.hint(&[Action::PreviousValue, Action::NextValue], "menu.change")
    }
}

/// Draws a page that is a list. This adds to `list` what all such pages have: the title, the
/// selection, and the keys that move it and that leave the page.
pub fn draw_list(
    screen: &mut ScreenPainter,
    page: &dyn Page,
    mut list: ListPage,
    cursor: ListCursor,
    context: MenuContext,
) {
    list.hints.insert(0, context.hint(&[Action::PreviousRow, Action::NextRow], "menu.select"));
    list.hints.push(context.hint(&[Action::Back], "menu.back"));
    draw_list_as_given(screen, page, list, cursor, context);
}

/// Draws a page that is a list, with no hints but those that `list` already has.
pub fn draw_list_as_given(
    screen: &mut ScreenPainter,
    page: &dyn Page,
    mut list: ListPage,
    cursor: ListCursor,
    context: MenuContext,
) {
    list.title = context.language.phrase(page.title());
    list.count = page.row_count(context);
    list.first = cursor.shown(list.count).start;
    list.selected = cursor.selected();
    draw_list_page(screen, &list);
}

/// A match's picture, with the rules of its mod under it.
pub fn rules_card(open: &OpenMatch, language: Language) -> ModCard<'_> {
    let rules = open.look().description.as_ref().map_or("", |text| text.get(language));
    card_saying(open, rules.into(), language)
}

/// The card of something that is opened in the background.
pub fn preview_card<'a>(
    preview: Option<&'a Result<OpenMatch, Diagnostic>>,
    card_of: impl FnOnce(&'a OpenMatch) -> ModCard<'a>,
) -> ModCard<'a> {
    match preview {
        None => ModCard::Loading,
        Some(Ok(open)) => card_of(open),
        Some(Err(error)) => ModCard::Broken(error),
    }
}

pub fn card_saying(open: &OpenMatch, text: String, language: Language) -> ModCard<'_> {
    let facts = words::facts(open, language);
    let credits = words::credits(open.look(), language);
    ModCard::Picture { play: &open.play, look: open.look(), facts, credits, text }
}
