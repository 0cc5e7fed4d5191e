//! What one more exit would do.

use wanderlab_wormhole::{Cell, Exact, Walk, WhatIf};

use crate::wormhole::essay::evidence::Evidence;
use crate::wormhole::essay::page::Essay;
use crate::wormhole::essay::phrases::chance;
use wanderlab_study::wormhole::what_if::Aim;

pub fn write(evidence: &Evidence, page: &mut Essay) {
    let Some(exact) = evidence.exact.filter(|_| !evidence.what_if.is_empty()) else { return };
    page.heading("What one more exit would do");
    page.paragraph(
        "The same equations tell what a change to the map would do, without flying a ship. Each cell that a ship can \
         enter or bump into, apart from the start and the exits, was tried in turn as one more exit.",
    );
    let is_wall = |exit: &&WhatIf| evidence.settings.map.get(exit.position) == Some(Cell::Wall);
    let walls: Vec<WhatIf> = evidence.what_if.iter().filter(is_wall).copied().collect();
    for &aim in Aim::all_for(exact) {
        let ranked = aim.ranked(evidence.what_if);
        let goal = if aim == Aim::Ships { "saving ships" } else { "a short mean escape time" };
        let ties = ranked.iter().filter(|exit| aim.cost(exit) == aim.cost(&ranked[0])).count();
        let best = if ties > 1 { "one of the best cells" } else { "the best cell" };
        let mut text = format!(
            "For {goal}, {best} is at {}: {}.",
            ranked[0].position,
            effect(evidence, exact, &ranked[0], aim)
        );
        if let Some(wall) = aim.ranked(&walls).first().filter(|wall| aim.cost(wall) > aim.cost(&ranked[0])) {
            text += &format!(
                " Of the wall cells, none does better than the one at {}: {}.",
                wall.position,
                effect(evidence, exact, wall, aim)
            );
        }
        page.paragraph(&text);
    }
    let is_slower = |exit: &&WhatIf| {
        exit.mean_escape_moves.zip(exact.mean_escape_moves()).is_some_and(|(new, old)| new > 1.01 * old)
    };
    if let Some(slower) = Aim::Time.ranked(evidence.what_if).iter().rfind(is_slower) {
        page.paragraph(&format!(
            "An exit can even make the mean longer. Take the cell at {}: {}. No ship is delayed, but some that would have \
             exploded after a long voyage now escape, and count towards the mean.",
            slower.position,
            effect(evidence, exact, slower, Aim::Time)
        ));
    }
}

/// `with an exit there, the chance of escape would be 80.00% instead of 54.80%`.
fn effect(evidence: &Evidence, exact: &Exact, exit: &WhatIf, aim: Aim) -> String {
    let (figure, new, old) = match aim {
        Aim::Ships => {
            let old = (exact.escape_probability() > 0.0).then(|| chance(exact.escape_probability()));
            let new = if makes_escape_certain(evidence, exit) {
                "100%".to_owned()
            } else {
                chance(exit.escape_probability)
            };
            ("chance of escape", new, old)
        }
        Aim::Time => {
            let new =
                exit.mean_escape_moves.map_or("beyond calculation".to_owned(), |moves| evidence.time(moves));
            ("mean escape time", new, exact.mean_escape_moves().map(|moves| evidence.time(moves)))
        }
    };
    let instead = old.filter(|old| *old != new).map_or(String::new(), |old| format!(" instead of {old}"));
    format!("with an exit there, the {figure} would be {new}{instead}")
}

/// Whether the exit replaces or cuts off all antimatter. A chance that rounds to 1 does not tell.
fn makes_escape_certain(evidence: &Evidence, exit: &WhatIf) -> bool {
    let is_safe = |walk: &Walk| walk.ends().iter().all(|end| end.is_exit || end.position == exit.position);
    let edited = || {
        let mut map = evidence.settings.map.clone();
        map.set(exit.position, Cell::Exit)?;
        Walk::new(&map, evidence.settings.fleet_antimatter())
    };
    is_safe(evidence.walk) || edited().is_ok_and(|walk| is_safe(&walk))
}
