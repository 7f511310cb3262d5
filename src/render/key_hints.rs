//! Which actions the key bar names during a match.

use super::keys::KeyHint;
use super::scene::Scene;
use crate::controls::Action;
use crate::look::Language;
use crate::play::{Match, MatchState, Seat};

pub(super) fn hints(scene: &Scene) -> Vec<KeyHint> {
    match &scene.window.keys {
        Some(own_hints) => own_hints.clone(),
        None if scene.window.is_online => online_hints(scene.play, scene.options.language),
        None => match_hints(scene.play, scene.options.language),
    }
}

fn online_hints(play: &Match, language: Language) -> Vec<KeyHint> {
    let mut hints = match_hints(play, language);
    let is_waiting = matches!(play.round().state(), MatchState::Ready);
    let is_watching = play.round().seats().are_all_remote();
    hints.retain(|hint| match hint.first_action() {
        Action::Back | Action::Review | Action::Share => true,
        Action::Hint | Action::Redo => false,
        Action::Pause => play.is_paused(),
        _ => !is_waiting && !is_watching,
    });
    hints
}

fn match_hints(play: &Match, language: Language) -> Vec<KeyHint> {
    use Action::{Back, Drop, MoveLeft, MoveRight, Pause, Redo, Review, Rotate, Undo};
    let hint = |actions: &[Action], phrase| KeyHint::new(actions, language.phrase(phrase));
    let mut hints = match play.round().state() {
        MatchState::Ready => vec![hint(&[MoveLeft, Rotate, MoveRight, Drop], "key.start")],
        MatchState::Over { .. } if play.round().history().played() == 0 => {
            vec![hint(&[Rotate], "key.next_round")]
        }
        MatchState::Over { .. } => {
            let again = if play.winner().is_some() { "key.rematch" } else { "key.next_round" };
            let share = hint(&[Action::Share], "menu.share");
            vec![hint(&[Rotate], again), hint(&[Review], "key.review"), share]
        }
        _ if play.is_paused() => vec![hint(&[Pause], "key.resume")],
        _ if !play.round().seats().has_human() => vec![hint(&[Pause], "key.pause")],
        _ => turn_hints(play, language),
    };
    if play.round().has_move_to_undo() {
        hints.push(hint(&[Undo], "key.undo").working(takes_keys(play)));
    }
    if play.round().can_redo() {
        hints.push(hint(&[Redo], "key.redo"));
    }
    hints.push(hint(&[Back], "key.menu"));
    hints
}

/// What a person can do with the piece in hand.
fn turn_hints(play: &Match, language: Language) -> Vec<KeyHint> {
    let hint = |actions: &[Action], phrase| KeyHint::new(actions, language.phrase(phrase));
    let rules = play.rules();
    let works = takes_keys(play) && play.round().seat_to_move() == Seat::Human;
    let offer = rules.offer(play.round().selector().offer);
    let is_piece = offer.piece().is_some();
    let is_steered_game = rules.descent.is_some();
    let can_rotate = rules.pieces().any(|(_, piece)| piece.can_rotate());
    let mut hints = Vec::new();
    if offer.aim.has_row() {
        let arrows = [Action::MoveLeft, Action::Rotate, Action::MoveRight, Action::Drop];
        let vertical = [Action::Rotate, Action::Drop];
        let arrows: &[Action] = if offer.aim.has_column() { &arrows } else { &vertical };
        hints.push(hint(arrows, "key.aim").working(works));
        if can_rotate {
            hints.push(hint(&[Action::RotateForward], "key.rotate").working(works && is_piece));
        }
        hints.push(hint(&[Action::LetGo], "key.play").working(works));
    } else {
        let moving = hint(&[Action::MoveLeft, Action::MoveRight], "key.move");
        hints.push(moving.working(works && offer.aim.has_column()));
        if can_rotate {
            // A game with `hold` is a modern one, whose players expect to rotate both ways.
            let both_ways = [Action::RotateBack, Action::Rotate];
            let keys = if rules.hold.is_some() { &both_ways[..] } else { &both_ways[1..] };
            hints.push(hint(keys, "key.rotate").working(works && is_piece));
        }
        if is_piece && is_steered_game {
            hints.push(hint(&[Action::Drop], "key.hurry").working(works));
            hints.push(hint(&[Action::LetGo], "key.drop").working(works));
        } else {
            let phrase = if is_piece { "key.drop" } else { "key.play" };
            hints.push(hint(&[Action::Drop], phrase).working(works));
        }
    }
    if play.round().history().now().offers(rules).len() > 1 {
        hints.push(hint(&[Action::NextOffer], "key.choose").working(works));
    }
    if rules.hold.is_some() {
        hints.push(
            hint(&[Action::Hold], "status.hold").working(works && !play.game().is_hold_spent()),
        );
    }
    hints.push(hint(&[Action::Hint], "key.hint").working(works));
    if is_steered_game {
        hints.push(hint(&[Action::Pause], "key.pause"));
    }
    hints
}

/// Keys are dimmed while a move is shown. A steered piece drops in an instant and many times a
/// minute, so dimming for that would only flicker.
fn takes_keys(play: &Match) -> bool {
    play.round().state().animation().is_none() || play.rules().descent.is_some()
}
