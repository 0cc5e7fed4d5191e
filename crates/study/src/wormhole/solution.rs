//! The exact answer, with as much beyond the start's figures as was asked for.

use std::sync::Arc;

use serde::Serialize;
use wanderlab_wormhole::{Fields, Settings, Solver, Walk, WhatIf};

use super::exact::{EndShare, ExactResult};
use super::flight::{QUICK_EXACT_CELLS, QUICK_EXACT_WORK};
use super::times::{ExactTimes, Times};
use super::what_if::{Aim, NewExit};
use crate::{Control, Fault, Job, Result, Total, VERSION};

/// What to work out beside the start's figures.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wanted {
    /// That of the escape time, which a fleet's intervals need.
    pub skewness: bool,
    pub fields: bool,
    /// Left out where the map or the rules do not allow it.
    pub what_if: bool,
    pub times: bool,
    /// In minutes. It brings the times with it.
    pub within: Option<f64>,
}

impl Wanted {
    pub const ALL: Self = Self { skewness: true, fields: true, what_if: true, times: true, within: None };
    pub const FOR_A_FLEET: Self =
        Self { skewness: true, fields: false, what_if: false, times: false, within: None };
}

/// How long a job can wait for an exact answer that it can also do without.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effort {
    /// Too briefly to keep a fleet waiting.
    Quick,
    /// Up to the solver's limits.
    Full,
}

#[derive(Clone, Debug)]
pub struct Solution {
    pub answer: ExactResult,
    pub fields: Option<Arc<Fields>>,
    pub what_if: Option<Vec<WhatIf>>,
    pub times: Option<Times>,
    pub within: Option<f64>,
}

#[derive(Serialize)]
struct ExactSummary {
    version: &'static str,
    #[serde(flatten)]
    figures: serde_json::Value,
    ends: Vec<EndShare>,
    #[serde(skip_serializing_if = "Option::is_none")]
    times: Option<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    what_if: Option<Vec<NewExit>>,
}

/// Everything that is wanted but the times.
pub fn solve(settings: Settings, wanted: Wanted) -> Job<'static, Solution> {
    Job::later(move |_| {
        let walk = settings.walk(settings.fleet_antimatter())?;
        Ok(Solution::of(settings, walk, wanted, Solver::MAX_WORK))
    })
}

/// `seed` serves only if the times have to be estimated.
pub fn exact(settings: Settings, wanted: Wanted, seed: u64) -> Job<'static, Solution> {
    solve(settings, wanted).then(move |solution, _| {
        if !wanted.times && wanted.within.is_none() {
            return Ok(Job::ready(solution));
        }
        let estimate = Times::estimate(solution.answer.clone(), seed).map(Some);
        Ok(solution.with_times(estimate))
    })
}

/// A call of the solver's, under the `name` that progress shows.
fn stage<T: Send + 'static>(
    name: &'static str,
    call: impl FnOnce(&Control) -> Result<T> + Send + 'static,
) -> Job<'static, T> {
    Job::later(move |control| {
        control.begin(name, "", Total::Unknown);
        Ok(Job::solving(call))
    })
}

/// A solution so far, and the solver that can add to it.
struct Solving {
    solver: Solver,
    solution: Solution,
}

impl Solving {
    fn for_the_start(solver: Solver, settings: Settings, walk: Walk, wanted: Wanted) -> Job<'static, Self> {
        stage("Solving for the start", move |_| {
            let exact = if wanted.skewness { solver.exact_with_skewness()? } else { solver.exact()? };
            let answer = ExactResult { settings, walk, exact };
            let solution =
                Solution { answer, fields: None, what_if: None, times: None, within: wanted.within };
            Ok(Self { solver, solution })
        })
    }

    fn with_fields(mut self, wanted: Wanted) -> Job<'static, Self> {
        if !wanted.fields {
            return Job::ready(self);
        }
        stage("Solving for every cell", |_| {
            self.solution.fields = Some(Arc::new(self.solver.fields()?));
            Ok(self)
        })
    }

    fn with_what_if(mut self, wanted: Wanted) -> Job<'static, Self> {
        if !wanted.what_if || WhatIf::check(&self.solution.answer.walk).is_err() {
            return Job::ready(self);
        }
        stage("Trying new exits", |_| {
            self.solution.what_if = Some(self.solver.what_if()?);
            Ok(self)
        })
    }
}

impl Solution {
    /// One factorisation gives it all. No stage can be sliced, so a stop is heeded between them.
    fn of(settings: Settings, walk: Walk, wanted: Wanted, work: u64) -> Job<'static, Self> {
        let name = if settings.max_moves.is_some() { "Following the voyages" } else { "Factorising" };
        let solvers_walk = walk.clone();
        stage(name, move |control| Ok(Solver::within(&solvers_walk, work, control.threads())?))
            .then(move |solver, _| Ok(Solving::for_the_start(solver, settings, walk, wanted)))
            .then(move |solving, _| Ok(solving.with_fields(wanted)))
            .then(move |solving, _| Ok(solving.with_what_if(wanted)))
            .map(|solving| solving.solution)
    }

    /// The fleet's walk, and its solution unless that is past the solver's limits or the `effort`.
    pub(super) fn up_to(
        effort: Effort,
        settings: Settings,
        wanted: Wanted,
    ) -> Job<'static, (Walk, Option<Self>)> {
        Job::later(move |_| {
            let walk = settings.walk(settings.fleet_antimatter())?;
            let work = match effort {
                Effort::Quick if walk.open_cells() > QUICK_EXACT_CELLS => {
                    return Ok(Job::ready((walk, None)));
                }
                Effort::Quick => QUICK_EXACT_WORK,
                Effort::Full => Solver::MAX_WORK,
            };
            let solving = Self::of(settings, walk.clone(), wanted, work).caught();
            Ok(solving.then(|solution, _| Ok(Job::ready((walk, Self::unless_too_large(solution)?)))))
        })
    }

    fn unless_too_large(solution: Result<Self>) -> Result<Option<Self>> {
        match solution {
            // Directions that are refused would keep a fleet flying for ever too.
            Err(error) if error.fault == Fault::Input && error.setting != Some("directions") => Ok(None),
            solution => solution.map(Some),
        }
    }

    /// Adds the exact times, or else those that `otherwise` gives.
    pub(super) fn with_times(self, otherwise: Job<'static, Option<Times>>) -> Job<'static, Self> {
        let times = ExactTimes::follow(&self.answer, self.within).then(|exact, _| match exact {
            Some(times) => Ok(Job::ready(Some(Times::Exact(times)))),
            None => Ok(otherwise),
        });
        times.map(move |times| Self { times, ..self })
    }

    /// The new exits are ranked for the map's first aim.
    pub fn summary(&self) -> impl Serialize + use<> {
        let ExactResult { settings, exact, .. } = &self.answer;
        let ranked = self.what_if.as_ref().map(|exits| Aim::all_for(exact)[0].ranked(exits));
        ExactSummary {
            version: VERSION,
            figures: self.answer.figures(),
            ends: self.answer.ends(),
            times: self.times.as_ref().map(|times| times.summary(settings, self.within)),
            what_if: ranked.map(|exits| exits.iter().map(|exit| NewExit::of(exit, settings)).collect()),
        }
    }
}
