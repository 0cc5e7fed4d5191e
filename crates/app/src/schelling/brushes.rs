//! Under the boards: the legend, or the brushes while the user is painting.

use egui::{Button, Image, Ui};
use wanderlab_present::schelling::picture::{colours_on, swatch};
use wanderlab_present::words::capitalised;
use wanderlab_schelling::general::{Cell, Colour, Town};
use wanderlab_study::schelling::Look;

use crate::theme::colours;
use crate::widgets;

/// About how wide an icon is, with its word.
const WORDED: f32 = 86.0;

/// Icons that look as the board does at its present scale.
pub struct Icons<'a> {
    pub town: &'a Town,
    pub cell_pixels: f64,
}

impl Icons<'_> {
    fn of(&self, ui: &Ui, look: Look) -> Image<'static> {
        let (cell, count, palette) =
            (self.cell_pixels.min(20.0).floor(), colours_on(self.town.board()), colours(ui).board);
        widgets::icon(ui, (look, count, cell as u32), 20.0, |side| swatch(look, count, side, cell, &palette))
    }

    pub fn show_brushes(&self, ui: &mut Ui, brush: &mut Cell) {
        let cells: Vec<_> = self
            .town
            .settings()
            .colours()
            .into_iter()
            .map(Cell::Home)
            .chain([Cell::Empty, Cell::Blocked])
            .collect();
        let has_room = ui.available_width() >= WORDED * cells.len() as f32;
        ui.spacing_mut().button_padding.x = if has_room { 7.0 } else { 4.0 };
        if !cells.contains(brush) {
            *brush = cells[0];
        }
        for cell in cells {
            let (icon, name) = (self.of(ui, cell.into()), capitalised(cell.name()));
            let button = if has_room { Button::new((icon, &name)) } else { Button::new(icon) };
            let help = if cell == Cell::Blocked {
                "A river or a park, where nobody lives. It stays on a new board"
            } else {
                &name
            };
            if ui
                .add(button.selected(*brush == cell))
                .accessible_name(format!("Paint {}", cell.name()))
                .on_hover_text(help)
                .clicked()
            {
                *brush = cell;
            }
        }
    }

    pub fn show_legend(&self, ui: &mut Ui) {
        let present = self.town.settings().colours();
        let homes = |colours: &[Colour], is_unhappy, is_exception| -> Vec<Look> {
            colours
                .iter()
                .map(|&colour| Look { cell: Cell::Home(colour), is_unhappy, is_exception })
                .collect()
        };
        let (has_shapes, is_pair) = (self.cell_pixels >= 5.0, present.len() == 2);
        let mut groups =
            vec![(if has_shapes || is_pair { "happy" } else { "" }, homes(&present, false, false))];
        groups.extend(
            (has_shapes || is_pair)
                .then(|| ("unhappy", homes(&present[..1 + usize::from(is_pair)], true, false))),
        );
        groups.extend(
            self.town
                .exception_rule()
                .filter(|_| has_shapes)
                .map(|_| ("exception", homes(&present[..1], false, true))),
        );
        groups.extend(
            (self.town.board().holding(Cell::Blocked) > 0).then(|| ("blocked", vec![Cell::Blocked.into()])),
        );
        let width: f32 = groups.iter().map(|(_, looks)| WORDED + 23.0 * (looks.len() - 1) as f32).sum();
        let has_room = ui.available_width() >= width;
        ui.spacing_mut().item_spacing.x = 3.0;
        for (word, looks) in groups {
            for look in looks {
                let who =
                    look.cell.colour().map_or(word.to_owned(), |colour| format!("{word} {}", colour.name()));
                ui.add(self.of(ui, look).alt_text(who.trim())).on_hover_text(who.trim());
            }
            ui.label(egui::RichText::new(if has_room { word } else { "" }).size(14.0));
            ui.add_space(5.0);
        }
    }
}
