//! How a mod appears, as plain data: colours, skins and translated text.

mod appearance;
mod color;
mod language;
mod path;
mod skin;
mod text;

pub use appearance::{Character, Look, OfferLook, Theme};
pub use color::Color;
pub use language::Language;
pub use path::Segment;
pub use skin::{Figure, Layer, Skin};
pub use text::{Text, printable};
