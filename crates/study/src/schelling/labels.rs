//! What the window and reports call each setting.

use super::SETTINGS;
use crate::setting;
use crate::sweep::Sweep;

pub fn label(name: &'static str) -> &'static str {
    match name {
        "min" => "Lower bound of both",
        "max" => "Upper bound of both",
        "red_min" => "Lower bound of reds",
        "red_max" => "Upper bound of reds",
        "green_min" => "Lower bound of greens",
        "green_max" => "Upper bound of greens",
        "size" => "Size of the board",
        "reds" => "Number of reds",
        "greens" => "Number of greens",
        "distance" => "Neighbourhood distance",
        "red_rule" => "Rule of reds",
        "green_rule" => "Rule of greens",
        "move" => "Move",
        "max_rounds" => "Round limit",
        "edges" => "Edges",
        "isolated" => "Isolated",
        "basis" => "Basis",
        "metric" => "Metric",
        "turns" => "Turns",
        "block" => "Block",
        _ => name,
    }
}

pub fn help(name: &str) -> &'static str {
    let bound = "One end of the range of same-colour neighbours within which an inhabitant is happy";
    setting::find(SETTINGS, name).map_or(bound, |setting| setting.help)
}

/// `Lower bound of both 30`, for each varied setting.
pub fn of_point(sweep: &Sweep, point: u64) -> Vec<String> {
    sweep.values(point).map(|(axis, value)| format!("{} {value}", label(axis.name()))).collect()
}
