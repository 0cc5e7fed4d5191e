//! A panel as curves, each with the band of its 95% interval.

use egui::{Color32, Pos2, Response, Ui};
use egui_plot::{AxisHints, GridMark, Line, Plot, PlotPoint, PlotUi, Points};
use wanderlab_study::picture::colours::SERIES;
use wanderlab_study::stats::Estimate;
use wanderlab_study::sweep::{Panel, Reading};

use super::ink;
use crate::plot::{band, pieces};
use crate::theme::colours;

/// With more values than this, dots would run together.
const MOST_DOTS: usize = 60;

/// The colour of the `y`th curve. The palette is for paper, so it is lightened on a dark card.
pub fn curve_ink(y: usize, is_dark: bool) -> Color32 {
    ink(SERIES[y]).lerp_to_gamma(Color32::WHITE, if is_dark { 0.3 } else { 0.0 })
}

/// Gives the point nearest to the pointer. The y axis covers at least `extent`.
pub fn show(ui: &mut Ui, panel: &Panel, reading: Reading, extent: [f64; 2]) -> (Response, Option<u64>) {
    let (names, ring) = (&panel.axes[0].1, colours(ui).text);
    let is_dark = ui.visuals().dark_mode;
    let positions = panel.positions();
    let is_numeric = positions.is_some();
    // The whole axis is there from the start, so that the curve fills it in.
    let span = positions.unwrap_or_else(|| vec![-0.5, names.len() as f64 - 0.5]);
    let mut hovered = None;
    let response = crate::plot::show(
        ui,
        format!("Curves {}", panel.title).trim(),
        |plot| {
            let plot = span.iter().fold(plot, |plot, &x| plot.include_x(x));
            let plot = plot.include_y(extent[0]).include_y(extent[1]).show_x(false).show_y(false);
            if is_numeric { plot } else { with_names(plot, names) }
        },
        |plot| {
            (0..panel.axes[1].1.len())
                .for_each(|y| draw_curve(plot, &panel.curve(y, reading), curve_ink(y, is_dark), is_numeric));
            let nearest =
                plot.response().hover_pos().and_then(|pointer| nearest(plot, panel, reading, pointer));
            if let Some((point, spot)) = nearest {
                plot.points(Points::new("", vec![spot]).radius(8.0).filled(false).color(ring));
                hovered = Some(point);
            }
        },
    );
    (response, hovered)
}

fn with_names<'a>(plot: Plot<'a>, names: &'a [String]) -> Plot<'a> {
    let name = |mark: GridMark, _: &_| names.get(mark.value as usize).cloned().unwrap_or_default();
    plot.custom_x_axes(vec![AxisHints::new_x().label_spacing(1.0..=2.0).formatter(name)])
        .x_grid_spacer(|_| (0..names.len()).map(|x| GridMark { value: x as f64, step_size: 1.0 }).collect())
}

fn draw_curve(plot: &mut PlotUi, curve: &[(usize, f64, Estimate)], ink: Color32, is_numeric: bool) {
    let means: Vec<[f64; 2]> = curve.iter().map(|&(_, x, mean)| [x, mean.value]).collect();
    let intervals: Vec<_> = curve.iter().filter_map(|&(_, x, mean)| Some((x, mean.interval?))).collect();
    if is_numeric && intervals.len() > 1 {
        plot.add(band(&intervals, ink.gamma_multiply(0.3)));
    } else {
        for (x, ends) in intervals {
            plot.line(
                Line::new("", ends.map(|end| [x, end]).to_vec()).color(ink).width(2.0).allow_hover(false),
            );
        }
    }
    if is_numeric {
        pieces(&means, ink, 2.2).for_each(|piece| plot.line(piece.allow_hover(false)));
    }
    if !is_numeric || means.len() <= MOST_DOTS {
        plot.points(Points::new("", means).radius(4.0).color(ink).allow_hover(false));
    }
}

/// The nearest value of x, and of the curves there the nearest.
fn nearest(plot: &PlotUi, panel: &Panel, reading: Reading, pointer: Pos2) -> Option<(u64, [f64; 2])> {
    let distance = |&(_, [x, y]): &(u64, [f64; 2])| {
        let offset = plot.screen_from_plot(PlotPoint::new(x, y)) - pointer;
        (offset.x.abs() as u32, offset.y.abs() as u32)
    };
    let spots = |y| {
        panel.curve(y, reading).into_iter().map(move |(x, at, mean)| (panel.point(x, y), [at, mean.value]))
    };
    (0..panel.axes[1].1.len()).flat_map(spots).min_by_key(distance)
}
