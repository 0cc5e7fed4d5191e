//! A run and a sweep, from a request to their results and files.

use std::path::Path;

use wanderlab_study::request::Request;
use wanderlab_study::scenario::{self, Scenario};
use wanderlab_study::schelling::figures::{self, Figure};
use wanderlab_study::schelling::sweep::{Overview, Sweep};
use wanderlab_study::schelling::{self, RunResult};
use wanderlab_study::{Control, Result, Value};

use super::animation::gif;
use super::reports::run_report;
use super::sweep_folder::{self, Existing};
use crate::folder::{Contents, Folder, INHABITANTS};
use crate::words::thousands;

const GIF: &str = "run.gif";
/// A `moves.csv` is worth a note at this size, as spreadsheets cannot open it by then.
const MANY_MOVES_BYTES: usize = 50_000_000;

pub fn run(request: &Request, control: &Control) -> Result<RunResult> {
    let (settings, seed) = schelling::request::settings(request, control)?;
    let Some(out) = request.out() else {
        let result = schelling::run(settings, seed).finish(control)?;
        return if request.has("measures") { result.measured().finish(control) } else { Ok(result) };
    };
    settings.validate()?;
    let (mut folder, with_gif) = (Folder::lock(out)?, request.has("gif"));
    let optional = [(GIF, with_gif), (INHABITANTS, settings.has_personal_rules())];
    let left_out: Vec<_> =
        optional.into_iter().filter_map(|(name, is_written)| (!is_written).then_some(name)).collect();
    folder.claim(Contents::Run, &left_out, request.has("force"))?;
    let (mut history, mut moves, mut bytes) = (folder.draft("history.csv")?, folder.draft("moves.csv")?, 0);
    let keep_moves = |lines: &str| {
        if (bytes..bytes + lines.len()).contains(&MANY_MOVES_BYTES) {
            let most = thousands((settings.max_rounds() / 1000 * 30).div_ceil(1000));
            control.note(&format!(
                "moves.csv has passed 50 MB, and may reach about {most} MB by the round limit; a lower limit keeps it smaller"
            ));
        }
        bytes += lines.len();
        moves.add(lines)
    };
    let keep_history = Box::new(|lines: &str| history.add(lines));
    let running = schelling::run_recorded(settings.clone(), seed, keep_history, Some(Box::new(keep_moves)));
    let result = running.finish(control)?.measured().finish(control)?;
    history.close()?;
    moves.close()?;
    let report = run_report(std::slice::from_ref(&result), &Scenario::of_run(&settings, seed))?;
    report.files().try_for_each(|(name, content)| folder.add(name, content))?;
    folder.add(scenario::FILE_NAME, Scenario::of_run(&settings, seed).to_string())?;
    if settings.has_personal_rules() {
        folder.add(INHABITANTS, result.inhabitants_csv())?;
    }
    if with_gif {
        folder.add(GIF, gif(settings, seed, false, result.town.rounds()).finish(control)?)?;
    }
    folder.add("start.txt", result.start.board.to_string())?;
    folder.add("end.txt", result.town.board().to_string())?;
    folder.add_summary(&result.summary())?;
    folder.commit().map(|()| result)
}

/// The measure that a sweep's report is to plot too.
pub fn measure(request: &Request, sweep: &Sweep) -> Result<Option<&'static Figure>> {
    request.value("measure", |name| figures::named(&name.to_string(), sweep.colours()))
}

pub fn redraw(request: &Request, folder: &Path, control: &Control) -> Result<Overview> {
    sweep_folder::redraw(folder, request.all("measure").next().map(Value::to_string).as_deref(), control)
}

/// A checked sweep, and what to do about one that its folder holds.
pub fn plan_sweep(request: &Request, control: &Control) -> Result<(Sweep, Existing)> {
    let existing = match (request.has("resume"), request.has("force")) {
        (true, _) => Existing::Resume,
        (_, true) => Existing::Replace,
        _ => Existing::Refuse,
    };
    let mut stored = None;
    if let Some(out) = request.out().filter(|_| existing == Existing::Resume) {
        stored = sweep_folder::stored(out)?;
        if stored.is_none() {
            control.note(&format!(
                "{} holds no sweep to resume, so this one starts from the beginning",
                out.display()
            ));
        }
    }
    Ok((schelling::request::sweep(request, stored, control)?, existing))
}
