//! Part 2: a fleet.

use std::sync::Arc;

use egui::{Button, Key, Ui, vec2};
use wanderlab_present::wormhole::text;
use wanderlab_study::Result;
use wanderlab_study::wormhole::{FleetResult, fly};

use super::estimates::{self, LargeFigure};
use super::exact_curve::ExactCurve;
use super::fleet_replay::FleetReplay;
use super::plots;
use super::runs::Runs;
use super::setup::Setup;
use crate::task::Task;
use crate::theme::bold;
use crate::widgets;

#[derive(Default)]
pub struct FleetCard {
    flying: Option<Task<FleetResult>>,
    pub flown: Option<Result<Arc<FleetResult>>>,
    was_stopped: bool,
    curve: ExactCurve,
    pub replay: FleetReplay,
    shows_convergence: bool,
    pub runs: Runs,
}

impl FleetCard {
    pub fn keep_going(&mut self) {
        Task::keep_going(&mut self.flying);
    }

    pub fn forget_result(&mut self) {
        (self.flying, self.flown, self.was_stopped, self.curve, self.replay) = Default::default();
    }

    /// Figures beside another number of ships would pass for theirs.
    pub fn result(&self, setup: &Setup) -> Option<&FleetResult> {
        self.flown.as_ref()?.as_deref().ok().filter(|fleet| fleet.settings.ships == setup.settings().ships)
    }

    /// In a lesson the exact values wait for the first fleet, since they are what is to be predicted.
    pub fn show(&mut self, ui: &mut Ui, setup: &mut Setup, title: &str, is_in_lesson: bool) {
        let is_narrow = ui.available_width() < 500.0;
        let can_fly =
            setup.answers().is_none_or(|answers| answers.fleet_problem.is_none()) && self.flying.is_none();
        ui.horizontal_top(|ui| {
            widgets::column(ui, if is_narrow { ui.available_width() } else { widgets::ACTION_WIDTH }, |ui| {
                ui.label(bold(title, 18.0));
                let mut is_pressed = can_fly && widgets::key_pressed(ui, Key::F);
                let mut button = |ui: &mut Ui| {
                    is_pressed |= widgets::primary(ui, "Fly the fleet", can_fly)
                        .on_hover_text("Each press is a new run (F)")
                        .clicked();
                };
                ui.horizontal(|ui| {
                    is_narrow.then(|| button(ui));
                    setup.field(ui, "ships", 86.0);
                    ui.label("ships");
                });
                (!is_narrow).then(|| button(ui));
                if is_pressed && !widgets::is_held(ui) {
                    let job = fly(setup.settings().clone(), setup.next_seed(), setup.exact().cloned());
                    (self.flying, self.flown, self.replay) =
                        (Some(Task::over(ui.ctx(), setup.cells(), job)), None, Default::default());
                }
            });
            if let Some(flown) = Task::poll(&mut self.flying) {
                flown.iter().for_each(|fleet| self.runs.add(fleet, setup.revision()));
                self.flown = Some(flown.map(Arc::new));
            }
            // A fleet may be back before the map is solved.
            setup.exact().inspect(|answer| self.runs.add_exact(answer, setup.revision()));
            if let Some(Ok(fleet)) = &mut self.flown {
                if let (None, Some(answer)) = (&fleet.exact, setup.exact()) {
                    Arc::make_mut(fleet).exact = Some(answer.clone());
                }
                self.curve.follow(ui.ctx(), setup);
            }
            if !is_narrow {
                self.show_figures(ui, setup, is_in_lesson);
            }
        });
        if is_narrow {
            ui.horizontal_top(|ui| self.show_figures(ui, setup, is_in_lesson));
        }
        self.show_rest_of_result(ui, setup);
        setup.show_refusal(ui, &["ships"]);
        let was_flying = self.flying.is_some();
        Task::show_progress(&mut self.flying, ui);
        self.was_stopped = self.flying.is_none() && self.flown.is_none() && (was_flying || self.was_stopped);
        if self.was_stopped {
            ui.label("The fleet was stopped before all its ships were home, so it has no figures.");
        }
        self.show_remark(ui, setup);
    }

    fn show_rest_of_result(&mut self, ui: &mut Ui, setup: &Setup) {
        let Some(Ok(fleet)) = self.flown.clone().filter(|_| self.result(setup).is_some()) else {
            return self.replay = FleetReplay::default();
        };
        ui.horizontal_wrapped(|ui| {
            self.replay.show(ui, &fleet);
            if self.replay.swarm().is_none() {
                ui.weak(estimates::of_all_voyages(&fleet));
            }
        });
    }

    fn show_figures(&self, ui: &mut Ui, setup: &Setup, is_in_lesson: bool) {
        let fleet = self.result(setup);
        // Not columns, which spread wrapped words across their width.
        let size = vec2((ui.available_width() - widgets::GAP) / 2.0, 0.0);
        for figure in LargeFigure::both(fleet, setup).into_iter().filter(|_| fleet.is_some() || !is_in_lesson)
        {
            ui.allocate_ui(size, |ui| ui.vertical(|ui| figure.show(ui)));
        }
    }

    /// `height` is what the window can spare for the table and the histogram.
    pub fn show_charts(&mut self, ui: &mut Ui, setup: &Setup, height: f32) {
        let width = ui.available_width();
        ui.separator();
        if width < 560.0 {
            widgets::boxed(ui, vec2(width, 90.0), |ui| self.runs.show(ui, setup));
            widgets::boxed(ui, vec2(width, height), |ui| self.show_plot(ui, setup));
            return;
        }
        ui.horizontal_top(|ui| {
            widgets::boxed(ui, vec2((0.47 * width).max(330.0), height), |ui| self.runs.show(ui, setup));
            widgets::boxed(ui, vec2(ui.available_width(), height), |ui| self.show_plot(ui, setup));
        });
    }

    fn show_plot(&mut self, ui: &mut Ui, setup: &Setup) {
        ui.spacing_mut().item_spacing.y = 3.0;
        if self.result(setup).is_some() {
            ui.horizontal(|ui| {
                for (is_convergence, name) in [(false, "Escape times"), (true, "As ships are added")] {
                    if ui.add(Button::selectable(self.shows_convergence == is_convergence, name)).clicked() {
                        self.shows_convergence = is_convergence;
                    }
                }
            });
        }
        match self.result(setup) {
            Some(fleet) if self.shows_convergence => plots::show_convergence(ui, fleet),
            fleet => plots::show_histogram(ui, fleet, &self.curve),
        }
    }

    fn show_remark(&self, ui: &mut Ui, setup: &Setup) {
        let unsolved = setup
            .answers()
            .filter(|answers| answers.fleet_problem.is_none())
            .and_then(|answers| answers.solution.as_ref().err());
        let remark = match &self.flown {
            Some(Err(error)) => return widgets::problem(ui, error),
            Some(Ok(fleet)) if fleet.tally.escaped() == 0 => text::fleet_remark(fleet),
            _ => setup.exact().and_then(text::exact_remark),
        };
        if let Some(remark) = remark.or(unsolved.map(|error| widgets::sentence(error.on_screen()))) {
            ui.label(remark);
        }
    }
}
