//! The dialog to paste a map into. Its text stays until it has become a map.

use egui::{ScrollArea, TextEdit, Ui};
use wanderlab_study::grids::{Decision, Drawn};
use wanderlab_study::{Error, Result};
use wanderlab_wormhole::Map;

use crate::touch;
use crate::widgets::{self, KeyScrolling};

#[derive(Default)]
pub struct PasteDialog {
    pub is_open: bool,
    text: String,
    mistake: Option<Error>,
}

impl PasteDialog {
    /// Gives the text once it is accepted.
    pub fn show(&mut self, ui: &Ui) -> Option<String> {
        if !self.is_open {
            return None;
        }
        let mut accepted = None;
        self.is_open = widgets::dialog(ui, "Paste a map", 620.0, |ui| accepted = self.show_contents(ui));
        accepted
    }

    fn show_contents(&mut self, ui: &mut Ui) -> Option<String> {
        ui.label(
            "Rows of S, ., X, E and A or of your own symbols, or a program or a handout that holds them.",
        );
        if let Some(text) = widgets::paste_button(ui) {
            self.text = text;
        }
        ScrollArea::both().max_height(300.0).show_with_keys(ui, |ui| self.show_editor(ui));
        if let Some(mistake) = &self.mistake {
            widgets::show_error(ui, mistake);
        }
        if !widgets::primary_button_if(ui, !self.text.is_empty(), "Use this map").clicked() {
            return None;
        }
        let is_map = is_a_map_already(&self.text);
        self.mistake = is_map.clone().err();
        let text = if is_map.ok()? { std::mem::take(&mut self.text) } else { self.text.clone() };
        ui.close();
        Some(text)
    }

    fn show_editor(&mut self, ui: &mut Ui) {
        let editor = TextEdit::multiline(&mut self.text)
            .code_editor()
            .lock_focus(false)
            .desired_rows(10)
            .desired_width(f32::INFINITY);
        let editor = ui.add(editor).accessible_name("The map's text");
        // On a phone, the focus would bring up a keyboard over the dialog.
        if ui.memory(|memory| memory.focused().is_none()) && !touch::is_in_use(ui) {
            editor.request_focus();
        }
    }
}

/// `false` if it leaves a question, which is no mistake: the shell asks it.
fn is_a_map_already(text: &str) -> Result<bool> {
    match Map::survey(text.as_bytes())? {
        Decision::Take(reading) if !reading.is_question() => Map::finish(*reading).map(|_| true),
        _ => Ok(false),
    }
}
