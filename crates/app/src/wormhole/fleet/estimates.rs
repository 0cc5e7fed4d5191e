//! A fleet's figures, each beside its exact value.

use egui::{RichText, Ui};
use wanderlab_present::words::{amount, or_none, percent, thousands};
use wanderlab_present::wormhole::text::{WrittenFigure, exact_percent};
use wanderlab_study::wormhole::{ExactResult, Fate, FleetResult};

use crate::theme::{bold, colours};
use crate::widgets;
use crate::wormhole::setup::Setup;

pub struct LargeFigure {
    name: &'static str,
    /// `None` until a fleet has flown.
    value: Option<String>,
    exact: String,
    interval: Option<String>,
}

impl LargeFigure {
    /// Two, and a third under a limit on moves.
    pub fn all(fleet: Option<&FleetResult>, setup: &Setup) -> Vec<Self> {
        let mut figures = vec![Self::mean_escape_time(fleet, setup), Self::exploded(fleet, setup)];
        if setup.settings().max_moves.is_some() {
            figures.push(Self::timed_out(fleet, setup));
        }
        figures
    }

    fn mean_escape_time(fleet: Option<&FleetResult>, setup: &Setup) -> Self {
        let written = fleet.map(WrittenFigure::mean_escape_time).unwrap_or_default();
        let exact = |answer: &ExactResult| {
            let minutes = answer.mean_escape_minutes()?;
            Some(written.exact.unwrap_or_else(|| amount(minutes)))
        };
        let has_mean = written.value.is_some();
        Self {
            name: "Mean escape time",
            exact: exact_line(setup, |answer| minutes_or_none(exact(answer))),
            value: fleet.map(|_| minutes_or_none(written.value)),
            interval: has_mean.then(|| interval_line(written.interval)),
        }
    }

    fn exploded(fleet: Option<&FleetResult>, setup: &Setup) -> Self {
        let written = fleet.map(WrittenFigure::exploded).unwrap_or_default();
        let ships = fleet.map(|fleet| fleet.tally.exploded());
        Self::share_of_ships("Exploded", ships, written, setup, |answer| exact_percent(answer, Fate::Explode))
    }

    fn timed_out(fleet: Option<&FleetResult>, setup: &Setup) -> Self {
        let written = fleet.and_then(WrittenFigure::timed_out).unwrap_or_default();
        let ships = fleet.map(|fleet| fleet.tally.timed_out());
        let exact = |answer: &ExactResult| percent(100.0 * answer.exact.timeout_probability());
        Self::share_of_ships("Timed out", ships, written, setup, exact)
    }

    /// Until a fleet has flown there are no `ships` and nothing is `written`, so `exact` words the exact share.
    fn share_of_ships(
        name: &'static str,
        ships: Option<u64>,
        written: WrittenFigure,
        setup: &Setup,
        exact: impl FnOnce(&ExactResult) -> String,
    ) -> Self {
        Self {
            name,
            value: ships.zip(written.value).map(|(ships, share)| format!("{} ({share})", thousands(ships))),
            exact: exact_line(setup, |answer| written.exact.unwrap_or_else(|| exact(answer))),
            interval: ships.map(|_| interval_line(written.interval)),
        }
    }

    pub fn spoken(&self) -> String {
        let value = self.value.as_deref().unwrap_or("no fleet has flown");
        format!("{}: {value}. {}. ", self.name, self.exact)
    }

    pub fn show(self, ui: &mut Ui) {
        let width = ui.available_width();
        ui.set_min_width(width);
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.weak(self.name);
        let size = widgets::size_to_fit(self.value.as_deref().unwrap_or_default(), width, 14.0..=28.0);
        ui.label(match self.value {
            Some(value) => bold(value, size),
            None => bold("–", size).weak(),
        });
        ui.label(RichText::new(self.exact).color(colours(ui).gold));
        widgets::small(ui, self.interval.unwrap_or_default());
    }
}

fn minutes_or_none(minutes: Option<String>) -> String {
    or_none(minutes.map(|minutes| format!("{minutes} minutes")))
}

fn exact_line(setup: &Setup, in_words: impl FnOnce(&ExactResult) -> String) -> String {
    let Some(answers) = setup.answers() else { return "Exact: working it out…".to_owned() };
    match answers.exact() {
        Some(exact) => format!("Exact: {}", in_words(exact)),
        None => "Exact: none".to_owned(),
    }
}

fn interval_line(interval: Option<String>) -> String {
    match interval {
        Some(interval) => format!("95% interval {interval}"),
        None => "No interval".to_owned(),
    }
}

/// The mean time of all ships.
pub fn of_all_voyages(FleetResult { settings, tally, exact, .. }: &FleetResult) -> String {
    let exact = exact.as_ref().map(|answer| &answer.exact);
    let ships = tally.ships() as f64;

    let mean = amount(settings.minutes(tally.total_moves() as f64 / ships));
    let exact_mean = exact.map(|exact| amount(settings.minutes(exact.mean_moves())));
    format!("Over all voyages: {mean} minutes{}.", in_brackets(exact_mean))
}

fn in_brackets(exact: Option<String>) -> String {
    exact.map(|exact| format!(" (exact: {exact})")).unwrap_or_default()
}
