//! The view's two cards: the plan with its button, over the results.

use egui::{Id, Key, Label, RichText, Ui, UiBuilder, vec2};
use wanderlab_present::schelling::text;
use wanderlab_present::words::{counted, thousands};
use wanderlab_study::schelling::sweep::{Collected, Plan, Variable};

use super::panels::ClickedRun;
use super::{Attempt, Experiment, plan_editor, under};
use crate::schelling::player::{TownForm, TownSetup};
use crate::task::Task;
use crate::theme::{bold, colours};
use crate::widgets;

const LEAST_RESULTS_HEIGHT: f32 = 380.0;
/// On a phone, the words over the plot take many more lines.
const LEAST_NARROW_RESULTS_HEIGHT: f32 = 540.0;

/// How the results stand to the form.
#[derive(Clone, Copy, PartialEq)]
enum ResultsState {
    None,
    OfEarlierSettings,
    Incomplete,
    Complete,
}

/// What the main button would do.
#[derive(Clone, Copy, PartialEq)]
enum RunButton {
    Start,
    GoOn,
    Nothing,
}

impl RunButton {
    /// Returns whether it was clicked or its key was pressed.
    fn show(self, ui: &mut Ui) -> bool {
        let name = if self == Self::GoOn { "Go on" } else { "Run the experiment" };
        // What is being typed counts once the click has left its field, and may give the button something to do.
        let is_enabled = self != Self::Nothing || ui.ctx().text_edit_focused();
        // It stays the same button if that click also changes what comes before it.
        let fixed_id = UiBuilder::new().scope_id(Id::unique("run the experiment"));
        let button = ui.scope_builder(fixed_id, |ui| widgets::primary_button_if(ui, is_enabled, name)).inner;
        let is_clicked = button.on_hover_text("Play every run, on the town of the form (Space)").clicked();
        is_clicked || (is_enabled && widgets::key_pressed(ui, Key::Space))
    }
}

impl Experiment {
    pub fn show(&mut self, ui: &mut Ui, town: &TownSetup) -> Option<ClickedRun> {
        let base = self.work.base(&town.form);
        widgets::card(ui, |ui| {
            plan_editor::show_axes(ui, &mut self.work.form, base.preview());
            plan_editor::show_what_is_set_aside(ui, &self.work.form, &base);
            let changes = town.form.given().changes.len() as u64;
            if changes > 0 {
                let words = format!("Make the town's {} in mid-run in every run", counted(changes, "change"));
                ui.checkbox(&mut self.work.makes_changes, words);
            }
            self.show_controls(ui, &base, town.seed);
        });
        let least = if widgets::is_narrow(ui) { LEAST_NARROW_RESULTS_HEIGHT } else { LEAST_RESULTS_HEIGHT };
        let height = ui.available_height().min(ui.ctx().content_rect().height()).max(least);
        widgets::boxed(ui, vec2(ui.available_width(), height), |ui| {
            widgets::full_card(ui, |ui| self.show_results(ui))
        })
    }

    /// For when a field that comes after the button has refused its text.
    pub fn forget_click(&mut self) {
        self.was_run_clicked = false;
    }

    fn show_results(&mut self, ui: &mut Ui) -> Option<ClickedRun> {
        let Some(results) = &self.work.results else {
            show_invitation(ui);
            return None;
        };
        self.panels.show(ui, &results.lock())
    }

    fn show_controls(&mut self, ui: &mut Ui, base: &TownForm, seed: u64) {
        let was_run_clicked = std::mem::take(&mut self.was_run_clicked);
        let Ok(plan) = self.plan(base.preview()) else { return self.show_controls_without_plan(ui) };
        self.last_good_form.clone_from(&self.work.form);
        let runs = Collected::runs_that_fit(&plan);
        let state = self.results_state(base, &plan, seed);

        let button = match state {
            ResultsState::None | ResultsState::OfEarlierSettings if runs.is_ok() => RunButton::Start,
            ResultsState::Incomplete if self.running.is_none() => RunButton::GoOn,
            _ => RunButton::Nothing,
        };
        self.show_button_and_replicates(ui, button);
        let words = runs.as_ref().ok().map(|&runs| self.describe_state(state, runs));
        self.show_progress_or(ui, words);
        if let Some(error) = runs.as_ref().err().or(self.failure_of(base, &plan, seed)) {
            widgets::show_error(ui, error);
        }
        if state == ResultsState::OfEarlierSettings {
            self.show_that_results_are_older(ui);
        }

        match button {
            RunButton::Start if was_run_clicked => {
                self.start(ui.ctx(), Attempt { base: base.clone(), plan, seed })
            }
            RunButton::GoOn if was_run_clicked => self.go_on(ui.ctx()),
            _ => {}
        }
    }

    /// The form's mistake is told beside its field.
    fn show_controls_without_plan(&mut self, ui: &mut Ui) {
        self.show_button_and_replicates(ui, RunButton::Nothing);
        self.show_progress_or(ui, None);
        self.show_that_results_are_older(ui);
    }

    fn show_button_and_replicates(&mut self, ui: &mut Ui, button: RunButton) {
        ui.horizontal_wrapped(|ui| {
            if button.show(ui) {
                self.was_run_clicked = true;
                ui.ctx().request_repaint();
            }
            plan_editor::show_replicates(ui, &mut self.work.form);
        });
    }

    fn show_that_results_are_older(&mut self, ui: &mut Ui) {
        let Some(results) = &self.work.results else { return };
        let seed = results.lock().overview.sweep.seed();
        let words = format!(
            "The picture is of earlier settings, with seed {seed}. So is all that you save or export."
        );
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(words).color(colours(ui).gold));
            let help = "Then the form's settings are saved. Undo brings the results back";
            if ui.button("Clear the results").on_hover_text(help).clicked() {
                self.clear_results();
            }
        });
    }

    fn results_state(&self, base: &TownForm, plan: &Plan, seed: u64) -> ResultsState {
        let Some(results) = &self.work.results else { return ResultsState::None };
        let results = results.lock();
        if !results.overview.sweep.is_of(&under(plan, base), plan, seed) {
            ResultsState::OfEarlierSettings
        } else if results.is_complete() {
            ResultsState::Complete
        } else {
            ResultsState::Incomplete
        }
    }

    fn show_progress_or(&mut self, ui: &mut Ui, words: Option<RichText>) {
        ui.horizontal_wrapped(|ui| {
            ui.set_min_height(26.0);
            if self.validating.is_some() {
                Task::show_progress(&mut self.validating, ui);
            } else if self.running.is_some() {
                Task::show_progress(&mut self.running, ui);
            } else if let Some(words) = words {
                ui.add(Label::new(words).wrap());
            }
        });
    }

    fn describe_state(&self, state: ResultsState, planned_runs: u64) -> RichText {
        match &self.work.results {
            Some(results) if state != ResultsState::OfEarlierSettings => {
                bold(describe_results(&results.lock()), 15.0)
            }
            _ => RichText::new(self.describe_plan(planned_runs)).weak(),
        }
    }

    fn describe_plan(&self, runs: u64) -> String {
        let runs = counted(runs, "run");
        // A point whose lower bound lies over its upper one is left out.
        let varies_a_bound = self.work.form.variables().any(Variable::is_bound);
        if varies_a_bound { format!("At most {runs} in all.") } else { format!("{runs} in all.") }
    }
}

fn describe_results(results: &Collected) -> String {
    let overview = &results.overview;
    if !results.is_complete() {
        let done = thousands(overview.runs_done());
        return format!("Stopped after {done} of {}.", counted(overview.sweep.runs(), "run"));
    }
    let headline = text::sweep_headline(overview);
    match overview.sweep.left_out() {
        Some(note) => format!("{headline} {note}."),
        None => headline,
    }
}

fn show_invitation(ui: &mut Ui) {
    ui.add_space(0.35 * ui.available_height());
    ui.vertical_centered(|ui| {
        ui.label(bold("What decides how a town ends up?", 19.0));
        ui.weak("An experiment runs the town of the form many times, changing one or two settings.");
        ui.weak("One setting gives a curve, and two a phase diagram. Click any point to watch its run.");
    });
}
