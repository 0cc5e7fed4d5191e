//! The Wormhole tab: a setup, and the cards that show it and fly on it.
//!
//! [`WormholeTab`]'s other methods are in `layout`, `single_panel`, `results`, `undoing` and `exports`.

mod analysis;
mod check;
mod essay_page;
mod exports;
mod fleet;
mod layout;
mod map;
mod other_rules;
mod photo;
mod results;
mod run;
mod settings_card;
mod setup;
mod ship;
mod single_panel;
mod undoing;
mod work;

use egui::Ui;
use wanderlab_study::scenario::Scenario;
use wanderlab_study::wormhole::check::ClassSheet;
use wanderlab_wormhole::{Map, Settings};

use self::analysis::AnalysisCard;
use self::check::CheckDialog;
use self::fleet::FleetCard;
use self::map::MapCard;
pub use self::photo::Photo;
use self::settings_card::SettingsCard;
use self::setup::{GivenSeed, Setup};
use self::ship::ShipCard;
use self::work::WormholeWork;
use crate::undo::UndoHistory;
use crate::widgets;

#[derive(Default)]
pub struct WormholeTab {
    setup: Setup,
    map: MapCard,
    ship: ShipCard,
    fleet: FleetCard,
    analysis: AnalysisCard,
    settings_card: SettingsCard,
    check: CheckDialog,
    pub photo: Photo,
    history: UndoHistory<WormholeWork>,
    /// The height that all but the fleet's charts took in the last frame. The charts get the rest.
    height_without_charts: f32,
}

impl WormholeTab {
    pub fn use_map(&mut self, map: Map) {
        self.map.offer_tools_if_unfinished(&map);
        self.setup.replace_map(map);
    }

    pub fn use_scenario(&mut self, scenario: Scenario<Settings>) {
        self.map.offer_tools_if_unfinished(&scenario.table.map);
        self.setup.seed.give(GivenSeed::of(&scenario));
        self.setup.replace_all(scenario.table);
    }

    pub fn use_class_sheet(&mut self, sheet: ClassSheet) {
        self.check.open_class(sheet);
    }

    /// It gives the results on the screen.
    pub fn scenario(&self) -> Scenario<Settings> {
        let scenario = Scenario::new(self.setup.settings().clone(), self.leading_seed());
        scenario.keeping_seed(self.setup.seed.is_kept())
    }

    /// Lets long work go on while another tab is showing.
    pub fn keep_going(&mut self) {
        self.ship.keep_going();
        self.fleet.keep_going();
        self.analysis.keep_going();
    }

    /// Keeps the exact answers and the results in step with the map.
    fn update(&mut self, ui: &Ui) {
        if std::mem::take(&mut self.map.wants_last_map) {
            self.undo_to_last_map();
        }
        self.setup.solve(ui.ctx(), self.map.heat_map.wanted());
        self.update_results(widgets::is_pointer_down(ui));
    }

    /// The results, for a screen reader.
    pub fn spoken(&self) -> String {
        self.ship.spoken(&self.setup) + &self.fleet.spoken(&self.setup)
    }
}
