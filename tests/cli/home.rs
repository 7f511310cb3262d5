//! A temporary home folder to run the program in, so that no test touches the real one.

use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_neondrop");
pub const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
/// Only there to end a hang. Nothing is timed against it.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Home(tempfile::TempDir);

#[derive(Debug)]
pub struct Run {
    /// `None` if it was killed.
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A home that holds `my.lua`.
    pub fn with_mod(source: &str) -> Self {
        let home = Self::new();
        home.write("my.lua", source);
        home
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        path
    }

    /// The user's mods folder, as the program names it.
    pub fn mods_folder(&self) -> PathBuf {
        let out = self.run(&["list"]).ok();
        out.lines().last().unwrap().strip_prefix("Your own mods go in ").unwrap().into()
    }

    pub fn saves_folder(&self) -> PathBuf {
        self.mods_folder().with_file_name("saves")
    }

    /// The files of the saves folder whose names begin with `prefix`.
    pub fn saves(&self, prefix: &str) -> Vec<PathBuf> {
        let entries = self.saves_folder().read_dir().into_iter().flatten().map(Result::unwrap);
        let named = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix));
        named.map(|entry| entry.path()).collect()
    }

    /// Any program, started in this home, in English and with no display.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path()).env("LANG", "C").env("NEONDROP_RELAY", "none");
        for name in ["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"] {
            command.env(name, self.path());
        }
        let unset = "XDG_DATA_HOME XDG_CONFIG_HOME XDG_STATE_HOME XDG_CACHE_HOME DISPLAY \
                     WAYLAND_DISPLAY LANGUAGE LC_ALL LC_MESSAGES NO_COLOR CLICOLOR_FORCE";
        for name in unset.split_whitespace() {
            command.env_remove(name);
        }
        command
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = self.program(PROGRAM);
        command.args(args);
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        self.run_with_input(args, "")
    }

    pub fn run_with_input(&self, args: &[&str], input: impl Into<Vec<u8>>) -> Run {
        Run::of(self.command(args), input)
    }

    /// What `show --json` says after these moves.
    pub fn position(&self, name: &str, moves: &str) -> Value {
        self.run(&["show", name, "--moves", moves, "--json"]).json()
    }
}

impl Run {
    pub fn of(command: Command, input: impl Into<Vec<u8>>) -> Self {
        let mut command = assert_cmd::Command::from_std(command);
        let output = command.write_stdin(input).timeout(PATIENCE).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).expect("output is UTF-8");
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// Standard output, of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{}{}", self.out, self.err);
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// Checks the exit status, and that standard error holds each of `words`.
    #[track_caller]
    pub fn fails(self, status: i32, words: &[&str]) -> Self {
        assert_eq!(self.status, Some(status), "{}{}", self.out, self.err);
        for word in words {
            assert!(self.err.contains(word), "no {word:?} in:\n{}", self.err);
        }
        self
    }
}
