//! The menu of ready-made settings.

use egui::{Button, ScrollArea, TextFormat, Ui, text::LayoutJob};
use wanderlab_study::schelling::{PRESETS, Preset};

use super::player::TownPlayer;
use crate::theme::{bold_font, colours};

pub fn show(ui: &mut Ui, player: &mut TownPlayer) {
    ui.menu_button("Presets", |ui| {
        ui.set_width(620.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        ScrollArea::vertical()
            .show(ui, |ui| PRESETS.iter().for_each(|preset| show_preset(ui, player, preset)));
    });
}

fn show_preset(ui: &mut Ui, player: &mut TownPlayer, preset: &Preset) {
    let Ok(settings) = preset.settings() else { return };
    let mut words = LayoutJob::default();
    words.append(preset.title, 0.0, TextFormat::simple(bold_font(15.0), colours(ui).text));
    let line = TextFormat::simple(egui::FontId::proportional(13.0), colours(ui).weak);
    words.append(&format!("\n{}", preset.shows), 0.0, line);
    let button = Button::new(words).selected(*player.settings() == settings).min_size(egui::vec2(0.0, 44.0));
    if ui.add(button).accessible_name(preset.title).clicked() {
        player.replace(settings, None, player.is_comparing());
    }
}
