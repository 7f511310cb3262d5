use super::user::*;
use crate::app::screen::Screen;
use crate::rules::{Game, Move, Referee};

fn shown(player: &User) -> &Match {
    let Screen::Puzzle(puzzle) = player.screen() else { panic!("no puzzle is open") };
    &puzzle.shown().play
}

/// Whether the mover wins within `plies` by this move, by a plain minimax.
fn wins_by(referee: &Referee, game: &Game, mv: Move, plies: u32) -> bool {
    let after = referee.play(game, mv).unwrap().game;
    if after.is_over() || plies < 3 {
        return after.winner() == Some(game.player());
    }
    referee.legal(&after).unwrap().into_iter().all(|reply| {
        let next = referee.play(&after, reply).unwrap().game;
        referee.legal(&next).unwrap().into_iter().any(|mv| wins_by(referee, &next, mv, plies - 2))
    })
}

fn play(player: &mut User, plies: u32, is_right: bool) {
    let referee = Referee::new(shown(player).rules()).unwrap();
    let game = shown(player).game();
    let mut legal = referee.legal(game).unwrap().into_iter();
    let mv = legal.find(|mv| wins_by(&referee, game, *mv, plies) == is_right).unwrap();
    player.digits(&mv.column.number().to_string());
}

#[test]
fn puzzles_get_harder_as_they_are_solved_and_a_wrong_move_is_refuted() {
    let home = Home::new();
    let mut player = home.bare();
    player.press("t enter");
    for _ in 0..3 {
        assert!(player.sees("to play and win in 2"));
        play(&mut player, 3, true);
        assert!(player.sees("to play and win in 1"));
        play(&mut player, 1, true);
        assert!(player.sees("Solved!"));
        player.press("enter");
    }
    assert!(player.sees("to play and win in 3"));
    let start = shown(&player).round().history().played();
    play(&mut player, 5, false);
    assert!(player.sees("Not that one"));
    assert!(
        shown(&player).round().history().played() > start + 1,
        "the answer is played on the board"
    );
    player.press("enter");
    assert_eq!(shown(&player).round().history().played(), start);
    for plies in [5, 3, 1] {
        play(&mut player, plies, true);
    }
    assert!(player.sees("Solved!"));
    player.close();
    let classic = &home.progress().games["classic"];
    assert_eq!((classic.puzzles.wins, classic.puzzles.losses, classic.puzzle_rank), (3, 1, 2));
    assert!(home.saves(SaveKind::Match).is_empty());
}

#[test]
fn the_puzzle_of_the_day_is_the_same_for_everyone() {
    let daily = || {
        let day = crate::app::puzzle_screen::today();
        let mut player = Home::new().bare();
        player.press("t down enter");
        (day, shown(&player).record().moves)
    };
    let (first_day, first) = daily();
    let (second_day, second) = daily();
    assert!(!first.is_empty());
    assert_eq!(first == second, first_day == second_day);
}
