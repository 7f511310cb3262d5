//! The program, tested from outside. One binary, because linking many would be slow.

mod docs;
mod errors;
mod home;
mod library;
mod loading;
mod sandbox;
mod picture;
mod show;
mod solve;
