//! A run taken to its end, for the front ends that may block.

use std::path::Path;

use wanderlab_schelling::{Action, Round, Settings, Town, Until};

use super::RunResult;
use super::history::Sample;
use crate::control::{Control, Total};
use crate::output::{Folder, json_text};
use crate::picture::animation;
use crate::scenario::{self, Scenario};
use crate::{Error, report, sweep};

/// The work between two looks at the control: some hundredths of a second.
const SLICE: u64 = 1 << 22;
const GIF: &str = "run.gif";
const FILES: [&str; 6] =
    [scenario::FILE_NAME, "summary.json", "start.txt", "end.txt", "history.csv", "moves.csv"];

type MoveWriter<'a, 'b> = &'a mut (dyn FnMut(&[Round]) -> Result<(), Error> + 'b);

/// Plays until `until` or the end. `on_moves` is given the moves of each slice.
pub fn play(
    town: &mut Town,
    until: Until,
    control: &Control,
    mut on_moves: Option<MoveWriter>,
) -> Result<(), Error> {
    let mut moves = Vec::new();
    loop {
        let before = town.rounds();
        let arrived =
            town.advance_until(until, SLICE, &mut |round| moves.extend(on_moves.is_some().then_some(round)));
        on_moves.as_mut().map_or(Ok(()), |on_moves| on_moves(&moves))?;
        moves.clear();
        control.report(town.rounds().saturating_sub(before))?;
        if arrived {
            return Ok(());
        }
    }
}

/// Plays to the end, and gives `on_sample` each moment of the history, with whether it is the last.
/// Returns the last.
fn follow(
    town: &mut Town,
    control: &Control,
    mut on_moves: Option<MoveWriter>,
    mut on_sample: impl FnMut(Sample, bool) -> Result<(), Error>,
) -> Result<Sample, Error> {
    loop {
        let (sample, is_last) = (Sample::of(town), town.outcome().is_some());
        on_sample(sample, is_last)?;
        if is_last {
            return Ok(sample);
        }
        play(town, sample.next(), control, on_moves.as_deref_mut())?;
    }
}

fn begin(settings: &Settings, seed: u64, control: &Control) -> Result<Town, Error> {
    let town = Town::new(settings, seed)?;
    control.begin("Running", "rounds", Total::AtMost(settings.max_rounds()));
    Ok(town)
}

pub fn run(settings: &Settings, seed: u64, control: &Control) -> Result<RunResult, Error> {
    let mut result = RunResult::at_start(begin(settings, seed, control)?, seed);
    play(&mut result.town, Until::End, control, None)?;
    result.end = result.town.figures();
    Ok(result)
}

/// The same run's `history.csv`.
pub fn history(settings: &Settings, seed: u64, control: &Control) -> Result<Vec<u8>, Error> {
    let (mut town, mut csv) = (begin(settings, seed, control)?, Vec::new());
    let failed = |cause: std::io::Error| Error::failure(cause.to_string());
    Sample::write_header(&town, &mut csv).map_err(failed)?;
    follow(&mut town, control, None, |sample, _| sample.write_row(&mut csv).map_err(failed))?;
    Ok(csv)
}

/// The same run with its measures, and its files written to the folder `out`.
pub(crate) fn run_and_save(
    settings: &Settings,
    seed: u64,
    out: &Path,
    force: bool,
    with_gif: bool,
    control: &Control,
) -> Result<RunResult, Error> {
    settings.validate()?;
    let names: Vec<&str> =
        FILES.into_iter().chain(report::RUN_FILES).chain((with_gif || force).then_some(GIF)).collect();
    sweep::folder::check_no_sweep(out)?;
    let mut folder = Folder::prepare(out, &names, force)?;
    let mut result = RunResult::at_start(begin(settings, seed, control)?, seed);
    let (mut history, mut moves) = (folder.draft("history.csv")?, folder.draft("moves.csv")?);
    moves.add("round,colour,from_row,from_column,to_row,to_column\n")?;
    let mut write_moves =
        |rounds: &[Round]| moves.fill(|file| rounds.iter().try_for_each(|round| write_move(file, round)));

    let mut plotted = Vec::new();
    history.fill(|file| Sample::write_header(&result.town, file))?;
    let last = follow(&mut result.town, control, Some(&mut write_moves), |sample, is_last| {
        // Passes may be far too many to plot.
        let is_due = |last: &Sample| sample.round >= last.next_round();
        if is_last || plotted.len() < 200 || plotted.last().is_some_and(is_due) {
            plotted.push(sample);
        }
        history.fill(|file| sample.write_row(file))
    })?;
    result.end = last.figures;

    result.measure(control)?;
    report::of_run(&result, &plotted)?
        .into_iter()
        .try_for_each(|(name, content)| folder.add(name, content))?;
    if with_gif {
        folder.add(GIF, animation::gif(settings, seed, result.town.rounds(), control)?)?;
    }
    folder.include(history)?;
    folder.include(moves)?;
    folder.add(scenario::FILE_NAME, Scenario::of_run(settings, seed).to_string())?;
    folder.add("start.txt", result.start_board.board.to_string())?;
    folder.add("end.txt", result.town.board().to_string())?;
    folder.add("summary.json", json_text(&result.json()))?;
    folder.keep()?;
    Ok(result)
}

fn write_move(file: &mut dyn std::io::Write, round: &Round) -> std::io::Result<()> {
    let Action::Moved(to) = round.action else { return Ok(()) };
    let (number, colour, from) = (round.number, round.colour.name(), round.place);
    writeln!(file, "{number},{colour},{},{},{},{}", from.row, from.column, to.row, to.column)
}
