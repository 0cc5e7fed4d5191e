//! The rules of the assignment's siblings: weighted directions, redrawing at walls, and a limit on moves.

use egui::{Button, Frame, Label, Ui};
use wanderlab_present::words::rough;
use wanderlab_present::wormhole::rules;
use wanderlab_study::wormhole::weight;
use wanderlab_wormhole::{Directions, OnWall, Settings};

use super::setup::Setup;
use crate::theme::colours;
use crate::widgets;

/// Each direction's name among [`Directions::NAMES`], and its arrow.
const COMPASS: [[(&str, &str); 3]; 3] = [
    [("up-left", "↖"), ("up", "↑"), ("up-right", "↗")],
    [("left", "←"), ("stay", "•"), ("right", "→")],
    [("down-left", "↙"), ("down", "↓"), ("down-right", "↘")],
];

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
        setup.show_field(ui, "max_moves", 76.0);
        ui.label("moves.");
        widgets::small(ui, "Empty means never.");
    });
    let reset = Button::new("Back to the assignment's rules");
    if ui.add_enabled(rules::unusual(setup.settings()).is_some(), reset).clicked() {
        setup.reset_rules();
    }
}

fn show_compass(ui: &mut Ui, setup: &mut Setup) {
    for row in COMPASS {
        ui.horizontal(|ui| {
            for (direction, arrow) in row {
                let frame = Frame::new().fill(colours(ui).control).corner_radius(6).inner_margin(3.0);
                frame.show(ui, |ui| {
                    ui.spacing_mut().item_spacing.x = 2.0;
                    ui.add_sized([18.0, 22.0], Label::new(arrow));
                    show_weight(ui, setup, direction);
                });
            }
        });
    }
}

fn show_weight(ui: &mut Ui, setup: &mut Setup, direction: &str) {
    let Some(index) = Directions::NAMES.iter().position(|&name| name == direction) else { return };
    let mut weights = setup.settings().directions.weights();
    let shown = rough(weights[index]).replace(',', "");
    let Some(text) = widgets::text_field(ui, &format!("Weight of {direction}"), &shown, 54.0) else { return };
    setup.try_edit(ui, |settings| {
        weights[index] = if text.trim().is_empty() { 0.0 } else { weight(&text)? };
        settings.directions = Directions::new(weights)?;
        Ok(())
    });
}
