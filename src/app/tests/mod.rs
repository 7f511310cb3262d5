//! The whole game with no display: events go in, on a clock of the test's own.

mod aiming;
mod falling_blocks;
mod faults;
mod keys;
mod menus;
mod options;
mod phrases;
mod playing;
mod previews;
mod records;
mod saving;
mod slow_hooks;
mod strangers;
mod user;
