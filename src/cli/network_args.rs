//! The flags that say how a network match is reached.

use crate::app::NetworkFlags;
use crate::store::RelayChoice;
use std::net::SocketAddr;

#[derive(clap::Args)]
pub struct NetworkArgs {
    /// The relay that helps to cross home routers [default: NEONDROP_RELAY, then the setting `relay`, then public]
    #[arg(long, value_name = "public|none|URL", hide = !cfg!(feature = "online"))]
    relay: Option<RelayChoice>,
    /// Use only this address, and do not announce the game on the local network
    #[arg(long, value_name = "ADDRESS:PORT", hide = !cfg!(feature = "online"))]
    bind: Option<SocketAddr>,
}

impl NetworkArgs {
    pub fn flags(self) -> NetworkFlags {
        NetworkFlags { relay: self.relay, bind: self.bind }
    }
}
