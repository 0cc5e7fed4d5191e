//! A step's own town or map. It is a tab of its own, so the user's work on the other tabs is left alone.

use egui::Ui;
use wanderlab_lesson::{Attempt, Finished, Step, Subject, Tool};
use wanderlab_study::scenario::Scenario;

use crate::canvas::Dragging;
use crate::schelling::SchellingTab;
use crate::wormhole::WormholeTab;

pub struct StepModel {
    tab: ModelTab,
    /// The result of the run, while it stands at its end.
    finished: Option<Finished>,
    /// The revision of the town that `finished` was measured on. Measuring is too slow for every frame.
    measured_revision: Option<u64>,
}

enum ModelTab {
    Town(Box<SchellingTab>),
    Map(Box<WormholeTab>),
}

impl StepModel {
    pub fn of(step: &Step) -> Self {
        let tab = match step.subject.clone() {
            Subject::Town(table) => {
                let mut tab = Box::<SchellingTab>::default();
                tab.use_scenario(Scenario::new(*table, Some(step.seed)));
                ModelTab::Town(tab)
            }
            Subject::Map(settings) => {
                let mut tab = Box::<WormholeTab>::default();
                tab.use_scenario(Scenario::new(settings, Some(step.seed)));
                ModelTab::Map(tab)
            }
        };
        Self { tab, finished: None, measured_revision: None }
    }

    /// Keeps the run going, and notes its end.
    pub fn update(&mut self, ui: &Ui, step: &Step) {
        match &mut self.tab {
            ModelTab::Town(tab) => {
                tab.update(ui);
                let town = tab.finished_town();
                let revision = town.map(|_| tab.town_revision());
                if revision != self.measured_revision {
                    self.finished = town.map(Finished::of_town);
                    self.measured_revision = revision;
                }
            }
            ModelTab::Map(tab) if step.is_of_one_ship() => self.finished = tab.finished_ship(),
            ModelTab::Map(tab) => self.finished = tab.finished_fleet(),
        }
    }

    pub fn finished(&self) -> Option<&Finished> {
        self.finished.as_ref()
    }

    /// Whether a run has shown anything. Half a town's run, or one ship of a fleet, can tell the answer.
    pub fn has_shown_a_run(&self) -> bool {
        match &self.tab {
            ModelTab::Town(tab) => tab.has_played_a_round(),
            ModelTab::Map(tab) => tab.finished_ship().is_some() || tab.finished_fleet().is_some(),
        }
    }

    /// Whether it is a town whose run is over before its first round.
    pub fn starts_at_rest(&self) -> bool {
        match &self.tab {
            ModelTab::Town(tab) => tab.finished_town().is_some_and(|town| town.rounds() == 0),
            ModelTab::Map(_) => false,
        }
    }

    /// The picture's width over its height.
    pub fn aspect(&self) -> f32 {
        match &self.tab {
            ModelTab::Town(tab) => tab.aspect(),
            ModelTab::Map(tab) => tab.aspect(),
        }
    }

    /// Until a prediction has been tried, the picture must not tell its answer.
    pub fn show_picture(&mut self, ui: &mut Ui, step: &Step, attempt: &Attempt) {
        let asks = step.prediction.is_some();
        let awaits_guess = asks && attempt.guess.is_none();
        let dragging =
            if step.offers(Tool::Drag) && !awaits_guess { Dragging::Allowed } else { Dragging::Forbidden };
        match &mut self.tab {
            ModelTab::Town(tab) => tab.show_picture(ui, dragging),
            ModelTab::Map(tab) => {
                tab.set_chances_hidden(asks && !attempt.is_tried);
                tab.show_picture(ui, dragging);
            }
        }
    }

    pub fn show_tools(&mut self, ui: &mut Ui, tools: &[Tool]) {
        match &mut self.tab {
            ModelTab::Town(tab) => tab.show_lesson_tools(ui, tools),
            ModelTab::Map(tab) => tab.show_lesson_tools(ui, tools),
        }
    }
}
