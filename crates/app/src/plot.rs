//! The look that all plots share.

use egui::{Color32, FontId, Response, Role, TextStyle, Ui, WidgetInfo, vec2};
use egui_plot::{AxisHints, FilledArea, GridInput, GridMark, Line, Plot, PlotUi};

use crate::theme::colours;

/// The least distance between grid lines, in points, that egui_plot asks marks for.
const BASE_SPACING: f32 = 10.0;

/// A plot that fills the space and stays put.
pub fn show<'a>(
    ui: &mut Ui,
    name: &str,
    adjust: impl FnOnce(Plot<'a>) -> Plot<'a>,
    contents: impl FnOnce(&mut PlotUi<'a>) + 'a,
) -> Response {
    let axis =
        |hints: AxisHints<'a>| vec![hints.label_spacing(1.0..=2.0).formatter(|mark, _| tick(mark.value))];
    let plot = Plot::new(name)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_background(false)
        .show_crosshair(false)
        .custom_x_axes(axis(AxisHints::new_x()))
        .custom_y_axes(axis(AxisHints::new_y().min_thickness(30.0)))
        .grid_color(colours(ui).border)
        .grid_spacing(BASE_SPACING..=20.0)
        .x_grid_spacer(|input| round_marks(input, 46.0))
        .y_grid_spacer(|input| round_marks(input, 22.0))
        .set_margin_fraction(vec2(0.02, 0.06))
        .min_size(vec2(40.0, 40.0));
    let shown = ui.scope(|ui| {
        ui.style_mut().text_styles.insert(TextStyle::Body, FontId::proportional(13.0));
        adjust(plot).show(ui, contents).response
    });
    shown.inner.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
    shown.inner
}

/// Marks at multiples of 1, 2 or 5 times a power of ten, at least `spacing` points apart.
fn round_marks(input: GridInput, spacing: f32) -> Vec<GridMark> {
    let least = input.base_step_size * f64::from(spacing / BASE_SPACING);
    let power = 10f64.powf(least.log10().floor());
    let step_size = [1.0, 2.0, 5.0]
        .into_iter()
        .map(|digit| digit * power)
        .find(|&step| step >= least)
        .unwrap_or(10.0 * power);
    let steps = (input.bounds.0 / step_size).ceil() as i64..=(input.bounds.1 / step_size).floor() as i64;
    steps.take(100).map(|step| GridMark { value: step as f64 * step_size, step_size }).collect()
}

fn tick(value: f64) -> String {
    let (scale, suffix) = [(1e9, "G"), (1e6, "M"), (1e3, "k")]
        .into_iter()
        .find(|&(scale, _)| value.abs() >= scale)
        .unwrap_or((1.0, ""));
    format!("{}{suffix}", (value / scale) as f32)
}

/// A line through `points`, in pieces, since egui draws a sharp bend in one line as a wedge.
pub fn pieces(points: &[[f64; 2]], ink: Color32, width: f32) -> impl Iterator<Item = Line<'static>> {
    points.windows(2).map(move |ends| Line::new("", ends.to_vec()).color(ink).width(width))
}

/// The area between the two ends of the interval at each x.
pub fn band(intervals: &[(f64, [f64; 2])], fill: Color32) -> FilledArea {
    let xs: Vec<f64> = intervals.iter().map(|&(x, _)| x).collect();
    let [lows, highs] = [0, 1].map(|end| intervals.iter().map(|(_, ends)| ends[end]).collect::<Vec<_>>());
    FilledArea::new("", &xs, &lows, &highs).fill_color(fill).allow_hover(false)
}
