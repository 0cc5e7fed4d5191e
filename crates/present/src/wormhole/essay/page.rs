//! Plain text, laid out in headings, paragraphs and indented blocks.

use crate::words::{table, wrapped};

pub const INDENT: &str = "  ";

pub struct Essay {
    text: String,
    has_explained_exponents: bool,
}

impl Essay {
    pub fn titled(title: &str) -> Self {
        Self { text: underlined(title, "="), has_explained_exponents: false }
    }

    pub fn heading(&mut self, heading: &str) {
        self.text += "\n\n";
        self.text += &underlined(heading, "-");
    }

    pub fn paragraph(&mut self, sentences: &str) {
        let note = self.note_on_exponents(sentences).unwrap_or_default();
        self.text += &format!("\n{}\n", wrapped(format!("{sentences} {note}").trim()));
    }

    /// Lines that keep their shape.
    pub fn block(&mut self, lines: &str) {
        self.text += &format!("\n{}", textwrap::indent(lines, INDENT));
        if let Some(note) = self.note_on_exponents(lines) {
            self.paragraph(&note);
        }
    }

    /// The first `left` columns are aligned left, the rest right.
    pub fn table(&mut self, rows: &[Vec<String>], left: usize) {
        self.block(&table(rows, left));
    }

    pub fn finish(self) -> String {
        self.text
    }

    /// Explains the first number of the form 8.0974e-58 that the reader meets.
    fn note_on_exponents(&mut self, text: &str) -> Option<String> {
        if self.has_explained_exponents {
            return None;
        }
        let (digits, power) = text.split_whitespace().find_map(|word| {
            let (digits, power) = word.trim_matches(|c: char| !c.is_ascii_digit()).split_once('e')?;
            Some((digits, power.parse::<i32>().ok()?))
        })?;
        self.has_explained_exponents = true;
        let (places, side) = (power.abs(), if power < 0 { "left" } else { "right" });
        Some(format!(
            "(Read {digits}e{power} as {digits} with its decimal point moved {places} places to the {side}.)"
        ))
    }
}

fn underlined(line: &str, mark: &str) -> String {
    format!("{line}\n{}\n", mark.repeat(line.len()))
}
