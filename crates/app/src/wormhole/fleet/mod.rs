//! Part 2: a fleet.

mod estimates;
mod exact_curve;
mod plots;
mod replay;
mod table;

use std::sync::Arc;

use egui::{Key, Ui, vec2};
use wanderlab_present::wormhole::text;
use wanderlab_study::wormhole::{FleetLog, FleetResult, fly};
use wanderlab_wormhole::{Settings, Swarm};

use self::estimates::LargeFigure;
use self::exact_curve::ExactCurve;
use self::plots::FleetPlot;
use self::replay::FleetReplay;
use super::run::{Outcome, Run};
use super::setup::{RunKind, Setup};
use crate::task::Task;
use crate::widgets;

/// In a narrower card the figures go under the button.
const WIDTH_FOR_FIGURES_BESIDE: f32 = 500.0;
/// In a narrower card the plot goes under the table.
const WIDTH_FOR_PLOT_BESIDE: f32 = 560.0;

/// When the card shows the exact values.
#[derive(Clone, Copy, PartialEq)]
pub enum ExactValues {
    FromTheStart,
    /// For a lesson, where they are what is to be predicted.
    OnlyBesideAFleet,
}

#[derive(Default)]
pub struct FleetCard {
    run: Run<FleetResult>,
    curve: ExactCurve,
    replay: Option<FleetReplay>,
    plot: FleetPlot,
    pub log: FleetLog,
}

impl Outcome for FleetResult {
    fn has_same_numbers(own: &Settings, other: &Settings) -> bool {
        own.ships == other.ships
    }
}

impl FleetCard {
    pub fn keep_going(&mut self) {
        self.run.keep_going();
    }

    pub fn run(&self) -> &Run<FleetResult> {
        &self.run
    }

    /// The table of fleets and the choice of plot stay.
    pub fn set_run(&mut self, run: Run<FleetResult>) {
        *self = Self { run, log: std::mem::take(&mut self.log), plot: self.plot, ..Self::default() };
    }

    /// The fleet on the screen.
    pub fn result(&self, setup: &Setup) -> Option<&FleetResult> {
        self.run.finished(setup).map(Arc::as_ref)
    }

    pub fn replayed_swarm(&self, setup: &Setup) -> Option<&Swarm> {
        self.result(setup).and(self.replay.as_ref()).map(FleetReplay::swarm)
    }

    pub fn spoken(&self, setup: &Setup) -> String {
        LargeFigure::all(self.result(setup), setup).iter().map(LargeFigure::spoken).collect()
    }

    pub fn show(&mut self, ui: &mut Ui, setup: &mut Setup, title: &str, exact_values: ExactValues) {
        let is_narrow = ui.available_width() < WIDTH_FOR_FIGURES_BESIDE;
        ui.horizontal_top(|ui| {
            let width = if is_narrow { ui.available_width() } else { widgets::ACTION_WIDTH };
            widgets::column(ui, width, |ui| {
                widgets::heading(ui, title, 18.0);
                self.show_controls(ui, setup, is_narrow);
            });
            self.collect(ui, setup);
            if !is_narrow {
                self.show_figures(ui, setup, exact_values);
            }
        });
        if is_narrow {
            ui.horizontal_top(|ui| self.show_figures(ui, setup, exact_values));
        }
        self.show_replay_row(ui, setup);
        setup.show_refusal(ui, &["ships"]);
        self.show_progress(ui, setup);
        self.show_remark(ui, setup);
    }

    /// The button stands before the number of ships in a narrow card, and otherwise under it.
    fn show_controls(&mut self, ui: &mut Ui, setup: &mut Setup, is_narrow: bool) {
        let can_fly = setup.fleet_problem().is_none() && !self.run.is_under_way(setup);
        let mut is_pressed = can_fly && widgets::key_pressed(ui, Key::F);
        ui.horizontal(|ui| {
            if is_narrow {
                is_pressed |= is_fly_clicked(ui, can_fly);
            }
            setup.show_field(ui, "ships", 86.0);
            ui.label("ships");
        });
        if !is_narrow {
            is_pressed |= is_fly_clicked(ui, can_fly);
        }
        if is_pressed && !widgets::is_click_blocked(ui) {
            self.fly(ui, setup);
        }
    }

    fn fly(&mut self, ui: &Ui, setup: &mut Setup) {
        if self.run.is_outdated(setup, None) {
            self.curve = ExactCurve::default();
        }
        let inputs = setup.next_inputs(RunKind::Fleet);
        let job = fly(Settings::clone(&inputs.settings), inputs.seed, setup.exact().cloned());
        self.run = Run::begin(inputs, Task::start_sized(ui.ctx(), setup.cells(), job));
        self.replay = None;
    }

    /// Takes up a fleet that has come back, and the exact answer, which may come later.
    fn collect(&mut self, ui: &Ui, setup: &Setup) {
        if let Some((inputs, Ok(fleet))) = self.run.poll() {
            self.log.add(fleet, inputs.course.clone());
        }
        if let Some(answer) = setup.exact() {
            self.log.add_exact(answer, setup.course());
        }
        let Some(fleet) = self.run.finished_mut(setup) else { return };
        if fleet.exact.is_none()
            && let Some(answer) = setup.exact()
        {
            Arc::make_mut(fleet).exact = Some(answer.clone());
        }
        self.curve.update(ui.ctx(), setup);
    }

    fn show_figures(&self, ui: &mut Ui, setup: &Setup, exact_values: ExactValues) {
        let fleet = self.result(setup);
        if fleet.is_none() && exact_values == ExactValues::OnlyBesideAFleet {
            return;
        }
        // Not `Ui::columns`, which spreads wrapped words across their width.
        let figures = LargeFigure::all(fleet, setup);
        let count = figures.len() as f32;
        let size = vec2((ui.available_width() - widgets::GAP * (count - 1.0)) / count, 0.0);
        for figure in figures {
            ui.allocate_ui(size, |ui| ui.vertical(|ui| figure.show(ui)));
        }
    }

    fn show_replay_row(&mut self, ui: &mut Ui, setup: &Setup) {
        let Some(fleet) = self.run.finished(setup).cloned() else {
            self.replay = None;
            return;
        };
        ui.horizontal_wrapped(|ui| {
            FleetReplay::show(&mut self.replay, ui, &fleet);
            if self.replay.is_none() {
                ui.weak(estimates::of_all_voyages(&fleet));
            }
        });
    }

    fn show_progress(&mut self, ui: &mut Ui, setup: &Setup) {
        self.run.show_progress(ui, setup);
        if self.run.was_stopped() {
            ui.label("The fleet was stopped before all its ships were home, so it has no figures.");
        }
    }

    /// Why a figure is missing or extreme, if one is.
    fn show_remark(&self, ui: &mut Ui, setup: &Setup) {
        let remark = match self.run.result(setup) {
            Some(Err(error)) => return widgets::show_error(ui, error),
            Some(Ok(fleet)) => text::fleet_remark(fleet),
            None => None,
        };
        let remark = remark.or_else(|| setup.exact().and_then(text::exact_remark));
        for remark in [remark, why_unsolved(setup)].into_iter().flatten() {
            ui.label(remark);
        }
    }

    /// `height` is what the window can spare for them.
    pub fn show_table_and_plots(&mut self, ui: &mut Ui, setup: &Setup, height: f32) {
        let width = ui.available_width();
        ui.separator();
        if width < WIDTH_FOR_PLOT_BESIDE {
            self.show_table(ui, setup, width, 90.0);
            self.show_plot(ui, setup, width, height);
        } else {
            ui.horizontal_top(|ui| {
                self.show_table(ui, setup, (0.47 * width).max(330.0), height);
                self.show_plot(ui, setup, ui.available_width(), height);
            });
        }
    }

    fn show_table(&self, ui: &mut Ui, setup: &Setup, width: f32, height: f32) {
        widgets::boxed(ui, vec2(width, height), |ui| table::show(ui, &self.log, setup.course()));
    }

    fn show_plot(&mut self, ui: &mut Ui, setup: &Setup, width: f32, height: f32) {
        let fleet = self.run.finished(setup).cloned();
        widgets::boxed(ui, vec2(width, height), |ui| self.plot.show(ui, fleet.as_deref(), &self.curve));
    }
}

fn is_fly_clicked(ui: &mut Ui, can_fly: bool) -> bool {
    let button = widgets::primary_button_if(ui, can_fly, "Fly the fleet");
    button.on_hover_text("Each press is a new run (F)").clicked()
}

/// Why a map that a fleet can fly on has no exact answer.
fn why_unsolved(setup: &Setup) -> Option<String> {
    let answers = setup.answers().filter(|answers| answers.fleet_problem.is_none())?;
    let error = answers.solution.as_ref().err()?;
    Some(widgets::sentence(error.on_screen()))
}
