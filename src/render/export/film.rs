//! A round played again for the camera, by the very match that the window runs.

use super::reel::Reel;
use crate::look::Look;
use crate::play::{Input, Match, Record, State};
use crate::render::paint::Canvas;
use crate::render::{Extras, Options, Renderer, Scene};
use crate::rules::{Fault, Move, Player, Referee};

const SIZE: [usize; 2] = [768, 432];
/// A GIF counts in hundredths of a second.
const FRAME: u16 = 4;
/// The match takes this many steps for each frame.
const STEPS: u8 = 2;
const STEP_MS: f64 = 20.0;
/// Of a longer round, only so many last moves are played out, after a time-lapse of the rest.
const PLAYED_MOVES: usize = 60;
const LAPSE_FRAMES: usize = 40;
const LAPSE_FRAME: u16 = 12;
/// In frames: before the first move, and while the result is celebrated.
const OPENING: usize = 10;
const ENDING: usize = 30;
const LAST_FRAME: u16 = 200;

struct Camera<'a> {
    canvas: Canvas,
    renderer: Renderer,
    look: &'a Look,
    options: Options,
    extras: Extras,
}

impl Camera<'_> {
    fn shoot(&mut self, play: &Match) -> &[u32] {
        let Self { canvas, renderer, look, options, extras } = self;
        canvas.begin(SIZE);
        renderer.draw(canvas, &Scene { play, look, options: *options, extras });
        canvas.finish();
        canvas.pixels()
    }
}

/// The match's round, from its first move to where it stands, as a GIF file's bytes.
pub fn gif(
    referee: &Referee,
    play: &Match,
    look: &Look,
    options: Options,
) -> Result<Vec<u8>, Fault> {
    let moves: Vec<Move> = play.round().moves().collect();
    let extras = Extras { keys: Some(Vec::new()), ..Extras::default() };
    let (canvas, renderer) = (Canvas::default(), Renderer::frugal());
    let mut camera = Camera { canvas, renderer, look, options, extras };

    // One palette serves the whole film, so that nothing shimmers.
    let samples =
        [moves.len() / 3, moves.len() * 2 / 3, moves.len().saturating_sub(1), moves.len()];
    let samples = samples.map(|count| camera.shoot(&play.still(count)).to_vec());
    let mut reel = Reel::new(SIZE, samples.iter().flatten().copied());

    let skipped = moves.len().saturating_sub(PLAYED_MOVES);
    for count in (0..skipped).step_by(skipped.div_ceil(LAPSE_FRAMES).max(1)) {
        reel.add(camera.shoot(&play.still(count)), LAPSE_FRAME);
    }

    let mut record = Record { undone: Vec::new(), ..play.record() };
    record.moves.truncate(skipped);
    let (mut actor, _) = Match::restore(referee, &record)?;
    Player::all(actor.rules().players).for_each(|player| actor.seat_computer(player, true));
    actor.input(referee, Input::Down)?;
    camera.renderer = Renderer::frugal();
    let mut roll = |actor: &mut Match| {
        reel.add(camera.shoot(actor), FRAME);
        // Only the fall keeps its real speed. The selector hurries, which makes a smaller file.
        let aiming = actor.is_moving() && matches!(actor.state(), State::Playing(_));
        (0..if aiming { 2 * STEPS } else { STEPS }).try_for_each(|_| actor.frame(referee, STEP_MS))
    };
    (0..OPENING).try_for_each(|_| roll(&mut actor))?;
    for &mv in &moves[skipped..] {
        actor.input(referee, Input::Computer(actor.ticket(), mv))?;
        while actor.is_moving() {
            roll(&mut actor)?;
        }
    }
    (0..ENDING).try_for_each(|_| roll(&mut actor))?;
    reel.add(camera.shoot(&actor), LAST_FRAME);
    Ok(reel.finish())
}
