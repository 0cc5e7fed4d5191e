//! Cuts code into tokens, one at a time, and drops its comments.

use crate::reader::text::{
    Span, first_line, is_blank, is_double_quote, is_invisible, is_quote, is_single_quote,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Open(char),
    Close(char),
    /// A string or a character. The span is what lies between the quotes.
    Quoted,
    /// A string of several lines, between its quotes.
    Block,
    /// A quote that its line does not close, with the rest of that line.
    Unclosed,
    /// A name or a number, with its dots.
    Word,
    Mark(char),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub span: Span<'a>,
}

impl Token<'_> {
    pub(crate) fn is_word(self, words: &[&str]) -> bool {
        self.kind == Kind::Word && words.iter().any(|word| self.span.text.eq_ignore_ascii_case(word))
    }

    /// Whether this is a dotted name that ends in one of `names`, as `Arrays.asList` does in `asList`.
    pub(crate) fn is_named(self, names: &[&str]) -> bool {
        let last = self.span.text.rsplit('.').next().unwrap_or_default();
        self.kind == Kind::Word && names.iter().any(|name| last.eq_ignore_ascii_case(name))
    }
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    text: &'a str,
    pub offset: usize,
    /// Code that has quoted something in single quotes is not Visual Basic.
    has_single_quotes: bool,
    /// Nor is an array inside square or round brackets, which this counts.
    pub list_depth: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, offset: usize) -> Self {
        Self { text, offset, has_single_quotes: false, list_depth: 0 }
    }

    pub(crate) fn next_is(&self, kind: Kind) -> bool {
        self.clone().next().is_some_and(|token| token.kind == kind)
    }

    pub(crate) fn skip_line(&mut self) {
        self.offset += first_line(self.rest()).len();
    }

    /// Skips what follows a type or a method: `[]`, `[7]`, `[,]`, `()`, `<char>` or `(Of Char)`.
    pub(crate) fn skip_type_suffixes(&mut self) {
        loop {
            let rest = self.rest().trim_start_matches(' ');
            let is_size = |character: char| character.is_ascii_digit() || matches!(character, ',' | ' ');
            let is_name =
                |character: char| character.is_ascii_alphabetic() || matches!(character, '[' | ']' | '<');
            let after = match rest.as_bytes() {
                [b'(', b'O', b'f', b' ', ..] => rest[4..].trim_start_matches(is_name).strip_prefix(')'),
                [b'(', ..] => rest[1..].trim_start_matches(is_size).strip_prefix(')'),
                [b'[', ..] => rest[1..].trim_start_matches(is_size).strip_prefix(']'),
                [b'<', ..] => rest[1..].trim_start_matches(is_name).strip_prefix('>'),
                _ => None,
            };
            let Some(after) = after else { return };
            self.offset = self.text.len() - after.len();
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn take_token(&mut self, kind: Kind, length: usize) -> Token<'a> {
        let span = Span { offset: self.offset, text: &self.rest()[..length] };
        self.offset += length;
        Token { kind, span }
    }

    fn block(&mut self, opening: &str, closing: &str) -> Token<'a> {
        self.offset += opening.len();
        let token = self.take_token(Kind::Block, self.rest().find(closing).unwrap_or(self.rest().len()));
        self.offset = self.text.len().min(self.offset + closing.len());
        token
    }

    fn is_assigned(&self) -> bool {
        self.text[..self.offset].trim_end_matches([' ', 'r']).ends_with(['=', '('])
    }

    fn quoted(&mut self, quote: char) -> Token<'a> {
        let is_single = is_single_quote(quote);
        let inside = &self.rest()[quote.len_utf8()..];
        let mut escaped = false;
        for (index, character) in inside.char_indices().take_while(|&(_, c)| !matches!(c, '\n' | '\r')) {
            if !escaped && if is_single { is_single_quote(character) } else { is_double_quote(character) } {
                self.has_single_quotes |= is_single;
                self.offset += quote.len_utf8();
                let token = self.take_token(Kind::Quoted, index);
                self.offset += character.len_utf8();
                // Visual Basic marks a character as "X"c.
                self.offset += usize::from(!is_single && self.rest().starts_with(['c', 'C']));
                return token;
            }
            escaped = !escaped && character == '\\';
        }
        self.take_token(Kind::Unclosed, first_line(self.rest()).len())
    }

    /// Whether the apostrophe here begins a comment of Visual Basic's, and not a quoted cell or row.
    fn begins_comment(&self, apostrophe: char) -> bool {
        if self.has_single_quotes || self.list_depth > 0 {
            return false;
        }
        let after = &self.rest()[apostrophe.len_utf8()..];
        let from_end = after.trim_start_matches(|c| !is_quote(c) && !matches!(c, '\n' | '\r'));
        let Some(following) = from_end.strip_prefix(is_single_quote) else { return true };
        // Three apostrophes begin a documentation comment.
        following.starts_with(is_single_quote)
            || !following
                .trim_start()
                .starts_with(|c| matches!(c, ',' | '}' | ')' | ':' | '/') || is_single_quote(c))
    }

    /// A word, or nothing if it only continues a line, begins a comment or marks a string's type.
    fn word(&mut self) -> Option<Token<'a>> {
        let mut after = self.rest().trim_start_matches(is_word_character);
        // The apostrophe in a title such as "Ada's map" quotes nothing.
        if self.rest().len() - after.len() > 1
            && let Some(ending) = after.strip_prefix(is_single_quote)
        {
            after = ending.trim_start_matches(is_word_character);
        }
        let token = self.take_token(Kind::Word, self.rest().len() - after.len());
        if token.is_word(&["rem"]) {
            self.skip_line();
            return None;
        }
        let is_prefix = matches!(token.span.text, "b" | "r" | "u" | "L" | "@") && after.starts_with(is_quote);
        let continues = token.span.text == "_" && {
            let following = after.trim_start_matches(is_blank);
            following.starts_with(|character| matches!(character, '\n' | '\r') || is_single_quote(character))
        };
        (!is_prefix && !continues).then_some(token)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let rest = self.rest();
            let character = rest.chars().next()?;
            match character {
                ' ' | '\n' | '\r' => self.offset += 1,
                ',' => return Some(self.take_token(Kind::Mark(','), 1)),
                '{' | '[' | '(' => {
                    self.list_depth += usize::from(character != '{');
                    return Some(self.take_token(Kind::Open(character), 1));
                }
                '}' | ']' | ')' => {
                    self.list_depth = self.list_depth.saturating_sub(usize::from(character != '}'));
                    return Some(self.take_token(Kind::Close(character), 1));
                }
                '#' => self.skip_line(),
                '/' if rest.starts_with("//") => self.skip_line(),
                '/' if rest.starts_with("/*") => _ = self.block("/*", "*/"),
                '\\' if rest[1..].starts_with(['\n', '\r']) => self.offset += 1,
                '"' if rest.starts_with("\"\"\"") => return Some(self.block("\"\"\"", "\"\"\"")),
                '\'' if rest.starts_with("'''") && self.is_assigned() => {
                    return Some(self.block("'''", "'''"));
                }
                '`' if self.is_assigned() => return Some(self.block("`", "`")),
                '-' if rest[1..].starts_with(|next: char| next.is_ascii_digit()) => {
                    let length = rest.len() - rest[1..].trim_start_matches(is_word_character).len();
                    return Some(self.take_token(Kind::Word, length));
                }
                _ if is_single_quote(character) && self.begins_comment(character) => self.skip_line(),
                _ if is_quote(character) => return Some(self.quoted(character)),
                _ if character.is_whitespace() || is_invisible(character) => {
                    self.offset += character.len_utf8()
                }
                _ if is_word_character(character) => {
                    if let Some(token) = self.word() {
                        return Some(token);
                    }
                }
                _ => return Some(self.take_token(Kind::Mark(character), character.len_utf8())),
            }
        }
    }
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '.' | '@' | '!')
}
