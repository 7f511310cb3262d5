//! Decides what an endpoint may talk to. Nothing here touches the network.
//!
//! An endpoint starts from iroh's minimal preset, which has no relay and publishes nothing. Only
//! what the plan names is added to that.

use crate::net::error::NetError;
use crate::net::invite::Invite;
use crate::net::options::NetTimeouts;
use crate::store::RelayChoice;
use iroh::endpoint::{BindOpts, Builder, QuicTransportConfig, presets};
use iroh::{Endpoint, EndpointAddr, RelayMode, RelayUrl, SecretKey};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

/// The name under which games are announced on the local network.
pub const SERVICE_NAME: &str = "neondrop";
/// How much of a peer's data may wait unread, and how much of ours may be unconfirmed.
const WINDOW_BYTES: u32 = 256 << 10;
const KEEP_ALIVES_PER_SILENCE: u32 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RelayPlan {
    None,
    NearestPublic,
    Only(RelayUrl),
}

impl RelayPlan {
    pub fn for_new_match(choice: &RelayChoice) -> Result<Self, NetError> {
        match choice {
            RelayChoice::None => Ok(Self::None),
            RelayChoice::Public => Ok(Self::NearestPublic),
            RelayChoice::Url(url) => {
                url.parse().map(Self::Only).map_err(|_| NetError::BadRelay(url.clone()))
            }
        }
    }

    /// For a guest, or a host who resumes. The invite's relay is used only in place of `public`.
    pub fn for_invite(choice: &RelayChoice, invite: &Invite) -> Result<Self, NetError> {
        let Some(named) = invite.address().relay_urls().next() else { return Ok(Self::None) };
        match Self::for_new_match(choice)? {
            Self::NearestPublic => Ok(Self::Only(named.clone())),
            chosen => Ok(chosen),
        }
    }

    pub fn mode(&self) -> RelayMode {
        match self {
            Self::None => RelayMode::Disabled,
            Self::NearestPublic => RelayMode::Default,
            Self::Only(url) => RelayMode::custom([url.clone()]),
        }
    }

    /// The direct addresses of `address`, with no relay but that of this plan.
    pub fn restrict(&self, address: &EndpointAddr) -> EndpointAddr {
        let direct = address.addrs.iter().filter(|place| place.is_ip()).cloned();
        let direct = EndpointAddr::from_parts(address.id, direct);
        match self {
            Self::None => direct,
            Self::NearestPublic => address.clone(),
            Self::Only(url) => direct.with_relay_url(url.clone()),
        }
    }
}

pub struct EndpointPlan {
    pub secret_key: [u8; 32],
    pub relay: RelayPlan,
    pub sockets: Vec<SocketAddr>,
    pub timeouts: NetTimeouts,
}

impl EndpointPlan {
    pub fn fresh_key() -> [u8; 32] {
        SecretKey::generate().to_bytes()
    }

    /// The one address that was asked for, or else any port of every address.
    pub fn sockets_for(bind: Option<SocketAddr>) -> Vec<SocketAddr> {
        match bind {
            Some(address) => vec![address],
            None => vec![(Ipv4Addr::UNSPECIFIED, 0).into(), (Ipv6Addr::UNSPECIFIED, 0).into()],
        }
    }

    pub fn builder(&self) -> Result<Builder, NetError> {
        let mut builder = Endpoint::builder(presets::Minimal)
            .secret_key(SecretKey::from_bytes(&self.secret_key))
            .relay_mode(self.relay.mode())
            .transport_config(self.quic_config())
            .clear_ip_transports();
        for (index, socket) in self.sockets.iter().enumerate() {
            // The second is for IPv6, which a computer may lack.
            let options = BindOpts::default().set_is_required(index == 0);
            builder = builder
                .bind_addr_with_opts(*socket, options)
                .map_err(|error| NetError::Network(format!("{socket}: {error}")))?;
        }
        Ok(builder)
    }

    fn quic_config(&self) -> QuicTransportConfig {
        let silence = self.timeouts.silence;
        QuicTransportConfig::builder()
            .max_idle_timeout(silence.try_into().ok())
            .keep_alive_interval(silence / KEEP_ALIVES_PER_SILENCE)
            .max_concurrent_bidi_streams(1u32.into())
            .max_concurrent_uni_streams(0u32.into())
            .datagram_receive_buffer_size(None)
            .stream_receive_window(WINDOW_BYTES.into())
            .send_window(WINDOW_BYTES.into())
            .build()
    }
}
