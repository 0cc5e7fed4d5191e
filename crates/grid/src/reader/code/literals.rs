//! Finds the lists and the strings of several rows in a program, and keeps those that look most like a grid.

use super::lists::{ListSurvey, levels_in};
use super::rank::Rank;
use super::tokens::{Kind, Token, Tokens, quoted_rows};
use crate::reader::candidate::MOST_CANDIDATES;
use crate::reader::text::{Expected, around, filled_lines, stretch};

/// Functions whose arguments are the elements of a list.
pub const LIST_FUNCTIONS: &[&str] = &["of", "asList", "listOf", "arrayOf", "charArrayOf", "intArrayOf"];
const OPENINGS: [&str; 7] = ["{", "[", "(", "\"\"\"", "'''", "`", "\\n"];
/// Levels may be grouped in worlds, but no deeper.
const MOST_LISTS_AROUND_A_GRID: usize = 3;

#[derive(Clone, Copy)]
pub struct Literal<'a> {
    pub code: &'a str,
    pub form: LiteralForm,
    pub rank: Rank,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LiteralForm {
    ListOfRows,
    /// One list of single cells, some of which share a line.
    FlatList,
    /// A string of several lines.
    LongString,
    /// Strings that follow each other, with `\n` after each row.
    EscapedLines,
}

/// All of them have the same rank.
pub fn likeliest_literals<'a>(text: &'a str, expected: &Expected) -> Vec<Literal<'a>> {
    if !OPENINGS.iter().any(|opening| text.contains(opening)) {
        return Vec::new();
    }
    let mut scan = Scan {
        text,
        expected,
        tokens: Tokens::new(text),
        depth: 0,
        list_start: None,
        is_in_list: false,
        likeliest: Vec::new(),
    };
    let mut previous = Token { kind: Kind::Mark('='), text: &text[..0] };
    while let Some(token) = scan.tokens.next() {
        scan.step(token, previous);
        previous = token;
    }
    scan.likeliest
}

struct Scan<'a, 'b> {
    text: &'a str,
    expected: &'b Expected,
    tokens: Tokens<'a>,
    /// The brackets that are open.
    depth: usize,
    /// The outermost bracket that no statement or key has shown to be other code, with the depth outside it.
    /// Starting at the first quoted cell's own bracket would lose a first row that lacks its quotes.
    list_start: Option<(&'a str, usize)>,
    /// Whether the innermost bracket may be a list's.
    is_in_list: bool,
    likeliest: Vec<Literal<'a>>,
}

impl<'a> Scan<'a, '_> {
    fn step(&mut self, token: Token<'a>, previous: Token) {
        match token.kind {
            Kind::Open => {
                let opens_list = opens_list(token.text, previous);
                self.list_start = self.list_start.or(opens_list.then_some((token.text, self.depth)));
                self.is_in_list = opens_list || previous.is_named(&["list", "tuple"]);
                self.depth += 1;
            }
            Kind::Close => {
                self.depth = self.depth.saturating_sub(1);
                self.is_in_list = true;
                self.list_start.take_if(|&mut (_, outside)| self.depth <= outside);
            }
            Kind::LongString if previous.kind != Kind::Quoted => self.take_long_string(token.text),
            _ if self.is_element(token) => self.take_list(),
            Kind::Quoted if token.text.contains("\\n") => self.take_escaped_lines(token.text),
            Kind::Mark('=' | ':' | ';') => self.list_start = None,
            _ if token.is_named(&["return", "in"]) => self.list_start = None,
            _ => {}
        }
    }

    /// Whether it is in a list, and is not the key of a dictionary.
    fn is_element(&self, token: Token) -> bool {
        let is_key = || self.tokens.peek().is_some_and(|next| next.kind == Kind::Mark(':'));
        let is_in_list = self.list_start.is_some() && self.is_in_list;
        is_in_list && (token.is_string() || token.is_value()) && !is_key()
    }

    fn take_list(&mut self) {
        let Some((bracket, outside)) = self.list_start.take() else { return };
        let survey = ListSurvey::of(stretch(self.text, bracket, self.text), self.expected);
        let (_, rest) = around(self.text, survey.code);
        if rest.len() < self.tokens.rest.len() {
            self.tokens.skip_list(rest);
            self.depth = outside;
        }
        self.offer_list(&survey, MOST_LISTS_AROUND_A_GRID);
    }

    fn offer_list(&mut self, survey: &ListSurvey<'a>, lists_left: usize) {
        let Some(rank) = survey.rank() else { return };
        if let Some(levels) = levels_in(survey.code).filter(|_| lists_left > 0) {
            for level in levels {
                self.offer_list(&ListSurvey::of(level, self.expected), lists_left - 1);
            }
            return;
        }
        let form = if survey.is_flat() { LiteralForm::FlatList } else { LiteralForm::ListOfRows };
        self.offer(Literal { code: survey.code, form, rank });
    }

    fn take_long_string(&mut self, inside: &'a str) {
        let is_closed = !around(self.text, inside).1.is_empty();
        let rows = filled_lines(inside.strip_prefix('\\').unwrap_or(inside));
        if let (Some(first), Some(last)) = (rows.clone().next(), rows.clone().next_back())
            && let Some(rank) = Rank::of_rows(rows, 2, self.expected).filter(|_| is_closed)
        {
            self.offer(Literal {
                code: stretch(self.text, first, last),
                form: LiteralForm::LongString,
                rank,
            });
        }
    }

    fn take_escaped_lines(&mut self, first: &'a str) {
        while self.tokens.peek().is_some_and(|next| matches!(next.kind, Kind::Quoted | Kind::Mark('+'))) {
            self.tokens.next();
        }
        let opening_quote = around(self.text, first).0.len() - 1;
        let code = &self.text[opening_quote..self.text.len() - self.tokens.rest.len()];
        if let Some(rank) = Rank::of_rows(quoted_rows(code).filter(|row| row.len() > 2), 3, self.expected) {
            self.offer(Literal { code, form: LiteralForm::EscapedLines, rank });
        }
    }

    fn offer(&mut self, literal: Literal<'a>) {
        self.likeliest.retain(|earlier| earlier.rank >= literal.rank);
        let is_as_likely = self.likeliest.first().is_none_or(|earlier| earlier.rank == literal.rank);
        if is_as_likely && self.likeliest.len() < MOST_CANDIDATES {
            self.likeliest.push(literal);
        }
    }
}

/// Tells a list's bracket from that of a call, a size or an index.
fn opens_list(bracket: &str, previous: Token) -> bool {
    let touches_previous = previous.text.as_bytes().as_ptr_range().end == bracket.as_ptr();
    match bracket {
        "(" => matches!(previous.kind, Kind::Mark('=') | Kind::Open) || previous.is_named(LIST_FUNCTIONS),
        "[" => previous.kind != Kind::Word || !touches_previous || previous.text == "vec!",
        _ => true,
    }
}
