//! The Schellingdale tab.

mod boards;
mod controls;
mod counters;
mod experiment;
mod exports;
mod form;
mod inspector;
mod measures;
mod player;
mod plots;
mod presets;
mod variations;

use egui::{Button, ScrollArea, Ui, Vec2, vec2};
use wanderlab_present::schelling::picture::Palette;
use wanderlab_schelling::{Board, Settings};
use wanderlab_study::Result;
use wanderlab_study::scenario::Scenario;
use wanderlab_study::schelling::sweep::Pick;
use wanderlab_study::schelling::{SchellingTable, let_defaults_follow, use_board};

use self::boards::Boards;
use self::experiment::Experiment;
use self::form::Form;
use self::measures::MeasuresDialog;
use self::player::TownPlayer;
use crate::commands::{Product, View, Wish};
use crate::platform::Export;
use crate::theme::bold;
use crate::widgets::{self, GAP};

const FORM_WIDTH: f32 = 328.0;
/// The least that the counters and the plots need.
const FIGURES_HEIGHT: f32 = 440.0;

/// One of the experiment's runs on the board, and what the form held before it.
struct Visit {
    pick: Pick,
    title: String,
    base: Settings,
    seed: u64,
}

#[derive(Default)]
pub struct SchellingTab {
    view: View,
    player: TownPlayer,
    form: Form,
    boards: Boards,
    measures: MeasuresDialog,
    experiment: Experiment,
    visit: Option<Visit>,
}

impl SchellingTab {
    pub fn use_board(&mut self, board: Board) {
        self.view = View::Town;
        self.player.edit(|settings| {
            use_board(settings, board);
            settings.distance = settings.distance.min(settings.max_distance());
        });
    }

    pub fn use_scenario(&mut self, Scenario { table, seed, .. }: Scenario<SchellingTable>) {
        let SchellingTable { mut settings, sweep: plan } = table;
        (self.view, self.visit) = (View::Town, None);
        if let Some(plan) = plan {
            (self.view, self.experiment) = (View::Experiment, Experiment::of(&plan, &settings));
        } else {
            let_defaults_follow(&mut settings);
        }
        self.player.load(settings, seed);
    }

    pub fn view(&self) -> View {
        self.view
    }

    pub fn set_view(&mut self, view: View) {
        if std::mem::replace(&mut self.view, view) == view || view == View::Town {
            return;
        }
        match self.visit().map(|visit| (visit.base.clone(), visit.seed)) {
            Some((base, seed)) => self.player.load(base, Some(seed)),
            // An experiment is on what the form shows, and that leaves out changes in mid-run.
            None if !self.player.settings().changes.is_empty() => self.player.edit(|_| {}),
            None => self.player.pause(),
        }
        self.visit = None;
    }

    /// A run that the user has altered is no longer the experiment's.
    fn visit(&self) -> Option<&Visit> {
        let is_shown =
            |pick: &Pick| pick.seed == self.player.seed() && pick.settings == *self.player.settings();
        self.visit.as_ref().filter(|visit| is_shown(&visit.pick))
    }

    fn open(&mut self, (pick, title): (Pick, String)) {
        let (base, seed) = (self.player.settings().clone(), self.player.seed());
        self.player.replay(pick.settings.clone(), pick.seed, pick.rounds);
        (self.view, self.visit) = (View::Town, Some(Visit { pick, title, base, seed }));
    }

    /// An experiment leaves its defaults to be worked out at each point.
    pub fn scenario(&self) -> Result<Scenario<SchellingTable>> {
        let (settings, seed) = (self.player.settings(), self.player.seed());
        Ok(match self.view {
            View::Town => Scenario::of_run(settings, seed),
            View::Experiment => Scenario::new(
                SchellingTable { settings: settings.clone(), sweep: Some(self.experiment.plan(settings)?) },
                Some(seed),
            ),
        })
    }

    /// With counts that go on following the size, unless the user has set them.
    pub fn scenario_to_keep(&self) -> Scenario<SchellingTable> {
        let (settings, seed) = self
            .visit()
            .map_or((self.player.settings(), self.player.seed()), |visit| (&visit.base, visit.seed));
        let has_plan = self.view == View::Experiment || !self.experiment.is_untouched();
        let sweep = self.experiment.plan(settings).ok().filter(|_| has_plan);
        Scenario::new(SchellingTable { settings: settings.clone(), sweep }, Some(seed))
    }

    pub fn export(&self, product: Product, palette: Palette) -> Result<Export> {
        match self.view {
            View::Town => exports::export(&self.player, product, palette),
            View::Experiment => self.experiment.export(product),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Wish> {
        let space = ui.available_size();
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            widgets::boxed(ui, vec2(FORM_WIDTH, space.y), |ui| {
                widgets::full_card(ui, |ui| {
                    ui.horizontal(|ui| self.show_switch(ui));
                    ScrollArea::vertical().show(ui, |ui| self.form.show(ui, &mut self.player, self.view))
                });
            });
            self.player.work(ui);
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
        if let Some(pick) = self.experiment.show(ui, self.player.settings(), self.player.seed()) {
            self.open(pick);
            ui.ctx().request_repaint();
        }
    }

    fn show_run(&mut self, ui: &mut Ui) {
        if let Some(title) = self.visit().map(|visit| visit.title.clone()) {
            ui.horizontal(|ui| {
                if ui.button("Back to the experiment").clicked() {
                    self.set_view(View::Experiment);
                }
                ui.add(egui::Label::new(bold(title, 15.0)).truncate());
            });
        }
        widgets::card(ui, |ui| controls::show(ui, &mut self.player));
        if self.player.timeline().is_none() {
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
        widgets::boxed(ui, size, |ui| widgets::full_card(ui, |ui| self.boards.show(ui, &mut self.player)));
    }

    fn show_figures(&mut self, ui: &mut Ui, size: Vec2) {
        widgets::boxed(ui, size, |ui| {
            widgets::full_card(ui, |ui| {
                counters::show(ui, &self.player);
                widgets::boxed(ui, ui.available_size() - vec2(0.0, 32.0), |ui| plots::show(ui, &self.player));
                ui.vertical_centered_justified(|ui| self.measures.show(ui, &self.player));
            });
        });
    }
}
