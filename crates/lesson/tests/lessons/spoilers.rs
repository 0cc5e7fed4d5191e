//! A worksheet shows every step at once, so no step's words may answer another's prediction.

use std::fs;
use std::path::Path;

use wanderlab_lesson::{BUILT_IN, Lesson, worksheet};

/// For each built-in lesson, words that tell one of its answers.
const TELLING_WORDS: [&[&str]; 5] = [
    &["sort", "segregat", "again and again"],
    &["what does it take", "or time alone", "outlasts", "come apart"],
    &["stuck", "no good home"],
    &["55%", "57%", "clusters"],
    &["30 minutes", "square", "need not win"],
];

/// Those on its worksheet, other than in a choice. The app shows no more before a run.
fn telling_words_in(file: &[u8], words: &[&'static str]) -> Vec<&'static str> {
    let (mut lesson, _notes) = Lesson::read(file).unwrap();
    for prediction in lesson.steps.iter_mut().filter_map(|step| step.prediction.as_mut()) {
        prediction.choices.clear();
    }
    let sheet = worksheet(&lesson).unwrap().to_lowercase();
    let (_style, body) = sheet.split_once("</style>").unwrap();
    let text: String = body.split('<').filter_map(|tag| Some(tag.split_once('>')?.1)).collect();
    words.iter().copied().filter(|word| text.contains(word)).collect()
}

#[test]
fn no_worksheet_tells_an_answer() {
    for (file, words) in BUILT_IN.into_iter().zip(TELLING_WORDS) {
        assert_eq!(telling_words_in(file.as_bytes(), words), [""; 0]);
    }
}

#[test]
fn the_search_finds_those_that_the_first_lessons_told() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/0.2.0");
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "toml"));
    files.sort();
    assert_eq!(files.len(), TELLING_WORDS.len());
    for (file, words) in files.iter().zip(TELLING_WORDS) {
        assert!(!telling_words_in(&fs::read(file).unwrap(), words).is_empty(), "{file:?}");
    }
}
