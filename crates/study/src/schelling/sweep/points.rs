//! A sweep's points, with the settings and the seeds of their runs.

use wanderlab_grid::random::replicate_seed;
use wanderlab_schelling::general::{Colour, Settings};

use super::axis::{Axis, MAX_RUNS};
use super::variable::Target;
use crate::message::{listed, thousands};
use crate::schelling::defaults::hand_out_rule;
use crate::schelling::settings::{SETTINGS, colour_of, in_plain_words, shared_rule};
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

    pub fn varies(&self, name: &str) -> bool {
        self.axes.iter().any(|axis| axis.name() == name)
    }

    /// The colours that any point may have.
    pub fn colours(&self, base: &Settings) -> Vec<Colour> {
        let groups =
            self.axes.iter().filter(|axis| axis.name() == "groups").flat_map(|axis| axis.values().take(8));
        let (groups, own) =
            (groups.filter_map(|groups| groups.count::<u64>().ok()).max().unwrap_or(0), base.colours());
        let is_there = |colour: &Colour| {
            own.contains(colour) || (*colour as u64) < groups || self.varies(colour.settings()[0])
        };
        Colour::ALL.into_iter().filter(is_there).collect()
    }

    /// `base` as a scenario holds it.
    pub(crate) fn as_saved(&self, base: &Settings) -> Settings {
        let mut saved = base.clone();
        hand_out_rule(&mut saved, &if self.varies("rule") { Vec::new() } else { self.colours(base) });
        saved
    }
}

/// A sweep whose every point is known to be possible. Its runs are numbered point by point.
#[derive(Clone, Debug, PartialEq)]
pub struct Sweep {
    base: Settings,
    plan: Plan,
    seed: u64,
    colours: Vec<Colour>,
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
            if let Some(other) =
                plan.axes[..index].iter().find(|other| other.variable.overlaps(axis.variable))
            {
                let clash = |a, b| format!("{a} and {b} set the same thing; vary only one");
                let labelled = Some(clash(other.variable.label, axis.variable.label));
                return Err(
                    Error { labelled, ..Error::input(clash(other.name(), axis.name())) }.about("vary")
                );
            }
        }
        let sweep = Self::checked_elsewhere(base, plan, seed);
        if sweep.plan.varies("rule") && sweep.colours.iter().all(|&colour| sweep.base.rules[colour].is_some())
        {
            let message = "every colour has a rule of its own, so varying rule changes nothing; vary min, or leave those out";
            return Err(Error::input(message).about("vary"));
        }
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
        Self { colours: plan.colours(&base), base: plan.as_saved(&base), plan, seed }
    }

    /// Whether it is what these would give.
    pub fn is_of(&self, base: &Settings, plan: &Plan, seed: u64) -> bool {
        (&self.plan, self.seed) == (plan, seed) && self.base == plan.as_saved(base)
    }

    /// Those that its tables have columns for.
    pub fn colours(&self) -> &[Colour] {
        &self.colours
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

    /// `Fewest alike wanted: 30`, for each varied setting.
    pub fn labels(&self, point: u64) -> Vec<String> {
        self.values(point)
            .map(|(axis, value)| format!("{}: {}", axis.variable.label, in_plain_words(axis.name(), &value)))
            .collect()
    }

    pub fn settings(&self, point: u64) -> Result<Settings> {
        let mut settings = self.base.clone();
        // Each varied end of a rule: whose it is, which end, its value, and whether that is a percentage.
        let mut ends = Vec::new();
        for (axis, value) in self.values(point) {
            match axis.variable.target {
                Target::Bound(end, rule) => {
                    ends.push((rule.map(|rule| rule.name), end, value.bound(end)?, axis.is_percent))
                }
                Target::Whole(setting) if setting.is_rule() => {
                    let Bounds { min, max, .. } = value.bounds()?;
                    ends.extend(
                        [(0, min), (1, max)]
                            .map(|(end, bound)| (Some(setting.name), end, bound, axis.is_percent)),
                    );
                }
                Target::Whole(setting) => setting.set(&mut settings, &value)?,
            }
        }
        // Both ends are set together, since a new lower one may pass the old upper one.
        let (shared, own): (Vec<_>, Vec<_>) =
            SETTINGS.iter().filter(|setting| setting.is_rule()).partition(|rule| rule.name == "rule");
        for setting in shared.into_iter().chain(own) {
            let Kind::Rule { get, set, .. } = setting.kind else { continue };
            let is_a_colours = colour_of(setting.name).is_some_and(|colour| self.colours.contains(&colour));
            let varied = [0, 1].map(|end| {
                ends.iter()
                    .find(|new| new.1 == end && new.0.map_or(is_a_colours, |name| name == setting.name))
            });
            let old = get(&settings).or(shared_rule(&settings).map(|rule| [rule.min(), rule.max()]));
            let [min, max] = [0, 1].map(|end| varied[end].map(|new| new.2).or(old.map(|old| old[end])));
            if let Some((min, max)) = min.zip(max).filter(|_| varied != [None; 2]) {
                set(
                    &mut settings,
                    Bounds { min, max, is_percent: varied.iter().flatten().any(|new| new.3) },
                )?;
            }
        }
        Ok(settings)
    }
}
