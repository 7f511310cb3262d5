use super::end::*;
use crate::net::*;
use crate::rules::Chance;
use std::time::Duration;

/// A lost connection is noticed within a second.
fn impatient_home() -> TestHome {
    let mut home = TestHome::new();
    home.net.timeouts.silence = Duration::from_secs(1);
    home
}

#[test]
fn no_move_is_lost_or_played_twice_whichever_side_is_killed() {
    let host_home = impatient_home();
    let guest_home = impatient_home();
    let mut host = host_home.host(written("return { rows = 12, win_length = 7 }"), &TWO_SEATS);
    let invite = host.invite();
    let host_id = host.match_id.clone().unwrap();
    let mut guest = guest_home.join(&host, PERSON);
    let chance = &mut Chance::new(3);
    let mut made = Vec::new();
    for (kills_host, kills_guest) in [(false, true), (true, true), (true, false), (true, true)] {
        made.extend(play_randomly(&mut [&mut host, &mut guest], chance.below(4) as usize, chance));
        // This move may or may not have left its end when the kill comes.
        let mover = if host.is_to_move() { &mut host } else { &mut guest };
        made.push(mover.make_random_move(chance));
        if kills_host {
            host.session.vanish();
            host = host_home.resume(&host_id).in_match();
            assert_eq!(host.invite(), invite);
        }
        if kills_guest {
            guest.session.vanish();
            guest = guest_home.join(&host, PERSON);
        }
        for end in [&mut host, &mut guest] {
            end.wait_for_moves(made.len());
            assert_eq!(end.moves(), made);
        }
    }
}

#[test]
fn a_move_made_while_the_host_is_gone_outlasts_a_kill_of_the_guest() {
    let home = impatient_home();
    let mut host = home.host(bundled("classic"), &TWO_SEATS);
    let mut guest = home.join(&host, PERSON);
    play_moves(&mut [&mut host, &mut guest], "4");
    host.session.vanish();
    guest.expect(NetEvent::ConnectionLost(Peer::Host));
    guest.make_move("5");
    guest.session.vanish();

    let mut host = home.resume(&host.match_id.unwrap()).in_match();
    assert_eq!(host.attendance.seats[1].presence, Presence::Lost);
    let guest = home.resume(&guest.match_id.unwrap()).in_match();
    assert_eq!(guest.moves(), ["4", "5"]);
    host.expect(NetEvent::Reconnected(Peer::Guest(player(2))));
    host.wait_for_moves(2);
}

#[test]
fn the_seat_of_a_lost_guest_is_kept_and_that_of_one_who_quit_is_open() {
    let home = impatient_home();
    let other_home = TestHome::new();
    let mut host = home.host(bundled("classic"), &TWO_SEATS);
    home.join(&host, PERSON).session.vanish();
    host.expect(NetEvent::ConnectionLost(Peer::Guest(player(2))));
    let mut other = other_home.start_joining(&host.invite(), "", PERSON);
    assert_eq!(other.stop_reason(), NetError::Refused(JoinRefusal::NoFreeSeat));

    home.join(&host, PERSON).session.close();
    host.expect(NetEvent::Left(Peer::Guest(player(2))));
    assert!(other_home.join(&host, PERSON).attendance.is_complete());
}

#[test]
fn only_a_match_of_this_home_is_resumed_and_only_once() {
    let home = TestHome::new();
    let host = home.host(bundled("classic"), &TWO_SEATS);
    let id = host.match_id.as_ref().unwrap();
    assert_eq!(home.resume(id).stop_reason(), NetError::AlreadyOpen);
    let stranger = TestHome::new();
    assert_eq!(stranger.resume(id).stop_reason(), NetError::UnknownMatch);
    assert!(!stranger.net.secrets.exists());
}

#[test]
fn an_expired_invite_is_given_up() {
    let mut home = TestHome::new();
    let host = home.host(bundled("classic"), &TWO_SEATS);
    let expired = super::raw_peer::RawEndpoint::new().invite();
    // Another match has the port now.
    let mut address = host.invite().address().clone();
    address.id = expired.address().id;
    home.net.timeouts.reach = Duration::from_millis(300);
    let mut guest = home.start_joining(&Invite::new(address, expired.secret()), "", PERSON);
    assert_eq!(guest.stop_reason(), NetError::Unreachable);
    assert!(!guest.match_id.unwrap().is_known_in(&home.net.secrets));
}
