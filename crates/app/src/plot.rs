//! Charts in the window. egui_plot gives the axes and the grid.

use egui::{
    Color32, EventFilter, FontId, Key, Mesh, Painter, Pos2, Rect, Response, Role, Sense, Shape, Stroke,
    TextStyle, Tooltip, Ui, WidgetInfo, vec2,
};
use egui_plot::{AxisHints, GridInput, GridMark, Plot, PlotBounds, PlotPoint};
use wanderlab_present::chart::{Chart, ColourBar, Ink, Mark, Point};

use crate::theme::colours;

/// The least distance between grid lines, in points, that egui_plot asks marks for.
const BASE_SPACING: f32 = 10.0;
/// The room for a letter of a name on an axis.
const LETTER: f32 = 8.0;

fn colour(ui: &Ui, Ink(light, dark): Ink) -> Color32 {
    let [red, green, blue] = if ui.visuals().dark_mode { dark } else { light };
    Color32::from_rgb(red, green, blue)
}

/// The spot that the pointer or the arrow keys are on.
pub struct Pointed {
    pub number: u64,
    /// By a click, or by Enter.
    pub is_opened: bool,
    response: Response,
    at: Pos2,
}

impl Pointed {
    pub fn tip(&self, contents: impl FnOnce(&mut Ui)) {
        let Response { ctx, layer_id, id, .. } = &self.response;
        Tooltip::always_open(ctx.clone(), *layer_id, *id, self.at).gap(14.0).show(contents);
    }
}

/// Fills the space.
pub fn show(ui: &mut Ui, name: &str, chart: &Chart) -> Option<Pointed> {
    let hints = |axis: usize, hints: AxisHints<'static>| {
        vec![hints.label_spacing(1.0..=2.0).formatter(move |mark, _| chart.tick(axis, mark.value))]
    };
    let space = ui.available_size() - vec2(40.0, 24.0);
    let grid = |axis: usize, spacing: f32| {
        let letters = chart.categories[axis].iter().map(String::len).max().filter(|_| axis == 0);
        let most = (space[axis] / letters.map_or(spacing, |letters| LETTER * letters as f32 + 10.0)) as usize;
        // egui_plot fades a mark by its step, which here is always wide enough.
        move |input: GridInput| {
            let step_size = input.bounds.1 - input.bounds.0;
            chart.ticks(axis, most).into_iter().map(|value| GridMark { value, step_size }).collect()
        }
    };
    let plot = Plot::new(name)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_background(false)
        .show_x(false)
        .show_y(false)
        .custom_x_axes(hints(0, AxisHints::new_x()))
        .custom_y_axes(hints(1, AxisHints::new_y().min_thickness(30.0)))
        .grid_color(colours(ui).border)
        .grid_spacing(BASE_SPACING..=20.0)
        .x_grid_spacer(grid(0, 46.0))
        .y_grid_spacer(grid(1, 22.0))
        .min_size(vec2(40.0, 40.0));
    let [xs, ys] = [0, 1].map(|axis| chart.range(axis));
    let shown = ui.scope(|ui| {
        ui.style_mut().text_styles.insert(TextStyle::Body, FontId::proportional(13.0));
        plot.show(ui, |plot| {
            plot.set_plot_bounds(PlotBounds::from_min_max([xs.start, ys.start], [xs.end, ys.end]))
        })
    });
    let (response, transform) = (shown.inner.response, shown.inner.transform);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
    let (painter, place) = (ui.painter_at(response.rect.expand(4.0)), |[x, y]: Point| {
        transform.position_from_point(&PlotPoint::new(x, y))
    });
    chart.marks.iter().for_each(|(mark, ink)| draw(&painter, mark, colour(ui, *ink), response.rect, &place));

    // The nearest value of x, and of the spots there the nearest.
    let nearest = response.hover_pos().and_then(|pointer| {
        let distance =
            |(at, _): &&(Point, u64)| <[f32; 2]>::from((place(*at) - pointer).abs()).map(|gap| gap as u32);
        chart.spots.iter().min_by_key(distance)
    });
    let keyed = response.has_focus().then(|| spot_under_keys(ui, &response, chart)).flatten();
    if response.has_focus() {
        painter.rect_stroke(response.rect, 3, ui.visuals().selection.stroke, egui::StrokeKind::Outside);
    }
    let is_entered = response.has_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    let &(at, number) = if is_entered { keyed } else { nearest.or(keyed) }?;
    painter.circle_stroke(place(at), 7.0, (4.0, colours(ui).card));
    painter.circle_stroke(place(at), 7.0, (2.0, colours(ui).text));
    let pointed = Pointed { number, is_opened: response.clicked() || is_entered, response, at: place(at) };
    chart
        .tip
        .iter()
        .for_each(|tip| pointed.tip(|ui| drop(ui.add(egui::Label::new(tip(at, number)).extend()))));
    Some(pointed)
}

/// Left and right go along x, and up and down along y. Tab leaves the plot.
fn spot_under_keys<'a>(ui: &Ui, response: &Response, chart: &'a Chart) -> Option<&'a (Point, u64)> {
    let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
    let mut index = ui
        .data(|data| data.get_temp(response.id.with("spot")))
        .unwrap_or(0)
        .min(chart.spots.len().checked_sub(1)?);
    for (key, axis, sign) in [
        (Key::ArrowLeft, 0, -1.0),
        (Key::ArrowRight, 0, 1.0),
        (Key::ArrowDown, 1, -1.0),
        (Key::ArrowUp, 1, 1.0),
    ] {
        if ui.input(|input| input.key_pressed(key)) {
            let gaps =
                |other: usize| [0, 1].map(|axis| chart.spots[other].0[axis] - chart.spots[index].0[axis]);
            let onward = (0..chart.spots.len()).filter(|&other| sign * gaps(other)[axis] > 0.0);
            // The nearest value of x, and of the spots there the nearest.
            index = onward.min_by_key(|&other| gaps(other).map(|gap| gap.abs().to_bits())).unwrap_or(index);
        }
    }
    ui.data_mut(|data| data.insert_temp(response.id.with("spot"), index));
    chart.spots.get(index)
}

fn draw(painter: &Painter, mark: &Mark, ink: Color32, frame: Rect, place: &impl Fn(Point) -> Pos2) {
    let dashes = |path: &[Pos2]| painter.extend(Shape::dashed_line(path, Stroke::new(1.2, ink), 6.0, 5.0));
    // In pieces, since egui draws a sharp bend in one line as a wedge.
    let line = |points: &[Point], width: f32| {
        for ends in points.windows(2) {
            painter.line_segment([place(ends[0]), place(ends[1])], (width, ink));
        }
    };
    match mark {
        Mark::Line(points) => line(points, 2.2),
        Mark::Thin(points) => line(points, 1.2),
        Mark::Dashes(points) => dashes(&points.iter().copied().map(place).collect::<Vec<_>>()),
        Mark::Dots(points) => {
            painter.extend(points.iter().map(|&at| Shape::circle_filled(place(at), 3.5, ink)))
        }
        Mark::Specks(points) => painter
            .extend(points.iter().map(|&at| Shape::circle_filled(place(at), 2.2, ink.gamma_multiply(0.45)))),
        Mark::Crosses(points) => {
            for (at, arm) in
                points.iter().flat_map(|&at| [vec2(2.5, 2.5), vec2(2.5, -2.5)].map(|arm| (place(at), arm)))
            {
                painter.line_segment([at - arm, at + arm], (1.0, ink.gamma_multiply(0.8)));
            }
        }
        Mark::Band(intervals) => {
            let mut mesh = Mesh::default();
            for &(x, ends) in intervals {
                ends.iter().for_each(|&y| mesh.colored_vertex(place([x, y]), ink.gamma_multiply(0.25)));
            }
            (2..mesh.vertices.len() as u32).for_each(|last| mesh.add_triangle(last - 2, last - 1, last));
            painter.add(mesh);
        }
        Mark::Box([from, to]) => {
            // A mesh has no soft edges, which would show as seams between cells.
            let mut mesh = Mesh::default();
            mesh.add_colored_rect(Rect::from_two_pos(place(*from), place(*to)), ink);
            painter.add(mesh);
        }
        &Mark::Upright { x, is_dashed } => {
            let ends = [frame.top(), frame.bottom()].map(|y| Pos2::new(place([x, 0.0]).x, y));
            if is_dashed { dashes(&ends) } else { painter.extend([Shape::line_segment(ends, (1.5, ink))]) }
        }
    }
}

pub fn show_legend(ui: &mut Ui, chart: &Chart) {
    chart.colour_bar.iter().for_each(|bar| show_colour_bar(ui, bar));
    if !chart.legend_title.is_empty() {
        crate::widgets::small(ui, format!("{}:", chart.legend_title));
    }
    for (name, ink) in &chart.legend {
        let (swatch, _) = ui.allocate_exact_size(vec2(16.0, 16.0), Sense::hover());
        ui.painter().rect_filled(swatch, 3, colour(ui, *ink));
        ui.label(name);
        ui.add_space(8.0);
    }
}

fn show_colour_bar(ui: &mut Ui, bar: &ColourBar) {
    const STEPS: u32 = 32;
    crate::widgets::small(ui, &bar.title);
    let (space, _) = ui.allocate_exact_size(vec2(280.0, 30.0), Sense::hover());
    let (strip, [low, high], mut mesh) = (space.shrink2(vec2(14.0, 0.0)), bar.extent, Mesh::default());
    let x = |share: f64| strip.left() + share as f32 * strip.width();
    for share in (0..=STEPS).map(|step| f64::from(step) / f64::from(STEPS)) {
        let [red, green, blue] = bar.colour(low + share * (high - low));
        for y in [strip.top(), strip.top() + 12.0] {
            mesh.colored_vertex(Pos2::new(x(share), y), Color32::from_rgb(red, green, blue));
        }
    }
    (2..mesh.vertices.len() as u32).for_each(|last| mesh.add_triangle(last - 2, last - 1, last));
    ui.painter().add(mesh);
    for (share, label) in bar.ticks() {
        let at = Pos2::new(x(share), strip.top() + 14.0);
        ui.painter().text(at, egui::Align2::CENTER_TOP, label, FontId::proportional(12.0), colours(ui).text);
    }
}
