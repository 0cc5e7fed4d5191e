//! The bar at the top.

use egui::{Button, ScrollArea, Theme, Ui, vec2};
use wanderlab_present::wormhole::picture::logo;

use crate::commands::{Command, GUIDES, Tab, View, menu};
use crate::theme::bold;
use crate::widgets;

/// The window's title.
pub const TITLE: &str = "Wanderlab";

/// The least width for all the buttons.
const WIDE: f32 = 1060.0;

pub struct Bar<'a> {
    pub tab: Tab,
    pub view: View,
    /// Whether there is something to undo, and something to redo.
    pub can_go: [bool; 2],
    pub has_links: bool,
    pub shows_help: &'a mut bool,
    pub decimal_commas: &'a mut bool,
}

fn button(ui: &mut Ui, command: Command, name: &str) -> Option<Command> {
    let keys = command
        .keys()
        .filter(|_| !widgets::is_narrow(ui))
        .map_or(String::new(), |keys| ui.ctx().format_shortcut(&keys));
    ui.add(Button::new(name).shortcut_text(keys)).accessible_name(name).clicked().then_some(command)
}

impl Bar<'_> {
    /// Gives the command that was chosen. What does not fit the bar goes into one menu.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Command> {
        let (mut chosen, is_narrow, is_wide) =
            (Vec::new(), widgets::is_narrow(ui), ui.available_width() >= WIDE);
        if is_narrow {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding.x = 6.0;
        } else {
            ui.add(widgets::icon(ui, "logo", 28.0, logo).alt_text("Wanderlab's logo"));
            ui.label(bold(TITLE, 19.0));
            ui.add_space(8.0);
        }
        for (tab, name) in
            [(Tab::Wormhole, "Wormhole"), (Tab::Schelling, "Schellingdale"), (Tab::Lessons, "Lessons")]
        {
            let name = bold(name, if is_narrow { 15.0 } else { 16.0 });
            let button = Button::selectable(self.tab == tab, name).min_size(vec2(0.0, 32.0));
            chosen.extend(ui.add(button).clicked().then_some(Command::Switch(tab)));
        }
        widgets::at_right(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            ui.spacing_mut().button_padding.x = 8.0;
            if is_wide {
                self.show_looks(ui);
                ui.menu_button("File", |ui| chosen.extend(self.show_files(ui)));
                chosen.extend(self.show_actions(ui));
                return;
            }
            ui.menu_button("Menu", |ui| {
                let height = ui.ctx().content_rect().height() - 70.0;
                ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                    chosen.extend(self.show_actions(ui));
                    self.show_looks(ui);
                    ui.separator();
                    chosen.extend(self.show_files(ui));
                });
            });
        });
        chosen.pop()
    }

    fn show_looks(&mut self, ui: &mut Ui) {
        *self.shows_help |= ui.button("How it works").on_hover_text("The model, and the keys (F1)").clicked();
        let (other, name) =
            if ui.visuals().dark_mode { (Theme::Light, "Light theme") } else { (Theme::Dark, "Dark theme") };
        if ui.button(name).clicked() {
            ui.ctx().set_theme(other);
        }
    }

    fn show_files(&mut self, ui: &mut Ui) -> Vec<Command> {
        let mut chosen: Vec<_> =
            menu(self.tab, self.view).filter_map(|&(command, name)| button(ui, command, name)).collect();
        let help = "With semicolons between the cells, as Excel expects where a half is written 0,5";
        ui.checkbox(self.decimal_commas, "Write CSV with decimal commas").on_hover_text(help);
        ui.separator();
        chosen.extend(GUIDES.iter().filter_map(|&(command, name)| button(ui, command, name)));
        chosen
    }

    fn show_actions(&self, ui: &mut Ui) -> Vec<Command> {
        let [can_undo, can_redo] = self.can_go;
        // Undo and Redo appear with the first edit.
        let actions = [
            (Command::CopyLink, "Copy a link", "It opens what you see, with its seed", self.has_links, true),
            (
                Command::Present,
                "Present",
                "Only the picture and its controls, for a projector (P)",
                true,
                true,
            ),
            (Command::Redo, "Redo", "Ctrl+Y", can_undo || can_redo, can_redo),
            (Command::Undo, "Undo", "Ctrl+Z", can_undo || can_redo, can_undo),
        ];
        let click = |(command, name, help, is_shown, can): (Command, &str, &str, bool, bool)| {
            (is_shown && ui.add_enabled(can, Button::new(name)).on_hover_text(help).clicked())
                .then_some(command)
        };
        actions.into_iter().filter_map(click).collect()
    }
}
