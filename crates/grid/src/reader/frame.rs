//! What may stand around the cells on a row's own line: Markdown's bars, pandas' index, a legend at the side.

use super::prose::Expected;
use super::rows::{Cutter, length};
use super::text::{
    Span, all_lines, bare, filled_lines, is_blank, is_double_quote, is_letter, is_quote, trim,
};

/// A frame shows within so many lines of the top.
const TOP: usize = 24;

pub(super) struct Frame<'a> {
    pub cutter: Cutter,
    /// Where the rows may begin, after any header.
    start: usize,
    has_index: bool,
    /// The length of the rows, if a legend stands beside them.
    beside: Option<usize>,
    expected: &'a Expected,
}

/// Excel's `sep=;`. It is not needed, as the rows show their separator themselves.
pub(super) fn is_separator_hint(line: &Span) -> bool {
    bare(line.text).eq_ignore_ascii_case("sep=")
}

fn is_rule(line: &str) -> bool {
    line.contains("--") && line.contains('|') && line.chars().all(|character| "|-: ".contains(character))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|character| !is_letter(character) || character == '|').filter(|word| !word.is_empty())
}

impl<'a> Frame<'a> {
    pub fn find(text: &str, offset: usize, expected: &'a Expected) -> Self {
        let hint = filled_lines(text, offset).next().filter(is_separator_hint);
        let offset = hint.map_or(offset, Span::end);
        let top: Vec<Span> = filled_lines(text, offset).take(TOP).collect();
        // In a drawn maze, the top wall would come first.
        let first_bar =
            top.iter().position(|line| line.text.contains(['|', '+']) || line.text.contains("__"));
        let bars = first_bar.is_some_and(|at| {
            top[at].text.contains('|')
                && !is_rule(top[at].text)
                && top.get(at + 1).is_some_and(|next| is_rule(next.text))
        });
        let mut frame =
            Self { cutter: Cutter { bars }, start: offset, has_index: false, beside: None, expected };
        let top: Vec<Span> = top.into_iter().filter(|line| !(bars && is_rule(line.text))).collect();
        let mut has_rows = false;
        for (index, pair) in top.windows(2).enumerate() {
            let [line, next] = [pair[0].text, pair[1].text];
            let (count, from) = (words(line).count(), usize::from(words(line).next() == Some("1")));
            let is_count =
                count > 1 && words(line).zip(from..).all(|(word, number)| word.parse() == Ok(number));
            let has_index = is_count
                && words(next).next() == words(line).next()
                && frame.cutter.fields(next) == frame.cutter.fields(line)
                && (words(next).count() > count || line.starts_with([',', ';']));
            let is_header = is_count && (has_index || count > 3 || !next.contains(char::is_numeric));
            if !has_rows && is_header || index == 0 && bars && count == 0 {
                (frame.start, frame.has_index) = (pair[1].offset, has_index);
            }
            has_rows |= is_header || count > 2 && words(line).all(|word| word.len() == 1);
            let heads = [line, next].map(|line| frame.before_legend(line));
            let [one, other] = [heads[0].unwrap_or(line), heads[1].unwrap_or(next)];
            if heads != [None; 2]
                && length(one) == length(other)
                && trim(one).len() > 1
                && [one, other].iter().all(|head| expected.word(head).is_none())
            {
                frame.beside.get_or_insert(length(one));
            }
        }
        frame
    }

    /// A legend begins at the last wide gap or bracket before its first word.
    fn before_legend<'b>(&self, line: &'b str) -> Option<&'b str> {
        let head = &line[..self.expected.word(line)?.as_ptr().addr() - line.as_ptr().addr()];
        let gap = ["  ", "\t", " (", " //", " <-"].iter().filter_map(|gap| head.rfind(gap)).max()?;
        Some(head[..gap].trim_end_matches(is_blank)).filter(|head| !head.is_empty())
    }

    /// Every line, without its frame.
    pub fn lines<'b>(&'b self, text: &'b str) -> impl Iterator<Item = Span<'b>> + Clone {
        all_lines(text, self.start).filter(|line| !(self.cutter.bars && is_rule(line.text))).map(|line| {
            let head = self
                .beside
                .and_then(|width| self.before_legend(line.text).filter(|head| length(head) == width));
            let mut cells = head.unwrap_or(line.text);
            if self.cutter.bars {
                cells =
                    trim(cells).strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(cells);
            }
            if self.has_index
                && let Some(rest) = cells.trim_start_matches([' ', '"']).strip_prefix(char::is_numeric)
            {
                let rest = rest.trim_start_matches(char::is_numeric).trim_start_matches([' ', '"']);
                cells = rest.strip_prefix([',', ';', '\t', '|']).unwrap_or(rest);
            }
            let inside =
                cells.strip_prefix(is_double_quote).and_then(|rest| rest.strip_suffix(is_double_quote));
            line.narrowed(inside.filter(|inside| !inside.contains(is_quote)).unwrap_or(cells))
        })
    }

    pub fn filled<'b>(&'b self, text: &'b str) -> impl Iterator<Item = Span<'b>> + Clone {
        self.lines(text).filter(|line| self.is_filled(line.text))
    }

    /// The whole lines after that of `row`.
    pub fn below<'b>(&'b self, text: &'b str, row: Span) -> impl Iterator<Item = Span<'b>> + Clone {
        let end = all_lines(text, row.end()).next().map_or(text.len(), Span::end);
        filled_lines(text, end).filter(|line| self.is_filled(line.text))
    }

    pub fn is_filled(&self, line: &str) -> bool {
        line.contains(|character| is_letter(character) && !(self.cutter.bars && character == '|'))
    }

    pub fn note(&self) -> Option<String> {
        let index = self.has_index.then_some("skipped the first column, which numbers the rows");
        index.or(self.beside.map(|_| "skipped the words beside the rows")).map(str::to_owned)
    }
}
