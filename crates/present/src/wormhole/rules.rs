//! The rules in force, as sentences.

use wanderlab_wormhole::{Directions, Map, OnAntimatter, OnWall, Settings};

use crate::words::{counted, listed, rough};

/// How its ships move, and what ends their voyages.
pub(super) fn of_a_fleet(settings: &Settings) -> String {
    format!("{} {}", of_moving(settings), of_ending(settings))
}

/// A sentence that names each rule that is not the assignment's. `None` if they all are.
pub fn unusual(settings: &Settings) -> Option<String> {
    let mut differences = differences_for_a_fleet(settings);
    if settings.on_antimatter == Some(OnAntimatter::Explode) {
        differences.push("antimatter destroys the single ship too".to_owned());
    }
    as_sentence(&differences)
}

/// The same, for the rules that a fleet's figures depend on.
pub fn unusual_for_a_fleet(settings: &Settings) -> Option<String> {
    as_sentence(&differences_for_a_fleet(settings))
}

fn as_sentence(differences: &[String]) -> Option<String> {
    (!differences.is_empty()).then(|| format!("Unlike in the assignment, {}.", differences.join("; ")))
}

fn differences_for_a_fleet(settings: &Settings) -> Vec<String> {
    let usual = Settings::default();
    let mut differences = Vec::new();
    if settings.seconds_per_move != usual.seconds_per_move {
        let unit = if settings.seconds_per_move == 1.0 { "second" } else { "seconds" };
        differences.push(format!("a move takes {} {unit}", settings.seconds_per_move));
    }
    if settings.fleet_antimatter() != usual.fleet_antimatter() {
        differences.push("antimatter is just a wall".to_owned());
    }
    if settings.directions != usual.directions {
        differences.push(format!("a ship moves {}", ways(&settings.directions)));
    }
    if settings.on_wall != usual.on_wall {
        differences.push("a blocked move is drawn again".to_owned());
    }
    if let Some(limit) = settings.max_moves {
        differences.push(format!("a ship still flying after {} has timed out", counted(limit, "move")));
    }
    differences
}

/// How a ship moves, and for how long.
pub fn of_moving(settings: &Settings) -> String {
    let seconds = settings.seconds_per_move;
    let interval = if seconds == 1.0 { "second".to_owned() } else { format!("{seconds} seconds") };
    let at_a_wall = match settings.on_wall {
        OnWall::Stay => "A move into a wall or off the map still counts, and leaves the ship where it was.",
        _ => "It chooses only among the directions that no wall blocks.",
    };
    let mut text = format!("Every {interval} a ship moves {}. {at_a_wall}", ways(&settings.directions));
    if let Some(limit) = settings.max_moves {
        text += &format!(" A ship that is still flying after {} has timed out.", counted(limit, "move"));
    }
    text
}

/// `up (25%) or down (75%), by chance, whatever it did before`
fn ways(directions: &Directions) -> String {
    let mut names = Vec::new();
    let mut weights = Vec::new();
    for (name, weight) in Directions::NAMES.into_iter().zip(directions.weights()) {
        if weight > 0.0 {
            names.push(if name == "stay" { "nowhere" } else { name });
            weights.push(weight);
        }
    }
    if let [only] = names[..] {
        return only.to_owned();
    }
    if weights.iter().all(|&weight| weight == weights[0]) {
        return format!("{}, each as likely, whatever it did before", listed(&names, "or"));
    }
    let total: f64 = weights.iter().sum();
    let with_chance = |(name, weight): (&str, f64)| format!("{name} ({}%)", rough(100.0 * weight / total));
    let ways: Vec<_> = names.into_iter().zip(weights).map(with_chance).collect();
    format!("{}, by chance, whatever it did before", listed(&ways, "or"))
}

/// What ends a fleet's voyages.
fn of_ending(settings: &Settings) -> &'static str {
    match settings.fleet_antimatter() {
        OnAntimatter::Explode => "An exit (E) lets a ship out, and antimatter (A) destroys it.",
        _ => "An exit (E) lets a ship out, and antimatter (A) acts as a wall.",
    }
}

/// `7 rows and 9 columns`
pub(super) fn size_of(map: &Map) -> String {
    format!("{} and {}", counted(map.rows(), "row"), counted(map.columns(), "column"))
}
