//! Compares the solver with two slow models, which use no cache, no table and no short cut.

use super::GeneralSolver;
use crate::ai::unsolved::Unsolved;
use crate::ai::{Proof, SearchError, SearchLimits};
use crate::mods::testing::inline;
use crate::rules::{CachedHooks, Chance, Game, Move, Position, Referee, Rulebook, Setup};
use std::collections::HashMap;
use std::sync::Arc;

const UNTIMED: SearchLimits = SearchLimits::UNTIMED;

fn rules(base: &str, keys: &str) -> Arc<Rulebook> {
    let merge = "for key, value in pairs(keys) do base[key] = value end return base";
    let size = "columns = 3, rows = 3, win_length = 3";
    inline(&format!("local base, keys = require('{base}'), {{ {size}, {keys} }} {merge}")).rules
}

fn ending(game: &Game) -> Option<Proof> {
    let winner = game.outcome()?.winner;
    Some(winner.map_or(Proof::Draw, |player| Proof::Win { player, moves: 0 }))
}

fn a_move_earlier(proof: Proof) -> Proof {
    match proof {
        Proof::Win { player, moves } => Proof::Win { player, moves: moves + 1 },
        Proof::Draw => Proof::Draw,
    }
}

fn next_games(referee: &Referee, game: &Game) -> Vec<(Move, Game)> {
    let legal = referee.legal(game).unwrap().into_iter();
    legal.map(|mv| (mv, referee.play(game, mv).unwrap().game)).collect()
}

/// Plays every line to its end, by the real rule of repetition.
fn minimax(referee: &Referee, game: &Game) -> Proof {
    ending(game).unwrap_or_else(|| {
        let proofs = next_games(referee, game).into_iter().map(|(_, next)| minimax(referee, &next));
        a_move_earlier(proofs.max_by_key(|proof| proof.merit(game.player())).unwrap())
    })
}

/// Lists every position, and then finds those that are won in one move, in two, and so on.
fn retrograde(referee: &Referee, start: &Game) -> HashMap<Position, Proof> {
    let mut graph: HashMap<Position, (Game, Vec<Game>)> = HashMap::new();
    let mut unseen = vec![start.clone()];
    unseen[0].stop_counting_occurrences();
    while let Some(game) = unseen.pop() {
        if !game.is_over() && !graph.contains_key(game.position()) {
            let next: Vec<Game> = next_games(referee, &game).into_iter().map(|it| it.1).collect();
            unseen.extend(next.iter().cloned());
            graph.insert(game.position().clone(), (game, next));
        }
    }
    let mut proofs: HashMap<Position, Proof> = HashMap::new();
    for moves in 1.. {
        let mut found = Vec::new();
        for (position, (game, next)) in graph.iter().filter(|it| !proofs.contains_key(it.0)) {
            let known = |next: &Game| ending(next).or_else(|| proofs.get(next.position()).copied());
            let is_won_by = |next: &Game, winner| matches!(known(next), Some(Proof::Win { player, .. }) if player == winner);
            let mover = game.player();
            if next.iter().any(|next| is_won_by(next, mover)) {
                found.push((position.clone(), Proof::Win { player: mover, moves }));
            } else if next.iter().all(|next| is_won_by(next, mover.next(2))) {
                found.push((position.clone(), Proof::Win { player: mover.next(2), moves }));
            }
        }
        if found.is_empty() {
            break;
        }
        proofs.extend(found);
    }
    proofs
}

/// Asks one solver every question about the positions of some random rounds, from ply `from` on.
/// It gives the results that it met.
fn compare(
    rules: &Arc<Rulebook>,
    from: u32,
    model: impl Fn(&Referee, &Game) -> Proof,
) -> Vec<Proof> {
    let plain = Referee::new(rules).unwrap();
    let cached = Referee::with_cache(rules, CachedHooks::All).unwrap();
    let mut solver = GeneralSolver::new(64);
    let mut chance = Chance::new(7);
    let mut met = Vec::new();
    for _ in 0..6 {
        let mut game = plain.start(&Setup::default()).unwrap().game;
        while let Some(mv) = plain.random_move(&game, &mut chance).unwrap() {
            if game.turn() > from {
                let after = |(mv, next): (Move, Game)| (mv, a_move_earlier(model(&plain, &next)));
                let all: Vec<_> = next_games(&plain, &game).into_iter().map(after).collect();
                let proofs = all.iter().map(|&(_, proof)| proof);
                let best = proofs.max_by_key(|proof| proof.merit(game.player())).unwrap();
                let sound = GeneralSolver::new(64).sound_move(&cached, &game, UNTIMED).unwrap();
                let sound = all.iter().find(|(mv, _)| Some(*mv) == sound);
                let result = |proof: Proof| proof.merit(game.player()).signum();
                assert_eq!(sound.map_or(-1, |&(_, proof)| result(proof)), result(best));
                assert_eq!(solver.solve(&cached, &game, UNTIMED), Ok(Some(best)));
                let chosen = solver.best_move(&cached, &game, UNTIMED).unwrap().unwrap();
                assert!(chosen.1 == best && all.contains(&chosen));
                assert_eq!(solver.all_moves(&cached, &game, UNTIMED), Ok(Some(all)));
                met.push(best);
            }
            game = plain.play(&game, mv).unwrap().game;
            if game.turn() > 14 {
                break;
            }
        }
    }
    met
}

#[test]
fn it_agrees_with_minimax_on_each_mechanism() {
    let again = "on_move = function(game, move) if move.column == 1 then game:set_next(game.player) end end";
    let points = "win_length = 2, on_lines = function(game, lines) game:add_score(lines[1].player, #lines) end,
        on_stuck = function(game) game:finish(game:score(1) > game:score(2) and 1 or 2) end";
    let slide = "actions = { { name = 'push', aim = 'none', stock = 1, play = function(game)
        game:slide(function(row, column) if row == 3 then return row, column % 3 + 1 end end)
        game:collapse() end } }";
    let wild = "kinds = { { name = 'joker', mark = 'j', matches = true } },
        pieces = { { name = 'disc' }, { name = 'wild', stock = 1, rotations = { { 'j' } } } }";
    let counted = "on_move = function(game, move)
        game:set_var('sum', (game:var('sum') or 0) + move.column)
        if game:var('sum') == 11 then game:finish(game.player) end end";
    let mut met = Vec::new();
    for (base, keys, from) in [
        ("misere", "", 1),
        ("cylinder", "columns = 4", 5),
        ("classic", again, 1),
        ("classic", points, 2),
        ("classic", slide, 4),
        ("classic", wild, 4),
        ("classic", counted, 0),
        ("classic", "pieces = { { name = 'stone', aim = 'cell' } }", 3),
        ("classic", "connect = { shape = 'group' }, win_length = 4", 1),
        ("classic", "layout = { '.#.' }, descent = 100", 1),
        (
            "classic",
            "columns = 4, pieces = { { name = 'bar', rotations = { { '##' }, { '#', '#' } } } }",
            0,
        ),
    ] {
        let results = compare(&rules(base, keys), from, minimax);
        assert!(!results.is_empty(), "{keys}");
        met.extend(results);
    }
    assert!(
        met.contains(&Proof::Draw)
            && met.iter().any(|it| matches!(it, Proof::Win { moves: 5.., .. }))
    );
}

#[test]
fn it_agrees_with_a_retrograde_analysis_where_positions_repeat() {
    let pass = "actions = { { name = 'pass', aim = 'none', play = function() end } }";
    let mut met = Vec::new();
    for (base, keys) in [
        ("popout", "repetition = 99"),
        ("popout", "repetition = 99, columns = 4, rows = 2"),
        ("popout", "repetition = 99, columns = 2, rows = 4"),
        ("classic", pass),
        ("misere", pass),
    ] {
        let rules = rules(base, keys);
        let referee = Referee::new(&rules).unwrap();
        let proofs = retrograde(&referee, &referee.start(&Setup::default()).unwrap().game);
        met.extend(compare(&rules, 0, |_, game| {
            ending(game).or_else(|| proofs.get(game.position()).copied()).unwrap_or(Proof::Draw)
        }));
    }
    assert!(
        met.contains(&Proof::Draw)
            && met.iter().any(|it| matches!(it, Proof::Win { moves: 5.., .. }))
    );
}

/// A counter that either player moves round a ring, or leaves where it is.
fn ring(repetition: u32, wins: &str) -> Arc<Rulebook> {
    let source = format!(
        "local function step(name, size) return {{ name = name, aim = 'none', play = function(game)
            local place = ((game:var('place') or 0) + size) % 4
            game:set_var('place', place > 0 and place or nil)
            if {wins} then game:finish(game.player) end
        end }} end
        return {{ repetition = {repetition}, pieces = {{}}, actions = {{ step('stay', 0), step('walk', 1) }} }}"
    );
    inline(&source).rules
}

#[test]
fn it_obeys_the_positions_that_the_real_round_has_had() {
    let met = compare(&ring(2, "place == 3 and game.player == 2 and size == 1"), 0, minimax);
    assert!(met.contains(&Proof::Draw) && met.iter().any(|&proof| proof != Proof::Draw));
}

#[test]
fn a_mod_that_reads_the_turn_is_solved_by_turn() {
    let late_pass = "actions = { { name = 'pass', aim = 'none', play = function() end,
        allow = function(game) return game['tu' .. 'rn'] % 4 == 0 end } }";
    let mut met = compare(&rules("classic", late_pass), 2, minimax);
    met.extend(compare(
        &rules("misere", "repetition = 2, on_move = function(game) return game.turn end"),
        1,
        minimax,
    ));
    // A win has to wait for its turn here, and the rule of repetition may end the round first.
    for turn in [3, 6, 9] {
        met.extend(compare(&ring(2, &format!("place == 2 and game.turn >= {turn}")), 0, minimax));
    }
    assert!(met.contains(&Proof::Draw) && met.iter().any(|&proof| proof != Proof::Draw));
}

fn solve_start(rules: &Arc<Rulebook>, max_mib: usize) -> Result<Option<Proof>, SearchError> {
    let referee = Referee::with_cache(rules, CachedHooks::All).unwrap();
    let start = referee.start(&Setup::default()).unwrap().game;
    GeneralSolver::new(max_mib).solve(&referee, &start, UNTIMED)
}

#[test]
fn it_gives_the_published_results() {
    let winner = |base, keys| match solve_start(&rules(base, keys), 256) {
        Ok(Some(Proof::Win { player, .. })) => player.number(),
        other => other.map(|_| 0).unwrap(),
    };
    assert_eq!(winner("classic", "pieces = { { name = 'mark', aim = 'cell' } }"), 0);
    assert_eq!(winner("misere", "columns = 4, rows = 4, win_length = 4"), 2);
    assert_eq!(winner("cylinder", "columns = 4, rows = 5, win_length = 4"), 0);
}

#[test]
fn it_stops_at_chance_and_at_its_memory_and_at_a_round_with_no_end() {
    let late_chance = "on_move = function(game) if game:get(1, 1) then game:random(2) end end";
    assert_eq!(solve_start(&rules("classic", late_chance), 64), Err(Unsolved::Chance.into()));
    for base in ["misere", "popout"] {
        let large = rules(base, "columns = 7, rows = 6, win_length = 4");
        assert_eq!(solve_start(&large, 1), Err(Unsolved::OutOfMemory(1).into()));
    }
    let counts_for_ever = "return { pieces = {}, actions = { { name = 'count', aim = 'none',
        play = function(game) game:set_var('count', (game:var('count') or 0) + 1) end } } }";
    assert!(matches!(
        solve_start(&inline(counts_for_ever).rules, 1),
        Err(SearchError::Unsolved(_))
    ));
}

#[test]
fn a_fault_comes_with_the_moves_that_lead_to_it() {
    let fails = "on_move = function(game) assert(not (game:get(1, 1) and game:get(1, 3) and game:get(2, 2))) end";
    for base in ["classic", "popout"] {
        let rules = rules(base, &format!("win_length = false, {fails}"));
        let Err(SearchError::Fault(found)) = solve_start(&rules, 64) else { panic!("{base}") };
        let referee = Referee::new(&rules).unwrap();
        let mut start = referee.start(&Setup::default()).unwrap();
        start.game.stop_counting_occurrences();
        let error = referee.play_all(start, &rules.write_moves(found.moves.clone())).unwrap_err();
        assert_eq!((error.number, error.cause), (found.moves.len(), found.fault.into()));
    }
}
