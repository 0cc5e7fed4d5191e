//! What can be one cell: a character, a number, a missing value or a colour.

use crate::error::quote;

/// The symbol of a blank, and of an empty cell.
pub const BLANK: &str = " ";
/// That of a picture's pixels that are nearly black.
pub const DARK: &str = "dark";
/// That of those that are nearly white, or transparent.
pub const LIGHT: &str = "light";

/// How far each channel may be from black or white.
const NEARLY: u8 = 64;
const LONGEST_NUMBER: usize = 31;

/// A number in its shortest form, so that `1`, `1.` and `1.0e+00` are one symbol. `011` is three symbols.
pub fn number(text: &str) -> Option<String> {
    let is_written_as_one = match text.strip_prefix('-').unwrap_or(text).as_bytes() {
        [b'0', b'0'..=b'9', ..] => false,
        digits => (1..=LONGEST_NUMBER).contains(&digits.len()) && digits[0].is_ascii_digit(),
    };
    if !is_written_as_one {
        return None;
    }
    let value: f64 = text.parse().ok()?;
    let is_short = value.abs() < 1e5 && (value * 1e3).fract() == 0.0;
    // Adding zero turns -0 into 0.
    is_short.then(|| (value + 0.0).to_string())
}

/// The symbol of a number such as `1,0`.
pub fn with_decimal_comma(text: &str) -> Option<String> {
    let (whole, decimals) = text.split_once(',')?;
    number(&format!("{whole}.{decimals}"))
}

/// The symbol of a cell that is written with several characters: a number, or NumPy's or R's missing value.
pub fn value(text: &str) -> Option<String> {
    match text {
        "NA" => Some(text.to_owned()),
        _ if text.eq_ignore_ascii_case("nan") => Some("nan".to_owned()),
        _ => number(text),
    }
}

pub fn is_one_character(text: &str) -> bool {
    text.len() == 1 || (!text.is_empty() && text.chars().nth(1).is_none())
}

pub fn is_one_cell(text: &str) -> bool {
    is_one_character(text) || value(text).is_some()
}

/// Black or white for a colour that is nearly so.
pub fn plain_colour(colour: [u8; 3]) -> [u8; 3] {
    if colour.iter().all(|&channel| channel <= NEARLY) {
        [0; 3]
    } else if colour.iter().all(|&channel| channel >= u8::MAX - NEARLY / 2) {
        [u8::MAX; 3]
    } else {
        colour
    }
}

/// `dark`, `light` or `#rrggbb`.
pub fn of_colour(colour: [u8; 3]) -> String {
    match plain_colour(colour) {
        [0, 0, 0] => DARK.to_owned(),
        [u8::MAX, u8::MAX, u8::MAX] => LIGHT.to_owned(),
        [red, green, blue] => format!("#{red:02x}{green:02x}{blue:02x}"),
    }
}

/// The red, green and blue of a symbol that is a colour.
pub fn colour_of(symbol: &str) -> Option<[u8; 3]> {
    match symbol {
        DARK => Some([0; 3]),
        LIGHT => Some([u8::MAX; 3]),
        _ => {
            let is_hexadecimal = |digits: &&str| digits.bytes().all(|digit| digit.is_ascii_hexdigit());
            let digits =
                symbol.strip_prefix('#').filter(|digits| digits.len() == 6).filter(is_hexadecimal)?;
            let [_, colour @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
            Some(colour)
        }
    }
}

/// A character that may pass for a plain letter, as Cyrillic Х does, gets its number.
pub fn quote_symbol(symbol: &str) -> String {
    match symbol.parse::<char>() {
        Ok(' ') => "a blank".to_owned(),
        Ok(letter) if letter.is_ascii() => format!("{letter:?}"),
        Ok(letter) => format!("{letter:?} (U+{:04X})", letter as u32),
        Err(_) => quote(symbol),
    }
}
