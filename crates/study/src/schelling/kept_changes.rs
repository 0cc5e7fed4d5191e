//! What becomes of a town's changes in mid-run when its settings are edited.

use wanderlab_schelling::{Cell, Change, Colour};

use super::given::Given;
use crate::Error;

/// A change that the settings no longer allow, such as a painting beyond the edge of a smaller board.
#[derive(Clone, Debug, PartialEq)]
pub struct LeftOut {
    pub change: Change,
    pub reason: Error,
}

/// Takes out the changes that cannot be made, so that the town can run with the rest.
pub fn leave_out_unfit(given: &mut Given) -> Vec<LeftOut> {
    if given.changes.is_empty() {
        return Vec::new();
    }
    let changes = std::mem::take(&mut given.changes);
    let settings = given.preview();
    let mut left_out = Vec::new();
    for change in changes {
        match settings.check_change(&change) {
            Ok(()) => given.changes.push(change),
            Err(reason) => left_out.push(LeftOut { change, reason: reason.into() }),
        }
    }
    left_out
}

/// Puts them back at their rounds.
pub fn bring_back(left_out: &[LeftOut], given: &mut Given) {
    given.changes.splice(..0, left_out.iter().map(|left_out| left_out.change.clone()));
    given.changes.sort_by_key(|change| change.after_round);
}

/// The rules stay as they start, and only the paintings come again.
pub fn forget_rules(given: &mut Given) {
    alter_each(given, |change| {
        change.rules.fill(None);
        change.exception_rule = None;
    });
}

/// For a colour that leaves the town. The places that were painted in it are emptied instead.
pub(super) fn forget_colour(colour: Colour, given: &mut Given) {
    alter_each(given, |change| {
        change.rules[colour] = None;
        for (_, cell) in &mut change.painted {
            if *cell == Cell::Home(colour) {
                *cell = Cell::Empty;
            }
        }
    });
}

/// A change of which `alter` leaves nothing goes.
pub fn alter_each(given: &mut Given, alter: impl Fn(&mut Change)) {
    given.changes.retain_mut(|change| {
        let was_empty = is_empty(change);
        alter(change);
        was_empty || !is_empty(change)
    });
}

fn is_empty(change: &Change) -> bool {
    let has_rule = change.rules.iter().any(Option::is_some) || change.exception_rule.is_some();
    !has_rule && change.painted.is_empty()
}
