//! Pictures that leave the window: a PNG of a position, a GIF of a round and the window's icon.

mod gif_writer;
mod round_gif;
mod stills;

pub use round_gif::gif;
pub use stills::{icon, png};
