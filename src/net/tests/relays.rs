//! These only read the configuration that is built. None of them binds an endpoint.

use super::invites::example_invite;
use crate::net::transport::RelayPlan;
use crate::store::RelayChoice;
use iroh::{RelayMode, RelayUrl};

/// The relays that a guest would be set up with, and those that it would dial.
fn relays_of_guest(choice: &str) -> [Vec<String>; 2] {
    let invite = example_invite();
    let plan = RelayPlan::for_invite(&choice.parse().unwrap(), &invite).unwrap();
    let set_up = plan.mode().relay_map().urls::<Vec<RelayUrl>>();
    let dialled = plan.restrict(invite.address());
    [
        set_up.iter().map(RelayUrl::to_string).collect(),
        dialled.relay_urls().map(RelayUrl::to_string).collect(),
    ]
}

#[test]
fn a_new_match_uses_the_public_relays_by_default() {
    let mode = |choice| RelayPlan::for_new_match(&choice).unwrap().mode();
    assert_eq!(mode(RelayChoice::default()), RelayMode::Default);
    assert_eq!(mode(RelayChoice::None), RelayMode::Disabled);
}

#[test]
fn the_relay_of_an_invite_is_used_only_in_place_of_public() {
    assert_eq!(relays_of_guest("public"), [["https://relay.example/"]; 2]);
    assert_eq!(relays_of_guest("https://own.example"), [["https://own.example/"]; 2]);
    assert!(relays_of_guest("none").iter().all(Vec::is_empty));
}
