//! The one array literal or multi-line string in a program or a handout.

mod elements;
mod search;
mod tokens;

use self::search::{Candidate, Form, candidates};
use super::block;
use super::builder::Builder;
use super::error::{Result, lines_of};
use super::prose::Expected;
use super::text::{BREAKS, around, filled_lines, letters};

/// False if the text is better read as plain rows.
pub fn read(builder: &mut Builder, expected: &Expected) -> Result<bool> {
    let (text, mut best, mut rival) = (builder.text, None::<Candidate>, None);
    if ["{", "[", "(", "\"\"\"", "'''", "`", "\\n"].iter().any(|opening| text.contains(opening)) {
        candidates(text, expected, |found| match (found, best) {
            (Some(found), Some(best)) if found.0 == best.0 => rival = rival.or(Some(found.2)),
            (Some(found), _) if best.is_none_or(|best| found.0 > best.0) => {
                (best, rival) = (Some(found), None)
            }
            _ => {}
        });
    }
    let Some((rank, form, code)) = best else { return Ok(false) };
    let (before, after) = around(text, code);
    let is_in_line = |character| !BREAKS.contains(&character);
    let [above, below] = [before.trim_end_matches(is_in_line), after.trim_start_matches(is_in_line)];
    let mut outside = filled_lines(above).chain(filled_lines(below));
    let mut rows = outside.clone().filter(|line| {
        let is_code = line.contains(|character| "\"'()[]{}=/`".contains(character));
        !is_code && letters(line).nth(1).is_some() && expected.word(line).is_none()
    });
    if !(rank.is_wordless && rank.is_sizeable) && rows.clone().nth(1).is_some() {
        return Ok(false);
    }
    if let Some(other) =
        rival.or(rows.find(|line| expected.has_all(line) && line.contains(char::is_uppercase)))
    {
        return builder.two_grids([code, other]);
    }
    if outside.next().is_some() {
        let lines = lines_of(text, code);
        builder.grid.notes.push(format!("took the grid from {lines}, and ignored the text around it"));
    }
    let is_misaligned =
        || before != above && filled_lines(code).skip(1).all(|line| line.starts_with([' ', '\t']));
    match form {
        Form::Block if is_misaligned() => {
            builder.fail(code, "only this row is not indented; begin it on a line of its own")
        }
        Form::Block => block::read(builder, code, expected).map(|()| true),
        _ => elements::read(builder, code, form, expected).map(|()| true),
    }
}
