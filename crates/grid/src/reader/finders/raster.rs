//! An ESRI ASCII raster: a header of names and numbers, then the values row by row, on any lines.

use crate::error::{Result, quote};
use crate::reader::context::Context;
use crate::reader::grid::{Form, Grid};
use crate::reader::symbol;
use crate::reader::text::{around, filled_lines};
use crate::thousands;

const HEADER_NAMES: [&str; 10] = [
    "ncols",
    "nrows",
    "xllcorner",
    "yllcorner",
    "xllcenter",
    "yllcenter",
    "cellsize",
    "dx",
    "dy",
    "nodata_value",
];
/// What the format has for no data, unless the header says otherwise.
const USUAL_NO_DATA: &str = "-9999";
const MOST_TITLES: usize = 16;

struct RasterHeader<'a> {
    /// Each line, with its name and its value.
    entries: Vec<(&'a str, &'a str, &'a str)>,
}

pub fn find(context: Context) -> Option<Result<Grid>> {
    let lines = filled_lines(context.source.text).take(MOST_TITLES + HEADER_NAMES.len());
    let entries = lines.skip_while(|line| entry(line).is_none()).map_while(entry).collect();
    let header = RasterHeader { entries };
    header.value_of("ncols")?;
    Some(read(context, &header))
}

fn entry(line: &str) -> Option<(&str, &str, &str)> {
    let (name, value) = line.trim().split_once(char::is_whitespace)?;
    // A program may have `ncols = 6`.
    let is_entry =
        HEADER_NAMES.iter().any(|own| own.eq_ignore_ascii_case(name)) && !value.contains(['=', '<']);
    is_entry.then_some((line, name, value.trim()))
}

impl<'a> RasterHeader<'a> {
    fn value_of(&self, wanted: &str) -> Option<&'a str> {
        self.entries.iter().find(|(_, name, _)| name.eq_ignore_ascii_case(wanted)).map(|&(_, _, value)| value)
    }

    fn side(&self, name: &str, context: Context) -> Result<u64> {
        let written = self.value_of(name);
        written.and_then(|side| side.parse().ok()).filter(|&side| side > 0).ok_or_else(|| {
            let fault = format!("an ESRI raster's header needs '{name}' and a whole number above 0");
            context.source.error(written.unwrap_or(self.entries[0].0), &fault)
        })
    }
}

fn read<'a>(context: Context<'a>, header: &RasterHeader<'a>) -> Result<Grid> {
    let source = context.source;
    let rows = header.side("nrows", context)?;
    let columns = header.side("ncols", context)?;
    let written_no_data = header.value_of("nodata_value").unwrap_or(USUAL_NO_DATA);
    let no_data = symbol::value(written_no_data).unwrap_or_else(|| written_no_data.to_owned());
    // The lowest number of single precision is common, and is written with more digits or fewer.
    let no_data_number = written_no_data.parse::<f32>().ok();
    let is_no_data =
        |value: &str| value.len() > 1 && no_data_number.is_some() && value.parse().ok() == no_data_number;

    let mut builder = context.builder();
    builder.expect(rows, columns)?;
    let (titles, _) = around(source.text, header.entries[0].0);
    let (_, body) = around(source.text, header.entries[header.entries.len() - 1].0);
    let shape = format!("{} rows of {} that its header gives", thousands(rows), thousands(columns));
    let mut values = body.split_ascii_whitespace();
    for _ in 0..rows {
        for _ in 0..columns {
            match values.next() {
                Some(value) if is_no_data(value) => builder.push(value, &no_data)?,
                Some(value) if let Some(number) = symbol::with_decimal_comma(value) => {
                    builder.push(value, &number)?
                }
                Some(value) => builder.push_word(value)?,
                None => {
                    let end = &body[body.trim_end().len()..];
                    return builder.fail(end, &format!("the ESRI raster ends before the {shape}"));
                }
            }
        }
        builder.end_row()?;
    }
    if let Some(value) = values.next() {
        return builder
            .fail(value, &format!("the ESRI raster goes on with {} after the {shape}", quote(value)));
    }
    Ok(Grid { form: Form::Raster { no_data }, notes: source.skipped(titles, "title"), ..builder.finish()? })
}
