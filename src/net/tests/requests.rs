use super::end::*;
use crate::ai::ComputerLevel;
use crate::net::*;
use crate::play::Seat;
use MatchRequest::{ChangeMod, NextRound, Rematch, Restart, Undo};

fn declined(request: MatchRequest, reason: DeclineReason) -> NetEvent {
    NetEvent::Declined { request, reason }
}

#[test]
fn an_undo_needs_all_the_others_and_takes_back_the_askers_move() {
    let home = TestHome::new();
    let mut host = home.host(bundled("trio"), &[Seat::Human, Seat::Remote, Seat::Remote]);
    let mut second = home.join(&host, PERSON);
    let mut third = home.join(&host, PERSON);
    second.ask(Undo);
    second.expect(declined(Undo, DeclineReason::NotNow));
    play_moves(&mut [&mut host, &mut second, &mut third], "1 2 3 4 5 6");

    second.ask(Undo);
    host.answer(Undo, true);
    third.answer(Undo, false);
    second.expect(declined(Undo, DeclineReason::By(Peer::Guest(player(3)))));

    second.ask(Undo);
    host.answer(Undo, true);
    third.answer(Undo, true);
    for end in [&mut host, &mut second, &mut third] {
        end.expect(NetEvent::Agreed(Undo));
        end.wait_for_round();
        assert_eq!(end.moves(), ["1", "2", "3", "4"]);
    }
    play_moves(&mut [&mut host, &mut second, &mut third], "9");
}

#[test]
fn rounds_follow_when_all_ask_and_a_changed_mod_waits_for_the_next() {
    let home = TestHome::new();
    let mut host = home.host(written("return {}"), &TWO_SEATS);
    let mut guest = home.join(&host, PERSON);
    host.ask(NextRound);
    host.expect(declined(NextRound, DeclineReason::NotNow));
    host.session.send(NetCommand::OfferMod(bundled("trio")));
    host.expect(declined(ChangeMod, DeclineReason::UnfitMod));
    host.session.send(NetCommand::OfferMod(written("return { columns = 9 }")));
    guest.answer(ChangeMod, true);
    host.expect(NetEvent::Agreed(ChangeMod));
    play_moves(&mut [&mut host, &mut guest], "1 2 1 2 1 2 1");
    assert_eq!(guest.play().rules().columns(), 7);

    host.ask(NextRound);
    guest.ask(NextRound);
    for end in [&mut host, &mut guest] {
        end.wait_for_round();
        assert_eq!(end.play().rules().columns(), 9);
        assert_eq!(end.play().round_index(), 1);
        assert_eq!(end.play().record().earlier_wins, [1, 0]);
    }

    guest.session.send(NetCommand::Resign { epoch: guest.epoch, player: player(2) });
    for end in [&mut host, &mut guest] {
        end.expect(NetEvent::Resigned(player(2)));
        assert_eq!(end.play().tally(player(1)), 2);
        end.ask(Rematch);
    }
    for end in [&mut host, &mut guest] {
        end.wait_for_round();
        assert_eq!(end.play().round_index(), 0);
        assert_eq!(end.play().record().earlier_wins, [0, 0]);
    }
    assert_eq!(host.play().record(), guest.play().record());
}

#[test]
fn ends_with_only_computers_accept_by_themselves() {
    let computer = Seat::Computer(ComputerLevel::Easy);
    let home = TestHome::new();
    let host = home.host(bundled("trio"), &[computer, Seat::Remote, Seat::Remote]);
    let _second = home.join(&host, GuestRole::Plays(computer));
    let mut third = home.join(&host, PERSON);
    third.ask(Restart);
    third.wait_for_round();
    assert_eq!(third.play().round_index(), 1);
}
