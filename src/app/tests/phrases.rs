//! Holds the files in `locales/` to each other and to the code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Each phrase's key, with the names of its blanks.
fn phrases(path: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let sections: BTreeMap<String, BTreeMap<String, String>> =
        toml::from_str(&fs::read_to_string(path).unwrap()).unwrap();
    let blanks = |phrase: &str| {
        phrase.split('{').skip(1).map(|part| part.split_once('}').unwrap().0.into()).collect()
    };
    let keyed = sections.iter().flat_map(|(section, phrases)| {
        phrases.iter().map(move |(key, phrase)| (format!("{section}.{key}"), blanks(phrase)))
    });
    keyed.collect()
}

/// The program's code, without its tests.
fn code(path: &Path) -> String {
    match path.read_dir() {
        _ if path.file_stem().is_some_and(|name| name == "tests") => String::new(),
        Ok(entries) => entries.map(|entry| code(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|it| it == "rs") => {
            fs::read_to_string(path).unwrap()
        }
        Err(_) => String::new(),
    }
}

#[test]
fn every_language_has_every_phrase_with_the_same_blanks() {
    let english = phrases(&project().join("locales/en.toml"));
    for entry in project().join("locales").read_dir().unwrap() {
        let path = entry.unwrap().path();
        let other = phrases(&path);
        let differs = |key: &&String| english.get(*key) != other.get(*key);
        let wrong: BTreeSet<_> = english.keys().chain(other.keys()).filter(differs).collect();
        assert!(wrong.is_empty(), "{} differs from English in {wrong:?}", path.display());
    }
}

#[test]
fn the_code_uses_every_phrase_and_no_other() {
    let english: BTreeSet<_> = phrases(&project().join("locales/en.toml")).into_keys().collect();
    let sections: BTreeSet<_> = english.iter().filter_map(|key| key.split('.').next()).collect();
    let is_key = |text: &&str| {
        text.split_once('.').is_some_and(|(section, key)| {
            let word = key.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
            sections.contains(section) && word && !["", "toml", "json", "lua"].contains(&key)
        })
    };
    let code = code(&project().join("src"));
    let used: BTreeSet<_> = code.split('"').filter(is_key).map(String::from).collect();
    let missing: Vec<_> = used.difference(&english).collect();
    let unused: Vec<_> = english.difference(&used).collect();
    assert!(missing.is_empty() && unused.is_empty(), "missing {missing:?}, unused {unused:?}");
}
