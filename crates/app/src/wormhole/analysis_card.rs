//! The written analysis.

use egui::{Key, RichText, ScrollArea, Ui};
use wanderlab_study::Error;
use wanderlab_study::control::{Control, Crew, Total};
use wanderlab_study::words::counted;
use wanderlab_study::wormhole::analysis::Analysis;
use wanderlab_study::wormhole::flight::{Flight, Forecast, SLICE};
use wanderlab_study::wormhole::jobs;
use wanderlab_wormhole::Exact;

use super::setup::Setup;
use crate::desk::Export;
use crate::shell::Request;
use crate::task::Task;
use crate::widgets;

#[derive(Default)]
pub struct AnalysisCard {
    writing: Option<Task<String>>,
    written: Option<Result<String, Error>>,
    is_open: bool,
}

impl AnalysisCard {
    pub fn show(&mut self, ui: &mut Ui, setup: &mut Setup) -> Option<Request> {
        let can_write =
            setup.answers().is_none_or(|answers| answers.fleet_problem.is_none()) && self.writing.is_none();
        ui.horizontal(|ui| {
            widgets::boxed(ui, egui::vec2(super::ACTION_WIDTH, 26.0), |ui| ui.heading("The analysis"));
            let write = ui.add_enabled(can_write, egui::Button::new("Write the analysis"));
            if write.clicked() || (can_write && widgets::key_pressed(ui, Key::A)) {
                self.start(ui, setup);
            }
            if let Some(written) = Task::poll(&mut self.writing) {
                (self.is_open, self.written) = (true, Some(written));
            }
            if matches!(self.written, Some(Ok(_))) {
                self.is_open |= ui.button("Read it again").clicked();
            } else {
                let hint = format!("Compares {}, in plain English", counted(setup.settings().runs, "fleet"));
                ui.add(egui::Label::new(RichText::new(hint).weak()).truncate());
            }
        });
        Task::show_progress(&mut self.writing, ui);
        let essay = self
            .written
            .as_ref()?
            .as_ref()
            .inspect_err(|error| widgets::problem(ui, error))
            .ok()
            .filter(|_| self.is_open)?;
        let mut request = None;
        self.is_open = widgets::dialog(ui, "The written analysis", 690.0, |ui| {
            if widgets::primary(ui, "Save as a text file…", true).clicked() {
                request = Some(Request::Save(Export::text(jobs::ANALYSIS_FILE, essay.clone())));
            }
            ScrollArea::both().auto_shrink(false).show(ui, |ui| {
                ui.add(egui::Label::new(RichText::new(essay).monospace()).selectable(true).extend());
            });
        });
        request
    }

    fn start(&mut self, ui: &Ui, setup: &mut Setup) {
        let (seed, settings) = (setup.next_seed(), setup.settings().clone());
        let (ships, known) =
            (settings.ships, setup.answers().map(|_| setup.exact().map(|exact| exact.exact.clone())));
        let begin = move |control: &Control| {
            let walk = jobs::walk(&settings, settings.fleet_antimatter())?;
            control.begin("Solving", "", Total::Unknown);
            let exact = known.unwrap_or_else(|| Exact::solve(&walk).ok());
            let forecast = Forecast::begin(&walk, ships * u64::from(settings.runs), exact.as_ref(), control);
            Ok((
                Analysis::new(&settings, &walk, seed),
                None::<Flight>,
                Crew::new(None)?,
                forecast,
                walk,
                exact,
            ))
        };
        self.writing =
            Some(Task::in_steps(ui.ctx(), begin, move |(analysis, flight, crew, forecast, walk, exact)| {
                let Some(seed) = analysis.next_seed() else { return Ok(Some(analysis.text(exact.as_ref()))) };
                let mut flying = flight.take().map_or_else(|| Flight::new(walk, ships, seed, crew), Ok)?;
                match flying.advance(SLICE, crew, forecast)? {
                    Some(tally) => analysis.add(&tally),
                    None => *flight = Some(flying),
                }
                Ok(None)
            }));
    }
}
