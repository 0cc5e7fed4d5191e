//! Settings by name. One table for each model feeds flags, forms, files, sweeps and Python.

use serde_json::Value;

use crate::Error;

pub struct Setting<S> {
    /// As in scenario files and Python. The flag has `-` for `_`.
    pub name: &'static str,
    /// What the value looks like, for `--help`.
    pub value_name: &'static str,
    pub help: &'static str,
    pub(crate) read: fn(&mut S, &str) -> Result<(), Error>,
    /// `Null` where the value is left to be worked out from the others.
    pub get: fn(&S) -> Value,
}

impl<S> Setting<S> {
    /// Sets it from text as people type it.
    pub fn set(&self, settings: &mut S, text: &str) -> Result<(), Error> {
        (self.read)(settings, text).map_err(|error| error.about(self.name))
    }

    /// Its value as it would be typed, or `None` if it is not set.
    pub fn text(&self, settings: &S) -> Option<String> {
        match (self.get)(settings) {
            Value::Null => None,
            Value::String(text) => Some(text),
            Value::Array(bounds) => Some(bounds.iter().map(Value::to_string).collect::<Vec<_>>().join("-")),
            number => Some(number.to_string()),
        }
    }
}

/// The setting of `table` with this name, which may be spelled as a flag's.
pub fn find<S>(table: &'static [Setting<S>], name: &str) -> Option<&'static Setting<S>> {
    table.iter().find(|setting| setting.name == name.replace('-', "_"))
}

/// The name that `choices` gives `value`.
pub fn name_of<T: PartialEq>(choices: &[(&'static str, T)], value: T) -> &'static str {
    choices.iter().find(|(_, choice)| *choice == value).map_or("", |&(name, _)| name)
}

/// A number that is written without a point where it is whole.
pub fn number(value: f64) -> Value {
    if value.fract() == 0.0 && value.abs() < 1e15 { (value as i64).into() } else { value.into() }
}
