//! One setting that a sweep varies, with its values.

use std::collections::BTreeSet;

use wanderlab_schelling::Settings;

use super::Sweep;
use crate::schelling::SETTINGS;
use crate::typed::{self, quoted};
use crate::words::thousands;
use crate::{Error, setting};

/// The names for single bounds, with the colours and the end (lower, upper) that each sets.
const BOUNDS: [(&str, &[usize], usize); 6] = [
    ("min", &[0, 1], 0),
    ("max", &[0, 1], 1),
    ("red_min", &[0], 0),
    ("red_max", &[0], 1),
    ("green_min", &[1], 0),
    ("green_max", &[1], 1),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    name: &'static str,
    values: Values,
}

#[derive(Clone, Debug, PartialEq)]
enum Values {
    /// Each as its setting writes it.
    List(Vec<String>),
    /// In hundredths, so that no end is lost to rounding.
    Range { first: i64, step: i64, count: u64 },
}

fn from_hundredths(hundredths: i64) -> String {
    if hundredths % 100 == 0 {
        (hundredths / 100).to_string()
    } else {
        (hundredths as f64 / 100.0).to_string()
    }
}

impl Axis {
    /// Every name that can be varied.
    pub fn names() -> impl Iterator<Item = &'static str> {
        BOUNDS.iter().map(|&(name, ..)| name).chain(SETTINGS.iter().map(|setting| setting.name))
    }

    /// `NAME=VALUES`, as the flag takes it.
    pub fn from_flag(text: &str) -> Result<Self, Error> {
        let malformed = || {
            Error::input(format!(
                "{} is not NAME=VALUES; write it like min=10:70:5 or move=random,closest",
                quoted(text)
            ))
        };
        let (name, values) = text.split_once('=').ok_or_else(|| malformed().about("vary"))?;
        Self::new(name, values)
    }

    /// `values` is a list with commas, or `FIRST:LAST:STEP`.
    pub fn new(name: &str, values: &str) -> Result<Self, Error> {
        if !values.contains(':') {
            return Self::listed(name, values.split(','), ". A comma only separates, so write 1000 and 2.5");
        }
        Self::build(name, |axis| {
            let range = range(values)?;
            let Values::Range { first, step, .. } = range else { return Ok(range) };
            // If two values suit the setting, all do.
            [first, (first + step).abs()]
                .into_iter()
                .try_for_each(|value| axis.canonical(&from_hundredths(value)).map(drop))?;
            Ok(range)
        })
    }

    pub fn of_list(name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, Error> {
        Self::listed(name, values, "")
    }

    /// `remedy` follows the error for a value that comes twice.
    fn listed(
        name: &str,
        values: impl IntoIterator<Item = impl AsRef<str>>,
        remedy: &str,
    ) -> Result<Self, Error> {
        Self::build(name, |axis| {
            let values: Vec<String> =
                values.into_iter().map(|value| axis.canonical(value.as_ref())).collect::<Result<_, _>>()?;
            let mut seen = BTreeSet::new();
            match values.iter().find(|&value| !seen.insert(value)) {
                Some(twice) => Err(Error::input(format!("{twice} is listed twice{remedy}"))),
                None if values.is_empty() => Err(Error::input("the list is empty; give at least one value")),
                None => Ok(Values::List(values)),
            }
        })
    }

    fn build(name: &str, values: impl FnOnce(&Self) -> Result<Values, Error>) -> Result<Self, Error> {
        let spelled = name.trim().to_lowercase().replace('-', "_");
        let known = Self::names().find(|&known| known == spelled);
        let name = known.ok_or_else(|| typed::unknown("setting", name, Self::names()).about("vary"))?;
        let values = values(&Self { name, values: Values::List(Vec::new()) })
            .map_err(|error| error.within(name).about("vary"))?;
        Ok(Self { name, values })
    }

    fn canonical(&self, value: &str) -> Result<String, Error> {
        let Some(setting) = setting::find(SETTINGS, self.name) else {
            return Ok(typed::bound(value)?.to_string());
        };
        let mut settings = Settings::default();
        setting.set(&mut settings, value)?;
        Ok(setting.text(&settings).unwrap_or_default())
    }

    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn count(&self) -> u64 {
        match &self.values {
            Values::List(values) => values.len() as u64,
            Values::Range { count, .. } => *count,
        }
    }

    pub fn value(&self, index: u64) -> String {
        match &self.values {
            Values::List(values) => values[index as usize].clone(),
            Values::Range { first, step, .. } => from_hundredths(first + step * index as i64),
        }
    }

    /// The values as [`Axis::new`] reads them.
    pub fn values_text(&self) -> String {
        match &self.values {
            Values::List(values) => values.join(","),
            Values::Range { step, count, .. } => {
                format!("{}:{}:{}", self.value(0), self.value(count - 1), from_hundredths(step.abs()))
            }
        }
    }

    /// The values as a scenario file holds them.
    pub fn toml(&self) -> String {
        let item = |value: &String| {
            if value.parse::<f64>().is_ok() { value.clone() } else { format!("\"{value}\"") }
        };
        match &self.values {
            Values::List(values) => format!("[{}]", values.iter().map(item).collect::<Vec<_>>().join(", ")),
            Values::Range { .. } => format!("\"{}\"", self.values_text()),
        }
    }

    /// Whether both have the same values, however they were written.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let has_same_values = || {
            self.count() == other.count()
                && (0..self.count()).all(|index| self.value(index) == other.value(index))
        };
        self == other || (self.name == other.name && has_same_values())
    }

    /// The colours and ends of the bounds that it sets.
    fn bounds(&self) -> Vec<(usize, usize)> {
        match (self.name, BOUNDS.iter().find(|(name, ..)| *name == self.name)) {
            (_, Some((_, colours, end))) => colours.iter().map(|&colour| (colour, *end)).collect(),
            ("red_rule", _) => vec![(0, 0), (0, 1)],
            ("green_rule", _) => vec![(1, 0), (1, 1)],
            _ => Vec::new(),
        }
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        self.name == other.name || self.bounds().iter().any(|bound| other.bounds().contains(bound))
    }

    /// Sets a setting, or notes a bound in `bounds`, by colour and end.
    pub(super) fn apply(
        &self,
        value: &str,
        settings: &mut Settings,
        bounds: &mut [[Option<f64>; 2]; 2],
    ) -> Result<(), Error> {
        if let Some(setting) = SETTINGS.iter().find(|setting| setting.name == self.name) {
            return setting.set(settings, value);
        }
        let bound = typed::bound(value)?;
        self.bounds().into_iter().for_each(|(colour, end)| bounds[colour][end] = Some(bound));
        Ok(())
    }
}

/// `FIRST:LAST:STEP`, ends included. The step is 1 if it is left out.
fn range(text: &str) -> Result<Values, Error> {
    let hundredths = |part: &str| {
        let number = typed::bound(part)?;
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
                quoted(part)
            )));
        }
        Ok(whole)
    };
    let (first, last, step) = match text.split(':').collect::<Vec<_>>()[..] {
        _ if text.contains(',') => {
            return Err(Error::input(
                "a comma only separates a list's values; in a range, write decimals like 2.5",
            ));
        }
        [first, last] => (hundredths(first)?, hundredths(last)?, 100),
        [first, last, step] => (hundredths(first)?, hundredths(last)?, hundredths(step)?),
        _ => {
            return Err(Error::input(format!(
                "{} is not a range; write FIRST:LAST:STEP, like 10:70:2.5",
                quoted(text)
            )));
        }
    };
    if step == 0 {
        return Err(Error::input("a range cannot have a step of 0; give a step above 0, or a single value"));
    }
    match first.abs_diff(last) / step as u64 + 1 {
        count if count > Sweep::MAX_RUNS => Err(Error::input(format!(
            "this range has {} values, and a sweep has at most {} runs",
            thousands(count),
            thousands(Sweep::MAX_RUNS)
        ))),
        count => Ok(Values::Range { first, step: if last < first { -step } else { step }, count }),
    }
}
