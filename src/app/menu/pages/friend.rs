//! Hosts a match or joins one. During a network match, it also copies the invite and resigns.

use super::local_games::LocalGamesPage;
use super::setup::SetupPage;
use super::text_entry::TextEntryPage;
use crate::app::menu::list::ListCursor;
use crate::app::menu::page::{
    MenuContext, MenuRequest, Page, PageAnswer, PageResponse, ValueStep, draw_list,
};
use crate::app::online::{JoinPlan, NetLink};
use crate::controls::{Action, Key, KeyCode};
use crate::look::PlayerName;
use crate::net::{GuestRole, Invite, InviteError, MAX_INVITE_BYTES};
use crate::play::Seat;
use crate::render::screens::{ListPage, ListRow, ScreenPainter};

pub const TITLE: &str = "friend.title";

#[derive(Clone, Copy, PartialEq, Eq)]
enum FriendRow {
    CopyInvite,
    Resign,
    Host,
    Paste,
    Type,
    LocalGames,
    Role,
    Name,
}

pub struct FriendPage {
    rows: Vec<FriendRow>,
    name: PlayerName,
    watches: bool,
    /// Whether the clipboard has been asked for its text. Letters that are typed here mean nothing.
    awaits_paste: bool,
    /// The invite that was last pasted or typed, until it is acted on.
    invite: Option<Invite>,
    mistake: Option<InviteError>,
    /// Whether Resign has been chosen once.
    is_confirming: bool,
}

impl FriendPage {
    pub fn new(context: MenuContext) -> Self {
        use FriendRow::{CopyInvite, Host, LocalGames, Name, Paste, Resign, Role, Type};
        let play = &context.open.play;
        let mut rows = Vec::new();
        if context.link.and_then(NetLink::join_command).is_some() {
            rows.push(CopyInvite);
        }
        if context.link.is_some()
            && play.round().seats().has_human()
            && play.round().state().is_under_way()
        {
            rows.push(Resign);
        }
        rows.extend([Host, Paste, Type, LocalGames, Role, Name]);
        let own_name =
            play.round().seats().first_human().and_then(|player| play.names().get(player.index()));
        let name = own_name.cloned().unwrap_or_default();
        Self {
            rows,
            name,
            watches: false,
            awaits_paste: false,
            invite: None,
            mistake: None,
            is_confirming: false,
        }
    }

    fn role(&self) -> GuestRole {
        if self.watches { GuestRole::Watches } else { GuestRole::Plays(Seat::Human) }
    }

    fn paste(&mut self) -> PageResponse {
        self.awaits_paste = true;
        MenuRequest::Paste.into()
    }

    fn read_invite(&mut self, text: &str) {
        let read = text.parse::<Invite>();
        self.mistake = read.as_ref().err().copied();
        self.invite = read.ok();
    }
}

/// The phrases of a row's label, and of a line about it.
fn phrases(row: FriendRow) -> (&'static str, &'static str) {
    match row {
        FriendRow::CopyInvite => ("friend.copy_invite", "friend.about_invite"),
        FriendRow::Resign => ("friend.resign", "friend.about_resign"),
        FriendRow::Host => ("friend.host", "friend.about_host"),
        FriendRow::Paste => ("friend.paste", "friend.about_join"),
        FriendRow::Type => ("friend.type", "friend.about_join"),
        FriendRow::LocalGames => ("friend.local", "friend.about_local"),
        FriendRow::Role => ("friend.role", "friend.about_role"),
        FriendRow::Name => ("friend.name", "friend.about_name"),
    }
}

impl Page for FriendPage {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn row_count(&self, _: MenuContext) -> usize {
        self.rows.len()
    }

    fn choose(&mut self, row: usize, context: MenuContext) -> PageResponse {
        self.mistake = None;
        match self.rows[row] {
            FriendRow::CopyInvite => {
                let command = context.link.and_then(NetLink::join_command);
                command.map_or(MenuRequest::Refuse, MenuRequest::Copy).into()
            }
            FriendRow::Resign if self.is_confirming => MenuRequest::Resign.into(),
            FriendRow::Resign => {
                self.is_confirming = true;
                PageResponse::Nothing
            }
            FriendRow::Host => PageResponse::open(SetupPage::hosting(context, self.name.clone())),
            FriendRow::Paste => self.paste(),
            FriendRow::Type => {
                PageResponse::open(TextEntryPage::new("friend.type", "", MAX_INVITE_BYTES))
            }
            FriendRow::LocalGames => {
                PageResponse::open(LocalGamesPage::new(self.name.clone(), self.role()))
            }
            FriendRow::Role => self.adjust(row, ValueStep::Next, context),
            FriendRow::Name => PageResponse::open(TextEntryPage::new(
                "friend.name",
                self.name.as_str(),
                PlayerName::MAX_CHARS,
            )),
        }
    }

    fn adjust(&mut self, row: usize, _: ValueStep, _: MenuContext) -> PageResponse {
        self.watches ^= self.rows[row] == FriendRow::Role;
        PageResponse::Nothing
    }

    fn capture(&mut self, key: Key, _: MenuContext) -> Option<PageResponse> {
        self.awaits_paste = false;
        (key.ctrl && key.code == KeyCode::Character('v')).then(|| self.paste())
    }

    fn type_text(&mut self, text: &str) {
        if std::mem::take(&mut self.awaits_paste) {
            self.read_invite(text);
        }
    }

    fn receive(&mut self, row: usize, answer: PageAnswer) {
        match (self.rows[row], answer) {
            (FriendRow::Name, PageAnswer::Text(name)) => {
                self.name = name.parse().unwrap_or_default()
            }
            (_, PageAnswer::Text(invite)) => self.read_invite(&invite),
            _ => {}
        }
    }

    fn advance(&mut self, cursor: ListCursor, _: MenuContext) -> bool {
        self.is_confirming &= self.rows[cursor.selected()] == FriendRow::Resign;
        false
    }

    fn take_response(&mut self) -> PageResponse {
        let Some(invite) = self.invite.take() else { return PageResponse::Nothing };
        MenuRequest::Join(JoinPlan { invite, name: self.name.clone(), role: self.role() }).into()
    }

    fn is_busy(&self) -> bool {
        self.invite.is_some()
    }

    fn draw(&self, screen: &mut ScreenPainter, cursor: ListCursor, context: MenuContext) {
        let language = context.language;
        let list_row = |row: &FriendRow| {
            let plain = context.row(phrases(*row).0);
            let role =
                language.phrase(if self.watches { "friend.to_watch" } else { "friend.to_play" });
            match row {
                FriendRow::Role => ListRow { value: role.into(), adjustable: true, ..plain },
                FriendRow::Name => ListRow { value: self.name.to_string(), ..plain },
                _ => plain,
            }
        };
        let alert = match self.mistake {
            _ if context.is_opening => language.phrase("friend.connecting"),
            _ if self.is_confirming => language.phrase("friend.confirm_resign"),
            Some(InviteError::NotAnInvite) => language.phrase("friend.not_an_invite"),
            Some(_) => language.phrase("friend.mistyped"),
            None => "",
        };
        let (_, about) = phrases(self.rows[cursor.selected()]);
        let list = ListPage {
            rows: self.rows.iter().map(list_row).collect(),
            note: language.phrase(about).into(),
            alert: alert.into(),
            hints: vec![context.hint(&[Action::Choose], "menu.open")],
            ..ListPage::default()
        };
        draw_list(screen, self, list, cursor, context);
    }
}
