//! Lists the games that are hosted on the local network. It asks for as long as it is open.

use crate::app::menu::list::ListCursor;
use crate::app::menu::page::{MenuContext, MenuRequest, Page, PageResponse, draw_list};
use crate::app::online::{JoinPlan, error_text};
use crate::controls::Action;
use crate::look::PlayerName;
use crate::net::{GuestRole, LocalGame, LocalGames, NetError};
use crate::render::screens::{ListPage, ListRow, ScreenPainter};

pub struct LocalGamesPage {
    search: LocalGames,
    found: Result<Vec<LocalGame>, NetError>,
    name: PlayerName,
    role: GuestRole,
}

impl LocalGamesPage {
    pub fn new(name: PlayerName, role: GuestRole) -> Self {
        Self { search: LocalGames::search(|| ()), found: Ok(Vec::new()), name, role }
    }

    fn games(&self) -> &[LocalGame] {
        self.found.as_deref().unwrap_or_default()
    }
}

impl Page for LocalGamesPage {
    fn title(&self) -> &'static str {
        "friend.local"
    }

    fn row_count(&self, _: MenuContext) -> usize {
        self.games().len()
    }

    fn choose(&mut self, row: usize, _: MenuContext) -> PageResponse {
        let Some(game) = self.games().get(row) else { return PageResponse::Nothing };
        MenuRequest::Join(JoinPlan {
            invite: game.invite.clone(),
            name: self.name.clone(),
            role: self.role,
        })
        .into()
    }

    fn advance(&mut self, _: ListCursor, _: MenuContext) -> bool {
        let before = std::mem::replace(&mut self.found, self.search.list());
        before != self.found
    }

    fn draw(&self, screen: &mut ScreenPainter, cursor: ListCursor, context: MenuContext) {
        let language = context.language;
        let row = |game: &LocalGame| {
            let names = [game.mod_name.as_str(), game.host_name.as_str()];
            let given: Vec<_> = names.into_iter().filter(|name| !name.is_empty()).collect();
            let value = language.fill("friend.free_seats", &[("count", &game.free_seats)]);
            ListRow { label: given.join(" · "), value, ..ListRow::default() }
        };
        let games = self.games();
        let alert = match &self.found {
            Err(error) => error_text(error, language),
            Ok(_) if context.is_opening => language.phrase("friend.knocking").into(),
            Ok(_) => String::new(),
        };
        let list = ListPage {
            rows: games[cursor.shown(games.len())].iter().map(row).collect(),
            starts_at_top: true,
            empty: language.phrase("friend.searching"),
            alert,
            hints: vec![context.hint(&[Action::Choose], "friend.join").working(!games.is_empty())],
            ..ListPage::default()
        };
        draw_list(screen, self, list, cursor, context);
    }
}
