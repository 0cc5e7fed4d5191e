//! The rules of the assignment's siblings: weighted directions, redrawing at walls, and a limit on moves.

use egui::{Frame, Label, Ui};
use wanderlab_present::words::rough;
use wanderlab_study::wormhole::weight;
use wanderlab_wormhole::{Directions, OnWall, Settings};

use super::setup::Setup;
use crate::theme::colours;
use crate::widgets;

/// Each direction's place among [`Directions::NAMES`], and its arrow.
const COMPASS: [[(usize, &str); 3]; 3] =
    [[(4, "↖"), (0, "↑"), (5, "↗")], [(2, "←"), (8, "•"), (3, "→")], [(6, "↙"), (1, "↓"), (7, "↘")]];

pub fn are_in_force(settings: &Settings) -> bool {
    !settings.has_plain_moves() || settings.max_moves.is_some()
}

pub fn show(ui: &mut Ui, setup: &mut Setup) {
    widgets::small(
        ui,
        "Each direction's chance is its share of these weights. The middle one is standing still.",
    );
    show_compass(ui, setup);
    ui.horizontal_wrapped(|ui| {
        ui.label("A blocked move");
        for (choice, name) in [(OnWall::Stay, "takes its time"), (OnWall::Redraw, "is drawn again")] {
            if ui.radio(setup.settings().on_wall == choice, name).clicked() {
                setup.edit(|settings| settings.on_wall = choice);
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        ui.label("A ship times out after");
        setup.field(ui, "max_moves", 76.0);
        ui.label("moves.");
        widgets::small(ui, "Empty means never.");
    });
    if ui
        .add_enabled(are_in_force(setup.settings()), egui::Button::new("Back to the assignment's rules"))
        .clicked()
    {
        let mut plain = Settings::default();
        plain.map = setup.settings().map.clone();
        setup.replace_course(plain);
    }
}

fn show_compass(ui: &mut Ui, setup: &mut Setup) {
    for row in COMPASS {
        ui.horizontal(|ui| {
            for (direction, arrow) in row {
                let cell = Frame::new().fill(colours(ui).control).corner_radius(6).inner_margin(3.0);
                cell.show(ui, |ui| {
                    ui.spacing_mut().item_spacing.x = 2.0;
                    ui.add_sized([18.0, 22.0], Label::new(arrow));
                    show_weight(ui, setup, direction);
                });
            }
        });
    }
}

fn show_weight(ui: &mut Ui, setup: &mut Setup, direction: usize) {
    let (mut weights, name) =
        (setup.settings().directions.weights(), format!("Weight of {}", Directions::NAMES[direction]));
    let Some(text) = widgets::field(ui, &name, &rough(weights[direction]).replace(',', ""), 54.0) else {
        return;
    };
    setup.enter(ui, |settings| {
        weights[direction] = if text.trim().is_empty() { 0.0 } else { weight(&text)? };
        settings.directions = Directions::new(weights)?;
        Ok(())
    });
}
