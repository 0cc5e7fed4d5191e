//! A small picture of a grid whose symbols may have no meaning yet.

use egui::{Align2, Color32, FontId, Rect, Ui, Vec2, vec2};
use wanderlab_study::grids::{Reading, colour_of};

/// The preview of a grid with more rows or columns shows a sample of them.
const MOST_PREVIEWED: u32 = 150;
const LARGEST_CELL: f32 = 48.0;
const SMALLEST_LETTERED_CELL: f32 = 10.0;
const AMBER: Color32 = Color32::from_rgb(150, 110, 20);

/// In the middle of a square `frame`.
pub fn draw_grid(ui: &Ui, frame: Rect, reading: &Reading) {
    if !ui.is_rect_visible(frame) {
        return;
    }
    let grid = &reading.grid;
    let stride = grid.rows().max(grid.columns).div_ceil(MOST_PREVIEWED.min(frame.width() as u32).max(1));
    let rows = grid.rows().div_ceil(stride);
    let columns = grid.columns.div_ceil(stride);
    let cell_side = (frame.width() / rows.max(columns) as f32).floor().clamp(1.0, LARGEST_CELL);
    let corner = (frame.center() - cell_side * vec2(columns as f32, rows as f32) / 2.0).round();
    for row in 0..rows {
        for column in 0..columns {
            let symbol = usize::from(grid.cells[(stride * (row * grid.columns + column)) as usize]);
            let position = corner + cell_side * vec2(column as f32, row as f32);
            let cell = Rect::from_min_size(position, Vec2::splat(cell_side));
            draw_cell(ui, cell, &grid.symbols[symbol].text, reading.meanings[symbol]);
        }
    }
}

fn draw_cell(ui: &Ui, cell: Rect, symbol: &str, meaning: Option<u8>) {
    ui.painter().rect_filled(cell, 0.0, symbol_colour(symbol, meaning));
    if cell.width() >= SMALLEST_LETTERED_CELL && symbol.chars().count() <= 2 {
        let font = FontId::proportional(0.65 * cell.width());
        ui.painter().text(cell.center(), Align2::CENTER_CENTER, symbol, font, Color32::WHITE);
    }
}

/// A symbol with no meaning is amber, unless it is a colour itself.
pub fn symbol_colour(symbol: &str, meaning: Option<u8>) -> Color32 {
    match (meaning, colour_of(symbol)) {
        (Some(letter), _) => meaning_colour(letter),
        (None, Some([red, green, blue])) => Color32::from_rgb(red, green, blue),
        (None, None) => AMBER,
    }
}

pub fn ink_on(background: Color32) -> Color32 {
    if background.intensity() > 0.6 { Color32::BLACK } else { Color32::WHITE }
}

/// `letter` is one of our own maps and boards.
fn meaning_colour(letter: u8) -> Color32 {
    match letter {
        b'X' | b'#' => Color32::from_rgb(104, 112, 136),
        b'S' => Color32::from_rgb(72, 98, 236),
        b'E' | b'G' => Color32::from_rgb(20, 136, 96),
        b'A' | b'R' => Color32::from_rgb(200, 48, 60),
        b'B' => Color32::from_rgb(36, 104, 208),
        b'Y' => Color32::from_rgb(140, 132, 0),
        b'P' => Color32::from_rgb(104, 52, 168),
        b'O' => Color32::from_rgb(204, 88, 0),
        b'T' => Color32::from_rgb(0, 120, 132),
        b'M' => Color32::from_rgb(192, 48, 152),
        _ => Color32::from_rgb(22, 22, 64),
    }
}
