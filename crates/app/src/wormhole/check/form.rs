//! The figures to check, as the user has typed or pasted them.

use egui::{Button, Event, Grid, Id, Key, ScrollArea, TextEdit, Ui};
use wanderlab_study::Job;
use wanderlab_study::request::Request;
use wanderlab_study::wormhole::check::{Check, ClassSheet, check, read_class, requested};
use wanderlab_wormhole::Settings;

use super::roles::SheetRoles;
use crate::scripts::lay_out_for_editing;
use crate::widgets::{self, KeyScrolling};

#[derive(Clone, PartialEq)]
pub struct CheckForm {
    kind: CheckKind,
    /// What one program printed.
    figures: [TypedFigure; 3],
    sheet: ClassSheet,
    roles: SheetRoles,
}

#[derive(Clone, Copy, PartialEq)]
enum CheckKind {
    OneProgram,
    Class,
}

#[derive(Clone, PartialEq)]
struct TypedFigure {
    /// Its name in a request.
    name: &'static str,
    label: &'static str,
    text: String,
}

impl Default for CheckForm {
    fn default() -> Self {
        let empty = |name, label| TypedFigure { name, label, text: String::new() };
        let figures = [
            empty("mean_minutes", "Mean time, in minutes"),
            empty("exploded_percent", "Exploded, in percent"),
            empty("exploded", "or in ships"),
        ];
        Self {
            kind: CheckKind::OneProgram,
            figures,
            sheet: ClassSheet::default(),
            roles: SheetRoles::default(),
        }
    }
}

impl CheckForm {
    pub fn is_of_class(&self) -> bool {
        self.kind == CheckKind::Class
    }

    pub fn use_sheet(&mut self, sheet: ClassSheet) {
        self.kind = CheckKind::Class;
        self.sheet = sheet;
        self.roles = SheetRoles::default();
        self.roles.follow(&self.sheet.file);
    }

    pub fn confirm_roles(&mut self) {
        self.roles.confirm(&self.sheet.file);
    }

    pub fn check(&self, settings: Settings) -> Job<'static, Check> {
        let form = self.clone();
        Job::later(move |control| {
            let class = match form.kind {
                CheckKind::OneProgram => requested(&form.request(), &settings, control)?,
                CheckKind::Class => read_class(&form.sheet.file, form.roles.chosen(), settings.ships)?,
            };
            Ok(check(settings, class))
        })
    }

    fn request(&self) -> Request {
        let typed = self.figures.iter().filter(|figure| !figure.text.trim().is_empty());
        let values =
            typed.map(|figure| (figure.name.to_owned(), vec![figure.text.as_str().into()])).collect();
        Request { values, ..Request::default() }
    }

    pub fn show_kinds(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            for (kind, name) in [(CheckKind::OneProgram, "One program"), (CheckKind::Class, "A class")] {
                if ui.add(Button::selectable(self.kind == kind, name)).clicked() {
                    self.kind = kind;
                }
            }
            ui.weak("Is it a bug, or bad luck?");
        });
    }

    pub fn show_sheet(&mut self, ui: &mut Ui) {
        ui.label("Paste a sheet with a row for each run, see that its columns have the right roles, and press Check.");
        let id = Id::unique("the class's sheet");
        let is_pasting = ui.input(|input| input.events.iter().any(|event| matches!(event, Event::Paste(_))));
        if is_pasting && !ui.ctx().text_edit_focused() {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        if let Some(text) = widgets::paste_button(ui) {
            self.sheet.text = text;
            self.follow_sheet_text();
        }
        ScrollArea::both().id_salt("sheet").max_height(96.0).show_with_keys(ui, |ui| {
            let mut layouter = lay_out_for_editing;
            let editor = TextEdit::multiline(&mut self.sheet.text)
                .layouter(&mut layouter)
                .id(id)
                .code_editor()
                .lock_focus(false)
                .hint_text("name,mean_minutes,exploded_percent\nTeam 1,14.9,45.1")
                .desired_rows(5)
                .desired_width(f32::INFINITY);
            if ui.add(editor).accessible_name("The class's sheet").changed() {
                self.follow_sheet_text();
            }
        });
        self.roles.show(ui, &self.sheet.file);
    }

    fn follow_sheet_text(&mut self) {
        self.sheet.file = self.sheet.text.clone().into_bytes();
        self.roles.follow(&self.sheet.file);
    }

    /// Returns whether Enter was pressed in one of the fields.
    pub fn show_figures(&mut self, ui: &mut Ui) -> bool {
        ui.label("Type what the program printed, with all its digits. Either figure may be left out.");
        let mut is_entered = false;
        Grid::new("printed").show(ui, |ui| {
            for figure in &mut self.figures {
                ui.label(figure.label);
                let field = ui.add_sized([96.0, 26.0], TextEdit::singleline(&mut figure.text));
                let was_left = field.accessible_name(figure.label).lost_focus();
                is_entered |= was_left && ui.input(|input| input.key_pressed(Key::Enter));
                ui.end_row();
            }
        });
        is_entered
    }
}
