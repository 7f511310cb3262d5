//! The system's fonts, which are looked for only once a character needs one.
//!
//! A font's file is mapped into memory only while it is being read, and only the glyphs that are
//! needed are traced, so even a very large font costs little.

use super::font;
use fontdb::{Database, FaceInfo, ID, Stretch, Style, Weight};
use rustc_hash::FxHashMap;

/// How many characters' fonts are remembered.
const MAX_REMEMBERED: usize = 16_384;

#[derive(Default)]
pub struct SystemFonts {
    fonts: Option<Database>,
    /// The order in which faces are tried. One that serves moves to the front, so that a word is
    /// not a patchwork.
    order: Vec<ID>,
    faces: FxHashMap<char, Option<ID>>,
}

impl SystemFonts {
    /// Looks for a face for each of these characters, in one pass over the fonts.
    pub fn find(&mut self, characters: impl Iterator<Item = char>) {
        if self.faces.len() > MAX_REMEMBERED {
            self.faces.clear();
        }
        let mut wanted: Vec<char> = characters.filter(|c| !self.faces.contains_key(c)).collect();
        if wanted.is_empty() {
            return;
        }
        self.load();
        for index in 0..self.order.len() {
            let id = self.order[index];
            let Some(face) = self.open(id) else { continue };
            // A glyph that is only a colour bitmap has no outline to light.
            let has_outline = |c: &mut char| {
                face.charmap()
                    .map_unicode(*c)
                    .is_some_and(|glyph| font::trace(&face, glyph).is_some())
            };
            let found: Vec<char> = wanted.extract_if(.., has_outline).collect();
            if !found.is_empty() {
                self.faces.extend(found.into_iter().map(|c| (c, Some(id))));
                self.order[..=index].rotate_right(1);
            }
            if wanted.is_empty() {
                return;
            }
        }
        self.faces.extend(wanted.into_iter().map(|c| (c, None)));
    }

    pub fn face_of(&self, character: char) -> Option<ID> {
        *self.faces.get(&character)?
    }

    /// Returns `None` if the font's file has gone or is damaged.
    pub fn open(&self, id: ID) -> Option<harfrust::Font> {
        // A database keeps a shared file mapped for as long as it lives, so this uses a spare one.
        let mut spare = Database::new();
        let id = spare.push_face_info(self.fonts.as_ref()?.face(id)?.clone());
        // SAFETY: the file must not be rewritten while it is mapped. Installers replace a font's
        // file instead of rewriting it, and the mapping lasts only while a line is being shaped.
        let (data, index) = unsafe { spare.make_shared_face_data(id) }?;
        harfrust::Font::new(data, index)
    }

    pub fn is_loaded(&self) -> bool {
        self.fonts.is_some()
    }

    fn load(&mut self) {
        if self.is_loaded() {
            return;
        }
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        let mut faces: Vec<&FaceInfo> = fonts.faces().collect();
        faces.sort_by_key(|face| (oddness(face), &face.post_script_name));
        self.order = faces.iter().map(|face| face.id).collect();
        self.fonts = Some(fonts);
    }
}

/// Upright sans-serif faces of ordinary weight sit best beside Tilt Neon.
fn oddness(face: &FaceInfo) -> impl Ord {
    let named = |word: &str| face.post_script_name.contains(word);
    (
        // macOS's font of last resort has a box for every character.
        named("LastResort"),
        face.style != Style::Normal || face.stretch != Stretch::Normal,
        face.monospaced,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        !["Sans", "Segoe", "Helvetica", "Arial"].into_iter().any(named),
    )
}
