//! The list of the games that are announced on the local network.

use super::announcement::Announcement;
use super::error::NetError;
use super::invite::Invite;
use super::limits::MAX_LOCAL_GAMES;
use super::transport::{NetRuntime, SERVICE_NAME};
use crate::look::PlayerName;
use crate::support::spawn;
use iroh::{EndpointAddr, EndpointId, SecretKey, TransportAddr};
use iroh_mdns_address_lookup::{DiscoveryEvent, MdnsAddressLookup};
use n0_future::StreamExt;
use std::sync::{Arc, Mutex, PoisonError};
use tokio::sync::oneshot;

/// What a host says of its game. Anyone can say anything, but the names are plain text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalGame {
    pub mod_name: String,
    pub host_name: PlayerName,
    pub free_seats: u8,
    /// It has no secret, so to join with it is to knock.
    pub invite: Invite,
}

type FoundGames = Mutex<Result<Vec<LocalGame>, NetError>>;

/// It asks the local network for as long as it exists, and nothing else.
pub struct LocalGames {
    found: Arc<FoundGames>,
    _held: oneshot::Sender<()>,
}

impl LocalGames {
    /// Another thread calls `wake` whenever the list may have changed.
    pub fn search(wake: impl Fn() + Send + Sync + 'static) -> Self {
        let found = Arc::new(Mutex::new(Ok(Vec::new())));
        let (held, dropped) = oneshot::channel();
        let shared = Arc::clone(&found);
        spawn("local games", move || {
            let searched = NetRuntime::start()
                .and_then(|runtime| runtime.wait_for(follow(&shared, &wake, dropped)));
            if let Err(error) = searched {
                *shared.lock().unwrap_or_else(PoisonError::into_inner) = Err(error);
                wake();
            }
        });
        Self { found, _held: held }
    }

    /// The games in the order in which they were found, or why none can be looked for.
    pub fn list(&self) -> Result<Vec<LocalGame>, NetError> {
        self.found.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

async fn follow(
    found: &FoundGames,
    wake: &impl Fn(),
    mut dropped: oneshot::Receiver<()>,
) -> Result<(), NetError> {
    let builder = MdnsAddressLookup::builder().service_name(SERVICE_NAME).advertise(false);
    let lookup = builder
        .build(SecretKey::generate().public())
        .map_err(|error| NetError::Network(format!("{error:#}")))?;
    let mut discoveries = lookup.subscribe().await;
    loop {
        let discovery = tokio::select! {
            Some(discovery) = discoveries.next() => discovery,
            _ = &mut dropped => return Ok(()),
        };
        if let Ok(games) = &mut *found.lock().unwrap_or_else(PoisonError::into_inner) {
            note(games, discovery);
        }
        wake();
    }
}

fn note(games: &mut Vec<LocalGame>, discovery: DiscoveryEvent) {
    let is_of = |game: &LocalGame, host: EndpointId| game.invite.address().id == host;
    match discovery {
        DiscoveryEvent::Discovered { endpoint_info: info, .. } => {
            let said = info.user_data().and_then(|text| Announcement::read(text.as_ref()));
            let Some(Announcement { mod_name, host_name, free_seats }) = said else { return };
            // A relay that a stranger announces is never used.
            let direct = info.ip_addrs().copied().map(TransportAddr::Ip);
            let invite = Invite::new(EndpointAddr::from_parts(info.endpoint_id, direct), None);
            let game = LocalGame { mod_name, host_name, free_seats, invite };
            match games.iter().position(|known| is_of(known, info.endpoint_id)) {
                Some(index) => games[index] = game,
                None if games.len() < MAX_LOCAL_GAMES => games.push(game),
                None => {}
            }
        }
        DiscoveryEvent::Expired { endpoint_id } => games.retain(|game| !is_of(game, endpoint_id)),
        _ => {}
    }
}
