//! The whole game with no display: events go in, on a clock of the test's own.

mod faults;
mod keys;
mod menus;
mod phrases;
mod playing;
mod saving;
mod slow_hooks;
mod strangers;
mod user;
