//! Stands in for `device` in a build that has no sound.

use super::effect::Effect;
use std::sync::mpsc::Receiver;

pub fn play_all(_requests: &Receiver<(Effect, u8)>) {}
