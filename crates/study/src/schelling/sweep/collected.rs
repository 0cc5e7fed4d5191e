//! A sweep's rows kept in memory, so that any of its runs can be found again.

use wanderlab_schelling::Outcome;

use super::overview::Overview;
use super::plan::Plan;
use super::points::Sweep;
use super::row::Row;
use super::row_reader::RowReader;
use super::summary::PointSummary;
use crate::message::thousands;
use crate::schelling::given::Given;
use crate::{Error, Job, Result};

/// Their lines take about 100 MB.
const MOST_RUNS: u64 = 200_000;
/// Histories have no such bound, so only this many bytes of whole rows are kept. The rest can be played again.
const MOST_PACKED_BYTES: usize = 32 << 20;
const WORK_A_SUMMARY: u64 = 30_000;

pub struct Collected {
    pub overview: Overview,
    /// `runs.csv` so far.
    pub runs_csv: String,
    /// One for each finished run.
    endings: Vec<Ending>,
    /// The first rows whole, as [`Row::packed`] gives them.
    packed_rows: String,
    /// Whether a row has been left out of those.
    is_packed_full: bool,
}

struct Ending {
    outcome: Outcome,
    rounds: u64,
}

/// One finished run.
#[derive(Clone, Debug, PartialEq)]
pub struct PickedRun {
    pub point: u64,
    /// Counted from 0.
    pub replicate: u32,
    pub given: Given,
    pub seed: u64,
    pub outcome: Outcome,
    pub rounds: u64,
}

impl Collected {
    /// The number of runs in `plan`, if they can be kept.
    pub fn runs_that_fit(plan: &Plan) -> Result<u64> {
        let points = plan.cells();
        let runs = points.saturating_mul(plan.replicates.into());
        check_fits(points, Overview::MAX_POINTS, "points")?;
        check_fits(runs, MOST_RUNS, "runs")?;
        Ok(runs)
    }

    pub fn new(sweep: &Sweep) -> Self {
        Self {
            overview: Overview::new(sweep),
            runs_csv: Row::header(sweep),
            endings: Vec::new(),
            packed_rows: String::new(),
            is_packed_full: false,
        }
    }

    /// With the rows that [`Self::packed_rows`] gave, up to the first that this version would not have written.
    pub fn unpacked(sweep: &Sweep, packed_rows: &str) -> Self {
        let mut collected = Self::new(sweep);
        for row in RowReader::new(sweep, 0).unpack_all(packed_rows) {
            collected.add(&row);
        }
        collected
    }

    pub fn add(&mut self, row: &Row) {
        self.overview.add(row);
        self.runs_csv += &row.line;
        self.endings.push(Ending { outcome: row.outcome, rounds: row.rounds() });
        self.is_packed_full |= self.packed_rows.len() + row.bytes() > MOST_PACKED_BYTES;
        if !self.is_packed_full {
            self.packed_rows += &row.packed();
        }
    }

    /// The first rows whole, a line each: as many as are kept and fit in `most_bytes`.
    pub fn packed_rows(&self, most_bytes: usize) -> &str {
        let fitting = &self.packed_rows.as_bytes()[..most_bytes.min(self.packed_rows.len())];
        let last_break = fitting.iter().rposition(|&byte| byte == b'\n');
        last_break.map_or("", |last_break| &self.packed_rows[..=last_break])
    }

    /// Roughly the memory that it takes.
    pub fn bytes(&self) -> usize {
        self.runs_csv.len() + self.packed_rows.len()
    }

    pub fn is_complete(&self) -> bool {
        self.overview.runs_done() == self.overview.sweep.runs()
    }

    /// `summary.csv`, of the points that have all their runs.
    pub fn summary_csv(overview: Overview) -> Job<'static, String> {
        let Overview { sweep, points, .. } = overview;
        let header = PointSummary::header(&sweep);
        Job::through(header, (0..).zip(points), WORK_A_SUMMARY, move |csv, (point, summary), _| {
            if summary.runs() == u64::from(sweep.plan().replicates) {
                *csv += &summary.line(&sweep, point)?;
            }
            Ok(())
        })
    }

    /// The `wanted` replicate of `point`, or else the first with the commonest outcome.
    pub fn pick(&self, point: u64, wanted: Option<u32>) -> Option<PickedRun> {
        let sweep = &self.overview.sweep;
        let endings = self.endings.chunks(sweep.plan().replicates as usize).nth(point as usize)?;
        let commonest = self.overview.points.get(point as usize)?.commonest_outcome()?;
        let replicate = match wanted {
            Some(replicate) => replicate,
            None => endings.iter().position(|ending| ending.outcome == commonest)? as u32,
        };
        let ending = endings.get(replicate as usize)?;
        Some(PickedRun {
            point,
            replicate,
            given: sweep.given_at(point).ok()?,
            seed: sweep.seed_of(point, replicate),
            outcome: ending.outcome,
            rounds: ending.rounds,
        })
    }
}

fn check_fits(count: u64, most: u64, unit: &str) -> Result<()> {
    if count <= most {
        return Ok(());
    }
    Err(Error::input(format!(
        "this experiment has {} {unit}, and the app holds at most {}. Use fewer, or save the scenario and run it \
         with wanderlab schelling sweep --scenario FILE --out FOLDER",
        thousands(count),
        thousands(most)
    )))
}
