//! The seed, and the settings that the assignment leaves alone.

use egui::{Align, Button, Ui};
use wanderlab_present::wormhole::rules;
use wanderlab_wormhole::OnAntimatter;

use super::check::CheckDialog;
use super::other_rules;
use super::setup::Setup;
use crate::commands::FileRequest;
use crate::widgets;

/// The settings whose refusals show at the foot of this card.
const OWN_SETTINGS: &[&str] = &["seed", "seconds_per_move", "runs", "directions", "max_moves"];
/// In a narrower card the buttons go under the seed.
const WIDTH_FOR_ONE_ROW: f32 = 600.0;

#[derive(Default)]
pub struct SettingsCard {
    shows_more: bool,
    /// `None` until the further settings first show. The other rules then begin unfolded if they are in force.
    shows_other_rules: Option<bool>,
    showed_refusal: bool,
}

impl SettingsCard {
    pub fn shows_other_rules(&self) -> bool {
        self.shows_more && self.shows_other_rules == Some(true)
    }

    pub fn show(&mut self, ui: &mut Ui, setup: &mut Setup, check: &mut CheckDialog) -> Option<FileRequest> {
        let showed_more = self.shows_more;
        self.show_first_row(ui, setup, check);

        let mut request = None;
        if self.shows_more {
            show_numbers(ui, setup);
            show_antimatter(ui, setup);
            request = self.show_extras(ui, setup);
        } else if let Some(unusual_rules) = rules::unusual(setup.settings()) {
            ui.label(unusual_rules);
        }
        setup.show_refusal(ui, OWN_SETTINGS);

        let shows_refusal = setup.refusal_about(OWN_SETTINGS).is_some();
        let has_unfolded = self.shows_more && !showed_more;
        let has_new_refusal = shows_refusal && !self.showed_refusal;
        self.showed_refusal = shows_refusal;
        if has_unfolded || has_new_refusal {
            ui.scroll_to_cursor(Some(Align::BOTTOM));
        }
        request
    }

    fn show_first_row(&mut self, ui: &mut Ui, setup: &mut Setup, check: &mut CheckDialog) {
        let is_narrow = ui.available_width() < WIDTH_FOR_ONE_ROW;
        if is_narrow {
            ui.spacing_mut().button_padding.x = 7.0;
        }
        ui.horizontal_wrapped(|ui| {
            setup.show_seed(ui);
            if is_narrow {
                ui.end_row();
            }
            widgets::at_right(ui, |ui| {
                if ui.add(Button::new("More settings").selected(self.shows_more)).clicked() {
                    self.shows_more = !self.shows_more;
                }
                let help = "Tell a bug from bad luck, for one program or a class";
                if ui.button("Check a program…").on_hover_text(help).clicked() {
                    check.open();
                }
            });
        });
    }

    /// The other rules, and the user's own picture.
    fn show_extras(&mut self, ui: &mut Ui, setup: &mut Setup) -> Option<FileRequest> {
        let showed_rules = self.shows_other_rules.unwrap_or(other_rules::are_in_force(setup.settings()));
        let mut shows_rules = showed_rules;
        let mut request = None;
        ui.horizontal_wrapped(|ui| {
            if ui.add(Button::new("Other rules").selected(showed_rules)).clicked() {
                shows_rules = !showed_rules;
            }
            let help = "A JPEG or PNG file, such as the assignment's";
            if ui.button("Put a picture on the form…").on_hover_text(help).clicked() {
                request = Some(FileRequest::OpenPhoto);
            }
        });
        self.shows_other_rules = Some(shows_rules);
        if shows_rules {
            other_rules::show(ui, setup);
            if !showed_rules {
                ui.scroll_to_cursor(Some(Align::BOTTOM));
            }
        }
        request
    }
}

fn show_numbers(ui: &mut Ui, setup: &mut Setup) {
    ui.horizontal_wrapped(|ui| {
        ui.label("A move takes");
        setup.show_field(ui, "seconds_per_move", 56.0);
        ui.label("seconds. The analysis compares");
        setup.show_field(ui, "runs", 48.0);
        ui.label("fleets.");
    });
}

fn show_antimatter(ui: &mut Ui, setup: &mut Setup) {
    ui.horizontal_wrapped(|ui| {
        ui.label("Antimatter");
        for (choice, name) in [
            (None, "destroys only a fleet's ships"),
            (Some(OnAntimatter::Explode), "destroys any ship"),
            (Some(OnAntimatter::Bounce), "is just a wall"),
        ] {
            if ui.radio(setup.settings().on_antimatter == choice, name).clicked() {
                setup.edit(|settings| settings.on_antimatter = choice);
            }
        }
    });
}
