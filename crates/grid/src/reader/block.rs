//! The one block of rows in plain text or a table, among titles and legends.

use super::builder::Builder;
use super::error::lines;
use super::frame::Frame;
use super::prose::{Expected, notes};
use super::rows::{Cutter, Layout, Shape, length};
use super::text::{Span, all_lines, bare, filled_lines, is_letter, number};
use super::{Grid, ReadError};

const MOST_PARTS: usize = 64;

/// Reads `text` from `offset` on.
pub(super) fn read(text: &str, offset: usize, usual: &Expected) -> Result<Grid, ReadError> {
    let frame = Frame::find(text, offset, usual);
    let (cutter, filled) =
        (frame.cutter, frame.lines(text, frame.start).filter(|line| frame.is_filled(line.text)));
    let anchor = filled.clone().find(|line| !usual.is_foreign(line.text));
    let Some(anchor) = anchor.or_else(|| longest_run(filled.clone(), cutter, usual)) else {
        return Err(ReadError::new(format!(
            "the file holds no {}; write rows of {}",
            usual.noun, usual.choices
        )));
    };
    let mut shape = cutter.shape(anchor);
    let (has_usual_rows, next) =
        (!usual.is_foreign(anchor.text), filled.clone().find(|line| line.offset > anchor.offset));
    let is_spaced = usual.has_filler(anchor.text)
        || next.is_some_and(|next| usual.has_all(next.text) && cutter.shape(next).cells == shape.cells);
    shape.length.take_if(|_| has_usual_rows && is_spaced);
    let is_size = |line: Span| {
        let mut numbers =
            bare(line.text).split(|character| !is_letter(character)).filter(|word| !word.is_empty());
        (cutter.shape(line).cells != shape.cells || has_usual_rows && usual.is_foreign(line.text))
            && numbers.clone().count() <= 2
            && numbers.all(|word| number(word).is_some())
    };
    let is_phrase = |line: Span| has_usual_rows && usual.other_letters(line.text) > 2;
    let fits = |line: Span| {
        let own = cutter.shape(line);
        (own.cells == shape.cells || own.fits(shape) && !is_phrase(line)) && !is_size(line)
    };
    let mut expected = usual.clone();
    let near = filled.clone().skip_while(|line| line.end() + 4096 < anchor.offset).take(64);
    let is_like = |line: Span| fits(line) && usual.word(line.text).is_none() && !usual.is_sentence(line.text);
    near.filter(|&line| line.offset == anchor.offset || is_like(line))
        .for_each(|line| expected.add(line.text));

    let mut first = anchor.offset;
    for line in filled.clone().take_while(|line| line.offset < anchor.offset) {
        let is_row = !is_size(line)
            && (!expected.is_foreign(line.text) || fits(line) && !expected.is_sentence(line.text));
        first = if is_row { first.min(line.offset) } else { anchor.offset };
    }
    let mut last = anchor;
    for line in filled.clone().skip_while(|line| line.offset <= anchor.offset) {
        let is_apart = || all_lines(text, last.end()).nth(1).is_some_and(|next| next.end() < line.offset);
        if expected.is_foreign(line.text) && (expected.is_sentence(line.text) || !fits(line) && is_apart()) {
            break;
        }
        last = line;
    }
    let outside = |line: &Span| line.offset < first || line.offset > last.offset;
    let is_stray = |line: &Span| {
        outside(line) && expected.has_all(line.text) && !is_size(*line) && cutter.shape(*line).cells.0 > 1
    };
    if let Some(stray) = filled.clone().find(is_stray) {
        let run = filled.clone().skip_while(|line| line.offset < stray.offset).take_while(is_stray);
        let mut both = [first..last.end(), stray.offset..run.last().unwrap_or(stray).end()];
        both.sort_by_key(|bytes| bytes.start);
        let [one, other] = both.map(|bytes| lines(text, bytes));
        return Err(ReadError::two_grids(one, other));
    }

    let rows = frame.lines(text, frame.start);
    let between = rows.clone().filter(|line| !outside(line));
    let (layout, mut builder) = (cutter.layout(between, usual), Builder::new(text, usual.noun));
    let is_titled = filled.clone().any(|line| line.offset < first);
    let has_legend = filled.clone().any(|line| line.offset > last.offset);
    // A sheet's empty rows count up to its edges, unless words stand there.
    let is_in_sheet = |line: &Span| {
        matches!(layout, Layout::Sheet { width } if cutter.fields(line.text) == width)
            && !if line.offset < first { is_titled } else { has_legend }
    };
    fill(&mut builder, rows.filter(|line| !outside(line) || is_in_sheet(line)), &frame, layout)?;

    let mut grid = builder.grid;
    let skipped = |line: &Span| !bare(line.text).eq_ignore_ascii_case("sep=");
    grid.notes = notes(
        text,
        filled_lines(text, offset).take_while(|line| line.end() < first).filter(skipped),
        "title",
    );
    grid.notes.extend(notes(text, filled.filter(|line| line.offset > last.offset), "comment"));
    grid.notes.extend(frame.note());
    if layout != Layout::Spaced {
        grid.notes.push(format!(
            "counted blanks as cells, which makes {} rows of {}",
            grid.rows(),
            grid.columns
        ));
    }
    Ok(grid)
}

/// The first of the most lines in a row that are equally wide. Lines with words come last.
fn longest_run<'a>(
    lines: impl Iterator<Item = Span<'a>>,
    cutter: Cutter,
    expected: &Expected,
) -> Option<Span<'a>> {
    let (mut best, mut run) = (None, None);
    for line in lines {
        let shape = cutter.shape(line);
        let (count, first, _) =
            run.filter(|(_, _, last): &(_, _, Shape)| last.fits(shape)).unwrap_or((0, line, shape));
        run = Some((count + 1, first, shape));
        let score = (!expected.is_sentence(line.text), count, shape.cells.0);
        if best.is_none_or(|(most, _)| score > most) {
            best = Some((score, first));
        }
    }
    best.map(|(_, first)| first)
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
            && (layout != Layout::Spaced
                || frame.cutter.shape(line).cells.0 != builder.grid.columns as usize
                    && frame.cutter.shape(line).fits(frame.cutter.shape(*next)))
            && before.end == builder.grid.rows()
        {
            let end = rows.take_while(|line| frame.is_filled(line.text)).last().unwrap_or(line).end();
            return Err(ReadError::two_grids(
                lines(builder.text, bytes.clone()),
                lines(builder.text, line.offset..end),
            ));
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
