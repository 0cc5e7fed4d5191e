//! A run and a sweep, from a request to their results and files.

use wanderlab_study::request::Request;
use wanderlab_study::scenario::{self, Scenario};
use wanderlab_study::schelling::sweep::Sweep;
use wanderlab_study::schelling::{self, RunResult};
use wanderlab_study::{Control, Result};

use super::animation::gif;
use super::reports::{RUN_FILES, run_report};
use super::sweep_folder::{self, Existing};
use crate::output::{Folder, check_no_sweep};

const GIF: &str = "run.gif";
const FILES: [&str; 6] =
    [scenario::FILE_NAME, "summary.json", "start.txt", "end.txt", "history.csv", "moves.csv"];

pub fn run(request: &Request, control: &Control) -> Result<RunResult> {
    let (settings, seed) = schelling::request::settings(request, control)?;
    let Some(out) = request.out() else {
        let result = schelling::run(settings, seed).finish(control)?;
        return if request.has("measures") { result.measured().finish(control) } else { Ok(result) };
    };
    settings.validate()?;
    let (force, with_gif) = (request.has("force"), request.has("gif"));
    let names: Vec<&str> =
        FILES.into_iter().chain(RUN_FILES).chain((with_gif || force).then_some(GIF)).collect();
    check_no_sweep(out)?;
    let mut folder = Folder::prepare(out, &names, force)?;
    let (mut history, mut moves) = (folder.draft("history.csv")?, folder.draft("moves.csv")?);
    let keep_moves = Box::new(|lines: &str| moves.add(lines));
    let running = schelling::run_recorded(
        settings.clone(),
        seed,
        Box::new(|lines| history.add(lines)),
        Some(keep_moves),
    );
    let result = running.finish(control)?.measured().finish(control)?;
    run_report(&result)?.files().try_for_each(|(name, content)| folder.add(name, content))?;
    folder.add(scenario::FILE_NAME, Scenario::of_run(&settings, seed).to_string())?;
    if with_gif {
        folder.add(GIF, gif(settings, seed, result.town.rounds()).finish(control)?)?;
    }
    folder.include(history)?;
    folder.include(moves)?;
    folder.add("start.txt", result.start.board.to_string())?;
    folder.add("end.txt", result.town.board().to_string())?;
    folder.add_summary(&result.summary())?;
    folder.keep().map(|()| result)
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
