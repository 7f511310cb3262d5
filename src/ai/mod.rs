//! The computer opponent: an exact solver for plain rules, and a search for all others.

pub mod solver;
