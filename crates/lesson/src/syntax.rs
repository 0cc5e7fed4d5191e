//! The slips that keep a lesson from being TOML. A parser meets them lines later, and blames what it finds there.

use wanderlab_study::Error;

const STEP: &str = "[[step]]";
const LONG_QUOTES: [&str; 2] = ["\"\"\"", "'''"];
const NEW_STEP: &str = "if a new step begins here, put a line [[step]] above its title";

/// The first such slip in a file that does not parse.
pub fn find_slip(file: &str) -> Option<Error> {
    let mut lines = (1..).zip(file.lines().map(str::trim));
    let mut headings = Vec::new();
    let mut has_title = false;
    while let Some((number, line)) = lines.next() {
        let slip = |message: &str| Some(Error::input(message).within(format_args!("line {number}")));
        if line.starts_with(STEP) {
            headings.clear();
            has_title = false;
        } else if line == "[step]" {
            return slip("a step begins with [[step]], in double brackets");
        } else if line.starts_with("[step.") {
            if headings.contains(&line) {
                return slip(&format!("this step has {line} already; {NEW_STEP}"));
            }
            headings.push(line);
        } else if let Some((key, value)) = key_and_value(line) {
            if key == "title" && std::mem::replace(&mut has_title, true) {
                return slip(&format!("this is a second title; {NEW_STEP}"));
            }
            if let Some(quotes) = quotes_left_open(value) {
                let last_line = lines.find(|(_, line)| line.contains(quotes) || is_heading(line));
                if !last_line.is_some_and(|(_, line)| closes(line, quotes)) {
                    return slip(&format!(
                        "{key} begins with {quotes} and never ends; put {quotes} after it"
                    ));
                }
            } else if has_stray_quotes(value) {
                return slip(&format!(
                    "{key} needs a \" at each end and none within; a text with quotation marks or of several \
                     lines stands between \"\"\" and \"\"\""
                ));
            }
        }
    }
    None
}

fn key_and_value(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once('=')?;
    let is_key = key.trim().chars().all(|letter| letter.is_ascii_lowercase() || letter == '_');
    is_key.then(|| (key.trim(), value.trim()))
}

fn is_heading(line: &str) -> bool {
    line.starts_with(STEP) || line.starts_with("[step.")
}

/// Those of a text that goes on in the next line.
fn quotes_left_open(value: &str) -> Option<&'static str> {
    LONG_QUOTES
        .into_iter()
        .find(|quotes| value.strip_prefix(quotes).is_some_and(|rest| !rest.contains(quotes)))
}

/// Whether the line ends a text with these quotes, rather than beginning the next key's.
fn closes(line: &str, quotes: &str) -> bool {
    let begins_another = key_and_value(line).is_some_and(|(_, value)| value.starts_with(quotes));
    line.contains(quotes) && !begins_another
}

/// Whether a text of one line is not closed, or is closed before its end.
fn has_stray_quotes(value: &str) -> bool {
    let unescaped = value.replace("\\\\", "").replace("\\\"", "");
    let Some(text) = unescaped.strip_prefix('"').filter(|text| !text.starts_with("\"\"")) else {
        return false;
    };
    match text.split_once('"') {
        Some((_, after)) => !after.is_empty() && !after.trim_start().starts_with('#'),
        None => true,
    }
}
