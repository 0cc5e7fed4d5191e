//! How messages name a place in a text.

use super::slices::{around, bare, filled_lines, length};
use crate::error::{ReadError, quote};
use crate::file::{BREAKS, line_breaks};
use crate::thousands;

/// So many skipped lines are quoted, and the rest counted.
const MOST_QUOTED_LINES: usize = 3;

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub text: &'a str,
    pub numbering: Numbering,
}

#[derive(Clone, Copy)]
pub enum Numbering {
    /// The text is the file's, so lines and columns are as an editor counts them.
    AsInFile,
    /// It was taken out of markup, where it begins on this line.
    FromLine(usize),
    /// It was made of a workbook's sheet.
    Rows,
}

impl Source<'_> {
    /// `line 3`.
    pub fn line_of(&self, part: &str) -> String {
        format!("{} {}", self.unit(), self.line_number(part))
    }

    /// `line 3` or `lines 3 to 7`.
    pub fn lines_of(&self, part: &str) -> String {
        let first = self.line_number(part);
        match line_breaks(part.trim_end_matches(BREAKS)) {
            0 => format!("{} {first}", self.unit()),
            more => format!("{}s {first} to {}", self.unit(), first + more),
        }
    }

    /// `line 3, column 5` for each of `parts`, which are in the order of the text.
    pub fn places_of(&self, parts: &[&str]) -> Vec<String> {
        let mut line = self.first_line();
        let mut column = 1;
        let mut passed = 0;
        let mut places = Vec::new();
        for part in parts {
            let (before, _) = around(self.text, part);
            let between = before.get(passed..).unwrap_or_default();
            passed += between.len();
            line += line_breaks(between);
            column = match between.rsplit_once(BREAKS) {
                Some((_, in_line)) => 1 + length(in_line),
                None => column + length(between),
            };
            places.push(match self.numbering {
                Numbering::AsInFile => format!("line {line}, column {column}"),
                _ => format!("{} {line}", self.unit()),
            });
        }
        places
    }

    pub fn error(&self, place: &str, message: &str) -> ReadError {
        ReadError(format!("{}: {message}", self.places_of(&[place]).concat()))
    }

    /// Notes that tell of the lines of `part`, each of which was taken for a `kind`.
    pub fn skipped(&self, part: &str, kind: &str) -> Vec<String> {
        let mut lines = filled_lines(part);
        let note = |line| format!("skipped {} as a {kind}: {}", self.line_of(line), quote(bare(line)));
        let mut notes: Vec<String> = lines.by_ref().take(MOST_QUOTED_LINES).map(note).collect();
        match lines.count() {
            0 => {}
            1 => notes.push(format!("skipped 1 more {kind} line")),
            more => notes.push(format!("skipped {} more {kind} lines", thousands(more as u64))),
        }
        notes
    }

    /// The note for a grid that stands among other text.
    pub fn taken_from(&self, part: &str) -> String {
        format!("took the grid from {}, and ignored the text around it", self.lines_of(part))
    }

    fn line_number(&self, part: &str) -> usize {
        self.first_line() + line_breaks(around(self.text, part).0)
    }

    fn first_line(&self) -> usize {
        if let Numbering::FromLine(line) = self.numbering { line } else { 1 }
    }

    fn unit(&self) -> &'static str {
        if let Numbering::Rows = self.numbering { "row" } else { "line" }
    }
}
