//! A picture that stays in sight, with a panel beside it or under it: whichever lets the picture be larger.

use std::ops::RangeInclusive;

use egui::{Align, Layout, Rect, Ui, UiBuilder, Vec2, vec2};

use crate::widgets::GAP;

/// The widths of a panel that holds a form or a lesson.
pub const PANEL_WIDTHS: RangeInclusive<f32> = 330.0..=720.0;

/// The shares of the height that a picture over its panel may take.
const LEAST_HEIGHT_SHARE: f32 = 0.2;
const MOST_HEIGHT_SHARE_IF_TALL: f32 = 0.56;
const MOST_HEIGHT_SHARE_IF_WIDE: f32 = 0.69;
/// On an upright phone, this holds a button and its result.
const LEAST_PANEL_HEIGHT: f32 = 270.0;
/// In a lower space there would be no room to read under the picture.
const LEAST_HEIGHT_TO_STACK: f32 = 420.0;

/// A panel as wide as this, in a window as high, has type of the usual size.
const ROOM_FOR_USUAL_TYPE: Vec2 = vec2(440.0, 560.0);
const LARGEST_TYPE_SCALE: f32 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Part {
    Picture,
    Panel,
}

struct PartSizes {
    picture: Vec2,
    panel: Vec2,
}

/// Fills the space, calling `show` for each part. `aspect` is the picture's width over its height.
pub fn split(
    ui: &mut Ui,
    aspect: f32,
    panel_widths: RangeInclusive<f32>,
    mut show: impl FnMut(&mut Ui, Part),
) {
    let space = ui.available_size();
    let sizes = divide(space, aspect, &panel_widths);
    let corner = ui.cursor().min;
    let picture = Rect::from_min_size(corner, sizes.picture);
    let panel = Rect::from_min_size(corner + space - sizes.panel, sizes.panel);
    for (part, rect) in [(Part::Picture, picture), (Part::Panel, panel)] {
        let builder = UiBuilder::new().id_salt(part).max_rect(rect).layout(Layout::top_down(Align::Min));
        show(&mut ui.new_child(builder), part);
    }
    ui.allocate_space(space);
}

fn divide(space: Vec2, aspect: f32, panel_widths: &RangeInclusive<f32>) -> PartSizes {
    // How wide the picture could be in each arrangement.
    let width_beside = (space.y * aspect).min(space.x - panel_widths.start() - GAP);
    let height_share = if space.x > space.y { MOST_HEIGHT_SHARE_IF_WIDE } else { MOST_HEIGHT_SHARE_IF_TALL };
    let width_over = space.x.min(height_share * space.y * aspect);

    let is_too_low_to_stack = space.y < LEAST_HEIGHT_TO_STACK && width_beside > 0.25 * space.x;
    if width_beside >= width_over || is_too_low_to_stack {
        let width = width_beside.max(space.x - panel_widths.end() - GAP);
        PartSizes { picture: vec2(width, space.y), panel: vec2(space.x - width - GAP, space.y) }
    } else {
        let mut height = width_over / aspect;
        if space.x < space.y {
            height = height.min(space.y - LEAST_PANEL_HEIGHT - GAP);
        }
        let height = height.max(LEAST_HEIGHT_SHARE * space.y);
        PartSizes { picture: vec2(space.x, height), panel: vec2(space.x, space.y - height - GAP) }
    }
}

/// Type for the back of a room, where the panel can hold it. Gives how much larger it is.
pub fn enlarge_type(ui: &mut Ui) -> f32 {
    let room = vec2(ui.available_width(), ui.ctx().content_rect().height());
    let scale = (room / ROOM_FOR_USUAL_TYPE).min_elem().clamp(1.0, LARGEST_TYPE_SCALE);
    for font in ui.style_mut().text_styles.values_mut() {
        font.size *= scale;
    }
    scale
}
