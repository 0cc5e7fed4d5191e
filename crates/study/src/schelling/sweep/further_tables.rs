//! `history.csv` and `boards.csv` of a sweep in memory. They may be large, so they are made only when asked for.

use std::sync::{Arc, Mutex, PoisonError};

use super::collected::Collected;
use super::plan::Plan;
use super::points::Sweep;
use super::recording::{BOARDS_HEADER, history_header};
use super::row::Row;
use super::row_reader::RowReader;
use super::runner::runs;
use crate::{Error, Job, Result};

const MOST_MEGABYTES: usize = 200;

/// A row's lines in one table.
type LinesOf = fn(&Row) -> &str;

impl Collected {
    /// `history.csv`, of the finished runs.
    pub fn history_csv(&self) -> Result<Job<'static, String>> {
        let sweep = &self.overview.sweep;
        if sweep.plan().every.is_none() {
            return Err(Error::input(
                "this experiment measured only the end of each run; have it measure every so many rounds, and run \
                 it again",
            ));
        }
        Ok(self.table(sweep.clone(), history_header(sweep), |row| &row.history))
    }

    /// `boards.csv`, of the finished runs, whether or not the plan keeps boards.
    pub fn boards_csv(&self) -> Job<'static, String> {
        let own = &self.overview.sweep;
        let plan = Plan { keeps_boards: true, ..own.plan().clone() };
        let with_boards = Sweep::checked_elsewhere(own.given().clone(), plan, own.seed());
        self.table(with_boards, BOARDS_HEADER.to_owned(), |row| &row.board)
    }

    /// Takes the kept rows that have all that `sweep` asks for, and plays the other finished runs again.
    fn table(&self, sweep: Sweep, header: String, lines_of: LinesOf) -> Job<'static, String> {
        let packed_rows = self.packed_rows(usize::MAX).to_owned();
        let runs_done = self.overview.runs_done();
        read_kept(&sweep, packed_rows, header, lines_of).then(move |(table, runs_kept), _| {
            let table = Arc::new(Mutex::new(table));
            let growing = Arc::clone(&table);
            let playing = runs(sweep, runs_kept..runs_done, move |rows| {
                let mut table = growing.lock().unwrap_or_else(PoisonError::into_inner);
                table.extend(rows.iter().map(lines_of));
                check_size(&table)
            });
            Ok(playing
                .map(move |()| std::mem::take(&mut *table.lock().unwrap_or_else(PoisonError::into_inner))))
        })
    }
}

/// The table of the first `packed_rows` that have all that `sweep` asks for, and the number of those.
fn read_kept(
    sweep: &Sweep,
    packed_rows: String,
    header: String,
    lines_of: LinesOf,
) -> Job<'static, (String, u64)> {
    let mut reader = RowReader::new(sweep, 0);
    let mut bytes_read = 0;
    Job::stepping((header, 0), move |(table, runs_kept), _, _| {
        let Some(line) = packed_rows[bytes_read..].split_inclusive('\n').next() else { return Ok(true) };
        let Some(row) = reader.unpack(line) else { return Ok(true) };
        bytes_read += line.len();
        *table += lines_of(&row);
        *runs_kept += 1;
        Ok(false)
    })
}

fn check_size(table: &str) -> Result<()> {
    if table.len() <= MOST_MEGABYTES * 1_000_000 {
        return Ok(());
    }
    Err(Error::input(format!(
        "this table takes more than the {MOST_MEGABYTES} MB that the app holds. Save the scenario and run it with \
         wanderlab schelling sweep --scenario FILE --boards --out FOLDER"
    )))
}
