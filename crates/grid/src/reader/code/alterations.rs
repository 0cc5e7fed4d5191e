//! Statements that change an array after it has been written out, such as `grid[1][4] = 'E'`.

use super::tokens::{Kind, Token, Tokens};
use crate::file::BREAKS;
use crate::reader::symbol::is_one_character;
use crate::reader::text::{around, stretch};

const CHANGING_METHODS: &[&str] =
    &["append", "extend", "insert", "pop", "push", "push_back", "unshift", "splice", "reverse", "add", "set"];
const MOST_STATEMENTS: usize = 1000;
const MOST_TOKENS_IN_A_TARGET: usize = 64;
/// A declaration is looked for in so much of the text before its literal, and so much of a statement is quoted.
const LONGEST_STATEMENT: usize = 200;

pub struct Alterations<'a> {
    text: &'a str,
    statements: Vec<Alteration<'a>>,
}

struct Alteration<'a> {
    /// Of what it changes.
    name: &'a str,
    /// Whether it puts a letter at a fixed place. That may be in a copy of the array, under another name.
    sets_fixed_cell: bool,
}

impl<'a> Alterations<'a> {
    /// Those that follow `literal`, which is a slice of `text`.
    pub fn after(literal: &str, text: &'a str) -> Self {
        let mut statements = Vec::new();
        let mut tokens = Tokens::new(around(text, literal).1);
        let mut previous = Token { kind: Kind::Close, text: literal };
        while let Some(token) = tokens.next().filter(|_| statements.len() < MOST_STATEMENTS) {
            if token.kind == Kind::Word && begins_statement(token, previous, text) {
                statements.extend(Alteration::of(token, tokens.clone()));
            }
            previous = token;
        }
        Self { text, statements }
    }

    /// The first statement that changes this literal, up to the end of its line.
    pub fn of(&self, literal: &str) -> Option<&'a str> {
        let names = declared_names(around(self.text, literal).0);
        let alteration = self.statements.iter().find(|own| {
            own.name.as_ptr() > literal.as_ptr() && (own.sets_fixed_cell || names.contains(&own.name))
        })?;
        let rest = stretch(self.text, alteration.name, self.text);
        rest[..rest.floor_char_boundary(LONGEST_STATEMENT)].split(BREAKS).next()
    }
}

/// In Visual Basic's `If m(1, 2) = "X"`, the name begins no statement, and nothing is assigned.
fn begins_statement(name: Token, previous: Token, text: &str) -> bool {
    let follows_mark = matches!(previous.kind, Kind::Mark(';' | ':') | Kind::Close) || previous.text == "{";
    let after_previous = &previous.text[previous.text.len()..];
    let begins_line = stretch(text, after_previous, name.text).contains(BREAKS);
    follows_mark || begins_line || previous.is_named(&["then", "else"])
}

impl<'a> Alteration<'a> {
    /// `tokens` are those after the statement's `first` word.
    fn of(first: Token<'a>, tokens: Tokens<'a>) -> Option<Self> {
        if let Some((owner, _)) = first.text.rsplit_once('.').filter(|_| first.is_named(CHANGING_METHODS)) {
            return Some(Self { name: owner.rsplit('.').next()?, sets_fixed_cell: false });
        }
        let mut tokens = tokens.take(MOST_TOKENS_IN_A_TARGET);
        let mut indices = Vec::new();
        let mut depth = 0;
        let after_target = loop {
            let token = tokens.next()?;
            match token.kind {
                Kind::Open if token.text != "{" => depth += 1,
                Kind::Close if depth > 0 => depth -= 1,
                Kind::Mark(',') if depth > 0 => {}
                _ if depth > 0 => indices.push(token),
                _ => break token,
            }
        };
        let next = tokens.next()?;
        let is_changed = match (after_target.kind, next.kind) {
            (Kind::Mark('='), Kind::Mark('=' | '>')) => false,
            (Kind::Mark('='), _) => !indices.is_empty(),
            (Kind::Mark('+'), Kind::Mark('=')) => true,
            _ => after_target.text.starts_with('.') && after_target.is_named(CHANGING_METHODS),
        };
        let is_fixed_place = indices.len() == 2 && indices.iter().all(|index| index.is_value());
        let is_letter = next.kind == Kind::Quoted && is_one_character(next.text);
        is_changed.then(|| Self { name: first.last_name(), sets_fixed_cell: is_fixed_place && is_letter })
    }
}

/// The words of the declaration that the text `before` a literal ends with. One of them is its name.
fn declared_names(before: &str) -> Vec<&str> {
    let near = &before[before.floor_char_boundary(before.len().saturating_sub(LONGEST_STATEMENT))..];
    let Some((declaration, _)) = near.rsplit_once('=') else { return Vec::new() };
    let statement = declaration.trim_end().rsplit(['\n', '\r', ';']).next().unwrap_or_default();
    statement.split(|own: char| !own.is_alphanumeric() && own != '_').collect()
}
