//! A run taken to its end.

use serde::Serialize;
use serde_json::json;
use wanderlab_schelling::measures::{Basics, Measures, RandomPlacement};
use wanderlab_schelling::{Action, Board, Outcome, Round, Settings, Town, Until};

use super::figures::{self, BASICS, Figure, Readings};
use super::history::{History, Sample};
use super::snapshot::Snapshot;
use crate::{Control, Job, Result, Total, VERSION, table};

/// Where a table goes, some whole lines at a time.
pub type Sink<'a> = Box<dyn FnMut(&str) -> Result<()> + Send + 'a>;

#[derive(Clone, Debug)]
pub struct RunResult {
    pub seed: u64,
    /// At its end.
    pub town: Town,
    pub start: Snapshot,
    /// Only the start and the end, unless the run was recorded.
    pub history: History,
    /// At the start, at the end and under random placement, once they have been asked for.
    pub measures: Option<[Measures; 3]>,
}

#[derive(Default, Serialize)]
struct MoveRow {
    round: u64,
    colour: &'static str,
    from_row: u32,
    from_column: u32,
    to_row: u32,
    to_column: u32,
}

impl MoveRow {
    fn of(Round { number: round, colour, place: from, action, .. }: Round) -> Option<Self> {
        let Action::Moved(to) = action else { return None };
        let colour = colour.name();
        Some(Self {
            round,
            colour,
            from_row: from.row,
            from_column: from.column,
            to_row: to.row,
            to_column: to.column,
        })
    }
}

/// Plays a slice, and tells whether `until` or the end has come.
fn advance(
    town: &mut Town,
    until: Until,
    work: u64,
    control: &Control,
    on_move: &mut dyn FnMut(Round),
) -> Result<bool> {
    let before = town.rounds();
    let has_arrived = town.advance_until(until, work, on_move);
    control.report(town.rounds().saturating_sub(before)).map(|()| has_arrived)
}

/// Plays until `until` or the end.
pub fn play(town: &mut Town, until: Until) -> Job<'_, ()> {
    Job::stepping((), move |(), work, control| advance(town, until, work, control, &mut |_| {}))
}

fn begin<'a>(settings: Settings, seed: u64) -> Job<'a, RunResult> {
    Job::once(move |control| {
        let town = Town::new(&settings, seed)?;
        control.begin("Running", "rounds", Total::AtMost(settings.max_rounds()));
        Ok(RunResult { seed, start: Snapshot::of(&town), history: History::new(&town), town, measures: None })
    })
}

pub fn run(settings: Settings, seed: u64) -> Job<'static, RunResult> {
    begin(settings, seed).then(|result, _| {
        Ok(Job::stepping(result, |RunResult { town, history, .. }, work, control| {
            let has_ended = advance(town, Until::End, work, control, &mut |_| {})?;
            if has_ended {
                history.close(town);
            }
            Ok(has_ended)
        }))
    })
}

/// The same run, with the lines of `history.csv` and of `moves.csv` given out on the way.
pub fn run_recorded<'a>(
    settings: Settings,
    seed: u64,
    mut samples: Sink<'a>,
    mut moves: Option<Sink<'a>>,
) -> Job<'a, RunResult> {
    begin(settings, seed).then(move |result, _| {
        let mut sample = result.history.first().sample;
        samples(&table::of_named(&[sample.cells()], true))?;
        moves.as_mut().map_or(Ok(()), |moves| moves(&table::header::<MoveRow>()))?;
        Ok(Job::stepping(result, move |RunResult { town, history, .. }, work, control| {
            if town.outcome().is_some() {
                history.close(town);
                return Ok(true);
            }
            let mut made = Vec::new();
            let mut note_move = |round| made.extend(MoveRow::of(round).filter(|_| moves.is_some()));
            if advance(town, sample.next(), work, control, &mut note_move)? {
                sample = Sample::of(town);
                history.record(town, || sample);
                samples(&table::of_named(&[sample.cells()], false))?;
            }
            moves.as_mut().map_or(Ok(()), |moves| moves(&table::lines(made))).map(|()| false)
        }))
    })
}

/// The measures that the inhabitants of `board` would give if they were scattered at random.
pub fn random_placement(board: &Board, settings: &Settings) -> Job<'static, Measures> {
    let mut boards = RandomPlacement::new(board, settings);
    Job::stepping(Measures::default(), move |measures, _, _| {
        Ok(boards.advance().map(|means| *measures = means).is_some())
    })
}

impl RunResult {
    /// Adds the researchers' measures.
    pub fn measured(self) -> Job<'static, Self> {
        Job::later(move |control| {
            control.begin("Measuring", "", Total::Unknown);
            Ok(random_placement(&self.start.board, self.town.settings()).map(move |random| {
                let [start, end] = [&self.start.board, self.town.board()]
                    .map(|board| Measures::of(board, self.town.settings()));
                Self { measures: Some([start, end, random]), ..self }
            }))
        })
    }

    /// At the start, at the end and under random placement.
    pub fn readings(&self) -> [Readings; 3] {
        let (first, last) = (self.history.first(), self.history.last());
        let [start, end, random] = self.measures.unwrap_or_default();
        [
            (Basics::of(&first.sample.figures), start),
            (Basics::of(&last.sample.figures), end),
            (first.chance, random),
        ]
        .map(|(basics, measures)| Readings { basics, measures, ..Readings::default() })
    }

    /// The figures that those readings have.
    pub fn figures(&self) -> impl Iterator<Item = &'static Figure> + use<> {
        figures::of_a_board().take(if self.measures.is_some() { usize::MAX } else { BASICS.len() })
    }

    pub fn summary(&self) -> impl Serialize + use<> {
        let [start, end, random] = self.readings().map(|readings| readings.named(self.figures()));
        json!({
            "version": VERSION,
            "seed": self.seed,
            "outcome": self.town.outcome().map(Outcome::name),
            "rounds": self.town.rounds(),
            "moves": self.town.moves(),
            "start": start,
            "end": end,
            "random_placement": random,
        })
    }
}
