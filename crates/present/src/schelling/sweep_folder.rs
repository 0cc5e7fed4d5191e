//! A sweep's folder: rows streamed to disk, and picked up again after any interruption.
//!
//! `scenario.toml` is written first and `runs.csv` gets its name last, so a folder that has both is complete.
//! Everything else follows from the rows, and is made again on resuming.

use std::fs::{self, File};
use std::io::BufReader;
use std::ops::Range;
use std::path::Path;

use wanderlab_study::message::quoted;
use wanderlab_study::scenario::{self, Scenario};
use wanderlab_study::schelling::figures::{self, Figure};
use wanderlab_study::schelling::sweep::{
    self, Course, Overview, Plan, PointSummary, Row, RowReader, Statistic, Sweep,
};
use wanderlab_study::schelling::{SETTINGS, SchellingTable};
use wanderlab_study::{Control, Error, Remedy, Result, Total, VERSION, input};

use super::reports::sweep_report;
use super::sweep_tables::Table;
use crate::folder::{Contents, Draft, Folder, MEASURE_PLOT, OF_BOARDS, OF_HISTORIES};

const RUNS: &str = "runs.csv";
const SUMMARY: &str = "summary.csv";
const PARTIAL_RUNS: &str = "runs.csv.partial";
/// Far longer than any row, so that reading a stray file takes little memory.
const LONGEST_LINE: u64 = 1 << 20;
const LONGEST_BOARD: u64 = 1 << 25;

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

/// Runs the sweep on this machine's threads. The report plots `measure` too.
pub fn run(
    sweep: &Sweep,
    path: &Path,
    existing: Existing,
    measure: Option<&'static Figure>,
    control: &Control,
) -> Result<Overview> {
    let mut folder = SweepFolder::open(sweep, path, existing, control)?;
    let filled = sweep::runs(sweep.clone(), folder.missing(), |rows| folder.append(rows)).finish(control);
    filled.and_then(|()| folder.finish(measure)).map_err(|error| error.with(Remedy::Resume))
}

/// Makes the plots and the report of a finished sweep again, from its tables. Any version may have written them.
pub fn redraw(path: &Path, measure: Option<&str>, control: &Control) -> Result<Overview> {
    let none = || {
        Error::input(format!(
            "{} holds no finished sweep; check the folder's name, or resume it",
            path.display()
        ))
    };
    let stored = stored(path).map_err(|error| Error { setting: None, ..error })?;
    let Scenario { version, seed, table } = stored.filter(|_| path.join(RUNS).exists()).ok_or_else(none)?;
    let plan = table.sweep.filter(|plan| plan.cells() <= sweep::MAX_RUNS).ok_or_else(none)?;
    let sweep = Sweep::checked_elsewhere(table.settings, plan, seed.ok_or_else(none)?);
    let measure = measure.map(|name| figures::named(name, sweep.colours())).transpose()?;
    let (mut folder, mut overview) = (Folder::lock(path)?, Overview::new(&sweep));
    overview.version = version.unwrap_or(overview.version);
    let runs = File::open(path.join(RUNS)).map_err(|_| none())?;
    let history = sweep.plan().every.and_then(|_| File::open(path.join(OF_HISTORIES[0])).ok());
    sweep::read_tables(&mut overview, runs, history.map(BufReader::new), control)
        .map_err(|error| error.within(path.display()))?;
    if let Some(figure) = measure.filter(|&figure| {
        overview.points.iter().all(|point| point.estimate(Statistic::Mean(figure)).is_none())
            && !overview.points.is_empty()
    }) {
        return Err(Error::input(format!(
            "this sweep's runs have no {}; choose another measure",
            figure.name
        ))
        .about("measure"));
    }
    folder.amend();
    folder.displace(&[MEASURE_PLOT]);
    sweep_report(&overview, measure)?.files().try_for_each(|(name, content)| folder.add(name, content))?;
    folder.commit().map(|()| overview)
}

/// A folder that is open for rows.
pub struct SweepFolder {
    runs: Table,
    history: Option<(Table, Draft)>,
    boards: Option<Table>,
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
        let table = |name, header| Table::open(folder.path(name), header, !is_complete);
        // A finished sweep does without the large tables that its user has removed.
        let has = |name, is_kept: bool| is_kept && (!is_complete || folder.path(name).exists());
        let headed =
            |name, header: String| folder.draft(name).and_then(|mut draft| draft.add(header).map(|()| draft));
        let history = || {
            Result::<_>::Ok((
                table(OF_HISTORIES[0], sweep::history_header(sweep))?,
                headed(OF_HISTORIES[2], Course::header(sweep))?,
            ))
        };
        let mut opened = Self {
            runs: table(RUNS, Row::header(sweep))?,
            history: has(OF_HISTORIES[0], sweep.plan().every.is_some()).then(history).transpose()?,
            boards: (!is_complete && sweep.plan().keeps_boards)
                .then(|| table(OF_BOARDS[0], sweep::BOARDS_HEADER.to_owned()))
                .transpose()?,
            is_complete,
            summary: headed(SUMMARY, PointSummary::header(sweep))?,
            overview: Overview::new(sweep),
            folder,
        };
        opened.read_back(control).map(|()| opened)
    }

    /// `runs.csv` is last.
    fn tables(&mut self) -> impl Iterator<Item = &mut Table> {
        self.history.iter_mut().map(|(table, _)| table).chain(&mut self.boards).chain([&mut self.runs])
    }

    /// Takes in the runs that every table has whole, and cuts off the rest.
    fn read_back(&mut self, control: &Control) -> Result<()> {
        let sweep = self.overview.sweep.clone();
        control.begin("Reading", "runs", Total::AtMost(sweep.runs()));
        let (mut rows, mut has_headers) = (RowReader::new(&sweep, 0), true);
        for table in self.tables() {
            let header = next_line(table, 1)?;
            if header.as_ref().is_some_and(|header| header != table.header()) {
                return Err(damaged(table, 1));
            }
            has_headers &= header.is_some();
        }
        let mut is_whole = has_headers;
        while is_whole {
            self.tables().for_each(Table::accept);
            let run = self.overview.runs_done();
            let Some(line) = next_line(&mut self.runs, run + 2)? else { break };
            let mut row = rows.read(&line).ok_or_else(|| damaged(&self.runs, run + 2))?;
            if let Some((table, _)) = &mut self.history {
                row.history = table.read_lines(row.sampled_rounds(&sweep).count(), LONGEST_LINE)?;
                is_whole &= row.has_its_history(&sweep, run);
                if !is_whole && self.is_complete {
                    return Err(Error::input(format!("run {run} is not as this sweep wrote it"))
                        .within(table.path.display())
                        .with(Remedy::StartAgain));
                }
            }
            if let Some(table) = &mut self.boards {
                row.board = table.read_lines(1, LONGEST_BOARD)?;
                is_whole &= row.has_its_board(&sweep, run);
            }
            if is_whole {
                self.summarise(&row)?;
                control.report(1)?;
            }
        }
        match self.is_complete {
            true if self.missing().is_empty() => Ok(()),
            true => Err(damaged(&self.runs, self.overview.runs_done() + 2)),
            false => self.tables().try_for_each(Table::cut),
        }
    }

    /// The runs that still have no row.
    pub fn missing(&self) -> Range<u64> {
        self.overview.runs_done()..self.overview.sweep.runs()
    }

    fn summarise(&mut self, row: &Row) -> Result<()> {
        let Some(point) = self.overview.add(row) else { return Ok(()) };
        let Overview { sweep, latest: (summary, course), .. } = &self.overview;
        if let Some((_, draft)) = &mut self.history {
            course.lines(sweep, point)?.try_for_each(|line| draft.add(line))?;
        }
        self.summary.add(summary.line(sweep, point)?)
    }

    /// Adds the rows that come next.
    pub fn append(&mut self, rows: &[Row]) -> Result<()> {
        let lines = |part: fn(&Row) -> &str| rows.iter().map(part).collect::<String>();
        self.history.iter_mut().try_for_each(|(table, _)| table.append(&lines(|row| &row.history)))?;
        self.boards.iter_mut().try_for_each(|table| table.append(&lines(|row| &row.board)))?;
        self.runs.append(&lines(|row| &row.line))?;
        rows.iter().try_for_each(|row| self.summarise(row))
    }

    /// Once no row is missing. A sweep that was complete before gets only the files that it lacks.
    pub fn finish(self, measure: Option<&'static Figure>) -> Result<Overview> {
        let Self { runs, history, boards, is_complete, summary, overview, folder } = self;
        let (history, history_summary) = history.unzip();
        history_summary.into_iter().chain([summary]).try_for_each(Draft::close)?;
        sweep_report(&overview, measure)?
            .files()
            .try_for_each(|(name, content)| folder.add(name, content))?;
        if is_complete {
            return folder.commit_missing().map(|()| overview);
        }
        let tables: Vec<Table> = history.into_iter().chain(boards).chain([runs]).collect();
        tables.iter().try_for_each(Table::sync)?;
        folder.commit()?;
        tables.into_iter().try_for_each(Table::finish).map(|()| overview)
    }
}

fn damaged(table: &Table, line: u64) -> Error {
    let message =
        format!("line {line} is not the row that this sweep wrote there; was it saved by a spreadsheet?");
    Error::input(message).within(table.path.display()).with(Remedy::StartAgain)
}

/// `None` at the end, or where an interruption has left part of one row, or a power cut zeros.
fn next_line(table: &mut Table, number: u64) -> Result<Option<String>> {
    match table.read_lines(1, LONGEST_LINE)? {
        line if line.ends_with('\n') => Ok(Some(line)),
        // Anything else may hold rows.
        rest if rest.contains('\r') || (rest.len() as u64 >= LONGEST_LINE && !rest.ends_with('\0')) => {
            Err(damaged(table, number))
        }
        _ => Ok(None),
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
    let sides =
        [(&OF_HISTORIES[..], sweep.plan().every.is_some()), (&OF_BOARDS[..], sweep.plan().keeps_boards)];
    let names = |is_kept| {
        Vec::from_iter(sides.iter().filter(|side| side.1 == is_kept).flat_map(|side| side.0).copied())
    };
    folder.claim(Contents::Sweep, &names(false), existing == Existing::Replace)?;
    // These would pass for this sweep's, whoever wrote them.
    folder.displace(&[RUNS, SUMMARY]);
    folder.displace(&names(true));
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
        (
            "points",
            unless(
                plan.chosen.len() == sweep.plan().chosen.len()
                    && plan.chosen.iter().zip(&sweep.plan().chosen).all(|(a, b)| a.is_like(b)),
                "as stored",
                "others",
            ),
        ),
        ("every", [&plan, sweep.plan()].map(|plan| plan.every.map(|rounds| rounds.to_string()))),
        ("boards", [&plan, sweep.plan()].map(|plan| plan.keeps_boards.then(|| "kept".to_owned()))),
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
