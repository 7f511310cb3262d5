//! The tree of one file's blocks, tests and hooks.

use mlua::Function;
use std::rc::Rc;

/// The blocks are kept in one list, and refer to each other by their index in it.
pub struct SpecSuite {
    blocks: Vec<SpecBlock>,
    entry_count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlockId(usize);

struct SpecBlock {
    heading: Rc<BlockHeading>,
    entries: Vec<BlockEntry>,
    hooks: Vec<(SpecHook, Function)>,
}

/// What is known of a block before its body runs.
pub struct BlockHeading {
    pub kind: BlockKind,
    pub parent: Option<BlockId>,
    /// With the names of the blocks around it.
    pub full_name: String,
    /// Its index among its parent's entries, after that of each block around it. Unlike a
    /// [`BlockId`], this is the same when the file is loaded again without some other block.
    pub path: Rc<[usize]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockKind {
    Describe,
    /// What it does to the globals is undone when it ends.
    Insulate,
    /// What it does to the globals outlasts an `insulate` directly around it.
    Expose,
}

#[derive(Clone)]
pub enum BlockEntry {
    Test(Rc<SpecTest>),
    Block(BlockId, BodyState),
}

/// How far a block's body got while the file loaded.
#[derive(Clone)]
pub enum BodyState {
    Finished,
    /// It runs when the tests before it have run.
    Waiting(Function),
    /// It raised an error, perhaps only because it needs the tests before it to have run.
    Failed(Function),
}

pub struct SpecTest {
    pub name: String,
    pub line: Option<usize>,
    /// A pending test has none.
    pub body: Option<Function>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SpecHook {
    Setup,
    LazySetup,
    BeforeEach,
    AfterEach,
    LazyTeardown,
    Teardown,
}

impl SpecHook {
    pub fn name(self) -> &'static str {
        match self {
            Self::Setup => "setup",
            Self::LazySetup => "lazy_setup",
            Self::BeforeEach => "before_each",
            Self::AfterEach => "after_each",
            Self::LazyTeardown => "lazy_teardown",
            Self::Teardown => "teardown",
        }
    }
}

impl BlockId {
    /// The file itself, which is the outermost block.
    pub const FILE: Self = Self(0);
}

impl BlockHeading {
    /// The full name of something inside this block.
    pub fn name_inside(&self, name: &str) -> String {
        if self.full_name.is_empty() || name.is_empty() {
            format!("{}{name}", self.full_name)
        } else {
            format!("{} {name}", self.full_name)
        }
    }
}

impl SpecSuite {
    pub fn new() -> Self {
        let mut suite = Self { blocks: Vec::new(), entry_count: 0 };
        suite.push_block(Rc::new(BlockHeading {
            kind: BlockKind::Describe,
            parent: None,
            full_name: String::new(),
            path: Rc::new([]),
        }));
        suite
    }

    /// How many tests and blocks have been declared.
    pub fn entry_count(&self) -> usize {
        self.entry_count
    }

    pub fn heading(&self, block: BlockId) -> Rc<BlockHeading> {
        self.blocks[block.0].heading.clone()
    }

    pub fn entries(&self, block: BlockId) -> Vec<BlockEntry> {
        self.blocks[block.0].entries.clone()
    }

    /// In the order in which they were declared.
    pub fn hooks(&self, block: BlockId, wanted: SpecHook) -> Vec<Function> {
        let hooks = self.blocks[block.0].hooks.iter().filter(|(hook, _)| *hook == wanted);
        hooks.map(|(_, function)| function.clone()).collect()
    }

    pub fn add_test(&mut self, block: BlockId, test: SpecTest) {
        self.push_entry(block, BlockEntry::Test(Rc::new(test)));
    }

    pub fn add_hook(&mut self, block: BlockId, hook: SpecHook, function: Function) {
        self.blocks[block.0].hooks.push((hook, function));
    }

    pub fn add_block(&mut self, parent: BlockId, kind: BlockKind, name: &str) -> BlockId {
        let outer = &self.blocks[parent.0];
        let full_name = outer.heading.name_inside(name);
        let path = outer.heading.path.iter().copied().chain([outer.entries.len()]).collect();
        let heading = BlockHeading { kind, parent: Some(parent), full_name, path };
        let block = self.push_block(Rc::new(heading));
        self.push_entry(parent, BlockEntry::Block(block, BodyState::Finished));
        block
    }

    /// An empty block in the place of another, for a second run of its body. What that declares
    /// again is not counted twice.
    pub fn add_empty_copy(&mut self, block: BlockId) -> BlockId {
        self.entry_count = self.entry_count.saturating_sub(self.blocks[block.0].entries.len());
        self.push_block(self.heading(block))
    }

    pub fn set_body_state(&mut self, block: BlockId, state: BodyState) {
        let heading = self.heading(block);
        if let Some(parent) = heading.parent
            && let Some(&index) = heading.path.last()
        {
            self.blocks[parent.0].entries[index] = BlockEntry::Block(block, state);
        }
    }

    fn push_block(&mut self, heading: Rc<BlockHeading>) -> BlockId {
        self.blocks.push(SpecBlock { heading, entries: Vec::new(), hooks: Vec::new() });
        BlockId(self.blocks.len() - 1)
    }

    fn push_entry(&mut self, block: BlockId, entry: BlockEntry) {
        self.blocks[block.0].entries.push(entry);
        self.entry_count += 1;
    }
}
