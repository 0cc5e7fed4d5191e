//! All that is known of a map, for a folder or a report.

use serde::Serialize;
use wanderlab_wormhole::{Settings, Tally};

use super::fleet::{FleetResult, fly};
use super::solution::{Effort, Solution, Wanted};
use super::tables;
use super::times::{ExactTimes, Times};
use crate::Job;
use crate::scenario::Scenario;

/// A fleet, the exact answer, or both.
#[derive(Clone, Debug)]
pub struct Findings {
    pub settings: Settings,
    pub fleet: Option<FleetResult>,
    pub solution: Option<Solution>,
}

/// A fleet, with the whole exact picture unless the map is past the solver's limit.
pub fn findings(settings: Settings, seed: u64) -> Job<'static, Findings> {
    Solution::up_to(Effort::Full, settings.clone(), Wanted::ALL).then(move |(_, solution), _| {
        let answer = solution.as_ref().map(|solution| solution.answer.clone());
        let flying = fly(settings.clone(), seed, answer);
        Ok(flying.then(|fleet, _| Ok(Findings { settings, fleet: Some(fleet), solution }.with_times())))
    })
}

impl Findings {
    /// Adds the exact times to the solution, or else the fleet's.
    pub fn with_times(mut self) -> Job<'static, Self> {
        let Some(solution) = self.solution.take() else { return Job::ready(self) };
        let flown = self.fleet.as_ref().map(|fleet| Times::Estimated(fleet.tally.clone(), fleet.seed));
        solution.with_times(Job::ready(flown)).map(|solution| Self { solution: Some(solution), ..self })
    }

    pub fn times(&self) -> Option<&Times> {
        self.solution.as_ref()?.times.as_ref()
    }

    pub fn exact_times(&self) -> Option<&ExactTimes> {
        match self.times()? {
            Times::Exact(times) => Some(times),
            _ => None,
        }
    }

    /// The ships that were flown and their seed, whether as the job or for an estimate of the times.
    pub fn flown(&self) -> Option<(&Tally, u64)> {
        match (&self.fleet, self.times()) {
            (Some(fleet), _) => Some((&fleet.tally, fleet.seed)),
            (_, Some(Times::Estimated(tally, seed))) => Some((tally, *seed)),
            _ => None,
        }
    }

    /// The fleet's, or else the exact answer's.
    pub fn summary(&self) -> impl Serialize + use<> {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Either<A, B> {
            Fleet(A),
            Exact(B),
        }
        match &self.fleet {
            Some(fleet) => Either::Fleet(fleet.summary()),
            None => Either::Exact(self.solution.as_ref().map(Solution::summary)),
        }
    }

    pub fn scenario(&self) -> Scenario<Settings> {
        Scenario::new(self.settings.clone(), self.flown().map(|(_, seed)| seed))
    }

    /// Its bars reach the longest voyage flown.
    pub fn histogram_csv(&self) -> String {
        let tally = self.flown().map(|(tally, _)| tally);
        tables::histogram_csv(&self.settings, tally, self.exact_times())
    }
}
