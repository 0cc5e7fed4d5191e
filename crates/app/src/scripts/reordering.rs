//! Puts the words of right-to-left text in their order, just before a frame is painted.
//!
//! egui shapes each such word rightly, since the spaces around it come from another font. It then sets the words from
//! left to right. Here each row's words are moved to where Unicode's bidirectional algorithm wants them.

use std::ops::Range;
use std::sync::Arc;

use egui::epaint::text::{Glyph, Row};
use egui::epaint::{Galley, Vertex};
use egui::{Align, Context, FontFamily, FullOutput, Plugin, Shape};
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::direction::{self, is_in_leftward_word, is_leftward_letter, is_of_leftward_script};

/// These face the other way in right-to-left text.
const MIRRORED: &str = "()[]{}<>«»‹›≤≥";
const VERTICES_OF_A_GLYPH: usize = 4;

pub struct Reordering;

impl Plugin for Reordering {
    fn debug_name(&self) -> &'static str {
        "Reordering"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for clipped in &mut output.shapes {
            reorder_shape(&mut clipped.shape);
        }
    }
}

fn reorder_shape(shape: &mut Shape) {
    match shape {
        Shape::Vec(shapes) => shapes.iter_mut().for_each(reorder_shape),
        Shape::Text(text) if text.galley.text().contains(is_of_leftward_script) => {
            reorder_galley(Arc::make_mut(&mut text.galley));
        }
        _ => {}
    }
}

fn reorder_galley(galley: &mut Galley) {
    // Fixed-width type is for sheets and maps, whose columns must keep their order.
    let has_columns =
        galley.job.sections.iter().all(|section| section.format.font_id.family == FontFamily::Monospace);
    let paragraphs = galley.rows.split_inclusive_mut(|row| row.ends_with_newline);
    for (rows, text) in paragraphs.zip(galley.job.text.split('\n')) {
        let level = if has_columns { Level::ltr() } else { direction::of_paragraph(text) };
        for placed in rows {
            reorder_row(Arc::make_mut(&mut placed.row), level, galley.pixels_per_point);
            if level.is_rtl() && galley.job.halign == Align::LEFT {
                placed.pos.x = to_pixel(galley.rect.right() - placed.row.size.x, galley.pixels_per_point);
            }
            galley.mesh_bounds |= placed.row.visuals.mesh_bounds.translate(placed.pos.to_vec2());
        }
    }
}

/// Glyphs that move as one: a right-to-left word, or else a character with its accents.
struct RowPiece {
    glyphs: Range<usize>,
    /// What stands for it in the algorithm.
    character: char,
    left: f32,
    width: f32,
}

fn reorder_row(row: &mut Row, level: Level, pixels_per_point: f32) {
    let pieces = pieces_of(&row.glyphs);
    let Some(mut left) = pieces.iter().map(|piece| piece.left).reduce(f32::min) else { return };
    let levels = levels_of(&pieces, level);
    for index in ParagraphBidiInfo::reorder_visual(&levels) {
        let piece = &pieces[index];
        let shift = to_pixel(left - piece.left, pixels_per_point);
        for glyph in &mut row.glyphs[piece.glyphs.clone()] {
            let is_mirrored = levels[index].is_rtl() && MIRRORED.contains(glyph.chr);
            move_glyph(glyph, &mut row.visuals.mesh.vertices, shift, is_mirrored);
        }
        left += piece.width;
    }
    row.visuals.mesh_bounds = row.visuals.mesh.calc_bounds();
}

/// In the order in which they were written.
fn pieces_of(glyphs: &[Glyph]) -> Vec<RowPiece> {
    let is_in_word = |glyph: &Glyph| is_in_leftward_word(glyph.chr);
    let stay_together = |first: &Glyph, next: &Glyph| match (is_in_word(first), is_in_word(next)) {
        (true, true) => true,
        (false, false) => next.advance_width == 0.0,
        _ => false,
    };
    let mut pieces = Vec::new();
    let mut start = 0;
    for chunk in glyphs.chunk_by(stay_together) {
        let range = start..start + chunk.len();
        start = range.end;
        if let Some(letter) = chunk.iter().find(|glyph| is_leftward_letter(glyph.chr)) {
            pieces.push(piece(glyphs, range, letter.chr));
        } else if is_in_word(&chunk[0]) {
            // A number in Arabic digits runs from left to right, but egui has reversed it like a word.
            let digits = range.rev().filter(|&index| glyphs[index].advance_width > 0.0);
            pieces.extend(digits.map(|index| piece(glyphs, index..index + 1, glyphs[index].chr)));
        } else {
            pieces.push(piece(glyphs, range, chunk[0].chr));
        }
    }
    pieces
}

fn piece(row: &[Glyph], glyphs: Range<usize>, character: char) -> RowPiece {
    let own = &row[glyphs.clone()];
    // An accent can come first, and be set off to one side.
    let first_letter = own.iter().find(|glyph| glyph.advance_width > 0.0).unwrap_or(&own[0]);
    let width = own.iter().map(|glyph| glyph.advance_width).sum();
    RowPiece { glyphs, character, left: first_letter.pos.x, width }
}

fn levels_of(pieces: &[RowPiece], paragraph: Level) -> Vec<Level> {
    // In one of the app's own lines, a figure that follows a name is no part of it. So it counts as a Latin letter.
    let stand_in = |piece: &RowPiece| match piece.character {
        '0'..='9' if paragraph.is_ltr() => 'a',
        other => other,
    };
    let text: String = pieces.iter().map(stand_in).collect();
    ParagraphBidiInfo::new(&text, Some(paragraph)).reordered_levels_per_char(0..text.len())
}

fn move_glyph(glyph: &mut Glyph, mesh: &mut [Vertex], shift: f32, is_mirrored: bool) {
    glyph.pos.x += shift;
    if glyph.uv_rect.is_nothing() {
        return;
    }
    let middle = glyph.pos.x + glyph.advance_width / 2.0;
    for vertex in mesh.iter_mut().skip(glyph.first_vertex as usize).take(VERTICES_OF_A_GLYPH) {
        vertex.pos.x += shift;
        if is_mirrored {
            vertex.pos.x = 2.0 * middle - vertex.pos.x;
        }
    }
}

/// Letters blur unless they move by whole pixels.
fn to_pixel(points: f32, pixels_per_point: f32) -> f32 {
    (points * pixels_per_point).round() / pixels_per_point
}
