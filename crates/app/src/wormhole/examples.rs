//! The built-in maps, and the surprise of the one on the screen.

use egui::{RichText, Ui};
use wanderlab_present::wormhole::examples::{EXAMPLES, Example};

use super::setup::{Setup, have_one_course};
use crate::theme::colours;

#[derive(Default)]
pub struct Examples {
    shown: Option<&'static Example>,
    /// The revision whose map `shown` was looked up for.
    revision: u64,
}

impl Examples {
    /// Returns whether one was chosen.
    pub fn show_menu(ui: &mut Ui, setup: &mut Setup) -> bool {
        let mut chosen = None;
        ui.menu_button("Examples", |ui| {
            for example in EXAMPLES {
                if ui.button(example.title).clicked() {
                    chosen = example.settings().ok();
                }
            }
        });
        chosen.map(|settings| setup.replace_course(settings)).is_some()
    }

    /// Returns whether the user asked for the map from before.
    pub fn show_surprise(&mut self, ui: &mut Ui, setup: &Setup, can_undo: bool) -> bool {
        // Words that went away in mid-stroke would move the map under the brush.
        if self.revision != setup.revision() && !ui.input(|input| input.pointer.any_down()) {
            self.revision = setup.revision();
            self.shown = EXAMPLES
                .iter()
                .find(|example| example.settings().is_ok_and(|own| have_one_course(&own, setup.settings())));
        }
        let Some(example) = self.shown else { return false };
        let row = |ui: &mut Ui| {
            let words = format!("{}. {}", example.title, example.surprise);
            ui.label(RichText::new(words).color(colours(ui).accent_ink));
            can_undo && ui.button("Back to the last map").clicked()
        };
        ui.vertical(row).inner
    }
}
