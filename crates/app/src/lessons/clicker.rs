//! The keys that a presenter's clicker sends.

use egui::{Key, Modifiers, Ui};

use crate::widgets;

#[derive(Clone, Copy)]
pub enum Direction {
    Back,
    Forward,
}

const PAGE_KEYS: [(Key, Direction); 2] =
    [(Key::PageUp, Direction::Back), (Key::PageDown, Direction::Forward)];
const ARROWS: [(Key, Direction); 4] = [
    (Key::ArrowLeft, Direction::Back),
    (Key::ArrowUp, Direction::Back),
    (Key::ArrowRight, Direction::Forward),
    (Key::ArrowDown, Direction::Forward),
];

/// The way that was asked for in this frame. A control that has the keyboard keeps the arrows,
/// and the panel around it keeps a page key until it has scrolled to its end.
pub fn pressed(ui: &Ui) -> Option<Direction> {
    let is_busy = ui.ctx().text_edit_focused() || widgets::is_dialog_open(ui) || widgets::is_pointer_down(ui);
    if is_busy || !ui.is_enabled() {
        return None;
    }
    let is_pressed = |key| ui.input(|input| input.key_pressed(key) && input.modifiers.is_none());
    let page_key = PAGE_KEYS.into_iter().find(|&(key, _)| is_pressed(key) && !widgets::would_scroll(ui, key));
    let arrow = ARROWS.into_iter().find(|&(key, _)| widgets::key_pressed(ui, key));
    let (key, direction) = page_key.or(arrow)?;
    // It must not scroll the new step as well.
    ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    Some(direction)
}
