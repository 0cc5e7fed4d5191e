//! The menu of ready-made settings.

use egui::{Button, ScrollArea, TextFormat, Ui, text::LayoutJob};
use wanderlab_study::schelling::{PRESETS, Preset};

use super::player::TownPlayer;
use crate::theme::{bold, bold_font, colours};

const COLUMN: f32 = 560.0;

pub fn show(ui: &mut Ui, player: &mut TownPlayer) {
    ui.menu_button("Presets", |ui| {
        let width = (ui.ctx().content_rect().width() - 40.0).min(2.0 * COLUMN);
        let columns = if width > 1.5 * COLUMN { 2 } else { 1 };
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 2.0;
        ScrollArea::vertical().min_scrolled_height(ui.ctx().content_rect().height() - 160.0).show(ui, |ui| {
            for shelf in PRESETS.chunk_by(|a, b| a.shelf == b.shelf) {
                ui.label(bold(shelf[0].shelf, 13.0).color(colours(ui).accent_ink));
                for row in shelf.chunks(columns) {
                    ui.columns(columns, |cells| {
                        cells.iter_mut().zip(row).for_each(|(ui, preset)| show_preset(ui, player, preset))
                    });
                }
                ui.add_space(4.0);
            }
        });
    });
}

fn show_preset(ui: &mut Ui, player: &mut TownPlayer, preset: &Preset) {
    let Ok(settings) = preset.settings() else { return };
    let mut words = LayoutJob::default();
    words.append(preset.title, 0.0, TextFormat::simple(bold_font(15.0), colours(ui).text));
    let line = TextFormat::simple(egui::FontId::proportional(13.0), colours(ui).weak);
    words.append(&format!("\n{}", preset.shows), 0.0, line);
    let button =
        Button::new(words).wrap().selected(*player.settings() == settings).min_size(egui::vec2(0.0, 44.0));
    let mut button = ui.add(button).accessible_name(preset.title);
    if !preset.citation.is_empty() {
        button = button.on_hover_text(preset.citation);
    }
    if button.clicked() {
        player.chosen_speed = None;
        player.replace(settings, None, player.is_comparing());
    }
}
