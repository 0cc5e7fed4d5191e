//! A sweep's points, with the settings and the seeds of their runs.

use wanderlab_grid::random::replicate_seed;
use wanderlab_schelling::Settings;

use super::axis::{Axis, MAX_RUNS};
use crate::message::{listed, thousands};
use crate::schelling::settings::SETTINGS;
use crate::setting::Kind;
use crate::value::Bounds;
use crate::{Control, Error, Result, Total, Value};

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

    pub fn set_replicates(&mut self, count: &Value) -> Result<()> {
        self.replicates = count.count_within(1, MAX_RUNS).map_err(|error| error.about("replicates"))? as u32;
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
    /// Checks every point, which takes about a second for two million.
    pub fn new(base: Settings, plan: Plan, seed: u64, control: &Control) -> Result<Self> {
        let runs = plan.axes.iter().fold(f64::from(plan.replicates), |runs, axis| runs * axis.count() as f64);
        if runs > MAX_RUNS as f64 {
            let (runs, most) = (thousands(runs as u128), thousands(MAX_RUNS));
            return Err(Error::input(format!(
                "this sweep has {runs} runs, and at most {most} are allowed; use fewer values or replicates"
            )));
        }
        for (index, axis) in plan.axes.iter().enumerate() {
            if let Some(other) = plan.axes[..index].iter().find(|other| other.overlaps(axis)) {
                let clash = |a, b| format!("{a} and {b} set the same thing; vary only one");
                let labelled = Some(clash(other.variable.label, axis.variable.label));
                return Err(
                    Error { labelled, ..Error::input(clash(other.name(), axis.name())) }.about("vary")
                );
            }
        }
        let sweep = Self { base, plan, seed };
        control.begin("Checking", "points", Total::About(sweep.points()));
        for point in 0..sweep.points() {
            let blame = |error: Error| match sweep.plan.axes[..] {
                [] => error,
                _ => {
                    let places = [sweep.describe(point), listed(&sweep.labels(point), "and").to_lowercase()];
                    let [named, labelled] = places.map(|place| format!("the point {place} cannot run"));
                    error.within_either(&named, &labelled).about("vary")
                }
            };
            sweep.settings(point).and_then(|settings| Ok(settings.validate()?)).map_err(blame)?;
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
    pub(super) fn locate(&self, run: u64) -> (u64, u32) {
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
    pub fn values(&self, point: u64) -> impl Iterator<Item = (&Axis, Value)> {
        let axes = self.plan.axes.iter().enumerate();
        axes.map(move |(index, axis)| (axis, axis.value(point / self.stride(index) % axis.count())))
    }

    /// `min=30 and move=closest`.
    pub fn describe(&self, point: u64) -> String {
        listed(
            &self.values(point).map(|(axis, value)| format!("{}={value}", axis.name())).collect::<Vec<_>>(),
            "and",
        )
    }

    /// `Lower bound of both 30`, for each varied setting.
    pub fn labels(&self, point: u64) -> Vec<String> {
        self.values(point).map(|(axis, value)| format!("{} {value}", axis.variable.label)).collect()
    }

    pub fn settings(&self, point: u64) -> Result<Settings> {
        let mut settings = self.base.clone();
        // The ends of rules by column, each with whether it is a percentage.
        let mut ends: Vec<(&str, f64, bool)> = Vec::new();
        for (axis, value) in self.values(point) {
            let numbers = match axis.variable.setting {
                None => vec![value.bound()?; axis.variable.columns.len()],
                Some(setting) if setting.is_rule() => value.bounds().map(|rule| vec![rule.min, rule.max])?,
                Some(setting) => setting.set(&mut settings, &value).map(|()| Vec::new())?,
            };
            let columns = axis.variable.columns.iter().zip(numbers);
            ends.extend(columns.map(|(&column, end)| (column, end, axis.is_percent)));
        }
        // Both ends are set together, since a new lower one may pass the old upper one.
        for setting in SETTINGS {
            let Kind::Rule { columns, get, set } = setting.kind else { continue };
            let (varied, old) =
                (columns.map(|column| ends.iter().find(|end| end.0 == column)), get(&settings));
            let [min, max] = [0, 1].map(|end| varied[end].map(|new| new.1).or(old.map(|old| old[end])));
            if let Some((min, max)) = min.zip(max).filter(|_| varied != [None; 2]) {
                set(
                    &mut settings,
                    Bounds { min, max, is_percent: varied.iter().flatten().any(|end| end.2) },
                )?;
            }
        }
        Ok(settings)
    }
}
