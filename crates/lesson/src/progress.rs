//! How far a student has come in one lesson. The fields' names are the keys of a stored file.

use serde::{Deserialize, Serialize};

use crate::lesson::{Lesson, Step};
use crate::prediction::Answer;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// An index.
    pub step: usize,
    /// The steps that links have led to.
    sent_steps: Vec<usize>,
    /// One for each step.
    pub attempts: Vec<Attempt>,
}

/// A step's prediction, and what became of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempt {
    /// The index of the student's choice.
    pub guess: Option<usize>,
    /// Whether a run has begun to show the answer. The guess can then no longer be changed.
    pub is_tried: bool,
    /// That of the last run to end.
    pub answer: Option<Answer>,
}

impl Progress {
    /// From nothing but a step and each step's guess.
    pub fn of_guesses(step: usize, guesses: impl Iterator<Item = Option<usize>>) -> Self {
        let attempts = guesses.map(|guess| Attempt { guess, ..Attempt::default() }).collect();
        Self { step, attempts, ..Self::default() }
    }

    /// Without any step or choice that the lesson lacks, as one from storage may have.
    #[must_use]
    pub fn fitted_to(mut self, lesson: &Lesson) -> Self {
        self.step = self.step.min(lesson.steps.len() - 1);
        self.attempts.resize(lesson.steps.len(), Attempt::default());
        for (attempt, step) in self.attempts.iter_mut().zip(&lesson.steps) {
            if !attempt.fits(step) {
                *attempt = Attempt::default();
            }
        }
        self
    }

    pub fn is_begun(&self) -> bool {
        self.step > 0 || self.attempts.iter().any(|attempt| attempt.guess.is_some())
    }

    /// A link leads to its step once. Whoever opens it again is coming back to their own place.
    pub fn follow_link_to(&mut self, step: usize) {
        if step < self.attempts.len() && !self.sent_steps.contains(&step) {
            self.sent_steps.push(step);
            self.step = step;
        }
    }
}

impl Attempt {
    fn fits(&self, step: &Step) -> bool {
        let choices = step.prediction.as_ref().map_or(0, |prediction| prediction.choices.len());
        let is_offered = |choice: usize| choice < choices;
        let right_choice = self.answer.as_ref().and_then(|answer| answer.choice);
        self.guess.is_some_and(is_offered) && right_choice.is_none_or(is_offered)
    }
}
