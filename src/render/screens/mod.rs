//! What sits above or beside the match: menus, help, the timeline, errors and notices.
//!
//! Each is a function that takes a [`ScreenPainter`] and plain data, which is already translated.
//! It draws on the painter's canvas, and notes in the painter where it can be clicked.

mod buttons;
mod card;
mod fault;
mod help;
mod list_page;
mod message_page;
mod notice;
mod page;
mod painter;
mod timeline;

pub use buttons::{LargeButton, draw_button_row, draw_lone_button, draw_question};
pub use card::ModCard;
pub use fault::draw_fault_strip;
pub use help::{HelpLine, draw_help};
pub use list_page::{ListPage, ListRow, VISIBLE_ROWS, draw_list_page};
pub use message_page::{MessagePage, draw_message_page};
pub use notice::{NoticePlace, draw_notice};
pub use painter::{ScreenPainter, ScreenTarget};
pub use timeline::{EvaluationCurve, Timeline, VerdictMark, draw_timeline};
