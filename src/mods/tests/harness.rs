//! One random-play harness for every bundled mod, as it is and as other mods might build on it.

use crate::mods::{LoadedMod, Origin, Watchdog, mod_names, testing};
use crate::rules::{Chance, Move, MoveError, Played, Referee, Ruleset, Setup};

/// Every move that can be written for a board, legal or not. Rows are only sampled.
fn writable_moves(rules: &Ruleset, chance: &mut Chance) -> Vec<String> {
    let mut moves = Vec::new();
    for offer in &rules.offers {
        moves.push(offer.name.clone());
        moves.extend((0..=rules.rows() + 1).map(|row| format!("{}:@{row}", offer.name)));
        for column in 0..=rules.columns() + 1 {
            for rotation in 1..=offer.piece().map_or(1, |piece| piece.rotations.len()) {
                let place = format!("{}:{column}r{rotation}", offer.name);
                moves.push(format!("{place}@{}", 1 + chance.below(rules.rows().into())));
                moves.push(format!("{place}k{}", 1 + chance.below(5)));
                moves.push(if rotation == 1 { place.replace("r1", "") } else { place });
            }
        }
    }
    moves
}

fn check_only_listed_moves_are_accepted(referee: &Referee, now: &Played, chance: &mut Chance) {
    let rules = referee.rules();
    for text in writable_moves(rules, chance) {
        if let Ok(mv) = rules.read_move(&now.game, &text) {
            let result = referee.play(&now.game, mv);
            assert!(!matches!(result, Err(MoveError::Fault(_))), "{result:?}");
            assert_eq!(result.is_ok(), now.legal.contains(&mv), "{text}");
        }
    }
    for &mv in &now.legal {
        assert_eq!(rules.read_move(&now.game, &rules.write_move(mv)), Ok(mv));
        assert!(referee.play(&now.game, mv).is_ok());
    }
}

fn check_random_games(loaded: &LoadedMod, games: u64) {
    let rules = &loaded.rules;
    let referee = Referee::new(&loaded.rules).unwrap();
    let saved = LoadedMod::load(&Origin::Saved(loaded.sources.clone()), &Watchdog::new()).unwrap();
    let other = Referee::new(&saved.rules).unwrap();
    for seed in 0..games {
        let setup = Setup::seeded(seed);
        let mut chance = Chance::new(!seed);
        let mut now = referee.start(&setup).unwrap();
        let mut moves = Vec::<Move>::new();
        let mut searched = now.game.clone();
        let mut board = rules.layout.clone();
        loop {
            now.events.iter().for_each(|event| event.apply(&mut board));
            assert_eq!(&board, now.game.board(), "events rebuild the board");
            assert!(searched.same_as(&now.game), "search plays the same game");
            assert_eq!(now.legal.is_empty(), now.game.is_over());
            if chance.below(12) == 0 {
                check_only_listed_moves_are_accepted(&referee, &now, &mut chance);
            }
            let Some(mv) = referee.random_move(&now.game, &mut chance).unwrap() else { break };
            assert!(now.legal.contains(&mv) && moves.len() < 2000);
            moves.push(mv);
            now = referee.play(&now.game, mv).unwrap();
            referee.advance(&mut searched, mv).unwrap();
        }
        let again =
            other.play_all(other.start(&setup).unwrap(), &rules.write_moves(moves)).unwrap();
        assert!(again.game.same_as(&now.game), "the seed and the moves give the same game");
    }
}

#[test]
fn every_bundled_mod_holds_up() {
    for name in mod_names() {
        let loaded = testing::bundled(name);
        check_random_games(&loaded, if loaded.needs_version_2() { 3 } else { 12 });
    }
}

#[test]
fn every_bundled_mod_can_be_built_on() {
    for name in mod_names() {
        // Teams fix the number of players, and a `configure` that gives the size must be taken out.
        let loaded = testing::bundled(name);
        let changes: &[&str] = if loaded.rules.teams.are_declared() {
            &["mod.columns, mod.rows = 11, 9"]
        } else if name == "gomoku" || name == "custom" {
            &["mod.configure = nil mod.columns, mod.rows, mod.players = 11, 9, 3"]
        } else {
            &["mod.columns, mod.rows, mod.players = 11, 9, 3", "mod.players = 1"]
        };
        for change in changes {
            let source = format!("local mod = require('{name}') {change} return mod");
            check_random_games(&testing::inline(&source), 2);
        }
    }
}

#[test]
fn every_bundled_mod_has_its_own_theme_and_both_languages() {
    let looks: Vec<_> = mod_names().into_iter().map(|name| testing::bundled(name).look).collect();
    let [english, french] = ["en", "fr"].map(|code| crate::look::Language::named(code).unwrap());
    for (index, look) in looks.iter().enumerate() {
        let description = look.description.as_ref().unwrap();
        assert_ne!(description.get(english), description.get(french));
        assert!(looks[..index].iter().all(|earlier| earlier.theme != look.theme));
    }
}

#[test]
fn a_random_move_among_many_is_as_likely_as_any_other() {
    let loaded = testing::inline(
        "return { columns = 3, rows = 2, win_length = false, layout = { '#..' },
           pieces = { { name = 'bar', aim = 'cell', rotations = { { '##' }, { '#', '#' }, { '##' } } }, { name = 'disc' } },
           actions = { { name = 'turn', aim = 'row' }, { name = 'pass', aim = 'none' },
             { name = 'poke', aim = 'cell', allow = function(_, move) return move.row == 2 end } } }",
    );
    let referee = Referee::new(&loaded.rules).unwrap();
    let start = referee.start(&Setup::default()).unwrap();
    // The bar lies in 3 places and stands in 2. Then come 3 drops, 2 rows, a pass and 3 cells.
    assert_eq!(start.legal.len(), 14);
    let mut chance = Chance::new(3);
    let picks: Vec<_> = (0..14_000)
        .map(|_| referee.random_move(&start.game, &mut chance).unwrap().unwrap())
        .collect();
    assert!(picks.iter().all(|mv| start.legal.contains(mv)));
    for mv in &start.legal {
        let count = picks.iter().filter(|pick| *pick == mv).count();
        assert!((880..1120).contains(&count), "{mv:?} {count}");
    }
}
