//! Starts a session, and waits until it has a match to show.
//!
//! All of this waits for the network and runs Lua, so it belongs on a thread that a watchdog looks after.

use super::link::NetLink;
use super::move_exchange::MoveExchange;
use super::words::error_text;
use crate::app::launch_context::LaunchContext;
use crate::app::open_match::OpenMatch;
use crate::app::provenance::Provenance;
use crate::look::{Language, PlayerName};
use crate::mods::{LoadedMod, Origin, Sources};
use crate::net::{
    GuestRole, HostOptions, Invite, JoinOptions, NetError, NetEvent, NetOptions, NetSession,
    NetTimeouts,
};
use crate::play::{Match, Seats};
use crate::rules::{Fault, Referee};
use crate::store::{
    MatchFile, MatchId, ModIdentity, RelayChoice, SaveFolder, plain_file_name, read_settings,
};
use crate::support::Diagnostic;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

const RELAY_VARIABLE: &str = "NEONDROP_RELAY";
/// How often the wait looks whether it is still wanted.
const LOOK_TIME: Duration = Duration::from_millis(100);

#[derive(Debug, thiserror::Error)]
pub enum ConnectError {
    #[error(transparent)]
    Net(#[from] NetError),
    #[error(
        "{RELAY_VARIABLE} is {0:?}, but a relay is public, none, or an address such as https://relay.example.org"
    )]
    RelayVariable(String),
    #[error("the connection was cancelled")]
    Cancelled,
}

impl From<Fault> for ConnectError {
    fn from(fault: Fault) -> Self {
        Self::Net(fault.into())
    }
}

impl ConnectError {
    pub fn diagnostic(&self, language: Language) -> Diagnostic {
        match self {
            Self::Net(NetError::FaultyMod(fault)) => fault.clone().into(),
            Self::Net(error) => {
                Diagnostic::new(language.phrase("friend.title"), error_text(error, language))
            }
            _ => Diagnostic::new(language.phrase("friend.title"), self.to_string()),
        }
    }
}

pub struct ConnectedMatch {
    pub open: OpenMatch,
    pub file: MatchFile,
    pub link: NetLink,
}

pub struct JoinPlan {
    pub invite: Invite,
    pub name: PlayerName,
    pub role: GuestRole,
}

/// Guests take the remote seats of `open`.
pub fn host(open: OpenMatch, context: &LaunchContext) -> Result<ConnectedMatch, ConnectError> {
    let options = HostOptions {
        net: net_options(context)?,
        sources: Arc::clone(&open.game_mod.sources),
        record: open.play.record(),
        seats: open.play.round().seats().all().to_vec(),
    };
    await_round(|wake| NetSession::host(options, wake), Some(open), context)
}

pub fn join(plan: JoinPlan, context: &LaunchContext) -> Result<ConnectedMatch, ConnectError> {
    let JoinPlan { invite, name, role } = plan;
    let options = JoinOptions { net: net_options(context)?, invite, name, role };
    await_round(|wake| NetSession::join(options, wake), None, context)
}

/// `saved` only says where the rules came from. The moves are those that the ends have agreed on.
pub fn resume(
    id: MatchId,
    saved: OpenMatch,
    context: &LaunchContext,
) -> Result<ConnectedMatch, ConnectError> {
    let options = net_options(context)?;
    await_round(|wake| NetSession::resume(id, options, wake), Some(saved), context)
}

fn net_options(context: &LaunchContext) -> Result<NetOptions, ConnectError> {
    let secrets = context.folders.network.clone();
    Ok(NetOptions {
        relay: relay(context)?,
        bind: context.network.bind,
        secrets,
        timeouts: NetTimeouts::default(),
    })
}

/// The flag decides, then the variable, then the setting.
fn relay(context: &LaunchContext) -> Result<RelayChoice, ConnectError> {
    if let Some(relay) = &context.network.relay {
        return Ok(relay.clone());
    }
    let variable = std::env::var_os(RELAY_VARIABLE).unwrap_or_default();
    let text = variable.to_string_lossy();
    if !text.is_empty() {
        return text.parse().map_err(|_| ConnectError::RelayVariable(text.into()));
    }
    let (settings, _) = read_settings(&context.folders.settings);
    Ok(settings.relay)
}

fn await_round(
    start: impl FnOnce(Box<dyn Fn() + Send + Sync>) -> NetSession,
    known: Option<OpenMatch>,
    context: &LaunchContext,
) -> Result<ConnectedMatch, ConnectError> {
    let waiting_thread = std::thread::current();
    let session = start(Box::new(move || waiting_thread.unpark()));
    let mut opened = None;
    while !context.cancel.load(Ordering::Relaxed) {
        match (session.try_next(), &opened) {
            (None, _) => std::thread::park_timeout(LOOK_TIME),
            (Some(NetEvent::Stopped(error)), _) => return Err(error.into()),
            (Some(NetEvent::Opened { match_id, invite, is_host }), _) => {
                opened = Some((match_id, is_host.then_some(invite)))
            }
            (
                Some(NetEvent::Round { epoch, sources: Some(sources), record, seats, .. }),
                Some((id, invite)),
            ) => {
                let saves = SaveFolder::new(&context.folders.saves);
                let file = saves.network_match_file(sources.name(), id);
                let game_mod =
                    LoadedMod::load(&Origin::Saved(Arc::clone(&sources)), &context.watchdog)?;
                let (mut play, _) = Match::restore(&Referee::new(&game_mod.rules)?, &record)?;
                play.round_mut().set_seats(Seats::new(seats));
                let (identity, provenance) = match known {
                    Some(known) if invite.is_some() => (known.identity, known.provenance),
                    _ => received_rules(&sources, &file, context),
                };
                let watchdog = context.watchdog.clone();
                let mut open = OpenMatch {
                    play,
                    game_mod,
                    watchdog,
                    identity,
                    provenance,
                    network: Some(id.clone()),
                };
                open.apply_names();
                let of_changes = match invite {
                    Some(_) => open.provenance.clone(),
                    None => Provenance::only_save(file.path()),
                };
                let link = NetLink::new(
                    session,
                    invite.clone(),
                    MoveExchange::new(epoch, record, of_changes),
                );
                return Ok(ConnectedMatch { open, file, link });
            }
            (Some(_), _) => {}
        }
    }
    Err(ConnectError::Cancelled)
}

/// A host's rules are a stranger's, unless they are the very text of a bundled mod.
fn received_rules(
    sources: &Arc<Sources>,
    file: &MatchFile,
    context: &LaunchContext,
) -> (ModIdentity, Provenance) {
    match Provenance::of_bundled_text(sources.name(), sources, &context.watchdog) {
        Some(bundled @ Provenance::Bundled(name)) => (ModIdentity::Bundled(name.into()), bundled),
        _ => (
            ModIdentity::File(format!("{}.lua", plain_file_name(sources.name()))),
            Provenance::only_save(file.path()),
        ),
    }
}
