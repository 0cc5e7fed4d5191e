//! The folder that `fleet` and `exact` write.

use std::io::{self, Write};
use std::path::Path;

use wanderlab_wormhole::{Cell, Fields, Map, Tally};

use super::times::{COVERED, ExactTimes, Fate, Times};
use super::what_if::kind;
use super::{Bars, FleetResult, Layer, Survey};
use crate::control::{Control, Total};
use crate::output::{Folder, json_text, push_cell};
use crate::scenario::{self, Scenario};
use crate::{Error, report, sweep};

const FILES: [&str; 4] = [scenario::FILE_NAME, "summary.json", "fields.csv", "histogram.csv"];

/// Checks the folder before the work starts.
pub fn prepare(path: &Path, force: bool) -> Result<Folder, Error> {
    sweep::folder::check_no_sweep(path)?;
    Folder::prepare(path, &[&FILES[..], &report::WORMHOLE_FILES[..]].concat(), force)
}

/// What there is to save: a fleet, the exact answer, or both.
#[derive(Clone, Copy)]
pub enum Findings<'a> {
    /// A map past the solver's limit has no survey.
    Fleet(&'a FleetResult, Option<&'a Survey>),
    Exact(&'a Survey),
}

impl<'a> Findings<'a> {
    pub fn fleet(self) -> Option<&'a FleetResult> {
        if let Self::Fleet(fleet, _) = self { Some(fleet) } else { None }
    }

    pub fn survey(self) -> Option<&'a Survey> {
        match self {
            Self::Fleet(_, survey) => survey,
            Self::Exact(survey) => Some(survey),
        }
    }

    pub fn settings(self) -> &'a wanderlab_wormhole::Settings {
        match self {
            Self::Fleet(fleet, _) => &fleet.settings,
            Self::Exact(survey) => &survey.answer.settings,
        }
    }

    /// The ships that were flown and their seed, whether as the job or for an estimate of the times.
    pub fn flown(self) -> Option<(&'a Tally, u64)> {
        match (self, self.survey().and_then(|survey| survey.times.as_ref())) {
            (Self::Fleet(fleet, _), _) => Some((&fleet.tally, fleet.seed)),
            (_, Some(Times::Estimated(tally, seed))) => Some((tally, *seed)),
            _ => None,
        }
    }

    pub fn exact_times(self) -> Option<&'a ExactTimes> {
        if let Some(Times::Exact(times)) = &self.survey()?.times { Some(times) } else { None }
    }

    pub fn scenario(self) -> Scenario {
        Scenario::of_wormhole(self.settings(), self.flown().map(|(_, seed)| seed))
    }

    /// Up to `most` bars for each fate, all of one width. With `is_whole` they reach the longest voyage flown.
    pub fn bars(self, fates: &[Fate], most: u64, is_whole: bool) -> Option<Vec<Bars>> {
        let share = if is_whole { 1.0 } else { COVERED };
        let flown = fates.iter().filter_map(|fate| fate.histogram(self.flown()?.0).quantile(share));
        let longest = flown
            .chain(fates.iter().filter_map(|&fate| self.exact_times()?.quantile(fate, COVERED)))
            .max()?;
        let nobody = Default::default();
        Some(
            fates
                .iter()
                .map(|fate| {
                    Bars::new(self.flown().map_or(&nobody, |(tally, _)| fate.histogram(tally)), longest, most)
                })
                .collect(),
        )
    }

    pub fn save(self, mut folder: Folder, control: &Control) -> Result<(), Error> {
        control.begin("Writing", "", Total::Unknown);
        folder.add(scenario::FILE_NAME, self.scenario().to_string())?;
        folder.add(
            "summary.json",
            json_text(
                &self
                    .fleet()
                    .map(FleetResult::json)
                    .or_else(|| self.survey().map(Survey::json))
                    .unwrap_or_default(),
            ),
        )?;
        folder.add("histogram.csv", self.histogram_csv())?;
        if let Some(fields) = self.survey().and_then(|survey| survey.fields.as_ref()) {
            let (mut draft, map) = (folder.draft("fields.csv")?, &self.settings().map);
            draft.add(FIELDS_HEADER)?;
            let mut cells = map.cells().filter(|&(_, cell)| cell != Cell::Wall).peekable();
            while cells.peek().is_some() {
                control.check()?;
                draft.fill(|file| write_fields(file, cells.by_ref().take(1 << 16), map, fields))?;
            }
            folder.include(draft)?;
        }
        report::of_wormhole(self, control)?
            .into_iter()
            .try_for_each(|(name, content)| folder.add(name, content))?;
        folder.keep()
    }

    pub fn histogram_csv(self) -> String {
        let mut csv = "from_moves,to_moves,from_minutes,to_minutes,escaped,exploded,escape_probability,explode_probability\n".to_owned();
        let Some(bars) = self.bars(&Fate::BOTH, 1000, true) else { return csv };
        let chances = Fate::BOTH
            .map(|fate| self.exact_times().map_or(Vec::new(), |times| times.chances_of(fate, &bars[0])));
        for (index, first) in (0..bars[0].ships.len()).zip((0..).step_by(bars[0].width as usize)) {
            let moves = [first, first + bars[0].width - 1];
            csv += &format!("{},{}", moves[0], moves[1]);
            let minutes = moves.map(|moves| Some(self.settings().minutes(moves as f64)));
            let ships = [0, 1].map(|fate| self.flown().map(|_| bars[fate].ships[index] as f64));
            let chances = [0, 1].map(|fate| chances[fate].get(index).copied());
            [minutes, ships, chances].into_iter().flatten().for_each(|value| push_cell(&mut csv, value));
            csv.push('\n');
        }
        csv
    }
}

const FIELDS_HEADER: &str = "row,column,kind,escape_probability,mean_moves,mean_escape_moves,visits\n";

/// `fields.csv` in memory.
pub fn fields_csv(map: &Map, fields: &Fields) -> Result<Vec<u8>, Error> {
    let mut csv = FIELDS_HEADER.as_bytes().to_vec();
    write_fields(&mut csv, map.cells().filter(|&(_, cell)| cell != Cell::Wall), map, fields)
        .map_err(|cause| Error::failure(cause.to_string()))?;
    Ok(csv)
}

fn write_fields(
    file: &mut dyn Write,
    mut cells: impl Iterator<Item = (wanderlab_wormhole::Position, Cell)>,
    map: &Map,
    fields: &Fields,
) -> io::Result<()> {
    cells.try_for_each(|(at, cell)| {
        let mut line =
            format!("{},{},{}", at.row, at.column, if map.starts() == [at] { "start" } else { kind(cell) });
        Layer::FIELDS.into_iter().for_each(|field| push_cell(&mut line, fields.get(field, at)));
        writeln!(file, "{line}")
    })
}
