//! Every use of a variable in one file: which variable it means, and what is done with it.
//!
//! The walk meets an expression before the names inside it. So the expression notes a role for a
//! name's position, and the name picks that up when its turn comes.

use super::syntax::{
    self, ExpressionEnd, as_string, as_var, edge, global_field, is_globals, is_nil, key, position,
    prefix_name, root, variable, word,
};
use full_moon::ast::{
    Assignment, BinOp, Block, Call, ElseIf, Expression, FunctionArgs, FunctionBody, FunctionCall,
    FunctionDeclaration, GenericFor, If, LocalAssignment, LocalFunction, NumericFor, Parameter,
    Prefix, Repeat, Suffix, UnOp, Var, While,
};
use full_moon::tokenizer::TokenReference;
use full_moon::visitors::Visitor;
use std::collections::{BTreeSet, HashMap};

/// Functions whose argument may well not exist.
pub const ASKERS: [&str; 4] = ["type", "is_nil", "falsy", "is_falsy"];

/// Where a use fits several, it has the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum NameRole {
    Read,
    /// `x.y` or `x()`, which fail on nil.
    Indexed,
    /// `a == x or b`: it stands next to a question, but is not what is asked about.
    BesideQuestion,
    /// `if a and x then`
    Tested,
    /// `local x = x` or `_G.x`, which take the global if there is one.
    Fetched,
    /// `x or a`, `if x then`, `not x`, `x == nil` or `type(x)`
    Asked,
    /// `x = a`, `x.y = a` or `table.insert(x, a)`
    Changed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameScope {
    Global,
    /// A local that is declared outside every function.
    File,
    Function,
}

#[derive(Debug)]
pub struct NameUse {
    pub name: String,
    pub line: usize,
    pub role: NameRole,
    pub scope: NameScope,
    pub is_in_function: bool,
}

#[derive(Debug, Default)]
pub struct FileNames {
    pub uses: Vec<NameUse>,
    /// The name of every local and parameter.
    pub locals: BTreeSet<String>,
}

impl FileNames {
    /// A text that cannot be parsed has none.
    pub fn of(text: &str) -> Self {
        Self::try_of(text).unwrap_or_default()
    }

    pub fn try_of(text: &str) -> Option<Self> {
        let walk = |tree: &_| {
            let mut walk = NameWalk::default();
            walk.visit_ast(tree);
            walk.found
        };
        syntax::ask(text, walk)
    }
}

#[derive(Default)]
struct NameWalk {
    found: FileNames,
    /// By a name's position in the text.
    roles: HashMap<usize, NameRole>,
    /// The locals that can be seen from here, the innermost last.
    visible: Vec<(String, NameScope)>,
    /// How many of them there were when each open block began.
    block_starts: Vec<usize>,
    /// The parameters and loop variables of blocks that have yet to begin.
    awaited: HashMap<*const Block, Vec<String>>,
    /// The bodies of the open `repeat` loops, whose locals last through the `until`.
    repeats: Vec<*const Block>,
    open_functions: usize,
}

impl NameWalk {
    fn declare(&mut self, name: &str) {
        let scope = if self.open_functions == 0 { NameScope::File } else { NameScope::Function };
        self.visible.push((name.to_owned(), scope));
        self.found.locals.insert(name.to_owned());
    }

    fn declare_in<'a>(&mut self, block: &Block, names: impl IntoIterator<Item = &'a str>) {
        self.awaited.entry(block).or_default().extend(names.into_iter().map(str::to_owned));
    }

    fn close_block(&mut self) {
        let start = self.block_starts.pop().unwrap_or_default();
        self.visible.truncate(start);
    }

    fn give(&mut self, name: Option<&TokenReference>, role: NameRole) {
        if let Some(name) = name {
            let held = self.roles.entry(position(name)).or_insert(role);
            *held = role.max(*held);
        }
    }

    fn record(&mut self, token: &TokenReference, least: NameRole) {
        let name = word(token);
        // Under an `_ENV` of the file's own, no name is one of the sandbox's globals.
        let local = self.visible.iter().rfind(|(local, _)| local == name);
        let local = local.or_else(|| self.visible.iter().find(|(local, _)| local == "_ENV"));
        let scope = local.map_or(NameScope::Global, |&(_, scope)| scope);
        self.record_in(scope, token, least);
    }

    fn record_in(&mut self, scope: NameScope, token: &TokenReference, least: NameRole) {
        self.found.uses.push(NameUse {
            name: word(token).to_owned(),
            line: syntax::line(token),
            role: self.roles.remove(&position(token)).unwrap_or(least).max(least),
            scope,
            is_in_function: self.open_functions > 0,
        });
    }

    fn condition(&mut self, condition: &Expression) {
        self.give(variable(condition), NameRole::Asked);
        self.test(condition);
    }

    fn test(&mut self, expression: &Expression) {
        match expression {
            Expression::BinaryOperator { lhs, binop: BinOp::And(_) | BinOp::Or(_), rhs } => {
                self.test(lhs);
                self.test(rhs);
            }
            Expression::Parentheses { expression, .. } => self.test(expression),
            _ => self.give(variable(expression), NameRole::Tested),
        }
    }

    /// Notes that the code asks whether `subject` is nil.
    fn ask(&mut self, subject: &Expression) {
        self.give(variable(subject), NameRole::Asked);
        self.give(variable(edge(subject, ExpressionEnd::Left)), NameRole::BesideQuestion);
    }

    fn ask_before(&mut self, subject: &Expression, operator: &BinOp) {
        self.give(variable(subject), NameRole::Asked);
        self.give(variable(edge(subject, ExpressionEnd::Right)), NameRole::BesideQuestion);
        // In `a or x or b` the middle is asked about. In `a and x or b` it is a value.
        if let Expression::BinaryOperator { binop, rhs, .. } = subject
            && let (BinOp::Or(_), BinOp::Or(_)) | (BinOp::And(_), BinOp::And(_)) = (binop, operator)
        {
            self.give(variable(rhs), NameRole::Asked);
        }
    }

    fn calls<'a>(&mut self, prefix: &'a Prefix, suffixes: impl Iterator<Item = &'a Suffix>) {
        let mut owner = "";
        let mut callee = prefix_name(prefix).map_or("", word);
        for suffix in suffixes {
            let mut field = "";
            match suffix {
                Suffix::Index(index) => field = key(index).map_or("", word),
                Suffix::Call(Call::AnonymousCall(arguments)) => self.call(owner, callee, arguments),
                Suffix::Call(Call::MethodCall(call)) => {
                    self.call(callee, word(call.name()), call.args());
                }
                _ => {}
            }
            owner = callee;
            callee = field;
        }
    }

    fn call(&mut self, owner: &str, callee: &str, arguments: &FunctionArgs) {
        let FunctionArgs::Parentheses { arguments, .. } = arguments else { return };
        let mut arguments = arguments.iter();
        let Some(first) = arguments.next() else { return };
        if ASKERS.contains(&callee) {
            self.ask(first);
        } else if owner == "table" && ["insert", "remove"].contains(&callee) {
            self.give(as_var(first).and_then(root), NameRole::Changed);
        } else if callee == "rawget"
            && variable(first).is_some_and(is_globals)
            && let Some(name) = arguments.next().and_then(as_string)
        {
            self.record_in(NameScope::Global, name, NameRole::Asked);
        }
    }
}

impl Visitor for NameWalk {
    fn visit_block(&mut self, block: &Block) {
        self.block_starts.push(self.visible.len());
        for name in self.awaited.remove(&std::ptr::from_ref(block)).unwrap_or_default() {
            self.declare(&name);
        }
    }

    fn visit_block_end(&mut self, block: &Block) {
        if self.repeats.last() != Some(&std::ptr::from_ref(block)) {
            self.close_block();
        }
    }

    fn visit_repeat(&mut self, repeat: &Repeat) {
        self.repeats.push(repeat.block());
        self.test(repeat.until());
    }

    fn visit_repeat_end(&mut self, _: &Repeat) {
        self.repeats.pop();
        self.close_block();
    }

    fn visit_numeric_for(&mut self, each: &NumericFor) {
        self.declare_in(each.block(), [word(each.index_variable())]);
    }

    fn visit_generic_for(&mut self, each: &GenericFor) {
        self.declare_in(each.block(), each.names().iter().map(word));
    }

    fn visit_function_body(&mut self, body: &FunctionBody) {
        self.open_functions += 1;
        for parameter in body.parameters() {
            if let Parameter::Name(name) = parameter {
                self.declare_in(body.block(), [word(name)]);
            }
        }
    }

    fn visit_function_body_end(&mut self, _: &FunctionBody) {
        self.open_functions -= 1;
    }

    fn visit_function_declaration(&mut self, function: &FunctionDeclaration) {
        if let Some(name) = function.name().names().iter().next() {
            self.record(name, NameRole::Changed);
        }
        if function.name().method_name().is_some() {
            self.declare_in(function.body().block(), ["self"]);
        }
    }

    fn visit_local_function(&mut self, function: &LocalFunction) {
        self.declare(word(function.name()));
    }

    fn visit_local_assignment(&mut self, locals: &LocalAssignment) {
        for (name, value) in locals.names().iter().zip(locals.expressions()) {
            let last_choice = match value {
                Expression::BinaryOperator { binop: BinOp::Or(_), rhs, .. } => rhs,
                _ => value,
            };
            let namesake = variable(last_choice).filter(|value| word(value) == word(name));
            self.give(namesake, NameRole::Fetched);
        }
    }

    fn visit_local_assignment_end(&mut self, locals: &LocalAssignment) {
        for name in locals.names() {
            self.declare(word(name));
        }
    }

    fn visit_assignment(&mut self, assignment: &Assignment) {
        for target in assignment.variables() {
            self.give(root(target), NameRole::Changed);
        }
    }

    fn visit_if(&mut self, branch: &If) {
        self.condition(branch.condition());
    }

    fn visit_else_if(&mut self, branch: &ElseIf) {
        self.condition(branch.condition());
    }

    fn visit_while(&mut self, repeat: &While) {
        self.test(repeat.condition());
    }

    fn visit_expression(&mut self, expression: &Expression) {
        match expression {
            Expression::UnaryOperator { unop: UnOp::Not(_), expression } => self.ask(expression),
            Expression::BinaryOperator { lhs, binop, rhs } => match binop {
                BinOp::And(_) | BinOp::Or(_) => self.ask_before(lhs, binop),
                BinOp::TwoEqual(_) | BinOp::TildeEqual(_) if is_nil(rhs) => {
                    self.ask_before(lhs, binop);
                }
                BinOp::TwoEqual(_) | BinOp::TildeEqual(_) if is_nil(lhs) => {
                    self.give(variable(rhs), NameRole::Asked);
                }
                _ => {}
            },
            _ => {}
        }
    }

    fn visit_function_call(&mut self, call: &FunctionCall) {
        self.calls(call.prefix(), call.suffixes());
    }

    fn visit_var(&mut self, var: &Var) {
        match var {
            Var::Name(name) => self.record(name, NameRole::Read),
            Var::Expression(path) => {
                self.calls(path.prefix(), path.suffixes());
                if let Some(name) = global_field(path) {
                    self.record_in(NameScope::Global, name, NameRole::Fetched);
                }
            }
            _ => {}
        }
    }

    fn visit_prefix(&mut self, prefix: &Prefix) {
        if let Some(name) = prefix_name(prefix) {
            self.record(name, NameRole::Indexed);
        }
    }
}
