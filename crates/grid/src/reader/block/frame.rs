//! What may stand around the cells on a row's own line: Markdown's bars, pandas' index, a legend at the side.

use std::borrow::Cow;

use crate::reader::prose::Expected;
use crate::reader::rows::fields;
use crate::reader::text::{around, bare, filled_lines, length, line_number, lines, words};

/// The text without them. Each cell keeps its line and column, as blanks fill in for what is erased.
pub fn without_frame<'a>(text: &'a str, expected: &Expected, notes: &mut Vec<String>) -> Cow<'a, str> {
    let mut text = Cow::Borrowed(text);
    let rewrite =
        |text: &str, new: &dyn Fn(&str) -> String| lines(text).map(|line| new(line) + "\n").collect();
    // Excel's `sep=;` is not needed, as the rows show their separator themselves.
    let is_hint = |line: &str| bare(line).eq_ignore_ascii_case("sep=");
    if filled_lines(&text).next().is_some_and(is_hint) {
        text = rewrite(&text, &|line| if is_hint(line) { "" } else { line }.to_owned());
    }
    // In a drawn maze, the top wall would come first.
    let first_bar = top(&text).find(|(line, _)| line.contains(['|', '+']) || line.contains("__"));
    if first_bar.is_some_and(|(line, next)| line.contains('|') && !is_rule(line) && is_rule(next)) {
        text = rewrite(&text, &without_bars);
    }
    if let Some((header, has_index)) = header(&text) {
        notes.push(format!("skipped line {}, which numbers the columns", line_number(&text, header)));
        notes.extend(has_index.then(|| "skipped the first column, which numbers the rows".to_owned()));
        let is_header = |line: &str| std::ptr::eq(line, header);
        text = rewrite(&text, &|line| {
            if is_header(line) { String::new() } else { without_index(line, has_index) }
        });
    }
    let legend = top(&text).find_map(|(line, next)| {
        let [one, other] = [line, next].map(|line| before_legend(line, expected));
        let (is_cut, width) = (one != line || other != next, length(one));
        let are_rows = one.trim().len() > 1 && [one, other].iter().all(|head| expected.word(head).is_none());
        (is_cut && are_rows && width == length(other)).then_some(width)
    });
    if let Some(width) = legend {
        notes.push("skipped the words beside the rows".to_owned());
        text = rewrite(&text, &|line| {
            let head = before_legend(line, expected);
            if length(head) == width { head } else { line }.to_owned()
        });
    }
    text
}

/// The lines among which a frame shows, each with the next.
fn top(text: &str) -> impl Iterator<Item = (&str, &str)> {
    filled_lines(text).zip(filled_lines(text).skip(1)).take(23)
}

fn is_rule(line: &str) -> bool {
    line.contains("--") && line.contains('|') && line.chars().all(|character| "|-: ".contains(character))
}

fn without_bars(line: &str) -> String {
    let cells = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(line);
    let indent = " ".repeat(around(line, cells).0.chars().count());
    if is_rule(line) { String::new() } else { indent + &cells.replace('|', ",") }
}

/// A line that counts the columns before any row, and whether the rows are counted too.
fn header(text: &str) -> Option<(&str, bool)> {
    for (line, next) in top(text) {
        let (count, from) = (words(line).count(), usize::from(words(line).next() == Some("1")));
        let is_count = count > 1 && words(line).zip(from..).all(|(word, number)| word.parse() == Ok(number));
        let has_index = words(next).next() == words(line).next()
            && fields(next) == fields(line)
            && (words(next).count() > count || line.trim_start().starts_with([',', ';']));
        // A few numbers that count up may as well be a row of numbers.
        if is_count && (has_index || count > 5 || !next.contains(char::is_numeric)) {
            return Some((line, has_index));
        } else if count > 2 && words(line).all(|word| word.len() == 1) {
            break;
        }
    }
    None
}

fn without_index(line: &str, has_index: bool) -> String {
    let rest = line.trim_start_matches([' ', '"']).strip_prefix(char::is_numeric).filter(|_| has_index);
    let rest = rest.map(|rest| rest.trim_start_matches(char::is_numeric).trim_start_matches([' ', '"']));
    let cells = rest.map_or(line, |rest| rest.strip_prefix([',', ';', '\t']).unwrap_or(rest));
    " ".repeat(line.len() - cells.len()) + cells
}

/// A legend begins at the last wide gap or bracket before its first word.
fn before_legend<'a>(line: &'a str, expected: &Expected) -> &'a str {
    let head = expected.word(line).map_or("", |word| around(line, word).0);
    let gap = ["  ", "\t", " (", " //", " <-"].iter().filter_map(|gap| head.rfind(gap)).max();
    gap.map(|gap| head[..gap].trim_end()).filter(|head| !head.is_empty()).unwrap_or(line)
}
