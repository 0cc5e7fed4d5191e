//! The dialog that asks what a grid's symbols mean.

use egui::{Align, Align2, Button, Color32, FontId, Grid, Layout, Rect, ScrollArea, Sense, Ui, vec2};
use wanderlab_present::words::{counted, thousands};
use wanderlab_study::grids::{BLANK, Reading};

use crate::theme::bold;
use crate::widgets;

const PREVIEW: f32 = 300.0;
/// A larger grid shows a sample of its rows and columns.
const MOST_DRAWN: u32 = 150;

const MEANINGS_ALWAYS_OFFERED: usize = 5;

pub struct Import {
    pub name: String,
    pub reading: Reading,
}

pub enum Answer {
    Open,
    Accepted,
    Closed,
}

fn colour(letter: Option<u8>) -> Color32 {
    match letter {
        None => Color32::from_rgb(150, 110, 20),
        Some(b'X' | b'#') => Color32::from_rgb(104, 112, 136),
        Some(b'S') => Color32::from_rgb(72, 98, 236),
        Some(b'E' | b'G') => Color32::from_rgb(20, 136, 96),
        Some(b'A' | b'R') => Color32::from_rgb(200, 48, 60),
        Some(b'B') => Color32::from_rgb(36, 104, 208),
        Some(b'Y') => Color32::from_rgb(140, 132, 0),
        Some(b'P') => Color32::from_rgb(104, 52, 168),
        Some(b'O') => Color32::from_rgb(204, 88, 0),
        Some(b'T') => Color32::from_rgb(0, 120, 132),
        Some(b'M') => Color32::from_rgb(192, 48, 152),
        Some(_) => Color32::from_rgb(22, 22, 64),
    }
}

impl Import {
    pub fn show(&mut self, ui: &Ui) -> Answer {
        let (mut is_accepted, noun) = (false, self.reading.alphabet.noun);
        let is_open = widgets::dialog(ui, "What do the symbols mean?", 860.0, |ui| {
            let (rows, columns) = (thousands(self.reading.grid.rows()), thousands(self.reading.grid.columns));
            ui.label(format!(
                "Found a {noun} of {rows} × {columns} cells in {}. Choose a meaning for each symbol.",
                self.name
            ));
            let layout = if widgets::is_narrow(ui) {
                Layout::top_down(Align::Min)
            } else {
                Layout::left_to_right(Align::Min)
            };
            let side = PREVIEW.min(if widgets::is_narrow(ui) { 0.3 } else { 0.7 } * ui.available_height());
            ui.allocate_ui_with_layout(vec2(ui.available_width(), side), layout, |ui| {
                self.show_preview(ui, side);
                ScrollArea::both().min_scrolled_height(side).max_height(side).show(ui, |ui| {
                    Grid::new("symbols")
                        .spacing([6.0, 8.0])
                        .min_col_width(0.0)
                        .show(ui, |ui| self.show_choices(ui))
                });
            });
            let unknown = self.reading.unknown().count() as u64;
            ui.horizontal_wrapped(|ui| {
                is_accepted = widgets::primary(ui, &format!("Use this {noun}"), unknown == 0).clicked();
                if unknown > 0 {
                    ui.weak(format!("{} still without a meaning, in amber.", counted(unknown, "symbol")));
                } else if noun == "map" && !self.reading.has(b'S') {
                    ui.weak("There is no start yet. You can paint one next.");
                }
            });
        });
        match (is_accepted, is_open) {
            (true, _) => Answer::Accepted,
            (_, true) => Answer::Open,
            _ => Answer::Closed,
        }
    }

    fn show_choices(&mut self, ui: &mut Ui) {
        let Reading { grid, meanings, alphabet, .. } = &mut self.reading;
        // A board has as many colours on offer as it could use.
        let offered = grid.symbols.len().max(MEANINGS_ALWAYS_OFFERED - 1);
        for (symbol, meaning) in grid.symbols.iter().zip(meanings) {
            let name = if symbol.text == BLANK { "blank" } else { &symbol.text };
            ui.label(
                bold(format!(" {name} "), 17.0).color(Color32::WHITE).background_color(colour(*meaning)),
            );
            // The font lacks most pictographs.
            let rare = name.chars().find(|character| !character.is_ascii());
            let code = rare.map_or(String::new(), |character| format!("U+{:04X} ", u32::from(character)));
            ui.weak(format!("{code}× {}", thousands(symbol.count)));
            for (index, &(word, letter)) in alphabet.meanings.iter().enumerate() {
                if index > offered && *meaning != Some(letter) {
                    continue;
                }
                let button = ui.add(Button::new(word).selected(*meaning == Some(letter)));
                if button.accessible_name(format!("{name} is {word}")).clicked() {
                    *meaning = Some(letter);
                }
            }
            ui.end_row();
        }
    }

    fn show_preview(&self, ui: &mut Ui, room: f32) {
        let (frame, response) = ui.allocate_exact_size(vec2(room, room), Sense::hover());
        response.accessible_name("Preview");
        let Reading { grid, meanings, .. } = &self.reading;
        let step = grid.rows().max(grid.columns).div_ceil(MOST_DRAWN);
        let [rows, columns] = [grid.rows(), grid.columns].map(|cells| cells.div_ceil(step));
        let side = (room / rows.max(columns) as f32).floor().clamp(1.0, 48.0);
        let corner = (frame.center() - side * vec2(columns as f32, rows as f32) / 2.0).round();
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let index = usize::from(grid.cells[(step * (row * grid.columns + column)) as usize]);
            let cell = Rect::from_min_size(corner + side * vec2(column as f32, row as f32), vec2(side, side));
            ui.painter().rect_filled(cell, 0.0, colour(meanings[index]));
            let text = &grid.symbols[index].text;
            if side >= 10.0 && text.chars().count() <= 2 {
                let font = FontId::proportional(0.65 * side);
                ui.painter().text(cell.center(), Align2::CENTER_CENTER, text, font, Color32::WHITE);
            }
        }
    }
}
