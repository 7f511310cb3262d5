//! Sets up a match on one page: the game, its options, the seats, the names, who opens, and the
//! rounds to win.

use super::mods::ModsPage;
use super::option_trial::{OptionTrial, value_label};
use super::text_entry::TextEntryPage;
use crate::app::menu::list::ListCursor;
use crate::app::menu::page::{
    MenuContext, MenuRequest, Page, PageAnswer, PageResponse, ValueStep, draw_list, rules_card,
};
use crate::app::opening::MatchPlan;
use crate::app::words;
use crate::controls::Action;
use crate::look::{Language, PlayerName};
use crate::play::{MatchTerms, OpenerRule, Seat, Seats};
use crate::render::screens::{ListPage, ListRow, ModCard, ScreenPainter};
use crate::rules::{MAX_PLAYERS, Player, Ruleset};

pub const TITLE: &str = "menu.new_match";
const ROUNDS_TO_WIN: [Option<u32>; 8] =
    [None, Some(1), Some(2), Some(3), Some(4), Some(5), Some(7), Some(10)];

#[derive(Clone, Copy, PartialEq, Eq)]
enum SetupRow {
    /// It comes first, so that the usual match takes one more Enter and no thought.
    Start,
    Game,
    Option(usize),
    Player(Player),
    Opener,
    RoundsToWin,
}

pub struct SetupPage {
    trial: OptionTrial,
    /// There is a seat and a name for every player that any game can have. So none is lost on the
    /// way through a game that has fewer.
    seats: Seats,
    terms: MatchTerms,
    /// Whether a seat can be given to a friend at another computer.
    offers_remote: bool,
    wanted_row: Option<usize>,
}

impl SetupPage {
    /// Another match of the open game, between those who played the last one.
    pub fn new(context: MenuContext) -> Self {
        let play = &context.open.play;
        let has_own_seats = play.rules().players > 1
            && play.round().seats().has_human()
            && !play.round().seats().has_remote();
        let is_untouched = play.round_index() == 0 && play.round().history().total() == 0;
        let mut seats = vec![Seat::Human, context.progress.last_opponent()];
        if has_own_seats && (!is_untouched || play.round().seats().opponent(play.rules()).is_some())
        {
            seats = play.round().seats().all().to_vec();
        }
        seats.resize(MAX_PLAYERS.into(), seats[seats.len() - 1]);
        let mut terms = MatchTerms::of(&play.record());
        terms.names.resize(MAX_PLAYERS.into(), PlayerName::default());
        let mut page = Self {
            trial: OptionTrial::new(context.open.clone()),
            seats: Seats::new(seats),
            terms,
            offers_remote: false,
            wanted_row: None,
        };
        page.seat_a_person();
        page
    }

    /// The same page, with every seat but the first left for a guest.
    #[cfg(feature = "online")]
    pub fn hosting(context: MenuContext, own_name: PlayerName) -> Self {
        let seats =
            Seats::new(vec![Seat::Remote; MAX_PLAYERS.into()]).with(Player::FIRST, Seat::Human);
        let mut page = Self { seats, offers_remote: true, ..Self::new(context) };
        page.terms.names.fill(PlayerName::default());
        page.terms.names[0] = own_name;
        page
    }

    fn rules(&self) -> &Ruleset {
        self.trial.game().play.rules()
    }

    fn fitted_seats(&self) -> Seats {
        self.seats.offered_for(self.rules())
    }

    /// Whoever picks a game wants to play it.
    fn seat_a_person(&mut self) {
        if !self.fitted_seats().has_human() {
            self.seats = self.seats.with(Player::FIRST, Seat::Human);
        }
    }

    fn rows(&self) -> Vec<SetupRow> {
        let players = self.rules().players;
        let mut rows = vec![SetupRow::Start, SetupRow::Game];
        rows.extend((0..self.trial.options().len()).map(SetupRow::Option));
        rows.extend(Player::all(players).map(SetupRow::Player));
        if players > 1 {
            rows.extend([SetupRow::Opener, SetupRow::RoundsToWin]);
        }
        rows
    }

    fn plan(&self) -> MatchPlan {
        MatchPlan {
            chosen: self.trial.chosen_mod().clone(),
            choices: self.trial.choices(),
            seats: self.seats.clone(),
            terms: self.terms.clone(),
        }
    }

    fn name(&self, player: Player, language: Language) -> &str {
        let given = &self.terms.names[player.index()];
        if given.is_empty() {
            words::name(self.trial.game().look(), player, language)
        } else {
            given.as_str()
        }
    }

    fn opener_rules(&self) -> Vec<OpenerRule> {
        let each = Player::all(self.rules().players).map(OpenerRule::Always);
        [OpenerRule::Usual, OpenerRule::Alternate].into_iter().chain(each).collect()
    }

    fn list_row(&self, row: SetupRow, context: MenuContext) -> ListRow<'_> {
        let language = context.language;
        let look = self.trial.game().look();
        let adjustable = |label: &str, value: String| ListRow {
            label: label.into(),
            value,
            adjustable: true,
            ..ListRow::default()
        };
        match row {
            SetupRow::Start => ListRow {
                broken: self.trial.refusal().is_some(),
                ..context.row(if self.fitted_seats().has_remote() {
                    "friend.host"
                } else {
                    "setup.start"
                })
            },
            SetupRow::Game => {
                ListRow { value: look.name.get(language).into(), ..context.row("setup.game") }
            }
            SetupRow::Option(index) => {
                let option = &self.trial.options()[index];
                adjustable(option.label.get(language), value_label(option, language))
            }
            SetupRow::Player(player) => {
                let seat = words::seat_name(self.fitted_seats().of(player), language);
                let character = Some(&look.players[player.index()]);
                ListRow { character, ..adjustable(self.name(player, language), seat.into()) }
            }
            SetupRow::Opener => {
                let value = match self.terms.opener {
                    OpenerRule::Always(player) if player.number() <= self.rules().players => {
                        self.name(player, language)
                    }
                    OpenerRule::Alternate => language.phrase("setup.alternate"),
                    _ => language.phrase("setup.usual_opener"),
                };
                adjustable(language.phrase("setup.opener"), value.into())
            }
            SetupRow::RoundsToWin => {
                let endless = || language.phrase("setup.endless").to_owned();
                let value =
                    self.terms.rounds_to_win.map_or_else(endless, |rounds| rounds.to_string());
                adjustable(language.phrase("setup.rounds_to_win"), value)
            }
        }
    }
}

impl Page for SetupPage {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn row_count(&self, _: MenuContext) -> usize {
        self.rows().len()
    }

    fn choose(&mut self, row: usize, context: MenuContext) -> PageResponse {
        match self.rows()[row] {
            SetupRow::Start if self.trial.refusal().is_some() => MenuRequest::Refuse.into(),
            SetupRow::Start => MenuRequest::Play(self.plan()).into(),
            SetupRow::Game => PageResponse::open(ModsPage::new(self.trial.chosen_mod(), context)),
            SetupRow::Player(player) => {
                let name = self.terms.names[player.index()].as_str();
                PageResponse::open(TextEntryPage::new("setup.name", name, PlayerName::MAX_CHARS))
            }
            _ => self.adjust(row, ValueStep::Next, context),
        }
    }

    fn adjust(&mut self, row: usize, step: ValueStep, _: MenuContext) -> PageResponse {
        match self.rows()[row] {
            SetupRow::Start | SetupRow::Game => {}
            SetupRow::Option(index) => self.trial.adjust(index, step),
            SetupRow::Player(player) => {
                let mut offered = Seat::offered_for(self.rules());
                if self.offers_remote && self.rules().players > 1 {
                    offered.push(Seat::Remote);
                }
                let seat = step.among(&offered, self.fitted_seats().of(player));
                self.seats = self.seats.with(player, seat);
            }
            SetupRow::Opener => {
                self.terms.opener = step.among(&self.opener_rules(), self.terms.opener)
            }
            SetupRow::RoundsToWin => {
                self.terms.rounds_to_win = step.among(&ROUNDS_TO_WIN, self.terms.rounds_to_win);
            }
        }
        PageResponse::Nothing
    }

    fn adjusts_while_held(&self, row: usize) -> bool {
        matches!(self.rows()[row], SetupRow::Option(_))
    }

    fn receive(&mut self, row: usize, answer: PageAnswer) {
        match (self.rows()[row], answer) {
            (SetupRow::Player(player), PageAnswer::Text(name)) => {
                self.terms.names[player.index()] = name.parse().unwrap_or_default();
            }
            (_, PageAnswer::Game(game)) => {
                self.trial = OptionTrial::new(*game);
                self.seat_a_person();
                self.wanted_row = Some(0);
            }
            _ => {}
        }
    }

    fn take_wanted_row(&mut self) -> Option<usize> {
        self.wanted_row.take()
    }

    fn advance(&mut self, _: ListCursor, context: MenuContext) -> bool {
        self.trial.advance(context.language)
    }

    fn is_busy(&self) -> bool {
        self.trial.is_busy()
    }

    fn draw(&self, screen: &mut ScreenPainter, cursor: ListCursor, context: MenuContext) {
        let language = context.language;
        let rows = self.rows();
        let mut list = ListPage {
            rows: rows[cursor.shown(rows.len())]
                .iter()
                .map(|row| self.list_row(*row, context))
                .collect(),
            card: Some(rules_card(self.trial.game(), language)),
            ..ListPage::default()
        };
        if let Some(refusal) = self.trial.refusal() {
            list.card = Some(ModCard::Broken(refusal));
            list.alert = language.phrase("mods.no_game").into();
        }
        match rows[cursor.selected()] {
            SetupRow::Start => list.hints.push(context.hint(&[Action::Choose], "key.start")),
            SetupRow::Game => list.hints.push(context.hint(&[Action::Choose], "menu.mods")),
            SetupRow::Player(player) => {
                list.note = words::about_seat(self.fitted_seats().of(player), language).into();
                list.hints
                    .extend([context.change_hint(), context.hint(&[Action::Choose], "setup.name")]);
            }
            _ => list.hints.push(context.change_hint()),
        }
        draw_list(screen, self, list, cursor, context);
    }
}
