//! Cuts code into tokens, one at a time, and drops its comments.

use crate::file::BREAKS;
use crate::reader::symbol;
use crate::reader::text::QUOTES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Open,
    Close,
    /// A string or a character, between its quotes.
    Quoted,
    /// A string of several lines, between its quotes.
    LongString,
    /// A quote that its line does not close, with the rest of that line.
    Unclosed,
    /// A name or a number, with its dots.
    Word,
    Mark(char),
    /// A comment, or something else that says nothing about a grid.
    Skipped,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

impl<'a> Token<'a> {
    /// The `asList` of `Arrays.asList`.
    pub fn last_name(self) -> &'a str {
        self.text.rsplit('.').next().unwrap_or_default()
    }

    pub fn is_named(self, names: &[&str]) -> bool {
        self.kind == Kind::Word && names.iter().any(|name| self.last_name().eq_ignore_ascii_case(name))
    }

    pub fn is_string(self) -> bool {
        matches!(self.kind, Kind::Quoted | Kind::Unclosed)
    }

    /// The symbol of a number, or of a missing one such as `np.nan`.
    pub fn value(self) -> Option<String> {
        if self.kind != Kind::Word {
            return None;
        }
        symbol::value(if self.is_named(&["nan"]) { self.last_name() } else { self.text })
    }

    pub fn is_value(self) -> bool {
        let is_digit = matches!(self.text.as_bytes(), [b'0'..=b'9']);
        self.kind == Kind::Word && (is_digit || self.value().is_some())
    }
}

#[derive(Clone)]
pub struct Tokens<'a> {
    pub rest: &'a str,
    /// Code that has quoted something in single quotes is not Visual Basic.
    has_single_quotes: bool,
    /// Nor is an array inside square or round brackets, which this counts.
    list_depth: usize,
    /// Whether the last token was `=` or `(`.
    awaits_value: bool,
}

/// A token, and what follows it.
type Cut<'a> = (Token<'a>, &'a str);

fn cut<'a>(kind: Kind, (text, rest): (&'a str, &'a str)) -> Cut<'a> {
    (Token { kind, text }, rest)
}

impl<'a> Tokens<'a> {
    pub fn new(code: &'a str) -> Self {
        Self { rest: code, has_single_quotes: false, list_depth: 0, awaits_value: false }
    }

    pub fn peek(&self) -> Option<Token<'a>> {
        self.clone().next()
    }

    /// Goes on with `rest`, which follows a whole list.
    pub fn skip_list(&mut self, rest: &'a str) {
        self.rest = rest;
        self.list_depth = 0;
    }

    /// Skips what follows a type or a method: `[]`, `[7]`, `[,]`, `()`, `<char>` or `(Of Char)`.
    pub fn skip_type_suffixes(&mut self) {
        let is_size: fn(char) -> bool = |own| own.is_ascii_digit() || ", ".contains(own);
        let is_name: fn(char) -> bool = |own| own.is_ascii_alphabetic() || "[]<".contains(own);
        let suffixes =
            [("(Of ", is_name, ')'), ("(", is_size, ')'), ("[", is_size, ']'), ("<", is_name, '>')];
        while let Some(rest) = suffixes.iter().find_map(|&(opening, is_inside, closing)| {
            let inside = self.rest.trim_start_matches(' ').strip_prefix(opening)?;
            inside.trim_start_matches(is_inside).strip_prefix(closing)
        }) {
            self.rest = rest;
        }
    }

    #[inline]
    fn cut_next(&mut self, first: char) -> Cut<'a> {
        let (character, after) = self.rest.split_at(first.len_utf8());
        match first {
            '{' | '[' | '(' => cut(Kind::Open, (character, after)),
            '}' | ']' | ')' => cut(Kind::Close, (character, after)),
            '#' => cut(Kind::Skipped, self.line()),
            '/' if after.starts_with('/') => cut(Kind::Skipped, self.line()),
            '/' if after.starts_with('*') => cut(Kind::Skipped, self.enclosed_by("*/")),
            '\\' if after.starts_with(BREAKS) => cut(Kind::Skipped, (character, after)),
            '"' if after.starts_with("\"\"") => cut(Kind::LongString, self.enclosed_by("\"\"\"")),
            '\'' if after.starts_with("''") && self.awaits_value => {
                cut(Kind::LongString, self.enclosed_by("'''"))
            }
            '`' if self.begins_template(after) => cut(Kind::LongString, self.enclosed_by("`")),
            '\'' if self.begins_comment(after) => cut(Kind::Skipped, self.line()),
            '"' | '\'' => self.quoted(first, after).unwrap_or_else(|| cut(Kind::Unclosed, self.line())),
            '-' if after.starts_with(char::is_numeric) => self.word(after),
            _ if is_word_character(first) => self.word(after),
            _ => cut(Kind::Mark(first), (character, after)),
        }
    }

    fn line(&self) -> (&'a str, &'a str) {
        self.rest.split_at(self.rest.find(BREAKS).unwrap_or(self.rest.len()))
    }

    /// What stands between an opening as long as `closing`, and that or the end.
    fn enclosed_by(&self, closing: &str) -> (&'a str, &'a str) {
        let inside = &self.rest[closing.len()..];
        inside.split_once(closing).unwrap_or(inside.split_at(inside.len()))
    }

    fn word(&self, after_first: &'a str) -> Cut<'a> {
        let mut after = after_first.trim_start_matches(is_word_character);
        // The apostrophe in a title such as "Ada's map" quotes nothing.
        if let Some(ending) = after.strip_prefix('\'').filter(|_| self.rest.len() - after.len() > 1) {
            after = ending.trim_start_matches(is_word_character);
        }
        let word = &self.rest[..self.rest.len() - after.len()];
        if word.eq_ignore_ascii_case("rem") {
            return cut(Kind::Skipped, self.line());
        }
        let is_string_prefix = matches!(word, "b" | "r" | "u" | "L" | "@") && after.starts_with(QUOTES);
        let continues_line =
            word == "_" && after.trim_start_matches([' ', '\t']).starts_with(['\n', '\r', '\'']);
        cut(if is_string_prefix || continues_line { Kind::Skipped } else { Kind::Word }, (word, after))
    }

    /// `None` if the line does not close it.
    fn quoted(&mut self, quote: char, inside: &'a str) -> Option<Cut<'a>> {
        let mut is_escaped = false;
        let (text, after) = inside.split_once(|own| {
            let ends = BREAKS.contains(&own) || (own == quote && !is_escaped);
            is_escaped = !is_escaped && own == '\\';
            ends
        })?;
        inside[text.len()..].strip_prefix(quote)?;
        if quote == '\'' {
            self.has_single_quotes = true;
            return Some(cut(Kind::Quoted, (text, after)));
        }
        // Visual Basic marks a character as "X"c.
        Some(cut(Kind::Quoted, (text, after.strip_prefix(['c', 'C']).unwrap_or(after))))
    }

    /// Whether a backtick begins a string of JavaScript's, and not Markdown's code.
    fn begins_template(&self, after: &str) -> bool {
        self.awaits_value || (self.list_depth > 0 && after.starts_with(BREAKS))
    }

    /// Whether an apostrophe begins a comment of Visual Basic's, and not a quoted cell or row.
    fn begins_comment(&self, after: &str) -> bool {
        if self.has_single_quotes || self.list_depth > 0 || self.awaits_value {
            return false;
        }
        // Three apostrophes begin a documentation comment.
        let follows_cell = |next: &str| {
            !next.starts_with('\'') && next.trim_start().starts_with([',', '}', ')', ':', '/', '\''])
        };
        let end = after.trim_start_matches(|own| !QUOTES.contains(&own) && !BREAKS.contains(&own));
        !end.strip_prefix('\'').is_some_and(follows_cell)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            self.rest = self.rest.trim_start();
            let (token, rest) = self.cut_next(self.rest.chars().next()?);
            self.rest = rest;
            match token.kind {
                Kind::Skipped => continue,
                Kind::Open if token.text != "{" => self.list_depth += 1,
                Kind::Close if token.text != "}" => self.list_depth = self.list_depth.saturating_sub(1),
                _ => {}
            }
            self.awaits_value = matches!((token.kind, token.text), (Kind::Mark('='), _) | (Kind::Open, "("));
            return Some(token);
        }
    }
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '.' | '@' | '!')
}

/// The strings in some code, cut at each `\n`.
pub fn quoted_rows(code: &str) -> impl Iterator<Item = &str> + Clone {
    let strings = Tokens::new(code).filter(|token| token.kind == Kind::Quoted);
    strings.flat_map(|token| token.text.split_terminator("\\n"))
}
