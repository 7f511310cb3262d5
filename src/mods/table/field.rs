//! One value of a mod's table, with the path of keys that leads to it.
//!
//! Each method reads the value as one type. Where it does not fit, the error is worded from the
//! path, as in "`stock` of piece `bomb` must be a whole number".

use crate::look::{Color, Text};
use crate::mods::sandbox::plain_message;
use crate::mods::scan::PathStep;
use crate::mods::suggest;
use crate::mods::values::{self, describe, table_keys};
use mlua::{Function, Table, Value};
use std::ops::RangeInclusive;

/// A mistake in a mod's table.
pub struct FieldError {
    path: Vec<PathStep>,
    /// Whether the path ends in a key that should not exist.
    is_unknown_key: bool,
    pub cause: String,
}

impl FieldError {
    /// The paths whose line would show the mistake, the best first.
    pub fn paths_to_search(&self) -> Vec<&[PathStep]> {
        let Some(last) = self.path.last() else { return Vec::new() };
        let mut paths = vec![&self.path[..]];
        // A key that no table should have is wrong wherever it is written.
        if self.is_unknown_key {
            paths.push(std::slice::from_ref(last));
        }
        // Failing that, the nearest table around it will do.
        for length in (1..self.path.len()).rev() {
            paths.push(&self.path[..length]);
        }
        paths
    }
}

pub type FieldResult<T> = Result<T, FieldError>;

#[derive(Clone)]
pub struct Field {
    pub value: Value,
    path: Vec<PathStep>,
    /// What messages call the nearest thing that has a name, and how much of the path leads to it.
    known_as: (String, usize),
}

impl Field {
    pub fn root(value: Value) -> Self {
        Self { value, path: Vec::new(), known_as: (String::new(), 0) }
    }

    /// The same field, which messages will call `name`.
    pub fn called(&self, name: String) -> Self {
        Self { known_as: (name, self.path.len()), ..self.clone() }
    }

    /// This place in the table, holding another value.
    pub fn holding(&self, value: Value) -> Self {
        Self { value, ..self.clone() }
    }

    pub fn name(&self) -> String {
        let (known, depth) = &self.known_as;
        let step = |step: &PathStep| match step {
            PathStep::Key(key) => format!(".{key}"),
            PathStep::Item(number) => format!("[{number}]"),
        };
        let rest: String = self.path[*depth..].iter().map(step).collect();
        match (rest.trim_start_matches('.'), known.as_str()) {
            ("", "") => "the mod".to_owned(),
            ("", known) => known.to_owned(),
            (rest, "") => format!("`{rest}`"),
            (rest, known) => format!("`{rest}` of {known}"),
        }
    }

    /// Whether the field lies somewhere under this key.
    pub fn is_in(&self, key: &str) -> bool {
        self.path.iter().any(|step| matches!(step, PathStep::Key(own) if own == key))
    }

    /// `complaint` follows the field's name.
    pub fn mistake(&self, complaint: impl std::fmt::Display) -> FieldError {
        FieldError {
            path: self.path.clone(),
            is_unknown_key: false,
            cause: format!("{} {complaint}", self.name()),
        }
    }

    pub fn must_be(&self, wanted: &str) -> FieldError {
        self.mistake(format_args!("must be {wanted}, not {}", describe(&self.value)))
    }

    pub fn optional<T>(
        &self,
        read: impl FnOnce(&Self) -> FieldResult<T>,
    ) -> FieldResult<Option<T>> {
        (!self.value.is_nil()).then(|| read(self)).transpose()
    }

    /// Obeys `__index`, so that a mod may inherit from another.
    pub fn get(&self, key: &str) -> FieldResult<Self> {
        let value = self.value.as_table().map_or(Ok(Value::Nil), |table| table.get(key));
        let mut field = self.child(PathStep::Key(key.to_owned()), Value::Nil);
        field.value = value.map_err(|error| {
            field.mistake(format_args!("cannot be read: {}", plain_message(&error)))
        })?;
        Ok(field)
    }

    /// Checks that this is a table with none but these keys.
    pub fn check_keys(&self, known: &[&str]) -> FieldResult<()> {
        let table = self.table(&format!("a table with keys among {}", known.join(", ")))?;
        let name = |key: &Value| key.as_string().map(|name| name.to_string_lossy());
        let names = table_keys(table).map(|key| name(&key));
        match names.filter(|key| !key.as_ref().is_some_and(|k| known.contains(&&**k))).max() {
            None => Ok(()),
            Some(None) => Err(self.mistake(format_args!(
                "has a value with no key; write each as `key = value`, with keys among {}",
                known.join(", ")
            ))),
            Some(Some(key)) => {
                let advice = suggest::advice(&key, known.iter().copied());
                let inside = if self.path.is_empty() && self.known_as.0.is_empty() {
                    String::new()
                } else {
                    format!(" in {}", self.name())
                };
                let cause = format!("unknown key `{key:.64}`{inside}; {advice}");
                Err(FieldError {
                    path: self.child(PathStep::Key(key), Value::Nil).path,
                    is_unknown_key: true,
                    cause,
                })
            }
        }
    }

    /// The items of a list of `what`.
    pub fn list(&self, what: &str, count: RangeInclusive<usize>) -> FieldResult<Vec<Self>> {
        let table = self.table(&format!("a list of {what}"))?;
        let length = table_keys(table).count();
        let item = |number| Some(table.raw_get(number).ok()).flatten().filter(|v| *v != Value::Nil);
        if table_keys(table).any(|key| key.is_string()) {
            return Err(self.mistake(format_args!(
                "must be a list of {what}, with no keys; even one alone goes in its own braces"
            )));
        }
        if !count.contains(&length) {
            let (least, most) = count.into_inner();
            let complaint = format!("must list from {least} to {most} {what}, not {length}");
            return Err(self.mistake(complaint));
        }
        let read = |number| match item(number) {
            Some(value) => Ok(self.child(PathStep::Item(number), value)),
            None => Err(self.mistake(format_args!("has a gap: its item {number} is nil"))),
        };
        (1..=length).map(read).collect()
    }

    pub fn whole(&self, range: RangeInclusive<i64>) -> FieldResult<i64> {
        values::as_whole(&self.value).filter(|number| range.contains(number)).ok_or_else(|| {
            self.must_be(&format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    pub fn number(&self, range: RangeInclusive<f64>) -> FieldResult<f64> {
        values::as_number(&self.value).filter(|number| range.contains(number)).ok_or_else(|| {
            self.must_be(&format!("a number from {} to {}", range.start(), range.end()))
        })
    }

    pub fn boolean(&self) -> FieldResult<bool> {
        self.value.as_boolean().ok_or_else(|| self.must_be("true or false"))
    }

    pub fn string(&self, max_bytes: usize) -> FieldResult<String> {
        let text = self.value.as_string().ok_or_else(|| self.must_be("a string"))?;
        if text.as_bytes().len() > max_bytes {
            return Err(
                self.mistake(format_args!("is too long: it is limited to {max_bytes} bytes"))
            );
        }
        Ok(text.to_string_lossy())
    }

    /// The `name` of an item in a list, which none of the earlier items may have.
    pub fn unique_name<'n>(
        &self,
        mut earlier: impl Iterator<Item = &'n String>,
    ) -> FieldResult<String> {
        let named = self.required("name")?;
        let name = named.identifier()?;
        if earlier.any(|taken| *taken == name) {
            return Err(named.mistake(format_args!("is {name:?}, which is already taken")));
        }
        Ok(name)
    }

    /// A name that can be written in a move or on a command line.
    pub fn identifier(&self) -> FieldResult<String> {
        const MAX_NAME: usize = 64;
        let name = self.string(MAX_NAME)?;
        let starts_well = name.starts_with(|c: char| c.is_ascii_alphabetic());
        if !starts_well || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
            return Err(self.must_be("letters, digits and `_`, starting with a letter"));
        }
        Ok(name)
    }

    /// The value of a key that this table must have.
    pub fn required(&self, key: &str) -> FieldResult<Self> {
        let field = self.get(key)?;
        if field.value.is_nil() {
            let article = if key.ends_with('s') { "" } else { "a " };
            return Err(self.mistake(format_args!("needs {article}`{key}`")));
        }
        Ok(field)
    }

    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> FieldResult<T> {
        let word = self.string(usize::MAX).unwrap_or_default();
        choices.iter().find(|(name, _)| *name == word).map(|(_, value)| *value).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|(name, _)| format!("{name:?}")).collect();
            let mut error = self.must_be(&names.join(" or "));
            if let Some(guess) = suggest::nearest(&word, choices.iter().map(|(name, _)| *name)) {
                error.cause += &format!("; did you mean {guess:?}?");
            }
            error
        })
    }

    pub fn color(&self) -> FieldResult<Color> {
        let color = self.string(7).ok().and_then(|text| Color::parse(&text));
        color.ok_or_else(|| self.must_be(r##"a colour written "#rrggbb" or "#rgb""##))
    }

    pub fn text(&self, max_bytes: usize) -> FieldResult<Text> {
        Ok(Text::from(&values::wordings(&self.value, max_bytes).map_err(|why| self.mistake(why))?))
    }

    pub fn function(&self) -> FieldResult<Function> {
        self.value.as_function().cloned().ok_or_else(|| self.must_be("a function"))
    }

    fn table(&self, wanted: &str) -> FieldResult<&Table> {
        self.value.as_table().ok_or_else(|| self.must_be(wanted))
    }

    fn child(&self, step: PathStep, value: Value) -> Self {
        let mut child = self.holding(value);
        child.path.push(step);
        child
    }
}
