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
    if sheet.rows.is_empty() {
        return Err(Error::input("the table has no points under its headings; add a row for each"));
    }
    let columns = columns_with_values(&sheet);
    if columns.len() * sheet.rows.len() > MOST_CHOSEN {
        let most = thousands(MOST_CHOSEN as u64);
        return Err(Error::input(format!("the table has more than the {most} values allowed; split it")));
    }
    let has_decimal_points = sheet.use_decimal_points(&columns);

    let mut axes = Vec::new();
    let mut rounded = Vec::new();
    for column in columns {
        let variable = Variable::named(&sheet.columns[column])?;
        if takes_percentages(variable) {
            sheet.check_percentages(column)?;
        }
        let mut reader = ColumnReader { variable, has_decimal_points, has_rounded: false };
        axes.push(reader.read_column(&sheet, column)?);
        if reader.has_rounded {
            rounded.push(variable.name);
        }
    }
    let mut notes = Vec::new();
    if !rounded.is_empty() {
        let names = listed(&rounded, "and");
        notes.push(format!(
            "rounded {names}: a count to a whole number, and a bound outwards to two decimals"
        ));
    }
    Ok((axes, notes))
}

fn takes_percentages(variable: Variable) -> bool {
    match variable.target {
        Target::Bound(..) | Target::BoundOfAll(_) => true,
        Target::Whole(setting) => matches!(setting.kind, Kind::Decimal { unit: "percent", .. }),
    }
}

/// All but those that are blank, or hold the rows' numbers.
fn columns_with_values(sheet: &Sheet) -> Vec<usize> {
    let has_values = |&column: &usize| {
        let heading = sheet.columns[column].as_str();
        // pandas and R write their row numbers first, with no heading.
        let is_numbering = column == 0 && ["", "unnamed_0"].contains(&heading);
        let is_blank = heading.is_empty() && sheet.rows.iter().all(|row| row.cells[column].is_empty());
        !is_numbering && !is_blank
    };
    (0..sheet.columns.len()).filter(has_values).collect()
}

struct ColumnReader {
    variable: Variable,
    /// Otherwise a count like `5.000` may be in thousands.
    has_decimal_points: bool,
    has_rounded: bool,
}

impl ColumnReader {
    fn read_column(&mut self, sheet: &Sheet, column: usize) -> Result<Axis> {
        let mut values = Vec::new();
        for row in &sheet.rows {
            let Some(value) = sheet.cell(row, Some(column), |typed| self.read_cell(typed))? else {
                let name = self.variable.name;
                return Err(Error::input(format!(
                    "line {} has no {name}; give every point a value",
                    row.line
                )));
            };
            values.push(value);
        }
        let is_percent = sheet.rows.iter().any(|row| row.cells[column].contains(['%', '/']));
        Ok(Axis::of_column(self.variable, values, is_percent))
    }

    fn read_cell(&mut self, typed: &Value) -> Result<Value> {
        let number = match typed.to_string().parse::<f64>() {
            Ok(number) if number.is_finite() => number,
            _ => return self.variable.canonical(typed),
        };
        let value = match self.variable.target {
            // A bound rounds a float itself, and outwards.
            Target::Bound(..) | Target::BoundOfAll(_) => Value::Number(number),
            Target::Whole(Setting { kind: Kind::Count { .. }, .. }) if self.has_decimal_points => {
                number.round().into()
            }
            Target::Whole(_) => return self.variable.canonical(typed),
        };
        let value = self.variable.canonical(&value)?;
        self.has_rounded |= value.decimal() != Ok(number);
        Ok(value)
    }
}
