//! One run of a sweep, as numbers and as a line of `runs.csv`. Every cell is a number or one of our words.

use std::fmt::Write;

use wanderlab_schelling::{Colour, Outcome, Settings, Town};

use super::Sweep;
use crate::VERSION;
use crate::measures::{self, FIGURES, MEASURES, Measure};
use crate::output::push_cell;
use crate::schelling::{SETTINGS, figure_values, spelled_out};

const OF_A_BOARD: usize = FIGURES.len() + MEASURES.len();
const COUNTS: [Measure; 2] = [
    Measure {
        name: "rounds",
        label: "Rounds",
        definition: "The rounds up to the last move, or the limit.",
        places: 0,
    },
    Measure { name: "moves", label: "Moves", definition: "The moves made.", places: 0 },
];
pub const OUTCOMES: [Outcome; 3] = [Outcome::Settled, Outcome::Stuck, Outcome::Limit];

/// What a run has at its end. A row holds these, and then all but the two counts for its start.
pub const READINGS: [Measure; 2 + OF_A_BOARD] = {
    let mut all = [COUNTS[0]; 2 + OF_A_BOARD];
    let (counts, rest) = all.split_at_mut(2);
    let (figures, measures) = rest.split_at_mut(FIGURES.len());
    counts.copy_from_slice(&COUNTS);
    figures.copy_from_slice(&FIGURES);
    measures.copy_from_slice(&MEASURES);
    all
};
pub const VALUES: usize = READINGS.len() + OF_A_BOARD;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub outcome: Outcome,
    pub values: [Option<f64>; VALUES],
    /// With its line break.
    pub line: String,
}

/// The figures and measures of a town as it is now.
pub fn readings(town: &Town) -> [Option<f64>; OF_A_BOARD] {
    let (figures, measures) =
        (figure_values(&town.figures()), measures::of_board(town.board(), town.settings()));
    std::array::from_fn(|index| {
        figures.get(index).copied().unwrap_or_else(|| measures[index - FIGURES.len()])
    })
}

pub(crate) fn value_names() -> impl Iterator<Item = String> {
    let at_start = READINGS[2..].iter().map(|reading| format!("start_{}", reading.name));
    READINGS.iter().map(|reading| reading.name.to_owned()).chain(at_start)
}

/// A rule takes two columns, since spreadsheets turn `10-30` into a date.
pub(crate) fn settings_header() -> String {
    let columns = |name: &str| {
        name.strip_suffix("_rule").map_or(name.to_owned(), |colour| format!("{colour}_min,{colour}_max"))
    };
    SETTINGS.iter().map(|setting| columns(setting.name)).collect::<Vec<_>>().join(",")
}

pub(crate) fn settings_cells(settings: &Settings) -> String {
    let full = spelled_out(settings);
    let cells = SETTINGS.iter().map(|setting| {
        match Colour::BOTH.iter().find(|colour| setting.name.strip_suffix("_rule") == Some(colour.name())) {
            Some(&colour) => format!("{},{}", full.rule(colour).min(), full.rule(colour).max()),
            None => setting.text(&full).unwrap_or_default(),
        }
    });
    cells.collect::<Vec<_>>().join(",")
}

impl Row {
    pub fn header() -> String {
        format!(
            "{},replicate,version,seed,outcome,{}\n",
            settings_header(),
            value_names().collect::<Vec<_>>().join(",")
        )
    }

    /// What a run's line begins with. `cells` are its point's.
    pub fn opening(sweep: &Sweep, cells: &str, replicate: u32) -> String {
        let mut line = String::with_capacity(640);
        let _ = write!(line, "{cells},{},{VERSION},{},", replicate + 1, sweep.seed_of(replicate));
        line
    }

    /// `start` are the [`readings`] of `town` before its first round.
    pub fn new(opening: String, town: &Town, outcome: Outcome, start: [Option<f64>; OF_A_BOARD]) -> Self {
        let counts = [town.rounds(), town.moves()].map(|count| Some(count as f64));
        let mut all = counts.into_iter().chain(readings(town)).chain(start);
        let values = std::array::from_fn(|_| all.next().flatten());
        let mut line = opening + outcome.name();
        values.iter().for_each(|&value| push_cell(&mut line, value));
        line.push('\n');
        Self { outcome, values, line }
    }

    /// Reads back a whole line that begins with `opening`.
    pub fn parse(line: &str, opening: &str) -> Option<Self> {
        let mut cells = line.strip_prefix(opening)?.strip_suffix('\n')?.split(',');
        let name = cells.next()?;
        let outcome = OUTCOMES.into_iter().find(|outcome| outcome.name() == name)?;
        let value = |cell: &str| {
            if cell.is_empty() {
                Some(None)
            } else {
                cell.parse().ok().filter(|value: &f64| value.is_finite()).map(Some)
            }
        };
        let values = cells.map(value).collect::<Option<Vec<_>>>()?.try_into().ok()?;
        Some(Self { outcome, values, line: line.to_owned() })
    }
}

/// Reads a sweep's lines back in order, and accepts only the row that belongs at each place.
pub struct RowReader {
    sweep: Sweep,
    next: u64,
    /// Those of the point of the last row.
    cells: Option<String>,
}

impl RowReader {
    pub fn new(sweep: &Sweep, first: u64) -> Self {
        Self { sweep: sweep.clone(), next: first, cells: None }
    }

    /// `None` unless `line` is whole and has the next run's settings, version and seed.
    pub fn read(&mut self, line: &str) -> Option<Row> {
        let (point, replicate) =
            Some(self.next).filter(|&run| run < self.sweep.runs()).map(|run| self.sweep.locate(run))?;
        if replicate == 0 || self.cells.is_none() {
            self.cells = Some(settings_cells(&self.sweep.settings(point).ok()?));
        }
        self.next += 1;
        Row::parse(line, &Row::opening(&self.sweep, self.cells.as_ref()?, replicate))
    }
}
