//! Finds the line where a key is written, of which Lua keeps no record.
//!
//! The walk lists every field and assignment of a file, each with a link to the entry that holds
//! its table. Following those links gives a path, to compare with the path of a wrong value.

use super::syntax::{self, as_string, word};
use full_moon::ast::{
    Assignment, Expression, Field, FunctionDeclaration, LocalAssignment, Suffix, TableConstructor,
    Var,
};
use full_moon::node::Node;
use full_moon::tokenizer::TokenReference;
use full_moon::visitors::Visitor;
use std::collections::HashMap;

/// One step down into a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PathStep {
    Key(String),
    /// From 1.
    Item(usize),
}

/// Every field and assignment of one file.
#[derive(Default)]
pub struct KeyLines {
    entries: Vec<KeyEntry>,
}

struct KeyEntry {
    step: PathStep,
    line: usize,
    /// The entry whose value is the table that holds this one.
    parent: Option<usize>,
}

impl KeyLines {
    pub fn of(text: &str) -> Self {
        let walk = |tree: &_| {
            let mut walk = KeyWalk::default();
            walk.visit_ast(tree);
            walk.found
        };
        syntax::ask(text, walk).unwrap_or_default()
    }

    /// The line of the entry whose own path ends with `wanted`; the last, if several do.
    pub fn line_of(&self, wanted: &[PathStep]) -> Option<usize> {
        let fits = |entry: &&KeyEntry| {
            let outward = |entry: &&KeyEntry| entry.parent.map(|parent| &self.entries[parent]);
            let path = std::iter::successors(Some(*entry), outward).map(|entry| &entry.step);
            path.take(wanted.len()).eq(wanted.iter().rev())
        };
        self.entries.iter().filter(fits).map(|entry| entry.line).max()
    }
}

#[derive(Default)]
struct KeyWalk {
    found: KeyLines,
    /// For a table that the walk has yet to enter, the entry that it is the value of.
    owners: HashMap<*const TableConstructor, usize>,
}

impl KeyWalk {
    fn add(&mut self, entry: KeyEntry, value: Option<&Expression>) {
        if let Some(value) = value {
            self.own_tables(value);
        }
        self.found.entries.push(entry);
    }

    fn add_key(&mut self, key: &TokenReference, parent: Option<usize>, value: Option<&Expression>) {
        let step = PathStep::Key(word(key).to_owned());
        self.add(KeyEntry { step, line: syntax::line(key), parent }, value);
    }

    /// Gives the next entry the tables that `value` may well come to.
    fn own_tables(&mut self, value: &Expression) {
        match value {
            Expression::TableConstructor(table) => {
                self.owners.insert(&**table, self.found.entries.len());
            }
            Expression::Parentheses { expression, .. } => self.own_tables(expression),
            Expression::BinaryOperator { lhs, rhs, .. } => {
                self.own_tables(lhs);
                self.own_tables(rhs);
            }
            _ => {}
        }
    }
}

impl Visitor for KeyWalk {
    fn visit_table_constructor(&mut self, table: &TableConstructor) {
        let parent = self.owners.remove(&std::ptr::from_ref(table));
        let mut items = 0;
        for field in table.fields() {
            match field {
                Field::NameKey { key, value, .. } => self.add_key(key, parent, Some(value)),
                Field::ExpressionKey { key, value, .. } => {
                    if let Some(key) = as_string(key) {
                        self.add_key(key, parent, Some(value));
                    }
                }
                Field::NoKey(value) => {
                    items += 1;
                    let line = value.start_position().map_or(0, |start| start.line());
                    self.add(KeyEntry { step: PathStep::Item(items), line, parent }, Some(value));
                }
                _ => {}
            }
        }
    }

    fn visit_assignment(&mut self, assignment: &Assignment) {
        let mut values = assignment.expressions().iter();
        for target in assignment.variables() {
            let value = values.next();
            if let Some(key) = last_key(target) {
                self.add_key(key, None, value);
            }
        }
    }

    fn visit_local_assignment(&mut self, locals: &LocalAssignment) {
        for (name, value) in locals.names().iter().zip(locals.expressions()) {
            self.add_key(name, None, Some(value));
        }
    }

    fn visit_function_declaration(&mut self, function: &FunctionDeclaration) {
        let name = function.name();
        if let Some(key) = name.method_name().or(name.names().iter().last()) {
            self.add_key(key, None, None);
        }
    }
}

/// The `z` of `x.y.z`.
fn last_key(target: &Var) -> Option<&TokenReference> {
    match target {
        Var::Name(name) => Some(name),
        Var::Expression(path) => match path.suffixes().last()? {
            Suffix::Index(index) => syntax::key(index),
            _ => None,
        },
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line_of(text: &str, wanted: &[PathStep]) -> Option<usize> {
        KeyLines::of(text).line_of(wanted)
    }

    #[test]
    fn a_key_is_found_past_comments_strings_and_functions() {
        let text = r#"-- stock = 1
            return {
              pieces = {
                { name = "a,}", stock = 1, play = function(a, b) if a then f(1, 2) end end },
                --[[ { stock = 0 }, ]]
                {
                  stock = 2,
                },
              },
            }"#;
        let stock = |item| {
            [PathStep::Key("pieces".into()), PathStep::Item(item), PathStep::Key("stock".into())]
        };
        assert_eq!([1, 2, 3].map(|item| line_of(text, &stock(item))), [Some(4), Some(7), None]);
        assert_eq!(
            line_of("local mod = {}\nmod.rows = 0", &[PathStep::Key("rows".into())]),
            Some(2)
        );
    }
}
