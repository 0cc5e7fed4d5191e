//! The histogram of a fleet's escape times.

use egui::Ui;
use egui_plot::{Bar, BarChart, VLine};
use wanderlab_study::words::{amount, counted};
use wanderlab_study::wormhole::{Bars, FleetResult};

use crate::theme::colours;
use crate::widgets;

pub fn show(ui: &mut Ui, fleet: Option<&FleetResult>) {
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
    widgets::small(ui, "Ships by escape time in minutes; the line is their mean");
    crate::plot::show(
        ui,
        "Histogram of escape times",
        |plot| plot.include_x(0.0).include_y(0.0),
        |plot| {
            plot.bar_chart(chart);
            if let Some(mean) = fleet.mean_escape_minutes() {
                plot.vline(VLine::new("Mean", mean.value).color(colours.text).width(1.5));
            }
        },
    );
}
