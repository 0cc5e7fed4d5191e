//! What comes before the array: titles and a declaration, in which its first bracket must be found.

use super::tokens::{Kind, Token, Tokens};
use crate::reader::builder::Builder;
use crate::reader::error::quote;
use crate::reader::text::{Span, filled_lines, is_single_quote, letters, trim};
use crate::reader::{ReadError, titles};

/// Functions whose arguments are the elements of a list.
pub(super) const LIST_FUNCTIONS: &[&str] = &["of", "asList", "listOf", "arrayOf", "charArrayOf"];

#[derive(Clone, Copy)]
pub(in crate::reader) struct Start {
    /// Of the array's first bracket.
    pub offset: usize,
    /// The brackets of other code that are open there.
    pub enclosing: usize,
}

/// Finds the first list that holds something quoted.
///
/// The array starts at the outermost bracket that no statement or key has shown to be other code.
/// Starting at the first quoted cell's own bracket would lose a first row that lacks its quotes.
pub(in crate::reader) fn find(text: &str) -> Option<Start> {
    if !['{', '[', '('].into_iter().any(|bracket| text.contains(bracket)) {
        return None;
    }
    let mut tokens = Tokens::new(text, 0);
    let mut start: Option<Start> = None;
    let mut previous: Option<Token> = None;
    let mut depth = 0usize;
    let mut in_list = false;
    while let Some(token) = tokens.next() {
        match token.kind {
            Kind::Open(bracket) => {
                let opens_list = opens_list(bracket, token.span.offset, previous);
                if opens_list {
                    start.get_or_insert(Start { offset: token.span.offset, enclosing: depth });
                }
                in_list = opens_list || previous.is_some_and(|name| name.is_word(&["list", "tuple"]));
                depth += 1;
            }
            Kind::Close(_) => {
                depth = depth.saturating_sub(1);
                start = start.filter(|start| depth > start.enclosing);
                in_list = true;
            }
            Kind::Quoted | Kind::Unclosed
                if in_list && start.is_some() && !tokens.next_is(Kind::Mark(':')) =>
            {
                return start;
            }
            Kind::Mark('=' | ':' | ';') => start = None,
            Kind::Word if token.is_word(&["return", "in"]) => start = None,
            _ => {}
        }
        previous = Some(token);
    }
    None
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

/// Notes for the lines of prose above the code.
pub(super) fn titles(builder: &Builder, start: Start) -> Result<Vec<String>, ReadError> {
    let above = filled_lines(builder.text, 0).take_while(|line| line.end() < start.offset);
    let is_row = |line: &Span| letters(line.text).all(|letter| builder.alphabet.has(letter));
    let prose = above.take_while(|line| is_row(line) || !is_code(line.text));
    if let Some(row) = prose.clone().find(is_row) {
        let message =
            format!("found the row {} above an array; move it into the array or remove it", quote(row.text));
        return Err(builder.error(row.offset, message));
    }
    Ok(titles::notes(builder.text, prose, "title"))
}

fn is_code(line: &str) -> bool {
    const KEYWORDS: &[&str] = &[
        "class",
        "const",
        "def",
        "Dim",
        "from",
        "Function",
        "import",
        "Imports",
        "Module",
        "namespace",
        "Option",
        "private",
        "Private",
        "public",
        "Public",
        "REM",
        "Rem",
        "static",
        "Sub",
    ];
    let line = trim(line);
    line.contains(['=', '{', '['])
        || line.ends_with([';', '('])
        || line.ends_with("()")
        || line.starts_with(|first| matches!(first, '#' | '/') || is_single_quote(first))
        || line.starts_with("\"\"\"")
        || line.split(' ').next().is_some_and(|word| KEYWORDS.contains(&word))
}
