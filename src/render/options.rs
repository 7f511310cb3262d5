//! The settings that change the picture.

use crate::look::Language;

/// How the person wants things shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DisplayOptions {
    pub language: Language,
    /// With this, pieces still fall, but nothing chomps, glides, shakes, trails or flashes.
    pub reduced_motion: bool,
    pub high_contrast: bool,
}

impl DisplayOptions {
    /// The default options, in a language.
    pub fn speaking(language: Language) -> Self {
        Self { language, reduced_motion: false, high_contrast: false }
    }
}
