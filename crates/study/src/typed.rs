//! Numbers, rules and positions, read as people type them.

use wanderlab_schelling::Rule;

use crate::Error;
use crate::words::{listed, thousands};

/// Users' text for a message: shortened, and with no control characters.
pub fn quoted(text: &str) -> String {
    let visible = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
    let shown: String = text.chars().take(40).map(visible).collect();
    format!("'{shown}{}'", if text.chars().nth(40).is_some() { "…" } else { "" })
}

fn without_spacing(text: &str) -> String {
    text.trim().chars().filter(|c| !matches!(c, '_' | '\u{a0}' | '\u{202f}')).collect()
}

/// Whether `mark` parts digits as a thousands mark would.
fn is_grouped(text: &str, mark: char) -> bool {
    let digits =
        |group: &str, least| (least..=3).contains(&group.len()) && group.bytes().all(|b| b.is_ascii_digit());
    text.split_once(mark).is_some_and(|(first, rest)| {
        digits(first, 1) && !first.starts_with('0') && rest.split(mark).all(|group| digits(group, 3))
    })
}

/// A whole number: `5000`, `5,000`, `5_000`, `5 000` or `5e3`.
pub fn count<T: TryFrom<u64>>(text: &str) -> Result<T, Error> {
    let mut plain = without_spacing(text);
    if is_grouped(&plain, '.') && plain.matches('.').count() == 1 {
        let whole = plain.replace('.', "");
        return Err(Error::input(format!(
            "{} is ambiguous, as its point may mark thousands or decimals; for thousands write {whole}",
            quoted(text)
        )));
    }
    if let Some(mark) = [',', '.', ' ', '\''].into_iter().find(|&mark| is_grouped(&plain, mark)) {
        plain = plain.replace(mark, "");
    }
    let too_large = || Error::input(format!("{} is far too large; choose a smaller number", quoted(text)));
    let number = match (plain.parse::<u64>(), plain.parse::<f64>()) {
        (Ok(number), _) => number,
        // Past 2⁵³ a float may not be the number that was typed.
        (_, Ok(number)) if number > 9e15 && plain.starts_with(|c: char| c.is_ascii_digit()) => {
            return Err(too_large());
        }
        (_, Ok(number)) if number >= 0.0 && number.fract() == 0.0 => number as u64,
        _ => {
            let found = quoted(text);
            return Err(Error::input(format!(
                "{found} is not a whole number; write it in digits, with no sign or unit"
            )));
        }
    };
    T::try_from(number).map_err(|_| too_large())
}

/// A whole number within limits.
pub(crate) fn count_within(text: &str, least: u64, most: u64) -> Result<u64, Error> {
    let number = count(text)?;
    if (least..=most).contains(&number) {
        return Ok(number);
    }
    let [number, least, most] = [number, least, most].map(thousands);
    Err(Error::input(format!("{number} is not allowed; choose from {least} to {most}")))
}

/// A number that may have decimals, after a point or a comma.
pub(crate) fn decimal(text: &str) -> Result<f64, Error> {
    let plain = without_spacing(text);
    let whole_part = plain.split('.').next().unwrap_or_default();
    let plain = if !is_grouped(whole_part, ',') {
        plain.replacen(',', ".", 1)
    } else if plain.contains('.') || plain.matches(',').count() > 1 {
        plain.replace(',', "")
    } else {
        let (whole, fraction) = (plain.replace(',', ""), plain.replace(',', "."));
        return Err(Error::input(format!(
            "{} is ambiguous, as its comma may mark thousands or decimals; write {whole} or {fraction}",
            quoted(text)
        )));
    };
    let number = plain.parse::<f64>().ok().filter(|number| number.is_finite());
    number.ok_or_else(|| Error::input(format!("{} is not a number; write it like 30 or 2.5", quoted(text))))
}

/// A bound of a rule, with or without its percent sign.
pub fn bound(text: &str) -> Result<f64, Error> {
    decimal(text.trim().trim_end_matches('%'))
}

/// A rule: `30-80`, `30–80`, `30%-80%`, `37,5-80` or `30 to 80`.
pub fn rule(text: &str) -> Result<Rule, Error> {
    let dashed = text.replace(['–', '—', '−', '‐', '‑'], "-").replace("to", "-").replace("..", "-");
    match dashed.split('-').collect::<Vec<_>>()[..] {
        [min, max] if !min.trim().is_empty() && !max.trim().is_empty() => {
            Ok(Rule::new(bound(min)?, bound(max)?)?)
        }
        _ => Err(Error::input(format!(
            "{} is not a rule; give a lower and an upper bound of 0 or more, like 30-99",
            quoted(text)
        ))),
    }
}

/// `ROW,COLUMN`, in which the comma only separates.
pub fn position(text: &str) -> Result<(u32, u32), Error> {
    let parts: Vec<&str> = text.trim().trim_matches(['(', ')', '[', ']']).split(',').collect();
    let numbers = if let [row, column] = parts[..] { count(row).ok().zip(count(column).ok()) } else { None };
    numbers.ok_or_else(|| {
        Error::input(format!(
            "{} is not a position; write ROW,COLUMN, counted from 0, like 3,2",
            quoted(text)
        ))
    })
}

/// One of some named values, in any case.
pub fn choice<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T, Error> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    found
        .map(|&(_, value)| value)
        .ok_or_else(|| unknown("choice", text, choices.iter().map(|&(name, _)| name)))
}

/// The error for a word that is none of `known`, with the nearest of them.
pub fn unknown<'a>(kind: &str, found: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
    let known: Vec<&str> = known.into_iter().collect();
    let start: String = found.to_lowercase().chars().take(60).collect();
    let likeness = known.iter().map(|name| (strsim::jaro_winkler(&start, name), name));
    let nearest = likeness.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|&(likeness, _)| likeness > 0.7);
    let hint = nearest.map_or(String::new(), |(_, name)| format!(" (did you mean {name}?)"));
    Error::input(format!("{} is not a known {kind}{hint}; use {}", quoted(found), listed(&known, "or")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_read_as_typed() {
        for text in ["5000", "5,000", "5_000", " 5 000 ", "5e3", "0.5E4", "5000.0", "5\u{a0}000", "+5000"] {
            assert_eq!(count::<u64>(text), Ok(5000), "{text}");
        }
        assert_eq!(count::<u64>("1.000.000"), Ok(1_000_000));
        assert_eq!(count::<u64>("18446744073709551615"), Ok(u64::MAX));
    }

    #[test]
    fn doubtful_counts_are_refused_with_the_cause() {
        let cases =
            [("5.000", "ambiguous"), ("5,00", "whole"), ("-1", "whole"), ("2.5", "whole"), ("", "whole")];
        for (text, cause) in
            cases.into_iter().chain([("nan", "whole"), ("inf", "whole"), ("1e30", "too large")])
        {
            assert!(count::<u64>(text).unwrap_err().message.contains(cause), "{text}");
        }
        assert!(count::<u32>("5e9").unwrap_err().message.contains("too large"));
    }

    #[test]
    fn a_decimal_comma_is_read_unless_it_may_mark_thousands() {
        for (text, value) in
            [("1,5", 1.5), ("0,500", 0.5), ("1,500.5", 1500.5), ("1,500,000", 1.5e6), ("1e2", 100.0)]
        {
            assert_eq!(decimal(text), Ok(value), "{text}");
        }
        assert!(decimal("1,500").unwrap_err().message.contains("write 1500 or 1.500"));
        assert!(decimal("inf").is_err() && decimal("1,2,3").is_err());
    }

    #[test]
    fn rules_are_read_as_typed() {
        for text in ["37.5-80", "37,5-80", "37.5–80", "37.5%-80%", "37.5 % - 80 %", "37.5 to 80"] {
            assert_eq!(rule(text), Ok(Rule::new(37.5, 80.0).unwrap()), "{text}");
        }
        for text in ["30", "30,80", "-5-80", "80-30", "30.001-80", "a-b", "30-"] {
            assert!(rule(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_comma_in_a_position_only_separates() {
        assert_eq!([position("1,000"), position("(3, 2)")], [Ok((1, 0)), Ok((3, 2))]);
        assert!(position("1,000,5").is_err() && position("3").is_err());
    }
}
