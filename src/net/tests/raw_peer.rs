//! A peer that sends whatever bytes a test gives it.

use super::end::PATIENCE;
use crate::net::limits::PROTOCOL_VERSION;
use crate::net::message::{GuestMessage, Hello, decode_message, encode_message};
use crate::net::transport::{ALPN, EndpointPlan, NetRuntime, RelayPlan};
use crate::net::{Invite, NetTimeouts};
use iroh::endpoint::{Connection, RecvStream, SendStream};
use iroh::{Endpoint, EndpointAddr};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

pub struct RawEndpoint {
    runtime: NetRuntime,
    endpoint: Endpoint,
}

pub struct RawLink<'a> {
    runtime: &'a NetRuntime,
    send: SendStream,
    receive: RecvStream,
    has_read_version: bool,
    _connection: Connection,
}

pub fn framed(message: &impl Serialize) -> Vec<u8> {
    framed_bytes(&encode_message(message))
}

pub fn framed_bytes(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u32).to_be_bytes(), bytes].concat()
}

impl RawEndpoint {
    pub fn new() -> Self {
        let plan = EndpointPlan {
            secret_key: EndpointPlan::fresh_key(),
            relay: RelayPlan::None,
            sockets: vec!["127.0.0.1:0".parse().unwrap()],
            timeouts: NetTimeouts::default(),
        };
        let runtime = NetRuntime::start().unwrap();
        let builder = plan.builder().unwrap().alpns(vec![ALPN.to_vec()]);
        let endpoint = runtime.wait_for(builder.bind()).unwrap();
        Self { runtime, endpoint }
    }

    pub fn invite(&self) -> Invite {
        let socket = self.endpoint.bound_sockets()[0];
        Invite::new(EndpointAddr::new(self.endpoint.id()).with_ip_addr(socket), Some([1; 16]))
    }

    pub fn accept(&self, version: u32) -> RawLink<'_> {
        let connection =
            self.wait_for(async { self.endpoint.accept().await.unwrap().await }).unwrap();
        let streams = self.wait_for(connection.accept_bi()).unwrap();
        self.link(connection, streams, version)
    }

    pub fn connect(&self, invite: &Invite, version: u32) -> RawLink<'_> {
        let connection =
            self.wait_for(self.endpoint.connect(invite.address().clone(), ALPN)).unwrap();
        let streams = self.wait_for(connection.open_bi()).unwrap();
        self.link(connection, streams, version)
    }

    pub fn enter(&self, invite: &Invite, watches: bool) -> RawLink<'_> {
        let mut link = self.connect(invite, PROTOCOL_VERSION);
        let hello = Hello { secret: invite.secret(), name: Default::default(), watches };
        link.write(&framed(&GuestMessage::Hello(hello)));
        link
    }

    fn link(
        &self,
        connection: Connection,
        streams: (SendStream, RecvStream),
        version: u32,
    ) -> RawLink<'_> {
        let (send, receive) = streams;
        let runtime = &self.runtime;
        let mut link =
            RawLink { runtime, send, receive, has_read_version: false, _connection: connection };
        link.write(&version.to_be_bytes());
        link
    }

    fn wait_for<T>(&self, task: impl Future<Output = T>) -> T {
        self.runtime.wait_for(async { timeout(PATIENCE, task).await.unwrap() })
    }
}

impl RawLink<'_> {
    pub fn write(&mut self, bytes: &[u8]) {
        self.runtime.wait_for(self.send.write_all(bytes)).unwrap();
    }

    /// Reads messages until `pick` takes one.
    pub fn read_until<Message: DeserializeOwned, T>(
        &mut self,
        pick: impl Fn(Message) -> Option<T>,
    ) -> T {
        if !std::mem::replace(&mut self.has_read_version, true) {
            assert_eq!(self.read(4), PROTOCOL_VERSION.to_be_bytes());
        }
        loop {
            let length = u32::from_be_bytes(self.read(4).try_into().unwrap());
            if let Some(picked) = pick(decode_message(&self.read(length as usize)).unwrap()) {
                return picked;
            }
        }
    }

    fn read(&mut self, count: usize) -> Vec<u8> {
        let mut bytes = vec![0; count];
        let reading = async { timeout(PATIENCE, self.receive.read_exact(&mut bytes)).await };
        self.runtime.wait_for(reading).unwrap().unwrap();
        bytes
    }
}
