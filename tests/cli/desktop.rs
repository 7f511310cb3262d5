//! A display of the test's own, and the game's window on it.

use crate::home::Home;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// Only there to end a hang. Nothing is timed against it.
const PATIENCE: Duration = Duration::from_secs(60);

/// Killed when dropped, so that a failed test leaves nothing running.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Desktop {
    pub home: Home,
    display: String,
    server: Process,
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    process: Process,
    pub id: String,
}

/// Tries `attempt` until it gives something, for `patience` at most.
pub fn within<T>(patience: Duration, mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        let found = attempt();
        if found.is_some() || start.elapsed() > patience {
            return found;
        }
        std::thread::sleep(Duration::from_millis(30));
    }
}

pub fn eventually<T>(attempt: impl FnMut() -> Option<T>) -> Option<T> {
    within(PATIENCE, attempt)
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_depth(24)
    }

    /// A display with this many bits of colour in a pixel.
    pub fn with_depth(depth: u8) -> Self {
        let home = Home::new();
        let mut server = home.program("Xvfb");
        server.args(["-displayfd", "1", "-screen", "0", &format!("1280x800x{depth}"), "-noreset"]);
        server.args(["-extension", "GLX"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(server.spawn().expect("Xvfb"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let desktop = Self { home, display: format!(":{}", number.trim()), server };
        desktop.xdotool("mousemove 0 0");
        desktop
    }

    pub fn display(&self) -> &str {
        &self.display
    }

    /// What one of X's tools prints.
    pub fn tool(&self, program: &str, line: &str) -> String {
        let mut command = self.home.program(program);
        command.env("DISPLAY", self.display()).args(line.split_whitespace());
        String::from_utf8_lossy(&command.output().expect(program).stdout).trim().into()
    }

    pub fn xdotool(&self, line: &str) -> String {
        self.tool("xdotool", line)
    }

    /// `line` is the layout, with any options for `setxkbmap`.
    pub fn set_layout(&self, line: &str) {
        let mut command = self.home.program("setxkbmap");
        command.env("DISPLAY", self.display()).args(line.split_whitespace());
        assert!(command.status().expect("setxkbmap").success(), "no layout {line}");
    }

    fn log(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// The game's command, for this display.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = self.home.command(args);
        // An input method that is not running, and no sound server to reach.
        command.env("DISPLAY", self.display()).env("XMODIFIERS", "@im=absent");
        command.env("XDG_RUNTIME_DIR", self.home.path()).env_remove("PULSE_SERVER");
        command
    }

    /// Starts the game and does not wait for its window, whose id stays empty.
    pub fn start(&self, mut command: Command) -> Window<'_> {
        command.stdout(File::create(self.log("out")).unwrap());
        command.stderr(File::create(self.log("err")).unwrap());
        Window { desktop: self, process: Process(command.spawn().unwrap()), id: String::new() }
    }

    pub fn open(&self, args: &[&str]) -> Window<'_> {
        self.open_command(self.command(args))
    }

    /// Starts the game, waits for its window and gives that the focus.
    pub fn open_command(&self, command: Command) -> Window<'_> {
        let mut window = self.start(command);
        let find = || Some(self.xdotool("search --class neondrop")).filter(|id| !id.is_empty());
        window.id = eventually(find).unwrap_or_else(|| panic!("no window: {}", window.err()));
        self.xdotool(&format!("windowfocus --sync {}", window.id));
        window
    }

    pub fn saves(&self, prefix: &str) -> Vec<String> {
        let entries = self.home.path().join(".local/share/neondrop/saves").read_dir();
        let entries = entries.into_iter().flatten().map(Result::unwrap);
        let named = entries.filter(|it| it.file_name().to_string_lossy().starts_with(prefix));
        named.map(|entry| entry.path().display().to_string()).collect()
    }
}

impl Drop for Desktop {
    /// Asked to stop, the server takes its socket with it.
    fn drop(&mut self) {
        self.tool("kill", &self.server.0.id().to_string());
        within(Duration::from_secs(5), || self.server.0.try_wait().ok()?);
    }
}

impl Window<'_> {
    pub fn title(&self) -> String {
        self.desktop.xdotool(&format!("getwindowname {}", self.id))
    }

    #[track_caller]
    pub fn wait_for(&self, words: &str) {
        let shown = eventually(|| self.title().contains(words).then_some(()));
        assert!(shown.is_some(), "no {words:?} in {:?}\n{}", self.title(), self.err());
    }

    /// Each tap is far shorter than a frame.
    pub fn keys(&self, keys: &str) {
        self.desktop.xdotool(&format!("key --delay 0 {keys}"));
    }

    /// Does something that makes a move, and waits until the turn has passed.
    #[track_caller]
    pub fn turn(&self, line: &str) {
        let before = self.title();
        self.desktop.xdotool(line);
        let passed = eventually(|| (self.title() != before).then_some(()));
        assert!(passed.is_some(), "`{line}` left it at {before}\n{}", self.err());
    }

    pub fn resize(&self, width: u64, height: u64) {
        self.desktop.xdotool(&format!("windowsize {} {width} {height}", self.id));
    }

    pub fn pid(&self) -> u32 {
        self.process.0.id()
    }

    #[cfg(feature = "online")]
    pub fn out(&self) -> String {
        fs::read_to_string(self.desktop.log("out")).unwrap()
    }

    pub fn err(&self) -> String {
        fs::read_to_string(self.desktop.log("err")).unwrap()
    }

    /// Quits, and gives standard output.
    #[track_caller]
    pub fn quit(mut self) -> String {
        self.keys("ctrl+q");
        let status = eventually(|| self.process.0.try_wait().unwrap()).expect("it quits");
        assert!(status.success(), "{status}: {}", self.err());
        fs::read_to_string(self.desktop.log("out")).unwrap()
    }
}
