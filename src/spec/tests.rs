//! The definitions that editors read say what the runner really has.

use super::declarations::SuiteBuilder;
use super::journal::SpecJournal;
use super::outcome::{TestOutcome, TestVerdict};
use super::session::Session;
use super::{game, keys, library, matches, round_options, runner};
use crate::mods::{Watchdog, definitions};
use mlua::{Table, Value};
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::{Arc, mpsc};
use std::time::Duration;

fn lines() -> impl Iterator<Item = &'static str> {
    definitions().flat_map(|(_, text)| text.lines())
}

fn fields(class: &str) -> BTreeSet<String> {
    let is_class = |line: &str| {
        line.starts_with("---@class")
            && line.split(':').next().unwrap().ends_with(&format!(".{class}"))
    };
    let fields = lines().skip_while(|line| !is_class(line)).skip(1);
    let fields = fields.map_while(|line| line.strip_prefix("---@field "));
    fields.map(|field| field.split([' ', '?']).next().unwrap().to_owned()).collect()
}

fn functions(prefix: &str) -> BTreeSet<String> {
    let names = lines().filter_map(|line| line.strip_prefix("function ")?.strip_prefix(prefix));
    let names = names.map(|rest| rest.split('(').next().unwrap());
    names.filter(|name| !name.contains([':', '.'])).map(str::to_owned).collect()
}

fn keys_of(table: &Table) -> BTreeSet<String> {
    table.pairs::<String, Value>().map(|pair| pair.unwrap().0).collect()
}

fn set(names: &[&str]) -> BTreeSet<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}

fn open(source: &str) -> Rc<Session> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my_spec.lua");
    std::fs::write(&file, source).unwrap();
    Session::open(&file, Duration::MAX, &Watchdog::new()).unwrap()
}

/// Runs a file whose one test is pending.
fn assert_loads(session: &Session) {
    let (sender, receiver) = mpsc::channel();
    runner::run_file(session, Default::default(), Arc::new(SpecJournal::new(sender))).unwrap();
    let outcomes: Vec<_> = receiver.try_iter().collect();
    let loaded = matches!(outcomes[..], [TestOutcome { verdict: TestVerdict::Pending(_), .. }]);
    assert!(loaded, "{outcomes:?}");
}

#[test]
fn the_definitions_list_every_field_method_option_and_function() {
    let session = open("");
    let lua = session.sandbox.lua();
    let globals = session.sandbox.environment();
    let journal = Arc::new(SpecJournal::new(mpsc::channel().0));
    let declared = SuiteBuilder::new(Default::default(), journal).functions(lua).unwrap();
    library::install(&session, declared.clone()).unwrap();
    assert_eq!(&fields("Reader") | &fields("SpecGame"), set(&game::FIELDS));
    assert_eq!(
        &functions("Reader:") | &functions("SpecGame:"),
        keys_of(&game::methods(lua).unwrap())
    );
    assert_eq!(functions("Game:"), set(&crate::mods::WRITING_METHODS));
    assert_eq!(fields("SpecMatch"), set(&matches::FIELDS));
    assert_eq!(functions("SpecMatch:"), keys_of(&matches::methods(lua).unwrap()));
    assert_eq!(fields("SpecOptions"), set(&round_options::OPTIONS));
    assert_eq!(functions("neondrop."), keys_of(&globals.get("neondrop").unwrap()));
    let tables = set(&["assert", "match", "mock", "spy", "stub"]);
    assert_eq!(&functions("") | &tables, keys_of(&declared));
    let alias = lines().find(|line| line.starts_with("---@alias neondrop.Key")).unwrap();
    let is_key =
        |name| keys::action(&mlua::Value::String(lua.create_string(name).unwrap())).is_ok();
    assert!(alias.split('"').skip(1).step_by(2).all(is_key));
}

#[test]
fn every_field_and_assertion_that_they_list_can_be_read() {
    let reads = |owner: &str, names: BTreeSet<String>| -> String {
        assert!(names.len() >= 10);
        names.iter().map(|name| format!("local _ = {owner}.{name}\n")).collect()
    };
    let source = reads("assert", fields("Assert"))
        + &reads("assert", fields("SpyAssert"))
        + &reads("match", fields("Matchers"))
        + &reads("neondrop.game('classic')", set(&game::FIELDS))
        + &reads("neondrop.match('classic')", set(&matches::FIELDS))
        + "it('a')";
    assert_loads(&open(&source));
}

#[test]
fn a_file_s_lua_state_is_freed_even_if_its_hooks_hold_its_games() {
    let session = open("game = neondrop.game({ on_move = function() return game end }) it('a')");
    assert_loads(&session);
    let lua = session.sandbox.lua().weak();
    drop(session);
    assert!(lua.try_upgrade().is_none());
}
