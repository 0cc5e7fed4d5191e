//! The dialog to paste a map into. A text with a mistake stays in it, to be mended.

use egui::{ScrollArea, TextEdit, Ui};
use wanderlab_study::Error;
use wanderlab_study::grids::{Decision, Drawn};
use wanderlab_wormhole::Map;

use crate::widgets;

#[derive(Default)]
pub struct PasteDialog {
    text: String,
    mistake: Option<Error>,
}

impl PasteDialog {
    /// Shows the dialog in `slot`, and empties that when it closes. Gives the text once it is accepted.
    pub fn show(slot: &mut Option<Self>, ui: &Ui) -> Option<String> {
        let dialog = slot.as_mut()?;
        let mut accepted = None;
        let is_open = widgets::dialog(ui, "Paste a map", 620.0, |ui| accepted = dialog.show_contents(ui));
        if !is_open {
            *slot = None;
        }
        accepted
    }

    fn show_contents(&mut self, ui: &mut Ui) -> Option<String> {
        ui.label(
            "Rows of S, ., X, E and A or of your own symbols, or a program or a handout that holds them.",
        );
        ScrollArea::both().max_height(300.0).show(ui, |ui| self.show_editor(ui));
        if let Some(mistake) = &self.mistake {
            widgets::show_error(ui, mistake);
        }
        if !widgets::primary_button_if(ui, !self.text.is_empty(), "Use this map").clicked() {
            return None;
        }
        self.mistake = mistake_in(&self.text);
        if self.mistake.is_some() {
            return None;
        }
        ui.close();
        Some(self.text.clone())
    }

    fn show_editor(&mut self, ui: &mut Ui) {
        let editor = TextEdit::multiline(&mut self.text)
            .code_editor()
            .lock_focus(false)
            .desired_rows(10)
            .desired_width(f32::INFINITY);
        let editor = ui.add(editor).accessible_name("The map's text");
        if ui.memory(|memory| memory.focused().is_none()) {
            editor.request_focus();
        }
    }
}

/// A question is no mistake, since the shell asks it.
fn mistake_in(text: &str) -> Option<Error> {
    match Map::survey(text.as_bytes()) {
        Ok(Decision::Take(reading)) if !reading.is_question() => Map::finish(*reading).err(),
        Ok(_) => None,
        Err(mistake) => Some(mistake),
    }
}
