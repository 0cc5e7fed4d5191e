//! Part 2: a fleet.

use egui::{Button, Key, Ui, vec2};
use wanderlab_study::Error;
use wanderlab_study::control::Crew;
use wanderlab_study::words::thousands;
use wanderlab_study::wormhole::flight::{Flight, Forecast, SLICE};
use wanderlab_study::wormhole::{ExactResult, FleetResult, jobs};

use super::exact_curve::ExactCurve;
use super::figure::Figure;
use super::runs::Runs;
use super::setup::Setup;
use super::{convergence, histogram};
use crate::task::Task;
use crate::widgets;

#[derive(Default)]
pub struct FleetCard {
    flying: Option<Task<FleetResult>>,
    flown: Option<Result<FleetResult, Error>>,
    curve: ExactCurve,
    shows_convergence: bool,
    pub runs: Runs,
}

impl FleetCard {
    pub fn forget_result(&mut self) {
        (self.flying, self.flown, self.curve) = Default::default();
    }

    pub fn result(&self) -> Option<&FleetResult> {
        self.flown.as_ref()?.as_ref().ok()
    }

    /// `chart_height` is what the window can spare for the table and the histogram.
    pub fn show(&mut self, ui: &mut Ui, setup: &mut Setup, chart_height: f32) {
        let can_fly =
            setup.answers().is_none_or(|answers| answers.fleet_problem.is_none()) && self.flying.is_none();
        ui.horizontal_top(|ui| {
            widgets::boxed(ui, vec2(super::ACTION_WIDTH, 104.0), |ui| {
                ui.heading("Part 2: a fleet");
                ui.horizontal(|ui| {
                    setup.field(ui, "ships", "Number of ships", &thousands(setup.settings().ships), 86.0);
                    ui.label("ships");
                });
                let fly = widgets::primary(ui, "Fly the fleet", can_fly)
                    .on_hover_text("Each press is a new run (F)");
                if fly.clicked() || (can_fly && widgets::key_pressed(ui, Key::F)) {
                    self.start(ui, setup);
                }
            });
            if let Some(flown) = Task::poll(&mut self.flying) {
                flown.iter().for_each(|fleet| self.runs.add(fleet, setup));
                self.flown = Some(flown);
            }
            if let Some(Ok(fleet)) = &mut self.flown {
                // A fleet may be back before the map is solved.
                fleet.exact = fleet.exact.take().or_else(|| setup.exact().cloned());
                self.curve.follow(ui.ctx(), setup);
            }
            let fleet = self.result();
            // Not columns, which spread wrapped words across their width.
            let size = vec2((ui.available_width() - widgets::GAP) / 2.0, 0.0);
            for figure in Figure::both(fleet, setup) {
                ui.allocate_ui(size, |ui| ui.vertical(|ui| figure.show(ui)));
            }
        });
        setup.show_refusal(ui, &["ships"]);
        Task::show_progress(&mut self.flying, ui);
        self.show_remark(ui, setup);
        self.show_charts(ui, setup, chart_height);
    }

    fn show_charts(&mut self, ui: &mut Ui, setup: &Setup, height: f32) {
        let width = ui.available_width();
        ui.separator();
        if width < 560.0 {
            widgets::boxed(ui, vec2(width, 90.0), |ui| self.runs.show(ui, setup));
            widgets::boxed(ui, vec2(width, height), |ui| self.show_plot(ui));
            return;
        }
        ui.horizontal_top(|ui| {
            widgets::boxed(ui, vec2((0.47 * width).max(330.0), height), |ui| self.runs.show(ui, setup));
            widgets::boxed(ui, vec2(ui.available_width(), height), |ui| self.show_plot(ui));
        });
    }

    fn show_plot(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 3.0;
        if self.result().is_some() {
            ui.horizontal(|ui| {
                for (is_convergence, name) in [(false, "Escape times"), (true, "As ships are added")] {
                    if ui.add(Button::selectable(self.shows_convergence == is_convergence, name)).clicked() {
                        self.shows_convergence = is_convergence;
                    }
                }
            });
        }
        match self.result() {
            Some(fleet) if self.shows_convergence => convergence::show(ui, fleet),
            fleet => histogram::show(ui, fleet, &self.curve),
        }
    }

    fn show_remark(&self, ui: &mut Ui, setup: &Setup) {
        let unsolved = setup
            .answers()
            .filter(|answers| answers.fleet_problem.is_none())
            .and_then(|answers| answers.survey.as_ref().err());
        let remark = match &self.flown {
            Some(Err(error)) => return widgets::problem(ui, error),
            Some(Ok(fleet)) if fleet.tally.escaped() == 0 => fleet.remark(),
            _ => setup.exact().and_then(ExactResult::remark),
        };
        if let Some(remark) = remark.or(unsolved.map(|error| widgets::sentence(&error.message))) {
            ui.label(remark);
        }
    }

    fn start(&mut self, ui: &Ui, setup: &mut Setup) {
        let (seed, settings, answers) =
            (setup.next_seed(), setup.settings().clone(), setup.answers().cloned());
        let begin = move |control: &_| {
            let (walk, crew) = (jobs::walk(&settings, settings.fleet_antimatter())?, Crew::new(None)?);
            let exact = answers.as_ref().and_then(|answers| answers.exact()).map(|exact| &exact.exact);
            let forecast = Forecast::begin(&walk, settings.ships, exact, control);
            Ok((Flight::new(&walk, settings.ships, seed, &crew)?, crew, forecast, settings, walk))
        };
        self.flying =
            Some(Task::in_steps(ui.ctx(), begin, move |(flight, crew, forecast, settings, walk)| {
                let result = |tally| FleetResult {
                    settings: settings.clone(),
                    walk: walk.clone(),
                    seed,
                    tally,
                    exact: None,
                };
                Ok(flight.advance(SLICE, crew, forecast)?.map(result))
            }));
    }
}
