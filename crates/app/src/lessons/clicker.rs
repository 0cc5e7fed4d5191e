//! The keys that a presenter's clicker sends.

use egui::{Key, Ui};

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

/// The way that was asked for in this frame. A control that has the keyboard keeps the arrows.
pub fn pressed(ui: &Ui) -> Option<Direction> {
    let is_busy = ui.ctx().text_edit_focused() || widgets::is_dialog_open(ui) || widgets::is_pointer_down(ui);
    if is_busy || !ui.is_enabled() {
        return None;
    }
    let page_key = PAGE_KEYS
        .into_iter()
        .find(|&(key, _)| ui.input(|input| input.key_pressed(key) && input.modifiers.is_none()));
    let arrow = ARROWS.into_iter().find(|&(key, _)| widgets::key_pressed(ui, key));
    page_key.or(arrow).map(|(_, direction)| direction)
}
