//! A run taken to its end.

use serde::Serialize;
use wanderlab_schelling::{Action, Colour, Place, Round, Settings, Town, Until};

use super::history::{History, Sample};
use super::run_result::RunResult;
use super::snapshot::Snapshot;
use crate::{Control, Job, Result, Total, table};

/// A town with more open places than this takes long enough to build that a stop must not wait for it.
const MOST_PLACES_BUILT_AT_ONCE: u64 = 100_000;

/// Where a table goes, some whole lines at a time.
pub type Sink<'a> = Box<dyn FnMut(&str) -> Result<()> + Send + 'a>;

/// A line of `moves.csv`.
#[derive(Default, Serialize)]
struct MoveRow {
    round: u64,
    colour: &'static str,
    from_row: u32,
    from_column: u32,
    to_row: u32,
    to_column: u32,
}

impl MoveRow {
    fn new(round: u64, colour: Colour, from: Place, to: Place) -> Self {
        Self {
            round,
            colour: colour.name(),
            from_row: from.row,
            from_column: from.column,
            to_row: to.row,
            to_column: to.column,
        }
    }

    /// Adds the row of a round's move, or the two of its trade.
    fn add(rows: &mut Vec<Self>, round: Round) {
        if let Some(destination) = round.action.destination() {
            rows.push(Self::new(round.number, round.colour, round.place, destination));
        }
        if let Action::Traded(partners_home, partners_colour) = round.action {
            rows.push(Self::new(round.number, partners_colour, partners_home, round.place));
        }
    }
}

/// Plays a slice, and tells whether `until` or the end has come.
fn advance(
    town: &mut Town,
    until: Until,
    work: u64,
    control: &Control,
    on_move: &mut dyn FnMut(Round),
) -> Result<bool> {
    let before = town.rounds();
    let has_arrived = town.advance_until(until, work, on_move);
    control.report(town.rounds().saturating_sub(before))?;
    Ok(has_arrived)
}

/// Plays until `until` or the end.
pub fn play(town: &mut Town, until: Until) -> Job<'_, ()> {
    Job::stepping((), move |(), work, control| advance(town, until, work, control, &mut |_| {}))
}

/// A run before its first round.
fn begin<'a>(settings: Settings, seed: u64) -> Job<'a, RunResult> {
    Job::once(move |control| {
        control.begin("Running", "rounds", Total::AtMost(settings.max_rounds()));
        // A town that starts at rest makes all its changes at once, however many.
        let may_take_long =
            !settings.changes.is_empty() || settings.open_places() > MOST_PLACES_BUILT_AT_ONCE;
        let build = move || {
            let town = Town::new(&settings, seed)?;
            let start = Snapshot::of(&town);
            Ok(RunResult { seed, start, history: History::new(&town), town, measures: None })
        };
        if may_take_long { control.wait_for_solver(build)? } else { build() }
    })
}

pub fn run(settings: Settings, seed: u64) -> Job<'static, RunResult> {
    begin(settings, seed).then(|result, _| {
        Ok(Job::stepping(result, |RunResult { town, history, .. }, work, control| {
            let has_ended = advance(town, Until::End, work, control, &mut |_| {})?;
            if has_ended {
                history.close(town);
            }
            Ok(has_ended)
        }))
    })
}

/// The same run, with the lines of `history.csv` and of `moves.csv` given out on the way.
pub fn run_recorded<'a>(
    settings: Settings,
    seed: u64,
    mut samples: Sink<'a>,
    moves: Option<Sink<'a>>,
) -> Job<'a, RunResult> {
    let colours = settings.colours();
    let mut has_header = false;
    let write = move |sample: Sample| {
        let row = [sample.cells(&colours)];
        let is_first = !std::mem::replace(&mut has_header, true);
        samples(&if is_first { table::named_with_header(&row) } else { table::named_lines(&row) })
    };
    run_sampled(settings, seed, Box::new(write), moves)
}

/// The same, with the samples as they are.
pub(super) fn run_sampled<'a>(
    settings: Settings,
    seed: u64,
    mut samples: Box<dyn FnMut(Sample) -> Result<()> + Send + 'a>,
    mut moves: Option<Sink<'a>>,
) -> Job<'a, RunResult> {
    begin(settings, seed).then(move |result, _| {
        let mut sample = result.history.first().sample;
        samples(sample)?;
        if let Some(moves) = &mut moves {
            moves(&table::header::<MoveRow>())?;
        }
        Ok(Job::stepping(result, move |RunResult { town, history, .. }, work, control| {
            if town.outcome().is_some() {
                history.close(town);
                return Ok(true);
            }
            let mut move_rows = Vec::new();
            let mut keep_move = |round| {
                if moves.is_some() {
                    MoveRow::add(&mut move_rows, round);
                }
            };
            let is_sample_due = advance(town, sample.next_stop(), work, control, &mut keep_move)?;
            if is_sample_due {
                sample = Sample::of(town);
                history.record(town, || sample);
                samples(sample)?;
            }
            if let Some(moves) = &mut moves {
                moves(&table::lines(move_rows))?;
            }
            Ok(false)
        }))
    })
}
