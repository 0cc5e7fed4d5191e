//! Reads the one block of rows in plain text or a table.

mod extent;
mod frame;

pub use self::frame::without_frame;
use super::builder::Builder;
use super::error::Result;
use super::prose::{Expected, note_skipped};
use super::rows::{self, Layout, fields};
use super::text::{QUOTES, around, filled_lines, is_letter, length, line_number, lines, stretch};

/// Reads `part` of the builder's text.
pub fn read<'a>(builder: &mut Builder<'a>, part: &'a str, usual: &Expected) -> Result {
    let mut block = extent::find(builder, part, usual)?;
    let (above, below) = around(part, block);
    note_skipped(builder, above, "title");
    note_skipped(builder, below, "comment");
    let layout = rows::layout(lines(block).map(unquoted), usual);
    if let Layout::Sheet { .. } = layout {
        // A sheet's empty rows count up to its edges, unless words stand there.
        let [first, last] =
            [above, below].map(|side| if filled_lines(side).next().is_none() { side } else { block });
        block = stretch(part, first, last);
    }
    fill(builder, block, layout)?;
    if let Layout::Drawn { indent, width, .. } = layout
        && let Some(short) = filled_lines(block).find(|line| length(unquoted(line)) < indent + width)
    {
        let line = line_number(builder.text, short);
        builder.grid.notes.push(format!("filled up short rows with blanks, from line {line}"));
    }
    if layout != Layout::Spaced {
        let (rows, columns) = (builder.grid.rows(), builder.grid.columns);
        builder.grid.notes.push(format!("counted blanks as cells, which makes {rows} rows of {columns}"));
    }
    Ok(())
}

/// A spreadsheet quotes a whole row that it holds in one cell.
fn unquoted(line: &str) -> &str {
    let inside = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|inside| !inside.contains(QUOTES)).unwrap_or(line)
}

/// Adds the rows, and notes the runs of them that empty lines set apart.
fn fill<'a>(builder: &mut Builder<'a>, block: &'a str, layout: Layout) -> Result {
    let is_row = |line: &&str| match layout {
        Layout::Sheet { width } => fields(line) == width,
        Layout::Drawn { indent, width, .. } if length(line) >= indent + width => true,
        _ => line.contains(is_letter),
    };
    let (mut all, mut first_margin) = (lines(block).map(unquoted), None);
    while let Some(first) = all.find(is_row) {
        let run = std::iter::once(first).chain(all.clone().take_while(is_row));
        let (start, text) = (builder.grid.rows(), stretch(block, first, run.clone().last().unwrap_or(first)));
        // Blanks would hide that a second grid has another width, or that an empty line is a row.
        if let (Some((rows, before)), Some(second)) = (builder.parts.last(), run.clone().nth(1))
            && let (shape, true) = (extent::Shape::of(first), rows.end == start)
            && (matches!(layout, Layout::Drawn { .. })
                || shape.cells != builder.grid.columns as usize && shape.fits(extent::Shape::of(second)))
        {
            return builder.two_grids([before, text]);
        }
        for line in std::iter::once(first).chain(all.by_ref().take_while(is_row)) {
            let margin = rows::push(builder, line, layout)?;
            if *first_margin.get_or_insert(margin) != margin {
                let fault =
                    "this row and the first begin with different numbers of empty cells; line them up";
                return builder.fail(line, fault);
            }
        }
        if builder.grid.rows() > start + 1 && builder.parts.len() < 64 {
            builder.parts.push((start..builder.grid.rows(), text));
        }
    }
    Ok(())
}
