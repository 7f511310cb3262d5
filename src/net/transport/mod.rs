//! Connections over iroh, behind calls and events that need no async code.

mod endpoint;
mod link;
mod plan;
mod pump;
mod runtime;

#[cfg(test)]
pub(super) use endpoint::ALPN;
pub use endpoint::NetTransport;
pub use link::{Link, LinkEnd, LinkEvent, LinkId, LinkListener};
pub use plan::{EndpointPlan, RelayPlan, SERVICE_NAME};
pub use runtime::NetRuntime;
