//! The match that the ends agree on, as this end has checked it.
//!
//! Its methods wait for the judge's thread, and give the mod's fault if that gets stuck.

use super::error::NetError;
use super::event_queue::EventQueue;
use super::judge::{NetJudge, RoundStanding};
use super::limits::MAX_ROUND_MOVES;
use super::message::{NumberedAim, NumberedMove, RoundEnd};
use super::values::{AimedPlace, TimelineId};
use crate::look::PlayerName;
use crate::mods::{Sources, Watchdog};
use crate::play::Record;
use crate::rules::{MAX_ROTATIONS, Player, Rulebook};
use crate::support::{Worker, WorkerLost};
use std::sync::Arc;

pub struct AgreedMatch {
    judge: JudgeThread,
    sources: Arc<Sources>,
    rules: Arc<Rulebook>,
    timeline: TimelineId,
    round: CheckedRound,
}

struct CheckedRound {
    record: Record,
    /// Who made each of the record's moves.
    movers: Vec<Player>,
    standing: RoundStanding,
}

struct JudgeThread {
    worker: Worker<Option<NetJudge>>,
    watchdog: Watchdog,
    /// A long replay is given up once the front end has abandoned this.
    events: Arc<EventQueue>,
}

impl JudgeThread {
    fn ask<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut NetJudge) -> Result<T, NetError> + Send + 'static,
    ) -> Result<T, NetError> {
        self.watchdog.wait(self.worker.ask(|judge| task(judge.as_mut().ok_or(WorkerLost)?)))?
    }

    /// Plays the moves of `record`, in a judge that stands at the start of its round.
    fn play_through(&self, mut record: Record) -> Result<CheckedRound, NetError> {
        let events = Arc::clone(&self.events);
        self.ask(move |judge| {
            let mut movers = Vec::new();
            for text in &mut record.moves {
                if events.is_abandoned() {
                    return Err(WorkerLost.into());
                }
                let number = movers.len() + 1;
                let illegal = |_| NetError::BadRecord(format!("move {number} is illegal"));
                let judged = judge.play(text)?.map_err(illegal)?;
                *text = judged.text;
                movers.push(judged.mover);
            }
            if judge.standing().to_move.is_none() {
                record.resigned = None;
            }
            if let Some(player) = record.resigned {
                judge.resign(player)?;
            }
            record.earlier_wins.resize(judge.rules().players.into(), 0);
            // These belong to one end's own play, and not to the match.
            record.undone.clear();
            record.time_ms = None;
            record.is_assisted = false;
            Ok(CheckedRound { record, movers, standing: judge.standing() })
        })
    }
}

impl AgreedMatch {
    pub fn load(
        sources: Arc<Sources>,
        timeline: TimelineId,
        record: Record,
        events: &Arc<EventQueue>,
    ) -> Result<Self, NetError> {
        let judge = JudgeThread {
            worker: Worker::new("network judge", || None),
            watchdog: Watchdog::new(),
            events: Arc::clone(events),
        };
        let loading = judge.worker.ask({
            let sources = Arc::clone(&sources);
            let record = record.clone();
            let watchdog = judge.watchdog.clone();
            move |slot| -> Result<_, NetError> {
                Ok(slot.insert(NetJudge::load(sources, &record, &watchdog)?).rules())
            }
        });
        let rules = judge.watchdog.wait(loading)??;
        let round = judge.play_through(record)?;
        Ok(Self { judge, sources, rules, timeline, round })
    }

    /// Goes to another record of the same mod.
    pub fn replace(&mut self, timeline: TimelineId, record: Record) -> Result<(), NetError> {
        let terms = record.clone();
        self.judge.ask(move |judge| judge.restart(&terms))?;
        self.round = self.judge.play_through(record)?;
        self.timeline = timeline;
        Ok(())
    }

    /// Makes a move. It gives `None`, and changes nothing, if the move is illegal.
    pub fn play(&mut self, text: String) -> Result<Option<NumberedMove>, NetError> {
        let index = self.played();
        if index >= MAX_ROUND_MOVES {
            return Err(NetError::RoundTooLong);
        }
        let (judged, standing) = self.judge.ask(move |judge| {
            let judged = judge.play(&text)?;
            Ok((judged, judge.standing()))
        })?;
        let Ok(judged) = judged else { return Ok(None) };
        self.round.record.moves.push(judged.text.clone());
        self.round.movers.push(judged.mover);
        self.round.standing = standing;
        let hash = standing.hash;
        Ok(Some(NumberedMove { timeline: self.timeline, index, text: judged.text, hash }))
    }

    pub fn rename(&mut self, player: Player, name: PlayerName) {
        let names = &mut self.round.record.names;
        names.resize(self.rules.players.into(), PlayerName::default());
        names[player.index()] = name;
    }

    /// The next round, or the first of a rematch.
    pub fn following_record(&self, is_rematch: bool) -> Result<Record, NetError> {
        let record = self.judge.ask(move |judge| Ok(judge.following_record(is_rematch)))?;
        Ok(Record { names: self.round.record.names.clone(), ..record })
    }

    /// The round as it stood before the last move of any of `players`, if they have made one.
    pub fn record_before_move_of(&self, players: &[Player]) -> Option<Record> {
        let index = self.round.movers.iter().rposition(|mover| players.contains(mover))?;
        let mut record = self.round.record.clone();
        record.moves.truncate(index);
        record.resigned = None;
        Some(record)
    }

    pub fn sources(&self) -> &Arc<Sources> {
        &self.sources
    }

    pub fn players(&self) -> u8 {
        self.rules.players
    }

    pub fn timeline(&self) -> TimelineId {
        self.timeline
    }

    pub fn record(&self) -> &Record {
        &self.round.record
    }

    pub fn name_of(&self, player: Player) -> PlayerName {
        self.round.record.names.get(player.index()).cloned().unwrap_or_default()
    }

    pub fn played(&self) -> usize {
        self.round.record.moves.len()
    }

    /// It is `None` once the round is over.
    pub fn to_move(&self) -> Option<Player> {
        self.round.standing.to_move
    }

    /// Where the round has ended, if it has.
    pub fn end(&self) -> Option<RoundEnd> {
        self.to_move()
            .is_none()
            .then(|| RoundEnd { timeline: self.timeline(), moves: self.played() })
    }

    pub fn hash(&self) -> u64 {
        self.round.standing.hash
    }

    /// An aim for the present turn.
    pub fn number_aim(&self, place: AimedPlace) -> NumberedAim {
        NumberedAim { timeline: self.timeline, index: self.played(), place }
    }

    /// Whether an aim is for the present turn, at a place that the rules have.
    pub fn fits_aim(&self, aim: NumberedAim) -> bool {
        let place = aim.place;
        aim == self.number_aim(place)
            && usize::from(place.offer) < self.rules.offers.len()
            && usize::from(place.rotation) < MAX_ROTATIONS
            && place.column < self.rules.columns()
            && place.row.is_none_or(|row| row < self.rules.rows())
    }
}
