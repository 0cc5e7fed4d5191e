//! One run of a sweep, as numbers and as a line of `runs.csv`.

use wanderlab_schelling::{Outcome, Settings};

use super::points::Sweep;
use crate::schelling::figures::{self, Figure, Readings};
use crate::schelling::settings::{SETTINGS, spelled_out};
use crate::setting::{self, Setting};
use crate::{Result, VERSION, Value, table};

pub const OUTCOMES: [Outcome; 3] = [Outcome::Settled, Outcome::Stuck, Outcome::Limit];

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub outcome: Outcome,
    /// In the order of [`value_names`].
    pub values: Vec<Option<f64>>,
    /// With its line break.
    pub line: String,
}

/// What a run has at its end, and then what its board had at the start.
pub(super) fn value_names() -> impl Iterator<Item = String> {
    let at_start = figures::of_a_board().map(|figure| format!("start_{}", figure.name));
    figures::of_a_run().map(|figure| figure.name.to_owned()).chain(at_start)
}

/// Where the value of `figure` at the end stands among those.
pub(super) fn position(figure: &Figure) -> Option<usize> {
    figures::of_a_run().position(|other| other == figure)
}

impl Sweep {
    /// The settings that come before a table's figures, and the later ones that come after them.
    fn written(&self) -> [Vec<&'static Setting<Settings>>; 2] {
        let varied: Vec<_> = self.plan().axes.iter().map(|axis| axis.name()).collect();
        setting::written(SETTINGS, self.base(), &varied)
    }

    /// A header with `middle` between the settings' columns.
    pub(super) fn header_around(&self, middle: impl Iterator<Item = String>) -> String {
        let [before, after] = self
            .written()
            .map(|settings| settings.into_iter().flat_map(Setting::columns).collect::<Vec<_>>());
        table::lines([(before, middle.collect::<Vec<_>>(), after)])
    }

    pub(super) fn point(&self, number: u64) -> Result<PointSetup> {
        let settings = spelled_out(&self.settings(number)?);
        let cells =
            self.written().map(|some| some.iter().flat_map(|setting| setting.cells(&settings)).collect());
        Ok(PointSetup { number, settings, cells })
    }
}

/// What the runs of one point share.
pub(super) struct PointSetup {
    pub number: u64,
    pub settings: Settings,
    cells: [Vec<Option<Value>>; 2],
}

impl PointSetup {
    pub fn line_around(&self, middle: impl serde::Serialize) -> String {
        table::lines([(&self.cells[0], middle, &self.cells[1])])
    }

    fn row(&self, sweep: &Sweep, replicate: u32, outcome: Outcome, values: Vec<Option<f64>>) -> Row {
        let cells: Vec<_> = values.iter().map(|value| value.map(Value::from)).collect();
        let line =
            self.line_around((replicate + 1, VERSION, sweep.seed_of(replicate), outcome.name(), cells));
        Row { outcome, values, line }
    }

    pub fn row_of(
        &self,
        sweep: &Sweep,
        replicate: u32,
        outcome: Outcome,
        [start, end]: [&Readings; 2],
    ) -> Row {
        let at_start = figures::of_a_board().map(|figure| (figure.read)(start));
        let values = figures::of_a_run().map(|figure| (figure.read)(end)).chain(at_start);
        self.row(sweep, replicate, outcome, values.collect())
    }
}

impl Row {
    const IDENTITY: [&str; 4] = ["replicate", "version", "seed", "outcome"];

    pub fn header(sweep: &Sweep) -> String {
        sweep.header_around(Self::IDENTITY.map(String::from).into_iter().chain(value_names()))
    }

    pub fn at_end(&self, figure: &Figure) -> Option<f64> {
        self.values[position(figure)?]
    }
}

/// Reads a sweep's lines back in order, and accepts only the row that belongs at each place.
pub struct RowReader {
    sweep: Sweep,
    next: u64,
    point: Option<PointSetup>,
    values: usize,
}

impl RowReader {
    pub fn new(sweep: &Sweep, first: u64) -> Self {
        Self { sweep: sweep.clone(), next: first, point: None, values: value_names().count() }
    }

    /// `None` unless `line` is whole and has the next run's settings, version and seed.
    pub fn read(&mut self, line: &str) -> Option<Row> {
        let (number, replicate) = self.sweep.locate(Some(self.next).filter(|&run| run < self.sweep.runs())?);
        let point = self.point.take().filter(|point| point.number == number);
        let point = self.point.insert(point.or_else(|| self.sweep.point(number).ok())?);
        self.next += 1;
        let mut cells = line.trim_end().split(',').skip(point.cells[0].len() + Row::IDENTITY.len() - 1);
        let outcome =
            cells.next().and_then(|name| OUTCOMES.into_iter().find(|outcome| outcome.name() == name))?;
        let mut number = || cells.next()?.parse().ok().filter(|value: &f64| value.is_finite());
        let row = point.row(&self.sweep, replicate, outcome, (0..self.values).map(|_| number()).collect());
        (row.line == line).then_some(row)
    }
}
