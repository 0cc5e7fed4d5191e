//! Reads lines of `runs.csv` back into rows, by the names of their columns.

use super::points::Sweep;
use super::row::{LastPoint, Row, outcome_named};

/// Where a table of runs has the cells that a row is made of.
pub(super) struct RunColumns {
    outcome: usize,
    seed: usize,
    /// One for each of the sweep's figures. An earlier version's table lacks some.
    figures: Vec<Option<usize>>,
}

impl RunColumns {
    /// `None` if that is not the header of a table of runs.
    pub fn find(sweep: &Sweep, header: &[impl AsRef<str>]) -> Option<Self> {
        let position = |name: &str| header.iter().position(|column| column.as_ref() == name);
        Some(Self {
            outcome: position("outcome")?,
            seed: position("seed")?,
            figures: sweep.layout().figure_names().iter().map(|name| position(name)).collect(),
        })
    }

    /// A row without its lines. `None` unless the cells hold numbers, and the seed of this `run`.
    pub fn read(&self, sweep: &Sweep, run: u64, cells: &[&str]) -> Option<Row> {
        if run >= sweep.runs() || cells.get(self.seed)?.parse() != Ok(sweep.seed_of_run(run)) {
            return None;
        }
        let outcome = outcome_named(cells.get(self.outcome)?)?;
        let mut values = Vec::with_capacity(self.figures.len());
        for &column in &self.figures {
            let text = match column {
                Some(column) => cells.get(column)?,
                None => "",
            };
            values.push(if text.is_empty() { None } else { Some(finite_number(text)?) });
        }
        Some(Row::new(sweep, outcome, values))
    }
}

fn finite_number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Reads this version's lines in order, and accepts only the row that belongs at each place.
pub struct RowReader {
    sweep: Sweep,
    columns: RunColumns,
    next_run: u64,
    point: LastPoint,
}

impl RowReader {
    pub fn new(sweep: &Sweep, first_run: u64) -> Self {
        let header = sweep.layout().columns_of_runs();
        let columns = RunColumns::find(sweep, &header).expect("a sweep's own table has its columns");
        Self { sweep: sweep.clone(), columns, next_run: first_run, point: LastPoint::default() }
    }

    /// `None` unless `line` is whole and has the next run's settings, version and seed.
    pub fn read(&mut self, line: &str) -> Option<Row> {
        let run = self.next_run;
        self.next_run += 1;
        let cells: Vec<&str> = line.trim_end().split(',').collect();
        let mut row = self.columns.read(&self.sweep, run, &cells)?;
        // Writing the row again checks all its other cells.
        let (point, replicate) = self.sweep.locate(run);
        row.line = self.point.get(&self.sweep, point).ok()?.line_of(&self.sweep, replicate, &row);
        (row.line == line).then_some(row)
    }

    /// The same from [`Row::packed`].
    pub fn unpack(&mut self, packed: &str) -> Option<Row> {
        let run = self.next_run;
        let lines = packed.strip_suffix('\n')?.replace('|', "\n");
        let [line, history, board] = lines.split('\t').collect::<Vec<_>>()[..] else { return None };
        let row = Row { history: history.to_owned(), board: board.to_owned(), ..self.read(line)? };
        let is_whole = row.has_its_history(&self.sweep, run) && row.has_its_board(&self.sweep, run);
        is_whole.then_some(row)
    }

    /// The same for each line, up to the first that does not belong.
    pub(super) fn unpack_all(mut self, lines: &str) -> impl Iterator<Item = Row> {
        lines.split_inclusive('\n').map_while(move |line| self.unpack(line))
    }
}
