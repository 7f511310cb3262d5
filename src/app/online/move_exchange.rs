//! Keeps the owner's match and the session's in step: moves and aims go out, and updates come in.

use crate::app::provenance::Provenance;
use crate::app::runner::{AgreedRound, RemoteUpdate, Snapshot};
use crate::mods::Sources;
use crate::net::{AimedPlace, Epoch, NetCommand};
use crate::play::{AimedSpot, MatchState, Record, Seat, Seats, TurnId};
use crate::rules::{Column, OfferId, Row};
use std::sync::Arc;

pub struct MoveExchange {
    epoch: Epoch,
    /// The match as the session has it, or will have once it has read what was sent.
    known: Record,
    /// Where any changed rules come from. At a guest they are a stranger's, whatever the first ones were.
    provenance_of_changes: Provenance,
    /// The number of the last replacement that went to the owner.
    serial: u64,
    /// The turn at which the owner's moves were last looked at.
    seen_turn: Option<TurnId>,
    sent_aim: Option<(TurnId, AimedSpot)>,
}

impl MoveExchange {
    pub fn new(epoch: Epoch, record: Record, provenance_of_changes: Provenance) -> Self {
        Self {
            epoch,
            known: record,
            provenance_of_changes,
            serial: 0,
            seen_turn: None,
            sent_aim: None,
        }
    }

    pub fn epoch(&self) -> Epoch {
        self.epoch
    }

    fn move_count(&self) -> usize {
        self.known.moves.len()
    }

    /// What the session must be told of a snapshot.
    pub fn outgoing(&mut self, snapshot: &Snapshot) -> Vec<NetCommand> {
        let play = &snapshot.open.play;
        let mut commands = Vec::new();
        // The owner has yet to take on the latest round, which will sweep away whatever it has now.
        if snapshot.mirror.serial() != self.serial {
            return commands;
        }
        let turn = play.round().turn_id();
        if self.seen_turn.replace(turn) != Some(turn) {
            let falling = play.round().state().animation().map(|animation| animation.mv());
            for mv in play.round().history().moves().chain(falling).skip(self.move_count()) {
                let text = play.rules().write_move(mv);
                commands.push(NetCommand::Move {
                    epoch: self.epoch,
                    index: self.move_count(),
                    text: text.clone(),
                });
                self.known.moves.push(text);
            }
        }
        if matches!(play.round().state(), MatchState::Playing(_))
            && play.round().seat_to_move() != Seat::Remote
        {
            let spot = play.round().selector().spot(play.rules());
            if self.sent_aim.replace((turn, spot)) != Some((turn, spot)) {
                let AimedSpot { offer, rotation, column, row } = spot;
                let offer = offer.index() as u8;
                commands.push(NetCommand::Aim(AimedPlace {
                    offer,
                    rotation,
                    column: column.0,
                    row: row.map(|row| row.0),
                }));
            }
        }
        commands
    }

    pub fn take_move(&mut self, after: usize, text: String) -> Option<RemoteUpdate> {
        if after != self.move_count() {
            return None;
        }
        self.known.moves.push(text.clone());
        Some(RemoteUpdate::Move { after, text })
    }

    pub fn take_aim(&self, after: usize, place: AimedPlace) -> RemoteUpdate {
        let AimedPlace { offer, rotation, column, row } = place;
        let spot = AimedSpot {
            offer: OfferId(offer),
            rotation,
            column: Column(column),
            row: row.map(Row),
        };
        RemoteUpdate::Aim { after, spot }
    }

    /// A round that takes nothing back only adds what is missing, so a move that is on its way stands.
    pub fn refresh(&mut self, epoch: Epoch, record: Record) -> Vec<RemoteUpdate> {
        self.epoch = epoch;
        let mut updates = Vec::new();
        if record.names != self.known.names {
            self.known.names.clone_from(&record.names);
            updates.push(RemoteUpdate::Names(record.names));
        }
        for (after, text) in record.moves.into_iter().enumerate().skip(self.move_count()) {
            updates.extend(self.take_move(after, text));
        }
        updates
    }

    pub fn replace(
        &mut self,
        epoch: Epoch,
        sources: Option<Arc<Sources>>,
        record: Record,
        seats: Vec<Seat>,
    ) -> Vec<RemoteUpdate> {
        self.epoch = epoch;
        self.serial += 1;
        self.known = record.clone();
        let new_mod = sources.map(|sources| (sources, self.provenance_of_changes.clone()));
        let round = AgreedRound { serial: self.serial, new_mod, record, seats: Seats::new(seats) };
        vec![RemoteUpdate::CatchUp, RemoteUpdate::Replace(Box::new(round))]
    }
}
