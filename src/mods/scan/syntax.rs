//! Lua source as a tree, for the questions that a running Lua cannot answer.
//!
//! The tree is built, walked and dropped by recursion, so all of that happens on a thread whose
//! stack is sized for the text.

use super::tokens::{with_plain_spaces, with_plain_statements};
use crate::mods::files::lua_code;
use full_moon::ast::{Ast, Expression, Index, Prefix, Suffix, Var, VarExpression};
use full_moon::tokenizer::{Symbol, TokenReference, TokenType};
use mlua::chunk::ChunkMode;
use mlua::{Lua, LuaOptions, StdLib};
use std::thread;

/// Enough for brackets and blocks, which Lua lets nest 200 deep.
const STACK_FOR_NESTING: usize = 32 << 20;
/// Lua has no limit on a chain such as `1+1+1`, and each link is one more level of the tree.
const STACK_FOR_EACH_BYTE: usize = 512;

/// What `question` finds in the tree of `text`, or `None` if the text cannot be parsed.
pub fn ask<T: Send>(text: &str, question: impl FnOnce(&Ast) -> T + Send) -> Option<T> {
    let code = lua_code(text);
    let work = || {
        // Lua's own parser goes first, because it refuses what nests too deep.
        let lua = Lua::new_with(StdLib::NONE, LuaOptions::default()).ok()?;
        lua.load(code).set_mode(ChunkMode::Text).into_function().ok()?;
        let plain = with_plain_statements(&with_plain_spaces(code));
        Some(question(&full_moon::parse(&plain).ok()?))
    };
    let stack = STACK_FOR_NESTING + STACK_FOR_EACH_BYTE * code.len();
    thread::scope(|scope| {
        let parser = thread::Builder::new().stack_size(stack).spawn_scoped(scope, work);
        parser.ok()?.join().ok()?
    })
}

/// The text of a name, or what stands between a string's quotes.
pub fn word(token: &TokenReference) -> &str {
    match token.token_type() {
        TokenType::Identifier { identifier } => identifier,
        TokenType::StringLiteral { literal, .. } => literal,
        _ => "",
    }
}

pub fn line(token: &TokenReference) -> usize {
    token.token().start_position().line()
}

pub fn as_string(expression: &Expression) -> Option<&TokenReference> {
    match expression {
        Expression::String(token) => Some(token),
        _ => None,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ExpressionEnd {
    Left,
    Right,
}

/// The operand with which an expression starts or ends.
pub fn edge(expression: &Expression, side: ExpressionEnd) -> &Expression {
    match expression {
        Expression::BinaryOperator { lhs, .. } if side == ExpressionEnd::Left => edge(lhs, side),
        Expression::BinaryOperator { rhs, .. } => edge(rhs, side),
        Expression::UnaryOperator { expression, .. } if side == ExpressionEnd::Right => {
            edge(expression, side)
        }
        _ => expression,
    }
}

/// The name in an expression that is only `x`, `(x)` or `_G.x`.
pub fn variable(expression: &Expression) -> Option<&TokenReference> {
    match expression {
        Expression::Var(Var::Name(name)) => Some(name),
        Expression::Var(Var::Expression(path)) => global_field(path),
        Expression::Parentheses { expression, .. } => variable(expression),
        _ => None,
    }
}

pub fn global_field(path: &VarExpression) -> Option<&TokenReference> {
    let mut suffixes = path.suffixes();
    let Some(Suffix::Index(index)) = suffixes.next() else { return None };
    if suffixes.next().is_some() || !prefix_name(path.prefix()).is_some_and(is_globals) {
        return None;
    }
    key(index)
}

pub fn key(index: &Index) -> Option<&TokenReference> {
    match index {
        Index::Dot { name, .. } => Some(name),
        Index::Brackets { expression, .. } => as_string(expression),
        _ => None,
    }
}

pub fn as_var(expression: &Expression) -> Option<&Var> {
    match expression {
        Expression::Var(var) => Some(var),
        _ => None,
    }
}

/// The `x` of `x.y[z]`.
pub fn root(var: &Var) -> Option<&TokenReference> {
    match var {
        Var::Name(name) => Some(name),
        Var::Expression(path) => prefix_name(path.prefix()),
        _ => None,
    }
}

pub fn prefix_name(prefix: &Prefix) -> Option<&TokenReference> {
    match prefix {
        Prefix::Name(name) => Some(name),
        _ => None,
    }
}

pub fn is_globals(name: &TokenReference) -> bool {
    ["_G", "_ENV"].contains(&word(name))
}

pub fn is_nil(expression: &Expression) -> bool {
    let Expression::Symbol(token) = expression else { return false };
    matches!(token.token_type(), TokenType::Symbol { symbol: Symbol::Nil })
}

pub fn position(token: &TokenReference) -> usize {
    token.token().start_position().bytes()
}
