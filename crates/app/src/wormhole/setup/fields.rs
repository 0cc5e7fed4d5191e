//! The fields that change the setup, and why one refused what was typed.

use egui::Ui;
use wanderlab_study::wormhole::SETTINGS;
use wanderlab_study::{Error, Result, setting};
use wanderlab_wormhole::Settings;

use super::{GivenSeed, Setup};
use crate::widgets;

impl Setup {
    /// A field for the setting `name`. What it refuses is shown by [`Self::show_refusal`].
    pub fn show_field(&mut self, ui: &mut Ui, name: &str, width: f32) {
        let Some(setting) = setting::find(SETTINGS, name) else { return };
        let typed = widgets::setting_field(ui, setting, self.settings(), width);
        widgets::clear_if_retyped(ui, &mut self.refusal);
        if let Some(text) = typed {
            self.try_edit(ui, |settings| setting.enter(settings, &text));
        }
    }

    pub fn show_seed(&mut self, ui: &mut Ui) {
        ui.label("Seed").on_hover_text("A seed repeats a run, here and on the command line");
        match widgets::seed_field(ui, "Wormhole seed", self.seed.shown(), 112.0) {
            Some(Ok(seed)) => {
                self.refusal = None;
                self.seed.give(Some(GivenSeed::Kept(seed)));
            }
            Some(Err(error)) => self.refuse(ui, error),
            None => {}
        }
        let mut is_kept = self.seed.is_kept();
        let checkbox = ui.checkbox(&mut is_kept, "Keep this seed");
        if checkbox.on_hover_text("Otherwise each run draws a new one").changed() {
            self.seed.give(is_kept.then_some(GivenSeed::Kept(self.seed.shown())));
        }
    }

    /// Makes a change, unless it fails or leaves settings that are not valid.
    pub fn try_edit(&mut self, ui: &Ui, change: impl FnOnce(&mut Settings) -> Result<()>) {
        match self.edited_copy(change) {
            Ok(edited) => {
                self.refusal = None;
                self.set(edited);
            }
            Err(error) => self.refuse(ui, error),
        }
    }

    fn edited_copy(&self, change: impl FnOnce(&mut Settings) -> Result<()>) -> Result<Settings> {
        let mut edited = self.settings().clone();
        change(&mut edited)?;
        edited.validate()?;
        Ok(edited)
    }

    fn refuse(&mut self, ui: &Ui, error: Error) {
        self.refusal = Some(error);
        widgets::block_this_click(ui);
    }

    /// The refusal, if it is about one of the settings `names`.
    pub fn refusal_about(&self, names: &[&str]) -> Option<&Error> {
        let refusal = self.refusal.as_ref()?;
        names.contains(&refusal.setting?).then_some(refusal)
    }

    pub fn show_refusal(&self, ui: &mut Ui, names: &[&str]) {
        if let Some(refusal) = self.refusal_about(names) {
            widgets::show_error(ui, refusal);
        }
    }
}
