//! Cuts code into tokens, one at a time, and drops its comments.

use crate::reader::text::{BREAKS, QUOTES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Open,
    Close,
    /// A string or a character, between its quotes.
    Quoted,
    /// A string of several lines, between its quotes.
    Block,
    /// A quote that its line does not close, with the rest of that line.
    Unclosed,
    /// A name or a number, with its dots.
    Word,
    Mark(char),
    Comment,
}

pub type Token<'a> = (Kind, &'a str);

/// Whether a token is one of `names`, or ends in one as `Arrays.asList` does in `asList`.
pub fn is_named((kind, text): Token, names: &str) -> bool {
    let last = text.rsplit('.').next().unwrap_or_default();
    kind == Kind::Word && names.split(' ').any(|name| last.eq_ignore_ascii_case(name))
}

#[derive(Clone, Default)]
pub struct Tokens<'a> {
    pub rest: &'a str,
    /// Code that has quoted something in single quotes is not Visual Basic.
    has_single_quotes: bool,
    /// Nor is an array inside square or round brackets, which this counts.
    pub list_depth: usize,
    is_assigned: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(rest: &'a str) -> Self {
        Self { rest, ..Self::default() }
    }

    /// Skips what follows a type or a method: `[]`, `[7]`, `[,]`, `()`, `<char>` or `(Of Char)`.
    pub fn skip_type_suffixes(&mut self) {
        let is_size: fn(char) -> bool = |own| own.is_ascii_digit() || ", ".contains(own);
        let is_name: fn(char) -> bool = |own| own.is_ascii_alphabetic() || "[]<".contains(own);
        let suffixes =
            [("(Of ", is_name, ')'), ("(", is_size, ')'), ("[", is_size, ']'), ("<", is_name, '>')];
        while let Some(rest) = suffixes.iter().find_map(|&(opening, inside, closing)| {
            self.rest
                .trim_start_matches(' ')
                .strip_prefix(opening)?
                .trim_start_matches(inside)
                .strip_prefix(closing)
        }) {
            self.rest = rest;
        }
    }

    /// The next token's kind, its text and what follows it.
    fn cut(&mut self, first: char) -> (Kind, (&'a str, &'a str)) {
        let (rest, after) = (self.rest, &self.rest[first.len_utf8()..]);
        let line = || rest.split_at(rest.find(BREAKS).unwrap_or(rest.len()));
        let until = |closing: &str| {
            let inside = &rest[closing.len()..];
            inside.split_once(closing).unwrap_or(inside.split_at(inside.len()))
        };
        match first {
            '{' | '[' | '(' => (Kind::Open, rest.split_at(1)),
            '}' | ']' | ')' => (Kind::Close, rest.split_at(1)),
            '#' | '/' if first == '#' || after.starts_with('/') => (Kind::Comment, line()),
            '/' if after.starts_with('*') => (Kind::Comment, until("*/")),
            '\\' if after.starts_with(BREAKS) => (Kind::Comment, rest.split_at(1)),
            '"' if after.starts_with("\"\"") => (Kind::Block, until("\"\"\"")),
            '\'' if after.starts_with("''") && self.is_assigned => (Kind::Block, until("'''")),
            '`' if self.is_assigned => (Kind::Block, until("`")),
            '\'' if self.begins_comment(after) => (Kind::Comment, line()),
            '"' | '\'' => self.quoted(first, after).unwrap_or_else(|| (Kind::Unclosed, line())),
            _ if is_word_character(first) || first == '-' && after.starts_with(char::is_numeric) => {
                let mut after = after.trim_start_matches(is_word_character);
                // The apostrophe in a title such as "Ada's map" quotes nothing.
                if let Some(ending) = after.strip_prefix('\'').filter(|_| rest.len() - after.len() > 1) {
                    after = ending.trim_start_matches(is_word_character);
                }
                let (word, next) = (&rest[..rest.len() - after.len()], after.trim_start_matches([' ', '\t']));
                match word {
                    _ if word.eq_ignore_ascii_case("rem") => (Kind::Comment, line()),
                    "b" | "r" | "u" | "L" | "@" if after.starts_with(QUOTES) => {
                        (Kind::Comment, (word, after))
                    }
                    "_" if next.starts_with(['\n', '\r', '\'']) => (Kind::Comment, (word, after)),
                    _ => (Kind::Word, (word, after)),
                }
            }
            _ => (Kind::Mark(first), rest.split_at(first.len_utf8())),
        }
    }

    fn quoted(&mut self, quote: char, inside: &'a str) -> Option<(Kind, (&'a str, &'a str))> {
        let (is_single, mut is_escaped) = (quote == '\'', false);
        let (text, after) = inside.split_once(|own| {
            let ends = BREAKS.contains(&own) || !is_escaped && own == quote;
            is_escaped = !is_escaped && own == '\\';
            ends
        })?;
        inside[text.len()..].strip_prefix(quote)?;
        self.has_single_quotes |= is_single;
        // Visual Basic marks a character as "X"c.
        Some((Kind::Quoted, (text, after.strip_prefix(['c', 'C']).filter(|_| !is_single).unwrap_or(after))))
    }

    /// Whether an apostrophe begins a comment of Visual Basic's, and not a quoted cell or row.
    fn begins_comment(&self, after: &str) -> bool {
        // Three apostrophes begin a documentation comment.
        let is_cell = |next: &str| {
            !next.starts_with('\'') && next.trim_start().starts_with(|own| ",}):/'".contains(own))
        };
        let end = || after.trim_start_matches(|own| !"\"'\n\r".contains(own));
        !self.has_single_quotes && self.list_depth == 0 && !end().strip_prefix('\'').is_some_and(is_cell)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            self.rest = self.rest.trim_start();
            let (kind, (text, rest)) = self.cut(self.rest.chars().next()?);
            self.rest = rest;
            match kind {
                Kind::Comment => continue,
                Kind::Open if text != "{" => self.list_depth += 1,
                Kind::Close if text != "}" => self.list_depth = self.list_depth.saturating_sub(1),
                _ => {}
            }
            self.is_assigned = matches!((kind, text), (Kind::Mark('='), _) | (Kind::Open, "("));
            return Some((kind, text));
        }
    }
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '.' | '@' | '!')
}
