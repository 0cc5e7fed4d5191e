//! A value of a TOML file that knows where it stands, so that an error can name the line and column.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::{Error, typed};

#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    file: &'a str,
    pub key: &'a str,
    key_offset: usize,
    value: &'a Spanned<DeValue<'a>>,
}

/// `line 3, column 5` for a byte of `file`.
pub(super) fn location(file: &str, offset: usize) -> String {
    let before = &file[..file.floor_char_boundary(offset)];
    let line = before.rsplit('\n').next().unwrap_or_default();
    format!("line {}, column {}", before.matches('\n').count() + 1, line.chars().count() + 1)
}

impl<'a> Entry<'a> {
    pub fn all(file: &'a str, table: &'a DeTable<'a>) -> Vec<Self> {
        table
            .iter()
            .map(|(key, value)| Self { file, key: key.get_ref(), key_offset: key.span().start, value })
            .collect()
    }

    /// The same value, to be blamed under another key.
    pub(crate) fn renamed(self, key: &'a str) -> Self {
        Self { key, ..self }
    }

    /// `error`, as one about this value.
    pub fn blame(self, error: impl Into<Error>) -> Error {
        let error = Error { setting: None, ..error.into() };
        error.within(format_args!("{}: {}", location(self.file, self.value.span().start), self.key))
    }

    /// The error for a key that is none of `known`.
    pub fn unknown<'k>(self, known: impl IntoIterator<Item = &'k str>) -> Error {
        typed::unknown("key", self.key, known).within(location(self.file, self.key_offset))
    }

    fn not_a(self, wanted: &str) -> Error {
        self.blame(Error::input(format!(
            "found a value of the type {}; give {wanted}",
            self.value.get_ref().type_str()
        )))
    }

    pub(crate) fn is_list(self) -> bool {
        self.value.get_ref().is_array()
    }

    pub fn table(self) -> Result<Vec<Self>, Error> {
        let table = self.value.get_ref().as_table().ok_or_else(|| self.not_a("a table"))?;
        Ok(Self::all(self.file, table))
    }

    pub fn list(self) -> Result<Vec<Self>, Error> {
        let items = self.value.get_ref().as_array().ok_or_else(|| self.not_a("a list in [brackets]"))?;
        Ok(items.iter().map(|value| Self { value, ..self }).collect())
    }

    /// A number or a string, as it would be typed for a flag.
    pub fn text(self) -> Result<String, Error> {
        match self.value.get_ref() {
            DeValue::String(text) => Ok(text.to_string()),
            DeValue::Integer(number) => Ok(i128::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| number.to_string(), |number| number.to_string())),
            DeValue::Float(number) => Ok(number.as_str().to_owned()),
            _ => Err(self.not_a("a number, or text in quotes")),
        }
    }

    /// The same, or a list of them with `separator` between.
    pub(crate) fn joined(self, separator: &str) -> Result<String, Error> {
        if !self.is_list() {
            return self.text();
        }
        Ok(self.list()?.into_iter().map(Self::text).collect::<Result<Vec<_>, _>>()?.join(separator))
    }

    /// The value, through one of the readers in [`typed`].
    pub fn read<T>(self, separator: &str, reader: impl FnOnce(&str) -> Result<T, Error>) -> Result<T, Error> {
        reader(&self.joined(separator)?).map_err(|error| self.blame(error))
    }

    pub fn count<T: TryFrom<u64>>(self) -> Result<T, Error> {
        typed::count(&self.text()?).map_err(|error| self.blame(error))
    }
}
