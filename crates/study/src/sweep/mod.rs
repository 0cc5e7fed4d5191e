//! Sweeps: every combination of some settings' values, run several times each.

mod axis;
pub mod folder;
mod overview;
mod row;
mod runner;
mod suggestions;
mod summary;

pub use axis::Axis;
pub use overview::{Overview, Panel, Reading};
pub use row::{OUTCOMES, READINGS, Row, RowReader, readings};
pub use runner::Runner;
pub use summary::{PointSummary, Summariser};
use wanderlab_grid::random::replicate_seed;
use wanderlab_schelling::{Basis, Colour, Rule, Settings};

use crate::control::{Control, Total};
use crate::words::{listed, thousands};
use crate::{Error, typed};

/// What a sweep adds to a run's settings.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// The first changes slowest.
    pub axes: Vec<Axis>,
    pub replicates: u32,
}

impl Default for Plan {
    fn default() -> Self {
        Self { axes: Vec::new(), replicates: 10 }
    }
}

impl Plan {
    pub const REPLICATES_HELP: &str = "How many runs each point has, each on its own random board";

    pub fn set_replicates(&mut self, text: &str) -> Result<(), Error> {
        self.replicates =
            typed::count_within(text, 1, Sweep::MAX_RUNS).map_err(|error| error.about("replicates"))? as u32;
        Ok(())
    }
}

/// A sweep whose every point is known to be possible. Its runs are numbered point by point.
#[derive(Clone, Debug, PartialEq)]
pub struct Sweep {
    base: Settings,
    plan: Plan,
    seed: u64,
}

impl Sweep {
    pub const MAX_RUNS: u64 = 100_000_000;

    /// Checks every point, which takes about a second for two million.
    pub fn new(base: Settings, plan: Plan, seed: u64, control: &Control) -> Result<Self, Error> {
        let runs = plan.axes.iter().fold(f64::from(plan.replicates), |runs, axis| runs * axis.count() as f64);
        if runs > Self::MAX_RUNS as f64 {
            let (runs, most) = (thousands(runs as u128), thousands(Self::MAX_RUNS));
            return Err(Error::input(format!(
                "this sweep has {runs} runs, and at most {most} are allowed; use fewer values or replicates"
            )));
        }
        for (index, axis) in plan.axes.iter().enumerate() {
            if let Some(other) = plan.axes[..index].iter().find(|other| other.overlaps(axis)) {
                return Err(Error::input(format!(
                    "{} and {} set the same thing; vary only one",
                    other.name(),
                    axis.name()
                ))
                .about("vary"));
            }
        }
        let sweep = Self { base, plan, seed };
        control.begin("Checking", "points", Total::About(sweep.points()));
        for point in 0..sweep.points() {
            sweep.settings(point).and_then(|settings| Ok(settings.validate()?)).map_err(
                |error| match sweep.plan.axes[..] {
                    [] => error,
                    _ => error
                        .within(format_args!("the point {} cannot run", sweep.describe(point)))
                        .about("vary"),
                },
            )?;
            control.report(1)?;
        }
        Ok(sweep)
    }

    /// A sweep that passed [`Sweep::new`] elsewhere. Checking again could take longer than a batch of its runs.
    pub fn checked_elsewhere(base: Settings, plan: Plan, seed: u64) -> Self {
        Self { base, plan, seed }
    }

    pub fn base(&self) -> &Settings {
        &self.base
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn points(&self) -> u64 {
        self.plan.axes.iter().map(Axis::count).product()
    }

    pub fn runs(&self) -> u64 {
        self.points() * u64::from(self.plan.replicates)
    }

    /// The point of a run, and its replicate counted from 0.
    pub(crate) fn locate(&self, run: u64) -> (u64, u32) {
        let replicates = u64::from(self.plan.replicates);
        (run / replicates, (run % replicates) as u32)
    }

    /// A replicate's seed, which is the same at every point.
    pub fn seed_of(&self, replicate: u32) -> u64 {
        replicate_seed(self.seed, replicate)
    }

    /// How many points on the next value of `axis` lies.
    pub fn stride(&self, axis: usize) -> u64 {
        self.plan.axes[axis + 1..].iter().map(Axis::count).product()
    }

    /// The value that each axis has at `point`.
    pub fn values(&self, point: u64) -> impl Iterator<Item = (&Axis, String)> {
        self.plan
            .axes
            .iter()
            .enumerate()
            .map(move |(index, axis)| (axis, axis.value(point / self.stride(index) % axis.count())))
    }

    /// `min=30 and move=closest`.
    pub fn describe(&self, point: u64) -> String {
        listed(
            &self.values(point).map(|(axis, value)| format!("{}={value}", axis.name())).collect::<Vec<_>>(),
            "and",
        )
    }

    pub fn settings(&self, point: u64) -> Result<Settings, Error> {
        let mut settings = self.base.clone();
        // Bounds are set together, since a new lower one may pass the old upper one.
        let mut bounds = [[None; 2]; 2];
        self.values(point).try_for_each(|(axis, value)| axis.apply(&value, &mut settings, &mut bounds))?;
        for (colour, [min, max]) in Colour::BOTH.into_iter().zip(bounds) {
            let (old, has_default) = (settings.rule(colour), settings.basis == Basis::Share);
            let rule = [&mut settings.red_rule, &mut settings.green_rule].into_iter().nth(colour as usize);
            // A count has no default bound to pair a varied one with.
            let is_known = |rule: &&mut Option<Rule>| has_default || rule.is_some() || min.zip(max).is_some();
            if let Some(rule) = rule.filter(is_known).filter(|_| min.or(max).is_some()) {
                *rule = Some(Rule::new(min.unwrap_or(old.min()), max.unwrap_or(old.max()))?);
            }
        }
        Ok(settings)
    }
}
