//! A sweep's folder: rows streamed to disk, and picked up again after any interruption.
//!
//! `scenario.toml` is written first and `runs.csv` gets its name last, so a folder that has both is complete.
//! Everything else follows from the rows, and is made again on resuming.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::ops::Range;
use std::path::Path;

use wanderlab_study::message::quoted;
use wanderlab_study::scenario::{self, Scenario};
use wanderlab_study::schelling::sweep::{self, Overview, Plan, PointSummary, Row, RowReader, Sweep};
use wanderlab_study::schelling::{SETTINGS, SchellingTable};
use wanderlab_study::{Control, Error, Remedy, Result, Total, VERSION, input};

use super::reports::sweep_report;
use crate::folder::{Contents, Draft, Folder};
use crate::output::{cannot_replace, write_failed};

const RUNS: &str = "runs.csv";
const SUMMARY: &str = "summary.csv";
const PARTIAL_RUNS: &str = "runs.csv.partial";
/// Far longer than any row, so that reading a stray file takes little memory.
const LONGEST_LINE: u64 = 1 << 20;

/// What to do about a sweep that the folder already holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Existing {
    Refuse,
    Replace,
    Resume,
}

/// The scenario of the sweep in a folder, if there is one.
pub fn stored(path: &Path) -> Result<Option<Scenario<SchellingTable>>> {
    Folder::mend(path);
    let file = path.join(scenario::FILE_NAME);
    if !file.exists() {
        return Ok(None);
    }
    let (scenario, _) = Scenario::<SchellingTable>::read(&input::read_file(&file)?)
        .map_err(|error| error.within(file.display()))?;
    if scenario.table.sweep.is_none() {
        return Err(
            Error::input(format!("{} holds no sweep; choose another folder", path.display())).about("out")
        );
    }
    Ok(Some(scenario))
}

/// Runs the sweep on this machine's threads.
pub fn run(sweep: &Sweep, path: &Path, existing: Existing, control: &Control) -> Result<Overview> {
    let mut folder = SweepFolder::open(sweep, path, existing, control)?;
    let filled = sweep::runs(sweep.clone(), folder.missing(), |rows| folder.append(rows)).finish(control);
    filled.and_then(|()| folder.finish()).map_err(|error| error.with(Remedy::Resume))
}

/// A folder that is open for rows.
pub struct SweepFolder {
    runs: File,
    is_complete: bool,
    summary: Draft,
    overview: Overview,
    /// Last, so that its lock outlasts the open files.
    folder: Folder,
}

impl SweepFolder {
    pub fn open(sweep: &Sweep, path: &Path, existing: Existing, control: &Control) -> Result<Self> {
        let mut folder = Folder::lock(path)?;
        let stored = if existing == Existing::Resume { stored(path)? } else { None };
        match &stored {
            Some(stored) => check_same(stored, sweep).map_err(|error| error.about("resume"))?,
            None => begin(sweep, &mut folder, path, existing)?,
        }
        folder.amend();
        let is_complete = folder.path(RUNS).exists();
        let file = folder.path(if is_complete { RUNS } else { PARTIAL_RUNS });
        let runs =
            File::options().read(true).write(!is_complete).create(!is_complete).truncate(false).open(&file);
        let runs = runs.map_err(|cause| cannot_replace(&file, &cause))?;
        let mut summary = folder.draft(SUMMARY)?;
        summary.add(PointSummary::header(sweep))?;
        let mut opened = Self { runs, is_complete, summary, overview: Overview::new(sweep), folder };
        opened.read_back(&file, control).map(|()| opened)
    }

    /// Takes in the rows that the file has, and cuts off a last one that is not whole.
    fn read_back(&mut self, file: &Path, control: &Control) -> Result<()> {
        let (sweep, failed) = (self.overview.sweep.clone(), |cause| write_failed(file, cause));
        control.begin("Reading", "runs", Total::AtMost(sweep.runs()));
        let damaged = |line: u64| {
            let message = format!(
                "line {line} is not the row that this sweep wrote there; was it saved by a spreadsheet?"
            );
            Error::input(message).within(file.display()).with(Remedy::StartAgain)
        };
        let mut reader = BufReader::new(self.runs.try_clone().map_err(failed)?);
        let (mut line, mut whole, mut rows) = (Vec::new(), 0, RowReader::new(&sweep, 0));
        while (&mut reader).take(LONGEST_LINE).read_until(b'\n', &mut line).map_err(failed)? > 0
            && line.ends_with(b"\n")
        {
            let (text, run) = (String::from_utf8_lossy(&line), self.overview.runs_done());
            if whole == 0 && text != Row::header(&sweep) {
                return Err(damaged(1));
            }
            if whole > 0 {
                self.summarise(&rows.read(&text).ok_or_else(|| damaged(run + 2))?)?;
                control.report(1)?;
            }
            whole += line.len() as u64;
            line.clear();
        }
        // An interruption leaves part of one row, or zeros after a power cut. Anything else may hold rows.
        if line.contains(&b'\r') || (line.len() as u64 == LONGEST_LINE && !line.ends_with(&[0])) {
            return Err(damaged(if whole == 0 { 1 } else { self.overview.runs_done() + 2 }));
        }
        if self.is_complete {
            return if self.missing().is_empty() {
                Ok(())
            } else {
                Err(damaged(self.overview.runs_done() + 2))
            };
        }
        self.runs
            .set_len(whole)
            .and_then(|()| self.runs.seek(std::io::SeekFrom::Start(whole)))
            .map_err(failed)?;
        if whole == 0 { self.runs.write_all(Row::header(&sweep).as_bytes()).map_err(failed) } else { Ok(()) }
    }

    /// The runs that still have no row.
    pub fn missing(&self) -> Range<u64> {
        self.overview.runs_done()..self.overview.sweep.runs()
    }

    fn summarise(&mut self, row: &Row) -> Result<()> {
        let Some((point, summary)) = self.overview.add(row).map(|(point, summary)| (point, summary.clone()))
        else {
            return Ok(());
        };
        self.summary.add(summary.line(&self.overview.sweep, point)?)
    }

    /// Adds the rows that come next.
    pub fn append(&mut self, rows: &[Row]) -> Result<()> {
        let lines: String = rows.iter().map(|row| row.line.as_str()).collect();
        self.runs
            .write_all(lines.as_bytes())
            .map_err(|cause| write_failed(&self.folder.path(PARTIAL_RUNS), cause.kind()))?;
        rows.iter().try_for_each(|row| self.summarise(row))
    }

    /// Once no row is missing. A sweep that was complete before gets only the files that it lacks.
    pub fn finish(self) -> Result<Overview> {
        let Self { runs, is_complete, summary, overview, folder } = self;
        summary.close()?;
        sweep_report(&overview)?.files().try_for_each(|(name, content)| folder.add(name, content))?;
        if is_complete {
            return folder.commit_missing().map(|()| overview);
        }
        let [partial, whole] = [PARTIAL_RUNS, RUNS].map(|name| folder.path(name));
        runs.sync_all().map_err(|cause| write_failed(&partial, cause.kind()))?;
        folder.commit()?;
        fs::rename(&partial, whole).map_err(|cause| cannot_replace(&partial, &cause))?;
        Ok(overview)
    }
}

/// Makes the folder's result a sweep with no rows yet.
fn begin(sweep: &Sweep, folder: &mut Folder, path: &Path, existing: Existing) -> Result<()> {
    let has_rows = fs::metadata(folder.path(PARTIAL_RUNS)).map(|file| file.len() > 0).ok();
    if has_rows == Some(true) && existing == Existing::Refuse {
        let message = format!("{} holds an unfinished sweep", path.display());
        return Err(Error::input(message).about("out").with(Remedy::ResumeOrReplace));
    }
    // An empty file of rows is all that a sweep of 0.1.0 left if it was killed in its first moment.
    if has_rows == Some(false) {
        let _ = fs::remove_file(folder.path(PARTIAL_RUNS));
    }
    folder.claim(Contents::Sweep, &[], existing == Existing::Replace)?;
    // These would pass for this sweep's, whoever wrote them.
    folder.displace(&[RUNS, SUMMARY]);
    folder.add(PARTIAL_RUNS, Row::header(sweep))?;
    folder.add(scenario::FILE_NAME, Scenario::of_sweep(sweep).to_string())?;
    folder.commit()
}

/// Names the first thing in which `sweep` differs from the stored one.
fn check_same(stored: &Scenario<SchellingTable>, sweep: &Sweep) -> Result<()> {
    let (base, plan) = (stored.table.settings.clone(), stored.table.sweep.clone().unwrap_or_default());
    let axes = |plan: &Plan| {
        plan.axes.iter().map(|axis| format!("{}={}", axis.name(), axis.text())).collect::<Vec<_>>().join(" ")
    };
    let has_same_axes = plan.axes.len() == sweep.plan().axes.len()
        && plan.axes.iter().zip(&sweep.plan().axes).all(|(a, b)| a.is_like(b));
    let unless = |is_same: bool, there: &str, here: &str| {
        [Some(there.to_owned()), Some(if is_same { there } else { here }.to_owned())]
    };
    let mut pairs = vec![
        ("version", [stored.version.clone(), Some(VERSION.to_owned())]),
        ("seed", [stored.seed, Some(sweep.seed())].map(|seed| seed.map(|seed| seed.to_string()))),
        ("replicates", [&plan, sweep.plan()].map(|plan| Some(plan.replicates.to_string()))),
        ("vary", unless(has_same_axes, &axes(&plan), &axes(sweep.plan()))),
        ("board", unless(base.board == sweep.base().board, "as stored", "another")),
        ("land", unless(base.land == sweep.base().land, "as stored", "another")),
        ("changes", unless(base.changes == sweep.base().changes, "as stored", "others")),
    ];
    pairs.extend(SETTINGS.iter().map(|setting| {
        (
            setting.name,
            [&base, sweep.base()].map(|settings| setting.get(settings).map(|value| value.to_string())),
        )
    }));
    let Some((name, values)) = pairs.into_iter().find(|(_, [there, here])| there != here) else {
        return Ok(());
    };
    let [there, here] = values.map(|value| quoted(value.as_deref().unwrap_or("not set")));
    Err(Error::input(format!(
        "the folder's sweep has {name} {there}, and this one {here}; its finished rows stay readable, but to add rows \
         use the same {name}, or else another folder"
    )))
}
