//! Opens the endpoint and the journal of a new match, or of one that is resumed.
//!
//! The mod is tried first, so that a match that cannot be played never touches the network.

use super::hosted_match::{HostableMatch, HostedMatch};
use super::roster::Roster;
use crate::net::error::NetError;
use crate::net::invite::Invite;
use crate::net::journal::{HostIdentity, Journal, KeptHost};
use crate::net::options::{HostOptions, NetOptions};
use crate::net::role::SessionContext;
use crate::net::transport::{EndpointPlan, NetTransport, RelayPlan};
use crate::net::values::TimelineId;
use crate::rules::Chance;
use std::sync::Arc;

pub fn open_new(
    options: HostOptions,
    context: &SessionContext,
) -> Result<(NetTransport, HostedMatch), NetError> {
    let HostOptions { net, sources, record, seats } = options;
    let events = Arc::clone(&context.events);
    let current =
        HostableMatch::load(sources, TimelineId::default(), record, seats.len(), &events)?;
    let secret_key = EndpointPlan::fresh_key();
    let plan = EndpointPlan {
        secret_key,
        relay: RelayPlan::for_new_match(&net.relay)?,
        sockets: EndpointPlan::sockets_for(net.bind),
        timeouts: net.timeouts,
    };
    let transport = NetTransport::bind(plan, context.link_listener())?;
    let invite = Invite::new(transport.own_address(), Some(Chance::fresh_secret()));
    let journal = Journal::claim(&net.secrets, Journal::id_for(&invite, "host"))?;
    let journal = journal.ok_or(NetError::AlreadyOpen)?;
    let sockets = transport.sockets();
    let identity = HostIdentity { secret_key, invite, sockets, is_announced: net.bind.is_none() };
    let hosted = HostedMatch::begin(current, None, Roster::new(&seats), identity, journal, events)?;
    Ok((transport, hosted))
}

pub fn open_kept(
    kept: KeptHost,
    journal: Journal,
    net: &NetOptions,
    context: &SessionContext,
) -> Result<(NetTransport, HostedMatch), NetError> {
    let KeptHost { mut identity, seats, timeline, record, sources, next_sources } = kept;
    let events = Arc::clone(&context.events);
    let current = HostableMatch::load(sources.into(), timeline, record, seats.len(), &events)?;
    if let Some(mut address) = net.bind {
        let earlier = identity.sockets.iter().find(|socket| socket.is_ipv4() == address.is_ipv4());
        if let (0, Some(earlier)) = (address.port(), earlier) {
            address.set_port(earlier.port());
        }
        identity.sockets = vec![address];
        identity.is_announced = false;
    }
    let plan = EndpointPlan {
        secret_key: identity.secret_key,
        relay: RelayPlan::for_invite(&net.relay, &identity.invite)?,
        sockets: identity.sockets.clone(),
        timeouts: net.timeouts,
    };
    let transport = NetTransport::bind(plan, context.link_listener())?;
    let next_sources = next_sources.map(Arc::new);
    let roster = Roster::resumed(seats);
    let hosted = HostedMatch::begin(current, next_sources, roster, identity, journal, events)?;
    Ok((transport, hosted))
}
