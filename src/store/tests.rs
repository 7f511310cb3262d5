use super::*;
use crate::look::Language;
use std::fs;
use std::path::PathBuf;

const SETTINGS: &str = include_str!("../../tests/fixtures/settings-v1.toml");

fn file(bytes: impl AsRef<[u8]>) -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, bytes).unwrap();
    (folder, path)
}

fn read(bytes: impl AsRef<[u8]>) -> (Settings, Vec<String>) {
    let (settings, mistakes) = read_settings(&file(bytes).1);
    (settings, mistakes.iter().map(|it| it.diagnostic(Language::ENGLISH).to_string()).collect())
}

fn all_changed(volume: u8) -> Settings {
    Settings {
        language: Language::named("fr"),
        volume,
        muted: true,
        reduced_motion: true,
        high_contrast: true,
        ..Settings::default()
    }
}

#[test]
fn the_settings_that_the_first_release_wrote_open_whole() {
    assert_eq!(read(include_str!("../../tests/release/settings.toml")), (all_changed(50), vec![]));
}

#[test]
fn a_mistake_among_the_keys_is_named_by_line_and_costs_no_other_key() {
    for (line, cause) in [
        ("hint = 'u'", "u is already a key of undo"),
        ("hint = 'lefty'", "no key named “lefty”"),
        ("hint = []", "1 to 4 keys"),
        ("hint = j", "with quotes"),
        ("hnit = 'j'", "did you mean hint"),
    ] {
        let (settings, mistakes) = read(format!("[keys]\n{line}\npause = ['F2', 0]\nlater = 'x'"));
        let keys = ["f2", "0"].map(|name| name.parse().unwrap()).into();
        let expected = Settings::default().bindings.with(crate::controls::Action::Pause, keys);
        assert_eq!(Ok(settings.bindings), expected, "{line}");
        assert_eq!(mistakes.len(), 1, "{mistakes:?}");
        assert!(mistakes[0].contains("toml:2") && mistakes[0].contains(cause), "{mistakes:?}");
    }
}

#[test]
fn a_file_with_only_a_comment_keeps_it_at_the_top() {
    let (_folder, path) = file("# mine");
    write_settings(&all_changed(10), &Settings::default(), &path).unwrap();
    assert!(fs::read_to_string(&path).unwrap().starts_with("# mine\nlanguage = \"fr\"\n"));
    assert_eq!(read_settings(&path), (all_changed(10), vec![]));
}

#[test]
fn version_1_settings_read_the_same_however_they_were_saved() {
    let expected = all_changed(30);
    let windows = format!("\u{feff}{}", SETTINGS.replace('\n', "\r\n"));
    for bytes in [
        SETTINGS.into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.into_bytes(),
        SETTINGS.replace('\n', "\r").into_bytes(),
        SETTINGS.replace('\n', "  \n\n\t").trim_end().into(),
        [b"# r\xe9glages\n", SETTINGS.as_bytes()].concat(),
        format!("theme = [\n1,\n]\n{SETTINGS}[later]\nvolume = 'x'").into_bytes(),
    ] {
        assert_eq!(read(&bytes), (expected.clone(), vec![]), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_mistake_is_named_by_line_and_costs_no_other_setting() {
    for (line, cause) in [
        ("volume = 101", "0 to 100"),
        ("volume = loud", "0 to 100"),
        ("language = \"xx\"", "\"de\", \"en\", \"es\", \"fr\", \"it\", \"pt\""),
        ("language = \"fr", "\"de\", \"en\", \"es\", \"fr\", \"it\", \"pt\""),
        ("muted = 1", "true or false"),
        ("volum = 3", "did you mean volume"),
        ("what is this", "TOML"),
    ] {
        let (settings, mistakes) =
            read(format!("reduced_motion = true\n{line}\nhigh_contrast = true"));
        assert!(settings.reduced_motion && settings.high_contrast, "{line}");
        assert_eq!((settings.volume, mistakes.len()), (70, 1), "{mistakes:?}");
        assert!(
            mistakes[0].contains("settings.toml:2") && mistakes[0].contains(cause),
            "{mistakes:?}"
        );
    }
}

#[test]
fn any_slip_in_the_relay_is_named_and_means_none() {
    for text in [
        "relay = 'non'",
        "Relay = 'none'",
        "relay: none",
        "relay = 'public'\nrelay = 'none'",
        "[keys]\nrelay = 'none'",
    ] {
        let (settings, mistakes) = read(text);
        assert_eq!((settings.relay, mistakes.len()), (RelayChoice::None, 1), "{text}");
    }
    assert_eq!(read("volume = loud").0.relay, RelayChoice::Public);
}

#[test]
fn a_setting_below_the_table_of_keys_is_named() {
    let (_, mistakes) = read("[keys]\nvolume = 3");
    assert!(mistakes[0].contains("settings.toml:2") && mistakes[0].contains("above [keys]"));
}

#[test]
fn a_change_keeps_comments_unknown_keys_and_mistakes() {
    let (_folder, path) = file("# mine\nvolume = 20 # quiet\nlanguage = 3\n[later]\nmuted = 5\n");
    let before = read_settings(&path).0;
    write_settings(&Settings { volume: 100, muted: true, ..before.clone() }, &before, &path)
        .unwrap();
    let after = "# mine\nvolume = 100 # quiet\nlanguage = 3\nmuted = true\n[later]\nmuted = 5\n";
    assert_eq!(fs::read_to_string(path).unwrap(), after);
}

#[test]
fn a_file_that_is_not_toml_is_never_written_over() {
    let (_folder, path) = file("volume = = 3");
    let muted = Settings { muted: true, ..Settings::default() };
    let error = write_settings(&muted, &Settings::default(), &path).unwrap_err();
    assert_eq!(error.to_string(), "its line 1 is not valid TOML");
    assert_eq!(fs::read_to_string(path).unwrap(), "volume = = 3");
}

#[test]
fn a_damaged_table_of_scores_is_never_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("best-scores.toml");
    fs::write(&path, "blocks = ").unwrap();
    assert!(
        BestScores::in_folder(folder.path(), super::Measure::Points).keep("blocks", 5).is_err()
    );
    assert_eq!(fs::read_to_string(path).unwrap(), "blocks = ");
}

#[cfg(unix)]
#[test]
fn settings_that_are_a_link_stay_one() {
    let (folder, real) = file("volume = 1\n");
    let link = folder.path().join("link.toml");
    std::os::unix::fs::symlink(&real, &link).unwrap();
    write_settings(&Settings { volume: 2, ..Settings::default() }, &Settings::default(), &link)
        .unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(real).unwrap(), "volume = 2\n");
}
