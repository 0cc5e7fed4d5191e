//! Keeps an editor's cursor in step with right-to-left text.
//!
//! egui counts glyphs to find the cursor's character, yet puts spare, empty glyphs after each right-to-left word. So
//! an edit after such a word would land further on in the text.

use std::sync::Arc;

use egui::epaint::text::Glyph;
use egui::text::LayoutJob;
use egui::{Galley, TextBuffer, TextStyle, Ui};

use super::direction::is_in_leftward_word;

/// A layouter for a `TextEdit` of several lines in fixed-width type.
pub fn lay_out_for_editing(ui: &Ui, text: &dyn TextBuffer, wrap_width: f32) -> Arc<Galley> {
    let text = text.as_str();
    let font = TextStyle::Monospace.resolve(ui.style());
    let mut job = LayoutJob::simple(text.to_owned(), font, ui.visuals().text_color(), wrap_width);
    job.keep_trailing_whitespace = true;
    let mut galley = ui.fonts_mut(|fonts| fonts.layout_job(job));
    if text.contains(is_in_leftward_word) {
        drop_spare_glyphs(Arc::make_mut(&mut galley), text);
    }
    galley
}

fn drop_spare_glyphs(galley: &mut Galley, text: &str) {
    let words = text.split(|character| !is_in_leftward_word(character)).filter(|word| !word.is_empty());
    let mut lengths = words.map(|word| word.chars().count());
    // A long word goes on in the next row.
    let mut letters_left = 0;
    for placed in &mut galley.rows {
        let mut kept = Vec::new();
        for chunk in placed.glyphs.chunk_by(|first, next| is_in_word(first) == is_in_word(next)) {
            let mut count = chunk.len();
            if is_in_word(&chunk[0]) {
                if letters_left == 0 {
                    letters_left = lengths.next().unwrap_or(count);
                }
                let last_inked = chunk.iter().rposition(|glyph| !glyph.uv_rect.is_nothing());
                count = count.min(letters_left).max(last_inked.map_or(0, |index| index + 1));
                letters_left = letters_left.saturating_sub(count);
            }
            kept.extend_from_slice(&chunk[..count]);
        }
        Arc::make_mut(&mut placed.row).glyphs = kept;
    }
}

fn is_in_word(glyph: &Glyph) -> bool {
    is_in_leftward_word(glyph.chr)
}
