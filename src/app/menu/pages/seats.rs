//! Seats a person or a level of the computer on each side.

use crate::app::menu::list::ListCursor;
use crate::app::menu::page::{MenuContext, MenuRequest, Page, PageResponse, ValueStep, draw_list};
use crate::app::words;
use crate::play::Seat;
use crate::render::screens::{ListPage, ListRow, ScreenPainter};
use crate::rules::Player;

pub const TITLE: &str = "menu.seats";

pub struct SeatsPage;

impl Page for SeatsPage {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn row_count(&self, context: MenuContext) -> usize {
        context.open.play.round().seats().all().len()
    }

    fn choose(&mut self, row: usize, context: MenuContext) -> PageResponse {
        self.adjust(row, ValueStep::Next, context)
    }

    fn adjust(&mut self, row: usize, step: ValueStep, context: MenuContext) -> PageResponse {
        let play = &context.open.play;
        let Some(player) = Player::all(play.rules().players).nth(row) else {
            return PageResponse::Nothing;
        };
        if context.link.is_some() {
            return MenuRequest::Refuse.into();
        }
        let offered = Seat::offered_for(play.rules());
        MenuRequest::SetSeat(player, step.among(&offered, play.round().seats().of(player))).into()
    }

    fn draw(&self, screen: &mut ScreenPainter, cursor: ListCursor, context: MenuContext) {
        let language = context.language;
        let seats = context.open.play.round().seats().all();
        let mut list = ListPage { hints: vec![context.change_hint()], ..ListPage::default() };
        for (character, seat) in context.open.look().players.iter().zip(seats) {
            list.rows.push(ListRow {
                label: character.name.get(language).into(),
                value: words::seat_name(*seat, language).into(),
                adjustable: true,
                character: Some(character),
                ..ListRow::default()
            });
        }
        if let Some(seat) = seats.get(cursor.selected()) {
            list.note = words::about_seat(*seat, language).into();
        }
        draw_list(screen, self, list, cursor, context);
    }
}
