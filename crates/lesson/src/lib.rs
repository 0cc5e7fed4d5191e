//! Lessons: short runs of steps, each with a live town or map. They are plain files, the built-in ones too.
//!
//! This crate is internal. Its items may change in any release.

mod answer_key;
mod file;
mod finished;
mod keys;
mod lesson;
mod page;
mod prediction;
mod progress;
mod sending;
mod syntax;
mod worksheet;

pub use answer_key::answer_key;
pub use finished::Finished;
pub use lesson::{Lesson, Step, Subject, Tool};
pub use prediction::{Answer, Prediction};
pub use progress::{Attempt, Progress};
pub use sending::{sent_at, without_sent_step};
pub use worksheet::worksheet;

/// The files of the lessons that come with Wanderlab, in the order to take them.
pub const BUILT_IN: [&str; 5] = [
    include_str!("../../../examples/lesson-1-schellings-story.toml"),
    include_str!("../../../examples/lesson-2-can-it-be-undone.toml"),
    include_str!("../../../examples/lesson-3-too-many-of-ones-own.toml"),
    include_str!("../../../examples/lesson-4-three-groups.toml"),
    include_str!("../../../examples/lesson-5-the-wormhole.toml"),
];
