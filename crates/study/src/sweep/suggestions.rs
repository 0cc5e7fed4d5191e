//! Values to offer for a setting that is about to be varied.

use wanderlab_schelling::{Basis, Colour, Rule, Settings};

use super::Plan;
use crate::schelling::{SETTINGS, places_around};
use crate::setting;

impl Plan {
    pub const FIRST_TO_VARY: &str = "min";

    /// Values of the axis `name` that give an overview of `base`, when the axes `varied` go together.
    pub fn suggest(name: &str, base: &Settings, varied: &[&str]) -> String {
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
            _ => setting::find(SETTINGS, name)
                .map_or(String::new(), |setting| setting.value_name.replace('|', ",")),
        }
    }

    /// The rules of `settings` under another basis, as they would judge someone with no empty place around.
    pub fn rules_under(basis: Basis, settings: &Settings) -> [Rule; 2] {
        let (old, new) = (highest_bound(settings.basis, settings), highest_bound(basis, settings));
        Colour::BOTH.map(|colour| {
            let rule = settings.rule(colour);
            let [min, max] = [rule.min(), rule.max()].map(|bound| (bound * new / old).min(new));
            let [min, max] =
                if basis == Basis::Count { [min.ceil(), max.floor()] } else { [min.floor(), max.ceil()] };
            Rule::new(min, max.max(min)).unwrap_or(rule)
        })
    }
}

/// 100%, or all the places of a neighbourhood.
fn highest_bound(basis: Basis, settings: &Settings) -> f64 {
    if basis == Basis::Share { 100.0 } else { places_around(settings.distance) as f64 }
}
