//! The Wormhole tab.

mod analysis_card;
mod check_dialog;
mod editor;
mod estimates;
mod exact_curve;
mod examples;
mod exports;
mod fleet_card;
mod fleet_replay;
mod layout;
mod legend;
mod map_card;
mod map_tools;
mod other_rules;
mod overlay;
mod photo;
mod plots;
mod runs;
mod settings_card;
mod setup;
mod ship_card;
mod work;

use wanderlab_present::wormhole::animation;
use wanderlab_present::wormhole::picture::whole;
use wanderlab_study::scenario::Scenario;
use wanderlab_study::{Error, Job, Result};
use wanderlab_wormhole::{Map, Settings};

use self::analysis_card::AnalysisCard;
use self::check_dialog::CheckDialog;
use self::fleet_card::FleetCard;
use self::map_card::MapCard;
pub use self::photo::Photo;
use self::setup::Setup;
use self::ship_card::ShipCard;
use self::work::{Results, WormholeWork};
use crate::platform::Export;
use crate::undo::Undo;

#[derive(Default)]
pub struct WormholeTab {
    setup: Setup,
    map: MapCard,
    ship: ShipCard,
    fleet: FleetCard,
    analysis: AnalysisCard,
    pub check: CheckDialog,
    pub photo: Photo,
    undo: Undo<WormholeWork>,
    /// The revision of the setup that the cards' results belong to.
    revision: u64,
    /// The height that all but the fleet's charts took in the last frame. The charts get the rest.
    fixed_height: f32,
}

impl WormholeTab {
    pub fn use_map(&mut self, map: Map) {
        self.map.shows_tools |= map.start().is_err();
        self.setup.replace_map(map);
    }

    pub fn use_scenario(&mut self, Scenario { table: settings, seed, .. }: Scenario<Settings>) {
        self.map.shows_tools |= settings.map.start().is_err();
        self.setup.replace_course(settings.clone());
        self.setup.edit(|own| *own = settings);
        self.setup.fix_seed(seed);
    }

    /// With the seed of the last run.
    pub fn scenario(&self) -> Scenario<Settings> {
        Scenario::new(self.setup.settings().clone(), Some(self.setup.seed))
    }

    pub fn recalled(now: Scenario<Settings>, earlier: Vec<Scenario<Settings>>) -> Self {
        let undo = Undo::from_landmarks(earlier.into_iter().map(WormholeWork::from).collect());
        let mut tab = Self { undo, ..Self::default() };
        tab.use_scenario(now);
        tab
    }

    /// The work, and the landmarks before it.
    pub fn to_store(&self) -> (Scenario<Settings>, Vec<Scenario<Settings>>) {
        (self.work().scenario(), self.undo.landmarks().map(WormholeWork::scenario).collect())
    }

    fn work(&self) -> WormholeWork {
        let Setup { seed, is_seed_fixed, .. } = self.setup;
        WormholeWork {
            settings: self.setup.shared_settings().clone(),
            fixed_seed: is_seed_fixed.then_some(seed),
        }
    }

    pub fn note_work(&mut self) {
        self.drop_stale_results();
        let results = Results {
            revision: Some(self.revision),
            ship: self.ship.flown.clone(),
            fleet: self.fleet.flown.clone(),
            essay: self.analysis.written.clone(),
        };
        self.undo.observe(self.work(), results, std::mem::take(&mut self.setup.was_replaced));
    }

    pub fn can_go(&self) -> [bool; 2] {
        self.undo.can_go()
    }

    /// Undoes or redoes a step. The results of another map come back with it.
    pub fn go(&mut self, is_back: bool) {
        let Some((work, results)) = self.undo.go(is_back) else { return };
        self.setup.restore(work.settings, results.revision);
        self.setup.fix_seed(work.fixed_seed);
        if self.drop_stale_results() {
            (self.ship.flown, self.fleet.flown, self.analysis.written) =
                (results.ship, results.fleet, results.essay);
        }
    }

    fn go_back_to_last_map(&mut self) {
        let shown = self.setup.shared_settings().clone();
        while self.can_go()[0] && self.setup.settings().map == shown.map {
            self.go(true);
        }
    }

    pub fn picture(&self) -> Result<Export> {
        let heat = self.map.overlay.current(&self.setup).cloned().transpose()?;
        if heat.is_none() && self.map.overlay.is_on() {
            return Err(Error::input("the heat map is still being worked out; export it once it shows"));
        }
        let (map, voyage) = (self.setup.settings().map.clone(), self.ship.voyage().cloned());
        let voyage_told = self.ship.result().zip(self.ship.headline());
        let comment = voyage_told.map_or(
            format!("A wormhole of {} × {} cells", map.rows(), map.columns()),
            |(ship, headline)| format!("A voyage with seed {}. {headline}", ship.seed),
        );
        let comment = heat.iter().fold(comment, |words, heat| format!("{words}. {}", heat.layer.words().0));
        let draw = move |_: &_| {
            whole(&map, voyage.as_ref(), heat.as_deref(), 1024)
                .captioned(&format!("{comment}."))
                .png(&comment)
        };
        Ok(Export::of("wormhole.png", Job::once(draw)))
    }

    pub fn voyage_film(&self) -> Result<Export> {
        self.ship.film(&self.setup)
    }

    pub fn fleet_film(&self) -> Result<Export> {
        let fleet = self
            .fleet
            .result(&self.setup)
            .ok_or_else(|| Error::input("there is no fleet to film yet; fly one first"))?;
        Ok(Export::of(
            "wormhole-fleet.gif",
            animation::of_fleet(fleet.settings.clone(), fleet.walk.clone(), fleet.seed),
        ))
    }

    pub fn report(&self) -> Result<Export> {
        exports::report(&self.setup, self.fleet.result(&self.setup))
    }

    pub fn fields(&self) -> Result<Export> {
        exports::fields(&self.setup)
    }

    pub fn histogram(&self) -> Result<Export> {
        exports::histogram(&self.setup, self.fleet.result(&self.setup))
    }

    pub fn figures(&self) -> Result<Export> {
        Ok(Export::text("wormhole-runs.csv", self.fleet.runs.csv()?))
    }

    /// Results for another map or other rules would mislead, so an edit takes them off the screen.
    fn drop_stale_results(&mut self) -> bool {
        let are_stale = std::mem::replace(&mut self.revision, self.setup.revision()) != self.revision;
        if are_stale {
            (self.ship, self.analysis) = Default::default();
            self.fleet.forget_result();
        }
        are_stale
    }
}
