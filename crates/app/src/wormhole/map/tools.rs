//! The tools for editing the map, which are folded away until they are wanted.

use egui::{Button, Ui, vec2};
use wanderlab_study::{Error, Result, Value};
use wanderlab_wormhole::Settings;

use super::edits;
use super::paste_dialog::PasteDialog;
use super::piece::Piece;
use crate::commands::FileRequest;
use crate::widgets;
use crate::wormhole::setup::Setup;

#[derive(Default)]
pub struct MapTools {
    /// `None` drags.
    pub brush: Option<Piece>,
    paste_dialog: PasteDialog,
    /// Why the last size typed was not taken.
    refusal: Option<Error>,
}

impl MapTools {
    pub fn show(&mut self, ui: &mut Ui, setup: &mut Setup) -> Option<FileRequest> {
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.spacing_mut().button_padding = vec2(7.0, 3.0);
        ui.horizontal_wrapped(|ui| self.show_brushes(ui));
        let from_buttons = ui.horizontal_wrapped(|ui| self.show_whole_map_tools(ui, setup)).inner;
        if let Some(refusal) = &self.refusal {
            widgets::show_error(ui, refusal);
        }
        let pasted = self.paste_dialog.show(ui);
        from_buttons.or(pasted.map(FileRequest::OpenText))
    }

    fn show_brushes(&mut self, ui: &mut Ui) {
        let drag = Button::new("Drag").selected(self.brush.is_none()).min_size(vec2(0.0, 30.0));
        if ui.add(drag).on_hover_text("Move an S, E or A, or the view").clicked() {
            self.brush = None;
        }
        for piece in Piece::ALL {
            let button = Button::new((piece.icon(ui), piece.name())).selected(self.brush == Some(piece));
            if ui.add(button).accessible_name(format!("Paint {}", piece.name().to_lowercase())).clicked() {
                self.brush = Some(piece);
            }
        }
    }

    fn show_whole_map_tools(&mut self, ui: &mut Ui, setup: &mut Setup) -> Option<FileRequest> {
        self.show_size(ui, setup);
        if ui.button("Paste…").on_hover_text("A map, or an array from a program").clicked() {
            self.paste_dialog.is_open = true;
        }
        let wants_to_open = ui.button("Open…").accessible_name("Open a map").clicked();
        if ui.button("Restore the original").clicked() {
            setup.replace_course(Settings::default());
        }
        wants_to_open.then_some(FileRequest::Open)
    }

    fn show_size(&mut self, ui: &mut Ui, setup: &mut Setup) {
        let rows = setup.settings().map.rows().to_string();
        let columns = setup.settings().map.columns().to_string();
        let typed_rows = widgets::text_field(ui, "Rows", &rows, 40.0);
        ui.label("×").on_hover_text("Rows × columns");
        let typed_columns = widgets::text_field(ui, "Columns", &columns, 40.0);
        if typed_rows.is_some() || typed_columns.is_some() {
            self.refusal =
                resize(setup, &typed_rows.unwrap_or(rows), &typed_columns.unwrap_or(columns)).err();
        }
    }
}

fn resize(setup: &mut Setup, rows: &str, columns: &str) -> Result<()> {
    let rows = Value::from(rows).count()?;
    let columns = Value::from(columns).count()?;
    let map = edits::resized(&setup.settings().map, rows, columns)?;
    setup.edit(|settings| settings.map = map);
    Ok(())
}
