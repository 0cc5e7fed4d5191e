//! A table of chosen points: a column for each setting, and a row for each point.

use super::axis::Axis;
use super::plan::MOST_CHOSEN;
use super::variable::{Target, Variable};
use crate::message::{listed, thousands};
use crate::setting::{Kind, Setting};
use crate::sheet::Sheet;
use crate::{Error, Result, Value};

/// Its columns, and notes. A sample of real numbers is rounded where a setting needs that.
pub fn read_points(bytes: &[u8]) -> Result<(Vec<Axis>, Vec<String>)> {
    let Some(mut sheet) = Sheet::read(bytes, |name| Variable::named(name).is_ok(), MOST_CHOSEN)? else {
        return Err(Error::input("the table needs a row of headings that name settings, like min,max,move"));
    };
    // pandas and R write their row numbers first, with no heading.
    let is_numbering = |at: usize| at == 0 && ["", "unnamed_0"].contains(&&*sheet.columns[0]);
    let is_blank =
        |at: usize| sheet.columns[at].is_empty() && sheet.rows.iter().all(|row| row.cells[at].is_empty());
    let columns: Vec<usize> =
        (0..sheet.columns.len()).filter(|&at| !is_numbering(at) && !is_blank(at)).collect();
    if sheet.rows.is_empty() {
        return Err(Error::input("the table has no points under its headings; add a row for each"));
    }
    if columns.len() * sheet.rows.len() > MOST_CHOSEN {
        return Err(Error::input(format!(
            "the table has more than the {} values allowed; split it",
            thousands(MOST_CHOSEN as u64)
        )));
    }
    let (points_are_decimal, mut rounded) = (sheet.use_decimal_points(&columns), Vec::new());
    let axis = |&column: &usize| {
        let (variable, mut is_rounded) = (Variable::named(&sheet.columns[column])?, false);
        let mut read = |typed: &Value| {
            let sampled = typed.to_string().parse().ok().filter(|number: &f64| number.is_finite());
            let value = match (sampled, variable.target) {
                (Some(number), Target::Bound(..)) => Value::Number(number),
                (Some(number), Target::Whole(Setting { kind: Kind::Count { .. }, .. }))
                    if points_are_decimal =>
                {
                    number.round().into()
                }
                _ => return variable.canonical(typed),
            };
            let value = variable.canonical(&value)?;
            is_rounded |= value.decimal().ok() != sampled;
            Ok(value)
        };
        let cell = |row: &crate::sheet::SheetRow| {
            let empty = || {
                Error::input(format!("line {} has no {}; give every point a value", row.line, variable.name))
            };
            sheet.cell(row, Some(column), &mut read)?.ok_or_else(empty)
        };
        let values = sheet.rows.iter().map(cell).collect::<Result<_>>()?;
        rounded.extend(is_rounded.then_some(variable.name));
        Ok(Axis::of_column(
            variable,
            values,
            sheet.rows.iter().any(|row| row.cells[column].contains(['%', '/'])),
        ))
    };
    let axes = columns.iter().map(axis).collect::<Result<_>>()?;
    let note = format!(
        "rounded {}: a count to a whole number, and a bound outwards to two decimals",
        listed(&rounded, "and")
    );
    Ok((axes, Vec::from_iter((!rounded.is_empty()).then_some(note))))
}
