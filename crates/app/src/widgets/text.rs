//! Labels and messages.

use std::ops::RangeInclusive;

use egui::text::LayoutJob;
use egui::{FontId, Label, Response, RichText, TextFormat, Ui};
use wanderlab_present::words::capitalised;
use wanderlab_study::Error;

use super::labels::with_labels;
use crate::theme::{bold, bold_font, colours};

const NARROW_CHARACTERS: &str = ",. ()it";
/// Rough widths of characters, as shares of the size of type.
const NARROW_WIDTH: f32 = 0.32;
const USUAL_WIDTH: f32 = 0.65;

/// The size of type, within `sizes`, at which a text of figures keeps to `width`.
pub fn size_to_fit(text: &str, width: f32, sizes: RangeInclusive<f32>) -> f32 {
    let width_of = |character| if NARROW_CHARACTERS.contains(character) { NARROW_WIDTH } else { USUAL_WIDTH };
    let width_at_size_1: f32 = text.chars().map(width_of).sum();
    (width / width_at_size_1.max(1.0)).floor().clamp(*sizes.start(), *sizes.end())
}

/// A title, which a screen reader can jump to.
pub fn heading(ui: &mut Ui, text: &str, size: f32) -> Response {
    let label = ui.label(bold(text, size));
    ui.ctx().accesskit_node_builder(label.id, |node| node.set_level(2));
    label
}

/// A remark in small, weak type.
pub fn small(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).small().weak())
}

/// Says why something cannot be done.
pub fn show_error(ui: &mut Ui, error: &Error) {
    let text = RichText::new(sentence(error.on_screen())).color(colours(ui).error);
    ui.add(Label::new(text).wrap());
}

/// A message with a capital, a full stop, and settings called by their labels.
pub fn sentence(message: &str) -> String {
    let ending = if message.ends_with(['.', '?']) { "" } else { "." };
    capitalised(&with_labels(message)) + ending
}

/// The words of a large button: a bold title of `size`, over a line in smaller type.
pub fn title_over_detail(ui: &Ui, title: &str, detail: &str, size: f32) -> LayoutJob {
    let title_format = TextFormat::simple(bold_font(size), colours(ui).text);
    let detail_format = TextFormat::simple(FontId::proportional(size - 2.0), colours(ui).weak);
    let mut words = LayoutJob::default();
    words.append(title, 0.0, title_format);
    words.append(&format!("\n{detail}"), 0.0, detail_format);
    words
}
