//! The dialog that asks which grid is meant, with a picture of each.

use egui::{Align, Button, Label, Layout, ScrollArea, Ui, Vec2, vec2};
use wanderlab_present::words::thousands;
use wanderlab_study::grids::{Choice, Question, Reading};

use super::dialog_state::DialogState;
use super::grid_preview::draw_grid;
use crate::theme::bold;
use crate::widgets::{self, KeyScrolling};

const PICTURE_SIDE: f32 = 200.0;
const PICTURE_SIDE_ON_A_PHONE: f32 = 130.0;
const PICTURE_MARGIN: f32 = 8.0;

pub fn ask_which_grid(ui: &Ui, question: &Question, file_name: &str) -> DialogState {
    let is_only = question.choices.len() == 1;
    let (title, request) = if is_only {
        ("Is this the grid?", "Click it to take it all the same.")
    } else {
        ("Which grid do you mean?", "Click the one to use.")
    };
    let mut chosen = None;
    let is_open = widgets::dialog(ui, title, 680.0, |ui| {
        ui.label(format!("In {file_name}: {}. {request}", question.reason));
        ScrollArea::vertical().show_with_keys(ui, |ui| chosen = show_choices(ui, &question.choices));
    });
    DialogState::of(is_open, chosen.cloned())
}

/// In as many columns as there is room for. Gives the one that was clicked.
fn show_choices<'a>(ui: &mut Ui, choices: &'a [Choice]) -> Option<&'a Reading> {
    let side = if widgets::is_narrow(ui) { PICTURE_SIDE_ON_A_PHONE } else { PICTURE_SIDE };
    let gap = ui.spacing().item_spacing.x;
    let columns = (((ui.available_width() + gap) / (side + gap)) as usize).max(1);
    let numbered: Vec<_> = (1..).zip(choices).collect();
    let mut chosen = None;
    for row in numbered.chunks(columns) {
        ui.horizontal_top(|ui| {
            for &(number, choice) in row {
                ui.allocate_ui_with_layout(vec2(side, 0.0), Layout::top_down(Align::Min), |ui| {
                    ui.set_width(side);
                    chosen = show_choice(ui, number, choice, side).or(chosen);
                });
            }
        });
    }
    chosen
}

fn show_choice<'a>(ui: &mut Ui, number: usize, choice: &'a Choice, side: f32) -> Option<&'a Reading> {
    let button = ui.add_enabled(choice.reading.is_ok(), Button::new("").min_size(Vec2::splat(side)));
    let button = button.accessible_name(format!("Grid {number}"));
    let words = match &choice.reading {
        Ok(reading) => {
            draw_grid(ui, button.rect.shrink(PICTURE_MARGIN), reading);
            let shape = format!("{} × {}", thousands(reading.grid.rows()), thousands(reading.grid.columns));
            ui.label(bold(shape, 15.0));
            choice.label.clone()
        }
        Err(mistake) => mistake.to_string(),
    };
    ui.add(Label::new(widgets::sentence(&words)).wrap());
    choice.reading.as_ref().ok().filter(|_| button.clicked())
}
