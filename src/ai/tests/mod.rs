//! The computer, through its public face.

mod analysis;
mod faults;
mod levels;
mod puzzles;
mod reviews;
mod support;
mod tactics;
