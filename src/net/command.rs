//! What a front end tells its session.

use super::values::{AimedPlace, Epoch, KnockId, MatchRequest, RequestId};
use crate::mods::Sources;
use crate::rules::Player;
use std::sync::Arc;

/// `epoch` is always that of the last `NetEvent::Round` that the front end has taken on.
#[derive(Clone, Debug)]
pub enum NetCommand {
    /// A move was made for a seat at this end, after `index` others. Send it before saving it.
    ///
    /// It needs no connection, and is delivered when there is one. If it cannot stand, a `Round`
    /// follows without it.
    Move { epoch: Epoch, index: usize, text: String },
    /// The player to move, who is at this end, has moved their selector or their steered piece.
    /// Send it as often as it changes: the session thins it out.
    Aim(AimedPlace),
    /// Asks the other players. `Agreed` or `Declined` follows, unless a `Round` overtakes it.
    /// To ask for a restart, a next round or a rematch that another has asked for is to accept it.
    Ask { epoch: Epoch, request: MatchRequest },
    /// Answers an `Asked`.
    Answer { id: RequestId, accepts: bool },
    /// Gives up the round for a seat at this end.
    Resign { epoch: Epoch, player: Player },
    /// The host asks to play these rules from the next round on, in place of any earlier offer.
    OfferMod(Arc<Sources>),
    /// The host answers a `Knock`.
    AnswerKnock { id: KnockId, admits: bool },
}
