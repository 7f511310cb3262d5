//! Makes each effect from a few notes.

use crate::app::sound::effect::Effect;
use std::f32::consts::TAU;

const SAMPLE_RATE: f32 = 48_000.0;
/// A tone that starts at once clicks, so it rises for this many seconds.
const ATTACK: f32 = 0.003;

/// A tone that glides between two pitches, in hertz, and dies away. Times are in seconds.
struct Tone {
    start: f32,
    length: f32,
    pitch: [f32; 2],
    loudness: f32,
    /// How much of the third harmonic is in it.
    edge: f32,
}

impl Tone {
    /// The height of the wave, `time` after the tone's start.
    fn sample(&self, time: f32) -> f32 {
        let [from, to] = self.pitch;
        let phase = TAU * time * (from + (to - from) * time / self.length / 2.0);
        let envelope = (time / ATTACK).min(1.0) * (1.0 - time / self.length).powi(3);
        self.loudness * envelope * (phase.sin() + self.edge * (3.0 * phase).sin())
    }
}

fn tones(effect: Effect) -> Vec<Tone> {
    match effect {
        Effect::Move => {
            vec![Tone {
                start: 0.0,
                length: 0.04,
                pitch: [880.0, 990.0],
                loudness: 0.14,
                edge: 0.1,
            }]
        }
        Effect::Landing => vec![
            Tone { start: 0.0, length: 0.15, pitch: [240.0, 90.0], loudness: 0.6, edge: 0.2 },
            Tone { start: 0.0, length: 0.03, pitch: [1400.0, 700.0], loudness: 0.12, edge: 0.0 },
        ],
        Effect::Refusal => vec![
            Tone { start: 0.0, length: 0.1, pitch: [165.0, 140.0], loudness: 0.32, edge: 0.7 },
            Tone { start: 0.11, length: 0.1, pitch: [165.0, 140.0], loudness: 0.32, edge: 0.7 },
        ],
        Effect::Clear => tune(&[784.0, 1047.0, 1319.0, 1568.0], 0.045, 0.18),
        Effect::Win => tune(&[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0], 0.1, 0.45),
        Effect::NoWin => tune(&[440.0, 392.0, 330.0], 0.15, 0.4),
    }
}

/// Steady tones that start `step` seconds apart.
fn tune(pitches: &[f32], step: f32, length: f32) -> Vec<Tone> {
    let mut tones = Vec::new();
    for (index, &pitch) in pitches.iter().enumerate() {
        let start = index as f32 * step;
        tones.push(Tone { start, length, pitch: [pitch; 2], loudness: 0.26, edge: 0.15 });
    }
    tones
}

/// One channel, at `SAMPLE_RATE`.
pub fn samples(effect: Effect) -> Vec<f32> {
    let mut samples = Vec::new();
    for tone in tones(effect) {
        let first = (tone.start * SAMPLE_RATE) as usize;
        let end = first + (tone.length * SAMPLE_RATE) as usize;
        samples.resize(samples.len().max(end), 0.0);
        for (index, sample) in samples[first..end].iter_mut().enumerate() {
            *sample += tone.sample(index as f32 / SAMPLE_RATE);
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
