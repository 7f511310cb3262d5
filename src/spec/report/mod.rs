//! Turns outcomes into text: for people, as TAP, or as JUnit XML.
//!
//! The first two print a line as each test ends. JUnit needs its totals first, so it is printed whole.

mod junit;
mod plain;
mod tap;
mod test_report;
mod wording;

pub use test_report::{ReportFormat, TestReport};
