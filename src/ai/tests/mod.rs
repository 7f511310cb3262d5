//! The computer, through its public face.

mod analysis;
mod faults;
mod levels;
mod support;
mod tactics;
