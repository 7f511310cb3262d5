//! What happens in a network match, in the player's language.

use crate::app::open_match::OpenMatch;
use crate::look::{Language, PlayerName};
use crate::net::{
    Attendance, DeclineReason, JoinRefusal, MatchRequest, NetError, NetEvent, Peer, Presence,
};
use crate::rules::Player;

fn player_name(player: Player, open: &OpenMatch, language: Language) -> &str {
    open.look().players.get(player.index()).map_or("", |character| character.name.get(language))
}

fn peer_name(peer: Peer, open: &OpenMatch, language: Language) -> &str {
    match peer {
        Peer::Guest(player) => player_name(player, open, language),
        Peer::Host => language.phrase("friend.the_host"),
        Peer::Watcher => language.phrase("friend.a_watcher"),
        Peer::Stranger => language.phrase("friend.someone"),
    }
}

/// The notice that an event calls for. `before` is who was there until then.
pub fn news(
    event: &NetEvent,
    before: &Attendance,
    open: &OpenMatch,
    language: Language,
) -> Option<String> {
    let about = |phrase, peer| language.fill(phrase, &[("name", &peer_name(peer, open, language))]);
    Some(match *event {
        NetEvent::Joined(player) => language.fill("friend.joined", &[("number", &player.number())]),
        NetEvent::ConnectionLost(peer) => about("friend.lost", peer),
        NetEvent::Reconnected(peer) => about("friend.back", peer),
        NetEvent::Left(peer) => about("friend.left", peer),
        NetEvent::PeerDropped { peer, reason } => language.fill(
            "friend.dropped",
            &[("name", &peer_name(peer, open, language)), ("why", &reason)],
        ),
        NetEvent::Agreed(MatchRequest::Undo) => language.phrase("friend.undone").into(),
        NetEvent::Agreed(MatchRequest::Restart) => language.phrase("friend.restarted").into(),
        NetEvent::Agreed(MatchRequest::ChangeMod) => language.phrase("friend.mod_agreed").into(),
        NetEvent::Declined { reason: DeclineReason::By(peer), .. } => {
            about("friend.declined", peer)
        }
        NetEvent::Declined { reason: DeclineReason::UnfitMod, .. } => {
            language.phrase("friend.mod_unfit").into()
        }
        NetEvent::Declined { reason: DeclineReason::Overtaken, .. } => return None,
        NetEvent::Declined { .. } => language.phrase("friend.not_now").into(),
        NetEvent::Seats(ref now) if now.watchers != before.watchers => {
            language.fill("friend.watchers", &[("count", &now.watchers)])
        }
        NetEvent::NotRemembered(ref detail) => {
            language.fill("notice.cannot_save", &[("detail", detail)])
        }
        _ => return None,
    })
}

/// The first player who is not there.
pub fn absence(attendance: &Attendance, open: &OpenMatch, language: Language) -> Option<String> {
    let mut seats = Player::all(open.play.rules().players).zip(&attendance.seats);
    let (player, seat) =
        seats.find(|(_, seat)| !matches!(seat.presence, Presence::AtHost | Presence::Connected))?;
    let phrase = if seat.presence == Presence::Awaited { "friend.awaited" } else { "friend.away" };
    Some(language.fill(phrase, &[("name", &player_name(player, open, language))]))
}

pub fn request(by: Peer, request: MatchRequest, open: &OpenMatch, language: Language) -> String {
    let phrase = match request {
        MatchRequest::Undo => "friend.asks_undo",
        MatchRequest::Restart => "friend.asks_restart",
        MatchRequest::NextRound if open.play.winner().is_none() => "friend.asks_next",
        MatchRequest::NextRound | MatchRequest::Rematch => "friend.asks_rematch",
        MatchRequest::ChangeMod => "friend.asks_mod",
    };
    language.fill(phrase, &[("name", &peer_name(by, open, language))])
}

pub fn knock(name: &PlayerName, watches: bool, language: Language) -> String {
    let name = if name.is_empty() { language.phrase("friend.someone") } else { name.as_str() };
    language
        .fill(if watches { "friend.knocks_to_watch" } else { "friend.knocks" }, &[("name", &name)])
}

/// The errors that a player can do something about are translated. The rest are as the terminal has them.
pub fn error_text(error: &NetError, language: Language) -> String {
    let phrase = match error {
        NetError::DifferentState { move_number } => {
            return language.fill("friend.different", &[("number", move_number)]);
        }
        NetError::YouMustUpdate { .. } => "friend.you_update",
        NetError::HostMustUpdate { .. } => "friend.host_updates",
        NetError::Unreachable | NetError::Refused(JoinRefusal::WrongInvite) => "friend.unreachable",
        NetError::Refused(JoinRefusal::NoFreeSeat) => "friend.no_seat",
        NetError::Refused(JoinRefusal::NotAdmitted | JoinRefusal::NoAnswer) => {
            "friend.not_admitted"
        }
        _ => return error.to_string(),
    };
    language.phrase(phrase).into()
}
