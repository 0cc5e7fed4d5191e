//! The tab cut down to one panel beside its board: on a projector, and in a lesson.

use egui::Ui;
use wanderlab_lesson::Tool;
use wanderlab_present::schelling::sentences;
use wanderlab_schelling::Town;

use super::{SchellingTab, controls, status};
use crate::{stage, widgets};

impl SchellingTab {
    pub fn show_presented_panel(&mut self, ui: &mut Ui) {
        self.boards.put_down_tools();
        let scale = stage::enlarge_type(ui);
        self.show_opened_run_title(ui);
        controls::show_buttons(ui, &mut self.player, controls::ALL_BUTTONS);
        ui.separator();
        ui.scope(|ui| {
            // What follows stays put while the words grow and shrink.
            ui.set_min_height(130.0 * scale);
            status::show(ui, &self.player, 20.0 * scale);
            ui.weak(status::alike_neighbours(&self.player));
        });
        ui.separator();
        if let Some(timeline) = self.player.timeline() {
            ui.label(sentences::rules_in_force(timeline).join(" "));
        }
        self.boards.show_legend_or_brushes(ui, &self.player);
    }

    pub fn show_presented_experiment(&mut self, ui: &mut Ui) {
        self.update(ui);
        widgets::scrolling(ui, "presented experiment", |ui| self.show_experiment(ui));
    }

    pub fn show_lesson_tools(&mut self, ui: &mut Ui, tools: &[Tool]) {
        if tools.contains(&Tool::Rules) {
            ui.scope(|ui| self.form.show_only_rules(ui, &mut self.player));
        }
        if tools.iter().any(|tool| controls::ALL_BUTTONS.contains(tool)) {
            controls::show_buttons(ui, &mut self.player, tools);
        }
        if tools.contains(&Tool::Paint) {
            self.boards.show_paint_button(ui, &self.player);
        }
        self.boards.show_legend_or_brushes(ui, &self.player);
        status::show(ui, &self.player, 17.0);
        if tools.contains(&Tool::Figures) {
            ui.label(status::alike_neighbours(&self.player));
        }
    }

    pub fn has_played_a_round(&self) -> bool {
        self.player.round() > 0
    }

    /// The town of the settings' own version, once the run is over.
    pub fn finished_town(&self) -> Option<&Town> {
        let timeline = self.player.ready_timeline().ok()?;
        timeline.is_over().then(|| timeline.chosen().town)
    }

    /// It differs whenever the town does.
    pub fn town_revision(&self) -> u64 {
        self.player.present_revision()
    }
}
