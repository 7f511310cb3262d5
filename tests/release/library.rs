//! A program written against the release, which uses every exported item. It must compile and pass
//! as it stands. Each function is first given its exact type, so that a changed signature fails.

use neondrop::{Error, Level, Mod, Round};
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const _: fn() -> ExitCode = neondrop::main;
const _: fn(&'static str) -> Result<Mod, Error> = Mod::open;
const _: fn(String) -> Result<Mod, Error> = Mod::open;
const _: fn(&'static Path) -> Result<Mod, Error> = Mod::open;
const _: fn(PathBuf) -> Result<Mod, Error> = Mod::open;
const _: fn(&Mod, u64) -> Result<Round, Error> = Mod::start;
const _: fn(&mut Round, &str) -> Result<(), Error> = Round::play;
const _: fn(&Round) -> Vec<String> = Round::legal;
const _: fn(&Round) -> Vec<String> = Round::board;
const _: fn(&Round) -> Option<u8> = Round::player;
const _: fn(&Round) -> bool = Round::is_over;
const _: fn(&Round) -> Option<u8> = Round::winner;
const _: fn(&Round) -> Vec<i64> = Round::scores;
const _: fn(&Round, Level) -> Result<String, Error> = Round::best_move;

const fn is_shareable<T: Clone + Debug + Send + Sync + Unpin + 'static>() {}
const fn is_unwind_safe<T: UnwindSafe + RefUnwindSafe>() {}
const fn is_plain_value<T: Copy + Eq>() {}
const fn is_error<T: std::error::Error + Display>() {}

const _: () = {
    is_shareable::<Error>();
    is_shareable::<Level>();
    is_shareable::<Mod>();
    is_shareable::<Round>();
    is_unwind_safe::<Error>();
    is_unwind_safe::<Level>();
    is_plain_value::<Level>();
    is_error::<Error>();
};

const LEVELS: [Level; 5] = [Level::Random, Level::Easy, Level::Medium, Level::Hard, Level::Perfect];

#[test]
fn a_round_is_played_copied_and_read() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let classic = Mod::open("classic")?;
    let mut round = classic.clone().start(0)?;
    round.play("4455 6,6")?;
    let before = round.clone();
    round.play("7")?;

    assert_eq!(round.board()[4..], ["...222.", "...1111"]);
    assert!(round.is_over());
    assert_eq!(round.winner(), Some(1));
    assert_eq!(round.player(), None);
    assert_eq!(round.scores(), [0, 0]);
    assert!(round.legal().is_empty());

    assert!(!before.is_over());
    assert_eq!(before.winner(), None);
    assert_eq!(before.player(), Some(1));
    assert_eq!(before.legal(), ["1", "2", "3", "4", "5", "6", "7"]);
    assert!(format!("{classic:?}").contains("classic"));
    Ok(())
}

#[test]
fn a_round_outlives_its_mod_and_moves_to_another_thread() {
    let mut round = Mod::open("popout").unwrap().start(0).unwrap();
    let board = std::thread::spawn(move || round.play("1 2 pop:1").map(|()| round.board()));
    assert_eq!(board.join().unwrap().unwrap()[5], ".2.....");
}

#[test]
fn a_failure_is_an_error_and_changes_nothing() {
    assert!(Mod::open("no-such-mod").unwrap_err().to_string().contains("no-such-mod"));
    let mut round = Mod::open("classic").unwrap().start(0).unwrap();
    assert!(round.play("4444444").is_err());
    assert_eq!(round.board()[5], ".......");
    round.play("4455667").unwrap();
    assert!(round.best_move(Level::Easy).is_err());
    let three_players = Mod::open("trio").unwrap().start(0).unwrap();
    assert!(three_players.best_move(Level::Perfect).is_err());
}

#[test]
fn each_level_gives_a_legal_move() {
    let mut round = Mod::open("classic").unwrap().start(0).unwrap();
    round.play("445566").unwrap();
    for level in LEVELS {
        assert!(round.legal().contains(&round.best_move(level).unwrap()), "{level:?}");
    }
    assert_eq!(format!("{LEVELS:?}"), "[Random, Easy, Medium, Hard, Perfect]");
}
