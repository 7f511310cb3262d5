//! What it takes to start a match from the user's files or from the network.

use crate::mods::Watchdog;
use crate::store::{Folders, RelayChoice};
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// What the command line says of the network. The environment and the settings fill in the rest.
#[derive(Clone, Debug, Default)]
#[cfg_attr(not(feature = "online"), allow(dead_code))]
pub struct NetworkFlags {
    pub relay: Option<RelayChoice>,
    pub bind: Option<SocketAddr>,
}

#[derive(Clone)]
#[cfg_attr(not(feature = "online"), allow(dead_code))]
pub struct LaunchContext {
    pub folders: Folders,
    pub network: NetworkFlags,
    pub watchdog: Watchdog,
    /// It is set once a connection is no longer wanted.
    pub cancel: Arc<AtomicBool>,
}

impl LaunchContext {
    pub fn new(folders: Folders, watchdog: &Watchdog) -> Self {
        Self {
            folders,
            network: NetworkFlags::default(),
            watchdog: watchdog.clone(),
            cancel: Arc::default(),
        }
    }
}
