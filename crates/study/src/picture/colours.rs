//! Colours for data, which people with any kind of colour vision can tell apart.

use super::Rgb;

/// For curves and categories, from Okabe and Ito's palette.
pub const SERIES: [Rgb; 4] = [[0, 114, 178], [230, 159, 0], [204, 121, 167], [0, 158, 115]];
/// Settled, stuck and limit, which also differ in lightness.
pub const OUTCOMES: [Rgb; 3] = [[86, 180, 233], [245, 200, 90], [110, 40, 110]];
/// Reds and greens as lines on white.
pub(crate) const INHABITANTS: [Rgb; 2] = [[156, 24, 36], [76, 187, 122]];

/// The viridis scale, from dark at `low` to light at `high`.
pub fn scale(value: f64, [low, high]: [f64; 2]) -> Rgb {
    colorous::VIRIDIS
        .eval_continuous(if high > low { ((value - low) / (high - low)).clamp(0.0, 1.0) } else { 0.5 })
        .into_array()
}
