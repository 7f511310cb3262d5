//! Frames to a GIF: one palette, and for each frame only the pixels that changed.

use super::channels;
use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// The last index is for the pixels that stay as they were.
const UNCHANGED: u8 = 255;
/// The squared distance under which two colours pass for one, in a pixel that is changing.
const ALIKE: u32 = 360;
const WRITTEN: &str = "the sizes are valid, and memory takes all that is written";

pub struct Reel {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    palette: Vec<[u8; 3]>,
    nearest: FxHashMap<[u8; 3], u8>,
    /// Which pixels changed in the last frame.
    restless: Vec<bool>,
    /// The last frame as it was drawn, and as the GIF shows it.
    drawn: Vec<u32>,
    shown: Vec<u8>,
    /// Held back, in case the frames after it are the same.
    pending: Option<Frame<'static>>,
}

impl Reel {
    /// A reel whose colours suit `samples`.
    pub fn new([width, height]: [usize; 2], samples: impl Iterator<Item = u32>) -> Self {
        let mut counts = BTreeMap::new();
        samples.for_each(|pixel| *counts.entry(channels(pixel)).or_insert(0_usize) += 1);
        // Counted in full, the sky would take every colour from the tubes.
        let weighted = counts.into_iter().flat_map(|([red, green, blue], count)| {
            std::iter::repeat_n([red, green, blue, 255], (count as f32).powf(0.7) as usize)
        });
        let colors = NeuQuant::new(1, UNCHANGED.into(), &weighted.flatten().collect::<Vec<_>>());
        let colors = colors.color_map_rgb();
        let mut encoder =
            Encoder::new(Vec::new(), width as u16, height as u16, &colors).expect(WRITTEN);
        encoder.set_repeat(Repeat::Infinite).expect(WRITTEN);
        Self {
            encoder,
            width,
            palette: colors.as_chunks().0.to_vec(),
            nearest: FxHashMap::default(),
            restless: vec![false; width * height],
            drawn: vec![u32::MAX; width * height],
            shown: vec![UNCHANGED; width * height],
            pending: None,
        }
    }

    /// Shows `pixels` for so many hundredths of a second.
    pub fn add(&mut self, pixels: &[u32], delay: u16) {
        let mut changes: Vec<(usize, usize, u8)> = Vec::new();
        for (place, &pixel) in pixels.iter().enumerate() {
            let pixel = pixel & 0xff_ffff;
            let changed = std::mem::replace(&mut self.drawn[place], pixel) != pixel;
            let restless = std::mem::replace(&mut self.restless[place], changed);
            if !changed && !restless {
                continue;
            }
            // In motion, a near colour will do: the one shown is cheapest, then the one just
            // written. The pixel is put right once it stops, so that nothing leaves a stain.
            let (color, exact) = (channels(pixel), !(changed && restless));
            let cheap = [Some(self.shown[place]), changes.last().map(|(.., index)| *index)];
            let passes = |index: &u8| !exact && self.distance(*index, color) <= ALIKE;
            let index =
                cheap.into_iter().flatten().find(passes).unwrap_or_else(|| self.index(color));
            if std::mem::replace(&mut self.shown[place], index) != index {
                changes.push((place % self.width, place / self.width, index));
            }
        }
        let (Some(&(_, top, _)), Some(&(_, bottom, _))) = (changes.first(), changes.last()) else {
            self.pending
                .iter_mut()
                .for_each(|frame| frame.delay = frame.delay.saturating_add(delay));
            return;
        };
        let widen = |(left, right), &(x, ..): &(usize, usize, u8)| (x.min(left), x.max(right));
        let (left, right) = changes.iter().fold((usize::MAX, 0), widen);
        let (width, height) = (right - left + 1, bottom - top + 1);
        let mut patch = vec![UNCHANGED; width * height];
        changes.iter().for_each(|(x, y, index)| patch[(y - top) * width + x - left] = *index);
        let frame = Frame::from_indexed_pixels(width as u16, height as u16, patch, Some(UNCHANGED));
        let (left, top, dispose) = (left as u16, top as u16, DisposalMethod::Keep);
        self.flush();
        self.pending = Some(Frame { left, top, delay, dispose, ..frame });
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.flush();
        self.encoder.into_inner().expect(WRITTEN)
    }

    fn flush(&mut self) {
        if let Some(frame) = self.pending.take() {
            self.encoder.write_frame(&frame).expect(WRITTEN);
        }
    }

    fn distance(&self, index: u8, color: [u8; 3]) -> u32 {
        let pairs = self.palette[usize::from(index)].into_iter().zip(color);
        pairs.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
    }

    fn index(&mut self, color: [u8; 3]) -> u8 {
        self.nearest.get(&color).copied().unwrap_or_else(|| {
            let index = (0..UNCHANGED).min_by_key(|it| self.distance(*it, color)).unwrap_or(0);
            self.nearest.insert(color, index);
            index
        })
    }
}
