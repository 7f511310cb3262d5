//! Any bytes as the settings file. `tests/fixtures/settings-v1.toml` is a good corpus to start from.
#![no_main]

use neondrop::internals::look::Language;
use neondrop::internals::store::{Settings, read_settings, write_settings};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    std::fs::write(&path, bytes).unwrap();
    let (settings, mistakes) = read_settings(&path);
    for mistake in &mistakes {
        mistake.diagnostic(Language::ENGLISH);
    }
    // A change to one setting of a sound file must leave the others as they were.
    let changed = Settings { muted: !settings.muted, ..settings.clone() };
    if write_settings(&changed, &settings, &path).is_ok() && mistakes.is_empty() {
        assert_eq!(read_settings(&path).0, changed);
    }
});
