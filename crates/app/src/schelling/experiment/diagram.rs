//! A panel as a phase diagram: a coloured cell for each point.

use egui::{
    Align2, CursorIcon, FontId, Mesh, Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};
use wanderlab_study::sweep::{Panel, Reading};

use super::ink;
use crate::theme::colours;

/// The room for a letter of a value on an axis, and for a line of them.
const LETTER: f32 = 8.0;
const LINE: f32 = 20.0;

/// Gives the point under the pointer. The colours span `extent`.
pub fn show(ui: &mut Ui, panel: &Panel, reading: Reading, extent: [f64; 2]) -> (Response, Option<u64>) {
    let ([(_, xs), (_, ys)], colours) = (&panel.axes, colours(ui));
    let width = |values: &[String]| LETTER * values.iter().map(String::len).max().unwrap_or(0) as f32 + 10.0;
    let (id, space) = ui.allocate_space(ui.available_size());
    let grid = Rect::from_min_max(space.min + vec2(width(ys), 0.0), space.max - vec2(0.0, LINE));
    let response = ui.interact(grid, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Image, true, format!("Phase diagram {}", panel.title).trim())
    });

    let size = grid.size() / vec2(xs.len() as f32, ys.len() as f32);
    let cell = |x: usize, y: usize| {
        Rect::from_min_size(grid.left_bottom() + size * vec2(x as f32, -1.0 - y as f32), size)
    };
    let (mut mesh, seam) = (Mesh::default(), if size.min_elem() > 10.0 { 0.5 } else { 0.0 });
    for (x, y) in (0..xs.len()).flat_map(|x| (0..ys.len()).map(move |y| (x, y))) {
        let estimate = panel.summary(x, y).and_then(|summary| reading.of(summary));
        let fill = estimate.map_or(colours.page, |estimate| ink(reading.colour(estimate.value, extent)));
        mesh.add_colored_rect(cell(x, y).shrink(seam), fill);
    }
    let painter = ui.painter();
    painter.add(mesh);
    let write = |at, anchor, value: &String| {
        painter.text(at, anchor, value, FontId::proportional(13.0), colours.text)
    };
    let every = |needed: f32, room: f32| (needed / room.max(0.001)).ceil().max(1.0) as usize;
    for (x, value) in xs.iter().enumerate().step_by(every(width(xs), size.x)) {
        write(pos2(cell(x, 0).center().x, grid.bottom() + 3.0), Align2::CENTER_TOP, value);
    }
    for (y, value) in ys.iter().enumerate().step_by(every(LINE, size.y)) {
        write(pos2(grid.left() - 6.0, cell(0, y).center().y), Align2::RIGHT_CENTER, value);
    }

    let hovered = response.hover_pos().map(|pointer| {
        let x = (((pointer.x - grid.left()) / size.x) as usize).min(xs.len() - 1);
        let y = (((grid.bottom() - pointer.y) / size.y) as usize).min(ys.len() - 1);
        painter.rect_stroke(cell(x, y), 0, (4.0, colours.card), StrokeKind::Middle);
        painter.rect_stroke(cell(x, y), 0, (2.0, colours.text), StrokeKind::Middle);
        panel.point(x, y)
    });
    (response, hovered)
}
