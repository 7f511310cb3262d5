//! What the targets do with a mod once it has loaded.

use neondrop::internals::look::Language;
use neondrop::internals::mods::{LoadedMod, Origin, Sources, Watchdog};
use neondrop::internals::controls::Action;
use neondrop::internals::play::{Match, Record};
use neondrop::internals::render::paint::Canvas;
use neondrop::internals::render::{WindowInfo, DisplayOptions, MatchPainter, Scene};
use neondrop::internals::rules::Referee;
use std::sync::Arc;

pub fn one_file(text: String) -> Arc<Sources> {
    let main = "fuzz.lua".to_owned();
    Arc::new(Sources { files: [(main.clone(), text)].into(), main, ..Sources::default() })
}

/// Loads the sources, replays the record, presses a few keys and draws. Errors are fine.
pub fn exercise(sources: Arc<Sources>, record: Record) {
    let watchdog = Watchdog::new();
    let guard = watchdog.clone();
    _ = watchdog.run(move || {
        let loaded = LoadedMod::load(&Origin::Saved(sources), &guard).ok()?;
        let referee = Referee::new(&loaded.rules).ok()?;
        let (mut play, _) = Match::restore(&referee, &record).ok()?;
        for input in
            [Action::Rotate, Action::NextOffer, Action::Rotate, Action::LetGo, Action::Redo, Action::Hold, Action::RotateBack, Action::Drop, Action::LetGo]
        {
            play.act(&referee, input).ok()?;
            (0..20).try_for_each(|_| play.frame(&referee, 33.0)).ok()?;
        }
        let (mut canvas, options) = (Canvas::default(), DisplayOptions::speaking(Language::ENGLISH));
        canvas.begin([160, 120]);
        let scene = Scene { play: &play, look: &loaded.look, options, window: &WindowInfo::default() };
        MatchPainter::default().draw(&mut canvas, &scene);
        Some(canvas.finish())
    });
}
