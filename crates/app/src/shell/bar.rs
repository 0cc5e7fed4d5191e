//! The bar at the top.

use egui::{Button, Theme, Ui, vec2};
use wanderlab_present::wormhole::picture::logo;

use crate::commands::{Command, GUIDES, Tab, View, menu};
use crate::theme::bold;
use crate::widgets;

/// The window's title.
pub const TITLE: &str = "Wanderlab";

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
    let keys = command.keys().map_or(String::new(), |keys| ui.ctx().format_shortcut(&keys));
    ui.add(Button::new(name).shortcut_text(keys)).accessible_name(name).clicked().then_some(command)
}

impl Bar<'_> {
    /// Gives the command that was chosen.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Command> {
        let mut chosen = Vec::new();
        ui.add(widgets::icon(ui, "logo", 28.0, logo).alt_text("Wanderlab's logo"));
        ui.label(bold(TITLE, 19.0));
        ui.add_space(8.0);
        for (tab, name) in [(Tab::Wormhole, "Wormhole"), (Tab::Schelling, "Schellingdale")] {
            let button = Button::selectable(self.tab == tab, bold(name, 16.0)).min_size(vec2(0.0, 32.0));
            chosen.extend(ui.add(button).clicked().then_some(Command::Switch(tab)));
        }
        widgets::at_right(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            ui.spacing_mut().button_padding.x = 8.0;
            *self.shows_help |=
                ui.button("How it works").on_hover_text("The model, and the keys (F1)").clicked();
            let (other, name) = if ui.visuals().dark_mode {
                (Theme::Light, "Light theme")
            } else {
                (Theme::Dark, "Dark theme")
            };
            if ui.button(name).clicked() {
                ui.ctx().set_theme(other);
            }
            ui.menu_button("File", |ui| {
                chosen.extend(
                    menu(self.tab, self.view).filter_map(|&(command, name)| button(ui, command, name)),
                );
                let help = "With semicolons between the cells, as Excel expects where a half is written 0,5";
                ui.checkbox(self.decimal_commas, "Write CSV with decimal commas").on_hover_text(help);
                ui.separator();
                chosen.extend(GUIDES.iter().filter_map(|&(command, name)| button(ui, command, name)));
            });
            if self.has_links
                && ui.button("Copy a link").on_hover_text("It opens this experiment, with its seed").clicked()
            {
                chosen.push(Command::CopyLink);
            }
            // They appear with the first edit.
            let [can_undo, can_redo] = self.can_go;
            for (command, name, can) in [(Command::Redo, "Redo", can_redo), (Command::Undo, "Undo", can_undo)]
            {
                if (can_undo || can_redo) && ui.add_enabled(can, Button::new(name)).clicked() {
                    chosen.push(command);
                }
            }
        });
        chosen.pop()
    }
}
