//! What may follow the array: only code that closes what was open before it.

use super::tokens::{Kind, Token, Tokens};
use crate::reader::ReadError;
use crate::reader::error::quote;
use crate::reader::text::first_line;

/// Refuses whatever could be more of the grid or a change to it. `enclosing` brackets are still open.
pub(super) fn check(text: &str, mut tokens: Tokens, mut enclosing: usize) -> Result<(), ReadError> {
    while let Some(token) = tokens.next() {
        let is_key = || enclosing > 0 && (tokens.next_is(Kind::Mark(':')) || tokens.next_is(Kind::Mark('=')));
        match token.kind {
            Kind::Close(_) => enclosing = enclosing.saturating_sub(1),
            Kind::Mark(',' | ';' | '`') => {}
            Kind::Word if token.is_word(&["End"]) && tokens.clone().next().is_none_or(is_block) => {
                tokens.next();
            }
            Kind::Word if enclosing > 0 && token.is_word(&["return"]) => skip_value(text, &mut tokens)?,
            Kind::Word | Kind::Quoted if is_key() => skip_value(text, &mut tokens)?,
            Kind::Open(_) => return Err(second_array(text, token)),
            _ => {
                let found = quote(if token.kind == Kind::Quoted {
                    token.span.text
                } else {
                    first_line(&text[token.span.offset..])
                });
                let message = format!("found {found} after the array's end; remove it or make it a comment");
                return Err(ReadError::at(text, token.span.offset, message));
            }
        }
    }
    Ok(())
}

fn is_block(token: Token) -> bool {
    token.is_word(&["Sub", "Function", "Module", "Class", "Namespace", "Structure"])
}

/// Skips the value of a keyword argument or a JSON key, such as `dtype="U1"`, unless it is an array of text.
fn skip_value(text: &str, tokens: &mut Tokens) -> Result<(), ReadError> {
    let mut depth = 0usize;
    let mut list = None;
    loop {
        let mut ahead = tokens.clone();
        let Some(token) = ahead.next() else { return Ok(()) };
        match token.kind {
            Kind::Close(_) | Kind::Mark(',' | ';') if depth == 0 => return Ok(()),
            Kind::Open(_) => {
                depth += 1;
                list = Some(token);
            }
            Kind::Close(_) => {
                depth -= 1;
                list = None;
            }
            Kind::Quoted if ahead.next_is(Kind::Mark(':')) => list = None,
            Kind::Quoted if let Some(list) = list => return Err(second_array(text, list)),
            _ => {}
        }
        *tokens = ahead;
    }
}

fn second_array(text: &str, bracket: Token) -> ReadError {
    let message = "found a second array; keep one, with all its rows inside one pair of brackets";
    ReadError::at(text, bracket.span.offset, message)
}
