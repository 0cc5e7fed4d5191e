//! The HTML that a worksheet and its answer key share.

use wanderlab_present::html::{self, element};
use wanderlab_study::VERSION;

use crate::lesson::Step;
use crate::prediction::Prediction;

const STYLE: &str = include_str!("page.css");

/// A whole page, around the HTML `body`.
pub fn page(title: &str, body: &str) -> String {
    let opening = html::opening(title, STYLE);
    format!("{opening}{body}</main>\n<footer>Wanderlab {VERSION}</footer>\n</html>\n")
}

/// Of the step at `index`, which is shown counted from 1.
pub fn heading(index: usize, step: &Step) -> String {
    element("h2", &format!("{}. {}", index + 1, step.title))
}

pub fn paragraphs(texts: &[String]) -> String {
    texts.iter().map(|text| element("p", text)).collect()
}

/// `B. 60% to 80%`, as plain text.
pub fn lettered_choice(prediction: &Prediction, index: usize) -> String {
    let letter = char::from(b'A' + index as u8);
    format!("{letter}. {}", prediction.choices[index])
}
