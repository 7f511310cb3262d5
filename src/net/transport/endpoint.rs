//! The endpoint of one session, which accepts connections for a host or makes them for a guest.

use super::link::LinkListener;
use super::plan::{EndpointPlan, RelayPlan, SERVICE_NAME};
use super::pump::Pump;
use super::runtime::NetRuntime;
use crate::net::error::NetError;
use crate::net::limits::{
    FLUSH_TIME, MAX_CONNECTIONS, MAX_GUEST_MESSAGE_BYTES, MAX_HOST_MESSAGE_BYTES,
};
use crate::net::options::NetTimeouts;
use iroh::address_lookup::AddrFilter;
use iroh::endpoint::Incoming;
use iroh::{Endpoint, EndpointAddr, RelayUrl};
use iroh_mdns_address_lookup::MdnsAddressLookup;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

/// It is the same in every version, so that two versions can tell each other which they are.
pub(in crate::net) const ALPN: &[u8] = b"neondrop";
/// How long a new host waits for a relay to answer, before it writes an invite with none.
const RELAY_TIME: Duration = Duration::from_secs(5);
const OWN_ADDRESS_TIME: Duration = Duration::from_secs(2);
const OWN_ADDRESS_POLL: Duration = Duration::from_millis(5);
const REDIAL_PAUSE: Duration = Duration::from_millis(250);
const ENDPOINT_CLOSE_TIME: Duration = Duration::from_millis(150);

pub struct NetTransport {
    runtime: NetRuntime,
    endpoint: Endpoint,
    relay: RelayPlan,
    timeouts: NetTimeouts,
    listener: LinkListener,
    /// Each connection holds one of these.
    connections: Arc<Semaphore>,
}

impl NetTransport {
    pub fn bind(plan: EndpointPlan, listener: LinkListener) -> Result<Self, NetError> {
        let runtime = NetRuntime::start()?;
        let endpoint = runtime.wait_for(async {
            let unusable = |error| match plan.sockets.first() {
                Some(socket) => NetError::Network(format!("{socket}: {error:#}")),
                None => NetError::Network(format!("{error:#}")),
            };
            plan.builder()?.bind().await.map_err(unusable)
        })?;
        let connections = Arc::new(Semaphore::new(MAX_CONNECTIONS));
        let EndpointPlan { relay, timeouts, .. } = plan;
        Ok(Self { runtime, endpoint, relay, timeouts, listener, connections })
    }

    /// The addresses with the ports that they got, that of IPv4 first.
    pub fn sockets(&self) -> Vec<SocketAddr> {
        let mut sockets = self.endpoint.bound_sockets();
        sockets.sort();
        sockets
    }

    /// Where guests can find this endpoint. It can take some seconds to pick a public relay.
    pub fn own_address(&self) -> EndpointAddr {
        let endpoint = &self.endpoint;
        self.runtime.wait_for(async {
            if self.relay != RelayPlan::None {
                _ = timeout(RELAY_TIME, endpoint.online()).await;
            }
            let has_direct_address = async {
                while endpoint.addr().ip_addrs().next().is_none() {
                    sleep(OWN_ADDRESS_POLL).await;
                }
            };
            _ = timeout(OWN_ADDRESS_TIME, has_direct_address).await;
            let address = self.relay.restrict(&endpoint.addr());
            // The invite names one relay for good, so the endpoint must not move to another.
            for url in self.relay.mode().relay_map().urls::<Vec<RelayUrl>>() {
                if address.relay_urls().next() != Some(&url) {
                    endpoint.remove_relay(&url).await;
                }
            }
            address
        })
    }

    /// Tells the local network of this endpoint's addresses. A network that cannot carry that, for
    /// want of multicast, still has the invite.
    pub fn start_announcing(&self) {
        self.runtime.wait_for(async {
            let builder = MdnsAddressLookup::builder().service_name(SERVICE_NAME);
            let announcer = builder.addr_filter(AddrFilter::ip_only()).build(self.endpoint.id());
            if let (Ok(announcer), Ok(services)) = (announcer, self.endpoint.address_lookup()) {
                services.add(announcer);
            }
        });
    }

    /// Sets the text that goes with the announcement.
    pub fn set_announcement(&self, text: &str) {
        self.endpoint.set_user_data_for_address_lookup(text.parse().ok());
    }

    pub fn accept_guests(&self) {
        self.endpoint.set_alpns(vec![ALPN.to_vec()]);
        let endpoint = self.endpoint.clone();
        let connections = Arc::clone(&self.connections);
        let pump = Pump {
            listener: Arc::clone(&self.listener),
            max_message_bytes: MAX_GUEST_MESSAGE_BYTES,
            message_time: self.timeouts.guest_message,
        };
        self.runtime.spawn(async move {
            while let Some(incoming) = endpoint.accept().await {
                let Ok(permit) = Arc::clone(&connections).try_acquire_owned() else {
                    incoming.refuse();
                    continue;
                };
                let pump = pump.clone();
                tokio::spawn(async move {
                    accept(incoming, pump).await;
                    drop(permit);
                });
            }
        });
    }

    /// Keeps trying to reach the host, until one link has opened.
    pub fn dial(&self, host: &EndpointAddr, pauses_first: bool) {
        let endpoint = self.endpoint.clone();
        let host = self.relay.restrict(host);
        let connections = Arc::clone(&self.connections);
        let attempt_time = self.timeouts.silence;
        let pump = Pump {
            listener: Arc::clone(&self.listener),
            max_message_bytes: MAX_HOST_MESSAGE_BYTES,
            message_time: self.timeouts.host_message,
        };
        self.runtime.spawn(async move {
            if pauses_first {
                sleep(REDIAL_PAUSE).await;
            }
            loop {
                let attempt = async {
                    let connection = endpoint.connect(host.clone(), ALPN).await.ok()?;
                    let streams = connection.open_bi().await.ok()?;
                    Some((connection, streams))
                };
                if let Ok(Some((connection, streams))) = timeout(attempt_time, attempt).await {
                    let _permit = connections.acquire().await;
                    return pump.run(connection, streams).await;
                }
                sleep(REDIAL_PAUSE).await;
            }
        });
    }

    /// Waits for the links, which must all have been dropped, to deliver their last messages.
    pub fn close(self) {
        self.runtime.wait_for(async {
            _ = timeout(FLUSH_TIME, self.connections.acquire_many(MAX_CONNECTIONS as u32)).await;
            _ = timeout(ENDPOINT_CLOSE_TIME, self.endpoint.close()).await;
        });
    }
}

async fn accept(incoming: Incoming, pump: Pump) {
    let opening = async {
        let connection = incoming.await.ok()?;
        let streams = connection.accept_bi().await.ok()?;
        Some((connection, streams))
    };
    if let Ok(Some((connection, streams))) = timeout(pump.message_time, opening).await {
        pump.run(connection, streams).await;
    }
}
