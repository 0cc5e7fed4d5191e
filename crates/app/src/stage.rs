//! A picture that stays in sight, with a panel beside it or under it: whichever lets the picture be larger.

use std::ops::RangeInclusive;

use egui::{ScrollArea, Ui, vec2};

use crate::widgets::{self, GAP};

/// The widths of a panel that holds a form or a lesson.
pub const PANEL: RangeInclusive<f32> = 330.0..=720.0;
/// The share of the height that a picture over its panel may take, in a tall space and in a wide one.
const MOST_HEIGHT: [f32; 2] = [0.56, 0.69];

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Picture,
    Panel,
}

/// Fills the space. `aspect` is the picture's width over its height.
pub fn split(ui: &mut Ui, aspect: f32, panel: RangeInclusive<f32>, mut show: impl FnMut(&mut Ui, Part)) {
    let space = ui.available_size();
    let beside = (space.y * aspect).min(space.x - panel.start() - GAP);
    let over = space.x.min(MOST_HEIGHT[usize::from(space.x > space.y)] * space.y * aspect);
    // Under a low picture there would be no room to read.
    let is_low = space.y < 420.0 && beside > 0.25 * space.x;
    let (picture, rest) = if beside >= over || is_low {
        let width = beside.max(space.x - panel.end() - GAP);
        (vec2(width, space.y), vec2(space.x - width - GAP, space.y))
    } else {
        let height = (over / aspect).max(0.2 * space.y);
        (vec2(space.x, height), vec2(space.x, space.y - height - GAP))
    };
    let corner = ui.cursor().min;
    for (part, rect) in [
        (Part::Picture, egui::Rect::from_min_size(corner, picture)),
        (Part::Panel, egui::Rect::from_min_size(corner + space - rest, rest)),
    ] {
        let place = egui::UiBuilder::new().id_salt(part == Part::Panel).max_rect(rect);
        show(&mut ui.new_child(place.layout(egui::Layout::top_down(egui::Align::Min))), part);
    }
    ui.allocate_space(space);
}

/// A card that fills the space, and scrolls. Each `name` keeps its own position.
pub fn panel<R>(
    ui: &mut Ui,
    name: impl std::hash::Hash + std::fmt::Debug,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    widgets::full_card(ui, |ui| scrolling(ui, name, contents))
}

pub fn scrolling<R>(
    ui: &mut Ui,
    name: impl std::hash::Hash + std::fmt::Debug,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0).show(ui, contents).inner
}

/// Type for the back of a room, where the panel can hold it. Gives how much larger it is.
pub fn enlarge(ui: &mut Ui) -> f32 {
    let scale = (ui.available_width() / 440.0).min(ui.ctx().content_rect().height() / 560.0).clamp(1.0, 1.6);
    ui.style_mut().text_styles.values_mut().for_each(|font| font.size *= scale);
    scale
}
