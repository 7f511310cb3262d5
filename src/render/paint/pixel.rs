//! Colour arithmetic, four pixels at a time.
//!
//! A pixel is `0xAARRGGBB`, premultiplied. Its colour may exceed its alpha: that is light, which
//! adds to what lies behind it.

use crate::look::Color;
use bytemuck::cast;
use wide::{f32x4, i32x4, u8x16, u16x8, u32x4};

pub const WHITE: Color = Color { red: 255, green: 255, blue: 255 };
pub const BLACK: Color = Color { red: 0, green: 0, blue: 0 };

/// An opacity that leaves a pixel as it is.
pub const OPAQUE: u16 = 256;

pub fn mix(from: Color, to: Color, share: f32) -> Color {
    let channel = |from: u8, to: u8| (from as f32 + (to as f32 - from as f32) * share + 0.5) as u8;
    Color {
        red: channel(from.red, to.red),
        green: channel(from.green, to.green),
        blue: channel(from.blue, to.blue),
    }
}

pub fn opacity(share: f32) -> u16 {
    (share.clamp(0.0, 1.0) * OPAQUE as f32 + 0.5) as u16
}

pub fn solid(color: Color) -> u32 {
    u32::from_be_bytes([255, color.red, color.green, color.blue])
}

pub fn rgb_bytes(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

pub fn channels(color: Color) -> [f32; 3] {
    [color.red, color.green, color.blue].map(f32::from)
}

/// Keeps values between 0 and 1.
pub fn clamp_01(value: f32x4) -> f32x4 {
    value.fast_max(f32x4::ZERO).fast_min(f32x4::ONE)
}

/// The places of four pixels side by side, from that of the first.
pub fn lanes(first: f32) -> f32x4 {
    f32x4::splat(first) + f32x4::from([0.0, 1.0, 2.0, 3.0])
}

/// Pixels from channels that run from 0 to 255.
#[inline]
pub fn pack([alpha, red, green, blue]: [f32x4; 4]) -> [u32; 4] {
    let byte = |value: f32x4| -> i32x4 {
        value.fast_max(f32x4::ZERO).fast_min(f32x4::splat(255.0)).fast_round_int()
    };
    cast(byte(alpha) << 24 | byte(red) << 16 | byte(green) << 8 | byte(blue))
}

/// Lit glass that covers `cover` of each pixel and is `heat` of the way to white, in a glow.
#[inline]
pub fn neon(color: [f32; 3], cover: f32x4, heat: f32x4, glow: f32x4) -> [u32; 4] {
    let glow = glow * (f32x4::ONE - cover);
    let tint = cover + glow;
    let white = cover * heat;
    let [red, green, blue] = color.map(|channel| tint * channel + white * (255.0 - channel));
    // The glow hides a little of the ground, so that it shows on a pale theme too.
    pack([(cover + glow * 0.4) * 255.0, red, green, blue])
}

#[inline]
fn scale(pixels: u32x4, by: u16x8) -> u8x16 {
    let pairs: u16x8 = cast(pixels);
    let low = ((pairs & u16x8::splat(0xff)) * by) >> 8;
    let high = ((pairs >> 8) * by) & u16x8::splat(0xff00);
    cast::<u16x8, _>(low | high)
}

#[inline]
fn over(behind: [u32; 4], front: [u32; 4], opacity: u16) -> [u32; 4] {
    let mut front: u32x4 = cast(front);
    if opacity < OPAQUE {
        front = cast(scale(front, u16x8::splat(opacity)));
    }
    let kept: u32x4 = u32x4::splat(256) - (front >> 24);
    cast(scale(cast(behind), cast::<u32x4, _>(kept | kept << 16)).saturating_add(cast(front)))
}

/// Lays a row of pixels over another of the same length.
pub fn blend(behind: &mut [u32], front: &[u32], opacity: u16) {
    let (behind, behind_rest) = behind.as_chunks_mut();
    let (front, front_rest) = front.as_chunks();
    for (behind, front) in behind.iter_mut().zip(front) {
        *behind = over(*behind, *front, opacity);
    }
    for (behind, front) in behind_rest.iter_mut().zip(front_rest) {
        *behind = over([*behind; 4], [*front; 4], opacity)[0];
    }
}

/// Lays pixels over a row, four at a time, as `front` makes them from the first one's index.
#[inline]
pub fn blend_with(behind: &mut [u32], opacity: u16, front: impl Fn(usize) -> [u32; 4]) {
    let (fours, rest) = behind.as_chunks_mut();
    for (index, behind) in fours.iter_mut().enumerate() {
        *behind = over(*behind, front(index * 4), opacity);
    }
    if !rest.is_empty() {
        blend(rest, &front(fours.len() * 4)[..rest.len()], opacity);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paint_covers_and_light_adds_up_to_white() {
        let mut row = [0x0080_4020; 5];
        let front = [0, 0xff01_0203, 0x0010_1010, 0x00ff_ffff, 0x8000_0000];
        blend(&mut row, &front, OPAQUE);
        assert_eq!(row.map(|p| p & 0xff_ffff), [0x804020, 0x010203, 0x905030, 0xffffff, 0x402010]);
    }
}
