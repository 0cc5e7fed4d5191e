//! The tools for editing the map, which are folded away until they are wanted.

use egui::{Button, ScrollArea, TextEdit, Ui};
use wanderlab_present::wormhole::picture::swatch;
use wanderlab_study::grids::Drawn;
use wanderlab_study::{Error, Remedy, Value};
use wanderlab_wormhole::{Cell, Map, Settings};

use super::editor::{self, Piece};
use super::setup::Setup;
use crate::commands::Wish;
use crate::widgets;

pub const PIECES: [(Piece, &str); 5] = [
    (Piece::Start, "Start"),
    (Piece::Cell(Cell::Exit), "Exit"),
    (Piece::Cell(Cell::Antimatter), "Antimatter"),
    (Piece::Cell(Cell::Wall), "Wall"),
    (Piece::Cell(Cell::Open), "Space"),
];

pub fn icon(ui: &Ui, piece: Piece) -> egui::Image<'static> {
    widgets::icon(ui, piece, 24.0, |side| {
        swatch(if let Piece::Cell(cell) = piece { Some(cell) } else { None }, side)
    })
}

#[derive(Default)]
pub struct MapTools {
    /// `None` drags.
    pub brush: Option<Piece>,
    /// The text in the paste dialog while that is open, and what was wrong with it.
    pasted: Option<(String, Option<Error>)>,
    refusal: Option<Error>,
}

impl MapTools {
    pub fn show(&mut self, ui: &mut Ui, setup: &mut Setup) -> Option<Wish> {
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.spacing_mut().button_padding = egui::vec2(7.0, 3.0);
        ui.horizontal_wrapped(|ui| {
            let drag = Button::new("Drag").selected(self.brush.is_none()).min_size(egui::vec2(0.0, 30.0));
            if ui.add(drag).on_hover_text("Move an S, E or A, or the view").clicked() {
                self.brush = None;
            }
            for (piece, name) in PIECES {
                let button = Button::new((icon(ui, piece), name)).selected(self.brush == Some(piece));
                if ui.add(button).accessible_name(format!("Paint {}", name.to_lowercase())).clicked() {
                    self.brush = Some(piece);
                }
            }
        });
        let mut request = None;
        ui.horizontal_wrapped(|ui| {
            self.show_size(ui, setup);
            if ui.button("Paste…").on_hover_text("A map, or an array from a program").clicked() {
                self.pasted = Some(Default::default());
            }
            request = ui.button("Open…").accessible_name("Open a map").clicked().then_some(Wish::Open);
            if ui.button("Restore the original").clicked() {
                setup.replace_course(Settings::default());
            }
        });
        self.refusal.iter().for_each(|error| widgets::problem(ui, error));
        request.or(self.show_paste_dialog(ui))
    }

    fn show_size(&mut self, ui: &mut Ui, setup: &mut Setup) {
        let [rows, columns] =
            [setup.settings().map.rows(), setup.settings().map.columns()].map(|cells| cells.to_string());
        let new_rows = widgets::field(ui, "Rows", &rows, 40.0);
        ui.label("×").on_hover_text("Rows × columns");
        let new_columns = widgets::field(ui, "Columns", &columns, 40.0);
        if new_rows.is_some() || new_columns.is_some() {
            let [rows, columns] = [new_rows.unwrap_or(rows), new_columns.unwrap_or(columns)]
                .map(|text| Value::from(&*text).count());
            self.refusal = rows.and_then(|rows| editor::resize(setup, rows, columns?)).err();
        }
    }

    /// A text with a mistake stays in the dialog, to be mended.
    fn show_paste_dialog(&mut self, ui: &Ui) -> Option<Wish> {
        let ((text, error), mut wish) = (self.pasted.as_mut()?, None);
        let is_open = widgets::dialog(ui, "Paste a map", 620.0, |ui| {
            ui.label(
                "Rows of S, ., X, E and A or of your own symbols, or a program or a handout that holds them.",
            );
            ScrollArea::both().max_height(300.0).show(ui, |ui| {
                let area = TextEdit::multiline(text)
                    .code_editor()
                    .lock_focus(false)
                    .desired_rows(10)
                    .desired_width(f32::INFINITY);
                let area = ui.add(area).accessible_name("The map's text");
                if ui.memory(|memory| memory.focused().is_none()) {
                    area.request_focus();
                }
            });
            error.iter().for_each(|error| widgets::problem(ui, error));
            if widgets::primary(ui, "Use this map", !text.is_empty()).clicked() {
                let read = Map::survey(text.as_bytes()).and_then(Map::finish);
                *error = read.err().filter(|error| error.remedy != Some(Remedy::GiveKey));
                if error.is_none() {
                    wish = Some(Wish::Paste(text.clone()));
                    ui.close();
                }
            }
        });
        self.pasted.take_if(|_| !is_open);
        wish
    }
}
