//! The Experiment view: a sweep of the form's settings, drawn as it runs.

mod panels;
mod plan;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use egui::{Key, Ui, vec2};
use wanderlab_present::report::PAGE;
use wanderlab_present::schelling::{charts, sweep_report, text};
use wanderlab_present::words::{counted, thousands};
use wanderlab_schelling::Settings;
use wanderlab_study::schelling::sweep::{self, Collected, Pick, Plan, Sweep};
use wanderlab_study::{Error, Job, Result};

use self::panels::Panels;
use self::plan::PlanForm;
use crate::commands::Product;
use crate::platform::Export;
use crate::task::Task;
use crate::theme::{bold, colours};
use crate::widgets;

/// The least that the chart needs.
const CHART_HEIGHT: f32 = 330.0;

#[derive(Default)]
pub struct Experiment {
    form: PlanForm,
    panels: Panels,
    results: SharedResults,
    task: Option<Task<()>>,
    /// The settings, the plan and the seed that were last run.
    tried: Option<(Settings, Plan, u64)>,
    /// Why they could not be.
    failure: Option<Error>,
}

/// Empty until every point has been checked.
#[derive(Clone, Default)]
struct SharedResults(Arc<Mutex<Option<Collected>>>);

impl SharedResults {
    fn lock(&self) -> MutexGuard<'_, Option<Collected>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn fill(self, base: Settings, plan: Plan, seed: u64) -> Job<'static, ()> {
        Job::later(move |control| {
            let sweep = Sweep::new(base, plan, seed, control)?;
            *self.lock() = Some(Collected::new(&sweep));
            Ok(sweep::runs(sweep.clone(), 0..sweep.runs(), move |rows| {
                self.lock().iter_mut().for_each(|results| rows.iter().for_each(|row| results.add(row)));
                Ok(())
            }))
        })
    }
}

impl Experiment {
    pub fn of(plan: &Plan, base: &Settings) -> Self {
        Self { form: PlanForm::of(plan, base), ..Self::default() }
    }

    pub fn plan(&self, base: &Settings) -> Result<Plan> {
        self.form.plan(base)
    }

    pub fn is_untouched(&self) -> bool {
        self.form == PlanForm::default()
    }

    pub fn export(&self, product: Product) -> Result<Export> {
        let results = self.results.lock();
        let results = results
            .as_ref()
            .ok_or_else(|| Error::input("there are no results yet; run the experiment first"))?;
        let (overview, statistic) = (results.overview.clone(), self.panels.statistic);
        Ok(match product {
            Product::Picture => {
                Export::of("plot.svg", Job::once(move |_| charts::sweep_svg(&overview, statistic)))
            }
            Product::Figures => {
                Export::of("summary.csv", Job::once(move |_| Collected::summary_csv(&overview)))
            }
            Product::Record => Export::text("runs.csv", results.runs_csv.clone()),
            Product::Report if results.is_complete() => {
                Export::of(PAGE, Job::once(move |_| Ok(sweep_report(&overview)?.html)))
            }
            Product::Report => {
                return Err(Error::input("a report tells of every run; let the experiment finish first"));
            }
        })
    }

    /// Keeps the sweep going, in either view.
    pub fn work(&mut self) {
        if let Some(ended) = Task::poll(&mut self.task) {
            self.failure = ended.err();
        }
    }

    /// Gives the run that the user clicked, with its title.
    pub fn show(&mut self, ui: &mut Ui, base: &Settings, seed: u64) -> Option<(Pick, String)> {
        widgets::card(ui, |ui| self.show_plan(ui, base, seed));
        let size = vec2(ui.available_width(), ui.available_height().max(CHART_HEIGHT));
        let show = |ui: &mut Ui| match self.results.lock().as_ref() {
            Some(results) => self.panels.show(ui, results),
            None => {
                show_invitation(ui);
                None
            }
        };
        widgets::boxed(ui, size, |ui| widgets::full_card(ui, show))
    }

    fn is_as_tried(&self, base: &Settings, seed: u64) -> bool {
        let is_same = |(settings, plan, own): &(Settings, Plan, u64)| {
            settings == base && *own == seed && self.plan(base).as_ref() == Ok(plan)
        };
        self.tried.as_ref().is_some_and(is_same)
    }

    fn show_plan(&mut self, ui: &mut Ui, base: &Settings, seed: u64) {
        self.form.show_axes(ui, base);
        let plan = self.plan(base).ok();
        let runs = plan.as_ref().map(Collected::runs_that_fit);
        ui.horizontal(|ui| {
            let can_run =
                matches!(runs, Some(Ok(_))) && (self.task.is_none() || !self.is_as_tried(base, seed));
            let run = widgets::primary(ui, "Run the experiment", can_run);
            let is_pressed = run.on_hover_text("Play every run, on the town at the left (Space)").clicked()
                || (can_run && widgets::key_pressed(ui, Key::Space));
            if let Some(plan) = plan.filter(|_| is_pressed) {
                (self.results, self.failure) = (SharedResults::default(), None);
                self.task =
                    Some(Task::start(ui.ctx(), self.results.clone().fill(base.clone(), plan.clone(), seed)));
                self.tried = Some((base.clone(), plan, seed));
            }
            self.form.show_replicates(ui);
            if self.task.is_some() {
                Task::show_progress(&mut self.task, ui);
            } else if let Some(Ok(runs)) = runs {
                self.show_state(ui, runs, self.is_as_tried(base, seed));
            }
        });
        let failure = self.failure.as_ref().filter(|_| self.is_as_tried(base, seed));
        if let Some(error) = runs.as_ref().and_then(|runs| runs.as_ref().err()).or(failure) {
            widgets::problem(ui, error);
        }
    }

    fn show_state(&self, ui: &mut Ui, runs: u64, is_current: bool) {
        let stopped = |results: &Collected| {
            format!("Stopped after {} of {}.", thousands(results.overview.runs_done()), counted(runs, "run"))
        };
        let planned = format!("{} in all.", counted(runs, "run"));
        let words = match self.results.lock().as_ref() {
            None => egui::RichText::new(planned).weak(),
            Some(_) if !is_current => {
                egui::RichText::new(planned + " The picture is of earlier settings.").color(colours(ui).gold)
            }
            Some(results) if results.is_complete() => bold(text::sweep_headline(&results.overview), 15.0),
            Some(results) => bold(stopped(results), 15.0),
        };
        ui.add(egui::Label::new(words).wrap());
    }
}

fn show_invitation(ui: &mut Ui) {
    ui.add_space(0.35 * ui.available_height());
    ui.vertical_centered(|ui| {
        ui.label(bold("What decides how a town ends up?", 19.0));
        ui.weak("An experiment runs the town on the left many times, changing one or two settings.");
        ui.weak("One setting gives a curve, and two a phase diagram. Click any point to watch its run.");
    });
}
