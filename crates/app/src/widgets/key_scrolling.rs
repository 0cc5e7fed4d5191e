//! Panels that the keys can scroll, and that keep the focused widget in sight.

use std::ops::Range;

use egui::scroll_area::ScrollAreaOutput;
use egui::style::ScrollAnimation;
use egui::{
    Context, EventFilter, Id, Key, LayerId, Modifiers, Popup, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo,
    WidgetRect, vec2,
};

use super::focus;

/// How far an arrow scrolls, in points.
const LINE: f32 = 40.0;
/// How much of a panel's height a page key scrolls.
const PAGE: f32 = 0.85;
const PAGE_KEYS: [Key; 2] = [Key::PageUp, Key::PageDown];
/// A control that has the keyboard keeps these for itself.
const OTHER_KEYS: [Key; 6] =
    [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight, Key::Home, Key::End];

/// Every scroll area is shown by one of these, rather than by egui's `show` or `show_rows`.
pub trait KeyScrolling {
    fn show_with_keys<R>(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> ScrollAreaOutput<R>;

    fn show_rows_with_keys(
        self,
        ui: &mut Ui,
        height: f32,
        count: usize,
        rows: impl FnOnce(&mut Ui, Range<usize>),
    );
}

impl KeyScrolling for ScrollArea {
    fn show_with_keys<R>(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> ScrollAreaOutput<R> {
        let mut inside = Inside::default();
        let output = self.show(ui, |ui| inside.show(ui, contents));
        inside.enlist(ui, &output);
        output
    }

    fn show_rows_with_keys(
        self,
        ui: &mut Ui,
        height: f32,
        count: usize,
        rows: impl FnOnce(&mut Ui, Range<usize>),
    ) {
        let mut inside = Inside::default();
        let output =
            self.show_rows(ui, height, count, |ui, in_sight| inside.show(ui, |ui| rows(ui, in_sight)));
        inside.enlist(ui, &output);
    }
}

/// For the contents of a scroll area that egui makes itself, as it does for a drop-down list.
pub(super) fn keeping_focus_in_sight(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    Inside::default().show(ui, contents);
}

/// A scroll area with more than it can show.
#[derive(Clone, Copy)]
struct Panel {
    /// That of its contents.
    id: Id,
    layer: LayerId,
    size: Vec2,
    /// How far it can scroll to the left and up.
    room_before: Vec2,
    room_after: Vec2,
    holds_focus: bool,
    /// Whether it has the keyboard itself, rather than a control in it.
    is_focused: bool,
}

/// Each list has the inner panels before those around them.
#[derive(Clone, Default)]
struct PanelLists {
    of_this_frame: Vec<Panel>,
    of_last_frame: Vec<Panel>,
    /// The panel that a key has asked to scroll, and how far.
    order: Option<(Id, Vec2)>,
}

fn with_panels<R>(ctx: &Context, job: impl FnOnce(&mut PanelLists) -> R) -> R {
    ctx.data_mut(|data| job(data.get_temp_mut_or_default(Id::unique("panels that scroll"))))
}

/// What a scroll area turned out to hold.
#[derive(Default)]
struct Inside {
    id: Option<Id>,
    has_controls: bool,
    holds_focus: bool,
}

impl Inside {
    fn show<R>(&mut self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let id = ui.make_persistent_id("contents");
        let layer = ui.layer_id();
        let earlier = ui.ctx().viewport(|viewport| viewport.this_pass.widgets.get_layer(layer).count());
        let result = contents(ui);
        let controls: Vec<WidgetRect> = ui.ctx().viewport(|viewport| {
            let own = viewport.this_pass.widgets.get_layer(layer).skip(earlier);
            own.filter(|widget| widget.enabled && widget.sense.is_focusable()).copied().collect()
        });

        let focused = controls.iter().find(|control| ui.memory(|memory| memory.has_focus(control.id)));
        let order = with_panels(ui.ctx(), |panels| panels.order.filter(|&(panel, _)| panel == id));
        if let Some((_, distance)) = order {
            ui.scroll_with_delta_animation(-distance, ScrollAnimation::none());
        } else if let Some(focused) = focused.filter(|_| focus::is_to_be_revealed(ui.ctx())) {
            ui.scroll_to_rect_animation(
                focused.rect.expand(focus::RING_REACH),
                None,
                ScrollAnimation::none(),
            );
        }
        *self = Self { id: Some(id), has_controls: !controls.is_empty(), holds_focus: focused.is_some() };
        result
    }

    fn enlist<R>(self, ui: &Ui, area: &ScrollAreaOutput<R>) {
        let size = area.inner_rect.size();
        let hidden = (area.content_size - size).max(Vec2::ZERO);
        let Some(id) = self.id.filter(|_| hidden.max_elem() >= 1.0) else { return };
        let is_focused = !self.has_controls && offer_as_tab_stop(ui, area);
        let room_before = area.state.clamped_offset();
        let panel = Panel {
            id,
            layer: ui.layer_id(),
            size,
            room_before,
            room_after: hidden - room_before,
            holds_focus: self.holds_focus || is_focused,
            is_focused,
        };
        with_panels(ui.ctx(), |panels| panels.of_this_frame.push(panel));
    }
}

/// Lets Tab reach a panel that has no control of its own. Gives whether it has the keyboard.
fn offer_as_tab_stop<R>(ui: &Ui, area: &ScrollAreaOutput<R>) -> bool {
    let stop = ui.interact(area.inner_rect, area.id.with("tab stop"), Sense::focusable_noninteractive());
    stop.widget_info(|| WidgetInfo::labeled(Role::ScrollView, true, "Panel that scrolls"));
    let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(stop.id, arrows));
    stop.has_focus()
}

impl Panel {
    /// How far this key would scroll it, if at all.
    fn distance(&self, key: Key) -> Option<Vec2> {
        let wanted = match key {
            Key::ArrowUp => vec2(0.0, -LINE),
            Key::ArrowDown => vec2(0.0, LINE),
            Key::ArrowLeft => vec2(-LINE, 0.0),
            Key::ArrowRight => vec2(LINE, 0.0),
            Key::PageUp => vec2(0.0, -PAGE * self.size.y),
            Key::PageDown => vec2(0.0, PAGE * self.size.y),
            Key::Home => vec2(0.0, -self.room_before.y),
            Key::End => vec2(0.0, self.room_after.y),
            _ => return None,
        };
        let possible = wanted.max(-self.room_before).min(self.room_after);
        (possible.length() >= 1.0).then_some(possible)
    }
}

/// Whether the keyboard is in a panel that this key would scroll further.
pub fn would_scroll(ui: &Ui, key: Key) -> bool {
    let would = |panel: &Panel| panel.holds_focus && panel.distance(key).is_some();
    with_panels(ui.ctx(), |panels| panels.of_last_frame.iter().any(would))
}

/// For the end of a frame: the keys that nothing else has consumed scroll a panel.
pub fn scroll_by_keys(ui: &Ui) {
    let shown = with_panels(ui.ctx(), |panels| std::mem::take(&mut panels.of_this_frame));
    let candidates = candidates(ui, &shown);
    let is_free = focus::focused(ui.ctx()).is_none() && !Popup::is_any_open(ui.ctx());
    let other_keys = OTHER_KEYS.into_iter().filter(|_| is_free || shown.iter().any(|panel| panel.is_focused));
    let mut keys = PAGE_KEYS.into_iter().chain(other_keys);
    let pressed = keys.find(|&key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
    let order =
        pressed.and_then(|key| candidates.iter().find_map(|panel| Some((panel.id, panel.distance(key)?))));
    if order.is_some() {
        ui.ctx().request_repaint();
    }
    with_panels(ui.ctx(), |panels| {
        panels.of_last_frame = shown;
        panels.order = order;
    });
}

/// The panels around the focus, from the inside out. Without any, the largest that no dialog covers.
fn candidates(ui: &Ui, shown: &[Panel]) -> Vec<Panel> {
    let around_focus: Vec<_> = shown.iter().copied().filter(|panel| panel.holds_focus).collect();
    if !around_focus.is_empty() {
        return around_focus;
    }
    let uncovered = shown.iter().filter(|panel| ui.memory(|memory| memory.allows_interaction(panel.layer)));
    Vec::from_iter(uncovered.copied().max_by_key(|panel| (panel.size.x * panel.size.y) as u32))
}
