//! The texts that a new mod starts from: a small mod with a bomb, or a copy of a bundled one.
//!
//! A copy's spec holds the opening of one seeded game. It passes at first, shows how a spec is
//! written, and fails when its author changes a rule that those moves meet.

use crate::cli::failure::Failure;
use crate::mods::{LoadedMod, Origin, Watchdog};
use crate::rules::{Chance, Referee, Setup};

/// Stands for the mod's name in the templates.
pub const PLACEHOLDER: &str = "MOD_NAME";
const MOVES_IN_SPEC: usize = 4;
/// Each bundled mod has its own name on one line that starts like this.
const NAME_LINE: &str = "  name = ";

/// The text of a mod and of its spec, with [`PLACEHOLDER`] for the mod's name.
pub struct Templates {
    pub rules: String,
    pub spec: String,
}

impl Templates {
    pub fn starter() -> Self {
        Self {
            rules: include_str!("mod.lua").to_owned(),
            spec: include_str!("spec.lua").to_owned(),
        }
    }

    pub fn copy_of(origin: &Origin, watchdog: &Watchdog) -> Result<Self, Failure> {
        let loaded = LoadedMod::load(origin, watchdog)?;
        let mut rules = String::new();
        for line in loaded.sources.files[&loaded.sources.main].lines() {
            if line.starts_with(NAME_LINE) {
                rules += &format!("{NAME_LINE}\"{PLACEHOLDER}\",\n");
                rules.extend(loaded.sources.separate_hud().map(as_hud_key));
            } else {
                rules += &format!("{line}\n");
            }
        }
        Ok(Self { rules, spec: spec(&Referee::new(&loaded.rules)?)? })
    }
}

/// A file of `scripts/hud` as a key in a mod's table. Each file ends with `return` and a table.
fn as_hud_key(code: &str) -> String {
    let (_, table) = code.trim_end().split_once("\nreturn ").unwrap_or_default();
    format!("  hud = {},\n", table.replace('\n', "\n  "))
}

fn spec(referee: &Referee) -> Result<String, Failure> {
    let mut game = referee.start(&Setup::seeded(0))?.game;
    let mut chance = Chance::new(0);
    let mut moves = Vec::new();
    while moves.len() < MOVES_IN_SPEC
        && let Some(mv) = referee.random_move(&game, &mut chance)?
    {
        referee.advance(&mut game, mv)?;
        moves.push(referee.rules().write_move(mv));
    }
    let mut board = String::new();
    let rows = game.board().layout(&referee.rules().kinds);
    for row in rows.iter().skip_while(|row| row.chars().all(|mark| mark == '.')) {
        board += &format!("      \"{row}\",\n");
    }
    let template = include_str!("copy_spec.lua");
    Ok(template.replace("MOVES", &moves.join(" ")).replace("      \"ROWS\",\n", &board))
}
