//! Runs the examples in the README and in `docs/`. Each page has a home of its own, and in it:
//!
//! - A `lua` block that starts with `-- NAME.lua` is written to that file. A spec must then pass,
//!   and a mod must pass `check`, unless the comment goes on with `(broken)` or `(a helper)`.
//! - Any other `lua` block is a whole mod or some keys of one, and must pass `check`.
//! - In a `console` block each `$` line is run by the shell. If lines follow it, they must be what it
//!   writes, where a line of `…` stands for any lines. Otherwise it must succeed.
//! - In an `sh` block, which is for what needs a display or a long time, the arguments of each
//!   `neondrop` line must be ones that the program knows.

use crate::home::{Home, PROGRAM, PROJECT, Run};
use std::path::{Path, PathBuf};

fn pages() -> Vec<PathBuf> {
    let docs = Path::new(PROJECT).join("docs").read_dir().unwrap();
    let docs = docs.map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    docs.chain([Path::new(PROJECT).join("README.md")]).collect()
}

fn shell(home: &Home, line: &str) -> Run {
    let mut command = home.program("bash");
    let folder = Path::new(PROGRAM).parent().unwrap().display();
    command.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
    command.args(["-c", &format!("exec 2>&1\n{line}")]);
    Run::of(command, "")
}

fn matches(expected: &[&str], written: &[&str]) -> bool {
    match (expected, written) {
        ([], _) => written.is_empty(),
        (["…", rest @ ..], _) => (0..=written.len()).any(|skip| matches(rest, &written[skip..])),
        ([line, rest @ ..], [first, later @ ..]) => {
            *line == first.trim_end() && matches(rest, later)
        }
        (_, []) => false,
    }
}

fn run_lua(home: &Home, code: &str) -> Result<(), String> {
    let comment = code.lines().next().and_then(|line| line.strip_prefix("-- ")).unwrap_or_default();
    let file = comment.split(' ').next().filter(|name| name.ends_with(".lua"));
    let whole = file.is_some() || code.lines().any(|line| line.starts_with("return "));
    let file = file.unwrap_or("example.lua");
    home.write(file, if whole { code.to_owned() } else { format!("return {{\n{code}\n}}") });
    if comment.ends_with("(broken)") || comment.ends_with("(a helper)") {
        return Ok(());
    }
    let run = home.run(&[if file.ends_with("_spec.lua") { "test" } else { "check" }, file]);
    if run.status == Some(0) { Ok(()) } else { Err(run.out + &run.err) }
}

fn run_console(home: &Home, block: &str) -> Result<(), String> {
    format!("\n{block}").split("\n$ ").skip(1).try_for_each(|example| {
        let lines: Vec<_> = example.trim_end().lines().collect();
        let run = shell(home, lines[0]);
        let right = match &lines[1..] {
            [] => run.status == Some(0),
            expected => matches(expected, &run.out.trim_end().lines().collect::<Vec<_>>()),
        };
        if right { Ok(()) } else { Err(format!("$ {}\n{}", lines[0], run.out)) }
    })
}

fn check_arguments(home: &Home, block: &str) -> Result<(), String> {
    block.lines().filter(|line| line.starts_with("neondrop")).try_for_each(|line| {
        let command =
            line.split([' ', '\t']).take_while(|word| !word.starts_with(['#', '<', '>', '|']));
        let run = shell(home, &(command.collect::<Vec<_>>().join(" ") + " --help"));
        if run.status == Some(0) { Ok(()) } else { Err(run.out) }
    })
}

#[test]
#[cfg_attr(not(unix), ignore = "the examples are written for a Unix shell")]
fn every_example_works() {
    let (mut failures, mut examples) = (String::new(), 0);
    for page in pages() {
        let (home, text) = (Home::new(), std::fs::read_to_string(&page).unwrap());
        for fenced in text.split("\n```").skip(1).step_by(2) {
            let (language, block) = fenced.split_once('\n').unwrap();
            let result = match language {
                "lua" => run_lua(&home, block),
                "console" => run_console(&home, block),
                "sh" => check_arguments(&home, block),
                _ => continue,
            };
            examples += 1;
            if let Err(what) = result {
                failures += &format!("\nIn {}:\n{block}\nIt gave:\n{what}\n", page.display());
            }
        }
    }
    assert!(failures.is_empty() && examples > 0, "{failures}");
}

#[test]
fn every_link_leads_somewhere() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{} links to {link}", page.display());
            if !anchor.is_empty() {
                let slug = |line: &str| {
                    let words =
                        line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
                    words.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
                };
                let target = std::fs::read_to_string(target).unwrap();
                let mut headings = target.lines().filter(|line| line.starts_with('#'));
                assert!(
                    headings.any(|line| slug(line) == anchor),
                    "{} links to {link}",
                    page.display()
                );
            }
        }
    }
}

#[test]
fn every_file_that_the_tour_of_the_source_names_exists() {
    let tour = std::fs::read_to_string(Path::new(PROJECT).join("docs/architecture.md")).unwrap();
    let quoted = tour.split('`').filter(|text| text.starts_with("src/") && !text.contains(' '));
    let paths: Vec<_> = quoted.collect();
    assert!(paths.len() > 20);
    for path in paths {
        assert!(Path::new(PROJECT).join(path).exists(), "{path}");
    }
}
