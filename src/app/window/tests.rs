use super::keyboard::{Keyboard, Stroke::*};
use crate::app::event::WindowEvent::{KeyDown, KeyUp};
use crate::controls::{Key, KeyCode};
use minifb::Key as Code;

#[test]
fn short_taps_all_count_and_the_systems_repeats_do_not() {
    let strokes = [Down(Code::Left), Down(Code::Left), Up(Code::Left), Down(Code::Left)];
    let left = Key::plain(KeyCode::Left);
    assert_eq!(Keyboard::default().read(&strokes), [KeyDown(left), KeyUp(left), KeyDown(left)]);
}
