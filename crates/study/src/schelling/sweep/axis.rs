//! One setting that a sweep varies, with its values.

use std::collections::BTreeSet;

use super::variable::Variable;
use crate::message::{quoted, thousands};
use crate::request::Varied;
use crate::schelling::settings::in_plain_words;
use crate::{Error, Result, Value};

pub const MAX_RUNS: u64 = 100_000_000;

impl Variable {
    /// `remedy` follows the error for a value that comes twice.
    fn list(self, given: &[Value], remedy: &str) -> Result<Values> {
        let values: Vec<Value> = given.iter().map(|value| self.canonical(value)).collect::<Result<_, _>>()?;
        let mut seen = BTreeSet::new();
        match values.iter().find(|value| !seen.insert(value.to_string())) {
            Some(twice) => Err(Error::input(format!("{twice} is listed twice{remedy}"))),
            None if values.is_empty() => Err(Error::input("the list is empty; give at least one value")),
            None => Ok(Values::List(values)),
        }
    }

    fn values(self, varied: &Varied) -> Result<Values> {
        let range = match varied {
            Varied::Listed(values) => return self.list(values, ""),
            Varied::Typed(text) if !text.contains(':') => {
                let remedy = ". A comma only separates, so write 1000 and 2.5";
                let is_thousands = |item: &&str| {
                    item.starts_with("00")
                        || (item.len() == 3 && item.starts_with('0') && !item.contains('.'))
                };
                if let Some(item) = text.split(',').skip(1).find(is_thousands) {
                    return Err(Error::input(format!(
                        "{} is not written like a number of its own{remedy}",
                        quoted(item)
                    )));
                }
                return self.list(&text.split(',').map(Value::from).collect::<Vec<_>>(), remedy);
            }
            Varied::Typed(text) => typed_range(text)?,
            Varied::Range(parts) => range(parts)?,
        };
        if let Values::Range { first, step, count } = range {
            if count == 1 {
                return self.list(&[from_hundredths(first)], "");
            }
            // If two values suit the setting, all do.
            self.canonical(&from_hundredths(first))?;
            self.canonical(&from_hundredths((first + step).abs()))?;
        }
        Ok(range)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub variable: Variable,
    values: Values,
    /// Whether any was given with a percent sign.
    pub(super) is_percent: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Values {
    List(Vec<Value>),
    /// In hundredths, so that no end is lost to rounding.
    Range {
        first: i64,
        step: i64,
        count: u64,
    },
}

fn from_hundredths(hundredths: i64) -> Value {
    if hundredths % 100 == 0 {
        Value::Whole((hundredths / 100).into())
    } else {
        Value::Number(hundredths as f64 / 100.0)
    }
}

impl Axis {
    pub fn new(name: &str, varied: &Varied) -> Result<Self> {
        let variable = Variable::named(name)?;
        let values = variable
            .values(varied)
            .map_err(|error| error.within_either(variable.name, variable.label).about("vary"))?;
        let is_percent = match varied {
            Varied::Typed(text) => text.contains(['%', '/']),
            Varied::Listed(values) => values.iter().any(Value::has_percent_sign),
            Varied::Range(_) => false,
        };
        Ok(Self { variable, values, is_percent })
    }

    /// Of values that the variable has checked. They may repeat.
    pub(super) fn of_column(variable: Variable, values: Vec<Value>, is_percent: bool) -> Self {
        Self { variable, values: Values::List(values), is_percent }
    }

    /// The same, as a scenario holds it.
    pub(crate) fn of_stored_column(name: &str, given: &[Value]) -> Result<Self> {
        let variable = Variable::named(name)?;
        let values = given.iter().map(|value| variable.canonical(value)).collect::<Result<_>>()?;
        Ok(Self::of_column(variable, values, given.iter().any(Value::has_percent_sign)))
    }

    pub fn name(&self) -> &'static str {
        self.variable.name
    }

    /// `Fewest alike wanted: 30`.
    pub fn label(&self, value: &Value) -> String {
        format!("{}: {}", self.variable.label, in_plain_words(self.name(), value))
    }

    pub fn count(&self) -> u64 {
        match &self.values {
            Values::List(values) => values.len() as u64,
            Values::Range { count, .. } => *count,
        }
    }

    pub fn value(&self, index: u64) -> Value {
        match &self.values {
            Values::List(values) => values[index as usize].clone(),
            Values::Range { first, step, .. } => from_hundredths(first + step * index as i64),
        }
    }

    pub fn values(&self) -> impl Iterator<Item = Value> {
        (0..self.count()).map(|index| self.value(index))
    }

    /// The values as they would be typed.
    pub fn text(&self) -> String {
        match &self.values {
            Values::List(values) => values.iter().map(Value::to_string).collect::<Vec<_>>().join(","),
            Values::Range { step, count, .. } => {
                format!("{}:{}:{}", self.value(0), self.value(count - 1), from_hundredths(step.abs()))
            }
        }
    }

    /// The values as a scenario file holds them.
    pub(crate) fn saved(&self) -> Value {
        let flat = |value| if let Value::List(_) = value { Value::Text(value.to_string()) } else { value };
        match self.values {
            Values::List(_) => Value::List(self.values().map(flat).collect()),
            Values::Range { .. } => Value::Text(self.text()),
        }
    }

    /// Whether both have the same values, however they were written.
    pub fn is_like(&self, other: &Self) -> bool {
        self == other || (self.variable == other.variable && self.values().eq(other.values()))
    }
}

/// `FIRST:LAST:STEP`. The step is 1 if it is left out.
fn typed_range(text: &str) -> Result<Values> {
    match text.split(':').collect::<Vec<_>>()[..] {
        _ if text.contains(',') => {
            Err(Error::input("a comma only separates a list's values; in a range, write decimals like 2.5"))
        }
        [first, last] => range(&[first, last, "1"].map(Value::from)),
        [first, last, step] => {
            let [typed, swapped] =
                [[first, last, step], [first, step, last]].map(|parts| range(&parts.map(Value::from)));
            match (typed?, swapped) {
                // NetLogo and MATLAB put the step in the middle.
                (Values::Range { count: 1, .. }, Ok(Values::Range { count: 2.., step: 1.., .. })) => {
                    let [first, last, step] = [first, last, step].map(str::trim);
                    Err(Error::input(format!(
                        "{first}:{last}:{step} has one value, since a range is FIRST:LAST:STEP; for steps of {last} up to {step}, write {first}:{step}:{last}"
                    )))
                }
                (values, _) => Ok(values),
            }
        }
        _ => Err(Error::input(format!(
            "{} is not a range; write FIRST:LAST:STEP, like 10:70:2.5",
            quoted(text)
        ))),
    }
}

/// Both ends are included.
fn range([first, last, step]: &[Value; 3]) -> Result<Values> {
    let hundredths = |part: &Value| {
        let number = part.percent()?;
        let whole = if number.fract() == 0.0 {
            (number as i64).saturating_mul(100)
        } else {
            (number * 100.0).round() as i64
        };
        if !(0.0..=1e15).contains(&number)
            || (number.fract() != 0.0 && (whole as f64 - number * 100.0).abs() > 1e-6)
        {
            return Err(Error::input(format!(
                "{} cannot be in a range; use numbers from 0 up, with at most two decimals",
                quoted(&part.to_string())
            )));
        }
        Ok(whole)
    };
    let (first, last, step) = (hundredths(first)?, hundredths(last)?, hundredths(step)?);
    if step == 0 {
        return Err(Error::input("a range cannot have a step of 0; give a step above 0, or a single value"));
    }
    match first.abs_diff(last) / step as u64 + 1 {
        count if count > MAX_RUNS => Err(Error::input(format!(
            "this range has {} values, and a sweep has at most {} runs",
            thousands(count),
            thousands(MAX_RUNS)
        ))),
        count => Ok(Values::Range { first, step: if last < first { -step } else { step }, count }),
    }
}
