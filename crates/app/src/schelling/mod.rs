//! The Schellingdale tab.

mod boards;
mod brushes;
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
mod work;

use std::borrow::Cow;

use egui::{Button, ScrollArea, Ui, Vec2, vec2};
use wanderlab_present::schelling::picture::Palette;
use wanderlab_schelling::general::{Board, Settings};
use wanderlab_study::Result;
use wanderlab_study::scenario::Scenario;
use wanderlab_study::schelling::sweep::Pick;
use wanderlab_study::schelling::{SchellingTable, let_defaults_follow, make_way_for, use_board, use_land};

use self::boards::Boards;
use self::experiment::{Experiment, ExperimentWork};
use self::form::Form;
use self::measures::MeasuresDialog;
use self::player::{TownPlayer, TownSetup};
use self::work::{SchellingWork, Visit};
use crate::commands::{Product, View, Wish};
use crate::platform::Export;
use crate::theme::bold;
use crate::undo::Undo;
use crate::widgets::{self, GAP};

const FORM_WIDTH: f32 = 328.0;
/// The least that the plots need, with the button under them.
const PLOTS_HEIGHT: f32 = 307.0;

#[derive(Default)]
pub struct SchellingTab {
    view: View,
    player: TownPlayer,
    form: Form,
    boards: Boards,
    measures: MeasuresDialog,
    experiment: Experiment,
    visit: Option<Visit>,
    undo: Undo<SchellingWork>,
    /// The last town that could run.
    last_good: Option<TownSetup>,
}

/// The settings that an experiment starts from.
fn base_of<'a>(player: &'a TownPlayer, experiment: &Experiment) -> Cow<'a, Settings> {
    if experiment.makes_changes() { Cow::Borrowed(player.settings()) } else { player.as_shown() }
}

impl SchellingTab {
    pub fn recalled(
        (now, earlier): (Scenario<SchellingTable>, Vec<Scenario<SchellingTable>>),
        view: View,
        sweeps_changes: bool,
    ) -> Self {
        let undo = Undo::from_landmarks(earlier.into_iter().map(SchellingWork::from).collect());
        let mut tab = Self { undo, ..Self::default() };
        tab.use_scenario(now);
        tab.experiment.set_makes_changes(sweeps_changes && !tab.player.settings().changes.is_empty());
        tab.view = view;
        tab
    }

    pub fn use_board(&mut self, board: Board) {
        self.end_visit();
        self.view = View::Town;
        let mut settings = self.player.as_shown().into_owned();
        // A drawing with nobody on it is land for the town's people.
        match board.land().filter(|_| board.inhabitants() == 0) {
            Some(land) => use_land(&mut settings, land),
            None => use_board(&mut settings, board),
        }
        settings.distance = settings.distance.min(settings.max_distance());
        self.player.replace(settings, None, self.player.is_comparing());
    }

    pub fn use_scenario(&mut self, Scenario { table, seed, .. }: Scenario<SchellingTable>) {
        let SchellingTable { mut settings, sweep, is_comparison, .. } = table;
        self.end_visit();
        self.view = if sweep.is_some() { View::Experiment } else { View::Town };
        self.player.was_replaced |=
            *self.player.settings() != Settings::default() || !self.experiment.is_untouched();
        match sweep {
            Some(plan) => self.experiment.restore(ExperimentWork::of(&plan, &settings)),
            None => let_defaults_follow(&mut settings),
        }
        self.player.replace(settings, seed, is_comparison);
        self.player.restart();
    }

    pub fn view(&self) -> View {
        self.view
    }

    pub fn sweeps_changes(&self) -> bool {
        self.experiment.makes_changes()
    }

    fn set_view(&mut self, view: View) {
        if std::mem::replace(&mut self.view, view) != view && view == View::Experiment {
            self.player.pause();
            self.end_visit();
        }
    }

    fn open(&mut self, (pick, title): (Pick, String)) {
        let visited = TownSetup { settings: pick.settings.into(), seed: pick.seed, is_comparing: false };
        let own = (self.player.setup().clone(), self.player.position());
        self.player.replay(visited.clone(), pick.rounds);
        (self.view, self.visit) = (View::Town, Some(Visit { title, visited, own }));
    }

    fn end_visit(&mut self) {
        if let Some(Visit { own: (town, round), .. }) = self.visit.take() {
            self.player.load(town, round);
        }
    }

    /// An experiment leaves its defaults to be worked out at each point.
    pub fn scenario(&self) -> Result<Scenario<SchellingTable>> {
        if self.view == View::Town {
            return Ok(exports::scenario(&self.player));
        }
        let base = base_of(&self.player, &self.experiment).into_owned();
        let plan = self.experiment.plan(&base)?;
        Ok(Scenario::new(SchellingTable::new(base, Some(plan)), Some(self.player.seed())))
    }

    /// The last good state of the work, and the landmarks before it.
    pub fn to_store(&self) -> (Scenario<SchellingTable>, Vec<Scenario<SchellingTable>>) {
        let work = self.work();
        let own = Some(work.own_town()).filter(|town| town.settings.validate().is_ok());
        let town = own.or(self.last_good.as_ref()).unwrap_or(work.own_town());
        let has_plan = self.view == View::Experiment || !self.experiment.is_untouched();
        let plan = self.experiment.last_good_plan(&town.settings).filter(|_| has_plan);
        let earlier = |work: &SchellingWork| {
            work::to_store(work.own_town(), work.experiment.typed_plan(&work.own_town().settings))
        };
        (work::to_store(town, plan), self.undo.landmarks().map(earlier).collect())
    }

    fn work(&self) -> SchellingWork {
        SchellingWork {
            town: self.player.setup().clone(),
            visit: self.visit.clone(),
            experiment: self.experiment.work().clone(),
        }
    }

    pub fn note_work(&mut self) {
        let was_replaced = std::mem::take(&mut self.player.was_replaced) && self.visit.is_none();
        self.undo.observe(self.work(), (self.view, self.player.position()), was_replaced);
    }

    pub fn can_go(&self) -> [bool; 2] {
        self.undo.can_go()
    }

    /// Undoes or redoes a step. A run comes back at the round that it had reached.
    pub fn go(&mut self, is_back: bool) {
        let Some((work, (view, round))) = self.undo.go(is_back) else { return };
        (self.view, self.visit) = (view, work.visit);
        self.player.load(work.town, round);
        self.experiment.restore(work.experiment);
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
            self.experiment.follow(ui.ctx());
            self.last_good = Some(self.work().own_town().clone())
                .filter(|_| self.player.is_ready())
                .or(self.last_good.take());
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
        let (base, varied) = (base_of(&self.player, &self.experiment), self.experiment.varied());
        if let Some(pick) =
            self.experiment.show(ui, &base, self.player.seed(), self.player.settings().changes.len())
        {
            self.open(pick);
            ui.ctx().request_repaint();
        }
        for name in self.experiment.varied().into_iter().filter(|name| !varied.contains(name)) {
            self.player.edit(|settings| make_way_for(name, settings));
        }
    }

    fn show_run(&mut self, ui: &mut Ui) {
        if let Some(Visit { title, visited, .. }) = &self.visit {
            let title = format!("{title}{}", if visited == self.player.setup() { "" } else { ", altered" });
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
        let (space, figures_height) = (ui.available_size(), PLOTS_HEIGHT + counters::height(&self.player));
        // On a small window the figures go below and the run scrolls, rather than shrinking out of sight.
        if space.x < 840.0 {
            self.show_boards(ui, vec2(space.x, space.y.max(300.0)));
            self.show_figures(ui, vec2(space.x, figures_height));
            return;
        }
        let side_width = (0.4 * space.x - 160.0).clamp(252.0, 460.0);
        ui.horizontal_top(|ui| {
            self.show_boards(ui, vec2(space.x - side_width - GAP, space.y.max(440.0)));
            self.show_figures(ui, vec2(side_width, space.y.max(figures_height)));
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
