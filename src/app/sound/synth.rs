//! The effects, made from a few notes each.

use super::Effect;
use std::f32::consts::TAU;

pub const SAMPLE_RATE: f32 = 48_000.0;

/// A tone that glides between two pitches, in hertz, and dies away. Times are in seconds.
struct Note {
    start: f32,
    length: f32,
    pitch: [f32; 2],
    loudness: f32,
    /// How much of the third harmonic is in it.
    edge: f32,
}

fn notes(effect: Effect) -> Vec<Note> {
    let single = |length, pitch, loudness, edge| Note { start: 0.0, length, pitch, loudness, edge };
    let tune = |pitches: &[f32], step: f32, length: f32| {
        let note = |(index, &pitch)| Note {
            start: index as f32 * step,
            ..single(length, [pitch; 2], 0.26, 0.15)
        };
        pitches.iter().enumerate().map(note).collect()
    };
    match effect {
        Effect::Move => vec![single(0.04, [880.0, 990.0], 0.14, 0.1)],
        Effect::Landing => {
            vec![single(0.15, [240.0, 90.0], 0.6, 0.2), single(0.03, [1400.0, 700.0], 0.12, 0.0)]
        }
        Effect::Refusal => {
            [0.0, 0.11].map(|start| Note { start, ..single(0.1, [165.0, 140.0], 0.32, 0.7) }).into()
        }
        Effect::Clear => tune(&[784.0, 1047.0, 1319.0, 1568.0], 0.045, 0.18),
        Effect::Win => tune(&[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0], 0.1, 0.45),
        Effect::NoWin => tune(&[440.0, 392.0, 330.0], 0.15, 0.4),
    }
}

/// One channel, at `SAMPLE_RATE`.
pub fn samples(effect: Effect) -> Vec<f32> {
    /// A tone that starts at once clicks.
    const ATTACK: f32 = 0.003;
    let count = |seconds: f32| (seconds * SAMPLE_RATE) as usize;
    let mut samples = Vec::new();
    for Note { start, length, pitch: [from, to], loudness, edge } in notes(effect) {
        samples.resize(samples.len().max(count(start) + count(length)), 0.0);
        for (index, sample) in samples[count(start)..][..count(length)].iter_mut().enumerate() {
            let time = index as f32 / SAMPLE_RATE;
            let phase = TAU * time * (from + (to - from) * time / length / 2.0);
            let envelope = (time / ATTACK).min(1.0) * (1.0 - time / length).powi(3);
            *sample += loudness * envelope * (phase.sin() + edge * (3.0 * phase).sin());
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;
    use Effect::*;

    #[test]
    fn every_effect_is_short_and_audible_and_neither_clips_nor_clicks() {
        for effect in [Move, Landing, Refusal, Clear, Win, NoWin] {
            let samples = samples(effect);
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..1.0).contains(&peak), "{effect:?} peaks at {peak}");
            assert!(samples.len() < SAMPLE_RATE as usize, "{effect:?}");
            assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 1e-3, "{effect:?}");
        }
    }
}
