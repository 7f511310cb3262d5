//! Holds the files in `locales/` to each other, to the code and to the bundled games.

use crate::app::{Provenance, open_mod};
use crate::look::{Language, PART_SEPARATOR, Phrase, Text, catalogue_key, plural_form};
use crate::mods::{LoadedMod, OptionChoices, Watchdog, mod_names, testing};
use crate::rules::{Chance, Referee, Setup};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn read_locale<T: serde::de::DeserializeOwned>(name: &str) -> T {
    let text = fs::read_to_string(project().join(format!("locales/{name}.toml"))).unwrap();
    toml::from_str(&text).unwrap_or_else(|error| panic!("{name}: {error}"))
}

fn phrases(language: Language) -> BTreeMap<String, Phrase> {
    let sections: BTreeMap<String, BTreeMap<String, Phrase>> = read_locale(language.code());
    let keyed = sections.into_iter().flat_map(|(section, phrases)| {
        phrases.into_iter().map(move |(key, phrase)| (format!("{section}.{key}"), phrase))
    });
    keyed.collect()
}

fn blanks(wording: &str) -> BTreeSet<&str> {
    wording.split('{').skip(1).map(|part| part.split_once('}').unwrap().0).collect()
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
fn every_language_has_every_phrase_with_the_same_blanks_and_its_own_plural_forms() {
    let codes: Vec<_> = Language::all().map(Language::code).collect();
    assert_eq!(codes, ["de", "en", "es", "fr", "it", "pt"]);
    let english = phrases(Language::ENGLISH);
    for language in Language::all() {
        let own = phrases(language);
        let missing: Vec<_> = english.keys().filter(|key| !own.contains_key(*key)).collect();
        let surplus: Vec<_> = own.keys().filter(|key| !english.contains_key(*key)).collect();
        assert!(missing.is_empty(), "{language} lacks {missing:?}");
        assert!(surplus.is_empty(), "only {language} has {surplus:?}");

        let form_of = |number: u32| plural_form(language.code(), &number.to_string()).unwrap();
        let needed_forms: BTreeSet<_> = (0..200).map(form_of).collect();
        for (key, phrase) in &own {
            let wordings = match (phrase, &english[key]) {
                (Phrase::Fixed(wording), Phrase::Fixed(_)) => vec![wording],
                (Phrase::Plural(forms), Phrase::Plural(_)) => {
                    let names: BTreeSet<_> = forms.keys().map(String::as_str).collect();
                    assert_eq!(names, needed_forms, "{key} in {language}");
                    forms.values().collect()
                }
                _ => panic!("{key} has plural forms in only one of {language} and English"),
            };
            let expected = blanks(english[key].form("en", None).unwrap());
            for wording in wordings {
                assert!(!wording.is_empty(), "{key} in {language}");
                assert_eq!(blanks(wording), expected, "{key} in {language}");
            }
        }
    }
}

#[test]
fn the_code_uses_every_phrase_and_no_other() {
    let english: BTreeSet<_> = phrases(Language::ENGLISH).into_keys().collect();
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

fn declared_texts(game: &LoadedMod) -> Vec<Text> {
    let look = &game.look;
    let mut texts = vec![&look.name];
    texts.extend(&look.description);
    texts.extend(&look.hud.goal);
    texts.extend(look.hud.counters.iter().map(|counter| &counter.label));
    texts.extend(look.players.iter().map(|player| &player.name));
    texts.extend(look.kinds.iter().map(|kind| &kind.label));
    for offer in &look.offers {
        texts.push(&offer.label);
        texts.extend(&offer.description);
    }
    for option in game.options.iter() {
        texts.push(&option.label);
        texts.extend(option.choices.iter().flat_map(|choice| &choice.label));
    }
    texts.into_iter().cloned().collect()
}

/// The game with each option at its first choice and at its last, which can add pieces or actions.
fn variants(name: &'static str, game: &LoadedMod) -> Vec<LoadedMod> {
    let mut variants = Vec::new();
    for option in game.options.iter() {
        for choice in [option.choices.first(), option.choices.last()].into_iter().flatten() {
            let choices = OptionChoices::of([(option.name.clone(), choice.text.clone())]);
            let opened = open_mod(&Provenance::Bundled(name), &choices, 1, &Watchdog::new());
            // Some choices make no game, such as a line that is longer than the board.
            variants.extend(opened.ok().map(|open| open.game_mod));
        }
    }
    variants
}

fn said_in_random_play(game: &LoadedMod, rounds: u64) -> Vec<Text> {
    let referee = Referee::new(&game.rules).unwrap();
    let mut texts = Vec::new();
    for seed in 0..rounds {
        let mut chance = Chance::new(!seed);
        let mut now = referee.start(&Setup::seeded(seed)).unwrap();
        loop {
            texts.extend(now.game.said().map(|said| Text::from(&**said)));
            let Some(mv) = referee.random_move(&now.game, &mut chance).unwrap() else { break };
            now = referee.play(&now.game, mv).unwrap();
        }
    }
    texts
}

/// Random play hardly ever fills a row, so these mods bring out what is said when rows are cleared.
fn said_about_rows() -> Vec<Text> {
    let mut sources = vec![
        "local mod = require('blocks')
        mod.pieces = { { name = 'bar', rotations = { { '####' } } } }
        mod.columns, mod.rows = 4, 6
        local turn_end = mod.on_turn_end
        mod.on_turn_end = function(game, move)
          if turn_end then turn_end(game, move) end
          if game.turn > 12 then game:finish(1) end
        end
        return mod"
            .to_owned(),
    ];
    for kind in ["plain", "mini", "spin"] {
        sources.extend((0..=4).map(|cleared| {
            format!(
                "local parts = require('falling_blocks')
                return {{ columns = 2, rows = 2, win_length = false, on_start = function(game)
                  parts.announce(game, '{kind}', {cleared}, true, 12, true)
                end }}"
            )
        }));
    }
    sources.iter().flat_map(|source| said_in_random_play(&testing::inline(source), 1)).collect()
}

#[test]
fn each_catalogue_has_all_the_words_of_the_bundled_games_and_no_others() {
    let mut texts = said_about_rows();
    for name in mod_names() {
        let game = testing::bundled(name);
        texts.extend(declared_texts(&game));
        texts.extend(variants(name, &game).iter().flat_map(declared_texts));
        texts.extend(said_in_random_play(&game, 3));
    }
    texts.retain(Text::is_translatable);
    let parts = texts.iter().flat_map(|text| text.get(Language::ENGLISH).split(PART_SEPARATOR));
    let used: BTreeSet<_> = parts.map(catalogue_key).collect();

    // The scripts hold the English and the French themselves.
    for language in Language::all().filter(|language| !["en", "fr"].contains(&language.code())) {
        let catalogue: BTreeMap<String, String> = read_locale(&format!("games/{language}"));
        let missing: Vec<_> = used.iter().filter(|key| !catalogue.contains_key(*key)).collect();
        let unused: Vec<_> = catalogue.keys().filter(|key| !used.contains(*key)).collect();
        assert!(missing.is_empty(), "{language} lacks {missing:?}, and has unused {unused:?}");
        assert!(unused.is_empty(), "nothing uses {unused:?} of {language}");
        for (english, translation) in &catalogue {
            let numbers = translation.matches('#').count();
            assert_eq!(numbers, english.matches('#').count(), "{translation}");
        }
    }
}
