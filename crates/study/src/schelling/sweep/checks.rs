//! The checks that a sweep passes before any of it runs.

use std::collections::BTreeMap;

use wanderlab_schelling::Settings;

use super::contradictions;
use super::effects::Suspects;
use super::plan::Plan;
use super::point_settings::GivenPoint;
use super::points::Sweep;
use super::range::MAX_RUNS;
use crate::message::{listed, thousands};
use crate::schelling::given::{Given, Origin, Shift, contradiction};
use crate::{Control, Error, Job, Result, Total};

/// The most rows of one run's history, which has to wait in memory for its turn.
const MOST_SAMPLES: u64 = 2_000_000;
/// Enough to meet each value of any choice that is varied, without checking a large sweep all over again.
const POINTS_SAMPLED: u64 = 1009;
const WORK_A_POINT: u64 = 10_000;
const GIGABYTE: f64 = 1e9;
// About the bytes of a line of each table, in a town of two colours.
const RUN_LINE_BYTES: f64 = 550.0;
const HISTORY_LINE_BYTES: f64 = 250.0;
const SUMMARY_LINE_BYTES: f64 = 1700.0;
const HISTORY_SUMMARY_LINE_BYTES: f64 = 1000.0;

/// What the points that have been checked so far have shown.
struct Inspection {
    sweep: Sweep,
    suspects: Suspects,
    /// By the setting that takes its default and the one that it gives way to: how its value shifts.
    replaced: BTreeMap<(&'static str, &'static str), Option<Shift>>,
    bytes: f64,
}

impl Inspection {
    fn new(sweep: Sweep) -> Self {
        let suspects = Suspects::new(sweep.given(), sweep.plan());
        Self { sweep, suspects, replaced: BTreeMap::new(), bytes: 0.0 }
    }

    fn check_point(&mut self, number: u64, control: &Control) -> Result<()> {
        let sweep = &self.sweep;
        let blame = |error| sweep.blame_point(number, error);
        let point = sweep.given_point(number).map_err(blame)?;
        let settings = sweep.resolve_point(&point).map_err(blame)?;
        self.suspects.look_at(&point.given, &settings);
        for ended in &point.replaced {
            let shift = || sweep.given().shift_of(ended.name, &point.given);
            self.replaced.entry((ended.name, ended.by)).or_insert_with(shift);
        }
        self.bytes += sweep.bytes_of_point(&settings, most_samples(sweep.plan(), &settings)?);
        control.report(1)
    }

    /// After the last point.
    fn conclude(self, control: &Control) -> Result<Sweep> {
        let Self { sweep, suspects, replaced, bytes } = self;
        suspects.report(sweep.plan(), control)?;
        for ((name, by), shift) in replaced {
            let values = shift.map_or(String::new(), |shift| format!(": {shift}"));
            control.note(&format!(
                "{name} takes its default at the points whose {by} it does not go with{values}"
            ));
        }
        if let Some(note) = sweep.left_out() {
            control.note(&note);
        }
        if bytes >= GIGABYTE {
            control.note(&size_note(sweep.plan(), bytes));
        }
        Ok(sweep)
    }
}

impl Sweep {
    /// Checks every point, which takes some seconds for a million.
    pub fn new(given: Given, plan: Plan, seed: u64, control: &Control) -> Result<Self> {
        Self::checking(given, plan, seed).finish(control)
    }

    /// The same as a job.
    pub fn checking(given: Given, plan: Plan, seed: u64) -> Job<'static, Self> {
        let inspecting = Job::later(move |control| {
            let sweep = Self::with_some_points(given, plan, seed)?;
            let points = sweep.points();
            control.begin("Checking", "points", Total::About(points));
            Ok(Job::through(Inspection::new(sweep), 0..points, WORK_A_POINT, Inspection::check_point))
        });
        inspecting.then(|inspection, control| inspection.conclude(control).map(Job::ready))
    }

    /// The checks of the plan as a whole.
    fn with_some_points(given: Given, plan: Plan, seed: u64) -> Result<Self> {
        check_number_of_runs(&plan)?;
        contradictions::check(&given, &plan, &plan.colours(&given.preview()))?;
        let sweep = Self::checked_elsewhere(given, plan, seed);
        if sweep.points() == 0 {
            let message =
                "the lower bound exceeds the upper at every point, so none can run; choose other bounds";
            return Err(Error::input(message).about(sweep.plan().source_of_points()));
        }
        Ok(sweep)
    }

    /// A varied value replaces what lies below it, but nothing that its own command says.
    fn resolve_point(&self, point: &GivenPoint) -> Result<Settings> {
        if let Some(ended) = point.replaced.iter().find(|ended| self.given().is_commanded(ended.name)) {
            return Err(contradiction(ended.name, &[ended.by], "leave out one or the other"));
        }
        point.given.resolve()
    }

    /// Whether flags alone could ask for it. They cannot if one of its settings has to give way to another.
    pub fn is_one_command(&self) -> bool {
        let mut flags = self.given().clone().with_origin(Origin::Command);
        flags.forget_if(|name| self.plan().varies(name));
        if contradictions::check(&flags, self.plan(), self.colours()).is_err() {
            return false;
        }
        let command = self.with_given(flags);
        let is_same = |point| {
            let resolved = command.given_point(point).and_then(|given| command.resolve_point(&given));
            resolved == self.settings(point)
        };
        let stride = self.points().div_ceil(POINTS_SAMPLED).max(1) as usize;
        (0..self.points()).step_by(stride).chain(self.points().checked_sub(1)).all(is_same)
    }

    /// Names the point, unless nothing is varied.
    fn blame_point(&self, point: u64, error: Error) -> Error {
        if self.plan().varied().next().is_none() {
            return error;
        }
        let cannot_run = |values: String| format!("the point {values} cannot run");
        let by_names = cannot_run(self.describe(point));
        let by_labels = cannot_run(listed(&self.labels(point), "and").to_lowercase());
        error.within_labelled(&by_names, &by_labels).about(self.plan().source_of_points())
    }

    /// About the most that one point's rows take in the tables.
    fn bytes_of_point(&self, settings: &Settings, samples: u64) -> f64 {
        let samples = samples as f64;
        // Each further colour makes the lines a fifth longer.
        let length = 0.6 + self.colours().len() as f64 / 5.0;
        let board =
            if self.plan().keeps_boards { settings.shape().map(f64::from).iter().product() } else { 0.0 };
        let each_run = board + length * (RUN_LINE_BYTES + HISTORY_LINE_BYTES * samples);
        let summaries = length * (SUMMARY_LINE_BYTES + HISTORY_SUMMARY_LINE_BYTES * samples);
        f64::from(self.plan().replicates) * each_run + summaries
    }
}

fn check_number_of_runs(plan: &Plan) -> Result<()> {
    // As a float, since it may be far past any whole number.
    let runs = plan.dimensions().fold(f64::from(plan.replicates), |runs, values| runs * values as f64);
    if runs > MAX_RUNS as f64 {
        return Err(Error::input(format!(
            "this sweep has {} runs, and at most {} are allowed; use fewer values or replicates",
            thousands(runs as u128),
            thousands(MAX_RUNS)
        )));
    }
    Ok(())
}

/// The rows in the history of a run that goes on to its limit. Too many are refused.
fn most_samples(plan: &Plan, settings: &Settings) -> Result<u64> {
    let Some(every) = plan.every else { return Ok(0) };
    let limit = settings.max_rounds();
    let samples = limit / every + 1;
    if samples > MOST_SAMPLES {
        let message = format!(
            "a run of up to {} rounds would have too long a history; sample it every {} rounds or more, or \
             lower the round limit",
            thousands(limit),
            thousands(limit / MOST_SAMPLES + 1)
        );
        return Err(Error::input(message).about("every"));
    }
    Ok(samples)
}

fn size_note(plan: &Plan, bytes: f64) -> String {
    let gigabytes = thousands((bytes / GIGABYTE).round() as u64);
    let proviso = if plan.every.is_some() { ", if its runs go on to their round limit" } else { "" };
    format!("this sweep's tables will take about {gigabytes} GB{proviso}")
}
