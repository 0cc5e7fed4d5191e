//! Picking one of a chart's spots, with the pointer or the arrow keys.

use egui::{EventFilter, Id, Key, Label, Pos2, Response, StrokeKind, Tooltip, Ui};
use wanderlab_present::chart::Chart;

use super::area::PlotArea;
use crate::theme::colours;
use crate::touch;

const RING_RADIUS: f32 = 7.0;

/// The spot that the pointer or the arrow keys are on.
pub struct PointedSpot {
    /// The number that the chart's maker gave it.
    pub number: u64,
    /// In words, if the chart has that.
    pub value: Option<String>,
    /// By a click, or by Enter.
    pub is_opened: bool,
    plot: Response,
    position: Pos2,
}

impl PointedSpot {
    pub fn show_tip(&self, contents: impl FnOnce(&mut Ui)) {
        let plot = &self.plot;
        Tooltip::always_open(plot.ctx.clone(), plot.layer_id, plot.id, self.position)
            .gap(14.0)
            .show(contents);
    }
}

/// Rings the spot that is pointed at, and shows the chart's tip for it.
pub fn show_pointed(ui: &Ui, plot: Response, area: &PlotArea, chart: &Chart) -> Option<PointedSpot> {
    touch::read_by_taps(ui, &plot);
    let pointer = plot.hover_pos().filter(|_| !touch::is_scrolling(ui));
    let under_pointer = pointer.and_then(|pointer| nearest_spot(chart, area, pointer));
    let mut under_keys = None;
    if plot.has_focus() {
        under_keys = follow_arrow_keys(ui, &plot, chart);
        area.painter.rect_stroke(plot.rect, 3, ui.visuals().selection.stroke, StrokeKind::Outside);
    }
    let is_entered = plot.has_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    let index = if is_entered { under_keys? } else { under_pointer.or(under_keys)? };

    let spot = chart.spots[index];
    let position = area.on_screen(spot.at);
    area.painter.circle_stroke(position, RING_RADIUS, (4.0, colours(ui).card));
    area.painter.circle_stroke(position, RING_RADIUS, (2.0, colours(ui).text));
    let value = chart.spot_values.get(index).cloned();
    let is_opened = is_entered || (plot.clicked() && click_opens(ui, &plot, index));
    let pointed = PointedSpot { number: spot.number, value, is_opened, plot, position };
    if let Some(tip) = &chart.tip {
        pointed.show_tip(|ui| {
            ui.add(Label::new(tip(spot)).extend());
        });
    }
    Some(pointed)
}

/// A finger's first tap on a spot only reads it.
fn click_opens(ui: &Ui, plot: &Response, index: usize) -> bool {
    let id = Id::unique("last tapped spot");
    let last_tapped = ui.data(|data| data.get_temp(id));
    ui.data_mut(|data| data.insert_temp(id, (plot.id, index)));
    !touch::is_in_use(ui) || last_tapped == Some((plot.id, index))
}

/// The index of the spot that is nearest along x, and of those the nearest along y.
fn nearest_spot(chart: &Chart, area: &PlotArea, pointer: Pos2) -> Option<usize> {
    (0..chart.spots.len()).min_by_key(|&index| {
        let gap = (area.on_screen(chart.spots[index].at) - pointer).abs();
        (gap.x as u32, gap.y as u32)
    })
}

/// The index of the spot that the keys have led to. The arrows stay within the plot, and Tab leaves it.
fn follow_arrow_keys(ui: &Ui, plot: &Response, chart: &Chart) -> Option<usize> {
    let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(plot.id, arrows));

    let last = chart.spots.len().checked_sub(1)?;
    let id = plot.id.with("spot");
    let mut index = ui.data(|data| data.get_temp(id)).unwrap_or(0).min(last);
    for (key, direction) in [
        (Key::ArrowLeft, [-1.0, 0.0]),
        (Key::ArrowRight, [1.0, 0.0]),
        (Key::ArrowDown, [0.0, -1.0]),
        (Key::ArrowUp, [0.0, 1.0]),
    ] {
        if ui.input(|input| input.key_pressed(key)) {
            index = next_spot(chart, index, direction).unwrap_or(index);
        }
    }
    ui.data_mut(|data| data.insert_temp(id, index));
    Some(index)
}

/// Of the spots that lie in `direction`, the nearest along x, and of those the nearest along y.
fn next_spot(chart: &Chart, from: usize, direction: [f64; 2]) -> Option<usize> {
    let origin = chart.spots[from].at;
    let offset = |index: usize| [0, 1].map(|axis| chart.spots[index].at[axis] - origin[axis]);
    let is_ahead = |&index: &usize| {
        let [x, y] = offset(index);
        x * direction[0] + y * direction[1] > 0.0
    };
    // Floats that are not negative have the same order as their bits.
    (0..chart.spots.len()).filter(is_ahead).min_by_key(|&index| offset(index).map(|gap| gap.abs().to_bits()))
}
