//! The histogram of a fleet's escape times, under the exact curve.

use egui::Ui;
use egui_plot::{Bar, BarChart, LineStyle, VLine};
use wanderlab_study::words::{amount, counted};
use wanderlab_study::wormhole::times::Fate;
use wanderlab_study::wormhole::{Bars, FleetResult};

use super::exact_curve::ExactCurve;
use crate::plot::pieces;
use crate::theme::colours;
use crate::widgets;

pub fn show(ui: &mut Ui, fleet: Option<&FleetResult>, curve: &ExactCurve) {
    let Some((fleet, bars)) = fleet.and_then(|fleet| Some((fleet, Bars::to_show(fleet.tally.escapes())?)))
    else {
        ui.add_space(30.0);
        ui.vertical_centered(|ui| widgets::small(ui, "The escape times will be drawn here."));
        return;
    };
    let (colours, minutes) = (colours(ui), |moves: f64| fleet.settings.minutes(moves));
    let bar = |(index, &ships): (u64, &u64)| {
        let (first, last) = ((index * bars.width) as f64, ((index + 1) * bars.width - 1) as f64);
        let name = format!(
            "{} took {} to {} minutes",
            counted(ships, "ship"),
            amount(minutes(first)),
            amount(minutes(last))
        );
        Bar::new(minutes((first + last) / 2.0), ships as f64)
            .width(minutes(bars.width as f64) * 0.86)
            .fill(colours.accent)
            .name(name)
    };
    let chart = BarChart::new("", (0..).zip(&bars.ships).map(bar).collect())
        .element_formatter(Box::new(|bar, _| bar.name.clone()));
    let median = curve
        .times()
        .map_or_else(|| fleet.tally.escapes().quantile(0.5), |times| times.quantile(Fate::Escape, 0.5))
        .map(|moves| minutes(moves as f64));
    let expected = |(index, chance): (u64, f64)| {
        let middle = (index * bars.width) as f64 + (bars.width - 1) as f64 / 2.0;
        [minutes(middle), chance * fleet.tally.ships() as f64]
    };
    let chances = curve.times().map(|times| times.chances_of(Fate::Escape, &bars)).unwrap_or_default();
    let exact: Vec<[f64; 2]> = (0..).zip(chances).map(expected).collect();
    show_caption(ui, curve, median);
    crate::plot::show(
        ui,
        "Histogram of escape times",
        |plot| plot.include_x(0.0).include_y(0.0),
        |plot| {
            plot.bar_chart(chart);
            pieces(&exact, colours.gold, 2.0).for_each(|piece| plot.line(piece.allow_hover(false)));
            if let Some(median) = median {
                let dashes = LineStyle::dashed_dense();
                plot.vline(VLine::new("Median", median).color(colours.text).width(1.5).style(dashes));
            }
            if let Some(mean) = fleet.mean_escape_minutes() {
                plot.vline(VLine::new("Mean", mean.value).color(colours.text).width(1.5));
            }
        },
    );
}

fn show_caption(ui: &mut Ui, curve: &ExactCurve, median: Option<f64>) {
    let (whose, note) = match curve {
        ExactCurve::Known(_) => ("exact", "The gold curve is exact."),
        ExactCurve::NotBegun | ExactCurve::Following(_) => ("fleet's", "Working out the exact curve…"),
        ExactCurve::TooSlow => {
            ("fleet's", "Voyages here are too long for the exact curve: these are estimates.")
        }
        ExactCurve::Unsolved => ("fleet's", "This map has no exact curve: these are estimates."),
    };
    let median =
        median.map_or(String::new(), |median| format!("; dashed: the {whose} median, {}", amount(median)));
    widgets::small(
        ui,
        format!("Ships by escape time in minutes. {note} Solid line: the fleet's mean{median}."),
    );
}
