//! What outlasts a restart. The fields' names are the keys of stored files.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use wanderlab_lesson::{BUILT_IN, Lesson, Progress};

/// Which lesson is open.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    /// Its place in the list.
    pub(super) lesson: usize,
    /// Only 0.2.0 wrote this and the next.
    #[serde(skip_serializing)]
    step: usize,
    /// Each step's prediction, counted from 1, or 0 for none.
    #[serde(skip_serializing)]
    guesses: Vec<usize>,
}

impl Bookmark {
    pub(super) fn at(list_index: usize) -> Self {
        Self { lesson: list_index, ..Self::default() }
    }

    pub(super) fn progress(&self) -> Progress {
        Progress::of_guesses(self.step, self.guesses.iter().map(|guess| guess.checked_sub(1)))
    }
}

/// The user's progress in every lesson that they have begun, whether or not the list still has it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct AllProgress(BTreeMap<String, Progress>);

impl AllProgress {
    /// A damaged file gives none.
    pub fn read(file: &[u8]) -> Self {
        toml::from_slice(file).unwrap_or_default()
    }

    pub(super) fn get(&self, list_index: usize, lesson: &Lesson) -> Option<Progress> {
        self.0.get(&key(list_index, lesson)).cloned()
    }

    /// Returns whether that changed anything.
    pub(super) fn set(&mut self, list_index: usize, lesson: &Lesson, progress: &Progress) -> bool {
        self.0.insert(key(list_index, lesson), progress.clone()).as_ref() != Some(progress)
    }
}

/// A built-in lesson goes by its number, so that a release may reword it.
fn key(list_index: usize, lesson: &Lesson) -> String {
    if list_index < BUILT_IN.len() {
        format!("built-in-{}", list_index + 1)
    } else {
        format!("own-{:08x}", lesson.checksum())
    }
}

impl fmt::Display for AllProgress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&toml::to_string(self).map_err(|_| fmt::Error)?)
    }
}
