//! Cards, boxes and dialogs, which hold other widgets.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Align, Frame, Id, Layout, Modal, ScrollArea, TextWrapMode, Ui, UiBuilder, Vec2};

use super::key_scrolling::KeyScrolling;
use super::text::{heading, size_to_fit};
use crate::theme::colours;

/// The space between two cards.
pub const GAP: f32 = 10.0;
/// The width of the column that holds a card's heading and button.
pub const ACTION_WIDTH: f32 = 156.0;
const CARD_MARGIN: f32 = 12.0;
const WIDEST_PHONE: f32 = 620.0;

/// Whether the window is about as narrow as a phone.
pub fn is_narrow(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < WIDEST_PHONE
}

/// Whether the window is at least of this size. A layout goes by that and not by the space left, so that a warning's
/// strip does not rearrange the page.
pub fn has_window_of(ui: &Ui, size: Vec2) -> bool {
    let window = ui.ctx().content_rect().size();
    window.x >= size.x && window.y >= size.y
}

/// The width of each of `count` equal columns with gaps between them.
pub fn column_width(whole_width: f32, count: usize) -> f32 {
    (whole_width + GAP) / count as f32 - GAP
}

/// A raised surface as wide as the space.
pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let colours = colours(ui);
    let frame = Frame::new()
        .fill(colours.card)
        .stroke((1.0, colours.border))
        .corner_radius(12)
        .inner_margin(CARD_MARGIN);
    let at_full_width = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    frame.show(ui, |ui| ui.vertical(at_full_width).inner).inner
}

/// A card as wide and as high as the space.
pub fn full_card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    card(ui, |ui| {
        ui.set_min_height(ui.available_height());
        contents(ui)
    })
}

/// Fills the space, and scrolls up and down. Each `name` keeps its own position.
pub fn scrolling<R>(ui: &mut Ui, name: impl Hash + Debug, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .show_with_keys(ui, contents)
        .inner
}

/// A card that fills the space, and whose contents scroll.
pub fn scrolling_card<R>(ui: &mut Ui, name: impl Hash + Debug, contents: impl FnOnce(&mut Ui) -> R) -> R {
    full_card(ui, |ui| scrolling(ui, name, contents))
}

/// Lays `contents` out, top down, in a space of exactly `size`.
pub fn boxed<R>(ui: &mut Ui, size: Vec2, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let (id, rect) = ui.allocate_space(size);
    let builder = UiBuilder::new().id_salt(id).max_rect(rect).layout(Layout::top_down(Align::Min));
    contents(&mut ui.new_child(builder))
}

/// Lays `contents` out, top down, in a space that is at least `width` wide and as high as they need.
pub fn column(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    ui.vertical(|ui| {
        ui.set_width(width);
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        contents(ui);
    });
}

/// Lays `contents` out from the right end of the row.
pub fn at_right<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::right_to_left(Align::Center), contents).inner
}

/// A window over the app, with a title and a Close button. Returns whether it is still open.
pub fn dialog(ui: &Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let margin = if is_narrow(ui) { 10.0 } else { 18.0 };
    let frame = Frame::window(ui.style()).inner_margin(margin);
    let screen = ui.ctx().content_rect().size();
    let modal = Modal::new(Id::unique(title)).frame(frame).show(ui.ctx(), |ui| {
        ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
            node.set_modal();
            node.set_description(title);
        });
        ui.set_width(width.min(screen.x - 3.5 * margin));
        ui.set_max_height(screen.y - 4.0 * margin);
        ui.horizontal(|ui| show_title_row(ui, title));
        contents(ui);
    });
    !modal.should_close()
}

fn show_title_row(ui: &mut Ui, title: &str) {
    let size = size_to_fit(title, ui.available_width() - 40.0, 13.0..=18.0);
    heading(ui, title, size);
    if at_right(ui, |ui| ui.button("Close")).clicked() {
        ui.close();
    }
}
