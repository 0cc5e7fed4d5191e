//! The written analysis.

use egui::{Button, Key, Label, RichText, Ui, vec2};
use wanderlab_present::words::counted;
use wanderlab_present::wormhole::commands::ANALYSIS_FILE;
use wanderlab_present::wormhole::essay;
use wanderlab_study::wormhole::{FleetLog, analyze_flown};
use wanderlab_wormhole::Settings;

use super::essay_page;
use super::run::{Outcome, Run};
use super::setup::{Inputs, RunKind, Setup};
use crate::commands::FileRequest;
use crate::platform::Export;
use crate::task::Task;
use crate::widgets;

#[derive(Default)]
pub struct AnalysisCard {
    run: Run<Essay>,
    is_dialog_open: bool,
}

pub struct Essay {
    text: String,
    /// The number of the user's newest fleet on its course, when it was begun.
    newest_fleet: Option<u64>,
}

impl Outcome for Essay {
    fn has_same_numbers(own: &Settings, other: &Settings) -> bool {
        own.ships == other.ships && own.runs == other.runs
    }
}

impl AnalysisCard {
    pub fn keep_going(&mut self) {
        self.run.keep_going();
    }

    pub fn run(&self) -> &Run<Essay> {
        &self.run
    }

    pub fn set_run(&mut self, run: Run<Essay>) {
        *self = Self { run, is_dialog_open: false };
    }

    pub fn show(&mut self, ui: &mut Ui, setup: &mut Setup, log: &FleetLog) -> Option<FileRequest> {
        ui.horizontal_wrapped(|ui| self.show_buttons(ui, setup, log));
        if self.is_dialog_open {
            self.take_in_later_fleets(ui, setup, log);
        }
        self.run.show_progress(ui, setup);
        match self.run.result(setup).cloned()? {
            Ok(essay) if self.is_dialog_open => self.show_dialog(ui, &essay.text),
            Ok(_) => None,
            Err(error) => {
                widgets::show_error(ui, &error);
                None
            }
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, setup: &mut Setup, log: &FleetLog) {
        let heading_width = if widgets::is_narrow(ui) { 120.0 } else { widgets::ACTION_WIDTH };
        widgets::boxed(ui, vec2(heading_width, 26.0), |ui| widgets::heading(ui, "The analysis", 18.0));

        let can_write = setup.fleet_problem().is_none() && !self.run.is_under_way(setup);
        let can_click = can_write && !widgets::is_click_blocked(ui);
        let button = ui.add_enabled(can_click, Button::new("Write the analysis"));
        if button.clicked() || (can_write && widgets::key_pressed(ui, Key::A)) {
            self.start_writing(ui, setup.next_inputs(RunKind::Analysis), log);
        }
        if self.run.poll().is_some() {
            self.is_dialog_open = true;
        }

        if self.run.finished(setup).is_some() {
            if ui.button("Read it again").clicked() {
                self.is_dialog_open = true;
            }
        } else {
            let hint = format!("Compares {}, yours first", counted(setup.settings().runs, "fleet"));
            ui.add(Label::new(RichText::new(hint).weak()).extend());
        }
    }

    /// Writes the essay again if fleets have been flown since, so that its runs are always the table's.
    fn take_in_later_fleets(&mut self, ui: &Ui, setup: &Setup, log: &FleetLog) {
        if let Some(essay) = self.run.finished(setup)
            && let Some(inputs) = self.run.inputs(setup)
            && essay.newest_fleet != log.newest_on(&inputs.course)
        {
            self.start_writing(ui, inputs.clone(), log);
        }
    }

    fn start_writing(&mut self, ui: &Ui, inputs: Inputs, log: &FleetLog) {
        let own_fleets = log.own_fleets(&inputs.course, inputs.settings.ships);
        let newest_fleet = log.newest_on(&inputs.course);
        let analysing = analyze_flown(Settings::clone(&inputs.settings), inputs.seed, own_fleets);
        let writing = analysing.map(move |analysis| Essay { text: essay(&analysis), newest_fleet });
        self.set_run(Run::begin(inputs, Task::start_slow(ui.ctx(), writing)));
    }

    fn show_dialog(&mut self, ui: &Ui, essay: &str) -> Option<FileRequest> {
        let mut request = None;
        self.is_dialog_open = widgets::dialog(ui, "The written analysis", 690.0, |ui| {
            if widgets::primary_button(ui, "Save as a text file…").clicked() {
                request = Some(FileRequest::Save(Export::text(ANALYSIS_FILE, essay.to_owned())));
            }
            essay_page::show(ui, essay);
        });
        request
    }
}
