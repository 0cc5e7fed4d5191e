//! How values are placed along an axis or a colour bar, and where its labels go.

use std::ops::Range;

use crate::words::brief;

/// A round value is one of these times a power of ten.
const ROUND_DIGITS: [f64; 3] = [1.0, 2.0, 5.0];
/// No count has more digits than this.
const MOST_DIGITS: u8 = 16;
/// Where a logarithmic scale has the value 0.
const POSITION_OF_ZERO: f64 = -1.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Scale {
    #[default]
    Linear,
    /// For counts. Below 1 it is linear, so that 0 has a place.
    Logarithmic,
}

impl Scale {
    pub fn position(self, value: f64) -> f64 {
        match self {
            Self::Linear => value,
            Self::Logarithmic if value >= 1.0 => libm::log10(value),
            Self::Logarithmic => POSITION_OF_ZERO + value.max(0.0),
        }
    }

    pub fn value(self, position: f64) -> f64 {
        match self {
            Self::Linear => position,
            Self::Logarithmic if position >= 0.0 => libm::exp10(position),
            Self::Logarithmic => position - POSITION_OF_ZERO,
        }
    }

    pub(crate) fn label(self, position: f64) -> String {
        brief(self.value(position))
    }

    /// The positions of about `most` round values.
    pub(crate) fn ticks(self, range: Range<f64>, most: usize) -> Vec<f64> {
        let span = range.end - range.start;
        if span <= 0.0 {
            return vec![range.start];
        }
        let most = most.max(2) as f64;
        let has_room_for_every_round_value = ROUND_DIGITS.len() as f64 * span <= most;
        match self {
            Self::Linear => multiples(round_step(span, most), range),
            Self::Logarithmic if has_room_for_every_round_value => logarithms_of_round_values(range),
            Self::Logarithmic => {
                let mut powers_of_ten = multiples((span / most).ceil(), range);
                powers_of_ten.retain(|&position| position >= POSITION_OF_ZERO);
                powers_of_ten
            }
        }
    }
}

/// The smallest round value that covers `span` in `most` steps.
fn round_step(span: f64, most: f64) -> f64 {
    let power = libm::exp10(libm::log10(span / most).floor());
    let steps = ROUND_DIGITS.map(|digit| digit * power);
    steps.into_iter().find(|&step| step * most >= span).unwrap_or(10.0 * power)
}

fn multiples(step: f64, range: Range<f64>) -> Vec<f64> {
    // So that rounding does not lose a multiple at either end.
    const SLACK: f64 = 1e-9;
    let first = (range.start / step - SLACK).ceil() as i64;
    let last = (range.end / step + SLACK).floor() as i64;
    (first..=last).map(|count| count as f64 * step).collect()
}

/// The positions of 1, 2, 5, 10, 20… and of 0, as far as they lie in `range`.
fn logarithms_of_round_values(range: Range<f64>) -> Vec<f64> {
    let mut positions = Vec::new();
    for power in 0..MOST_DIGITS {
        for digit in ROUND_DIGITS {
            positions.push(Scale::Logarithmic.position(digit * libm::exp10(power.into())));
        }
    }
    positions.push(POSITION_OF_ZERO);
    positions.retain(|position| (range.start..=range.end).contains(position));
    positions
}

#[cfg(test)]
mod tests {
    use super::Scale::{self, Linear, Logarithmic};

    fn labels(scale: Scale, low: f64, high: f64) -> String {
        let ticks = scale.ticks(scale.position(low)..scale.position(high), 7);
        ticks.into_iter().map(|at| scale.label(at)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn labels_are_round_values() {
        assert_eq!(labels(Linear, 0.12, 0.61), "0.2 0.3 0.4 0.5 0.6");
        assert_eq!(labels(Logarithmic, 0.0, 30_000.0), "0 1 10 100 1k 10k");
        assert_eq!(labels(Logarithmic, 300.0, 6000.0), "500 1k 2k 5k");
    }
}
