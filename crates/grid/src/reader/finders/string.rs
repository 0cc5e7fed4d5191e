//! Rows in a program's string.

use crate::file::BREAKS;
use crate::reader::candidate::Candidate;
use crate::reader::code::quoted_rows;
use crate::reader::context::Context;
use crate::reader::lines::{Layout, candidates_in};
use crate::reader::text::{around, filled_lines};

/// A string that spans lines, from its first row to its last.
pub fn find_in_lines<'a>(context: Context<'a>, rows: &'a str) -> Vec<Candidate> {
    let source = context.source;
    let begins_its_line = around(source.text, rows).0.ends_with(BREAKS);
    let are_others_indented = filled_lines(rows).skip(1).all(|line| line.starts_with([' ', '\t']));
    if !begins_its_line && are_others_indented {
        let fault = source.error(rows, "only this row is not indented; begin it on a line of its own");
        return vec![Candidate::new(source.lines_of(rows), Err(fault))];
    }
    candidates_in(context, rows)
}

/// Strings that follow each other, with `\n` after each row.
pub fn find_in_escaped_lines<'a>(context: Context<'a>, code: &'a str) -> Vec<Candidate> {
    let rows = quoted_rows(code).filter(|row| !row.is_empty());
    let layouts = Layout::of_strings(rows.clone(), context.expected);
    Layout::each_reading(layouts, &context.source.lines_of(code), |layout| {
        let mut builder = context.builder();
        for row in rows.clone() {
            layout.push_string(&mut builder, row)?;
        }
        builder.finish()
    })
}
