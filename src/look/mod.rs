//! How a mod appears, as plain data: colours, skins and translated text.

mod appearance;
mod catalogue;
mod color;
mod language;
mod path;
mod phrase;
mod player_name;
mod skin;
pub mod stock_kinds;
mod text;

pub use appearance::{Character, Counter, Credits, Hud, KindLook, Look, OfferLook, Theme};
#[cfg(test)]
pub use catalogue::{PART_SEPARATOR, catalogue_key};
pub use color::Color;
pub use language::Language;
pub use path::Segment;
#[cfg(test)]
pub use phrase::{Phrase, plural_form};
pub use player_name::{PlayerName, is_plain};
pub use skin::{Figure, Layer, Skin};
pub use text::{Text, is_obeyed, printable};
