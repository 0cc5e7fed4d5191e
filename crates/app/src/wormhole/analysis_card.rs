//! The written analysis.

use std::sync::Arc;

use egui::{Key, RichText, ScrollArea, Ui};
use wanderlab_present::words::counted;
use wanderlab_present::wormhole::{commands, essay};
use wanderlab_study::Result;
use wanderlab_study::wormhole::analyze_flown;

use super::runs::Runs;
use super::setup::Setup;
use crate::commands::Wish;
use crate::platform::Export;
use crate::task::Task;
use crate::widgets;

#[derive(Default)]
pub struct AnalysisCard {
    writing: Option<Task<Arc<str>>>,
    pub written: Option<Result<Arc<str>>>,
    is_open: bool,
}

impl AnalysisCard {
    pub fn keep_going(&mut self) {
        Task::keep_going(&mut self.writing);
    }

    pub fn show(&mut self, ui: &mut Ui, setup: &mut Setup, runs: &Runs) -> Option<Wish> {
        let can_write =
            setup.answers().is_none_or(|answers| answers.fleet_problem.is_none()) && self.writing.is_none();
        ui.horizontal_wrapped(|ui| {
            widgets::boxed(
                ui,
                egui::vec2(if widgets::is_narrow(ui) { 120.0 } else { widgets::ACTION_WIDTH }, 26.0),
                |ui| ui.heading("The analysis"),
            );
            let write =
                ui.add_enabled(can_write && !widgets::is_held(ui), egui::Button::new("Write the analysis"));
            if write.clicked() || (can_write && widgets::key_pressed(ui, Key::A)) {
                let job = analyze_flown(setup.settings().clone(), setup.next_seed(), runs.flown(setup));
                self.writing = Some(Task::announced(ui.ctx(), job.map(|analysis| essay(&analysis).into())));
            }
            if let Some(written) = Task::poll(&mut self.writing) {
                (self.is_open, self.written) = (true, Some(written));
            }
            if matches!(self.written, Some(Ok(_))) {
                self.is_open |= ui.button("Read it again").clicked();
            } else {
                let hint = format!("Compares {}, yours first", counted(setup.settings().runs, "fleet"));
                ui.add(egui::Label::new(RichText::new(hint).weak()).extend());
            }
        });
        Task::show_progress(&mut self.writing, ui);
        let written = self.written.as_ref()?.as_ref();
        let essay = written.inspect_err(|error| widgets::problem(ui, error)).ok().filter(|_| self.is_open)?;
        let mut request = None;
        self.is_open = widgets::dialog(ui, "The written analysis", 690.0, |ui| {
            if widgets::primary(ui, "Save as a text file…", true).clicked() {
                request = Some(Wish::Save(Export::text(commands::ANALYSIS_FILE, essay.to_string())));
            }
            ScrollArea::both().auto_shrink(false).show(ui, |ui| {
                ui.add(egui::Label::new(RichText::new(&**essay).monospace()).selectable(true).extend());
            });
        });
        request
    }
}
