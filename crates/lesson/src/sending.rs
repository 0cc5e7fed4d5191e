//! The step at which a lesson was sent. It is a comment over the lesson's file, so a link's format is a scenario's.

use crate::lesson::Lesson;

const COMMENT: &str = "# Sent at step ";

/// The text for a link that opens at this step.
pub fn sent_at(lesson: &Lesson, step_index: usize) -> String {
    match step_index {
        0 => lesson.file.clone(),
        _ => format!("{COMMENT}{}\n{}", step_index + 1, lesson.file),
    }
}

/// The lesson's own file, and the index of the step that it was sent at, if it says.
pub fn without_sent_step(bytes: &[u8]) -> (&[u8], Option<usize>) {
    match split_comment(bytes) {
        Some((step_index, file)) => (file.as_bytes(), Some(step_index)),
        None => (bytes, None),
    }
}

fn split_comment(bytes: &[u8]) -> Option<(usize, &str)> {
    let (first_line, file) = str::from_utf8(bytes).ok()?.split_once('\n')?;
    let number: usize = first_line.strip_prefix(COMMENT)?.parse().ok()?;
    Some((number.checked_sub(1)?, file))
}
