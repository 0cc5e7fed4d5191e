//! The dialog that asks what a grid's symbols mean.

use egui::{Align, Button, Grid, Layout, ScrollArea, Sense, Ui, Vec2, vec2};
use wanderlab_present::words::{counted, thousands};
use wanderlab_study::grids::{BLANK, Meaning, Reading, colour_of};

use super::dialog_state::DialogState;
use super::grid_preview::{draw_grid, ink_on, symbol_colour};
use crate::theme::bold;
use crate::widgets::{self, KeyScrolling};

const LARGEST_PREVIEW: f32 = 300.0;
const MEANINGS_ALWAYS_OFFERED: usize = 5;

pub struct SymbolsDialog {
    reading: Reading,
}

impl SymbolsDialog {
    /// What the file's legend says is filled in, for the user to confirm.
    pub fn new(mut reading: Reading) -> Self {
        for (meaning, proposal) in reading.meanings.iter_mut().zip(&reading.proposals) {
            *meaning = meaning.or(*proposal);
        }
        // The user sees the conventions, and may overrule them.
        reading.conventions.clear();
        Self { reading }
    }

    pub fn show(&mut self, ui: &Ui, file_name: &str) -> DialogState {
        let mut is_accepted = false;
        let is_open = widgets::dialog(ui, "What do the symbols mean?", 860.0, |ui| {
            ui.label(self.introduction(file_name));
            if let Some(dispute) = &self.reading.dispute {
                ui.label(widgets::sentence(dispute));
            }
            self.show_preview_and_choices(ui);
            is_accepted = ui.horizontal_wrapped(|ui| self.show_accept_button(ui)).inner;
        });
        DialogState::of(is_open, is_accepted.then(|| self.reading.clone()))
    }

    fn introduction(&self, file_name: &str) -> String {
        format!(
            "Found a {} of {} × {} cells in {file_name}. Choose a meaning for each symbol.",
            self.reading.alphabet.noun,
            thousands(self.reading.grid.rows()),
            thousands(self.reading.grid.columns),
        )
    }

    /// Side by side, or on a phone one over the other.
    fn show_preview_and_choices(&mut self, ui: &mut Ui) {
        let is_narrow = widgets::is_narrow(ui);
        let layout = if is_narrow { Layout::top_down(Align::Min) } else { Layout::left_to_right(Align::Min) };
        let height_share = if is_narrow { 0.3 } else { 0.7 };
        let side = LARGEST_PREVIEW.min(height_share * ui.available_height());
        ui.allocate_ui_with_layout(vec2(ui.available_width(), side), layout, |ui| {
            let (frame, preview) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
            preview.accessible_name("Preview");
            draw_grid(ui, frame, &self.reading);
            ScrollArea::both().min_scrolled_height(side).max_height(side).show_with_keys(ui, |ui| {
                let table = Grid::new("symbols").spacing([6.0, 8.0]).min_col_width(0.0);
                table.show(ui, |ui| self.show_choices(ui));
            });
        });
    }

    /// Returns whether it was clicked.
    fn show_accept_button(&self, ui: &mut Ui) -> bool {
        let noun = self.reading.alphabet.noun;
        let unknown = self.reading.unknown().count() as u64;
        let button = widgets::primary_button_if(ui, unknown == 0, &format!("Use this {noun}"));
        if unknown > 0 {
            ui.weak(format!("{} still without a meaning.", counted(unknown, "symbol")));
        } else if noun == "map" && !self.reading.has(b'S') {
            ui.weak("There is no start yet. You can paint one next.");
        }
        button.clicked()
    }

    /// A row for each symbol, with a button for each meaning.
    fn show_choices(&mut self, ui: &mut Ui) {
        let Reading { grid, meanings, alphabet, .. } = &mut self.reading;
        // A board has as many colours on offer as it could use.
        let offered = (grid.symbols.len() + 1).max(MEANINGS_ALWAYS_OFFERED);
        for (symbol, meaning) in grid.symbols.iter().zip(meanings) {
            let name = if symbol.text == BLANK { "blank" } else { &symbol.text };
            // A picture's colour stays itself here, so that the user can tell which it is.
            let colour = symbol_colour(&symbol.text, meaning.filter(|_| colour_of(&symbol.text).is_none()));
            ui.label(bold(format!(" {name} "), 17.0).color(ink_on(colour)).background_color(colour));
            ui.weak(format!("{}× {}", code_point(name), thousands(symbol.count)));
            for (index, &Meaning { name: word, letter, .. }) in alphabet.meanings.iter().enumerate() {
                let is_chosen = *meaning == Some(letter);
                if index >= offered && !is_chosen {
                    continue;
                }
                let button = ui.add(Button::new(word).selected(is_chosen));
                if button.accessible_name(format!("{name} is {word}")).clicked() {
                    *meaning = Some(letter);
                }
            }
            ui.end_row();
        }
    }
}

/// Names a symbol that is not ASCII, since the font lacks most pictographs.
fn code_point(symbol: &str) -> String {
    match symbol.chars().find(|character| !character.is_ascii()) {
        Some(character) => format!("U+{:04X} ", u32::from(character)),
        None => String::new(),
    }
}
