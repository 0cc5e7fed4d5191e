//! Scenario files: a seed and the settings, in TOML. Each model reads and writes its own table.

use std::fmt::{self, Formatter};

use toml::de::DeTable;
use toml_writer::{TomlStringBuilder, TomlWrite, WriteTomlValue};

use crate::entry::{Entry, location};
use crate::{Error, Result, VERSION, Value};

/// The format that is written. Every earlier one is read too.
const FORMAT: u64 = 2;
/// The name that a scenario has in a folder of results.
pub const FILE_NAME: &str = "scenario.toml";
/// Parsing takes some 70 bytes for each word and sign. A million varied values have three million.
const MOST_TOKENS: usize = 4_000_000;
/// The keys that stand before any table.
const TOP_KEYS: [&str; 4] = ["format", "version", "seed", "keep_seed"];
/// One for each model.
pub(crate) const TABLES: [&str; 2] = ["wormhole", "schelling"];

/// What a model keeps in a scenario.
pub trait Table: Default {
    const NAME: &str;
    fn has_key(key: &str) -> bool;
    /// `version` is the Wanderlab that saved it, if the file says so.
    fn read(entries: Vec<Entry>, version: Option<&str>, notes: &mut Vec<String>) -> Result<Self>;
    fn write(&self, file: &mut Formatter) -> fmt::Result;
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scenario<T> {
    /// The Wanderlab that saved it, if it was read from a file that says so.
    pub version: Option<String>,
    pub seed: Option<u64>,
    /// Whether the app draws new seeds after its first run. The file then says `keep_seed = false`.
    pub is_seed_for_first_run: bool,
    pub table: T,
}

/// A seed for a run that was given none. It is below 2³², which spreadsheets keep intact.
pub fn fresh_seed() -> Result<u64> {
    let seed = getrandom::u32().map(u64::from);
    seed.map_err(|cause| Error::failure(format!("cannot draw a seed ({cause}); give one")))
}

/// Gives `read` the text of a TOML file, and its top keys.
pub fn parse<R>(bytes: &[u8], read: impl FnOnce(&str, Vec<Entry>) -> Result<R>) -> Result<R> {
    let file = wanderlab_grid::file::decode(bytes)?;
    if toml_parser::Source::new(&file).lex().nth(MOST_TOKENS).is_some() {
        return Err(Error::input(
            "this has too many words and signs for a scenario; in one, a map or a board stands between ''' and '''",
        ));
    }
    let document = DeTable::parse(&file).map_err(|error| syntax_error(&file, &error))?;
    read(&file, Entry::all(&file, document.get_ref()))
}

fn syntax_error(file: &str, error: &toml::de::Error) -> Error {
    let offset = error.span().map_or(0, |span| span.start);
    let lines_before = file.get(..offset).map_or(0, |before| before.matches('\n').count());
    let line = file.lines().nth(lines_before).unwrap_or_default();
    let message = if line.contains(['\u{A0}', '\u{202F}']) {
        "this line has a no-break space, as text from web pages does; type its spaces again".to_owned()
    } else {
        let hint =
            "write lines like size = 50, red_rule = [30, 99] or move = \"closest\", with straight quotes";
        format!("this is not TOML ({}); {hint}", error.message())
    };
    Error::input(message).within(location(file, offset))
}

/// Gives `read` the top keys of a scenario whose format is known.
fn with_entries<R>(bytes: &[u8], read: impl FnOnce(Vec<Entry>) -> Result<R>) -> Result<R> {
    parse(bytes, |_, entries| {
        if entries.is_empty() {
            return Err(Error::input("the scenario is empty; it should begin with format = 1"));
        }
        // First, since a newer format's other keys may well be unknown here.
        if let Some(entry) = entries.iter().find(|entry| entry.key == "format") {
            entry.read(|format| check_format(format.count()?))?;
        }
        read(entries)
    })
}

fn check_format(format: u64) -> Result<()> {
    match format {
        0 => Err(Error::input("there is no format 0; write format = 1")),
        1..=FORMAT => Ok(()),
        _ => Err(Error::input(format!(
            "this file has format {format}, and Wanderlab {VERSION} reads up to format {FORMAT}; \
             open it with a newer Wanderlab"
        ))),
    }
}

/// The models that a scenario has a table for.
pub fn tables(bytes: &[u8]) -> Result<Vec<&'static str>> {
    with_entries(bytes, |entries| Ok(tables_among(&entries)))
}

fn tables_among(entries: &[Entry]) -> Vec<&'static str> {
    TABLES.into_iter().filter(|&name| entries.iter().any(|entry| entry.key == name)).collect()
}

impl<T: Table> Scenario<T> {
    pub fn new(table: T, seed: Option<u64>) -> Self {
        Self { version: None, seed, is_seed_for_first_run: false, table }
    }

    /// With the app's "Keep this seed" as it stands.
    pub fn keeping_seed(self, is_kept: bool) -> Self {
        Self { is_seed_for_first_run: !is_kept, ..self }
    }

    /// The scenario, and notes for the user. Settings are checked when they are run, after any overrides.
    pub fn read(bytes: &[u8]) -> Result<(Self, Vec<String>)> {
        with_entries(bytes, Self::from_entries)
    }

    fn from_entries(mut entries: Vec<Entry>) -> Result<(Self, Vec<String>)> {
        let own = T::NAME;
        if let [other] = tables_among(&entries)[..]
            && other != own
        {
            let message =
                format!("this scenario has a [{other}] table and no [{own}] table; run it with {other}");
            return Err(Error::input(message));
        }
        let mut scenario = Self::default();
        let mut notes = Vec::new();
        // The version goes first, since the model's table may need it.
        entries.sort_by_key(|entry| entry.key != "version");
        for entry in entries {
            match entry.key {
                "version" => scenario.version = Some(entry.scalar()?.to_string()),
                "seed" => scenario.seed = Some(entry.read(Value::count)?),
                "keep_seed" => scenario.is_seed_for_first_run = !entry.switch()?,
                key if key == own => {
                    scenario.table = T::read(entry.table()?, scenario.version.as_deref(), &mut notes)?;
                }
                key if key == "format" || TABLES.contains(&key) => {}
                key if T::has_key(key) => {
                    return Err(entry.blame(Error::input(format!("this key belongs under a line [{own}]"))));
                }
                _ => return Err(entry.unknown(TOP_KEYS.into_iter().chain(TABLES))),
            }
        }
        Ok((scenario, notes))
    }
}

impl<T: Table> fmt::Display for Scenario<T> {
    fn fmt(&self, file: &mut Formatter<'_>) -> fmt::Result {
        write_pair(file, "format", FORMAT)?;
        write_pair(file, "version", VERSION)?;
        if let Some(seed) = self.seed {
            write_pair(file, "seed", Value::from(seed))?;
            if self.is_seed_for_first_run {
                write_pair(file, "keep_seed", false)?;
            }
        }
        writeln!(file, "\n[{}]", T::NAME)?;
        self.table.write(file)
    }
}

impl WriteTomlValue for Value {
    fn write_toml_value<W: TomlWrite + ?Sized>(&self, file: &mut W) -> fmt::Result {
        match self {
            // TOML's integers end at 2⁶³ − 1.
            Self::Whole(number) if i64::try_from(*number).is_ok() => file.value(number),
            Self::Whole(_) | Self::Text(_) => file.value(self.to_string()),
            Self::Number(number) => file.value(number),
            Self::List(items) => file.value(items),
        }
    }
}

pub(crate) fn write_pair(file: &mut Formatter, key: &str, value: impl WriteTomlValue) -> fmt::Result {
    write!(file, "{key} = ")?;
    file.value(value)?;
    file.newline()
}

pub(crate) fn write_grid(file: &mut Formatter, key: &str, grid: &impl fmt::Display) -> fmt::Result {
    let rows = grid.to_string();
    let literal = TomlStringBuilder::new(&rows).as_ml_literal().ok_or(fmt::Error)?;
    write_pair(file, key, literal)
}
