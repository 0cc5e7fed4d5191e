//! Maps and boards from users' files, with the key and the choice that settle any question about them.

use wanderlab_grid::ReadError;
use wanderlab_grid::reader::{self, GridKind, Key};
pub use wanderlab_grid::reader::{BLANK, Choice, Decision, Meaning, Question, Reading, colour_of};
use wanderlab_schelling::Board;
use wanderlab_wormhole::Map;

use crate::request::Request;
use crate::{Control, Error, Remedy, Result};

/// Stands for the meaning that a user is to fill in.
pub const ANY_MEANING: &str = "MEANING";

/// A map or a board.
pub trait Drawn: Sized {
    const GRID_KIND: &'static GridKind;

    /// The grid, with notes for the user, if every symbol has a meaning.
    fn understood(reading: Reading) -> Result<(Self, Vec<String>), ReadError>;

    /// What a file holds, with as many of its symbols understood as can be without a key.
    fn survey(bytes: &[u8]) -> Result<Decision> {
        Ok(reader::decide(bytes, Self::GRID_KIND, &Key::default())?)
    }

    /// Like [`Self::understood`], but its error says whether a key would help, and which.
    fn finish(reading: Reading) -> Result<(Self, Vec<String>)> {
        let remedy = reading.is_question().then_some(Remedy::GiveKey);
        let answers = reading
            .unknown_with_proposals()
            .map(|(symbol, proposal)| format!("{}={}", proposal.unwrap_or(ANY_MEANING), symbol.text))
            .collect();
        Self::understood(reading).map_err(|error| Error { remedy, answers, ..error.into() })
    }

    /// The request's map or board, under its key.
    fn requested(request: &Request, control: &Control) -> Result<Option<Self>> {
        Self::requested_as(Self::GRID_KIND, request, control)
    }

    /// The same for another kind, such as land.
    fn requested_as(kind: &GridKind, request: &Request, control: &Control) -> Result<Option<Self>> {
        let noun = kind.alphabet.noun;
        let mut key = Key::default();
        for entry in request.all("key") {
            key.add(&entry.to_string(), kind.alphabet).map_err(|error| Error::from(error).about("key"))?;
        }
        let number = request.value("grid", |number| number.count_within(1, u64::from(u32::MAX)))?;
        for (name, purpose) in [("key", "explains the symbols of"), ("grid", "chooses a grid in the file of")]
        {
            if request.has(name) && !request.sources.contains_key(noun) {
                let message =
                    format!("this {purpose} a {noun} of your own; give one, or leave the {name} out");
                return Err(Error::input(message).about(name));
            }
        }
        request.read(noun, control, |bytes| Self::finish(chosen(reader::decide(bytes, kind, &key)?, number)?))
    }

    /// From a scenario, which has no key and no choice.
    fn stored(bytes: &[u8], kind: &GridKind) -> Result<(Self, Vec<String>)> {
        Ok(Self::understood(reader::decide(bytes, kind, &Key::default())?.without_asking()?)?)
    }
}

/// The reading with this `number`, counted from 1. With no number, a question is an error that asks for one.
fn chosen(decision: Decision, number: Option<u64>) -> Result<Reading> {
    let mut question = match (decision, number) {
        (Decision::Take(reading), None | Some(1)) => return Ok(*reading),
        (Decision::Take(_), Some(number)) => {
            return Err(Error::input(format!("there is only one grid, and so no grid {number}")));
        }
        (Decision::Ask(question), _) => question,
    };
    let count = question.choices.len() as u64;
    let message = match number {
        Some(number) if number <= count => {
            let choice = question.choices.swap_remove(number as usize - 1);
            let mut reading = choice.reading?;
            reading.grid.notes.insert(0, format!("took grid {number}: {}", choice.label));
            return Ok(reading);
        }
        Some(number) => format!("there is no grid {number}; {}", question.message()),
        None => question.message(),
    };
    let answers = (1..=count).map(|number| number.to_string()).collect();
    Err(Error { answers, ..Error::input(message).with(Remedy::ChooseGrid) })
}

impl Drawn for Map {
    const GRID_KIND: &'static GridKind = Self::KIND;

    fn understood(reading: Reading) -> Result<(Self, Vec<String>), ReadError> {
        Self::from_reading(reading)
    }
}

impl Drawn for Board {
    const GRID_KIND: &'static GridKind = Self::KIND;

    fn understood(reading: Reading) -> Result<(Self, Vec<String>), ReadError> {
        Self::from_reading(reading)
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        Self::input(error.to_string())
    }
}
