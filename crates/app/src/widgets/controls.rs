//! Buttons, sliders and drop-down lists.

use egui::{Atom, Button, Color32, ComboBox, Rect, Response, Slider, TextStyle, Ui, Vec2, WidgetText, vec2};

use super::containers::is_narrow;
use super::dock;
use super::input::is_click_blocked;
use super::key_scrolling::keeping_focus_in_sight;
use super::menus::close_if_entered;
use crate::theme::{bold, colours};

const PRIMARY_BUTTON_SIZE: Vec2 = vec2(132.0, 36.0);

/// The button that a newcomer should press.
pub fn primary_button(ui: &mut Ui, text: &str) -> Response {
    primary_button_if(ui, true, text)
}

pub fn primary_button_if(ui: &mut Ui, is_enabled: bool, text: &str) -> Response {
    let size = TextStyle::Button.resolve(ui.style()).size + 1.0;
    let centred_text = (Atom::grow(), bold(text, size).color(Color32::WHITE), Atom::grow());
    let button = Button::new(centred_text).gap(0.0).fill(colours(ui).accent);
    let add = |ui: &mut Ui, size| ui.add_enabled(is_enabled && !is_click_blocked(ui), button.min_size(size));
    let Some(dock) = dock::take_dock(ui) else { return add(ui, PRIMARY_BUTTON_SIZE) };
    let words = WidgetText::from(bold(text, size)).into_galley(ui, None, f32::INFINITY, TextStyle::Button);
    let needed = words.size() + 2.0 * ui.spacing().button_padding;
    dock::place(ui, dock, needed.max(PRIMARY_BUTTON_SIZE), add)
}

/// A slider without its number, filled up to its handle.
pub fn slider(ui: &mut Ui, name: &str, slider: Slider) -> Response {
    let usual_fill = ui.visuals().selection.bg_fill;
    ui.visuals_mut().selection.bg_fill = colours(ui).accent;
    let response = ui.add(slider.show_value(false).smart_aim(false)).accessible_name(name);
    ui.visuals_mut().selection.bg_fill = usual_fill;
    response
}

/// The stretch that the middle of a slider's handle travels along.
pub fn slider_rail(slider: &Response) -> Rect {
    let handle_radius = slider.rect.height() / 2.5;
    slider.rect.shrink2(vec2(handle_radius, 0.0))
}

/// An entry of a drop-down list.
pub struct Choice<T> {
    pub value: T,
    pub label: String,
    pub help: &'static str,
}

/// Gives the value that the user chose, if it is not the `current` one.
pub fn drop_down<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    current: T,
    choices: &[Choice<T>],
    width: f32,
) -> Option<T> {
    let label = choices.iter().find(|choice| choice.value == current).map_or("", |choice| &choice.label);
    let mut chosen = current;
    let menu = ComboBox::from_id_salt(name).selected_text(label).width(width).height(420.0);
    menu.show_ui(ui, |ui| keeping_focus_in_sight(ui, |ui| show_choices(ui, choices, &mut chosen)))
        .response
        .accessible_name(name);
    (chosen != current).then_some(chosen)
}

fn show_choices<T: Copy + PartialEq>(ui: &mut Ui, choices: &[Choice<T>], chosen: &mut T) {
    // Two columns keep a long list in sight.
    let columns = if is_narrow(ui) { 1 } else { 2 };
    ui.horizontal_top(|ui| {
        for column in choices.chunks(choices.len().div_ceil(columns)) {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                for choice in column {
                    ui.selectable_value(chosen, choice.value, &choice.label).on_hover_text(choice.help);
                }
            });
        }
    });
    close_if_entered(ui);
}
