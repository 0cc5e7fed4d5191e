//! A sweep's rows as they come in, and the task that plays them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use egui::Context;
use wanderlab_schelling::{Outcome, Settings};
use wanderlab_study::Error;
use wanderlab_study::control::{Control, Crew, Total};
use wanderlab_study::schelling::labels;
use wanderlab_study::sweep::{Overview, Plan, Reading, Row, Runner, Summariser, Sweep};
use wanderlab_study::words::{listed, thousands};

use crate::task::Task;

/// Their lines take about 100 MB.
const MOST_RUNS: u64 = 200_000;
/// The work of one step: a few milliseconds, as a browser does it between frames.
const SLICE: u64 = 1 << 18;

pub struct Results {
    pub overview: Overview,
    /// `runs.csv` so far.
    pub csv: String,
    /// Each finished run's outcome and rounds.
    ends: Vec<(Outcome, u64)>,
    summariser: Summariser,
}

/// One run of a sweep, to be shown on the board.
pub struct Pick {
    pub title: String,
    pub settings: Settings,
    pub seed: u64,
    pub rounds: u64,
}

/// Empty until every point has been checked.
#[derive(Clone, Default)]
pub struct SharedResults(Arc<Mutex<Option<Results>>>);

impl SharedResults {
    pub fn lock(&self) -> MutexGuard<'_, Option<Results>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Starts the task that fills these results.
    pub fn fill(&self, ctx: &Context, base: Settings, plan: Plan, seed: u64) -> Task<()> {
        let (at_start, shared) = (self.clone(), self.clone());
        let begin = move |control: &Control| {
            let (sweep, crew) = (Sweep::new(base, plan, seed, control)?, Crew::new(None)?);
            control.begin("Running", "runs", Total::About(sweep.runs()));
            *at_start.lock() = Some(Results::new(&sweep));
            Ok((Runner::new(&sweep, 0..sweep.runs(), &crew), crew, control.clone()))
        };
        Task::in_steps(ctx, begin, move |(runner, crew, control)| {
            let rows = runner.advance(SLICE, crew)?;
            if !rows.is_empty()
                && let Some(results) = shared.lock().as_mut()
            {
                control.report(rows.len() as u64)?;
                rows.iter().for_each(|row| results.add(row));
            }
            Ok(runner.is_done().then_some(()))
        })
    }
}

/// The number of runs in `plan`, if the app can hold them.
pub fn runs_that_fit(plan: &Plan) -> Result<u64, Error> {
    let points = plan.axes.iter().fold(1u64, |points, axis| points.saturating_mul(axis.count()));
    let runs = points.saturating_mul(plan.replicates.into());
    for (count, most, unit) in [(points, Overview::MAX_POINTS, "points"), (runs, MOST_RUNS, "runs")] {
        if count > most {
            return Err(Error::input(format!(
                "this experiment has {} {unit}, and the app holds at most {}. Use fewer, or save the scenario and \
                 run it with wanderlab schelling sweep --scenario FILE --out FOLDER",
                thousands(count),
                thousands(most)
            )));
        }
    }
    Ok(runs)
}

impl Results {
    fn new(sweep: &Sweep) -> Self {
        let overview = Overview::new(sweep);
        Self { overview, csv: Row::header(), ends: Vec::new(), summariser: Summariser::default() }
    }

    fn add(&mut self, row: &Row) {
        let (point, summary) = self.summariser.add(&self.overview.sweep, row);
        self.overview.note(point, summary);
        self.csv.push_str(&row.line);
        let [rounds, ..] = row.values;
        self.ends.push((row.outcome, rounds.unwrap_or_default() as u64));
    }

    pub fn runs_done(&self) -> u64 {
        self.ends.len() as u64
    }

    pub fn is_complete(&self) -> bool {
        self.runs_done() == self.overview.sweep.runs()
    }

    /// A finished run of `point`: the `wanted` replicate, or else the first with the commonest outcome.
    pub fn pick(&self, point: u64, wanted: Option<u32>) -> Option<Pick> {
        let sweep = &self.overview.sweep;
        let replicates = sweep.plan().replicates as usize;
        let ends = self.ends.chunks(replicates).nth(point as usize)?;
        let commonest = Reading::Outcome.of(self.overview.points.get(point as usize)?)?.value as usize;
        let typical = || ends.iter().position(|&(outcome, _)| outcome as usize == commonest);
        let replicate = wanted.map(|wanted| wanted as usize).or_else(typical)?;
        let &(outcome, rounds) = ends.get(replicate)?;
        let place = if sweep.plan().axes.is_empty() {
            String::new()
        } else {
            format!(" at {}", listed(&labels::of_point(sweep, point), "and").to_lowercase())
        };
        Some(Pick {
            title: format!("Replicate {}{place} ({})", replicate + 1, outcome.name()),
            settings: sweep.settings(point).ok()?,
            seed: sweep.seed_of(replicate as u32),
            rounds,
        })
    }
}
