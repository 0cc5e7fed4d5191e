//! A strip under a panel, where the panel's main button waits while its own place has scrolled out of sight.

use egui::{Align, Id, Rect, Response, Ui, UiBuilder, Vec2, vec2};

use super::containers::{boxed, scrolling};

const DOCK_HEIGHT: f32 = 43.0;

/// Fills the space and scrolls, and keeps the first main button of `contents` in sight.
pub fn scrolling_with_dock(
    ui: &mut Ui,
    name: impl std::hash::Hash + std::fmt::Debug,
    contents: impl FnOnce(&mut Ui),
) {
    let space = ui.available_rect_before_wrap();
    let dock = space.with_min_y(space.bottom() - DOCK_HEIGHT + ui.spacing().item_spacing.y);
    let was_used = ui.data_mut(|data| data.remove_temp::<bool>(is_used())).unwrap_or(false);
    ui.data_mut(|data| data.insert_temp(free_dock(), dock));

    let taken = if was_used { DOCK_HEIGHT } else { 0.0 };
    boxed(ui, space.size() - vec2(0.0, taken), |ui| scrolling(ui, name, contents));

    ui.data_mut(|data| data.remove::<Rect>(free_dock()));
    if ui.data(|data| data.get_temp(is_used())).unwrap_or(false) != was_used {
        ui.ctx().request_repaint();
    }
}

/// The dock of the panel that is being drawn, if no button has it yet.
pub(super) fn take_dock(ui: &Ui) -> Option<Rect> {
    let dock = ui.data(|data| data.get_temp(free_dock()));
    ui.data_mut(|data| data.remove::<Rect>(free_dock()));
    dock
}

/// Makes room for a button of `size`, and has `add` draw it there or in the dock.
pub(super) fn place(
    ui: &mut Ui,
    dock: Rect,
    size: Vec2,
    add: impl FnOnce(&mut Ui, Vec2) -> Response,
) -> Response {
    let (id, own_place) = ui.allocate_space(size);
    let is_docked = !ui.clip_rect().expand(1.0).contains_rect(own_place);
    ui.data_mut(|data| data.insert_temp(is_used(), is_docked));

    let rect = if is_docked { dock } else { own_place };
    let mut child = ui.new_child(UiBuilder::new().id_salt(id).max_rect(rect));
    if is_docked {
        child.set_clip_rect(dock.expand(2.0));
    }
    let button = add(&mut child, rect.size());
    if button.clicked() {
        // What the button brings about is told right after it.
        ui.scroll_to_rect(own_place, Some(Align::TOP));
    }
    button
}

fn free_dock() -> Id {
    Id::unique("free dock")
}

fn is_used() -> Id {
    Id::unique("dock is used")
}
