//! What a chart's colours stand for.

use egui::{Align2, FontId, Mesh, Sense, Shape, Ui, pos2, vec2};
use wanderlab_present::chart::{Chart, ColourBar, Key, LegendEntry};

use super::area::join_as_strip;
use crate::theme::{colours, ink_colour, rgb};
use crate::widgets;

/// A colour bar blends between this many steps of its scale.
const BAR_STEPS: u32 = 32;
const BAR_HEIGHT: f32 = 12.0;

pub fn show_legend(ui: &mut Ui, chart: &Chart) {
    if let Some(bar) = &chart.colour_bar {
        show_colour_bar(ui, bar);
    }
    if !chart.legend_title.is_empty() {
        widgets::small(ui, format!("{}:", chart.legend_title));
    }
    for LegendEntry { name, ink, key } in &chart.legend {
        let (swatch, _) = ui.allocate_exact_size(vec2(16.0, 16.0), Sense::hover());
        let colour = ink_colour(ui, *ink);
        match key {
            Key::Square => {
                ui.painter().rect_filled(swatch, 3, colour);
            }
            Key::Dots => {
                let ends = [swatch.left_center(), swatch.right_center()];
                ui.painter().extend(Shape::dotted_line(&ends, colour, 5.0, 1.2));
            }
        }
        ui.label(name);
        ui.add_space(8.0);
    }
}

fn show_colour_bar(ui: &mut Ui, bar: &ColourBar) {
    widgets::small(ui, &bar.title);
    let (space, _) = ui.allocate_exact_size(vec2(280.0, 30.0), Sense::hover());
    // The labels at the two ends are centred on them, and need a margin.
    let strip = space.shrink2(vec2(14.0, 0.0));
    let x_at = |share: f64| strip.left() + share as f32 * strip.width();

    let [low, high] = bar.extent;
    let mut mesh = Mesh::default();
    for step in 0..=BAR_STEPS {
        let share = f64::from(step) / f64::from(BAR_STEPS);
        let colour = rgb(bar.colour(low + share * (high - low)));
        mesh.colored_vertex(pos2(x_at(share), strip.top()), colour);
        mesh.colored_vertex(pos2(x_at(share), strip.top() + BAR_HEIGHT), colour);
    }
    join_as_strip(&mut mesh);
    ui.painter().add(mesh);

    for (share, label) in bar.ticks() {
        let position = pos2(x_at(share), strip.top() + BAR_HEIGHT + 2.0);
        ui.painter().text(position, Align2::CENTER_TOP, label, FontId::proportional(12.0), colours(ui).text);
    }
}
