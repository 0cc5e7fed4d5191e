//! All that is known of a map, for a folder or a report, and its tables.

use serde::Serialize;
use wanderlab_wormhole::{Cell, Field, Fields, Map, Position, Settings, Tally};

use super::exact::kind;
use super::fleet::{FleetResult, fly};
use super::solution::{Effort, Solution, Wanted};
use super::times::{Bars, COVERED, ExactTimes, Fate, Times};
use crate::scenario::Scenario;
use crate::{Job, Value, table};

/// What the exact answer has for each cell, by name.
pub const FIELDS: [(&str, Field); 4] = [
    ("escape_probability", Field::EscapeProbability),
    ("mean_moves", Field::MeanMoves),
    ("mean_escape_moves", Field::MeanEscapeMoves),
    ("visits", Field::Visits),
];

/// A fleet, the exact answer, or both.
#[derive(Clone, Debug)]
pub struct Findings {
    pub settings: Settings,
    pub fleet: Option<FleetResult>,
    pub solution: Option<Solution>,
}

#[derive(Default, Serialize)]
struct HistogramRow {
    from_moves: u64,
    to_moves: u64,
    from_minutes: Option<Value>,
    to_minutes: Option<Value>,
    escaped: Option<u64>,
    exploded: Option<u64>,
    escape_probability: Option<Value>,
    explode_probability: Option<Value>,
}

/// A fleet, with the whole exact picture unless the map is past the solver's limit.
pub fn findings(settings: Settings, seed: u64) -> Job<'static, Findings> {
    Job::later(move |control| {
        let (_, solution) = Solution::up_to(Effort::Full, &settings, Wanted::ALL, control)?;
        let flying = fly(settings.clone(), seed, solution.as_ref().map(|solution| solution.answer.clone()));
        Ok(flying.then(|fleet, _| Ok(Findings { settings, fleet: Some(fleet), solution }.with_times())))
    })
}

impl Findings {
    /// Adds the exact times to the solution, or else the fleet's.
    pub fn with_times(mut self) -> Job<'static, Self> {
        let Some(solution) = self.solution.take() else { return Job::ready(self) };
        let flown = self.fleet.as_ref().map(|fleet| Times::Estimated(fleet.tally.clone(), fleet.seed));
        solution.with_times(Job::ready(flown)).map(|solution| Self { solution: Some(solution), ..self })
    }

    pub fn times(&self) -> Option<&Times> {
        self.solution.as_ref()?.times.as_ref()
    }

    pub fn exact_times(&self) -> Option<&ExactTimes> {
        if let Times::Exact(times) = self.times()? { Some(times) } else { None }
    }

    /// The ships that were flown and their seed, whether as the job or for an estimate of the times.
    pub fn flown(&self) -> Option<(&Tally, u64)> {
        match (&self.fleet, self.times()) {
            (Some(fleet), _) => Some((&fleet.tally, fleet.seed)),
            (_, Some(Times::Estimated(tally, seed))) => Some((tally, *seed)),
            _ => None,
        }
    }

    /// The fleet's, or else the exact answer's.
    pub fn summary(&self) -> impl Serialize + use<> {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Either<A, B> {
            Fleet(A),
            Exact(B),
        }
        let exact = || Either::Exact(self.solution.as_ref().map(Solution::summary));
        self.fleet.as_ref().map_or_else(exact, |fleet| Either::Fleet(fleet.summary()))
    }

    pub fn scenario(&self) -> Scenario<Settings> {
        Scenario::new(self.settings.clone(), self.flown().map(|(_, seed)| seed))
    }

    /// Its bars reach the longest voyage flown.
    pub fn histogram_csv(&self) -> String {
        let (tally, times) = (self.flown().map(|(tally, _)| tally), self.exact_times());
        let ends = Fate::BOTH.map(|fate| {
            tally
                .and_then(|tally| fate.histogram(tally).quantile(1.0))
                .max(times.and_then(|times| times.quantile(fate, COVERED)))
        });
        let Some(longest) = ends[0].max(ends[1]) else { return table::header::<HistogramRow>() };
        let [escapes, explosions] =
            Fate::BOTH.map(|fate| Bars::new(tally.map(|tally| fate.histogram(tally)), longest, 1000));
        let chances =
            Fate::BOTH.map(|fate| times.map_or(Vec::new(), |times| times.chances_of(fate, &escapes)));
        let minutes = |moves: u64| Some(self.settings.minutes(moves as f64).into());
        table::with_header((0..escapes.ships.len()).map(|bar| {
            let (from_moves, to_moves) = (bar as u64 * escapes.width, (bar as u64 + 1) * escapes.width - 1);
            HistogramRow {
                from_moves,
                to_moves,
                from_minutes: minutes(from_moves),
                to_minutes: minutes(to_moves),
                escaped: tally.map(|_| escapes.ships[bar]),
                exploded: tally.map(|_| explosions.ships[bar]),
                escape_probability: chances[Fate::Escape as usize].get(bar).map(|&chance| chance.into()),
                explode_probability: chances[Fate::Explode as usize].get(bar).map(|&chance| chance.into()),
            }
        }))
    }
}

/// `fields.csv`, in pieces of whole lines.
pub fn fields_csv<'a>(map: &'a Map, fields: &'a Fields) -> impl Iterator<Item = String> + 'a {
    let row = move |(at, cell): (Position, Cell)| {
        let kind = if map.starts() == [at] { "start" } else { kind(cell) };
        (at.row, at.column, kind, FIELDS.map(|(_, field)| fields.get(field, at).map(Value::from)))
    };
    let mut rows = map.cells().filter(|&(_, cell)| cell != Cell::Wall).map(row);
    let pieces = std::iter::repeat_with(move || table::lines(rows.by_ref().take(1 << 16)));
    let header = table::lines([("row", "column", "kind", FIELDS.map(|(name, _)| name))]);
    std::iter::once(header).chain(pieces.take_while(|piece| !piece.is_empty()))
}
