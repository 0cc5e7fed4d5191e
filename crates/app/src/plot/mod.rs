//! Draws a chart from `present` in the window.

mod area;
mod axes;
mod legend;
mod spots;

use egui::{Role, Ui, WidgetInfo};
use wanderlab_present::chart::Chart;

use self::area::PlotArea;
pub use self::legend::show_legend;
pub use self::spots::PointedSpot;
use crate::descriptions;
use crate::theme::ink_colour;

/// Fills the space. Gives the spot that the pointer or the arrow keys are on.
pub fn show(ui: &mut Ui, name: &str, chart: &Chart) -> Option<PointedSpot> {
    let axes = axes::show(ui, name, chart);
    axes.response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
    descriptions::attach(&axes.response, || descriptions::of_chart(chart));
    let area = PlotArea::new(ui, axes.response.rect, axes.transform);
    for (mark, ink) in &chart.marks {
        area.draw(mark, ink_colour(ui, *ink));
    }
    spots::show_pointed(ui, axes.response, &area, chart)
}
