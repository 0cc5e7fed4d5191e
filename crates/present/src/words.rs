//! Numbers and lists as people read them.

pub use wanderlab_study::message::{counted, listed, thousands};
use wanderlab_study::{Stage, Total, message::duration};

/// The longest line that fits a terminal or Notepad.
pub(crate) const WIDTH: usize = 78;

/// `value` with its thousands marked and `places` decimals.
pub(crate) fn decimal(value: f64, places: usize) -> String {
    let plain = format!("{:.places$}", value.abs());
    let (whole, fraction) = plain.split_at(plain.find('.').unwrap_or(plain.len()));
    let sign = if value < 0.0 && plain.contains(|digit| ('1'..='9').contains(&digit)) { "-" } else { "" };
    format!("{sign}{}{fraction}", whole.parse::<u128>().map_or_else(|_| whole.to_owned(), thousands))
}

/// `value` with two decimals, or as many digits as it takes not to show a small value as zero.
pub fn amount(value: f64) -> String {
    match value.abs() {
        size if size == 0.0 || size >= 0.005 => decimal(value, 2),
        size if size >= 0.000_05 => decimal(value, 4),
        _ => format!("{value:.4e}"),
    }
}

/// `value` as a person would write it: `17.5`, `0.3`, `1,050`, `8.1e-58`. It keeps three digits.
pub fn rough(value: f64) -> String {
    let rounded: f64 = format!("{value:.2e}").parse().unwrap_or(value);
    match rounded.abs() {
        size if size >= 1e15 || (size > 0.0 && size < 1e-6) => format!("{rounded:.1e}"),
        1000.0.. => decimal(rounded, 0),
        _ => rounded.to_string(),
    }
}

pub(crate) const ALMOST_ALL: &str = "over 99.99%";

/// `45.20%`. Only exactly none and all show as 0.00% and 100.00%.
pub fn percent(value: f64) -> String {
    if value > 99.995 && value < 100.0 { ALMOST_ALL.to_owned() } else { format!("{}%", amount(value)) }
}

/// A round number for a plot's axis: `0.25`, `500`, `20k`, `3M`.
pub fn brief(value: f64) -> String {
    let scales = [(1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")];
    match scales.into_iter().find(|&(scale, _)| value.abs() >= scale).unwrap_or((1.0, "")) {
        _ if value.abs() < 1e-12 => "0".to_owned(),
        (scale, suffix) => format!("{}{suffix}", (value / scale) as f32),
    }
}

/// `1,000 moves, about 30 seconds left`. `speed` is in units a second.
pub fn progress(stage: Stage, done: u64, speed: f64) -> String {
    if stage.unit.is_empty() {
        return String::new();
    }
    let left = |total: u64| (speed > 0.0).then(|| duration(total.saturating_sub(done) as f64 / speed));
    let forecast = match stage.total {
        Total::About(total) if done >= total => Some(", longer than expected".to_owned()),
        Total::About(total) => left(total).map(|left| format!(", about {left} left")),
        Total::AtMost(total) => left(total).map(|left| format!(", at most {left} left")),
        Total::Unknown => None,
    };
    format!("{} {}{}", thousands(done), stage.unit, forecast.unwrap_or_default())
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A row of a table.
pub(crate) fn row<const N: usize>(cells: [&str; N]) -> Vec<String> {
    cells.map(String::from).to_vec()
}

/// Rows of cells as aligned text, two spaces apart. The first `left` columns are aligned left, the rest right.
pub fn table(rows: &[Vec<String>], left: usize) -> String {
    let width = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| cell.chars().count()).max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let mut text = String::new();
    for row in rows {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| {
            if column < left { format!("{cell:<width$}") } else { format!("{cell:>width$}") }
        });
        text += cells.collect::<Vec<_>>().join("  ").trim_end();
        text.push('\n');
    }
    text
}

/// `text` broken into lines of at most [`WIDTH`].
pub fn wrapped(text: &str) -> String {
    // A hyphen may be part of a number, as in 8.1e-58.
    textwrap::fill(text, textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_values_never_look_like_none() {
        assert_eq!(
            [0.0, 0.0012, 8.0974e-56, 1234.567].map(amount),
            ["0.00", "0.0012", "8.0974e-56", "1,234.57"]
        );
        assert_eq!([99.9999, 100.0].map(percent), ["over 99.99%", "100.00%"]);
        assert_eq!([decimal(-0.001, 2), decimal(-1200.5, 1)], ["0.00", "-1,200.5"]);
    }

    #[test]
    fn the_time_left_follows_from_the_speed() {
        let stage = |total| Stage { name: "Flying", unit: "moves", total };
        assert_eq!(progress(stage(Total::About(4000)), 1000, 100.0), "1,000 moves, about 30 seconds left");
        assert_eq!(progress(stage(Total::AtMost(4000)), 1000, 0.5), "1,000 moves, at most 2 hours left");
        assert_eq!(progress(stage(Total::AtMost(4000)), 1000, 0.0), "1,000 moves");
        assert_eq!(progress(stage(Total::About(900)), 1000, 100.0), "1,000 moves, longer than expected");
    }

    #[test]
    fn lists_and_tables_read_well() {
        assert_eq!([listed(&["a"], "or"), listed(&["a", "b", "c"], "or")], ["a", "a, b or c"]);
        let rows = [["a", "1"], ["long", "22"]].map(|row| row.map(String::from).to_vec());
        assert_eq!(table(&rows, 1), "a      1\nlong  22\n");
    }
}
