//! A question with a few answers, of which the engine picks the right one.

use serde::{Deserialize, Serialize};

use crate::finished::{Finished, MINUTES};

#[derive(Clone, Debug, PartialEq)]
pub struct Prediction {
    pub question: String,
    /// The name of the figure that decides it.
    pub figure: &'static str,
    /// From the lowest value to the highest.
    pub choices: Vec<String>,
    /// The value at which each choice but the first begins.
    pub cuts: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The index of the right choice. `None` where the figure has no value.
    pub choice: Option<usize>,
    /// The figure, in a sentence.
    pub found: String,
}

impl Prediction {
    pub(crate) fn is_of_one_ship(&self) -> bool {
        self.figure == MINUTES
    }

    pub fn answer(&self, run: &Finished) -> Answer {
        let cuts_passed = |value| self.cuts.partition_point(|&cut| cut <= value);
        Answer {
            choice: run.value(self.figure).map(cuts_passed),
            found: run.sentence(self.figure).unwrap_or_default().to_owned(),
        }
    }
}
