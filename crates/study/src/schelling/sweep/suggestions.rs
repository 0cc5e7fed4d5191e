//! Values to offer for a setting that is about to be varied.

use wanderlab_schelling::{Basis, Colour, Settings};

use super::axis::Variable;
use super::points::Plan;
use crate::schelling::settings::highest_bound;
use crate::setting::{Kind, Setting};

impl Plan {
    /// Values of `variable` that give an overview of `base`, when the axes `varied` go together.
    pub fn suggest(variable: Variable, base: &Settings, varied: &[&str]) -> String {
        let name = variable.name;
        let (side, is_share) = (u64::from(base.size()), base.basis == Basis::Share);
        let top = highest_bound(base.basis, base) as u64;
        let step = if is_share { 5 } else { (top / 12).max(1) };
        let rules = Colour::BOTH
            .into_iter()
            .filter(|colour| !name.contains('_') || name.starts_with(colour.name()))
            .map(|colour| base.rule(colour));
        // The two ends share the scale, so that no lower bound passes an upper one.
        let middle = |other: &str| varied.iter().any(|name| name.ends_with(other)).then_some(top / 2);
        let [reds, greens] = Colour::BOTH.map(|colour| u64::from(base.inhabitants(colour)));
        let tenths = |others: u64| {
            let tenth = ((side * side).saturating_sub(others) / 10).max(1);
            format!("{tenth}:{}:{tenth}", 9 * tenth)
        };
        match name {
            _ if name.ends_with("min") => {
                let highest = rules.map(|rule| rule.max() as u64).fold(top * 4 / 5, u64::min);
                format!("0:{}:{step}", middle("max").unwrap_or(highest))
            }
            _ if name.ends_with("max") => {
                let lowest = rules.map(|rule| rule.min().ceil() as u64).fold(top / 2, u64::max);
                format!("{}:{top}:{step}", middle("min").unwrap_or(lowest))
            }
            "red_rule" | "green_rule" => {
                [2, 3, 4, 5].map(|eighths| format!("{}-{top}", top * eighths / 8)).join(",")
            }
            "size" if base.reds.or(base.greens).is_some() => {
                format!("{side}:{}:{}", 2 * side, (side / 4).max(1))
            }
            "size" => "20:100:10".to_owned(),
            "reds" => tenths(greens),
            "greens" => tenths(reds),
            "distance" => format!("1:{}:1", base.max_distance().clamp(1, 5)),
            "max_rounds" => {
                [1, 2, 4, 8, 16].map(|each| (each * (reds + greens).max(1)).to_string()).join(",")
            }
            "block" => format!("1:{}:1", side.min(10)),
            _ => match variable.setting {
                Some(Setting { kind: Kind::Choice { names, .. }, .. }) => names.join(","),
                setting => {
                    setting.and_then(|setting| setting.get(base)).map_or(String::new(), |now| now.to_string())
                }
            },
        }
    }
}
