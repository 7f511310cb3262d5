//! The whole game with no display: events go in, on a clock of the test's own.

mod aiming;
mod falling_blocks;
mod faults;
mod first_screen;
mod keys;
mod languages;
mod menus;
mod options;
mod phrases;
mod playing;
mod previews;
mod puzzles;
mod records;
mod saved_games;
mod saving;
mod setup;
mod sharing;
mod slow_hooks;
mod statistics;
mod strangers;
mod user;
