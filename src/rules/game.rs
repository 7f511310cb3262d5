//! The whole state of a round, as one value.

use super::dealer::{Dealer, Hold};
use super::occurrences::{MAX_RECENT, Occurrences};
use super::variables::{Variable, Variables};
use super::{
    Board, Chance, Deal, FilledOffer, Line, MAX_PLAYERS, NamedPiece, OfferId, Player, Ruleset,
    Tile, Wordings,
};

/// What makes two moments of a round the same, for repetition and for counting.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) board: Board,
    pub(super) player: Player,
    pub(super) dealer: Dealer,
    pub(super) variables: Variables,
    /// How much stock is gone, by player and then by offer. It is empty if nothing is stocked.
    pub(super) spent: Vec<u32>,
    pub(super) scores: [i64; MAX_PLAYERS as usize],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub winner: Option<Player>,
    /// The lines to light.
    pub lines: Vec<Line>,
    /// Why the engine ended the round with no winner, if it did.
    pub deadlock: Option<Deadlock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deadlock {
    /// The player to move has no legal move.
    Stuck,
    Repetition,
}

/// How a round begins. Only specs set the layout or the deal.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub seed: u64,
    /// The starting cells, in place of the ruleset's.
    pub layout: Option<Board>,
    /// Who moves first, whatever `on_start` says.
    pub opener: Option<Player>,
    /// The first pieces dealt.
    pub deal: Vec<NamedPiece>,
}

impl Setup {
    pub fn seeded(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }
}

/// The state of a round: the position, plus the turn number, the result and the random generator.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) position: Position,
    pub(super) turn: u32,
    pub(super) opener: Player,
    /// Whether the round would have begun otherwise, had the setup named no opener.
    pub(super) has_imposed_opener: bool,
    pub(super) outcome: Option<Outcome>,
    pub(super) descent: Option<f64>,
    pub(super) said: Option<Wordings>,
    /// Pieces that the setup deals before chance does, the next one last.
    pub(super) stacked_deck: Vec<NamedPiece>,
    pub(super) lines_made: [u16; MAX_PLAYERS as usize],
    pub(super) chance: Chance,
    used_chance: bool,
    /// The positions that started a turn, if the rules count repetitions.
    /// It is `None` in a copy whose owner sees to repetition itself.
    pub(super) occurrences: Option<Occurrences>,
}

impl Game {
    pub(super) fn new(rules: &Ruleset, setup: &Setup) -> Self {
        let stocked = rules.offers.iter().any(|offer| offer.stock.is_some());
        let stocks = if stocked { usize::from(rules.players) * rules.offers.len() } else { 0 };
        let holds = if rules.hold.is_some() { rules.players.into() } else { 0 };
        Self {
            position: Position {
                board: setup.layout.as_ref().unwrap_or(&rules.layout).clone(),
                player: setup.opener.unwrap_or(Player::FIRST),
                dealer: Dealer { holds: vec![Hold::default(); holds], ..Dealer::default() },
                variables: Variables::default(),
                spent: vec![0; stocks],
                scores: [0; MAX_PLAYERS as usize],
            },
            turn: 1,
            opener: setup.opener.unwrap_or(Player::FIRST),
            has_imposed_opener: false,
            outcome: None,
            descent: rules.descent,
            said: None,
            stacked_deck: setup.deal.iter().rev().copied().collect(),
            lines_made: [0; MAX_PLAYERS as usize],
            chance: Chance::new(setup.seed),
            used_chance: false,
            occurrences: Some(Occurrences::default()),
        }
    }

    /// Becomes a copy of `other`, in the memory that it already has. Search does this for every move.
    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        let Position { board, player, dealer, variables, spent, scores } = &other.position;
        self.position.board.copy_from(board);
        self.position.player = *player;
        self.position.dealer.copy_from(dealer);
        self.position.variables.clone_from(variables);
        copy_list(&mut self.position.spent, spent);
        self.position.scores = *scores;
        self.turn = other.turn;
        self.opener = other.opener;
        self.has_imposed_opener = other.has_imposed_opener;
        self.outcome.clone_from(&other.outcome);
        self.descent = other.descent;
        self.said.clone_from(&other.said);
        copy_list(&mut self.stacked_deck, &other.stacked_deck);
        self.lines_made = other.lines_made;
        self.chance.clone_from(&other.chance);
        self.used_chance = other.used_chance;
        self.occurrences.clone_from(&other.occurrences);
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// Who is to move or, once the round is over, who was.
    pub fn player(&self) -> Player {
        self.position.player
    }

    /// The number of the move being made, from 1.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    pub fn opener(&self) -> Player {
        self.opener
    }

    /// The opener, if the round needs to be told that in order to be played again.
    pub fn imposed_opener(&self) -> Option<Player> {
        self.has_imposed_opener.then_some(self.opener)
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Ends the round because a player gives up. If that leaves one side, it wins. If it leaves
    /// several, nobody does.
    pub fn resign(&mut self, player: Player, rules: &Ruleset) {
        let mut others = rules.teams.all().iter().filter(|team| !team.contains(&player));
        let winner = match (others.next(), others.next()) {
            (Some(only), None) => Some(only[0]),
            _ => None,
        };
        self.outcome = Some(Outcome { winner, lines: Vec::new(), deadlock: None });
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn winner(&self) -> Option<Player> {
        self.outcome.as_ref()?.winner
    }

    /// The winner's whole team, or nobody.
    pub fn winners<'a>(&self, rules: &'a Ruleset) -> &'a [Player] {
        self.winner().map_or(&[], |winner| rules.teams.of(winner))
    }

    /// The lines lit when the round ended.
    pub fn lit(&self) -> &[Line] {
        self.outcome.as_ref().map_or(&[], |outcome| &outcome.lines)
    }

    pub fn score(&self, player: Player) -> i64 {
        self.position.scores[player.index()]
    }

    /// How many of a player's lines the round has reported. No rule depends on it; search does.
    pub fn lines_made(&self, player: Player) -> u16 {
        self.lines_made[player.index()]
    }

    pub fn variable(&self, name: &[u8]) -> Option<&Variable> {
        self.position.variables.get(name)
    }

    /// By name.
    pub fn variables(&self) -> impl Iterator<Item = (&[u8], &Variable)> {
        self.position.variables.iter()
    }

    /// How many of an offer a player has left, if it is stocked.
    pub fn stock(&self, rules: &Ruleset, player: Player, offer: OfferId) -> Option<u32> {
        Some(rules.offer(offer).stock? - self.position.spent[stock_slot(rules, player, offer)])
    }

    pub(super) fn spend(&mut self, rules: &Ruleset, offer: OfferId) {
        if rules.offer(offer).stock.is_some() {
            self.position.spent[stock_slot(rules, self.position.player, offer)] += 1;
        }
    }

    /// The piece dealt for this turn.
    pub fn dealt(&self) -> Option<FilledOffer> {
        if self.is_over() { None } else { self.position.dealer.current }
    }

    /// The pieces dealt ahead, the next one first.
    pub fn upcoming(&self) -> &[FilledOffer] {
        &self.position.dealer.upcoming
    }

    /// The piece of a move that names none.
    pub fn default_piece(&self) -> FilledOffer {
        self.position.dealer.current.unwrap_or(FilledOffer::bare(OfferId::FIRST))
    }

    /// An offer as the player to move has it. Only the piece that was dealt has kinds in its slots.
    #[inline]
    pub fn filled(&self, offer: OfferId) -> FilledOffer {
        let dealt = self.position.dealer.current.filter(|dealt| dealt.offer == offer);
        dealt.unwrap_or(FilledOffer::bare(offer))
    }

    /// Whether `offer` is the piece of this turn, even if the round has ended in it.
    pub fn was_dealt(&self, offer: OfferId) -> bool {
        self.position.dealer.current.is_some_and(|dealt| dealt.offer == offer)
    }

    /// The pieces and actions that the player to move has, whether or not they have a place to go.
    pub fn offered(&self, rules: &Ruleset) -> impl Iterator<Item = OfferId> {
        rules.offer_ids().filter(move |&offer| {
            let chosen = rules.deal == Deal::Choose || rules.offer(offer).piece().is_none();
            (chosen || self.was_dealt(offer)) && self.stock(rules, self.player(), offer) != Some(0)
        })
    }

    /// Milliseconds a row for steered pieces.
    pub fn descent(&self) -> Option<f64> {
        self.descent
    }

    /// The last message of the round.
    pub fn said(&self) -> Option<&Wordings> {
        self.said.as_ref()
    }

    /// Whether chance has been used since the round began, or since [`Self::reseed`].
    pub fn used_chance(&self) -> bool {
        self.used_chance
    }

    /// Replaces all future chance. Search does this to its copy, so that it cannot know what comes.
    pub fn reseed(&mut self, seed: u64) {
        self.chance = Chance::new(seed);
        self.used_chance = false;
        self.stacked_deck.clear();
    }

    pub fn future_chance(&self) -> &Chance {
        &self.chance
    }

    pub fn chance(&mut self) -> &mut Chance {
        self.used_chance = true;
        &mut self.chance
    }

    /// Whether the two would go on alike: the same position, result, speed and future chance.
    pub fn same_as(&self, other: &Self) -> bool {
        self.position == other.position
            && self.outcome == other.outcome
            && self.turn == other.turn
            && self.descent == other.descent
            && self.said == other.said
            && self.chance == other.chance
    }

    /// Notes that this position starts a turn, and draws the round if it now has too often.
    #[inline]
    pub(super) fn draw_if_repeated(&mut self, rules: &Ruleset) {
        let Some(limit) = rules.repetition else { return };
        if self.is_over() || self.occurrences.is_none() {
            return;
        }
        let digest = self.digest(rules);
        if self.occurrences.as_mut().is_some_and(|occurrences| occurrences.count(digest) >= limit) {
            self.end_in(Deadlock::Repetition);
        }
    }

    /// Draws the round, unless it has already ended.
    pub(super) fn end_in(&mut self, deadlock: Deadlock) {
        let drawn = Outcome { winner: None, lines: Vec::new(), deadlock: Some(deadlock) };
        self.outcome.get_or_insert(drawn);
    }

    /// How many turns of this round have started in the position that has this digest.
    pub fn occurrences_of(&self, digest: u128) -> u32 {
        self.occurrences.as_ref().map_or(0, |occurrences| occurrences.of(digest))
    }

    /// How many turns have started in the position that has started the most.
    pub fn most_occurrences(&self) -> u32 {
        self.occurrences.as_ref().map_or(0, Occurrences::highest_count)
    }

    /// It is the same for two rounds that have met the same positions equally often.
    pub fn history_digest(&self) -> u128 {
        self.occurrences.as_ref().map_or(0, Occurrences::digest)
    }

    /// From now on, this copy is never drawn by repetition.
    pub fn stop_counting_occurrences(&mut self) {
        self.occurrences = None;
    }

    /// About how much memory this copy would take if it shared nothing with another.
    pub fn memory_bytes(&self) -> usize {
        /// The recent occurrences, and the smaller lists.
        const SMALL_PARTS: usize = MAX_RECENT * size_of::<u128>() + 256;
        let cells = usize::from(self.board().columns()) * usize::from(self.board().rows());
        let said = self.said.iter().flat_map(|wordings| wordings.values());
        let message: usize = said.map(|text| text.len() + 2 * size_of::<String>()).sum();
        size_of::<Self>()
            + SMALL_PARTS
            + cells * size_of::<Option<Tile>>()
            + size_of_val(&self.position.spent[..])
            + self.position.variables.heap_bytes()
            + message
    }
}

/// Most of a game's lists are empty in most mods, and a call to copy nothing is not free.
#[inline]
fn copy_list<T: Copy>(to: &mut Vec<T>, from: &[T]) {
    to.clear();
    if !from.is_empty() {
        to.extend_from_slice(from);
    }
}

fn stock_slot(rules: &Ruleset, player: Player, offer: OfferId) -> usize {
    player.index() * rules.offers.len() + offer.index()
}
