//! What the window calls each setting.

use wanderlab_study::schelling::SETTINGS;
use wanderlab_study::setting;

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
        "max_rounds" => "Most rounds",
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
