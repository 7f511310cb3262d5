//! Reads a skin, which is the name of a stock skin or a list of layers.
//!
//! Every path and picture is charged to the skin's `room`, so that its size as a whole is limited.

use super::drawing;
use super::field::{Field, FieldResult};
use crate::look::{Figure, Layer, Skin};
use crate::mods::suggest;
use crate::mods::values::table_keys;
use mlua::Value;

pub const LAYER_KEYS: [&str; 8] =
    ["path", "pixels", "frames", "period", "fill", "color", "width", "follow"];
const MAX_LAYERS: usize = 32;
const MAX_FRAMES: usize = 32;
const MAX_PATH_BYTES: usize = 8 << 10;
const MAX_PIXELS_A_SIDE: usize = 64;
/// The bytes of all its paths and its pixels together.
const MAX_SKIN_SIZE: usize = 64 << 10;
const DEFAULT_WIDTH: f64 = 6.0;
const DEFAULT_PERIOD_MS: f64 = 600.0;

pub fn read(field: &Field, stock: &Value) -> FieldResult<Skin> {
    let layers = match &field.value {
        Value::String(name) => {
            let name = name.to_string_lossy();
            let skin = Field::root(stock.clone()).get(&name)?;
            if skin.value.is_nil() {
                let known = stock.as_table().into_iter().flat_map(table_keys);
                let mut known: Vec<_> = known.filter_map(|key| key.to_string().ok()).collect();
                known.sort();
                let advice = suggest::advice(&name, known.iter().map(String::as_str));
                let path = match Figure::from_path(&name.chars().take(64).collect::<String>()) {
                    Ok(_) => r#"; a path is written { { path = "…" } }"#,
                    Err(_) => "",
                };
                return Err(field.mistake(format_args!("names no stock skin: {advice}{path}")));
            }
            field.holding(skin.value)
        }
        Value::Table(_) => field.clone(),
        _ => return Err(field.must_be("a stock skin's name, or a list of layers")),
    };
    let mut room = MAX_SKIN_SIZE;
    let layers = layers.list("layers", 1..=MAX_LAYERS)?;
    Ok(Skin {
        layers: layers.iter().map(|field| layer(field, &mut room)).collect::<FieldResult<_>>()?,
    })
}

fn layer(field: &Field, room: &mut usize) -> FieldResult<Layer> {
    field.check_keys(&LAYER_KEYS)?;
    let path = field.get("path")?;
    let pixels = field.get("pixels")?;
    let frames = field.get("frames")?;
    let frames = match [&path, &pixels, &frames].map(|form| !form.value.is_nil()) {
        [true, false, false] => vec![path_figure(&path, room)?],
        [false, true, false] => vec![pixel_figure(&pixels, room)?],
        [false, false, true] => {
            let frames = frames.list("frames", 1..=MAX_FRAMES)?;
            frames.iter().map(|field| frame(field, room)).collect::<FieldResult<_>>()?
        }
        _ => return Err(field.mistake("needs exactly one of `path`, `pixels` and `frames`")),
    };
    let number = |key, range, default| {
        Ok(field.get(key)?.optional(|number| number.number(range))?.unwrap_or(default) as f32)
    };
    Ok(Layer {
        frames,
        period: number("period", 1.0..=600_000.0, DEFAULT_PERIOD_MS)?,
        fill: field.get("fill")?.optional(Field::boolean)?.unwrap_or(false),
        color: field.get("color")?.optional(Field::color)?,
        width: number("width", 0.0..=100.0, DEFAULT_WIDTH)?,
        follow: number("follow", -100.0..=100.0, 0.0)?,
    })
}

/// A path or pixel rows, bare or under its key.
fn frame(field: &Field, room: &mut usize) -> FieldResult<Figure> {
    let path = field.get("path")?;
    let pixels = field.get("pixels")?;
    match (&field.value, path.value.is_nil(), pixels.value.is_nil()) {
        (Value::Table(_), true, true) => pixel_figure(field, room),
        (Value::Table(_), false, _) => field.check_keys(&["path"]).and(path_figure(&path, room)),
        (Value::Table(_), ..) => field.check_keys(&["pixels"]).and(pixel_figure(&pixels, room)),
        _ => path_figure(field, room),
    }
}

fn path_figure(field: &Field, room: &mut usize) -> FieldResult<Figure> {
    let text = field.string(MAX_PATH_BYTES)?;
    spend(field, room, text.len())?;
    Figure::from_path(&text)
        .map_err(|why| field.mistake(format_args!("is not an SVG path that can be drawn: {why}")))
}

fn pixel_figure(field: &Field, room: &mut usize) -> FieldResult<Figure> {
    let rows = drawing::pixels(field, MAX_PIXELS_A_SIDE)?;
    if rows[0].is_empty() {
        return Err(field.mistake("has rows with no pixels"));
    }
    spend(field, room, rows.len() * rows[0].len())?;
    Ok(Figure::Pixels(rows))
}

fn spend(field: &Field, room: &mut usize, size: usize) -> FieldResult<()> {
    *room = room.checked_sub(size).ok_or_else(|| {
        field.mistake(format_args!(
            "makes the skin too large: its paths and pixels are limited to {} KiB in all",
            MAX_SKIN_SIZE >> 10
        ))
    })?;
    Ok(())
}
