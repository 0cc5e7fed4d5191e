//! Colours for data, which people with any kind of colour vision can tell apart.

pub type Rgb = [u8; 3];

/// The viridis scale, from dark at `low` to light at `high`.
pub fn scale(value: f64, [low, high]: [f64; 2]) -> Rgb {
    colorous::VIRIDIS
        .eval_continuous(if high > low { ((value - low) / (high - low)).clamp(0.0, 1.0) } else { 0.5 })
        .into_array()
}
