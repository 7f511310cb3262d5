//! Every connection here is between endpoints that the test itself has bound on loopback, or in a
//! network namespace of its own.

mod bad_guests;
mod bad_hosts;
mod end;
mod invites;
#[cfg(target_os = "linux")]
mod isolated;
mod kills;
mod playing;
mod raw_peer;
mod relays;
mod requests;
