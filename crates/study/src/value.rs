//! A setting's value or a table's cell, and the readers that take it as people type it.

use std::fmt;

use serde::Serialize;

use crate::message::{quoted, thousands, unknown};
use crate::{Error, Result};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Text(String),
    Whole(i128),
    Number(f64),
    List(Vec<Self>),
}

/// The two ends of a rule, and whether they were given with a percent sign.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: f64,
    pub max: f64,
    pub is_percent: bool,
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<u64> for Value {
    fn from(count: u64) -> Self {
        Self::Whole(count.into())
    }
}

/// A whole number is written without a point.
impl From<f64> for Value {
    fn from(number: f64) -> Self {
        if number == number as i64 as f64 {
            Self::Whole((number as i64).into())
        } else {
            Self::Number(number)
        }
    }
}

/// As it would be typed. The only lists that are typed are rules.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Whole(number) => number.fmt(f),
            Self::Number(number) if number.is_nan() => "nan".fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::List(items) => items.iter().map(Self::to_string).collect::<Vec<_>>().join("-").fmt(f),
        }
    }
}

impl Value {
    fn refused(&self, fault: &str) -> Error {
        Error::input(format!("{} {fault}", quoted(&self.to_string())))
    }

    /// A whole number: `5000`, `5,000`, `5_000`, `5 000` or `5e3`.
    pub fn count<T: TryFrom<u64>>(&self) -> Result<T> {
        let too_large = || self.refused("is far too large; choose a smaller number");
        let plain = if let Self::Text(text) = self { ungrouped(text)? } else { self.clone() };
        let number = match plain {
            Self::Whole(number) if number >= 0 => u64::try_from(number).map_err(|_| too_large())?,
            // Past 2⁵³ a float may not be the number that was typed.
            Self::Number(number) if number > 9e15 && number.is_finite() => return Err(too_large()),
            Self::Number(number) if number >= 0.0 && number.fract() == 0.0 => number as u64,
            _ => return Err(self.refused("is not a whole number; write it in digits, with no sign or unit")),
        };
        T::try_from(number).map_err(|_| too_large())
    }

    pub fn count_within(&self, least: u64, most: u64) -> Result<u64> {
        let number = self.count()?;
        if (least..=most).contains(&number) {
            return Ok(number);
        }
        let [number, least, most] = [number, least, most].map(thousands);
        Err(Error::input(format!("{number} is not allowed; choose from {least} to {most}")))
    }

    pub fn decimal(&self) -> Result<f64> {
        match *self {
            Self::Whole(number) => Ok(number as f64),
            Self::Number(number) if number.is_finite() => Ok(number),
            _ => decimal(&self.to_string()),
        }
    }

    /// A number with or without its percent sign.
    pub fn percent(&self) -> Result<f64> {
        if let Self::Text(text) = self { decimal(text.trim().trim_end_matches('%')) } else { self.decimal() }
    }

    /// The lower (0) or the upper (1) end of a rule. A fraction such as `1/3`, or a program's float, is rounded
    /// outwards to two decimals.
    pub fn bound(&self, end: usize) -> Result<f64> {
        let exact = match self {
            Self::Text(text) if text.contains('/') => 100.0 * self.fraction(text)?,
            Self::Number(_) => self.decimal()?,
            _ => return self.percent(),
        };
        // The margin keeps a float's last digits from costing a hundredth.
        Ok(if end == 0 { (100.0 * exact + 1e-7).floor() } else { (100.0 * exact - 1e-7).ceil() + 0.0 }
            / 100.0)
    }

    fn fraction(&self, text: &str) -> Result<f64> {
        let parts = text
            .split_once('/')
            .and_then(|(above, below)| Some([decimal(above).ok()?, decimal(below).ok()?]));
        let proper = parts.filter(|&[above, below]| 0.0 <= above && above <= below && below > 0.0);
        proper.map(|[above, below]| above / below).ok_or_else(|| {
            self.refused("is not a share of the neighbours; write it like 1/3, with no percent sign")
        })
    }

    /// A fraction is a share too.
    pub(crate) fn has_percent_sign(&self) -> bool {
        self.to_string().contains(['%', '/'])
    }

    /// The two items of a list, or the two that `split` makes of a text.
    fn pair(&self, split: fn(&str) -> Vec<Self>) -> Option<[Self; 2]> {
        match self {
            Self::Text(text) => split(text).try_into().ok(),
            Self::List(items) if items.len() == 1 => items[0].pair(split),
            Self::List(items) => items.clone().try_into().ok(),
            _ => None,
        }
    }

    /// A rule: `30-80`, `30–80`, `30%-80%`, `37,5-80`, `1/3-100` or `30 to 80`.
    pub fn bounds(&self) -> Result<Bounds> {
        let ends = self.pair(|text| {
            let dashed = text.replace(['–', '—', '−', '‐', '‑'], "-").replace("to", "-").replace("..", "-");
            dashed.split('-').map(|end| end.trim().into()).collect()
        });
        let is_end = |end: &Self| *end != "".into() && !end.percent().is_ok_and(|bound| bound < 0.0);
        let [min, max] = ends.filter(|ends| ends.iter().all(is_end)).ok_or_else(|| {
            self.refused("is not a rule; give a lower and an upper bound of 0 or more, like 30-99")
        })?;
        Ok(Bounds { min: min.bound(0)?, max: max.bound(1)?, is_percent: self.has_percent_sign() })
    }

    /// `ROW,COLUMN`, in which the comma only separates.
    pub fn position(&self) -> Result<(u32, u32)> {
        let parts = self
            .pair(|text| text.trim().trim_matches(['(', ')', '[', ']']).split(',').map(Self::from).collect());
        let numbers = parts.as_ref().and_then(|[row, column]| row.count().ok().zip(column.count().ok()));
        numbers.ok_or_else(|| {
            let typed = parts.map_or(self.clone(), |[row, column]| Self::Text(format!("{row},{column}")));
            typed.refused("is not a position; write ROW,COLUMN, counted from 0, like 3,2")
        })
    }

    /// Which of `names` it is, in any case. `kind` is what they are.
    pub fn among(&self, kind: &str, names: &[&str]) -> Result<usize> {
        let text = self.to_string();
        let found = names.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| unknown(kind, &text, names.iter().copied()))
    }
}

fn without_spacing(text: &str) -> String {
    text.trim().chars().filter(|c| !matches!(c, '_' | '\u{a0}' | '\u{202f}')).collect()
}

/// Whether `mark` parts digits as a thousands mark would.
pub(crate) fn is_grouped(text: &str, mark: char) -> bool {
    let digits =
        |group: &str, least| (least..=3).contains(&group.len()) && group.bytes().all(|b| b.is_ascii_digit());
    text.split_once(mark).is_some_and(|(first, rest)| {
        digits(first, 1) && !first.starts_with('0') && rest.split(mark).all(|group| digits(group, 3))
    })
}

/// The number in a count's text, without its thousands marks.
fn ungrouped(text: &str) -> Result<Value> {
    let mut plain = without_spacing(text);
    if is_grouped(&plain, '.') && plain.matches('.').count() == 1 {
        let whole = plain.replace('.', "");
        return Err(Error::input(format!(
            "{} is ambiguous, as its point may mark thousands or decimals; for thousands write {whole}",
            quoted(text)
        )));
    }
    if let Some(mark) = [',', '.', ' ', '\''].into_iter().find(|&mark| is_grouped(&plain, mark)) {
        plain = plain.replace(mark, "");
    }
    Ok(plain.parse().map(Value::Whole).or_else(|_| plain.parse().map(Value::Number)).unwrap_or(text.into()))
}

/// A number that may have decimals, after a point or a comma.
fn decimal(text: &str) -> Result<f64> {
    let plain = without_spacing(text);
    let whole_part = plain.split('.').next().unwrap_or_default();
    let plain = if !is_grouped(whole_part, ',') {
        plain.replacen(',', ".", 1)
    } else if plain.contains('.') || plain.matches(',').count() > 1 {
        plain.replace(',', "")
    } else {
        let (whole, fraction) = (plain.replace(',', ""), plain.replace(',', "."));
        return Err(Error::input(format!(
            "{} is ambiguous, as its comma may mark thousands or decimals; write {whole} or {fraction}",
            quoted(text)
        )));
    };
    let number = plain.parse::<f64>().ok().filter(|number| number.is_finite());
    number.ok_or_else(|| Error::input(format!("{} is not a number; write it like 30 or 2.5", quoted(text))))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count<T: TryFrom<u64>>(text: &str) -> Result<T> {
        Value::from(text).count()
    }

    #[test]
    fn a_number_is_never_taken_for_typed_text() {
        assert_eq!(Value::Number(2.125).decimal(), Ok(2.125));
        assert!(Value::Number(2.125).count::<u64>().unwrap_err().message.contains("not a whole number"));
        assert_eq!((Value::Number(5e3).count(), Value::from(-0.0)), (Ok(5000), Value::Whole(0)));
    }

    #[test]
    fn counts_are_read_as_typed() {
        for text in ["5000", "5,000", "5_000", " 5 000 ", "5e3", "0.5E4", "5000.0", "5\u{a0}000", "+5000"] {
            assert_eq!(count::<u64>(text), Ok(5000), "{text}");
        }
        assert_eq!(count::<u64>("1.000.000"), Ok(1_000_000));
        assert_eq!(count::<u64>("18446744073709551615"), Ok(u64::MAX));
    }

    #[test]
    fn doubtful_counts_are_refused_with_the_cause() {
        let cases =
            [("5.000", "ambiguous"), ("5,00", "whole"), ("-1", "whole"), ("2.5", "whole"), ("", "whole")];
        for (text, cause) in
            cases.into_iter().chain([("nan", "whole"), ("inf", "whole"), ("1e30", "too large")])
        {
            assert!(count::<u64>(text).unwrap_err().message.contains(cause), "{text}");
        }
        assert!(count::<u32>("5e9").unwrap_err().message.contains("too large"));
    }

    #[test]
    fn a_decimal_comma_is_read_unless_it_may_mark_thousands() {
        for (text, value) in
            [("1,5", 1.5), ("0,500", 0.5), ("1,500.5", 1500.5), ("1,500,000", 1.5e6), ("1e2", 100.0)]
        {
            assert_eq!(decimal(text), Ok(value), "{text}");
        }
        assert!(decimal("1,500").unwrap_err().message.contains("write 1500 or 1.500"));
        assert!(decimal("inf").is_err() && decimal("1,2,3").is_err());
    }

    #[test]
    fn rules_are_read_as_typed() {
        for text in ["37.5-80", "37,5-80", "37.5–80", "37.5%-80%", "37.5 % - 80 %", "37.5 to 80"] {
            let expected = Bounds { min: 37.5, max: 80.0, is_percent: text.contains('%') };
            assert_eq!(Value::from(text).bounds(), Ok(expected), "{text}");
        }
        for text in ["30", "30,80", "-5-80", "a-b", "30-"] {
            assert!(Value::from(text).bounds().is_err(), "{text}");
        }
    }

    #[test]
    fn fractions_and_floats_are_rounded_outwards() {
        let ends =
            |value: Value| value.bounds().map(|rule| [rule.min, rule.max]).map_err(|error| error.message);
        assert_eq!(ends("1/3-2/3".into()), Ok([33.33, 66.67]));
        assert_eq!(ends("7/25 - 29/100".into()), Ok([28.0, 29.0]));
        assert_eq!(ends(Value::List([100.0 / 3.0; 2].map(Value::Number).into())), Ok([33.33, 33.34]));
        assert_eq!(ends(Value::List([0.1 + 0.2, 0.57].map(Value::Number).into())), Ok([0.3, 0.57]));
        for text in ["1/0-100", "100/3-100", "1/3%-100", "1/2/3-100"] {
            assert!(ends(text.into()).unwrap_err().contains("like 1/3"), "{text}");
        }
    }

    #[test]
    fn a_comma_in_a_position_only_separates() {
        let position = |text| Value::from(text).position();
        assert_eq!([position("1,000"), position("(3, 2)")], [Ok((1, 0)), Ok((3, 2))]);
        assert!(position("1,000,5").is_err() && position("3").is_err());
    }
}
