//! Which keys the key bar names during a match.

use super::keys::{Key, KeyHint};
use super::scene::Scene;
use crate::play::State;
use crate::rules::Player;

pub(super) fn hints(scene: &Scene) -> Vec<KeyHint> {
    scene.extras.keys.clone().unwrap_or_else(|| match_hints(scene))
}

fn match_hints(Scene { play, options, .. }: &Scene) -> Vec<KeyHint> {
    use Key::{Down, Escape, Left, Letter, Right, Space, Tab, Up};
    let mut hints = Vec::new();
    let mut add = |keys: &[Key], label, works| {
        hints.push(KeyHint { works, ..KeyHint::new(keys, options.language.phrase(label)) });
    };
    let (rules, game) = (play.rules(), play.game());
    let seats = Player::all(rules.players).map(|player| play.is_computer(player));
    let (people, computers) = (seats.clone().any(|it| !it), seats.clone().any(|it| it));
    let dropping = matches!(play.state(), State::Dropping(_));
    let steered = rules.descent.is_some();
    // A steered piece drops in an instant, many times a minute: dimming for that would flicker.
    let settled = !dropping || steered;
    match play.state() {
        State::Ready => add(&[Left, Up, Right, Down], "key.start", true),
        State::Over { .. } => {
            add(&[Up], "key.next_round", true);
            if game.turn() > 1 {
                add(&[Letter('V')], "key.review", true);
            }
        }
        _ if play.is_paused() => add(&[Letter('P')], "key.resume", true),
        _ if !people => add(&[Letter('P')], "key.pause", true),
        _ => {
            let works = settled && !play.is_computer(game.player());
            let offer = rules.offer(play.selector().offer);
            add(&[Left, Right], "key.move", works && offer.is_aimed());
            if rules.pieces().any(|(_, piece)| piece.distinct().count() > 1) {
                add(&[Up], "key.turn", works && offer.piece().is_some());
            }
            match offer.piece() {
                Some(_) if steered => {
                    add(&[Down], "key.hurry", works);
                    add(&[Space], "key.drop", works);
                }
                Some(_) => add(&[Down], "key.drop", works),
                None => add(&[Down], "key.play", works),
            }
            if play.offers().len() > 1 {
                add(&[Tab], "key.choose", works);
            }
            add(&[Letter('H')], "key.hint", works);
            if steered {
                add(&[Letter('P')], "key.pause", true);
            }
        }
    }
    if play.can_undo() || dropping && game.turn() > 1 + u32::from(computers && people) {
        add(&[Letter('U')], "key.undo", settled);
    }
    if play.can_redo() {
        add(&[Letter('R')], "key.redo", true);
    }
    add(&[Escape], "key.menu", true);
    hints
}
