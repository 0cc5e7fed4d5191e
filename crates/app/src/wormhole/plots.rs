//! A fleet's histogram and its estimates as ships are added, with their captions.

use egui::{Ui, vec2};
use wanderlab_present::chart::Mark;
use wanderlab_present::words::amount;
use wanderlab_present::wormhole::charts;
use wanderlab_study::wormhole::FleetResult;
use wanderlab_study::wormhole::times::Fate;

use super::exact_curve::ExactCurve;
use crate::{plot, widgets};

/// With less height than this, two plots stand side by side.
const STACKED_FROM: f32 = 170.0;

pub fn show_convergence(ui: &mut Ui, fleet: &FleetResult) {
    if fleet.exact.is_some() {
        widgets::small(ui, "Gold: the exact value, and where 95% of fleets fall");
    }
    let (space, gap) = (ui.available_size(), ui.spacing().item_spacing);
    let both = |ui: &mut Ui, size| {
        for chart in charts::convergence(fleet) {
            widgets::boxed(ui, size, |ui| {
                widgets::small(ui, &chart.axes[1]);
                plot::show(ui, &format!("{}, as ships are added", chart.axes[1]), &chart);
            });
        }
    };
    if space.y < STACKED_FROM {
        ui.horizontal_top(|ui| both(ui, vec2((space.x - gap.x) / 2.0, space.y)));
    } else {
        both(ui, vec2(space.x, (space.y - gap.y) / 2.0));
    }
}

pub fn show_histogram(ui: &mut Ui, fleet: Option<&FleetResult>, curve: &ExactCurve) {
    let chart = |fleet: &FleetResult| {
        charts::histogram(&fleet.settings, Fate::Escape, Some(&fleet.tally), curve.times())
    };
    let Some(chart) = fleet.filter(|fleet| fleet.tally.escaped() > 0).and_then(chart) else {
        ui.add_space(30.0);
        ui.vertical_centered(|ui| widgets::small(ui, "The escape times will be drawn here."));
        return;
    };
    let median = chart.marks.iter().find_map(|(mark, _)| match *mark {
        Mark::Upright { x, is_dashed: true } => Some(x),
        _ => None,
    });
    show_caption(ui, curve, median);
    plot::show(ui, "Histogram of escape times", &chart);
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
        format!("% of ships by escape time in minutes. {note} Solid line: the fleet's mean{median}."),
    );
}
