//! The built-in maps, and the surprise of the one on the screen.

use egui::{RichText, Ui};
use wanderlab_present::wormhole::examples::{EXAMPLES, Example};
use wanderlab_study::wormhole::same_walk;
use wanderlab_wormhole::Settings;

use crate::theme::colours;
use crate::widgets;
use crate::wormhole::setup::Setup;

/// Gives the settings of the example that was chosen.
pub fn show_menu(ui: &mut Ui) -> Option<Settings> {
    let mut chosen = None;
    widgets::menu(ui, "Examples", |ui| {
        for example in EXAMPLES {
            if ui.button(example.title).clicked() {
                chosen = example.settings().ok();
            }
        }
    });
    chosen
}

/// The words over a map that is one of the examples.
#[derive(Default)]
pub struct Surprise {
    example: Option<&'static Example>,
    /// That of the setup which `example` was looked up for.
    revision: u64,
}

impl Surprise {
    /// Returns whether the user asked for the map from before.
    pub fn show(&mut self, ui: &mut Ui, setup: &Setup, can_undo: bool) -> bool {
        // Words that went away in mid-stroke would move the map under the brush.
        if self.revision != setup.revision() && !widgets::is_pointer_down(ui) {
            self.revision = setup.revision();
            self.example = example_with(setup.settings());
        }
        let Some(example) = self.example else { return false };
        let lines = ui.vertical(|ui| {
            let words = format!("{}. {}", example.title, example.surprise);
            ui.label(RichText::new(words).color(colours(ui).accent_ink));
            can_undo && ui.button("Back to the last map").clicked()
        });
        lines.inner
    }
}

fn example_with(settings: &Settings) -> Option<&'static Example> {
    EXAMPLES.iter().find(|example| example.settings().is_ok_and(|own| same_walk(&own, settings)))
}
