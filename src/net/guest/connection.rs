//! A guest's way to the host, which is made again whenever it breaks.

use crate::net::allowance::MessageAllowance;
use crate::net::error::{DropReason, NetError};
use crate::net::invite::Invite;
use crate::net::journal::KeptGuest;
use crate::net::limits::HOST_MESSAGES_PER_SECOND;
use crate::net::message::{GuestMessage, Hello, encode_message};
use crate::net::options::{GuestRole, NetOptions};
use crate::net::transport::{EndpointPlan, Link, LinkId, LinkListener, NetTransport, RelayPlan};

pub struct HostConnection {
    transport: NetTransport,
    invite: Invite,
    hello: Hello,
    link: Option<Link>,
    allowance: MessageAllowance,
    has_said_hello: bool,
}

impl HostConnection {
    pub fn open(
        kept: &KeptGuest,
        net: &NetOptions,
        listener: LinkListener,
    ) -> Result<Self, NetError> {
        let plan = EndpointPlan {
            secret_key: kept.secret_key,
            relay: RelayPlan::for_invite(&net.relay, &kept.invite)?,
            sockets: EndpointPlan::sockets_for(net.bind.or(kept.bind)),
            timeouts: net.timeouts,
        };
        let transport = NetTransport::bind(plan, listener)?;
        transport.dial(kept.invite.address(), false);
        let watches = kept.role == GuestRole::Watches;
        Ok(Self {
            transport,
            invite: kept.invite.clone(),
            hello: Hello { secret: kept.invite.secret(), name: kept.name.clone(), watches },
            link: None,
            allowance: MessageAllowance::new(HOST_MESSAGES_PER_SECOND),
            has_said_hello: false,
        })
    }

    pub fn say_hello_on(&mut self, link: Link) {
        self.link = Some(link);
        self.has_said_hello = true;
        self.send(&GuestMessage::Hello(self.hello.clone()));
    }

    pub fn has_said_hello(&self) -> bool {
        self.has_said_hello
    }

    /// An earlier link can still have messages in the session's queue.
    pub fn is_current(&self, id: LinkId) -> bool {
        self.link.as_ref().is_some_and(|link| link.id() == id)
    }

    pub fn send(&self, message: &GuestMessage) {
        if let Some(link) = &self.link {
            link.send(&encode_message(message));
        }
    }

    /// Counts one of the host's messages against the limits.
    pub fn count_message(&mut self) -> Result<(), DropReason> {
        if self.link.as_ref().is_some_and(Link::is_stalled) {
            return Err(DropReason::Stalled);
        }
        if self.allowance.spend() { Ok(()) } else { Err(DropReason::TooFrequent) }
    }

    pub fn note_legal_move(&mut self) {
        self.allowance.note_legal_move();
    }

    pub fn redial(&mut self) {
        self.link = None;
        self.transport.dial(self.invite.address(), true);
    }

    pub fn close(self) {
        drop(self.link);
        self.transport.close();
    }
}
