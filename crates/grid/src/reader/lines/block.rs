//! The candidates in one stretch of rows.

use std::ops::Range;

use super::layout::Layout;
use super::shape::Shape;
use crate::error::Result;
use crate::reader::candidate::{Candidate, MOST_CANDIDATES};
use crate::reader::context::Context;
use crate::reader::grid::Grid;
use crate::reader::text::{QUOTES, around, filled_lines, lines, stretch};

/// `block` runs from a first row to a last. A sheet's empty rows may carry it on, within `surroundings`.
pub fn read_block<'a>(context: Context<'a>, block: &'a str, surroundings: &'a str) -> Vec<Candidate> {
    let layouts = Layout::of(rows_of(block), context.expected);
    let is_one_of_several = layouts.len() > 1;
    let mut candidates = Vec::new();
    for layout in layouts {
        let manner = layout.manner();
        let is_sheet = matches!(&layout, Layout::Table(table) if table.counts_empty_cells());
        let text = if is_sheet { up_to_edges(block, surroundings) } else { block };
        for mut candidate in (Block { context, text, layout }).candidates() {
            if is_one_of_several {
                candidate.add_manner(manner);
            }
            if is_sheet && is_widened_by_words(block, surroundings) {
                candidates.extend(with_and_without_margins(candidate));
            } else {
                candidates.push(candidate);
            }
        }
    }
    candidates
}

/// Whether the words around a sheet's rows stand in its cells too.
fn is_widened_by_words(block: &str, surroundings: &str) -> bool {
    let (above, below) = around(surroundings, block);
    let shape = Shape::of(lines(block).next().unwrap_or_default());
    filled_lines(above).chain(filled_lines(below)).any(|line| shape.has_separators_of(line))
}

/// A title or a legend widens a sheet, so the empty columns at its sides may be no part of the grid.
fn with_and_without_margins(mut whole: Candidate) -> Vec<Candidate> {
    let Some(trimmed) = whole.grid.as_ref().ok().and_then(Grid::without_blank_sides) else {
        return vec![whole];
    };
    let mut trimmed = Candidate::new(whole.place.clone(), Ok(trimmed));
    trimmed.add_manner("without the empty columns at its sides");
    whole.add_manner("with them");
    vec![trimmed, whole]
}

/// With the empty lines above and below, unless words stand there.
fn up_to_edges<'a>(block: &'a str, surroundings: &'a str) -> &'a str {
    let (above, below) = around(surroundings, block);
    let if_empty = |side: &'a str| if filled_lines(side).next().is_none() { side } else { block };
    stretch(surroundings, if_empty(above), if_empty(below))
}

/// A spreadsheet quotes a whole row that it holds in one cell.
fn rows_of(text: &str) -> impl Iterator<Item = &str> + Clone {
    lines(text).map(|line| {
        let inside = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        inside.filter(|inside| !inside.contains(QUOTES)).unwrap_or(line)
    })
}

struct Block<'a> {
    context: Context<'a>,
    text: &'a str,
    layout: Layout,
}

/// Two or more rows with no empty line between them.
struct Piece<'a> {
    text: &'a str,
    /// In the grid that all the block's rows make.
    rows: Range<u32>,
}

#[derive(Clone, Copy, PartialEq)]
enum EmptyLines {
    Skipped,
    AreRows,
}

impl<'a> Block<'a> {
    /// An empty line may be a slip, or part two grids, or in a drawing be a row.
    fn candidates(mut self) -> Vec<Candidate> {
        let mut joined = self.read(EmptyLines::Skipped);
        if rows_of(self.text).all(|line| self.layout.is_row(line)) {
            return vec![joined];
        }
        let pieces = self.pieces();
        let mut apart = Vec::new();
        if pieces.len() > 1 {
            apart.extend(pieces.iter().flat_map(|piece| read_block(self.context, piece.text, piece.text)));
            if self.are_several_grids(&joined, &pieces, &apart) {
                return apart;
            }
        }
        // With no piece at all, the rows are double-spaced.
        if pieces.is_empty() || !matches!(self.layout, Layout::Drawn(_)) {
            return vec![joined];
        }
        let mut with_empty_rows = self.read(EmptyLines::AreRows);
        with_empty_rows.add_manner("with empty lines as rows");
        joined.add_manner("without the empty lines");
        apart.extend([with_empty_rows, joined]);
        apart
    }

    fn are_several_grids(&self, joined: &Candidate, pieces: &[Piece], apart: &[Candidate]) -> bool {
        let rows: Vec<_> = pieces.iter().map(|piece| piece.rows.clone()).collect();
        match &joined.grid {
            Ok(grid) => (self.context.holds_several)(grid, &rows),
            Err(_) => apart.iter().all(|piece| piece.grid.is_ok()),
        }
    }

    fn pieces(&self) -> Vec<Piece<'a>> {
        let mut pieces = Vec::new();
        let mut lines = lines(self.text).zip(rows_of(self.text));
        let mut rows_before = 0;
        while let Some((first, _)) = lines.find(|(_, row)| self.layout.is_row(row)) {
            let others = lines.by_ref().take_while(|(_, row)| self.layout.is_row(row));
            let last = (2..).zip(others).last();
            let count = last.map_or(1, |(count, _)| count);
            if let Some((_, (last, _))) = last.filter(|_| pieces.len() < MOST_CANDIDATES) {
                let text = stretch(self.text, first, last);
                pieces.push(Piece { text, rows: rows_before..rows_before + count });
            }
            rows_before += count;
        }
        pieces
    }

    fn read(&mut self, empty_lines: EmptyLines) -> Candidate {
        Candidate::new(self.context.source.lines_of(self.text), self.grid(empty_lines))
    }

    fn grid(&mut self, empty_lines: EmptyLines) -> Result<Grid> {
        let mut builder = self.context.builder();
        for line in rows_of(self.text) {
            if empty_lines == EmptyLines::AreRows || self.layout.is_row(line) {
                self.layout.push(&mut builder, line)?;
            }
        }
        let mut grid = builder.finish()?;
        if let Layout::Drawn(drawing) = self.layout
            && let Some(short) =
                rows_of(self.text).find(|row| self.layout.is_row(row) && drawing.is_short(row))
        {
            grid.notes.push(format!(
                "filled up short rows with blanks, from {}",
                self.context.source.line_of(short)
            ));
        }
        if self.layout.counts_blanks() {
            let shape = format!("{} rows of {}", grid.rows(), grid.columns);
            grid.notes.push(format!("counted blanks as cells, which makes {shape}"));
        }
        Ok(grid)
    }
}
