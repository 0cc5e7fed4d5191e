//! Finds the lists and the multi-line strings in code, and how much each looks like a grid.

use std::ops::Range;

use super::tokens::{Kind, Token, Tokens};
use crate::reader::prose::Expected;
use crate::reader::text::{Span, filled_lines, first_line, number};

/// Functions whose arguments are the elements of a list.
pub(super) const LIST_FUNCTIONS: &[&str] =
    &["of", "asList", "listOf", "arrayOf", "charArrayOf", "intArrayOf"];

/// It does not depend on being a rectangle, so a grid with a typo is not passed over for some other list.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Rank {
    pub is_wordless: bool,
    /// Larger than a list of directions or of symbols.
    pub is_sizeable: bool,
    has_usual_letters: bool,
}

pub(super) struct Candidate {
    pub bytes: Range<usize>,
    pub rank: Rank,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Rows,
    /// One list of single cells, some of which share a line.
    Flat,
    /// A string of several lines.
    Block,
    /// Strings that follow each other, with `\n` after each row.
    Printed,
}

/// An array starts at the outermost bracket that no statement or key has shown to be other code.
/// Starting at the first quoted cell's own bracket would lose a first row that lacks its quotes.
pub(super) fn candidates<'a>(text: &'a str, expected: &'a Expected) -> impl Iterator<Item = Candidate> {
    let (mut tokens, mut previous) = (Tokens::new(text, 0), None::<Token>);
    let (mut start, mut depth, mut in_list) = (None::<(usize, usize)>, 0usize, false);
    std::iter::from_fn(move || {
        loop {
            let token = tokens.next()?;
            let before = previous.replace(token);
            let is_element =
                matches!(token.kind, Kind::Quoted | Kind::Unclosed) || number(token.span.text).is_some();
            let found = match token.kind {
                Kind::Open(bracket) => {
                    let opens_list = opens_list(bracket, token.span.offset, before);
                    start = start.or(opens_list.then_some((token.span.offset, depth)));
                    in_list = opens_list || before.is_some_and(|name| name.is_word(&["list", "tuple"]));
                    depth += 1;
                    None
                }
                Kind::Close(_) => {
                    (depth, in_list) = (depth.saturating_sub(1), true);
                    start.take_if(|&mut (_, outer)| depth <= outer).and(None)
                }
                Kind::Block
                    if before.is_none_or(|before| {
                        before.kind != Kind::Mark(',') && before.kind != Kind::Quoted
                    }) && token.span.end() < text.len() =>
                {
                    string(text, token, expected)
                }
                _ if is_element
                    && in_list
                    && let Some((offset, outer)) = start
                    && !tokens.next_is(Kind::Mark(':')) =>
                {
                    let mut list = Tokens::new(text, offset);
                    let found = survey(text, &mut list, expected);
                    if list.offset > tokens.offset {
                        (tokens.offset, tokens.list_depth, depth) = (list.offset, 0, outer);
                    }
                    start = None;
                    found
                }
                Kind::Quoted if token.span.text.contains("\\n") => {
                    let is_part = |next: Token| matches!(next.kind, Kind::Quoted | Kind::Mark('+'));
                    while tokens.clone().next().is_some_and(is_part) {
                        tokens.next();
                    }
                    let bytes = token.span.offset..tokens.offset;
                    let rows = strings(text, &bytes, Form::Printed).filter(|row| row.text.len() > 2);
                    rank_rows(rows, 3, expected).map(|rank| Candidate { bytes, rank, form: Form::Printed })
                }
                Kind::Mark('=' | ':' | ';') => start.take().and(None),
                _ => start.take_if(|_| token.is_word(&["return", "in"])).and(None),
            };
            if found.is_some() {
                return found;
            }
        }
    })
}

/// Tells a list's bracket from that of a call, a size or an index.
fn opens_list(bracket: char, offset: usize, previous: Option<Token>) -> bool {
    let Some(previous) = previous else { return true };
    match bracket {
        '(' => matches!(previous.kind, Kind::Mark('=') | Kind::Open(_)) || previous.is_named(LIST_FUNCTIONS),
        '[' => previous.kind != Kind::Word || previous.span.end() < offset || previous.is_word(&["vec!"]),
        _ => true,
    }
}

fn string(text: &str, token: Token, expected: &Expected) -> Option<Candidate> {
    let start = token.span.offset + usize::from(token.span.text.starts_with('\\'));
    let rows = filled_lines(&text[..token.span.end()], start);
    let bytes = rows.clone().next()?.offset..rows.clone().last()?.end();
    Some(Candidate { bytes, rank: rank_rows(rows, 2, expected)?, form: Form::Block })
}

/// `None` if there are words among them, or fewer than `least`.
fn rank_rows<'a>(rows: impl Iterator<Item = Span<'a>>, least: usize, expected: &Expected) -> Option<Rank> {
    let (mut count, mut usual) = (0, 0);
    for row in rows {
        expected.word(row.text).is_none().then_some(())?;
        (count, usual) = (count + 1, usual + usize::from(!expected.is_foreign(row.text)));
    }
    (count >= least).then_some(Rank {
        is_wordless: true,
        is_sizeable: true,
        has_usual_letters: 2 * usual >= count,
    })
}

/// The strings among these bytes, cut at each `\n`.
pub(super) fn strings<'a>(
    text: &'a str,
    bytes: &Range<usize>,
    form: Form,
) -> impl Iterator<Item = Span<'a>> + Clone + use<'a> {
    let start = if form == Form::Printed { text.floor_char_boundary(bytes.start - 1) } else { bytes.start };
    let quoted = Tokens::new(&text[..bytes.end], start).filter(|token| token.kind == Kind::Quoted);
    quoted.flat_map(|Token { span, .. }| span.text.split_terminator("\\n").map(move |row| span.narrowed(row)))
}

/// Goes to the end of a list, or of its statement. A short list of numbers is no candidate.
fn survey(text: &str, tokens: &mut Tokens, expected: &Expected) -> Option<Candidate> {
    let (start, mut last_end) = (tokens.offset, None);
    let [mut depth, mut lists, mut strings, mut numbers, mut words, mut usual, mut cells] = [0usize; 7];
    let (mut shares_a_line, mut is_broken) = (false, false);
    for Token { kind, span } in tokens.by_ref() {
        match kind {
            Kind::Open(_) => (depth, lists) = (depth + 1, lists + 1),
            Kind::Close(_) if depth == 1 => break,
            Kind::Close(_) => depth -= 1,
            Kind::Mark('=') => break,
            Kind::Mark(';') if !text[start..].starts_with('[') => break,
            Kind::Quoted | Kind::Unclosed => {
                (strings, cells) = (strings + 1, cells + span.text.chars().count().max(1));
                words += usize::from(span.text.len() > 2 && expected.word(span.text).is_some());
                usual += usize::from(!expected.is_foreign(span.text));
            }
            Kind::Word if number(span.text).is_some() => (numbers, cells) = (numbers + 1, cells + 1),
            _ => continue,
        }
        if matches!(kind, Kind::Quoted | Kind::Word)
            && let Some(end) = last_end.replace(span.end())
        {
            let is_same_line = first_line(&text[end..span.offset]).len() == span.offset - end;
            (shares_a_line, is_broken) = (shares_a_line || is_same_line, is_broken || !is_same_line);
        }
    }
    let is_flat = lists == 1 && shares_a_line && cells == strings + numbers;
    let is_sizeable = match (is_flat, strings) {
        (true, 0) => cells >= 6 && (is_broken || text[start..tokens.offset].contains(';')),
        (true, _) => cells >= 9,
        (false, 0) => lists > 2 && numbers >= 3 * (lists - 1),
        (false, _) => strings > 1 && cells >= 4,
    };
    let rank = Rank {
        is_wordless: 2 * words < strings + numbers,
        is_sizeable,
        has_usual_letters: 2 * usual >= strings.max(1),
    };
    (is_sizeable || strings > 0).then_some(Candidate {
        bytes: start..tokens.offset,
        rank,
        form: if is_flat { Form::Flat } else { Form::Rows },
    })
}
