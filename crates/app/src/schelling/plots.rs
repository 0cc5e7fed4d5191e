//! Unhappiness and the same-colour share over time, against a random board's.

use egui::Ui;
use egui_plot::{HoverPosition, Line, LineStyle, VLine};
use wanderlab_schelling::Colour;
use wanderlab_study::words::thousands;

use super::controls::{in_order, version};
use super::lab::Lab;
use super::run::Moment;
use crate::theme::{bold, colours};
use crate::widgets;

/// A colour's percentage at a moment, and what random placement would give.
type Reading = fn(&Moment, Colour) -> Option<[f64; 2]>;

fn unhappy(moment: &Moment, colour: Colour) -> Option<[f64; 2]> {
    let (figures, expected) = (&moment.sample.figures, moment.chance.unhappy[colour as usize]);
    let inhabitants = f64::from(figures.inhabitants(colour));
    (inhabitants > 0.0)
        .then(|| [f64::from(figures.unhappy(colour)), expected].map(|count| 100.0 * count / inhabitants))
}

fn alike(moment: &Moment, colour: Colour) -> Option<[f64; 2]> {
    Some([moment.sample.figures.same_percent_of(colour)?, moment.chance.same_percent_of[colour as usize]?])
}

pub fn show(ui: &mut Ui, lab: &Lab) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let size = egui::vec2(ui.available_width(), (ui.available_height() - 24.0) / 2.0);
    widgets::boxed(ui, size, |ui| show_plot(ui, lab, "Unhappy, % by round", unhappy, [0.0, 5.0]));
    widgets::boxed(ui, size, |ui| show_plot(ui, lab, "Alike, % by round", alike, [45.0, 55.0]));
    let has_changes = !lab.settings().changes.is_empty();
    let key = [("- - random", true), ("thin: v. 2", lab.runs().len() > 1), ("| change", has_changes)];
    widgets::small(
        ui,
        key.iter().filter(|(_, applies)| *applies).map(|&(text, _)| text).collect::<Vec<_>>().join("   "),
    );
}

/// The points at which a line of level stretches bends. Dashes between many close points would run together.
fn corners(points: &[[f64; 2]]) -> Vec<[f64; 2]> {
    let is_on_a_level = |at: usize| {
        at > 0
            && at + 1 < points.len()
            && points[at - 1..=at + 1].iter().all(|point| point[1] == points[at][1])
    };
    (0..points.len()).filter(|&at| !is_on_a_level(at)).map(|at| points[at]).collect()
}

/// Leaves out points that are too close to be told apart. The ends and the jumps stay.
fn thinned(points: &[[f64; 2]], least_gap: f64) -> Vec<[f64; 2]> {
    let mut kept: Vec<[f64; 2]> = Vec::new();
    for (at, &point) in points.iter().enumerate() {
        let ends_a_stretch = points.get(at + 1).is_none_or(|next| next[0] == point[0]);
        if ends_a_stretch
            || kept.last().is_none_or(|last| point[0] == last[0] || point[0] - last[0] >= least_gap)
        {
            kept.push(point);
        }
    }
    kept
}

/// The plot's y axis covers at least `least_range`.
fn show_plot(ui: &mut Ui, lab: &Lab, title: &str, reading: Reading, least_range: [f64; 2]) {
    let (colours, runs) = (colours(ui), in_order(lab));
    ui.label(bold(title, 14.0));
    let furthest = runs.iter().map(|run| run.furthest()).max().unwrap_or(0);
    let least_gap = furthest as f64 * 4.0 / f64::from(ui.available_width());
    let mut lines = Vec::new();
    for colour in Colour::BOTH {
        let ink = colours.lines[colour as usize];
        let points = |run: usize, which: usize| -> Vec<[f64; 2]> {
            runs[run]
                .history()
                .filter_map(|moment| Some([moment.sample.round as f64, reading(moment, colour)?[which]]))
                .collect()
        };
        let longest = (0..runs.len()).max_by_key(|&run| runs[run].furthest()).unwrap_or(0);
        let mut baseline = corners(&points(longest, 1));
        baseline.extend(baseline.last().map(|&[round, value]| [round.max(10.0), value]));
        lines.push(
            Line::new(format!("Random {}s", colour.name()), baseline)
                .color(ink)
                .width(1.0)
                .style(LineStyle::dashed_loose()),
        );
        for (index, run) in runs.iter().enumerate() {
            let name = format!("{}, {}s", version(run), colour.name());
            // In pieces, since egui draws a sharp bend in one line as a wedge.
            let piece =
                |ends: &[[f64; 2]]| Line::new(&name, ends.to_vec()).color(ink).width([2.6, 1.2][index]);
            lines.extend(thinned(&points(index, 0), least_gap).windows(2).map(piece));
        }
    }
    let label = |position: &HoverPosition| match position {
        HoverPosition::NearDataPoint { plot_name, position, .. } => {
            Some(format!("{plot_name}\n{:.1}% at round {}", position.y, thousands(position.x as u64)))
        }
        HoverPosition::Elsewhere { .. } => None,
    };
    let marks: Vec<u64> = lab.runs()[0].change_rounds().filter(|&due| due <= furthest).collect();
    crate::plot::show(
        ui,
        &format!("Plot: {title}"),
        |plot| plot.include_x(0.0).include_y(least_range[0]).include_y(least_range[1]).label_formatter(label),
        |plot| {
            marks.iter().for_each(|&due| {
                plot.vline(VLine::new("A change", due as f64).color(colours.gold).width(1.5))
            });
            if lab.round() < furthest {
                plot.vline(VLine::new("Now", lab.round() as f64).color(colours.text).width(1.0));
            }
            lines.into_iter().for_each(|line| plot.line(line));
        },
    );
}
