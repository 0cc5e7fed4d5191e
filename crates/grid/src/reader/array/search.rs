//! Finds the lists and the multi-line strings in code, and how much each looks like a grid.

use super::tokens::{Kind, Token, Tokens, is_named};
use crate::reader::prose::Expected;
use crate::reader::text::{BREAKS, around, filled_lines, number, stretch};

/// Functions whose arguments are the elements of a list.
pub const LIST_FUNCTIONS: &str = "of asList listOf arrayOf charArrayOf intArrayOf";

/// It does not depend on being a rectangle, so a grid with a typo is not passed over for some other list.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Rank {
    pub is_wordless: bool,
    /// Larger than a list of directions or of symbols.
    pub is_sizeable: bool,
    has_usual_letters: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Rows,
    /// One list of single cells, some of which share a line.
    Flat,
    /// A string of several lines.
    Block,
    /// Strings that follow each other, with `\n` after each row.
    Printed,
}

pub type Candidate<'a> = (Rank, Form, &'a str);

/// An array starts at the outermost bracket that no statement or key has shown to be other code.
/// Starting at the first quoted cell's own bracket would lose a first row that lacks its quotes.
pub fn candidates<'a>(text: &'a str, expected: &Expected, mut offer: impl FnMut(Option<Candidate<'a>>)) {
    let (mut tokens, mut previous) = (Tokens::new(text), (Kind::Mark('='), &text[..0]));
    let (mut start, mut depth, mut in_list) = (None::<(&str, usize)>, 0usize, false);
    while let Some(token @ (kind, own)) = tokens.next() {
        let before = std::mem::replace(&mut previous, token);
        let is_element = matches!(kind, Kind::Quoted | Kind::Unclosed) || number(own).is_some();
        match kind {
            Kind::Open => {
                let opens_list = opens_list(own, before);
                start = start.or(opens_list.then_some((own, depth)));
                in_list = opens_list || is_named(before, "list tuple");
                depth += 1;
            }
            Kind::Close => {
                (depth, in_list) = (depth.saturating_sub(1), true);
                start.take_if(|&mut (_, outer)| depth <= outer);
            }
            Kind::Block
                if !matches!(before.0, Kind::Mark(',') | Kind::Quoted) && !around(text, own).1.is_empty() =>
            {
                let rows = filled_lines(own.strip_prefix('\\').unwrap_or(own));
                let ends = rows.clone().next().zip(rows.clone().next_back());
                offer(
                    rank(rows, 2, expected)
                        .zip(ends)
                        .map(|(rank, ends)| (rank, Form::Block, stretch(text, ends.0, ends.1))),
                );
            }
            _ if let (Some((bracket, outer)), true) = (start, is_element && in_list)
                && !matches!(tokens.clone().next(), Some((Kind::Mark(':'), _))) =>
            {
                let mut list = Tokens::new(stretch(text, bracket, text));
                offer(survey(&mut list, expected));
                if list.rest.len() < tokens.rest.len() {
                    (tokens.rest, tokens.list_depth, depth) = (list.rest, 0, outer);
                }
                start = None;
            }
            Kind::Quoted if own.contains("\\n") => {
                while matches!(tokens.clone().next(), Some((Kind::Quoted | Kind::Mark('+'), _))) {
                    tokens.next();
                }
                let all = &text
                    [text.floor_char_boundary(around(text, own).0.len() - 1)..text.len() - tokens.rest.len()];
                offer(
                    rank(strings(all).filter(|row| row.len() > 2), 3, expected)
                        .map(|rank| (rank, Form::Printed, all)),
                );
            }
            _ if matches!(kind, Kind::Mark('=' | ':' | ';')) || is_named(token, "return in") => start = None,
            _ => {}
        }
    }
}

/// Tells a list's bracket from that of a call, a size or an index.
fn opens_list(bracket: &str, previous @ (kind, text): Token) -> bool {
    match bracket {
        "(" => matches!(kind, Kind::Mark('=') | Kind::Open) || is_named(previous, LIST_FUNCTIONS),
        "[" => kind != Kind::Word || text.as_bytes().as_ptr_range().end < bracket.as_ptr() || text == "vec!",
        _ => true,
    }
}

/// `None` if there are words among the rows, or fewer than `least`.
fn rank<'a>(rows: impl Iterator<Item = &'a str> + Clone, least: usize, expected: &Expected) -> Option<Rank> {
    let (count, usual) = (rows.clone().count(), rows.clone().filter(|row| !expected.is_foreign(row)).count());
    let is_grid = count >= least && rows.clone().all(|row| expected.word(row).is_none());
    is_grid.then_some(Rank { is_wordless: true, is_sizeable: true, has_usual_letters: 2 * usual >= count })
}

/// The strings in some code, cut at each `\n`.
pub fn strings(code: &str) -> impl Iterator<Item = &str> + Clone {
    Tokens::new(code)
        .filter(|token| token.0 == Kind::Quoted)
        .flat_map(|token| token.1.split_terminator("\\n"))
}

/// Goes to the end of a list, or of its statement. A short list of numbers is no candidate.
fn survey<'a>(tokens: &mut Tokens<'a>, expected: &Expected) -> Option<Candidate<'a>> {
    let (text, mut last) = (tokens.rest, None);
    let [mut depth, mut lists, mut strings, mut numbers, mut words, mut usual, mut cells, mut breaks] =
        [0; 8];
    for (kind, own) in tokens.by_ref() {
        match kind {
            Kind::Open => (depth, lists) = (depth + 1, lists + 1),
            Kind::Close if depth > 1 => depth -= 1,
            Kind::Close | Kind::Mark('=') => break,
            Kind::Mark(';') if !text.starts_with('[') => break,
            Kind::Quoted | Kind::Unclosed => {
                (strings, cells) = (strings + 1, cells + own.chars().count().max(1));
                words += usize::from(own.len() > 2 && expected.word(own).is_some());
                usual += usize::from(!expected.is_foreign(own));
            }
            Kind::Word if number(own).is_some() => (numbers, cells) = (numbers + 1, cells + 1),
            _ => continue,
        }
        if lists == 1 && matches!(kind, Kind::Quoted | Kind::Unclosed | Kind::Word) {
            breaks +=
                usize::from(last.replace(own).is_some_and(|last| stretch(text, last, own).contains(BREAKS)));
        }
    }
    let list = around(text, tokens.rest).0;
    let is_flat = lists == 1 && breaks + 1 < cells && cells == strings + numbers;
    let is_sizeable = match (is_flat, strings) {
        (true, 0) => cells >= 6 && (breaks > 0 || list.contains(';')),
        (true, _) => cells >= 9,
        (false, 0) => lists > 2 && numbers >= 3 * (lists - 1),
        (false, _) => strings > 1 && cells >= 4,
    };
    let rank = Rank {
        is_wordless: 2 * words < strings + numbers,
        is_sizeable,
        has_usual_letters: 2 * usual >= strings.max(1),
    };
    (is_sizeable || strings > 0).then_some((rank, if is_flat { Form::Flat } else { Form::Rows }, list))
}
