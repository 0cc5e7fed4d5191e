//! A MovingAI map: `type octile`, `height` and `width` in either order, `map`, then the rows.

use crate::error::{ReadError, Result, quote};
use crate::reader::context::Context;
use crate::reader::grid::{Form, Grid};
use crate::reader::lines::push_spaced;
use crate::reader::text::{around, bare, filled_lines, is_letter};

const MOST_TITLES: usize = 16;

pub fn find(context: Context) -> Option<Result<Grid>> {
    let top = filled_lines(context.source.text).take(MOST_TITLES + 1);
    let mut top = top.take_while(|line| context.expected.is_foreign(line));
    let type_line = top.find(|line| value_of("type", line).eq_ignore_ascii_case("octile"))?;
    Some(read(context, type_line))
}

fn read(context: Context, type_line: &str) -> Result<Grid> {
    let source = context.source;
    let (titles, rest) = around(source.text, type_line);
    let end = &rest[rest.trim_end().len()..][..0];
    let mut lines = filled_lines(rest);
    let mut header = [(); 3].map(|()| lines.next().unwrap_or(end));
    if !value_of("width", header[0]).is_empty() {
        header.swap(0, 1);
    }
    let height = side(context, "height", header[0])?;
    let width = side(context, "width", header[1])?;
    if !bare(header[2]).eq_ignore_ascii_case("map") {
        return Err(lacks(context, header[2], "the line 'map'"));
    }

    let mut builder = context.builder();
    builder.expect(height, width)?;
    for count in 0..height {
        let Some(line) = lines.next() else {
            let fault = format!("the map ends with {count} of the {height} rows that its header gives");
            return builder.fail(end, &format!("{fault}; add the rest or correct the height"));
        };
        push_spaced(&mut builder, line)?;
    }
    if let Some(line) = lines.next() {
        let fault = format!("found {} after the last row; the header's height is {height}", quote(line));
        return builder.fail(line, &format!("{fault}; remove it or correct the height"));
    }
    Ok(Grid { form: Form::MovingAi, notes: source.skipped(titles, "title"), ..builder.finish()? })
}

fn side(context: Context, name: &str, line: &str) -> Result<u64> {
    let side = value_of(name, line).parse().ok().filter(|&side| side > 0);
    side.ok_or_else(|| lacks(context, line, &format!("'{name}' and a whole number above 0")))
}

fn lacks(context: Context, line: &str, needed: &str) -> ReadError {
    let found = if line.is_empty() { "the end of the file".to_owned() } else { quote(line) };
    context.source.error(line, &format!("found {found} where a MovingAI header needs {needed}"))
}

/// Empty unless the line begins with this name.
fn value_of<'a>(name: &str, line: &'a str) -> &'a str {
    match bare(line).split_once(|character| !is_letter(character)) {
        Some((word, value)) if word.eq_ignore_ascii_case(name) => bare(value),
        _ => "",
    }
}
