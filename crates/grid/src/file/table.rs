//! The one reader of tables: grids, class sheets and points, saved in any locale or taken from a workbook.

use std::cmp::Reverse;
use std::iter;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// A row keeps so many cells, and one more to show that there were others.
pub const MOST_COLUMNS: usize = 1000;
pub(crate) const BREAKS: [char; 2] = ['\n', '\r'];

/// Cuts text into cells at one separator. It works cell by cell, so that a huge row costs no memory.
pub struct TableReader {
    separator: u8,
    parser: Reader,
    /// Where the parser puts a cell without its quotes, piece by piece.
    buffer: [u8; 256],
}

pub struct TableRow {
    /// Where it begins, counted from 1.
    pub line: u64,
    /// Without their quotes and the blanks around them.
    pub cells: Vec<String>,
}

struct WrittenCell<'a> {
    text: &'a str,
    ends_row: bool,
}

impl TableReader {
    pub fn new(separator: u8) -> Self {
        let parser = ReaderBuilder::new().delimiter(separator).build();
        Self { separator, parser, buffer: [0; 256] }
    }

    /// The reader under which a table makes most sense, with its score. Of equals, the earliest.
    ///
    /// # Panics
    /// If there are no `separators`.
    pub fn best<S: Ord>(separators: &[u8], mut score: impl FnMut(&mut Self) -> S) -> (Self, S) {
        let scored = separators.iter().map(|&separator| {
            let mut reader = Self::new(separator);
            let its_score = score(&mut reader);
            (reader, its_score)
        });
        scored.min_by(|one, other| Reverse(&one.1).cmp(&Reverse(&other.1))).expect("a separator to try")
    }

    pub fn separator(&self) -> u8 {
        self.separator
    }

    /// The cells of one line, as slices of it that keep their quotes and blanks.
    pub fn written_cells<'a>(&mut self, mut line: &'a str) -> impl Iterator<Item = &'a str> {
        self.parser.reset();
        iter::from_fn(move || self.next_cell(&mut line, |_| ()).map(|cell| cell.text))
    }

    /// Every row of a text, but for its empty lines.
    pub fn rows(&mut self, mut text: &str) -> impl Iterator<Item = TableRow> {
        self.parser.reset();
        let whole = text;
        let mut line = 1;
        let mut counted_bytes = 0;
        iter::from_fn(move || {
            let start = whole.len() - text.trim_start_matches(BREAKS).len();
            line += line_breaks(&whole[counted_bytes..start]) as u64;
            counted_bytes = start;
            Some(TableRow { line, cells: self.next_row(&mut text)? })
        })
    }

    fn next_row(&mut self, rest: &mut &str) -> Option<Vec<String>> {
        let mut cells = Vec::new();
        loop {
            let mut content = Vec::new();
            let ends_row = self.next_cell(rest, |piece| content.extend_from_slice(piece))?.ends_row;
            let content = String::from_utf8_lossy(&content);
            let content = content.trim();
            if cells.len() < MOST_COLUMNS || (cells.len() == MOST_COLUMNS && !content.is_empty()) {
                cells.push(content.to_owned());
            }
            if ends_row {
                return Some(cells);
            }
        }
    }

    #[inline]
    fn next_cell<'a>(&mut self, rest: &mut &'a str, mut take: impl FnMut(&[u8])) -> Option<WrittenCell<'a>> {
        let mut consumed = 0;
        loop {
            let (result, read, written) =
                self.parser.read_field(&rest.as_bytes()[consumed..], &mut self.buffer);
            consumed += read;
            take(&self.buffer[..written]);
            match result {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
                ReadFieldResult::End => return None,
                ReadFieldResult::Field { record_end } => {
                    // A cell is ended by one byte, or by the end of the text.
                    let text = &rest[..consumed - read.min(1)];
                    *rest = &rest[consumed..];
                    return Some(WrittenCell { text, ends_row: record_end });
                }
            }
        }
    }
}

/// How many lines end in `text`, with LF, CRLF or CR.
pub(crate) fn line_breaks(text: &str) -> usize {
    let bytes = text.as_bytes();
    let feeds = memchr::memchr_iter(b'\n', bytes).count();
    let lone_returns = memchr::memchr_iter(b'\r', bytes).filter(|&at| bytes.get(at + 1) != Some(&b'\n'));
    feeds + lone_returns.count()
}
