//! The columns of a class's sheet, each under its role, for the teacher to confirm or change.

use egui::{Label, ScrollArea, Ui};
use wanderlab_study::wormhole::check::{ChosenRoles, Role, ShownColumn, preview_class};

use crate::theme::bold;
use crate::widgets::{self, Choice, KeyScrolling};

const COLUMN_WIDTH: f32 = 150.0;

#[derive(Clone, Default, PartialEq)]
pub struct SheetRoles {
    chosen: ChosenRoles,
    columns: Vec<ShownColumn>,
}

impl SheetRoles {
    pub fn chosen(&self) -> &ChosenRoles {
        &self.chosen
    }

    /// Reads `sheet` again. The choices stay while it has their headings.
    pub fn follow(&mut self, sheet: &[u8]) {
        self.columns = preview_class(sheet, &self.chosen);
        if self.columns.is_empty() {
            self.chosen = ChosenRoles::default();
            self.columns = preview_class(sheet, &self.chosen);
        }
    }

    /// Makes the roles that are shown the teacher's own choice, which settles any question about them.
    pub fn confirm(&mut self, sheet: &[u8]) {
        // Of several columns with one role, the first keeps it.
        for column in self.columns.iter().rev() {
            self.chosen.set(column.role.unwrap_or(Role::Ignore), &column.heading);
        }
        self.follow(sheet);
    }

    pub fn show(&mut self, ui: &mut Ui, sheet: &[u8]) {
        let mut choice = None;
        ScrollArea::horizontal().id_salt("roles").show_with_keys(ui, |ui| {
            ui.horizontal_top(|ui| {
                for column in &self.columns {
                    if let Some(role) = ui.vertical(|ui| show_column(ui, column)).inner {
                        choice = Some((role, column.heading.clone()));
                    }
                }
            });
        });
        if let Some((role, heading)) = choice {
            self.chosen.set(role, &heading);
            self.follow(sheet);
        }
    }
}

/// Gives the role that the user chose for it.
fn show_column(ui: &mut Ui, column: &ShownColumn) -> Option<Role> {
    ui.set_width(COLUMN_WIDTH);
    ui.spacing_mut().item_spacing.y = 2.0;
    let choices = Role::ALL.map(|role| Choice {
        value: role,
        label: role.label().to_owned(),
        help: "What this column holds",
    });
    let name = format!("Role of {}", column.heading);
    let chosen = widgets::drop_down(ui, &name, column.role.unwrap_or(Role::Ignore), &choices, COLUMN_WIDTH);
    ui.add(Label::new(bold(&column.heading, 14.0)).truncate());
    for cell in &column.first_cells {
        ui.add(Label::new(cell).truncate());
    }
    chosen
}
