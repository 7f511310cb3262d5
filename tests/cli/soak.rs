//! Random keys, clicks, resizes and reloads in the real window, across all mods.
//!
//! It goes once through the mods, and on for `NEONDROP_SOAK_SECONDS` if that is set.
//! `NEONDROP_SOAK_SEED` gives another run.

use crate::desktop::{Desktop, Window, eventually, within};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use std::time::{Duration, Instant};

const GAME_KEYS: &str = "Left Right Left Right Up Down Down Down space space Tab shift+Tab \
                         1 2 3 4 5 6 7 8 9 u r h p m ctrl+z ctrl+y v";
const LIST_KEYS: &str = "Up Down Down Left Right Prior Next Home End Return";
/// Rows of the menu that open a page.
const PAGES: [u64; 5] = [2, 3, 4, 5, 6];
/// What the allocator may keep back, beyond what it held early in the run.
const SLACK_KIB: u64 = 24 << 10;

fn variable(name: &str) -> u64 {
    std::env::var(name).map_or(0, |value| value.parse().expect(name))
}

struct Soak<'a> {
    desktop: &'a Desktop,
    window: Window<'a>,
    chance: Xoshiro256PlusPlus,
}

impl Soak<'_> {
    fn below(&mut self, limit: u64) -> u64 {
        self.chance.next_u64() % limit
    }

    /// A window that has stalled never gets there.
    fn reach_menu(&self) {
        let open = || self.window.title().ends_with("· Menu").then_some(());
        let reached = eventually(|| {
            self.window.keys("Escape");
            within(Duration::from_millis(300), open)
        });
        assert!(reached.is_some(), "stalled at {}\n{}", self.window.title(), self.window.err());
    }

    fn open_row(&self, row: u64) {
        self.reach_menu();
        self.window.keys(&format!("Home {} Return", "Down ".repeat(row as usize)));
    }

    /// Saves the user's mod as another bundled one, and goes back to it if play has left it.
    fn reload(&self, name: &str, episode: usize) {
        let source = format!(
            "local copy = {{}} for key, value in pairs(require('{name}')) do copy[key] = value end
             copy.name = 'soak {episode}.' return copy"
        );
        self.desktop.home.write(".local/share/neondrop/mods/soak.lua", source);
        let shown = || self.window.title().contains(&format!("soak {episode}.")).then_some(());
        let mut attempts = (0..4).rev().cycle();
        let reached = eventually(|| {
            within(Duration::from_millis(500), shown).or_else(|| {
                self.open_row(2);
                self.desktop.xdotool("key Down Return sleep 0.3");
                // The tab of the user's own games is at most three to the right.
                self.window.keys(&"Right ".repeat(attempts.next().unwrap()));
                self.desktop.xdotool("key Return sleep 0.3 key Return");
                None
            })
        });
        assert!(reached.is_some(), "not reloaded: {}\n{}", self.window.title(), self.window.err());
    }

    /// The bottom of the window is left alone: its buttons lead to the menu's Quit.
    fn mash(&mut self, keys: &str, count: usize, [width, height]: [u64; 2]) {
        let keys: Vec<_> = keys.split_whitespace().collect();
        let id = self.window.id.clone();
        for _ in 0..count {
            let key = keys[self.below(keys.len() as u64) as usize];
            let x = self.below(width);
            let y = self.below(height * 3 / 4);
            let action = match self.below(10) {
                0..6 => format!("key {key}"),
                6 => format!("keydown {key} sleep 0.05 keyup {key}"),
                7 | 8 => format!("mousemove --window {id} {x} {y} click --delay 0 1"),
                _ => {
                    format!("mousemove --window {id} {x} {y} click --delay 0 {}", 4 + self.below(2))
                }
            };
            self.desktop.xdotool(&action);
        }
    }

    fn episode(&mut self) {
        for _ in 0..2 {
            let width = 1 + self.below(1200);
            let height = 1 + self.below(700);
            self.window.resize(width, height);
            self.window.keys("Left");
        }
        let height = 200 + self.below(400);
        let size = [height * 3 / 2, height];
        self.window.resize(size[0], size[1]);
        self.open_row(0);
        self.mash(GAME_KEYS, 25, size);
        if self.below(2) == 0 {
            let page = PAGES[self.below(PAGES.len() as u64) as usize];
            self.open_row(page);
            self.mash(LIST_KEYS, 6, size);
        }
    }

    /// Resident KiB, threads and open files.
    fn usage(&self) -> [u64; 3] {
        let process = format!("/proc/{}", self.window.pid());
        let status = std::fs::read_to_string(format!("{process}/status")).unwrap();
        let field = |name: &str| {
            let line = status.lines().find_map(|line| line.strip_prefix(name)).expect(name);
            line.trim_end_matches("kB").trim().parse().unwrap()
        };
        let files = std::fs::read_dir(format!("{process}/fd")).unwrap().count();
        [field("VmRSS:"), field("Threads:"), files as u64]
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and a network namespace"]
fn random_play_brings_no_panic_no_stall_and_no_growth() {
    let desktop = Desktop::new();
    let listed = desktop.home.run(&["list"]).ok();
    let names = listed.lines().filter(|line| !line.is_empty() && !line.starts_with("Your own"));
    let names: Vec<_> = names.filter_map(|line| line.split_whitespace().next()).collect();
    desktop.home.write(".local/share/neondrop/mods/soak.lua", "return {}");
    let chance = Xoshiro256PlusPlus::seed_from_u64(variable("NEONDROP_SOAK_SEED"));
    // Random keys in the menus must have no network to reach.
    let game = desktop.command(&["play", "soak"]);
    let mut isolated = desktop.home.program("unshare");
    isolated.args(["--map-root-user", "--net"]).arg(game.get_program()).args(game.get_args());
    isolated.envs(game.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let mut soak = Soak { window: desktop.open_command(isolated), desktop: &desktop, chance };

    let start = Instant::now();
    let mut samples = Vec::new();
    let length = Duration::from_secs(variable("NEONDROP_SOAK_SECONDS"));
    while samples.len() < names.len() || start.elapsed() < length {
        soak.window.resize(600, 400);
        soak.reload(names[samples.len() % names.len()], samples.len());
        samples.push(soak.usage());
        soak.episode();
        assert!(!soak.window.err().contains("panicked"), "{}", soak.window.err());
    }
    soak.reach_menu();
    soak.window.quit();

    // The least of each stretch: a search in progress holds memory that it gives back.
    let third = samples.len() / 3;
    let least =
        |stretch: &[[u64; 3]], index: usize| stretch.iter().map(|it| it[index]).min().unwrap();
    let early = &samples[third / 2..third + third / 2];
    let late = &samples[samples.len() - third..];
    for (index, (what, slack)) in
        [("KiB", SLACK_KIB), ("threads", 4), ("files", 4)].iter().enumerate()
    {
        let early = least(early, index);
        let late = least(late, index);
        println!("{what}: {early} early, {late} late, over {} episodes", samples.len());
        assert!(late <= early + slack, "{what} grew from {early} to {late}");
    }
}
