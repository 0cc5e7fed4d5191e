//! What is asked of a font, wherever it comes from.

use egui::FontData;
use egui::epaint::text::FontInsert;
use skrifa::{FontRef, MetadataProvider};

/// Whether the font at `index` in a file has an outline for the letter. egui draws no other kind of glyph.
pub fn can_draw(file: &[u8], index: u32, letter: char) -> bool {
    let Ok(font) = FontRef::from_index(file, index) else { return false };
    font.charmap().map(letter).is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some())
}

/// The fonts that have been read so far.
#[derive(Default)]
pub struct Shelf(Vec<FontInsert>);

impl Shelf {
    pub fn add(&mut self, file: Vec<u8>, index: u32) {
        let name = format!("further font {}", self.0.len());
        let data = FontData { index, ..FontData::from_owned(file) };
        self.0.push(FontInsert::new(&name, data, Vec::new()));
    }

    pub fn font_with(&self, letter: char) -> Option<FontInsert> {
        self.0.iter().find(|font| can_draw(font.data.bytes(), font.data.index, letter)).cloned()
    }
}
