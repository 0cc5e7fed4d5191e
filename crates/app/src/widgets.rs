//! The small parts that both tabs are built from.

use std::ops::RangeInclusive;

use egui::{
    Align, Button, Color32, FontId, Frame, Id, Key, Layout, Modal, Response, RichText, Slider, TextEdit, Ui,
    UiBuilder, Vec2, vec2,
};
use wanderlab_present::picture::Image;
use wanderlab_present::words::{capitalised, thousands};
use wanderlab_study::setting::{Kind, Setting};
use wanderlab_study::{Error, Result, Value};

use crate::canvas::to_texture_image;
use crate::theme::{bold, colours};

pub const GAP: f32 = 10.0;
/// The width of the column that holds a card's heading and button.
pub const ACTION_WIDTH: f32 = 156.0;
const CARD_MARGIN: f32 = 12.0;

/// A raised surface as wide as the space.
pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let colours = colours(ui);
    let frame = Frame::new()
        .fill(colours.card)
        .stroke((1.0, colours.border))
        .corner_radius(12)
        .inner_margin(CARD_MARGIN);
    let filled = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    frame.show(ui, |ui| ui.vertical(filled).inner).inner
}

/// A card as wide and as high as the space.
pub fn full_card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    card(ui, |ui| {
        ui.set_min_height(ui.available_height());
        contents(ui)
    })
}

/// Lays `contents` out, top down, in a space of exactly `size`.
pub fn boxed<R>(ui: &mut Ui, size: Vec2, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let (id, rect) = ui.allocate_space(size);
    contents(
        &mut ui.new_child(UiBuilder::new().id_salt(id).max_rect(rect).layout(Layout::top_down(Align::Min))),
    )
}

/// Lays `contents` out, top down, in a space that is at least `width` wide and as high as they need.
pub fn column(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    ui.vertical(|ui| {
        ui.set_width(width);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        contents(ui);
    });
}

/// Whether the window is about as narrow as a phone.
pub fn is_narrow(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < 620.0
}

/// Lays `contents` out from the right end of the row.
pub fn at_right<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::right_to_left(Align::Center), contents).inner
}

/// Call this when a field refuses its text. The press that left the field then starts no job on the old value.
pub fn hold_this_press(ui: &Ui) {
    ui.data_mut(|data| data.insert_temp(Id::unique("held press"), true));
}

pub fn is_held(ui: &Ui) -> bool {
    ui.data(|data| data.get_temp(Id::unique("held press"))).unwrap_or(false)
}

/// For the end of the frame in which the pointer came up, since that is the one with the click.
pub fn end_hold(ui: &Ui) {
    if is_held(ui) {
        ui.data_mut(|data| data.remove::<bool>(Id::unique("held press")));
        ui.ctx().request_repaint();
    }
}

/// The button that a newcomer should press.
pub fn primary(ui: &mut Ui, text: &str, enabled: bool) -> Response {
    let size = egui::TextStyle::Button.resolve(ui.style()).size + 1.0;
    let button =
        Button::new((egui::Atom::grow(), bold(text, size).color(Color32::WHITE), egui::Atom::grow()))
            .gap(0.0)
            .fill(colours(ui).accent);
    ui.add_enabled(enabled && !is_held(ui), button.min_size(vec2(132.0, 36.0)))
}

/// A slider without its number, filled up to its handle.
pub fn slider(ui: &mut Ui, name: &str, slider: Slider) -> Response {
    let accent = colours(ui).accent;
    let wash = std::mem::replace(&mut ui.visuals_mut().selection.bg_fill, accent);
    let response = ui.add(slider.show_value(false).smart_aim(false)).accessible_name(name);
    ui.visuals_mut().selection.bg_fill = wash;
    response
}

/// The size of type, within `sizes`, at which a text of figures keeps to `width`.
pub fn size_to_fit(text: &str, width: f32, sizes: RangeInclusive<f32>) -> f32 {
    let ems: f32 = text.chars().map(|letter| if ",. ()it".contains(letter) { 0.32 } else { 0.65 }).sum();
    (width / ems.max(1.0)).floor().clamp(*sizes.start(), *sizes.end())
}

pub fn small(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).small().weak())
}

/// Why something cannot be done, beside it.
pub fn problem(ui: &mut Ui, error: &Error) {
    ui.add(egui::Label::new(RichText::new(sentence(error.on_screen())).color(colours(ui).error)).wrap());
}

/// A message with a capital and a full stop.
pub fn sentence(message: &str) -> String {
    capitalised(message) + if message.ends_with(['.', '?']) { "" } else { "." }
}

/// A field that shows `value`, and gives what was typed in its place once the user leaves it or presses Enter.
/// No two fields of the window, or of one dialog, may share a `name`.
pub fn field(ui: &mut Ui, name: &str, value: &str, width: f32) -> Option<String> {
    let id = Id::unique(("field", ui.layer_id(), name));
    let mut text = ui.data_mut(|data| data.get_temp::<String>(id)).unwrap_or_else(|| value.to_owned());
    let edit = TextEdit::singleline(&mut text).id(id).desired_width(width).align(egui::Align2::CENTER_CENTER);
    let edit = edit.font(FontId::proportional(size_to_fit(value, width - 8.0, 9.0..=15.0)));
    let mut output = edit.margin(vec2(4.0, 3.0)).show(ui);
    let response = output.response.response.clone().accessible_name(name);
    if response.gained_focus() {
        // Typing replaces the number, as in a spreadsheet.
        output.state.cursor.set_char_range(Some(egui::text::CCursorRange::select_all(&output.galley)));
        output.state.store(ui.ctx(), id);
    }
    if response.has_focus() {
        // Until something is typed, the field follows a value that changes by itself.
        if response.changed() {
            ui.data_mut(|data| data.insert_temp(id, text));
        }
        return None;
    }
    if ui.data_mut(|data| data.remove_temp::<String>(id)).is_some() && text == value {
        let pass = ui.ctx().cumulative_pass_nr();
        ui.data_mut(|data| data.insert_temp(Id::unique("retyped"), pass));
    }
    let is_abandoned = ui.input(|input| input.key_pressed(Key::Escape));
    (text != value && !is_abandoned).then_some(text)
}

/// A refusal is over once a field, drawn before this call, has been given the value in force again.
pub fn drop_if_retyped(ui: &Ui, refusal: &mut Option<Error>) {
    let pass = ui.ctx().cumulative_pass_nr();
    refusal.take_if(|_| ui.data(|data| data.get_temp(Id::unique("retyped"))) == Some(pass));
}

pub fn seed_field(ui: &mut Ui, name: &str, seed: u64, width: f32) -> Option<Result<u64>> {
    let text = field(ui, name, &seed.to_string(), width)?;
    Some(Value::Text(text).count().map_err(|error| error.about("seed")))
}

/// A field for a count or a decimal.
pub fn setting_field<S: Default>(
    ui: &mut Ui,
    setting: &Setting<S>,
    settings: &S,
    width: f32,
) -> Option<String> {
    let shown = |value: Value| value.count::<u64>().map_or_else(|_| value.to_string(), thousands);
    let is_count = matches!(setting.kind, Kind::Count { .. });
    let value = setting.get(settings).map(|value| if is_count { shown(value) } else { value.to_string() });
    field(ui, setting.label, &value.unwrap_or_default(), width)
}

/// A drop-down list of values, each with its label and its help. Gives a new one that the user chose.
pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    current: T,
    options: &[(T, String, &str)],
    width: f32,
) -> Option<T> {
    let shown = options.iter().find(|(value, ..)| *value == current).map_or("", |(_, label, _)| label);
    let mut chosen = current;
    // Two columns keep a long list in sight.
    let list = |ui: &mut Ui| {
        ui.horizontal_top(|ui| {
            for column in options.chunks(options.len().div_ceil(if is_narrow(ui) { 1 } else { 2 })) {
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    for (value, label, help) in column {
                        ui.selectable_value(&mut chosen, *value, label).on_hover_text(*help);
                    }
                });
            }
        })
    };
    let menu = egui::ComboBox::from_id_salt(name).selected_text(shown).width(width).height(420.0);
    menu.show_ui(ui, list).response.accessible_name(name);
    (chosen != current).then_some(chosen)
}

/// A small picture, drawn once for each `key` and screen.
pub fn icon(
    ui: &Ui,
    key: impl std::hash::Hash + std::fmt::Debug,
    side: f32,
    draw: impl FnOnce(u32) -> Image,
) -> egui::Image<'static> {
    let pixels = (side * ui.pixels_per_point()).round() as u32;
    let id = Id::unique(("icon", key, pixels, ui.visuals().dark_mode));
    let texture = ui.data(|data| data.get_temp::<egui::TextureHandle>(id)).unwrap_or_else(|| {
        let texture =
            ui.ctx().load_texture("icon", to_texture_image(&draw(pixels)), egui::TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    egui::Image::from_texture((texture.id(), Vec2::splat(side))).corner_radius(4)
}

/// A window over the app, with a title and a Close button. Returns false once it is closed.
pub fn dialog(ui: &Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let margin = if is_narrow(ui) { 10.0 } else { 18.0 };
    let frame = Frame::window(ui.style()).inner_margin(margin);
    let screen = ui.ctx().content_rect().size();
    let modal = Modal::new(Id::unique(title)).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(width.min(screen.x - 3.5 * margin));
        ui.set_max_height(screen.y - 4.0 * margin);
        ui.horizontal(|ui| {
            let size = size_to_fit(title, ui.available_width() - 40.0, 13.0..=18.0);
            ui.label(bold(title, size));
            if at_right(ui, |ui| ui.button("Close")).clicked() {
                ui.close();
            }
        });
        contents(ui);
    });
    !modal.should_close()
}

/// Whether a plain key was pressed while no field or dialog has the keyboard.
pub fn key_pressed(ui: &Ui, key: Key) -> bool {
    let is_free = ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
    // The event's own modifiers, since a quick Ctrl is up again before a slow frame ends.
    let is_bare = |event: &egui::Event| match event {
        egui::Event::Key { key: own, pressed, modifiers, .. } => {
            *own == key && *pressed && modifiers.is_none()
        }
        _ => false,
    };
    is_free && ui.is_enabled() && ui.input(|input| input.events.iter().any(is_bare))
}
