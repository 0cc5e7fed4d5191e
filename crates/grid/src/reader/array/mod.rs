//! An array literal pasted from Visual Basic, C#, Java, C, Python or JSON.

mod after;
mod before;
mod elements;
mod tokens;

pub(super) use before::{Start, find};
use tokens::{Kind, Tokens};

use super::builder::Builder;
use super::{Grid, ReadError, Subject};

pub(super) fn read(text: &str, start: Start, subject: Subject) -> Result<(Grid, Vec<String>), ReadError> {
    let mut tokens = Tokens::new(text, start.offset);
    let strings = tokens.clone().filter(|token| token.kind == Kind::Quoted).map(|token| token.span.text);
    let mut builder = Builder::new(text, subject.alphabet(strings));
    let mut notes = before::titles(&builder, start)?;
    notes.extend(elements::read(&mut builder, &mut tokens)?);
    after::check(text, tokens, start.enclosing)?;
    Ok((builder.finish()?, notes))
}
