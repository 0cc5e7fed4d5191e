//! Calls the finders that suit a file.

use super::{array, markup, moving_ai, picture, raster, rows, string, unread};
use crate::error::{ReadError, Result, quote};
use crate::file;
use crate::file::BREAKS;
use crate::reader::alphabet::Alphabet;
use crate::reader::candidate::{Candidate, MOST_CANDIDATES};
use crate::reader::code::{Alterations, Literal, LiteralForm, likeliest_literals};
use crate::reader::context::{Context, HoldsSeveral};
use crate::reader::key::Key;
use crate::reader::legend::Legend;
use crate::reader::text::{Expected, Numbering, Source, around, filled_lines, plain};

pub struct Finds {
    /// In the order of the file.
    pub candidates: Vec<Candidate>,
    pub legend: Legend,
}

pub fn find(
    bytes: &[u8],
    alphabet: &'static Alphabet,
    key: &Key,
    holds_several: HoldsSeveral,
) -> Result<Finds> {
    file::check_length(bytes)?;
    unread::refuse_picture(bytes, alphabet)?;
    let mut legend = Legend::default();
    let mut search = |text: &str, numbering, finder: fn(Context) -> Result<Vec<Candidate>>| {
        let source = Source { text, numbering };
        legend.add_from(source, alphabet);
        finder(Context { source, alphabet, expected: &Expected::new(alphabet, key, text), holds_several })
    };

    let mut candidates = Vec::new();
    if picture::is_picture(bytes) {
        candidates = picture::find(bytes, alphabet)?;
    } else if file::is_workbook(bytes) {
        for sheet in file::worksheets(bytes)? {
            let found = search(&plain(sheet.table.into()), Numbering::Rows, |sheet| Ok(rows::find(sheet)))?;
            candidates.extend(found.into_iter().map(|candidate| on_sheet(candidate, &sheet.name)));
        }
    } else {
        candidates = search(&plain(file::decode(bytes)?), Numbering::AsInFile, in_text)?;
    }
    if candidates.iter().any(|candidate| !candidate.is_last_resort) {
        candidates.retain(|candidate| !candidate.is_last_resort);
    }
    candidates.truncate(MOST_CANDIDATES);
    Ok(Finds { candidates, legend })
}

fn on_sheet(candidate: Candidate, name: &str) -> Candidate {
    let within = |text: &str| format!("sheet {}, {text}", quote(name));
    Candidate {
        place: within(&candidate.place),
        grid: candidate.grid.map_err(|error| ReadError(within(&error.0))),
        ..candidate
    }
}

fn in_text(context: Context) -> Result<Vec<Candidate>> {
    unread::refuse_text(context)?;
    // A header leaves no doubt about what follows it.
    if let Some(grid) = moving_ai::find(context).or_else(|| raster::find(context)) {
        return Ok(vec![Candidate::new(context.source.lines_of(context.source.text), grid)]);
    }
    let literals = likeliest_literals(context.source.text, context.expected);
    let literal_rank = literals.first().map(|literal| literal.rank);
    if let Some(mut marked_up) = markup::find(context)
        && literal_rank.is_none_or(|rank| rank <= marked_up.rank)
    {
        if literal_rank == Some(marked_up.rank) {
            marked_up.candidates.extend(literals.iter().flat_map(|&literal| read_literal(context, literal)));
        }
        return Ok(marked_up.candidates);
    }
    let gaps = lines_between(&literals, context.source.text);
    let is_program =
        literal_rank.is_some_and(|rank| rank.is_convincing() || !rows::are_among(&gaps, context));
    Ok(if is_program { in_program(context, &literals, &gaps) } else { rows::find(context) })
}

/// The literals, and any plain rows in the `gaps` around them, which might belong to the grid.
fn in_program<'a>(context: Context<'a>, literals: &[Literal<'a>], gaps: &[&'a str]) -> Vec<Candidate> {
    let source = context.source;
    let has_other_text = gaps.iter().any(|gap| filled_lines(gap).next().is_some());
    let alterations = Alterations::after(literals[0].code, source.text);
    let mut candidates = rows::find_in_program(context, gaps[0]);
    for (literal, gap) in literals.iter().zip(&gaps[1..]) {
        let notes = Vec::from_iter(has_other_text.then(|| source.taken_from(literal.code)));
        let doubt = alterations.of(literal.code).map(|statement| {
            let place = source.line_of(statement);
            format!(
                "{place}: {} changes the array, which can only be read as it is first written",
                quote(statement)
            )
        });
        for mut candidate in read_literal(context, *literal) {
            candidate.note_first(&notes);
            candidate.doubt.clone_from(&doubt);
            candidates.push(candidate);
        }
        candidates.extend(rows::find_in_program(context, gap));
    }
    candidates
}

fn read_literal<'a>(context: Context<'a>, literal: Literal<'a>) -> Vec<Candidate> {
    match literal.form {
        LiteralForm::ListOfRows | LiteralForm::FlatList => array::find(context, literal),
        LiteralForm::LongString => string::find_in_lines(context, literal.code),
        LiteralForm::EscapedLines => string::find_in_escaped_lines(context, literal.code),
    }
}

/// The whole lines before, between and after the literals.
fn lines_between<'a>(literals: &[Literal], text: &'a str) -> Vec<&'a str> {
    let is_in_line = |character| !BREAKS.contains(&character);
    let mut gaps = Vec::new();
    let mut start = 0;
    for literal in literals {
        let (before, after) = around(text, literal.code);
        gaps.push(before.get(start..).unwrap_or_default().trim_end_matches(is_in_line));
        start = text.len() - after.trim_start_matches(is_in_line).len();
    }
    gaps.push(&text[start..]);
    gaps
}
