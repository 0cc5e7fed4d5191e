//! A timeline's figures over time and its results, as the command line gives them for its scenario.
//!
//! Where turns come in passes, the command line takes a sample after each pass, and a timeline takes more so that
//! its plots move smoothly. Such a run is played once more for its files.

use std::sync::mpsc;

use wanderlab_schelling::{Settings, Turns};

use super::history::Sample;
use super::run::run_sampled;
use super::run_result::RunResult;
use super::timeline::{Timeline, TownRun, moving_by};
use super::value_names::movement_name;
use crate::table::{self, NamedCells};
use crate::{Job, VERSION, Value};

/// The figures over time: the chosen town's, and then the other's.
pub fn history_csv(timeline: &Timeline) -> Job<'static, String> {
    let colours = timeline.settings().colours();
    let mut runs = timeline.runs();
    runs.sort_by_key(|run| run.movement() != timeline.settings().movement);
    let rows_of = |run: TownRun| {
        let which_run: NamedCells = vec![
            ("version", Some(VERSION.into())),
            ("seed", Some(timeline.seed().into())),
            ("move", Some(Value::Text(movement_name(run.movement())))),
        ];
        let colours = colours.clone();
        let row = move |sample: &Sample| [which_run.clone(), sample.cells(&colours)].concat();
        samples_of(run, timeline).map(move |samples| samples.iter().map(row).collect::<Vec<_>>())
    };
    Job::in_turn(runs.into_iter().map(rows_of).collect()).map(|rows| table::named_with_header(&rows.concat()))
}

/// Each town's, once the run is over.
pub fn final_results(timeline: &Timeline) -> Option<Job<'static, Vec<RunResult>>> {
    let results = timeline.results()?;
    if !has_passes(timeline) {
        return Some(Job::ready(results));
    }
    let again = |run: TownRun| {
        run_sampled(
            moving_by(timeline.settings(), run.movement()),
            timeline.seed(),
            Box::new(|_| Ok(())),
            None,
        )
    };
    Some(Job::in_turn(timeline.runs().into_iter().map(again).collect()))
}

fn has_passes(timeline: &Timeline) -> bool {
    timeline.settings().turns != Turns::Random
}

/// Up to the furthest round that has been played.
fn samples_of(run: TownRun, timeline: &Timeline) -> Job<'static, Vec<Sample>> {
    if !has_passes(timeline) {
        return Job::ready(run.moments(run.now()).iter().map(|moment| moment.sample).collect());
    }
    let mut settings: Settings = moving_by(timeline.settings(), run.movement());
    if !timeline.is_over() {
        settings.max_rounds = Some(timeline.furthest());
    }
    let (sender, samples) = mpsc::channel();
    let keep = move |sample| {
        sender.send(sample).expect("the job holds the receiver");
        Ok(())
    };
    run_sampled(settings, timeline.seed(), Box::new(keep), None).map(move |_| samples.try_iter().collect())
}
