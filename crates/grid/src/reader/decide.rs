//! Takes the one candidate that is beyond doubt, or asks.

use std::ops::Range;

use super::candidate::{Candidate, MOST_CANDIDATES};
use super::finders;
use super::grid::Grid;
use super::key::Key;
use super::kind::GridKind;
use super::question::{Choice, Question};
use super::reading::Reading;
use crate::error::{ReadError, Result};

pub enum Decision {
    Take(Box<Reading>),
    Ask(Question),
}

/// Finds the grid in a file, and gives its symbols what meaning the key and the conventions can.
///
/// # Errors
/// If the file holds no grid. The message is about what comes nearest to one.
pub fn decide(bytes: &[u8], kind: &GridKind, key: &Key) -> Result<Decision> {
    let holds_several = |grid: &Grid, runs: &[Range<u32>]| kind.holds_several(grid, runs, key);
    let finds = finders::find(bytes, kind.alphabet, key, &holds_several)?;
    let reason = reason_to_ask(&finds.candidates);
    let as_choice = |candidate: Candidate| Choice {
        label: candidate
            .manner
            .into_iter()
            .fold(candidate.place, |place, manner| format!("{place} {manner}")),
        reading: candidate.grid.and_then(|grid| kind.understand(grid, key, &finds.legend)),
    };
    let choices: Vec<Choice> = finds.candidates.into_iter().map(as_choice).collect();

    if let Some(reason) = reason
        && choices.iter().any(|choice| choice.reading.is_ok())
    {
        return Ok(Decision::Ask(Question { reason, choices }));
    }
    match choices.into_iter().next() {
        Some(only) => Ok(Decision::Take(Box::new(only.reading?))),
        None => {
            let alphabet = kind.alphabet;
            Err(ReadError(format!("the file holds no {}; write rows of {}", alphabet.noun, alphabet.choices)))
        }
    }
}

fn reason_to_ask(candidates: &[Candidate]) -> Option<String> {
    let has_manners = candidates.iter().any(|candidate| candidate.manner.is_some());
    match (candidates, has_manners) {
        ([], _) => None,
        ([only], _) => only.doubt.clone(),
        ([_, _], true) => Some("this can be read in two ways".to_owned()),
        ([_, _], false) => Some("found two grids".to_owned()),
        (many, _) if many.len() == MOST_CANDIDATES => Some(format!("found {MOST_CANDIDATES} grids or more")),
        (several, true) => Some(format!("this can be read in {} ways", several.len())),
        (several, false) => Some(format!("found {} grids", several.len())),
    }
}

impl Decision {
    /// For a caller that has nobody to ask.
    ///
    /// # Errors
    /// With the question, if there is one.
    pub fn without_asking(self) -> Result<Reading> {
        match self {
            Self::Take(reading) => Ok(*reading),
            Self::Ask(question) => {
                let advice = "keep only the grid that is meant, as plain rows";
                Err(ReadError(format!("{}; {advice}", question.message())))
            }
        }
    }
}
