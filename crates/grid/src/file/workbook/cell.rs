//! A workbook's cell as text.

use calamine::{Data, ExcelDateTime};

/// A spreadsheet's arithmetic is good for about so many digits.
const DIGITS: usize = 14;
const SECONDS_IN_A_DAY: f64 = 86_400.0;

/// A number keeps all its digits, however few are shown. A date or a time does not pass for a number.
pub fn as_text(value: &Data, is_percentage: bool) -> String {
    match value {
        Data::Float(number) if is_percentage => format!("{}%", without_noise(100.0 * number)),
        Data::Int(number) if is_percentage => format!("{}%", 100 * i128::from(*number)),
        Data::DateTime(time) if time.is_duration() => duration(time),
        Data::DateTime(time) => date(time),
        // Each row of the sheet stays one line.
        Data::String(text) => text.replace(['\n', '\r'], " "),
        other => other.to_string(),
    }
}

/// Whether a format such as `0.0%` shows a number times 100. A sign in quotes or after a backslash is only text.
pub fn shows_percentage(format: &str) -> bool {
    format.replace("\\%", "").split('"').step_by(2).any(|outside_quotes| outside_quotes.contains('%'))
}

fn without_noise(number: f64) -> f64 {
    format!("{number:.DIGITS$e}").parse().unwrap_or(number)
}

fn duration(time: &ExcelDateTime) -> String {
    let seconds = (time.as_f64() * SECONDS_IN_A_DAY).round() as u64;
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

fn date(time: &ExcelDateTime) -> String {
    let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
    format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
}
