//! A fleet's two large figures, each with its exact value.

use egui::{RichText, Ui};
use wanderlab_present::words::{amount, percent, thousands};
use wanderlab_present::wormhole::text::exact_percent;
use wanderlab_study::stats::Estimate;
use wanderlab_study::wormhole::{ExactResult, FleetResult};

use super::setup::Setup;
use crate::theme::{bold, colours};
use crate::widgets;

pub struct LargeFigure {
    name: &'static str,
    /// `None` until a fleet has flown.
    value: Option<String>,
    exact: String,
    interval: Option<String>,
}

impl LargeFigure {
    pub fn both(fleet: Option<&FleetResult>, setup: &Setup) -> [Self; 2] {
        let exact = |text: &dyn Fn(&ExactResult) -> String| match (setup.answers(), setup.exact()) {
            (None, _) => "Exact: working it out…".to_owned(),
            (_, exact) => format!("Exact: {}", exact.map_or("none".to_owned(), text)),
        };
        let interval = |estimate: Option<Estimate>, show: fn(f64) -> String| {
            estimate?.interval.map(|ends| format!("95% interval {}", ends.map(show).join(" to ")))
        };
        let minutes =
            |mean: Option<f64>| mean.map_or("none".to_owned(), |mean| format!("{} minutes", amount(mean)));
        let exploded = |fleet: &FleetResult| {
            format!("{} ({})", thousands(fleet.tally.exploded()), percent(fleet.exploded_percent().value))
        };
        let mean = fleet.and_then(FleetResult::mean_escape_minutes);
        [
            Self {
                name: "Mean escape time",
                value: fleet.map(|_| minutes(mean.map(|mean| mean.value))),
                exact: exact(&|exact| minutes(exact.mean_escape_minutes())),
                interval: interval(mean, amount),
            },
            Self {
                name: "Exploded",
                value: fleet.map(exploded),
                exact: exact(&|exact| exact_percent(exact, false)),
                interval: interval(fleet.map(FleetResult::exploded_percent), percent),
            },
        ]
    }

    pub fn spoken(&self) -> String {
        format!("{}: {}. {}. ", self.name, self.value.as_deref().unwrap_or("no fleet has flown"), self.exact)
    }

    pub fn show(self, ui: &mut Ui) {
        let width = ui.available_width();
        ui.set_min_width(width);
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.weak(self.name);
        let size = widgets::size_to_fit(self.value.as_deref().unwrap_or_default(), width, 14.0..=28.0);
        ui.label(self.value.map_or(bold("–", size).weak(), |value| bold(value, size)));
        ui.label(RichText::new(self.exact).color(colours(ui).gold));
        widgets::small(ui, self.interval.unwrap_or_default());
    }
}

/// The mean time of all ships, and those that timed out.
pub fn of_all_voyages(FleetResult { settings, tally, exact, .. }: &FleetResult) -> String {
    let beside = |figure: &dyn Fn(&ExactResult) -> String| {
        exact.as_ref().map_or(String::new(), |exact| format!(" (exact: {})", figure(exact)))
    };
    let mean = amount(settings.minutes(tally.total_moves() as f64 / tally.ships() as f64));
    let exact_mean = beside(&|answer| amount(settings.minutes(answer.exact.mean_moves())));
    let late = settings.max_moves.map_or(String::new(), |_| {
        let share = percent(100.0 * tally.timed_out() as f64 / tally.ships() as f64);
        format!(
            " Timed out: {share}{}.",
            beside(&|answer| percent(100.0 * answer.exact.timeout_probability()))
        )
    });
    format!("Over all voyages: {mean} minutes{exact_mean}.{late}")
}
