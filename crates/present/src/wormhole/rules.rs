//! The rules in force, as sentences.

use wanderlab_wormhole::{Directions, OnAntimatter, OnWall, Settings};

use crate::words::{counted, listed, rough};

/// How a ship moves, and for how long.
pub fn of_moving(settings: &Settings) -> String {
    let (weights, seconds) = (settings.directions.weights(), settings.seconds_per_move);
    let total: f64 = weights.iter().sum();
    let used: Vec<_> =
        Directions::NAMES.into_iter().zip(weights).filter(|&(_, weight)| weight > 0.0).collect();
    let is_even = used.iter().all(|&(_, weight)| weight == used[0].1);
    let way = |&(name, weight): &(&str, f64)| {
        let name = if name == "stay" { "nowhere" } else { name };
        if is_even { name.to_owned() } else { format!("{name} ({}%)", rough(100.0 * weight / total)) }
    };
    let chances = match used.len() {
        1 => "",
        _ if is_even => ", each as likely, whatever it did before",
        _ => ", by chance, whatever it did before",
    };
    let wall = match settings.on_wall {
        OnWall::Stay => "A move into a wall or off the map still counts, and leaves the ship where it was.",
        _ => "It chooses only among the directions that no wall blocks.",
    };
    let limit = settings.max_moves.map_or(String::new(), |limit| {
        format!(" A ship that is still flying after {} has timed out.", counted(limit, "move"))
    });
    let every = if seconds == 1.0 { "second".to_owned() } else { format!("{seconds} seconds") };
    format!(
        "Every {every} a ship moves {}{chances}. {wall}{limit}",
        listed(&Vec::from_iter(used.iter().map(way)), "or")
    )
}

/// What ends a fleet's voyages.
pub fn of_ending(settings: &Settings) -> &'static str {
    match settings.fleet_antimatter() {
        OnAntimatter::Explode => "An exit (E) lets a ship out, and antimatter (A) destroys it.",
        _ => "An exit (E) lets a ship out, and antimatter (A) acts as a wall.",
    }
}
