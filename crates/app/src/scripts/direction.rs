//! Which way letters and paragraphs run.

use unicode_bidi::{BidiClass, Level, bidi_class};

/// More words than this are taken for a sentence rather than a name.
const MOST_WORDS_IN_A_NAME: usize = 6;
/// They stand inside words, as in Persian.
const JOINERS: [char; 2] = ['\u{200C}', '\u{200D}'];

/// Whether it belongs to a script that runs from right to left, whose digits and punctuation count too.
pub fn is_of_leftward_script(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}')
}

pub fn is_in_leftward_word(character: char) -> bool {
    is_of_leftward_script(character) || JOINERS.contains(&character)
}

pub fn is_leftward_letter(character: char) -> bool {
    matches!(bidi_class(character), BidiClass::R | BidiClass::AL)
}

/// A paragraph runs the way that most of its words do, unless those are only a name before the app's own words.
///
/// Unicode's rule goes by the first letter, which would turn round every line that begins with such a name.
pub fn of_paragraph(text: &str) -> Level {
    let words = text.split_whitespace().filter(|word| word.contains(char::is_alphabetic));
    let are_leftward: Vec<bool> = words.map(|word| word.contains(is_leftward_letter)).collect();
    let leftward_words = are_leftward.iter().filter(|&&is_leftward| is_leftward).count();
    let are_most = 2 * leftward_words > are_leftward.len();
    let are_a_name = are_leftward.last() == Some(&false) && leftward_words <= MOST_WORDS_IN_A_NAME;
    if are_most && !are_a_name { Level::rtl() } else { Level::ltr() }
}
