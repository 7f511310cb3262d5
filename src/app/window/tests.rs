use super::keyboard::{Keyboard, Stroke, Stroke::*, Tempo};
use crate::app::event::{Event, Event::*, Key};
use minifb::Key as Code;

fn read(strokes: &[Stroke]) -> Vec<Event> {
    Keyboard::default().read(strokes, 0.0, Tempo::CALM)
}

/// Reads every 10 ms for two seconds, with the strokes that `at` gives for that time.
fn over_time(tempo: Tempo, at: impl Fn(u32) -> Vec<Stroke>) -> Vec<(u32, Event)> {
    let mut keyboard = Keyboard::default();
    let mut read =
        |ms| keyboard.read(&at(ms), f64::from(ms), tempo).into_iter().map(move |e| (ms, e));
    (0..2000).step_by(10).flat_map(&mut read).collect()
}

#[test]
fn taps_shorter_than_a_frame_all_count_in_order() {
    let taps = [Code::Left, Code::Left, Code::Down].map(|code| [Down(code), Up(code)]).concat();
    assert_eq!(read(&taps), [Key::Left, Key::Left, Key::Down].map(Press));
}

#[test]
fn the_systems_repeats_are_never_presses() {
    for strokes in [
        vec![Down(Code::Down)],
        vec![Down(Code::Space), Typed(' ')],
        vec![Down(Code::Key4), Typed('4')],
        vec![Typed('é')],
    ] {
        let held =
            |ms| if ms == 0 || ms >= 660 && ms % 40 == 20 { strokes.clone() } else { vec![] };
        let events = over_time(Tempo::CALM, held);
        let presses = events.iter().filter(|(_, event)| matches!(event, Press(_)));
        assert_eq!(presses.count(), 1, "{strokes:?}");
    }
}

#[test]
fn a_french_digit_pressed_twice_counts_twice() {
    let events = over_time(Tempo::CALM, |ms| vec![Typed('&'); usize::from(ms == 0 || ms == 660)]);
    assert_eq!(events, [(0, Press(Key::Digit(1))), (760, Press(Key::Digit(1)))]);
}

#[test]
fn a_held_arrow_waits_then_repeats_and_the_later_direction_wins() {
    let events = over_time(Tempo::BRISK, |ms| match ms {
        0 => vec![Down(Code::Left)],
        250 => vec![Down(Code::Right)],
        420 => vec![Up(Code::Right)],
        590 => vec![Up(Code::Left)],
        _ => vec![],
    });
    let (left, right) = (Repeat(Key::Left), Repeat(Key::Right));
    let (first, second) = ((0, Press(Key::Left)), (250, Press(Key::Right)));
    assert_eq!(
        events,
        [first, (160, left), (200, left), (240, left), second, (410, right), (580, left)]
    );
}

#[test]
fn a_key_held_when_the_focus_goes_stops_and_can_be_pressed_again() {
    let mut keyboard = Keyboard::default();
    keyboard.read(&[Down(Code::Left)], 0.0, Tempo::CALM);
    keyboard.release_all();
    assert_eq!(keyboard.read(&[], 5000.0, Tempo::CALM), []);
    assert_eq!(keyboard.read(&[Down(Code::Left)], 5000.0, Tempo::CALM), [Press(Key::Left)]);
}

#[test]
fn the_french_digit_row_gives_one_digit_a_press_on_every_platform() {
    let x11 = "&é\"'(-è_ç".chars().flat_map(|character| match character {
        '\'' => vec![Down(Code::Apostrophe), Typed(character)],
        '-' => vec![Down(Code::Minus), Typed(character)],
        _ => vec![Typed(character)],
    });
    let digits: Vec<_> = (1..=9).map(|digit| Press(Key::Digit(digit))).collect();
    assert_eq!(read(&x11.collect::<Vec<_>>()), digits);
    let shifted = [Down(Code::LeftShift), Typed('1'), Down(Code::Apostrophe), Typed('4')];
    assert_eq!(read(&shifted), [digits[0], digits[3]]);
    let by_place = [Down(Code::Key1), Typed('&'), Down(Code::Key2), Typed('é')];
    assert_eq!(read(&by_place), digits[..2]);
}

#[test]
fn a_minus_is_no_digit_on_a_keyboard_that_has_shown_its_own() {
    let strokes = [Down(Code::Key3), Typed('3'), Down(Code::Minus), Typed('-')];
    assert_eq!(read(&strokes), [Press(Key::Digit(3))]);
}

#[test]
fn letters_go_by_what_they_type_and_else_by_their_place() {
    assert_eq!(read(&[Down(Code::Semicolon), Typed('m')]), [Press(Key::Mute)]);
    assert_eq!(read(&[Down(Code::M), Typed(',')]), []);
    assert_eq!(read(&[Down(Code::U), Typed('г')]), [Press(Key::Undo)]);
    assert_eq!(read(&[Down(Code::LeftCtrl), Down(Code::W), Typed('\u{1a}')]), [Press(Key::Undo)]);
    assert_eq!(read(&[Down(Code::LeftCtrl), Down(Code::Y)]), [Press(Key::Redo)]);
    let command_z = [Down(Code::LeftSuper), Down(Code::Z), Typed('z'), Down(Code::Z), Typed('z')];
    assert_eq!(read(&command_z), [Press(Key::Undo); 2]);
    assert_eq!(
        read(&[Down(Code::RightShift), Down(Code::Tab), Typed('\t')]),
        [Press(Key::BackTab)]
    );
}
