//! What the picture's symbols and colours stand for.

use egui::{Align, Color32, Layout, Mesh, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};
use wanderlab_present::picture::colours;
use wanderlab_present::wormhole::Heat;

use super::editor::Piece;
use super::map_tools::{self, PIECES};
use crate::widgets;

/// The strips of colour that make up the scale.
const STRIPS: u16 = 128;
/// The room for one of the scale's numbers.
const LABEL_WIDTH: f32 = 64.0;

pub fn show_symbols(ui: &mut Ui, can_drag: bool) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        for (piece, name) in &PIECES[..4] {
            let name = if *piece == Piece::Start { "Ship" } else { name };
            if ui.available_size_before_wrap().x < 30.0 + 9.0 * name.len() as f32 {
                ui.end_row();
            }
            ui.add(map_tools::icon(ui, *piece).alt_text(format!("{name} symbol")));
            ui.label(name);
            ui.add_space(7.0);
        }
        if can_drag && ui.available_size_before_wrap().x > 190.0 {
            widgets::at_right(ui, |ui| widgets::small(ui, "Drag S, E or A to move it"));
        }
    });
}

pub fn show_heat(ui: &mut Ui, heat: &Heat) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let labels = heat.legend();
    if labels.is_empty() {
        ui.label("No cell has a value on this map.");
    } else {
        show_scale(ui, &labels);
    }
    let ratios = if heat.is_by_ratios() { " The colours go by ratios." } else { "" };
    widgets::small(ui, format!("{}{ratios}", heat.layer.words().1));
}

fn show_scale(ui: &mut Ui, labels: &[String]) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 29.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Colour scale"));
    let bar = rect.shrink2(vec2(0.4 * LABEL_WIDTH, 0.0)).with_max_y(rect.top() + 11.0);
    let steps = (labels.len() - 1) as f32;
    let mut mesh = Mesh::default();
    for strip in 0..STRIPS {
        let [from, to] = [strip, strip + 1].map(|edge| f32::from(edge) / f32::from(STRIPS));
        let [r, g, b] = colours::scale((from * steps).into(), [0.0, steps.into()]);
        let strip = Rect::from_min_max(bar.lerp_inside(vec2(from, 0.0)), bar.lerp_inside(vec2(to, 1.0)));
        mesh.add_colored_rect(strip, Color32::from_rgb(r, g, b));
    }
    ui.painter().add(mesh);
    for (label, step) in labels.iter().zip(0u8..) {
        let along = if steps > 0.0 { f32::from(step) / steps } else { 0.5 };
        let middle = bar.lerp_inside(vec2(along, 1.0)) + vec2(0.0, 10.0);
        let place = UiBuilder::new().max_rect(Rect::from_center_size(middle, vec2(LABEL_WIDTH, 16.0)));
        ui.new_child(place.layout(Layout::top_down(Align::Center))).small(label);
    }
}
