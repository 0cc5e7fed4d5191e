//! A fleet's estimates, closing in on the exact values as ships are added.

use egui::{Ui, vec2};
use egui_plot::{HLine, HoverPosition, Points};
use wanderlab_study::words::{amount, counted};
use wanderlab_study::wormhole::{Course, FleetResult};

use crate::plot::{band, pieces};
use crate::theme::colours;
use crate::widgets;

/// With less height than this, the plots stand side by side.
const STACKED_FROM: f32 = 170.0;

pub fn show(ui: &mut Ui, fleet: &FleetResult) {
    if fleet.exact.is_some() {
        widgets::small(ui, "Gold: the exact value, and where 95% of fleets fall");
    }
    let (space, gap) = (ui.available_size(), ui.spacing().item_spacing);
    let both = |ui: &mut Ui, size| {
        for course in fleet.convergence() {
            widgets::boxed(ui, size, |ui| show_course(ui, &course));
        }
    };
    if space.y < STACKED_FROM {
        ui.horizontal_top(|ui| both(ui, vec2((space.x - gap.x) / 2.0, space.y)));
    } else {
        both(ui, vec2(space.x, (space.y - gap.y) / 2.0));
    }
}

fn show_course(ui: &mut Ui, course: &Course) {
    let colours = colours(ui);
    widgets::small(ui, course.title);
    if course.estimates.is_empty() {
        widgets::small(ui, "No ship escaped.");
        return;
    }
    let label = |position: &HoverPosition| match position {
        HoverPosition::NearDataPoint { position, .. } => {
            Some(format!("{} after {}", amount(position.y), counted(position.x as u64, "ship")))
        }
        HoverPosition::Elsewhere { .. } => None,
    };
    crate::plot::show(
        ui,
        &format!("{}, as ships are added", course.title),
        |plot| plot.include_x(0.0).label_formatter(label),
        |plot| {
            if course.band.len() > 1 {
                plot.add(band(&course.band, colours.gold.gamma_multiply(0.22)));
            }
            if let Some(exact) = course.exact {
                plot.hline(HLine::new("Exact", exact).color(colours.gold).width(1.5).allow_hover(false));
            }
            pieces(&course.estimates, colours.accent_ink, 1.8).for_each(|piece| plot.line(piece));
            if let Some(&last) = course.estimates.last() {
                plot.points(Points::new("", vec![last]).radius(3.0).color(colours.accent_ink));
            }
        },
    );
}
