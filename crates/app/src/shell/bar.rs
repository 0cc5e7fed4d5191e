//! The bar at the top.

use egui::{Button, Frame, Panel, ScrollArea, Theme, Ui, vec2};
use wanderlab_present::wormhole::picture::logo;

use super::keys::shortcut_of;
use super::menus::{self, Menu};
use crate::commands::{Command, Tab};
use crate::theme::{bold, colours};
use crate::widgets::{self, KeyScrolling};

/// The window's title.
pub const TITLE: &str = "Wanderlab";

/// In a narrower bar, all but the tabs go into one menu.
const WIDTH_FOR_ALL_BUTTONS: f32 = 1060.0;
const TAB_NAMES: [(Tab, &str); 3] =
    [(Tab::Wormhole, "Wormhole"), (Tab::Schelling, "Schellingdale"), (Tab::Lessons, "Lessons")];

/// The bar in one frame.
pub struct Bar<'a> {
    pub tab: Tab,
    pub file_menu: Menu,
    pub can_undo: bool,
    pub can_redo: bool,
    pub has_links: bool,
    pub shows_help: &'a mut bool,
    pub decimal_commas: &'a mut bool,
    /// What the user has clicked.
    pub chosen: Option<Command>,
}

impl Bar<'_> {
    /// Gives the command that was chosen.
    pub fn show(mut self, ui: &mut Ui) -> Option<Command> {
        let side_margin = if widgets::is_narrow(ui) { 6.0 } else { 14.0 };
        let frame = Frame::new().fill(colours(ui).card).inner_margin(vec2(side_margin, 6.0));
        Panel::top("bar").frame(frame).show(ui, |ui| ui.horizontal(|ui| self.show_row(ui)));
        self.chosen
    }

    fn show_row(&mut self, ui: &mut Ui) {
        let has_room_for_all = ui.available_width() >= WIDTH_FOR_ALL_BUTTONS;
        if widgets::is_narrow(ui) {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding.x = if is_cramped(ui) { 4.0 } else { 6.0 };
        } else {
            ui.add(widgets::icon(ui, "logo", 28.0, logo).alt_text("Wanderlab's logo"));
            ui.label(bold(TITLE, 19.0));
            ui.add_space(8.0);
        }
        self.show_tabs(ui);
        widgets::at_right(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            ui.spacing_mut().button_padding.x = 8.0;
            if has_room_for_all {
                self.show_help_and_theme(ui);
                widgets::menu(ui, "File", |ui| self.show_file_menu(ui));
                self.show_actions(ui);
            } else {
                widgets::menu(ui, "Menu", |ui| self.show_combined_menu(ui));
            }
        });
    }

    fn show_tabs(&mut self, ui: &mut Ui) {
        let size = if is_cramped(ui) {
            14.0
        } else if widgets::is_narrow(ui) {
            15.0
        } else {
            16.0
        };
        for (tab, name) in TAB_NAMES {
            let button = Button::selectable(self.tab == tab, bold(name, size)).min_size(vec2(0.0, 32.0));
            if ui.add(button).clicked() {
                self.chosen = Some(Command::SwitchTo(tab));
            }
        }
    }

    fn show_combined_menu(&mut self, ui: &mut Ui) {
        let height = ui.ctx().content_rect().height() - 70.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show_with_keys(ui, |ui| {
            self.show_actions(ui);
            self.show_help_and_theme(ui);
            ui.separator();
            self.show_file_menu(ui);
        });
    }

    fn show_help_and_theme(&mut self, ui: &mut Ui) {
        if ui.button("How it works").on_hover_text("The model, and the keys (F1)").clicked() {
            *self.shows_help = true;
        }
        let is_dark = ui.visuals().dark_mode;
        if ui.button(if is_dark { "Light theme" } else { "Dark theme" }).clicked() {
            ui.ctx().set_theme(if is_dark { Theme::Light } else { Theme::Dark });
        }
    }

    fn show_file_menu(&mut self, ui: &mut Ui) {
        self.show_entries(ui, self.file_menu);
        let help = "With semicolons between the cells, as Excel expects where a half is written 0,5";
        ui.checkbox(self.decimal_commas, "Write CSV with decimal commas").on_hover_text(help);
        ui.separator();
        self.show_entries(ui, menus::GUIDES);
    }

    fn show_entries(&mut self, ui: &mut Ui, menu: Menu) {
        for &(command, name) in menu {
            let keys = match shortcut_of(command) {
                Some(shortcut) if !widgets::is_narrow(ui) => ui.ctx().format_shortcut(&shortcut),
                _ => String::new(),
            };
            if ui.add(Button::new(name).shortcut_text(keys)).accessible_name(name).clicked() {
                self.chosen = Some(command);
                // egui does not do so for a screen reader's click.
                ui.close();
            }
        }
    }

    fn show_actions(&mut self, ui: &mut Ui) {
        if self.has_links {
            let help = "It opens what you see, with its seed";
            if ui.button("Copy a link").on_hover_text(help).clicked() {
                self.chosen = Some(Command::CopyLink);
            }
        }
        let help = "Only the picture and its controls, for a projector (P)";
        if ui.button("Present").on_hover_text(help).clicked() {
            self.chosen = Some(Command::TogglePresenting);
        }
        // Undo and Redo appear with the first edit.
        if self.can_undo || self.can_redo {
            if ui.add_enabled(self.can_redo, Button::new("Redo")).on_hover_text("Ctrl+Y").clicked() {
                self.chosen = Some(Command::Redo);
            }
            if ui.add_enabled(self.can_undo, Button::new("Undo")).on_hover_text("Ctrl+Z").clicked() {
                self.chosen = Some(Command::Undo);
            }
        }
    }
}

/// Whether the tabs must shrink to leave room for the menu.
fn is_cramped(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < 350.0
}
