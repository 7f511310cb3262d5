//! The computer opponent: an exact solver for plain rules, and a search for all others.
//!
//! Everything here may think for long, so the window calls it on a worker.

mod computer;
mod effort;
mod error;
mod level;
mod review;
pub mod solver;
mod value;

pub use computer::Computer;
pub use effort::{Effort, Pace};
pub use error::{SearchError, SearchFault};
pub use level::{Level, Refusal, UnknownLevel};
pub use review::{Mistake, Review};
pub use value::{Assessment, Proof, Value};
