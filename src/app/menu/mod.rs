//! The menu, which is a stack of pages.
//!
//! `stack.rs` moves the selection and goes from page to page. Each page, in `pages`, only says what
//! its rows show and what choosing or changing one asks for.

mod list;
mod page;
mod pages;
mod previews;
mod sample;
mod stack;

pub use page::{MenuContext, MenuRequest};
pub use pages::{HelpPage, MainPage, ModsPage, PuzzlesPage, SetupPage, SharePage};
pub use stack::Menu;
