use super::end::*;
use crate::mods::Sources;
use crate::net::*;
use crate::play::Seat;
use crate::rules::Chance;

#[test]
fn three_players_and_a_late_watcher_finish_a_round_alike() {
    let home = TestHome::new();
    let mut host = home.host(bundled("trio"), &[Seat::Remote, Seat::Human, Seat::Remote]);
    assert!(!host.attendance.is_complete());
    let mut first = home.join(&host, PERSON);
    let mut third = home.start_joining(&host.invite(), "Zoé", PERSON).in_match();
    assert_eq!(first.seats, [Seat::Human, Seat::Remote, Seat::Remote]);
    assert_eq!(third.seats, [Seat::Remote, Seat::Remote, Seat::Human]);
    for end in [&mut host, &mut first] {
        end.expect(NetEvent::Joined(player(3)));
        assert_eq!(end.play().names()[2].as_str(), "Zoé");
    }
    let mut late = home.start_joining(&host.invite(), "", PERSON);
    assert_eq!(late.stop_reason(), NetError::Refused(JoinRefusal::NoFreeSeat));

    let chance = &mut Chance::new(1);
    let mut made = play_randomly(&mut [&mut host, &mut first, &mut third], 5, chance);
    let mut watcher = home.join(&host, GuestRole::Watches);
    assert_eq!(watcher.moves(), made);
    let ends = &mut [&mut host, &mut first, &mut third, &mut watcher];
    made.extend(play_randomly(ends, 100, chance));
    for end in ends {
        assert!(end.play().game().is_over());
        assert_eq!(end.moves(), made);
        assert!(end.attendance.is_complete());
        assert_eq!(end.attendance.watchers, 1);
    }
}

#[test]
fn a_mod_with_chance_or_dealt_pieces_goes_alike_at_both_ends() {
    for name in ["powerup", "tetra"] {
        let home = TestHome::new();
        let mut host = home.host(bundled(name), &TWO_SEATS);
        let mut guest = home.join(&host, PERSON);
        let made = play_randomly(&mut [&mut host, &mut guest], 30, &mut Chance::new(2));
        assert!(made.len() > 3);
        assert!(guest.play().game().same_as(host.play().game()), "{name}");
    }
}

#[test]
fn the_options_of_a_mod_travel_with_it() {
    let home = TestHome::new();
    let mut sources = Sources::clone(&bundled("custom"));
    sources.options.insert("columns".into(), "9".into());
    let host = home.host(sources.into(), &TWO_SEATS);
    assert_eq!(home.join(&host, PERSON).play().rules().columns(), 9);
}

#[test]
fn the_last_aim_arrives_and_one_outside_the_board_does_not() {
    let home = TestHome::new();
    let mut host = home.host(written("return { columns = 5 }"), &[Seat::Remote, Seat::Human]);
    let guest = home.join(&host, PERSON);
    let aim_at = |column| AimedPlace { column, ..AimedPlace::default() };
    guest.session.send(NetCommand::Aim(aim_at(5)));
    for step in 0..2000 {
        guest.session.send(NetCommand::Aim(aim_at((step % 4) as u8)));
    }
    guest.session.send(NetCommand::Aim(aim_at(4)));
    let column = host.wait_for(|event| match event {
        NetEvent::Aimed { index: 0, place, .. } if place.column > 3 => Some(place.column),
        _ => None,
    });
    assert_eq!(column, 4);
}

#[test]
fn a_move_that_cannot_stand_is_taken_back_by_a_round() {
    let mut host = TestHome::new().host(bundled("classic"), &TWO_SEATS);
    host.make_move("4");
    host.make_move("5");
    host.wait_for_round();
    assert_eq!(host.moves(), ["4"]);
}

#[test]
fn a_move_that_crosses_a_new_name_still_stands() {
    let home = TestHome::new();
    let mut host = home.host(bundled("classic"), &TWO_SEATS);
    let mut guest = home.start_joining(&host.invite(), "Ada", PERSON).in_match();
    host.make_move("4");
    guest.wait_for_moves(1);
    guest.make_move("5");
    host.wait_for_moves(2);
    assert_eq!(host.moves(), ["4", "5"]);
}

#[test]
fn closing_delivers_the_last_move_and_resignation() {
    let home = TestHome::new();
    let mut host = home.host(bundled("classic"), &TWO_SEATS);
    let mut guest = home.join(&host, PERSON);
    host.make_move("4");
    host.session.send(NetCommand::Resign { epoch: host.epoch, player: player(1) });
    host.session.close();
    guest.expect(NetEvent::Resigned(player(1)));
    guest.expect(NetEvent::Left(Peer::Host));
    assert_eq!(guest.moves(), ["4"]);
    assert_eq!(guest.play().game().winner(), Some(player(2)));
}

#[test]
fn a_match_that_cannot_be_played_is_not_hosted() {
    let home = TestHome::new();
    let reason = |sources, seats: &[Seat]| home.start_hosting(sources, seats).stop_reason();
    assert_eq!(reason(bundled("trio"), &TWO_SEATS), NetError::WrongSeats);
    assert_eq!(reason(bundled("sprint"), &[Seat::Remote]), NetError::WrongSeats);
    assert!(matches!(reason(written("error('no')"), &TWO_SEATS), NetError::FaultyMod(_)));
    assert_eq!(reason(written(&" ".repeat(8 << 20)), &TWO_SEATS), NetError::ModTooLarge);
    assert!(!home.net.secrets.exists());
}
