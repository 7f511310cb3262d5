//! Runs each recorded command line in a fresh home with no display. Wording is never compared, and
//! a JSON object may have more fields than the release gave it.

use crate::home::Home;
use crate::record;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    args: Vec<String>,
    input: String,
    /// The files that the home folder starts with.
    home: BTreeMap<String, String>,
    status: i32,
    /// The whole of standard output.
    text: Option<String>,
    /// A value for each line of standard output that is not blank.
    json: Option<Value>,
    /// Parts of standard output, in their order.
    holds: Vec<String>,
    /// The files that the command writes, each with its first bytes in hexadecimal.
    files: BTreeMap<String, String>,
}

impl Case {
    fn check(&self) -> Result<(), String> {
        let home = Home::new();
        for (name, text) in &self.home {
            home.write(name, text);
        }
        let args: Vec<_> = self.args.iter().map(|arg| with_record_path(arg)).collect();
        let args: Vec<_> = args.iter().map(String::as_str).collect();
        let run = home.run_with_input(&args, self.input.as_str());
        if run.status != Some(self.status) {
            return Err(format!("the release exited with {}, but here: {run:?}", self.status));
        }
        self.check_output(&run.out).map_err(|cause| format!("{cause}, but here: {}", run.out))?;
        self.check_files(&home)
    }

    fn check_output(&self, output: &str) -> Result<(), String> {
        if let Some(text) = &self.text
            && text != output
        {
            return Err(format!("the release printed {text:?}"));
        }
        if let Some(recorded) = &self.json {
            let lines = output.lines().filter(|line| !line.is_empty());
            let values: Result<Value, _> = lines.map(serde_json::from_str::<Value>).collect();
            if !values.is_ok_and(|values| agrees(recorded, &values)) {
                return Err(format!("the release printed {recorded}"));
            }
        }
        let mut rest = output;
        for part in &self.holds {
            rest = rest.split_once(part).ok_or(format!("the release printed {part:?} next"))?.1;
        }
        Ok(())
    }

    fn check_files(&self, home: &Home) -> Result<(), String> {
        for (name, start) in &self.files {
            let bytes = std::fs::read(home.path().join(name));
            let bytes = bytes.map_err(|error| format!("{name}: {error}"))?;
            let first_bytes = bytes.iter().take(start.len() / 2);
            let written: String = first_bytes.map(|byte| format!("{byte:02x}")).collect();
            if written != *start {
                return Err(format!("the release started {name} with {start}, not {written}"));
            }
        }
        Ok(())
    }
}

/// An argument that starts with `@` is a path inside the record.
fn with_record_path(arg: &str) -> String {
    match arg.strip_prefix('@') {
        Some(name) => record::path(name).display().to_string(),
        None => arg.to_owned(),
    }
}

/// Whether a reader written for the recorded value finds all of it in the actual one.
fn agrees(recorded: &Value, actual: &Value) -> bool {
    match (recorded, actual) {
        (Value::Object(recorded), Value::Object(actual)) => recorded
            .iter()
            .all(|(key, value)| actual.get(key).is_some_and(|actual| agrees(value, actual))),
        (Value::Array(recorded), Value::Array(actual)) => {
            recorded.len() == actual.len()
                && recorded.iter().zip(actual).all(|(recorded, actual)| agrees(recorded, actual))
        }
        _ => match recorded.as_str() {
            Some("<integer>") => actual.is_i64(),
            Some("<number>") => actual.is_number(),
            Some("<string>") => actual.is_string(),
            Some("<object>") => actual.is_object(),
            _ => recorded == actual,
        },
    }
}

#[test]
fn each_command_answers_as_the_release_did() {
    let mut failures = Vec::new();
    for case in record::read_lines::<Case>("commands.jsonl") {
        if let Err(cause) = case.check() {
            failures.push(format!("neondrop {}\n  {cause}", case.args.join(" ")));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn list_names_each_bundled_mod_of_the_release() {
    let listed = Home::new().run(&["list"]).ok();
    let names: Vec<_> = listed.lines().filter_map(|line| line.split_whitespace().next()).collect();
    for name in crate::contract::BUNDLED_MODS.split_whitespace() {
        assert!(names.contains(&name), "no {name} in:\n{listed}");
    }
}

#[test]
fn json_may_gain_a_field_but_not_lose_or_change_one() {
    let recorded = json!({ "wins": [1, "<integer>"], "winner": null });
    assert!(agrees(&recorded, &json!({ "wins": [1, 5], "winner": null, "added": true })));
    assert!(!agrees(&recorded, &json!({ "wins": [1, 5] })));
    assert!(!agrees(&recorded, &json!({ "wins": [2, 5], "winner": null })));
    assert!(!agrees(&recorded, &json!({ "wins": [1, "5"], "winner": null })));
    assert!(!agrees(&recorded, &json!({ "wins": [1, 5, 0], "winner": null })));
}
