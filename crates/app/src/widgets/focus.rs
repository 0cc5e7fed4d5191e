//! Shows which widget has the keyboard, whatever kind it is.

use egui::{Context, Id, Order, Popup, Response, StrokeKind, Ui};

use super::input::is_dialog_open;
use crate::theme::colours;

/// Enough for two scrolls: a panel within a panel needs the second.
const FRAMES_TO_REVEAL: u8 = 4;
/// How far the ring reaches beyond its widget.
pub(super) const RING_REACH: f32 = 3.0;

#[derive(Clone, Copy, Default)]
struct Focus {
    widget: Option<Id>,
    /// For how many more frames the panels keep that widget in sight. After that they may scroll away.
    frames_to_reveal: u8,
    /// The page's widget that last had the keyboard, and gets it back from a menu or a dialog.
    opener: Option<Id>,
    was_covered: bool,
}

/// For the end of a frame.
pub fn show_focus(ui: &Ui) {
    let widget = focused(ui.ctx());
    let mut focus = Focus::load(ui.ctx());
    focus.note(ui, widget.as_ref().map(|widget| widget.id));
    focus.return_to_opener(ui, widget.as_ref());
    ui.data_mut(|data| data.insert_temp(Focus::key(), focus));
    if let Some(widget) = widget {
        draw_ring(ui, &widget);
    }
}

pub(super) fn focused(ctx: &Context) -> Option<Response> {
    ctx.read_response(ctx.memory(|memory| memory.focused())?)
}

/// Whether the panels should scroll to the focused widget in this frame.
pub(super) fn is_to_be_revealed(ctx: &Context) -> bool {
    // In the frame after a scroll the widgets still stand where they did, so another would overshoot.
    let frames_left = Focus::load(ctx).frames_to_reveal;
    frames_left > 0 && frames_left.is_multiple_of(2)
}

impl Focus {
    fn key() -> Id {
        Id::unique("focus")
    }

    fn load(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Self::key())).unwrap_or_default()
    }

    fn note(&mut self, ui: &Ui, widget: Option<Id>) {
        // Nothing may slide away under a pointer, which can only reach what is in sight anyway.
        let is_pointing = ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
        let has_moved = widget.is_some() && widget != self.widget && !is_pointing;
        self.widget = widget;
        self.frames_to_reveal =
            if has_moved { FRAMES_TO_REVEAL } else { self.frames_to_reveal.saturating_sub(1) };
        if self.frames_to_reveal > 0 {
            ui.ctx().request_repaint();
        }
    }

    fn return_to_opener(&mut self, ui: &Ui, widget: Option<&Response>) {
        if ui.input(|input| input.pointer.any_pressed()) {
            self.opener = None;
        }
        let is_covered = is_dialog_open(ui) || Popup::is_any_open(ui.ctx());
        match widget {
            Some(widget) if widget.layer_id.order == Order::Background => {
                self.opener = Some(widget.id);
                self.was_covered = is_covered;
            }
            None if !is_covered => {
                if let Some(opener) = self.opener.take().filter(|_| self.was_covered) {
                    ui.memory_mut(|memory| memory.request_focus(opener));
                    ui.ctx().request_repaint();
                }
            }
            _ => self.was_covered = true,
        }
    }
}

/// A line in the colour of the text, set off from the widget by one in the colour of a card.
fn draw_ring(ui: &Ui, widget: &Response) {
    let in_sight = widget.interact_rect;
    if !in_sight.is_positive() {
        return;
    }
    let colours = colours(ui);
    let painter = ui.ctx().layer_painter(widget.layer_id).with_clip_rect(in_sight.expand(RING_REACH));
    painter.rect_stroke(widget.rect, 7, (RING_REACH, colours.text), StrokeKind::Outside);
    painter.rect_stroke(widget.rect, 7, (1.0, colours.card), StrokeKind::Outside);
}
