//! The files that this tab gives.

use wanderlab_present::report::PAGE;
use wanderlab_present::wormhole::{Heat, animation, picture, report, rules};
use wanderlab_study::wormhole::times::ExactTimes;
use wanderlab_study::wormhole::{Findings, Solution, Wanted, fields_csv, fleets_csv, solve};
use wanderlab_study::{Error, Job, Result};
use wanderlab_wormhole::Settings;

use super::WormholeTab;
use crate::commands::WormholeFile;
use crate::platform::Export;

/// About how many pixels a picture has along its longer side.
const PICTURE_SIDE: u32 = 1024;
const NEEDS_A_FLEET: &str = "ships wander too long on this map for the exact times; fly a fleet first";

impl WormholeTab {
    pub fn export(&self, file: WormholeFile) -> Result<Export> {
        Ok(match file {
            WormholeFile::Picture => Export::of("wormhole.png", self.picture()?),
            WormholeFile::Figures => Export::text("wormhole-runs.csv", fleets_csv(&self.fleet.log)?),
            WormholeFile::Fields => Export::of("fields.csv", self.fields()?),
            WormholeFile::Histogram => Export::of("histogram.csv", self.histogram()?),
            WormholeFile::VoyageFilm => Export::of("wormhole-voyage.gif", self.voyage_film()?),
            WormholeFile::FleetFilm => Export::of("wormhole-fleet.gif", self.fleet_film()?),
            WormholeFile::Report => Export::of(PAGE, self.report()?),
        })
    }

    fn picture(&self) -> Result<Job<'static, Vec<u8>>> {
        let heat = match self.map.heat_map.current(&self.setup) {
            Some(heat) => Some(heat.clone()?),
            None if self.map.heat_map.is_on() => {
                return Err(Error::input("the heat map is still being worked out; export it once it shows"));
            }
            None => None,
        };
        let map = self.setup.settings().map.clone();
        let voyage = self.ship.flown(&self.setup).map(|ship| ship.voyage.clone());
        let description = self.describe_picture(heat.as_deref());
        let drawing =
            Job::once(move |_| Ok(picture::whole(&map, voyage.as_ref(), heat.as_deref(), PICTURE_SIDE)));
        Ok(drawing.then(move |picture, _| picture.captioned(&description).png_in_steps(&description)))
    }

    fn describe_picture(&self, heat: Option<&Heat>) -> String {
        let map = &self.setup.settings().map;
        let subject = match self.ship.flown(&self.setup) {
            Some(ship) => format!("A voyage with seed {}. {}", ship.result.seed, ship.headline()),
            None => format!("A wormhole of {} × {} cells", map.rows(), map.columns()),
        };
        let mut sentences = vec![format!("{subject}.")];
        sentences.extend(heat.map(|heat| format!("{}.", heat.layer.title())));
        sentences.extend(rules::unusual(self.setup.settings()));
        sentences.join(" ")
    }

    fn voyage_film(&self) -> Result<Job<'static, Vec<u8>>> {
        let Some(ship) = self.ship.flown(&self.setup) else {
            return Err(Error::input("there is no voyage to film yet; press Start first"));
        };
        Ok(animation::of_voyage(Settings::clone(&ship.settings), ship.result, &ship.voyage))
    }

    fn fleet_film(&self) -> Result<Job<'static, Vec<u8>>> {
        let Some(fleet) = self.fleet.result(&self.setup) else {
            return Err(Error::input("there is no fleet to film yet; fly one first"));
        };
        Ok(animation::of_fleet(fleet.settings.clone(), fleet.walk.clone(), fleet.seed))
    }

    fn fields(&self) -> Result<Job<'static, String>> {
        let solving = self.solution(Wanted { fields: true, ..Wanted::default() })?;
        Ok(solving.map(|solution| match &solution.fields {
            Some(fields) => fields_csv(&solution.answer.settings.map, fields).collect(),
            None => String::new(),
        }))
    }

    fn histogram(&self) -> Result<Job<'static, String>> {
        let has_fleet = self.fleet.result(&self.setup).is_some();
        if !has_fleet && self.setup.exact().is_some_and(ExactTimes::are_out_of_reach) {
            return Err(Error::input(NEEDS_A_FLEET));
        }
        Ok(self.findings(Wanted::default())?.then(|findings, _| {
            if findings.fleet.is_none() && findings.times().is_none() {
                return Err(Error::input(NEEDS_A_FLEET));
            }
            Ok(Job::ready(findings.histogram_csv()))
        }))
    }

    fn report(&self) -> Result<Job<'static, String>> {
        let finding = self.findings(Wanted::ALL)?;
        Ok(finding.then(|findings, _| Ok(report(findings))).map(|report| report.html))
    }

    /// The exact solution, and the fleet on the screen if there is one.
    fn findings(&self, wanted: Wanted) -> Result<Job<'static, Findings>> {
        let fleet = self.fleet.result(&self.setup).cloned();
        let settings = match &fleet {
            Some(fleet) => fleet.settings.clone(),
            None => self.setup.settings().clone(),
        };
        let solving = match self.solution(wanted) {
            Ok(solving) => solving.map(Some),
            // A fleet has findings even on a map that cannot be solved.
            Err(_) if fleet.is_some() => Job::ready(None),
            Err(error) => return Err(error),
        };
        Ok(solving.then(|solution, _| Ok(Findings { settings, fleet, solution }.with_times())))
    }

    /// Refuses at once a map that is known to have none.
    fn solution(&self, wanted: Wanted) -> Result<Job<'static, Solution>> {
        match self.setup.answers() {
            Some(answers) if answers.include(wanted) => Ok(Job::ready(answers.solution.clone()?)),
            _ => Ok(solve(self.setup.settings().clone(), wanted)),
        }
    }
}
