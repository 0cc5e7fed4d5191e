//! A run and a sweep, from a request to their results and files.

use std::path::Path;

use wanderlab_schelling::Settings;
use wanderlab_study::request::Request;
use wanderlab_study::scenario::Scenario;
use wanderlab_study::schelling::figures::{self, Figure};
use wanderlab_study::schelling::request::AskedRun;
use wanderlab_study::schelling::sweep::{Overview, Sweep};
use wanderlab_study::schelling::{self, RunResult, Versions};
use wanderlab_study::{Control, Error, Result, Value};

use super::animation::gif;
use super::reports::run_report;
use super::sweep_folder::{self, Existing};
use crate::folder::{Contents, Folder, names};
use crate::words::thousands;

/// A `moves.csv` is worth a note at this size, as spreadsheets cannot open it by then.
const LARGE_MOVES_MEGABYTES: usize = 50;
/// About the length of a line of `moves.csv`.
const BYTES_PER_MOVE: u64 = 30;

/// Plays the town that `request` has `asked` for, and writes its folder if the request names one.
pub fn run(asked: AskedRun, request: &Request, control: &Control) -> Result<RunResult> {
    let AskedRun { given, settings, seed } = asked;
    let Some(out) = request.out() else {
        let result = schelling::run(settings, seed).finish(control)?;
        return if request.has("measures") { result.measured().finish(control) } else { Ok(result) };
    };
    let mut contents = Contents::of_run(&settings);
    if !request.has("gif") {
        contents.leave_out(names::RUN_FILM);
    }
    let scenario = Scenario::of_run(given, seed);
    let folder = Folder::for_job(out, request, &contents, &scenario, control)?;

    let result = run_into_tables(&settings, seed, &folder, control)?;
    folder.add_report(run_report(std::slice::from_ref(&result), scenario.clone()).finish(control)?)?;
    folder.add_scenario(&scenario)?;
    if settings.has_personal_rules() {
        folder.add(names::INHABITANTS, result.inhabitants_csv())?;
    }
    if request.has("gif") {
        let film = gif(settings, seed, Versions::Chosen, result.town.rounds()).finish(control)?;
        folder.add(names::RUN_FILM, film)?;
    }
    folder.add(names::START_BOARD, result.start.board.to_string())?;
    folder.add(names::END_BOARD, result.town.board().to_string())?;
    folder.add_summary(&result.summary())?;
    folder.commit()?;
    Ok(result)
}

/// Plays and measures the run, and drafts its history and its moves as they come.
fn run_into_tables(settings: &Settings, seed: u64, folder: &Folder, control: &Control) -> Result<RunResult> {
    let mut history = folder.draft(names::HISTORY)?;
    let add_history = Box::new(|lines: &str| history.add(lines));

    let mut moves = folder.draft(names::MOVES)?;
    let mut bytes_of_moves = 0;
    let add_moves = Box::new(|lines: &str| {
        let before = bytes_of_moves;
        bytes_of_moves += lines.len();
        if (before..bytes_of_moves).contains(&(LARGE_MOVES_MEGABYTES * 1_000_000)) {
            control.note(&large_moves_note(settings));
        }
        moves.add(lines)
    });

    let played =
        schelling::run_recorded(settings.clone(), seed, add_history, Some(add_moves)).finish(control)?;
    let result = played.measured().finish(control)?;
    history.close()?;
    moves.close()?;
    Ok(result)
}

fn large_moves_note(settings: &Settings) -> String {
    let kilobytes = settings.max_rounds() / 1000 * BYTES_PER_MOVE;
    let megabytes = thousands(kilobytes.div_ceil(1000));
    format!(
        "moves.csv has passed {LARGE_MOVES_MEGABYTES} MB, and may reach about {megabytes} MB by the round limit; \
         a lower limit keeps it smaller"
    )
}

/// A checked sweep, and what to do about one that its folder holds.
pub fn plan_sweep(request: &Request, control: &Control) -> Result<(Sweep, Existing)> {
    let existing = if request.has("resume") {
        Existing::Resume
    } else if request.has("force") {
        Existing::Replace
    } else {
        Existing::Refuse
    };
    let mut stored = None;
    if existing == Existing::Resume
        && let Some(out) = request.out()
    {
        stored = sweep_folder::to_resume(out, control)?;
        if stored.is_none() {
            let folder = out.display();
            if !says_what_to_sweep(request) {
                let message = format!("{folder} holds no sweep to resume; check the folder's name");
                return Err(Error::input(message).about("resume"));
            }
            control
                .note(&format!("{folder} holds no sweep to resume, so this one starts from the beginning"));
        }
    }
    // Numbering millions of points takes a while, which a stop does not wait for.
    let asked = request.clone();
    let shared = control.clone();
    let sweep = control.wait_for(move || schelling::request::sweep(&asked, stored, &shared))??;
    if let Some(out) = request.out() {
        sweep_folder::check_inputs(&sweep, out, existing, request)?;
    }
    Ok((sweep, existing))
}

/// A job that a cluster restarts has `resume` from its first try on, beside its settings.
fn says_what_to_sweep(request: &Request) -> bool {
    let has_values = request.values.keys().any(|name| !["threads", "measure"].contains(&name.as_str()));
    has_values || request.vary.is_some() || !request.sources.is_empty()
}

/// The measure that a sweep's report is to plot too.
pub fn measure(request: &Request, sweep: &Sweep) -> Result<Option<&'static Figure>> {
    request.value("measure", |name| figures::named(&name.to_string(), sweep.colours()))
}

/// Makes the plots and the report of the finished sweep in `folder` again.
pub fn redraw(request: &Request, folder: &Path, control: &Control) -> Result<Overview> {
    let measure = request.all("measure").next().map(Value::to_string);
    sweep_folder::redraw(folder, measure.as_deref(), control)
}
