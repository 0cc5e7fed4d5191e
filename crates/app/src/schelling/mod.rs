//! The Schellingdale tab.

mod boards;
mod controls;
mod counters;
mod experiment;
mod exports;
mod form;
mod inspector;
mod lab;
mod measures;
mod plots;
mod presets;
mod run;
mod variations;

use egui::{Button, ScrollArea, Ui, Vec2, vec2};
use wanderlab_schelling::{Board, Settings};
use wanderlab_study::Error;
use wanderlab_study::picture::board::Palette;
use wanderlab_study::scenario::Scenario;
use wanderlab_study::schelling::{let_defaults_follow, use_board};
use wanderlab_study::sweep::Plan;

use self::boards::Boards;
use self::experiment::{Experiment, Pick};
use self::form::Form;
use self::lab::Lab;
use self::measures::MeasuresDialog;
use crate::desk::Export;
use crate::shell::Request;
use crate::theme::bold;
use crate::widgets::{self, GAP};

const FORM_WIDTH: f32 = 328.0;
/// The least that the counters and the plots need.
const FIGURES_HEIGHT: f32 = 440.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum View {
    #[default]
    Town,
    Experiment,
}

/// The kinds of file that each view can export.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Product {
    Picture,
    Figures,
    /// A town's animation, or an experiment's runs.
    Record,
    Report,
}

/// One of the experiment's runs on the board, and what the form held before it.
struct Visit {
    pick: Pick,
    base: Settings,
    seed: u64,
}

#[derive(Default)]
pub struct SchellingTab {
    view: View,
    lab: Lab,
    form: Form,
    boards: Boards,
    measures: MeasuresDialog,
    experiment: Experiment,
    visit: Option<Visit>,
}

impl SchellingTab {
    pub fn use_board(&mut self, board: Board) {
        self.view = View::Town;
        self.lab.edit(|settings| {
            use_board(settings, board);
            settings.distance = settings.distance.min(settings.max_distance());
        });
    }

    pub fn use_settings(&mut self, mut settings: Settings, seed: Option<u64>, plan: Option<Plan>) {
        (self.view, self.visit) = (View::Town, None);
        if let Some(plan) = plan {
            (self.view, self.experiment) = (View::Experiment, Experiment::of(&plan, &settings));
        } else {
            let_defaults_follow(&mut settings);
        }
        self.lab.load(settings, seed);
    }

    pub fn view(&self) -> View {
        self.view
    }

    pub fn set_view(&mut self, view: View) {
        if std::mem::replace(&mut self.view, view) == view || view == View::Town {
            return;
        }
        match self.visit().map(|visit| (visit.base.clone(), visit.seed)) {
            Some((base, seed)) => self.lab.load(base, Some(seed)),
            // An experiment is on what the form shows, and that leaves out changes in mid-run.
            None if !self.lab.settings().changes.is_empty() => self.lab.edit(|_| {}),
            None => self.lab.pause(),
        }
        self.visit = None;
    }

    /// A run that the user has altered is no longer the experiment's.
    fn visit(&self) -> Option<&Visit> {
        let is_shown = |pick: &Pick| pick.seed == self.lab.seed() && pick.settings == *self.lab.settings();
        self.visit.as_ref().filter(|visit| is_shown(&visit.pick))
    }

    fn open(&mut self, pick: Pick) {
        let (base, seed) = (self.lab.settings().clone(), self.lab.seed());
        self.lab.replay(pick.settings.clone(), pick.seed, pick.rounds);
        (self.view, self.visit) = (View::Town, Some(Visit { pick, base, seed }));
    }

    /// An experiment leaves its defaults to be worked out at each point.
    pub fn scenario(&self) -> Result<Scenario, Error> {
        let (settings, seed) = (self.lab.settings(), self.lab.seed());
        Ok(match self.view {
            View::Town => Scenario::of_run(settings, seed),
            View::Experiment => Scenario {
                sweep: Some(self.experiment.plan(settings)?),
                ..Scenario::of_schelling(settings, seed)
            },
        })
    }

    /// With counts that go on following the size, unless the user has set them.
    pub fn scenario_to_keep(&self) -> Scenario {
        let (settings, seed) =
            self.visit().map_or((self.lab.settings(), self.lab.seed()), |visit| (&visit.base, visit.seed));
        let has_plan = self.view == View::Experiment || !self.experiment.is_untouched();
        let sweep = self.experiment.plan(settings).ok().filter(|_| has_plan);
        Scenario { sweep, ..Scenario::of_schelling(settings, seed) }
    }

    pub fn export(&self, product: Product, palette: Palette) -> Result<Export, Error> {
        match (self.view, product) {
            (View::Experiment, _) => self.experiment.export(product),
            (View::Town, Product::Picture) => exports::picture(&self.lab, palette),
            (View::Town, Product::Figures) => exports::figures(&self.lab),
            (View::Town, Product::Record) => exports::animation(&self.lab),
            (View::Town, Product::Report) => exports::report(&self.lab),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Request> {
        let space = ui.available_size();
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            widgets::boxed(ui, vec2(FORM_WIDTH, space.y), |ui| {
                widgets::full_card(ui, |ui| {
                    ui.horizontal(|ui| self.show_switch(ui));
                    ScrollArea::vertical().show(ui, |ui| self.form.show(ui, &mut self.lab, self.view))
                });
            });
            self.lab.work(ui);
            self.experiment.work();
            widgets::boxed(ui, vec2(ui.available_width(), space.y), |ui| {
                ScrollArea::vertical().id_salt(("view", self.view == View::Town)).show(ui, |ui| {
                    match self.view {
                        View::Town => self.show_run(ui),
                        View::Experiment => self.show_experiment(ui),
                    }
                });
            });
        });
        None
    }

    fn show_switch(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 4.0;
        let size = vec2(ui.available_width() / 2.0 - 2.0, 28.0);
        for (view, name, help) in [
            (View::Town, "One town", "Watch one run"),
            (View::Experiment, "Experiment", "Run many towns, and plot how they end"),
        ] {
            let name = (egui::Atom::grow(), bold(name, 15.0), egui::Atom::grow());
            if ui
                .add(Button::new(name).selected(self.view == view).min_size(size))
                .on_hover_text(help)
                .clicked()
            {
                self.set_view(view);
            }
        }
    }

    fn show_experiment(&mut self, ui: &mut Ui) {
        if let Some(pick) = self.experiment.show(ui, self.lab.settings(), self.lab.seed()) {
            self.open(pick);
            ui.ctx().request_repaint();
        }
    }

    fn show_run(&mut self, ui: &mut Ui) {
        if let Some(title) = self.visit().map(|visit| visit.pick.title.clone()) {
            ui.horizontal(|ui| {
                if ui.button("Back to the experiment").clicked() {
                    self.set_view(View::Experiment);
                }
                ui.add(egui::Label::new(bold(title, 15.0)).truncate());
            });
        }
        widgets::card(ui, |ui| controls::show(ui, &mut self.lab));
        if self.lab.runs().is_empty() {
            return;
        }
        let space = ui.available_size();
        // On a small window the figures go below and the run scrolls, rather than shrinking out of sight.
        if space.x < 840.0 {
            self.show_boards(ui, vec2(space.x, space.y.max(300.0)));
            self.show_figures(ui, vec2(space.x, FIGURES_HEIGHT));
            return;
        }
        let (side_width, height) = ((0.4 * space.x - 160.0).clamp(252.0, 460.0), space.y.max(FIGURES_HEIGHT));
        ui.horizontal_top(|ui| {
            self.show_boards(ui, vec2(space.x - side_width - GAP, height));
            self.show_figures(ui, vec2(side_width, height));
        });
    }

    fn show_boards(&mut self, ui: &mut Ui, size: Vec2) {
        widgets::boxed(ui, size, |ui| widgets::full_card(ui, |ui| self.boards.show(ui, &mut self.lab)));
    }

    fn show_figures(&mut self, ui: &mut Ui, size: Vec2) {
        widgets::boxed(ui, size, |ui| {
            widgets::full_card(ui, |ui| {
                counters::show(ui, &self.lab);
                widgets::boxed(ui, ui.available_size() - vec2(0.0, 32.0), |ui| plots::show(ui, &self.lab));
                ui.vertical_centered_justified(|ui| self.measures.show(ui, &self.lab));
            });
        });
    }
}
