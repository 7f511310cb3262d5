//! Writes frames as a GIF.
//!
//! All frames share one palette. Each holds only the box around the pixels that changed, and the
//! other pixels in that box are transparent.

use crate::render::paint::rgb_bytes;
use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// The last index is for the pixels that stay as they were.
const UNCHANGED: u8 = 255;
/// The squared distance under which two colours pass for one, in a pixel that is changing.
const MAX_ALIKE_DISTANCE: u32 = 360;
const CANNOT_FAIL: &str = "the sizes are valid, and memory takes all that is written";

pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    palette: Vec<[u8; 3]>,
    nearest: FxHashMap<[u8; 3], u8>,
    /// Which pixels changed in the last frame.
    just_changed: Vec<bool>,
    /// The last frame as it was drawn, and as the GIF shows it.
    drawn: Vec<u32>,
    shown: Vec<u8>,
    /// The last frame is held back, so that it can be shown for longer if the next is the same.
    pending: Option<Frame<'static>>,
}

impl GifWriter {
    /// A writer whose colours suit `samples`.
    pub fn new([width, height]: [usize; 2], samples: impl Iterator<Item = u32>) -> Self {
        let mut counts = BTreeMap::new();
        for pixel in samples {
            *counts.entry(rgb_bytes(pixel)).or_insert(0_usize) += 1;
        }
        // Common colours count for less than their share, or the sky would leave none for the tubes.
        let weighted = counts.into_iter().flat_map(|([red, green, blue], count)| {
            std::iter::repeat_n([red, green, blue, 255], (count as f32).powf(0.7) as usize)
        });
        let colors = NeuQuant::new(1, UNCHANGED.into(), &weighted.flatten().collect::<Vec<_>>());
        let colors = colors.color_map_rgb();
        let mut encoder =
            Encoder::new(Vec::new(), width as u16, height as u16, &colors).expect(CANNOT_FAIL);
        encoder.set_repeat(Repeat::Infinite).expect(CANNOT_FAIL);
        Self {
            encoder,
            width,
            palette: colors.as_chunks().0.to_vec(),
            nearest: FxHashMap::default(),
            just_changed: vec![false; width * height],
            drawn: vec![u32::MAX; width * height],
            shown: vec![UNCHANGED; width * height],
            pending: None,
        }
    }

    /// Shows `pixels` for `delay` hundredths of a second.
    pub fn add(&mut self, pixels: &[u32], delay: u16) {
        let changes = self.changes(pixels);
        let Some(frame) = frame_of(&changes) else {
            if let Some(frame) = &mut self.pending {
                frame.delay = frame.delay.saturating_add(delay);
            }
            return;
        };
        self.flush();
        self.pending = Some(Frame { delay, ..frame });
    }

    /// Takes in a new frame, and returns the pixels that the GIF must change, row by row.
    fn changes(&mut self, pixels: &[u32]) -> Vec<PixelChange> {
        let mut changes: Vec<PixelChange> = Vec::new();
        for (place, &pixel) in pixels.iter().enumerate() {
            let pixel = pixel & 0xff_ffff;
            let changes_now = std::mem::replace(&mut self.drawn[place], pixel) != pixel;
            let changed_before = std::mem::replace(&mut self.just_changed[place], changes_now);
            if !changes_now && !changed_before {
                continue;
            }
            // For a pixel that keeps changing, a near colour will do. The one already shown takes
            // the least room in the file, and then the one just written. The pixel gets its exact
            // colour once it stops, so that nothing leaves a stain.
            let color = rgb_bytes(pixel);
            let keeps_changing = changes_now && changed_before;
            let cheap = [Some(self.shown[place]), changes.last().map(|change| change.index)];
            let will_do =
                |index: &u8| keeps_changing && self.distance(*index, color) <= MAX_ALIKE_DISTANCE;
            let index = cheap
                .into_iter()
                .flatten()
                .find(will_do)
                .unwrap_or_else(|| self.nearest_index(color));
            if std::mem::replace(&mut self.shown[place], index) != index {
                changes.push(PixelChange { x: place % self.width, y: place / self.width, index });
            }
        }
        changes
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.flush();
        self.encoder.into_inner().expect(CANNOT_FAIL)
    }

    fn flush(&mut self) {
        if let Some(frame) = self.pending.take() {
            self.encoder.write_frame(&frame).expect(CANNOT_FAIL);
        }
    }

    fn distance(&self, index: u8, color: [u8; 3]) -> u32 {
        let pairs = self.palette[usize::from(index)].into_iter().zip(color);
        pairs.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
    }

    fn nearest_index(&mut self, color: [u8; 3]) -> u8 {
        self.nearest.get(&color).copied().unwrap_or_else(|| {
            let index =
                (0..UNCHANGED).min_by_key(|index| self.distance(*index, color)).unwrap_or(0);
            self.nearest.insert(color, index);
            index
        })
    }
}

struct PixelChange {
    x: usize,
    y: usize,
    /// The new colour's index in the palette.
    index: u8,
}

/// The smallest frame that makes these changes, if there are any.
fn frame_of(changes: &[PixelChange]) -> Option<Frame<'static>> {
    let top = changes.first()?.y;
    let height = changes.last()?.y - top + 1;
    let left = changes.iter().map(|change| change.x).min()?;
    let width = changes.iter().map(|change| change.x).max()? - left + 1;
    let mut indices = vec![UNCHANGED; width * height];
    for change in changes {
        indices[(change.y - top) * width + change.x - left] = change.index;
    }
    let frame = Frame::from_indexed_pixels(width as u16, height as u16, indices, Some(UNCHANGED));
    Some(Frame { left: left as u16, top: top as u16, dispose: DisposalMethod::Keep, ..frame })
}
