//! Reads the one block of rows in plain text or a table.

use super::builder::Builder;
use super::frame::{Frame, is_separator_hint};
use super::prose::{Expected, notes};
use super::rows::{Layout, length};
use super::text::{Span, filled_lines, line_number};
use super::{BLANK, Grid, ReadError, extent};

const MOST_PARTS: usize = 64;

/// Reads `text` from `offset` on.
pub(super) fn read(text: &str, offset: usize, usual: &Expected) -> Result<Grid, ReadError> {
    let frame = Frame::find(text, offset, usual);
    let (cutter, filled) = (frame.cutter, frame.filled(text));
    let (first, last) = extent::find(text, &frame, usual)?;
    let outside = |line: &Span| line.offset < first || line.offset > last.offset;
    let below = frame.below(text, last);
    let rows = frame.lines(text);
    let between = rows.clone().filter(|line| !outside(line));
    let (layout, mut builder) = (cutter.layout(between, usual), Builder::new(text, usual.noun));
    let is_titled = filled.clone().next().is_some_and(|line| line.offset < first);
    let has_legend = below.clone().next().is_some();
    // A sheet's empty rows count up to its edges, unless words stand there.
    let is_in_sheet = |line: &Span| {
        matches!(layout, Layout::Sheet { width } if cutter.fields(line.text) == width)
            && !if line.offset < first { is_titled } else { has_legend }
    };
    fill(&mut builder, rows.filter(|line| !outside(line) || is_in_sheet(line)), &frame, layout)?;

    let (mut grid, padded) =
        (builder.grid, builder.padded.filter(|_| matches!(layout, Layout::Drawn { .. })));
    let skipped = |line: &Span| !is_separator_hint(line);
    grid.notes = notes(
        text,
        filled_lines(text, offset).take_while(|line| line.end() < first).filter(skipped),
        "title",
    );
    grid.notes.extend(notes(text, below, "comment"));
    grid.notes.extend(frame.note());
    grid.notes.extend(
        padded.map(|offset| {
            format!("filled up short rows with blanks, from line {}", line_number(text, offset))
        }),
    );
    if matches!(layout, Layout::Drawn { .. }) {
        drop_spacing(&mut grid);
    }
    if layout != Layout::Spaced {
        grid.notes.push(format!(
            "counted blanks as cells, which makes {} rows of {}",
            grid.rows(),
            grid.columns
        ));
    }
    Ok(grid)
}

/// Where every second column is blank, those only part the cells, as in rows printed with `print(*row)`.
fn drop_spacing(grid: &mut Grid) {
    let (columns, before) = (grid.columns as usize, grid.cells.len());
    let Some(blank) = grid.symbols.iter().position(|symbol| symbol.text == BLANK) else { return };
    let is_spaced = |row: &[u8]| row.iter().skip(1).step_by(2).all(|&cell| usize::from(cell) == blank);
    let rows = || grid.cells.chunks(columns);
    let has_neighbours = rows()
        .any(|row| row.windows(3).any(|cells| [0, 2].iter().all(|&at| usize::from(cells[at]) != blank)));
    if has_neighbours && before > columns && rows().all(is_spaced) {
        let mut places = (0..columns).cycle();
        grid.cells.retain(|_| places.next().is_some_and(|column| column % 2 == 0));
        grid.columns = grid.columns.div_ceil(2);
        grid.symbols[blank].count -= (before - grid.cells.len()) as u32;
    }
}

/// Adds the rows, and notes where empty lines part them.
fn fill<'a>(
    builder: &mut Builder,
    rows: impl Iterator<Item = Span<'a>>,
    frame: &Frame,
    layout: Layout,
) -> Result<(), ReadError> {
    let (mut first_margin, mut is_after_gap) = (None, true);
    let mut rows = rows.peekable();
    while let Some(line) = rows.next() {
        let is_row = match layout {
            Layout::Sheet { width } => frame.cutter.fields(line.text) == width,
            Layout::Drawn { indent, width } if length(line.text) >= indent + width => true,
            _ => frame.is_filled(line.text),
        };
        if !is_row {
            is_after_gap = true;
            continue;
        }
        // Blanks would hide that a second grid has another width, or that an empty line is a row.
        if let Some((before, bytes)) =
            builder.grid.parts.last().filter(|(before, _)| is_after_gap && before.len() > 1)
            && let Some(next) = rows.peek().filter(|next| frame.is_filled(next.text))
            && (matches!(layout, Layout::Drawn { .. })
                || frame.cutter.shape(line).cells.0 != builder.grid.columns as usize
                    && frame.cutter.shape(line).fits(frame.cutter.shape(*next)))
            && before.end == builder.grid.rows()
        {
            let end = rows.take_while(|line| frame.is_filled(line.text)).last().unwrap_or(line).end();
            return Err(ReadError::two_grids(builder.text, [bytes.clone(), line.offset..end]));
        }
        let (row, margin) = (builder.grid.rows(), frame.cutter.push(builder, line, layout)?);
        if *first_margin.get_or_insert(margin) != margin {
            let message = "this row and the first begin with different numbers of empty cells; line them up";
            return Err(builder.error(line.offset, message));
        }
        let parts = &mut builder.grid.parts;
        if std::mem::take(&mut is_after_gap) {
            parts.pop_if(|(rows, _)| rows.len() == 1);
            parts.extend((parts.len() < MOST_PARTS).then_some((row..row, line.offset..line.offset)));
        }
        if let Some((rows, bytes)) = parts.last_mut().filter(|(rows, _)| rows.end == row) {
            (rows.end, bytes.end) = (row + 1, line.end());
        }
    }
    builder.grid.parts.pop_if(|(rows, _)| rows.len() == 1);
    Ok(())
}
