//! What may stand around the cells on a row's own line: Markdown's bars, a list's dashes, an index, a legend.

use std::borrow::Cow;

use crate::reader::symbol::is_one_cell;
use crate::reader::text::{Expected, SEPARATORS, Source, around, bare, filled_lines, length, lines, words};

/// A frame shows among so many of the first lines.
const LINES_SEARCHED: usize = 23;
/// More numbers than this do not count up by chance.
const MOST_COUNTING_BY_CHANCE: usize = 5;

/// A text in which each cell has kept its line and column, as blanks fill in for what was erased.
pub struct Unframed<'a> {
    pub text: Cow<'a, str>,
    pub notes: Vec<String>,
}

pub fn without_frame<'a>(source: Source<'a>, expected: &Expected) -> Unframed<'a> {
    let mut unframed = Unframed { text: source.text.into(), notes: Vec::new() };
    unframed.erase_separator_hint();
    unframed.erase_bars();
    unframed.erase_dashes();
    unframed.erase_numbering(source);
    unframed.erase_legend(expected);
    unframed
}

impl Unframed<'_> {
    /// Excel's `sep=;` is not needed, as the rows show their separator themselves.
    fn erase_separator_hint(&mut self) {
        let is_hint = |line: &str| bare(line).eq_ignore_ascii_case("sep=");
        if filled_lines(&self.text).next().is_some_and(is_hint) {
            self.text =
                rewritten(&self.text, |line| if is_hint(line) { String::new() } else { line.to_owned() });
        }
    }

    fn erase_bars(&mut self) {
        // In a drawn maze, the top wall would come first.
        let first_bar = top(&self.text).find(|(line, _)| line.contains(['|', '+']) || line.contains("__"));
        if first_bar
            .is_some_and(|(line, next)| line.contains('|') && !is_table_rule(line) && is_table_rule(next))
        {
            self.text = rewritten(&self.text, without_bars);
        }
    }

    /// Those of a list in YAML or Markdown.
    fn erase_dashes(&mut self) {
        let has_items =
            top(&self.text).any(|(line, next)| list_item(line).is_some() && list_item(next).is_some());
        // Any other row would show that the dashes are walls.
        let is_item_or_prose = |line: &str| list_item(line).is_some() || line.contains(char::is_lowercase);
        if has_items && filled_lines(&self.text).take(LINES_SEARCHED).all(is_item_or_prose) {
            let without_dash = |line: &str| list_item(line).map(|item| indented(line, item));
            self.text = rewritten(&self.text, |line| without_dash(line).unwrap_or_else(|| line.to_owned()));
        }
    }

    fn erase_numbering(&mut self, source: Source) {
        let Some(Header { line: header, has_index }) = Header::find(&self.text) else { return };
        let place = Source { text: &self.text, ..source }.line_of(header);
        self.notes.push(format!("skipped {place}, which numbers the columns"));
        if has_index {
            self.notes.push("skipped the first column, which numbers the rows".to_owned());
        }
        self.text = rewritten(&self.text, |line| match (std::ptr::eq(line, header), has_index) {
            (true, _) => String::new(),
            (false, true) => without_index(line),
            (false, false) => line.to_owned(),
        });
    }

    fn erase_legend(&mut self, expected: &Expected) {
        let Some(width) = top(&self.text).find_map(|pair| width_before_legend(pair, expected)) else {
            return;
        };
        self.notes.push("skipped the words beside the rows".to_owned());
        self.text = rewritten(&self.text, |line| {
            let head = before_legend(line, expected);
            if length(head) == width { head } else { line }.to_owned()
        });
    }
}

fn rewritten(text: &str, new_line: impl Fn(&str) -> String) -> Cow<'static, str> {
    lines(text).map(|line| new_line(line) + "\n").collect()
}

/// `part` of a line, in its own columns.
fn indented(line: &str, part: &str) -> String {
    " ".repeat(length(around(line, part).0)) + part
}

/// The lines among which a frame shows, each with the next.
fn top(text: &str) -> impl Iterator<Item = (&str, &str)> {
    filled_lines(text).zip(filled_lines(text).skip(1)).take(LINES_SEARCHED)
}

/// `|---|:-:|`
fn is_table_rule(line: &str) -> bool {
    line.contains("--") && line.contains('|') && line.chars().all(|character| "|-: ".contains(character))
}

fn without_bars(line: &str) -> String {
    if is_table_rule(line) {
        return String::new();
    }
    let cells = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    indented(line, cells.unwrap_or(line)).replace('|', ",")
}

/// The row in `- XS.E` or `- "#S #"`. In `- S . E`, the dash is a cell.
fn list_item(line: &str) -> Option<&str> {
    let item = line.trim().strip_prefix("- ")?;
    let quoted = ['"', '\''].iter().find_map(|&quote| item.strip_prefix(quote)?.strip_suffix(quote));
    let is_one_word = !item.contains(char::is_whitespace) && !is_one_cell(item);
    quoted.filter(|row| length(row) > 1).or(is_one_word.then_some(item))
}

/// A line that counts the columns, before any row.
struct Header<'a> {
    line: &'a str,
    /// Whether the rows are counted too.
    has_index: bool,
}

impl<'a> Header<'a> {
    fn find(text: &'a str) -> Option<Self> {
        for (line, next) in top(text) {
            let count = words(line).count();
            if counts_up(line) {
                let has_index = is_indexed(line, next);
                // A few numbers that count up may as well be a row of numbers.
                let may_be_row = count <= MOST_COUNTING_BY_CHANCE && words(line).all(is_one_cell);
                if has_index || !may_be_row || !next.contains(char::is_numeric) {
                    return Some(Self { line, has_index });
                }
            }
            let is_row = count > 2 && words(line).all(|word| word.len() == 1);
            if is_row {
                break;
            }
        }
        None
    }
}

/// Whether a line is `0 1 2 …`, `1 2 3 …`, or R's `V1 V2 V3 …`.
pub fn counts_up(line: &str) -> bool {
    let first = usize::from(column_numbers(line).next() == Some("1"));
    let mut numbers = column_numbers(line).zip(first..);
    words(line).nth(1).is_some() && numbers.all(|(written, number)| written.parse() == Ok(number))
}

fn column_numbers(header: &str) -> impl Iterator<Item = &str> {
    words(header).map(|word| word.strip_prefix('V').unwrap_or(word))
}

/// Whether the `row` under a header begins with its own number.
fn is_indexed(header: &str, row: &str) -> bool {
    let counts_alike = words(row).next() == column_numbers(header).next();
    let has_same_cells = row.matches(SEPARATORS).count() == header.matches(SEPARATORS).count();
    let has_corner = header.trim_start_matches([' ', '\t', '"']).starts_with([',', ';']);
    counts_alike && has_same_cells && (has_corner || words(row).count() > words(header).count())
}

fn without_index(line: &str) -> String {
    let Some(digits) = line.trim_start_matches([' ', '"']).strip_prefix(char::is_numeric) else {
        return line.to_owned();
    };
    let rest = digits.trim_start_matches(char::is_numeric).trim_start_matches([' ', '"']);
    indented(line, rest.strip_prefix(SEPARATORS).unwrap_or(rest))
}

/// The width of two rows, one of which has words beside it.
fn width_before_legend((line, next): (&str, &str), expected: &Expected) -> Option<usize> {
    let row = before_legend(line, expected);
    let next_row = before_legend(next, expected);
    let has_legend = row != line || next_row != next;
    let are_rows = row.trim().len() > 1 && !expected.has_word(row) && !expected.has_word(next_row);
    (has_legend && are_rows && length(row) == length(next_row)).then(|| length(row))
}

/// A legend begins at the last wide gap or bracket before its first word.
fn before_legend<'a>(line: &'a str, expected: &Expected) -> &'a str {
    let head = expected.word(line).map_or("", |word| around(line, word).0);
    let gap = ["  ", "\t", " (", " //", " <-"].iter().filter_map(|gap| head.rfind(gap)).max();
    gap.map(|gap| head[..gap].trim_end()).filter(|head| !head.is_empty()).unwrap_or(line)
}
