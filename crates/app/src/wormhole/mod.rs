//! The Wormhole tab: a setup, and the cards that show it and fly on it.
//!
//! [`WormholeTab`]'s other methods are in `layout`, `single_panel`, `undoing` and `exports`.

mod analysis;
mod check;
mod exports;
mod fleet;
mod layout;
mod map;
mod other_rules;
mod photo;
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
use self::setup::Setup;
use self::ship::ShipCard;
use self::work::WormholeWork;
use crate::undo::UndoHistory;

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
    /// The revision of the setup that the cards' results belong to.
    results_revision: u64,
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
        self.setup.replace_all(scenario.table);
        self.setup.fix_seed(scenario.seed);
    }

    pub fn use_class_sheet(&mut self, sheet: ClassSheet) {
        self.check.open_class(sheet);
    }

    /// With the seed of the last run.
    pub fn scenario(&self) -> Scenario<Settings> {
        Scenario::new(self.setup.settings().clone(), Some(self.setup.seed()))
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
        self.drop_stale_results();
    }

    fn are_results_stale(&self) -> bool {
        self.results_revision != self.setup.revision()
    }

    /// Results for another map or other rules would mislead, so an edit takes them off the screen.
    fn drop_stale_results(&mut self) {
        if self.are_results_stale() {
            self.results_revision = self.setup.revision();
            self.ship = ShipCard::default();
            self.analysis = AnalysisCard::default();
            self.fleet.forget_result();
        }
    }

    /// The results, for a screen reader.
    pub fn spoken(&self) -> String {
        self.ship.spoken() + &self.fleet.spoken(&self.setup)
    }
}
