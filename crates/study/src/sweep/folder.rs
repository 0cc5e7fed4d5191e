//! A sweep's folder: rows streamed to disk, and picked up again after any interruption.
//!
//! `scenario.toml` is written first and `runs.csv` gets its name last, so a folder that has both is complete.
//! Everything else follows from the rows, and is made again on resuming.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::{Overview, PointSummary, Row, RowReader, Runner, Summariser, Sweep};
use crate::control::{Control, Crew, Total};
use crate::output::{self, Draft, Folder, write_failed};
use crate::scenario::{self, Scenario};
use crate::schelling::SETTINGS;
use crate::{Error, VERSION, input, report};

pub(crate) const RUNS: &str = "runs.csv";
pub(crate) const SUMMARY: &str = "summary.csv";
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
pub fn stored(path: &Path) -> Result<Option<Scenario>, Error> {
    let file = path.join(scenario::FILE_NAME);
    if !file.exists() {
        return Ok(None);
    }
    let (scenario, _) =
        Scenario::read(&input::read_file(&file)?).map_err(|error| error.within(file.display()))?;
    if scenario.sweep.is_none() {
        return Err(
            Error::input(format!("{} holds no sweep; choose another folder", path.display())).about("out")
        );
    }
    Ok(Some(scenario))
}

/// Fails if the folder has a sweep's rows, which another job's scenario would leave without their settings.
pub(crate) fn check_no_sweep(path: &Path) -> Result<(), Error> {
    if [RUNS, PARTIAL_RUNS].iter().any(|rows| path.join(rows).exists())
        && path.join(scenario::FILE_NAME).exists()
    {
        return Err(
            Error::input(format!("{} holds a sweep; choose another folder", path.display())).about("out")
        );
    }
    Ok(())
}

/// Runs the sweep on this machine's threads.
pub fn run(
    sweep: &Sweep,
    path: &Path,
    existing: Existing,
    crew: &Crew,
    control: &Control,
) -> Result<Overview, Error> {
    let mut folder = SweepFolder::open(sweep, path, existing, control)?;
    let filled = Runner::play(sweep, folder.missing(), crew, control, |rows| folder.append(rows));
    filled.and_then(|()| folder.finish()).map_err(resumable)
}

/// An error in mid-sweep, with the way to go on.
pub fn resumable(error: Error) -> Error {
    Error { message: format!("{error}. The finished rows are kept; add --resume to go on"), ..error }
}

/// A folder that is open for rows.
pub struct SweepFolder {
    path: PathBuf,
    /// Locked, so that two programs never add to it at once.
    runs: File,
    is_complete: bool,
    summariser: Summariser,
    summary: Draft,
    overview: Overview,
}

impl SweepFolder {
    pub fn open(sweep: &Sweep, path: &Path, existing: Existing, control: &Control) -> Result<Self, Error> {
        let stored = if existing == Existing::Resume { stored(path)? } else { None };
        let all_names: Vec<&str> = [PARTIAL_RUNS, RUNS, SUMMARY, scenario::FILE_NAME]
            .into_iter()
            .chain(report::SWEEP_FILES)
            .collect();
        // An empty file of rows is all that a sweep killed in its first moment leaves.
        let has_rows = fs::metadata(path.join(PARTIAL_RUNS)).is_ok_and(|file| file.len() > 0);
        match &stored {
            Some(stored) => check_same(stored, sweep).map_err(|error| error.about("resume"))?,
            None if has_rows && existing == Existing::Refuse => {
                let message = format!(
                    "{} holds an unfinished sweep; add --resume to finish it, or --force to replace it",
                    path.display()
                );
                return Err(Error::input(message).about("out"));
            }
            None => {}
        }
        let may_replace = stored.is_some() || existing == Existing::Replace;
        let _made = Folder::prepare(path, &all_names[usize::from(!has_rows)..], may_replace)?;

        let is_complete = stored.is_some() && path.join(RUNS).exists();
        let file = path.join(if is_complete { RUNS } else { PARTIAL_RUNS });
        let runs = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(&file)
            .map_err(|cause| write_failed(&file, cause))?;
        if let Err(fs::TryLockError::WouldBlock) = runs.try_lock() {
            return Err(Error::input(format!(
                "another sweep is writing to {}; wait for it, or stop it",
                path.display()
            ))
            .about("out"));
        }
        output::remove_drafts(path);
        if stored.is_none() {
            // The old rows go before the new scenario comes, so that the two never stand together.
            for old in all_names[1..].iter().map(|name| path.join(name)).filter(|old| old.exists()) {
                fs::remove_file(&old).map_err(|cause| write_failed(&old, cause))?;
            }
            runs.set_len(0).map_err(|cause| write_failed(&file, cause))?;
            output::save(&path.join(scenario::FILE_NAME), Scenario::of_sweep(sweep).to_string(), false)?;
        }
        let mut summary = Draft::create(&path.join(SUMMARY), true)?;
        summary.add(PointSummary::header())?;
        let mut folder = Self {
            path: path.to_owned(),
            runs,
            is_complete,
            summariser: Summariser::default(),
            summary,
            overview: Overview::new(sweep),
        };
        folder.read_back(&file, control)?;
        Ok(folder)
    }

    /// Takes in the rows that the file has, and cuts off a last one that is not whole.
    fn read_back(&mut self, file: &Path, control: &Control) -> Result<(), Error> {
        let (sweep, failed) = (self.overview.sweep.clone(), |cause| write_failed(file, cause));
        control.begin("Reading", "runs", Total::AtMost(sweep.runs()));
        let damaged = |line: u64| {
            let remedy = "was it saved by a spreadsheet? Start again with --force, or in another folder";
            Error::input(format!(
                "{}: line {line} is not the row that this sweep wrote there; {remedy}",
                file.display()
            ))
        };
        let mut reader = BufReader::new(self.runs.try_clone().map_err(failed)?);
        let (mut line, mut whole, mut rows) = (Vec::new(), 0, RowReader::new(&sweep, 0));
        while (&mut reader).take(LONGEST_LINE).read_until(b'\n', &mut line).map_err(failed)? > 0
            && line.ends_with(b"\n")
        {
            let (text, run) = (String::from_utf8_lossy(&line), self.summariser.rows());
            if whole == 0 && text != Row::header() {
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
            return Err(damaged(if whole == 0 { 1 } else { self.summariser.rows() + 2 }));
        }
        if self.is_complete {
            return if self.missing().is_empty() { Ok(()) } else { Err(damaged(self.summariser.rows() + 2)) };
        }
        self.runs
            .set_len(whole)
            .and_then(|()| self.runs.seek(std::io::SeekFrom::Start(whole)))
            .map_err(failed)?;
        if whole == 0 { self.runs.write_all(Row::header().as_bytes()).map_err(failed) } else { Ok(()) }
    }

    /// The runs that still have no row.
    pub fn missing(&self) -> Range<u64> {
        self.summariser.rows()..self.overview.sweep.runs()
    }

    fn summarise(&mut self, row: &Row) -> Result<(), Error> {
        let (point, summary) = self.summariser.add(&self.overview.sweep, row);
        if summary.runs() == u64::from(self.overview.sweep.plan().replicates) {
            self.overview.note(point, summary);
            self.summary.add(summary.line(&self.overview.sweep, point)?)?;
        }
        Ok(())
    }

    /// Adds the rows that come next.
    pub fn append(&mut self, rows: &[Row]) -> Result<(), Error> {
        let lines: String = rows.iter().map(|row| row.line.as_str()).collect();
        self.runs
            .write_all(lines.as_bytes())
            .map_err(|cause| write_failed(&self.path.join(PARTIAL_RUNS), cause.kind()))?;
        rows.iter().try_for_each(|row| self.summarise(row))
    }

    /// Once no row is missing.
    pub fn finish(self) -> Result<Overview, Error> {
        if self.is_complete {
            return Ok(self.overview);
        }
        let mut folder = Folder::prepare(&self.path, &[], true)?;
        folder.include(self.summary)?;
        report::of_sweep(&self.overview)?
            .into_iter()
            .try_for_each(|(name, content)| folder.add(name, content))?;
        folder.keep()?;
        let named = self
            .runs
            .sync_all()
            .and_then(|()| fs::rename(self.path.join(PARTIAL_RUNS), self.path.join(RUNS)));
        named.map_err(|cause| write_failed(&self.path.join(RUNS), cause))?;
        Ok(self.overview)
    }
}

/// Names the first thing in which `sweep` differs from the stored one.
fn check_same(stored: &Scenario, sweep: &Sweep) -> Result<(), Error> {
    let (base, plan) =
        (stored.schelling.clone().unwrap_or_default(), stored.sweep.clone().unwrap_or_default());
    let axes = |plan: &super::Plan| {
        plan.axes
            .iter()
            .map(|axis| format!("{}={}", axis.name(), axis.values_text()))
            .collect::<Vec<_>>()
            .join(" ")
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
        ("changes", unless(base.changes == sweep.base().changes, "as stored", "others")),
    ];
    pairs.extend(
        SETTINGS
            .iter()
            .map(|setting| (setting.name, [&base, sweep.base()].map(|settings| setting.text(settings)))),
    );
    let Some((name, values)) = pairs.into_iter().find(|(_, [there, here])| there != here) else {
        return Ok(());
    };
    let [there, here] = values.map(|value| crate::typed::quoted(value.as_deref().unwrap_or("not set")));
    Err(Error::input(format!(
        "the folder's sweep has {name} {there}, and this one {here}; its finished rows stay readable, but to add rows \
         use the same {name}, or else another folder"
    )))
}
