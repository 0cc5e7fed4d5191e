//! A fleet, and what it found.

use serde::Serialize;
use serde_json::json;
use wanderlab_wormhole::{Settings, Tally, Walk};

use super::exact::ExactResult;
use super::flight::{self, flight};
use super::intervals;
use super::solution::{Effort, Solution, Wanted};
use crate::stats::{Estimate, NoInterval, share};
use crate::{Control, Job, Result, VERSION};

#[derive(Clone, Debug)]
pub struct FleetResult {
    pub settings: Settings,
    pub walk: Walk,
    pub seed: u64,
    pub tally: Tally,
    /// `None` on a map too large to solve in passing.
    pub exact: Option<ExactResult>,
}

/// An estimate as ships are added.
pub struct Convergence {
    /// Each as the ships so far, and the estimate from them.
    pub estimates: Vec<[f64; 2]>,
    pub exact: Option<f64>,
    /// At the same numbers of ships: the range of the estimates whose interval holds the exact value.
    pub band: Vec<(f64, [f64; 2])>,
}

/// A fleet, beside the exact answer if that comes quickly.
pub fn fleet(settings: Settings, seed: u64) -> Job<'static, FleetResult> {
    let solving = Solution::up_to(Effort::Quick, settings.clone(), Wanted::FOR_A_FLEET);
    solving.then(move |(walk, solution), control| {
        fly_on(walk, settings, seed, solution.map(|solution| solution.answer), control)
    })
}

/// A fleet, beside whatever exact answer the caller has.
pub fn fly(settings: Settings, seed: u64, exact: Option<ExactResult>) -> Job<'static, FleetResult> {
    Job::later(move |control| {
        let walk = settings.walk(settings.fleet_antimatter())?;
        fly_on(walk, settings, seed, exact, control)
    })
}

fn fly_on(
    walk: Walk,
    settings: Settings,
    seed: u64,
    exact: Option<ExactResult>,
    control: &Control,
) -> Result<Job<'static, FleetResult>> {
    flight::begin(exact.as_ref().map(|answer| &answer.exact), settings.ships, control);
    let flying = flight(&walk, settings.ships, seed, control)?;
    Ok(flying.map(move |tally| FleetResult { settings, walk, seed, tally, exact }))
}

impl FleetResult {
    /// The mean escape time in minutes, closing in on its exact value.
    pub fn convergence_of_time(&self) -> Convergence {
        let minutes = |moves| self.settings.minutes(moves);
        let exact_minutes = self.exact.as_ref().and_then(ExactResult::mean_escape_minutes);
        let mut convergence = Convergence { estimates: Vec::new(), exact: exact_minutes, band: Vec::new() };
        for total in self.tally.running_totals().filter(|total| total.escaped > 0) {
            let ships = total.ships as f64;
            let escapes = total.escaped as f64;
            convergence.estimates.push([ships, minutes(total.escape_moves as f64 / escapes)]);
            if let Some(ExactResult { exact, .. }) = &self.exact
                && let Some(usual) = intervals::usual_mean_moves(&self.settings, &self.walk, exact, escapes)
            {
                convergence.band.push((ships, usual.map(minutes)));
            }
        }
        convergence
    }

    /// The same for the percentage that exploded.
    pub fn convergence_of_losses(&self) -> Convergence {
        let chance = self.exact.as_ref().map(|answer| answer.exact.explode_probability());
        let exact_percent = chance.map(|chance| 100.0 * chance);
        let mut convergence = Convergence { estimates: Vec::new(), exact: exact_percent, band: Vec::new() };
        for total in self.tally.running_totals() {
            let ships = total.ships as f64;
            convergence.estimates.push([ships, 100.0 * total.exploded as f64 / ships]);
            if let Some(chance) = chance {
                convergence.band.push((ships, share::usual_percent(chance, total.ships)));
            }
        }
        convergence
    }

    /// Over the ships that escaped, if any did.
    pub fn mean_escape_minutes(&self) -> Option<Estimate> {
        let exact = self.exact.as_ref().map(|answer| &answer.exact);
        let moves = intervals::mean_escape_moves(&self.settings, &self.walk, &self.tally, exact)?;
        Some(moves.map(|moves| self.settings.minutes(moves)))
    }

    pub fn exploded_percent(&self) -> Estimate {
        share::estimate(self.tally.exploded(), self.tally.ships())
    }

    /// `None` without a limit on moves.
    pub fn timed_out_percent(&self) -> Option<Estimate> {
        self.settings.max_moves.map(|_| share::estimate(self.tally.timed_out(), self.tally.ships()))
    }

    pub fn summary(&self) -> impl Serialize + use<> {
        let mean = self.mean_escape_minutes();
        let exploded = self.exploded_percent();
        let mut summary = json!({
            "version": VERSION,
            "seed": self.seed,
            "ships": self.tally.ships(),
            "escaped": self.tally.escaped(),
            "exploded": self.tally.exploded(),
            "exploded_percent": exploded.value,
            "exploded_percent_interval": exploded.interval.ok(),
            "mean_escape_minutes": mean.map(|mean| mean.value),
            "mean_escape_minutes_interval": mean.and_then(|mean| mean.interval.ok()),
            "mean_escape_minutes_no_interval": mean.and_then(|mean| mean.interval.err()).map(reason_as_json),
            "total_moves": self.tally.total_moves(),
            "exact": self.exact.as_ref().map(ExactResult::figures),
        });
        if let Some(percent) = self.timed_out_percent() {
            summary["timed_out"] = self.tally.timed_out().into();
            summary["timed_out_percent"] = percent.value.into();
        }
        summary
    }
}

fn reason_as_json(reason: NoInterval) -> serde_json::Value {
    json!({ "reason": reason.name(), "ships_needed": reason.needed() })
}
