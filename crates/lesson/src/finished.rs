//! The figures of a run that has ended, which are what a prediction can ask about.

use std::collections::BTreeMap;

use wanderlab_present::schelling::{sentences, text};
use wanderlab_present::words::{amount, or_none, percent};
use wanderlab_present::wormhole::text::WrittenFigure;
use wanderlab_schelling::{Colour, Town};
use wanderlab_study::schelling::figures::{self, Readings};
use wanderlab_study::wormhole::{FleetResult, ShipResult};

/// Its value is 0 for settled, 1 for stuck and 2 for the limit.
pub(crate) const OUTCOME: &str = "outcome";
pub(crate) const OUTCOME_CUTS: [f64; 2] = [1.0, 2.0];
pub(crate) const SAME_PERCENT: &str = "same_percent";
/// Of one ship. A map's other figures are of a fleet.
pub(crate) const MINUTES: &str = "minutes";
pub(crate) const MEAN_ESCAPE_MINUTES: &str = "mean_escape_minutes";
pub(crate) const EXPLODED_PERCENT: &str = "exploded_percent";
const NEAREST_EXIT_PERCENT: &str = "nearest_exit_percent";

pub(crate) const FIGURES_OF_A_MAP: [&str; 4] =
    [MINUTES, MEAN_ESCAPE_MINUTES, EXPLODED_PERCENT, NEAREST_EXIT_PERCENT];

pub(crate) fn figures_of_a_town(colours: &[Colour]) -> Vec<&'static str> {
    figures::of_a_run(colours).map(|figure| figure.name).chain([OUTCOME]).collect()
}

/// What a run that has ended gives.
#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    findings: Vec<Finding>,
}

#[derive(Clone, Debug, PartialEq)]
struct Finding {
    figure: &'static str,
    value: Option<f64>,
    sentence: String,
}

impl Finding {
    /// With a sentence like `Exploded: 45.20%.`
    fn labelled(figure: &'static str, label: &str, value: Option<f64>, show: impl Fn(f64) -> String) -> Self {
        Self { figure, value, sentence: format!("{label}: {}.", or_none(value.map(show))) }
    }
}

impl Finished {
    pub fn of_town(town: &Town) -> Self {
        let readings = Readings::of(town);
        let mut findings = Vec::new();
        for figure in figures::of_a_run(&town.settings().colours()) {
            let value = (figure.read)(&readings);
            let show = |value| text::in_unit(Some(value), figure.unit);
            findings.push(Finding::labelled(figure.name, figure.label, value, show));
        }
        let outcome = town.outcome().map(|outcome| f64::from(outcome as u8));
        findings.push(Finding { figure: OUTCOME, value: outcome, sentence: sentences::headline(town) });
        Self { findings }
    }

    pub fn of_ship(ship: &ShipResult) -> Self {
        let sentence = format!("The voyage took {} minutes.", amount(ship.minutes));
        Self { findings: vec![Finding { figure: MINUTES, value: Some(ship.minutes), sentence }] }
    }

    pub fn of_fleet(fleet: &FleetResult) -> Self {
        let mean = fleet.mean_escape_minutes().map(|mean| mean.value);
        // With as many decimals as the fleet's own figures have on the screen.
        let minutes = |_| format!("{} minutes", or_none(WrittenFigure::mean_escape_time(fleet).value));
        let share = |_| or_none(WrittenFigure::exploded(fleet).value);
        let findings = vec![
            Finding::labelled(MEAN_ESCAPE_MINUTES, "Mean escape time", mean, minutes),
            Finding::labelled(EXPLODED_PERCENT, "Exploded", Some(fleet.exploded_percent().value), share),
            Finding::labelled(
                NEAREST_EXIT_PERCENT,
                "By the nearest exit",
                nearest_exit_percent(fleet),
                percent,
            ),
        ];
        Self { findings }
    }

    fn finding(&self, figure: &str) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.figure == figure)
    }

    pub fn value(&self, figure: &str) -> Option<f64> {
        self.finding(figure)?.value
    }

    pub(crate) fn sentence(&self, figure: &str) -> Option<&str> {
        Some(&self.finding(figure)?.sentence)
    }

    /// Those of `figures` that the run has, in sentences.
    pub(crate) fn sentences(&self, figures: &[&str]) -> String {
        let sentences: Vec<&str> = figures.iter().filter_map(|figure| self.sentence(figure)).collect();
        sentences.join(" ")
    }
}

/// Of all ships. Nearest is in rows plus columns, and exits that tie count together.
fn nearest_exit_percent(fleet: &FleetResult) -> Option<f64> {
    let start = fleet.settings.map.start().ok()?;
    let mut ships_by_distance: BTreeMap<u32, u64> = BTreeMap::new();
    for (end, &ships) in fleet.walk.ends().iter().zip(fleet.tally.ships_by_end()) {
        if end.is_exit {
            let distance = end.position.row.abs_diff(start.row) + end.position.column.abs_diff(start.column);
            *ships_by_distance.entry(distance).or_default() += ships;
        }
    }
    let (_, &ships) = ships_by_distance.first_key_value()?;
    Some(100.0 * ships as f64 / fleet.tally.ships() as f64)
}
