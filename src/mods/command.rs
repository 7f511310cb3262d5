//! The command that reproduces a round.

use super::Origin;
use crate::look::printable;
use crate::rules::{Move, Ruleset};

impl Origin {
    /// `neondrop show MOD --moves M`, and the seed if one is given because the round used chance.
    pub fn show_command(&self, rules: &Ruleset, moves: &[Move], seed: Option<u64>) -> String {
        let name = match self {
            Self::File(path) if path.to_string_lossy().starts_with('-') => {
                format!("./{}", path.display())
            }
            Self::File(path) => path.display().to_string(),
            Self::Bundled(_) | Self::Saved(_) => self.name(),
        };
        let moves = rules.write_moves(moves.iter().copied());
        let seed = seed.map(|seed| format!(" --seed {seed}")).unwrap_or_default();
        format!("neondrop show {} --moves {}{seed}", quoted(&name), quoted(&moves))
    }
}

/// One word for a shell, on one line, with nothing in it that a terminal would obey.
fn quoted(word: &str) -> String {
    let harmless = |c: char| c.is_ascii_alphanumeric() || "_-./:,@+".contains(c);
    if !word.is_empty() && word.chars().all(harmless) {
        return word.to_owned();
    }
    if cfg!(windows) {
        // Both of its shells read double quotes, and no file's name can hold one.
        return format!("\"{}\"", printable(word));
    }
    let obeyed = |c: char| c.is_control() || printable(&c.to_string()) != c.to_string();
    let escaped = |c: char| match c {
        '\'' => r"'\''".to_owned(),
        c if obeyed(c) => {
            let bytes: String = c.to_string().bytes().map(|byte| format!("\\{byte:03o}")).collect();
            format!("'$'{bytes}''")
        }
        c => c.to_string(),
    };
    format!("'{}'", word.chars().map(escaped).collect::<String>())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_shell_reads_each_word_back_as_it_was() {
        for word in ["classic", "", "a b", "l'été", "$(true) `x` *", "a\nb\u{1b}[2J\u{202e}", "~!"]
        {
            let script = format!("printf %s {}", quoted(word));
            assert_eq!(printable(&script).replace('\n', ""), script);
            let output = std::process::Command::new("bash").args(["-c", &script]).output().unwrap();
            assert_eq!(String::from_utf8_lossy(&output.stdout), word);
        }
        assert_eq!(quoted("4,pop:4,5r2@17"), "4,pop:4,5r2@17");
    }
}
