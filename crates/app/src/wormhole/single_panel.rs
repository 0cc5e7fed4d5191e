//! The tab cut down to one panel beside its map: on a projector, and in a lesson.

use egui::Ui;
use wanderlab_lesson::{Finished, Tool};
use wanderlab_present::wormhole::rules;
use wanderlab_wormhole::OnAntimatter;

use super::WormholeTab;
use super::fleet::ExactValues;
use super::map::show_symbols;
use crate::canvas::Dragging;
use crate::{stage, widgets};

impl WormholeTab {
    pub fn show_presented_panel(&mut self, ui: &mut Ui) {
        stage::enlarge_type(ui);
        self.ship.show(ui, &mut self.setup, "One ship");
        ui.separator();
        self.fleet.show(ui, &mut self.setup, "A fleet", ExactValues::FromTheStart);
        ui.separator();
        let settings = self.setup.settings();
        let antimatter = match settings.on_antimatter {
            None => "destroys a fleet's ships, and is a wall for the one ship",
            Some(OnAntimatter::Explode) => "destroys the ship",
            Some(_) => "is just a wall",
        };
        ui.label(format!("{} Antimatter {antimatter}.", rules::of_moving(settings)));
        show_symbols(ui, Dragging::Allowed);
    }

    pub fn show_lesson_tools(&mut self, ui: &mut Ui, tools: &[Tool]) {
        // The first ship and the first fleet have the step's seed, and later ones have their own.
        self.setup.seed.stop_keeping();
        if tools.contains(&Tool::Ship) {
            self.ship.show(ui, &mut self.setup, "One ship");
        }
        if tools.contains(&Tool::Fleet) {
            self.fleet.show(ui, &mut self.setup, "A fleet", ExactValues::OnlyBesideAFleet);
        }
        if let Some(problem) = self.setup.fleet_problem() {
            widgets::show_error(ui, problem);
        }
        show_symbols(ui, if tools.contains(&Tool::Drag) { Dragging::Allowed } else { Dragging::Forbidden });
    }

    /// For a lesson, where the ends' exact shares may be what is to be predicted.
    pub fn set_chances_hidden(&mut self, are_hidden: bool) {
        self.map.set_chances_hidden(are_hidden);
    }

    pub fn finished_ship(&self) -> Option<Finished> {
        self.ship.flown(&self.setup).map(|ship| Finished::of_ship(&ship.result))
    }

    pub fn finished_fleet(&self) -> Option<Finished> {
        self.fleet.result(&self.setup).map(Finished::of_fleet)
    }
}
