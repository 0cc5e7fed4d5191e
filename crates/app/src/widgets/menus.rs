//! Menus, which close when an entry is chosen by the keyboard as well as by a click.

use egui::{Key, Ui};

pub fn menu(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ui.menu_button(name, |ui| {
        contents(ui);
        close_if_entered(ui);
    });
}

/// For the end of a menu's contents. egui itself closes one only on a click.
pub(super) fn close_if_entered(ui: &mut Ui) {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    let is_on_entry = focused.is_some_and(|entry| entry.layer_id == ui.layer_id());
    if is_on_entry && ui.input(|input| input.key_pressed(Key::Enter) || input.key_pressed(Key::Space)) {
        ui.close();
    }
}
