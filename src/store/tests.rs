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
    let (settings, mistakes) = Settings::read(&file(bytes).1, Some(Language::ENGLISH));
    (settings, mistakes.iter().map(ToString::to_string).collect())
}

#[test]
fn version_1_settings_read_the_same_however_they_were_saved() {
    let language = Language::named("fr");
    let (muted, reduced_motion, high_contrast) = (true, true, true);
    let expected = Settings { language, volume: 30, muted, reduced_motion, high_contrast };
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
        assert_eq!(read(&bytes), (expected, vec![]), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_mistake_is_named_by_line_and_costs_no_other_setting() {
    for (line, cause) in [
        ("volume = 101", "0 to 100"),
        ("volume = loud", "0 to 100"),
        ("language = \"xx\"", "\"en\", \"fr\""),
        ("language = \"fr", "\"en\", \"fr\""),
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
fn a_change_keeps_comments_unknown_keys_and_mistakes() {
    let (_folder, path) = file("# mine\nvolume = 20 # quiet\nlanguage = 3\n[later]\nmuted = 5\n");
    let before = Settings::read(&path, None).0;
    Settings { volume: 100, muted: true, ..before }.write(before, &path).unwrap();
    let after = "# mine\nmuted = true\nvolume = 100 # quiet\nlanguage = 3\n[later]\nmuted = 5\n";
    assert_eq!(fs::read_to_string(path).unwrap(), after);
}

#[test]
fn a_file_that_is_not_toml_is_never_written_over() {
    let (_folder, path) = file("volume = = 3");
    let muted = Settings { muted: true, ..Settings::default() };
    let error = muted.write(Settings::default(), &path).unwrap_err();
    assert_eq!(error.to_string(), "its line 1 is not valid TOML");
    assert_eq!(fs::read_to_string(path).unwrap(), "volume = = 3");
}

#[test]
fn a_damaged_table_of_scores_is_never_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("best-scores.toml");
    fs::write(&path, "blocks = ").unwrap();
    assert!(keep_score(folder.path(), "blocks", 5).is_err());
    assert_eq!(fs::read_to_string(path).unwrap(), "blocks = ");
}

#[cfg(unix)]
#[test]
fn settings_that_are_a_link_stay_one() {
    let (folder, real) = file("volume = 1\n");
    let link = folder.path().join("link.toml");
    std::os::unix::fs::symlink(&real, &link).unwrap();
    Settings { volume: 2, ..Settings::default() }.write(Settings::default(), &link).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(real).unwrap(), "volume = 2\n");
}
