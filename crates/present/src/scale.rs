//! How values are placed along an axis or a colour bar, and where its labels go.

use std::ops::Range;

use crate::words::brief;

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
            Self::Logarithmic => value.max(0.0) - 1.0,
        }
    }

    pub(crate) fn label(self, position: f64) -> String {
        brief(match self {
            Self::Linear => position,
            Self::Logarithmic if position >= 0.0 => libm::exp10(position),
            Self::Logarithmic => position + 1.0,
        })
    }

    /// The positions of about `most` round values.
    pub(crate) fn ticks(self, range: Range<f64>, most: usize) -> Vec<f64> {
        let (span, most) = (range.end - range.start, most.max(2) as f64);
        if span <= 0.0 {
            return vec![range.start];
        }
        let multiples = |step: f64| {
            (((range.start / step - 1e-9).ceil() as i64)..=(range.end / step + 1e-9).floor() as i64)
                .map(move |count| count as f64 * step)
        };
        match self {
            Self::Logarithmic if 3.0 * span <= most => {
                let values =
                    (0..16).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * libm::exp10(power.into())));
                values
                    .chain([0.0])
                    .map(|value| self.position(value))
                    .filter(|at| (range.start..=range.end).contains(at))
                    .collect()
            }
            Self::Logarithmic => multiples((span / most).ceil()).filter(|&at| at >= -1.0).collect(),
            Self::Linear => {
                let power = libm::exp10(libm::log10(span / most).floor());
                multiples(
                    [1.0, 2.0, 5.0]
                        .into_iter()
                        .map(|digit| digit * power)
                        .find(|&step| step * most >= span)
                        .unwrap_or(10.0 * power),
                )
                .collect()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Scale::{Linear, Logarithmic};

    #[test]
    fn labels_are_round_values() {
        let labels = |scale: super::Scale, [low, high]: [f64; 2]| {
            let ticks = scale.ticks(scale.position(low)..scale.position(high), 7);
            ticks.into_iter().map(|at| scale.label(at)).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(labels(Linear, [0.12, 0.61]), "0.2 0.3 0.4 0.5 0.6");
        assert_eq!(labels(Logarithmic, [0.0, 30_000.0]), "0 1 10 100 1k 10k");
        assert_eq!(labels(Logarithmic, [300.0, 6000.0]), "500 1k 2k 5k");
    }
}
