//! How a set of rows is cut into cells: side by side, apart, or with blanks as symbols.

use super::builder::Builder;
use super::error::{quote, quote_symbol};
use super::prose::Expected;
use super::text::{ELLIPSIS, Span, bare, is_blank, is_invisible, is_letter, is_quote, letters, number};
use super::{BLANK, ReadError};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// Letters side by side, or cells with something between them.
    Spaced,
    /// Each character is a cell, after an indent. Short rows are filled up to `width`.
    Drawn { indent: usize, width: usize },
    /// Each field is a cell, an empty one too.
    Sheet { width: usize },
}

#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    /// The filled cells of a line, and whether they stand apart.
    pub cells: (usize, bool),
    /// Its characters, if its blanks may be cells.
    pub length: Option<usize>,
}

impl Shape {
    pub fn fits(self, other: Self) -> bool {
        self.cells == other.cells || self.length.is_some() && self.length == other.length
    }
}

/// A run of letters, with the gap before it.
struct Piece<'a> {
    gap: &'a str,
    span: Span<'a>,
}

impl Piece<'_> {
    fn is_one_cell(&self) -> bool {
        self.span.text.len() == 1
            || letters(self.span.text).nth(1).is_none()
            || number(self.span.text).is_some()
    }
}

/// Finds what ends a cell. `bars` is for Markdown.
#[derive(Clone, Copy)]
pub(super) struct Cutter {
    pub bars: bool,
}

impl Cutter {
    fn pieces<'a>(self, line: Span<'a>) -> impl Iterator<Item = Piece<'a>> {
        let (mut rest, is_cell) =
            (line.text, move |character| is_letter(character) && !(self.bars && character == '|'));
        std::iter::from_fn(move || {
            let (gap, piece) = rest.split_at(rest.find(is_cell)?);
            let length = piece.find(|character| !is_cell(character) && !is_invisible(character));
            let piece = &piece[..length.unwrap_or(piece.len())];
            rest = &rest[gap.len() + piece.len()..];
            Some(Piece { gap, span: line.narrowed(piece.trim_end_matches(is_invisible)) })
        })
    }

    fn delimiters(self, line: &str) -> &'static [u8] {
        let has_commas = |text: &str| text.bytes().any(|byte| matches!(byte, b',' | b';'));
        let is_tabbed = !has_commas(line) || !has_commas(bare(line)) && bare(line).contains('\t');
        if self.bars {
            b"|"
        } else if is_tabbed {
            b"\t"
        } else {
            b",;"
        }
    }

    pub fn fields(self, line: &str) -> usize {
        1 + count(line, self.delimiters(line))
    }

    pub fn shape(self, line: Span) -> Shape {
        let (pieces, length) = (self.pieces(line).count(), length(line.text.trim_end_matches(is_blank)));
        let is_separated = pieces > 1 && self.pieces(line).all(|piece| piece.is_one_cell());
        let has_commas = bare(line.text).contains([',', ';', '\t']);
        let cells = if is_separated || has_commas { pieces } else { letters(line.text).count() };
        Shape { cells: (cells, is_separated || has_commas), length: (!has_commas).then_some(length) }
    }

    /// `rows` includes the empty lines between them.
    pub fn layout<'a>(self, rows: impl Iterator<Item = Span<'a>>, expected: &Expected) -> Layout {
        let [mut gaps, mut widths, mut lengths, mut fields, mut margins] = [Same::default(); 5];
        let [mut has_filler, mut is_mixed, mut has_holes, mut has_delimiters, mut has_touching] = [false; 5];
        let (mut indent, mut ends, mut has_numbers, mut has_inner_holes) =
            (usize::MAX, Ends::default(), false, false);
        for row in rows {
            let (delimiters, own_fields) = (self.delimiters(row.text), self.fields(row.text));
            let (mut pieces, mut touches) = (0, false);
            for piece in self.pieces(row) {
                let before = count(piece.gap, delimiters);
                if pieces == 0 {
                    margins.add(before);
                } else {
                    gaps.add(piece.gap.chars().count());
                    has_delimiters |= before > 0 || piece.gap.contains(is_quote);
                    has_inner_holes |= before > 1;
                }
                has_numbers |= piece.span.text.starts_with(|first: char| first.is_ascii_digit());
                (pieces, touches) = (pieces + 1, touches || !piece.is_one_cell());
            }
            if pieces > 0 || own_fields > 1 {
                fields.add(own_fields);
                has_holes |= pieces == 0;
            }
            if pieces > 0 {
                widths.add(if pieces == 1 { letters(row.text).count() } else { pieces });
                lengths.add(length(row.text));
                indent = indent.min(row.text.chars().take_while(|&character| is_blank(character)).count());
                ends.add(length(row.text.trim_end_matches(is_blank)));
                has_filler = has_filler || expected.has_filler(row.text);
                (is_mixed, has_touching) = (is_mixed || touches && pieces > 1, has_touching || touches);
            }
        }
        let width = fields.first.unwrap_or(1);
        let has_blanks = has_inner_holes || !has_filler && (has_holes || margins.differs || widths.differs);
        if has_blanks && !has_touching && width > 1 && !fields.differs {
            return Layout::Sheet { width };
        }
        let has_gaps = gaps.first.is_some();
        let is_uneven =
            gaps.differs && !has_numbers || widths.differs && has_touching && (has_gaps || !lengths.differs);
        if !has_delimiters && (is_mixed || is_uneven && !has_filler) {
            return Layout::Drawn { indent, width: ends.width().saturating_sub(indent) };
        }
        Layout::Spaced
    }

    /// Adds a row. Returns the number of empty cells that were left out before its first.
    pub fn push(self, builder: &mut Builder, line: Span, layout: Layout) -> Result<usize, ReadError> {
        let mut margin = 0;
        if let Layout::Drawn { indent, width } = layout {
            let most = if width == 0 {
                usize::MAX
            } else {
                width.max(length(line.text.trim_end_matches(is_blank)).saturating_sub(indent))
            };
            push_characters(builder, line, indent, most)?;
            builder.pad(line.end(), width)?;
        } else if layout == Layout::Spaced && !self.bars && line.text.chars().all(is_letter) {
            push_characters(builder, line, 0, usize::MAX)?;
        } else {
            margin = self.push_pieces(builder, line, layout)?;
        }
        builder.end_row().map(|()| margin)
    }

    fn push_pieces(self, builder: &mut Builder, line: Span, layout: Layout) -> Result<usize, ReadError> {
        let (delimiters, is_alone) = (self.delimiters(line.text), self.pieces(line).nth(1).is_none());
        let mut margin = 0;
        for (index, Piece { gap, span }) in self.pieces(line).enumerate() {
            let before = count(gap, delimiters);
            let empty = match (index, layout) {
                (0, Layout::Spaced) => {
                    (
                        margin =
                            if bare(line.text).contains('\t') || delimiters != b"\t" { before } else { 0 },
                        0,
                    )
                        .1
                }
                (0, _) => before,
                // Between blanks, an empty cell shows only as a pair of quotes too many.
                _ => before
                    .max(if before == 0 { gap.matches(is_quote).count().div_ceil(2) } else { 0 })
                    .saturating_sub(1),
            };
            (0..empty).try_for_each(|_| {
                builder.push(span.offset - gap.chars().next_back().map_or(0, char::len_utf8), BLANK)
            })?;
            let mut characters = span.text.char_indices().filter(|&(_, character)| !is_invisible(character));
            match (characters.nth(1), is_alone && layout == Layout::Spaced) {
                (None, _) | (_, true) => push_characters(builder, span, 0, usize::MAX)?,
                _ if let Some(number) = number(span.text) => builder.push(span.offset, &number)?,
                _ if span.text.chars().nth(2).is_some() => {
                    let advice = "write rows of single letters or numbers, or one array that holds them all";
                    return Err(builder
                        .error(span.offset, format!("found {} as one cell; {advice}", quote(span.text))));
                }
                (Some((at, second)), _) => {
                    let second = quote_symbol(&second.to_string());
                    return Err(builder.error(
                        span.offset + at,
                        format!("found {second} as a second letter in one cell; keep one"),
                    ));
                }
            }
        }
        if let Some((at, _)) =
            line.text.rmatch_indices(is_quote).next().filter(|_| line.text.matches(is_quote).count() % 2 == 1)
        {
            return Err(
                builder.error(line.offset + at, "found a quote without its partner; close it or remove it")
            );
        }
        if let Layout::Sheet { width } = layout {
            builder.pad(line.end(), width)?;
        }
        Ok(margin)
    }
}

/// There are one or two delimiters.
fn count(text: &str, delimiters: &[u8]) -> usize {
    text.bytes().filter(|&byte| [delimiters.first(), delimiters.last()].contains(&Some(&byte))).count()
}

/// In characters that can be seen.
pub(super) fn length(line: &str) -> usize {
    if line.is_ascii() {
        return line.len() - count(line, b"\x1A");
    }
    line.chars()
        .filter(|&character| !is_invisible(character))
        .map(|character| if character == ELLIPSIS { 3 } else { 1 })
        .sum()
}

fn push_characters(builder: &mut Builder, span: Span, skipped: usize, most: usize) -> Result<(), ReadError> {
    let visible = span.text.char_indices().filter(|&(_, character)| !is_invisible(character));
    visible.skip(skipped).take(most).try_for_each(|(at, character)| match character {
        ELLIPSIS => (0..3).try_for_each(|_| builder.push(span.offset + at, ".")),
        _ if is_blank(character) && character != '\t' => builder.push(span.offset + at, BLANK),
        _ => builder.push(span.offset + at, &span.text[at..at + character.len_utf8()]),
    })
}

/// The two greatest lengths of rows, each with the number that have it.
#[derive(Default)]
struct Ends([(usize, usize); 2]);

impl Ends {
    fn add(&mut self, end: usize) {
        match self.0.iter().position(|&(known, _)| end >= known) {
            Some(at) if self.0[at].0 == end => self.0[at].1 += 1,
            Some(0) => self.0 = [(end, 1), self.0[0]],
            Some(_) => self.0[1] = (end, 1),
            None => {}
        }
    }

    /// One row that juts out from several has a typo, and does not set the width.
    fn width(&self) -> usize {
        if let [(_, 1), (end, 4..)] = self.0 { end } else { self.0[0].0 }
    }
}

/// Watches whether some numbers are all the same.
#[derive(Clone, Copy, Default)]
struct Same {
    first: Option<usize>,
    differs: bool,
}

impl Same {
    fn add(&mut self, number: usize) {
        self.differs |= *self.first.get_or_insert(number) != number;
    }
}
