//! A finished sweep, read again from tables that any version wrote.

use std::collections::BTreeMap;
use std::io::{BufRead, Read};

use super::overview::Overview;
use super::recording::history_header;
use super::row::Row;
use crate::{Control, Error, Result, Total};

/// Adds the rows of `runs.csv`, and their `history.csv` if there is one.
pub fn read_tables(
    overview: &mut Overview,
    runs: impl Read,
    history: Option<impl BufRead>,
    control: &Control,
) -> Result<()> {
    let sweep = overview.sweep.clone();
    let damaged = |table: &str, run: u64| {
        Error::input(format!(
            "{table} does not hold run {run} as this sweep wrote it; was it saved by a spreadsheet?"
        ))
    };
    let mut table = csv::Reader::from_reader(runs);
    let names = table.headers().map_err(|_| damaged("runs.csv", 0))?.clone();
    let columns: BTreeMap<&str, usize> = names.iter().zip(0..).collect();
    let mut history = history.map(|table| table.lines().map_while(|line| Some(line.ok()? + "\n")));
    if history.as_mut().is_some_and(|lines| lines.next() != Some(history_header(&sweep))) {
        return Err(damaged("history.csv", 0));
    }
    control.begin("Reading", "runs", Total::About(sweep.runs()));
    for (run, record) in (0..).zip(table.records()) {
        let row =
            record.ok().and_then(|record| Row::of_cells(&sweep, run, |name| record.get(*columns.get(name)?)));
        let mut row = row.ok_or_else(|| damaged("runs.csv", run))?;
        if let Some(lines) = &mut history {
            row.history = lines.take(row.sampled_rounds(&sweep).count()).collect();
            row.has_its_history(&sweep, run).then_some(()).ok_or_else(|| damaged("history.csv", run))?;
        }
        overview.add(&row);
        control.report(1)?;
    }
    if overview.runs_done() < sweep.runs() { Err(damaged("runs.csv", overview.runs_done())) } else { Ok(()) }
}
