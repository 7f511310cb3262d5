//! The program, tested from outside. One binary, because linking many would be slow.

mod home;
mod show;
mod solve;
mod docs;
mod errors;
mod loading;
mod sandbox;
