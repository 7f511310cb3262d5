//! Saves a round as a GIF, or copies its moves or the command that shows it.

use crate::app::menu::list::ListCursor;
use crate::app::menu::page::{
    MenuContext, MenuRequest, Page, PageResponse, card_saying, draw_list,
};
use crate::app::open_match::OpenMatch;
use crate::controls::Action;
use crate::render::screens::{ListPage, ScreenPainter};

pub const TITLE: &str = "menu.share";
/// How much of a long list of moves the page quotes.
const MAX_QUOTED_CHARS: usize = 160;

#[derive(Clone, Copy)]
enum ShareRow {
    Gif,
    Moves,
    Command,
    /// It is there only for rules that came from someone else.
    KeepMod,
}

const ROWS: [(ShareRow, &str); 4] = [
    (ShareRow::Gif, "share.gif"),
    (ShareRow::Moves, "share.moves"),
    (ShareRow::Command, "share.command"),
    (ShareRow::KeepMod, "share.keep_mod"),
];

pub struct SharePage {
    round: OpenMatch,
    moves: String,
    command: String,
}

impl SharePage {
    pub fn new(round: &OpenMatch) -> Self {
        let moves = round.play.rules().write_moves(round.play.round().history().moves());
        Self { round: round.clone(), moves, command: round.show_command() }
    }
}

impl Page for SharePage {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn row_count(&self, _: MenuContext) -> usize {
        ROWS.len() - usize::from(self.round.provenance.is_trusted())
    }

    fn choose(&mut self, row: usize, _: MenuContext) -> PageResponse {
        let request = match ROWS[row] {
            (ShareRow::KeepMod, _) => MenuRequest::KeepMod(Box::new(self.round.clone())),
            _ if self.moves.is_empty() => MenuRequest::Refuse,
            (ShareRow::Gif, _) => MenuRequest::SaveGif(Box::new(self.round.clone())),
            (ShareRow::Moves, _) => MenuRequest::Copy(self.moves.clone()),
            (ShareRow::Command, _) => MenuRequest::Copy(self.command.clone()),
        };
        request.into()
    }

    fn draw(&self, screen: &mut ScreenPainter, cursor: ListCursor, context: MenuContext) {
        let language = context.language;
        let quoted = |text: &str| text.chars().take(MAX_QUOTED_CHARS).collect();
        let note = match ROWS[cursor.selected()] {
            (ShareRow::KeepMod, _) => {
                language.fill("settings.file", &[("path", &context.folders.mods.display())])
            }
            _ if self.moves.is_empty() => language.phrase("share.no_moves").into(),
            (ShareRow::Gif, _) => {
                language.fill("settings.file", &[("path", &context.folders.pictures.display())])
            }
            (ShareRow::Moves, _) => quoted(&self.moves),
            (ShareRow::Command, _) => quoted(&self.command),
        };
        let list = ListPage {
            rows: ROWS[..self.row_count(context)]
                .iter()
                .map(|(_, phrase)| context.row(phrase))
                .collect(),
            card: Some(card_saying(&self.round, String::new(), language)),
            note,
            hints: vec![context.hint(&[Action::Choose], "menu.open")],
            ..ListPage::default()
        };
        draw_list(screen, self, list, cursor, context);
    }
}
