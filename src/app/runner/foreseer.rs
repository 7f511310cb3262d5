//! Keeps the preview of the aimed move up to date, on behalf of the match's owner.
//!
//! Previews come from a copy of the mod, with a thread and a watchdog of its own. So a hook that
//! is slow, fails, prints or keeps a state there cannot disturb the match.

use super::messages::OwnerMessage;
use crate::app::open_match::OpenMatch;
use crate::mods::{self, LoadedMod, Origin, Sources, Watchdog};
use crate::play::{Foresight, TurnId};
use crate::rules::{Game, Move, Referee};
use crate::support::{Pending, Worker};
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

/// The owner waits this long for an answer, so that a quick one is in the same frame as the aim.
const PATIENCE: Duration = Duration::from_millis(2);

type AimedMove = (TurnId, Move);

pub struct Foreseer {
    queue: Sender<OwnerMessage>,
    /// The threads are started by the first question, and again when the mod's text changes.
    worker: Option<(Arc<Sources>, Worker<Option<ModCopy>>)>,
    /// Only one question is under way, so moves that were merely passed over are never tried.
    asked: Option<(AimedMove, Pending<Option<Foresight>>)>,
    answer: Option<(AimedMove, Option<Arc<Foresight>>)>,
}

impl Foreseer {
    pub fn new(queue: Sender<OwnerMessage>) -> Self {
        Self { queue, worker: None, asked: None, answer: None }
    }

    pub fn latest(&self) -> Option<Arc<Foresight>> {
        self.answer.as_ref()?.1.clone()
    }

    pub fn follow(&mut self, open: &OpenMatch) {
        let sources = &open.game_mod.sources;
        if self.worker.as_ref().is_some_and(|(copied, _)| !Arc::ptr_eq(copied, sources)) {
            *self = Self::new(self.queue.clone());
        }
        let aimed =
            Foresight::move_to_foresee(&open.play).map(|mv| (open.play.round().turn_id(), mv));
        self.receive(Duration::ZERO);
        self.answer.take_if(|(answered, _)| Some(*answered) != aimed);
        if let Some(aimed) = aimed
            && self.answer.is_none()
            && self.asked.is_none()
        {
            self.ask(open, aimed);
            self.receive(PATIENCE);
        }
    }

    fn receive(&mut self, patience: Duration) {
        if let Some((aimed, pending)) = &self.asked
            && let Some(result) = pending.wait(patience)
        {
            self.answer = Some((*aimed, result.ok().flatten().map(Arc::new)));
            self.asked = None;
        }
    }

    fn ask(&mut self, open: &OpenMatch, aimed: AimedMove) {
        let (_, worker) = self.worker.get_or_insert_with(|| {
            let sources = &open.game_mod.sources;
            let origin = Origin::Saved(Arc::clone(sources));
            (Arc::clone(sources), Worker::new("foreseer", || Some(ModCopy::start(origin))))
        });
        let game = open.play.game().clone();
        let (_, mv) = aimed;
        self.asked = Some((aimed, worker.ask(move |copy| ModCopy::foresee(copy, game, mv))));
        let queue = self.queue.clone();
        worker.run(move |_| _ = queue.send(OwnerMessage::Foreseen));
    }
}

/// The thread that runs the copy's Lua. It is apart from the one that keeps its time.
struct ModCopy {
    watchdog: Watchdog,
    referee: Worker<Option<Referee>>,
}

impl ModCopy {
    fn start(origin: Origin) -> Self {
        let watchdog = Watchdog::new();
        let own_watchdog = watchdog.clone();
        let referee = Worker::new("preview", move || {
            mods::mute_this_thread();
            Referee::new(&LoadedMod::load(&origin, &own_watchdog).ok()?.rules).ok()
        });
        Self { watchdog, referee }
    }

    /// A copy that gets stuck is given up, and then nothing more is foreseen.
    fn foresee(slot: &mut Option<Self>, game: Game, mv: Move) -> Option<Foresight> {
        let copy = slot.as_ref()?;
        let answer = copy.referee.ask(move |it| Foresight::of_move(it.as_ref()?, &game, mv));
        copy.watchdog.wait(answer).inspect_err(|_| *slot = None).ok()?
    }
}
