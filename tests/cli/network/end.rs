//! One end of a network match, as a process with `--text`.

use crate::home::{Home, Run};
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

pub const LOOPBACK: [&str; 4] = ["--relay", "none", "--bind", "127.0.0.1:0"];
/// Only there to end a hang.
const PATIENCE: Duration = Duration::from_secs(90);

pub struct End {
    child: Child,
    out: PathBuf,
    err: PathBuf,
}

impl End {
    pub fn start(home: &Home, args: &[&str]) -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        let [out, err] = ["out", "err"].map(|name| home.path().join(format!("{name}-{number}")));
        let mut command = home.command(args);
        command.arg("--text").stdin(Stdio::piped());
        command.stdout(File::create(&out).unwrap()).stderr(File::create(&err).unwrap());
        Self { child: command.spawn().unwrap(), out, err }
    }

    /// The host, and its invite.
    pub fn host(home: &Home, flags: &str) -> (Self, String) {
        let args: Vec<_> =
            ["host"].into_iter().chain(flags.split_whitespace()).chain(LOOPBACK).collect();
        let host = Self::start(home, &args);
        let invite = host.invite();
        (host, invite)
    }

    pub fn join(home: &Home, invite: &str, flags: &str) -> Self {
        let args: Vec<_> =
            ["join", invite].into_iter().chain(flags.split_whitespace()).chain(LOOPBACK).collect();
        Self::start(home, &args)
    }

    pub fn invite(&self) -> String {
        self.wait_for("\n");
        self.out().lines().next().unwrap().strip_prefix("neondrop join ").unwrap().into()
    }

    pub fn out(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.out).unwrap()).into()
    }

    /// Types each word as a line.
    pub fn types(&mut self, words: &str) {
        let lines = words.replace(' ', "\n") + "\n";
        self.child.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
    }

    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        self.wait_for_count(text, 1);
    }

    #[track_caller]
    pub fn wait_for_count(&self, text: &str, count: usize) {
        let start = Instant::now();
        while self.out().matches(text).count() < count {
            let err = fs::read_to_string(&self.err).unwrap();
            assert!(
                start.elapsed() < PATIENCE && !err.starts_with("error:"),
                "no {text:?} in:\n{}{err}",
                self.out()
            );
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    /// Ends the input, and waits for the process.
    #[track_caller]
    pub fn finish(mut self) -> Run {
        drop(self.child.stdin.take());
        let start = Instant::now();
        while self.child.try_wait().unwrap().is_none() {
            assert!(start.elapsed() < PATIENCE, "still running:\n{}", self.out());
            std::thread::sleep(Duration::from_millis(5));
        }
        Run {
            status: self.child.wait().unwrap().code(),
            out: self.out(),
            err: fs::read_to_string(&self.err).unwrap(),
        }
    }
}

/// To drop an end is to kill it.
impl Drop for End {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

pub fn commands(out: &str) -> Vec<&str> {
    out.lines().filter(|line| line.starts_with("neondrop show")).collect()
}
