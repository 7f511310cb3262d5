//! The order of a turn, and which moves are legal.

use super::lines::LineMasks;
use super::quick_drops;
use super::{
    CachedHooks, Chance, Deadlock, Event, Fault, Game, Hook, Hooks, Illegal, Move, MoveError,
    Moves, OfferId, Player, Rulebook, Setup, Turn,
};
use std::sync::Arc;

/// How many times in a turn lines may be reported.
const MAX_REPORTS: usize = 1000;
/// How many moves are guessed at for a random one, before all the candidates are listed.
const GUESSES: usize = 16;

/// A ruleset with one thread's copy of its hooks.
pub struct Referee {
    rules: Arc<Rulebook>,
    hooks: Option<Box<dyn Hooks>>,
    masks: Option<LineMasks>,
    has_quick_drops: bool,
}

/// A game after a move or at its start, with what happened and what can happen next.
#[derive(Clone, Debug)]
pub struct Played {
    pub game: Game,
    pub events: Vec<Event>,
    pub legal: Vec<Move>,
}

/// What the referee keeps in mind during one turn.
struct TurnProgress {
    reports: usize,
    /// The next player's moves, unless it is enough to know that there is one.
    legal: Option<Vec<Move>>,
}

impl Referee {
    /// Builds the hooks afresh, so call it once on each thread.
    pub fn new(rules: &Arc<Rulebook>) -> Result<Self, Fault> {
        Self::with_cache(rules, CachedHooks::None)
    }

    /// A referee for millions of moves, which runs a hook only when it cannot tell what that will do.
    pub fn with_cache(rules: &Arc<Rulebook>, cached: CachedHooks) -> Result<Self, Fault> {
        let hooks = rules.factory.as_ref().map(|build| build(cached)).transpose()?;
        Ok(Self::with_hooks(rules, hooks))
    }

    pub fn with_hooks(rules: &Arc<Rulebook>, hooks: Option<Box<dyn Hooks>>) -> Self {
        let has_quick_drops = quick_drops::applies_to(rules);
        Self { rules: rules.clone(), hooks, masks: LineMasks::new(rules), has_quick_drops }
    }

    pub fn rules(&self) -> &Arc<Rulebook> {
        &self.rules
    }

    pub fn start(&self, setup: &Setup) -> Result<Played, Fault> {
        self.recorded(Game::new(&self.rules, setup), |turn, progress| {
            self.run(self.rules.hooks.on_start, Hook::Start, turn)?;
            turn.forget_changes();
            let own_opener = turn.next.take().unwrap_or(Player::FIRST);
            let opener = setup.opener.unwrap_or(own_opener);
            turn.game.opener = opener;
            // `on_start` sees an imposed opener, so only the first player can make no difference.
            turn.game.has_imposed_opener =
                setup.opener.is_some() && (opener != Player::FIRST || opener != own_opener);
            self.pass_turn(turn, opener, progress)
        })
    }

    /// Plays a move on a copy, so `game` is untouched whatever goes wrong.
    pub fn play(&self, game: &Game, mv: Move) -> Result<Played, MoveError> {
        self.rules.check_candidate(game, mv)?;
        if !self.allows(game, mv)? {
            return Err(Illegal::NotAllowed(self.rules.offer(mv.offer).name.clone()).into());
        }
        Ok(self.recorded(game.clone(), |turn, progress| self.take_turn(turn, mv, progress))?)
    }

    /// The start of a legal move: its own play and, if asked, `on_move`. No line is looked for, and
    /// the turn does not pass. It gives nothing if a hook fails or draws by chance.
    pub fn certain_events(&self, game: &Game, mv: Move, with_on_move: bool) -> Option<Vec<Event>> {
        let mut game = game.clone();
        // The round's own chance is taken away, so that not even a fault can depend on it.
        game.reseed(0);
        let mut turn = Turn::new(&self.rules, &mut game, true);
        let played = self.budgeted(|| {
            let mv = self.play_offer(&mut turn, mv)?;
            self.run(with_on_move && self.rules.hooks.on_move, Hook::Move(mv), &mut turn)
        });
        (played.is_ok() && !turn.game.used_chance()).then(|| turn.into_events())
    }

    /// Plays a legal move in place and records nothing, for search. A fault leaves `game` spoilt.
    #[inline]
    pub fn advance(&self, game: &mut Game, mv: Move) -> Result<(), Fault> {
        if self.has_quick_drops
            && mv.offer == OfferId::FIRST
            && let Some(masks) = &self.masks
            && quick_drops::try_drop(&self.rules, masks, game, mv.column)
        {
            game.draw_if_repeated(&self.rules);
            return Ok(());
        }
        self.advance_in_full(game, mv)
    }

    fn advance_in_full(&self, game: &mut Game, mv: Move) -> Result<(), Fault> {
        let mut progress = TurnProgress { reports: 0, legal: None };
        self.budgeted(|| {
            self.take_turn(&mut Turn::new(&self.rules, game, false), mv, &mut progress)
        })
    }

    pub fn legal(&self, game: &Game) -> Result<Vec<Move>, Fault> {
        self.budgeted(|| self.list(game))
    }

    /// As [`Self::legal`], into a list that the caller uses again.
    pub fn list_legal(&self, game: &Game, legal: &mut Vec<Move>) -> Result<(), Fault> {
        legal.clear();
        self.budgeted(|| self.add_legal(game, legal))
    }

    pub fn is_legal(&self, game: &Game, mv: Move) -> Result<bool, Fault> {
        Ok(self.rules.check_candidate(game, mv).is_ok() && self.allows(game, mv)?)
    }

    /// Whether the mod accepts one of [`Ruleset::candidates`].
    pub fn allows(&self, game: &Game, candidate: Move) -> Result<bool, Fault> {
        self.budgeted(|| self.ask(game, candidate))
    }

    /// A legal move, each as likely as any other. `allow` is asked only about those that are picked.
    pub fn random_move(&self, game: &Game, chance: &mut Chance) -> Result<Option<Move>, Fault> {
        if self.has_quick_drops && self.rules.offers.len() == 1 {
            return Ok(quick_drops::random_drop(game, chance));
        }
        self.budgeted(|| {
            if self.rules.has_many_candidates() {
                for _ in 0..GUESSES {
                    if let Some(mv) = self.rules.guess_candidate(game, chance)
                        && self.ask(game, mv)?
                    {
                        return Ok(Some(mv));
                    }
                }
            }
            let mut candidates = Moves::new();
            self.rules.list_candidates(game, &mut candidates);
            while !candidates.is_empty() {
                let mv = candidates.swap_remove(chance.below(candidates.len() as u64) as usize);
                if self.ask(game, mv)? {
                    return Ok(Some(mv));
                }
            }
            Ok(None)
        })
    }

    /// Whether any hook so far has looked at the number of the turn, which no position holds.
    pub fn has_read_turn(&self) -> bool {
        self.hooks.as_ref().is_some_and(|hooks| hooks.has_read_turn())
    }

    /// About how many instructions the mod's hooks have run for this referee.
    pub fn instructions_run(&self) -> u64 {
        self.hooks.as_ref().map_or(0, |hooks| hooks.instructions_run())
    }

    /// A fault that is placed where the mod's `hook` is written.
    pub fn blame(&self, hook: Hook, cause: String) -> Fault {
        match &self.hooks {
            Some(hooks) => hooks.blame(hook, cause),
            None => Fault::new("", cause),
        }
    }

    fn recorded(
        &self,
        mut game: Game,
        steps: impl FnOnce(&mut Turn, &mut TurnProgress) -> Result<(), Fault>,
    ) -> Result<Played, Fault> {
        let mut turn = Turn::new(&self.rules, &mut game, true);
        let mut progress = TurnProgress { reports: 0, legal: Some(Vec::new()) };
        self.budgeted(|| steps(&mut turn, &mut progress))?;
        let events = turn.into_events();
        let legal = if game.is_over() { Vec::new() } else { progress.legal.unwrap_or_default() };
        Ok(Played { game, events, legal })
    }

    fn take_turn(
        &self,
        turn: &mut Turn,
        mv: Move,
        progress: &mut TurnProgress,
    ) -> Result<(), Fault> {
        let rules = &*self.rules;
        if rules.hold == Some(mv.offer) {
            turn.game.hold(rules);
            turn.game.turn = turn.game.turn.saturating_add(1);
            if let Some(legal) = &mut progress.legal {
                *legal = self.list(turn.game)?;
            }
            return Ok(());
        }
        let mv = self.play_offer(turn, mv)?;
        self.run(rules.hooks.on_move, Hook::Move(mv), turn)?;
        self.report_lines(turn, progress)?;
        if rules.hooks.on_turn_end {
            self.run(true, Hook::TurnEnd(mv), turn)?;
            self.report_lines(turn, progress)?;
        }
        turn.game.turn = turn.game.turn.saturating_add(1);
        let next = turn.next.take().unwrap_or_else(|| turn.game.player().next(rules.players));
        self.pass_turn(turn, next, progress)
    }

    /// Does what the piece or the action does by itself, and gives the move as hooks see it.
    #[inline]
    fn play_offer(&self, turn: &mut Turn, mut mv: Move) -> Result<Move, Fault> {
        let rules = &*self.rules;
        if rules.offer(mv.offer).piece().is_some() {
            turn.game.renew_hold();
        }
        if rules.steered(mv.offer).is_some() {
            mv.row = rules.landing(turn.game.board(), mv).map(|pose| pose.row);
        }
        turn.game.spend(rules, mv.offer);
        if rules.offer(mv.offer).has_play {
            self.run(true, Hook::Play(mv), turn)?;
        } else {
            turn.drop_legal(mv);
        }
        Ok(mv)
    }

    fn report_lines(&self, turn: &mut Turn, progress: &mut TurnProgress) -> Result<(), Fault> {
        while !turn.game.is_over() {
            turn.find_new_lines(self.masks.as_ref());
            if turn.lines.is_empty() {
                break;
            }
            for line in &turn.lines {
                let made = &mut turn.game.lines_made[line.player.index()];
                *made = made.saturating_add(1);
            }
            if self.hooks.is_none() || !self.rules.hooks.on_lines {
                let mover = turn.game.player().number();
                let players = self.rules.players;
                let owners = turn.lines.iter().map(|line| line.player);
                let winner =
                    owners.min_by_key(|owner| (owner.number() + players - mover) % players);
                turn.finish(winner, None);
                break;
            }
            progress.reports += 1;
            if progress.reports > MAX_REPORTS {
                let cause = format!(
                    "on_lines keeps making new lines: it is limited to {MAX_REPORTS} repeats in a turn"
                );
                return Err(self.blame(Hook::Lines, cause));
            }
            turn.record_lines();
            self.run(true, Hook::Lines, turn)?;
        }
        Ok(())
    }

    fn pass_turn(
        &self,
        turn: &mut Turn,
        mut player: Player,
        progress: &mut TurnProgress,
    ) -> Result<(), Fault> {
        let mut been_stuck = 0u8;
        while !turn.game.is_over() {
            turn.game.position.player = player;
            turn.game.deal(&self.rules);
            if self.can_move(turn.game, progress)? {
                break;
            }
            let again = been_stuck >> player.index() & 1 == 1;
            been_stuck |= 1 << player.index();
            if !again && self.rules.hooks.on_stuck {
                turn.next = None;
                self.run(true, Hook::Stuck, turn)?;
                self.report_lines(turn, progress)?;
                if let Some(next) = turn.next {
                    player = next;
                    continue;
                }
                if self.can_move(turn.game, progress)? {
                    break;
                }
            }
            turn.game.end_in(Deadlock::Stuck);
        }
        turn.game.draw_if_repeated(&self.rules);
        Ok(())
    }

    fn can_move(&self, game: &Game, progress: &mut TurnProgress) -> Result<bool, Fault> {
        if let Some(legal) = &mut progress.legal {
            *legal = self.list(game)?;
            return Ok(!legal.is_empty());
        }
        if game.is_over() {
            return Ok(false);
        }
        for offer in self.rules.usable_offers(game) {
            if self.has_move(game, offer)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn has_move(&self, game: &Game, offer: OfferId) -> Result<bool, Fault> {
        if !self.rules.offer(offer).has_allow && self.rules.hold != Some(offer) {
            return Ok(self.rules.has_room(game.board(), offer));
        }
        let mut candidates = Moves::new();
        self.rules.add_candidates(game.board(), game.filled(offer), &mut candidates);
        for &candidate in &candidates {
            if self.ask(game, candidate)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// No hook runs after `hold`, so it must not bring a piece that its `allow` leaves no move for.
    fn allows_hold(&self, game: &Game) -> Result<bool, Fault> {
        let Ok(brought) = game.check_hold(&self.rules) else { return Ok(false) };
        if !self.rules.offer(brought.offer).has_allow {
            return Ok(true);
        }
        let mut after = game.clone();
        after.hold(&self.rules);
        after.turn = after.turn.saturating_add(1);
        self.has_move(&after, brought.offer)
    }

    fn list(&self, game: &Game) -> Result<Vec<Move>, Fault> {
        let mut legal = Vec::new();
        self.add_legal(game, &mut legal)?;
        Ok(legal)
    }

    fn add_legal(&self, game: &Game, legal: &mut Vec<Move>) -> Result<(), Fault> {
        let mut candidates = Moves::new();
        self.rules.list_candidates(game, &mut candidates);
        legal.reserve(candidates.len());
        for &candidate in &candidates {
            if self.ask(game, candidate)? {
                legal.push(candidate);
            }
        }
        Ok(())
    }

    #[inline]
    fn ask(&self, game: &Game, candidate: Move) -> Result<bool, Fault> {
        match &self.hooks {
            Some(hooks) if self.rules.offer(candidate.offer).has_allow => {
                hooks.allow(&self.rules, game, candidate)
            }
            Some(_) if self.rules.hold == Some(candidate.offer) => self.allows_hold(game),
            _ => Ok(true),
        }
    }

    #[inline]
    fn run(&self, declared: bool, hook: Hook, turn: &mut Turn) -> Result<(), Fault> {
        match &self.hooks {
            Some(hooks) if declared && !turn.game.is_over() => {
                hooks.run(hook, turn)?;
                turn.record_end_of_hook();
                Ok(())
            }
            _ => Ok(()),
        }
    }

    #[inline]
    fn budgeted<T>(&self, work: impl FnOnce() -> T) -> T {
        let Some(hooks) = &self.hooks else { return work() };
        hooks.open_budget();
        let result = work();
        hooks.close_budget();
        result
    }
}
