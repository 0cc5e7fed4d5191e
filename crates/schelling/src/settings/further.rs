//! Which settings go beyond the ordered model and its variations.

use super::choices::{Movement, Neighbourhood, Oneself};
use super::fields::Settings;

/// The smallest size that was ordered.
const LEAST_ORDERED_SIZE: u32 = 8;

impl Settings {
    /// Whether a run uses any of the manual's "further rules", apart from what is on its board.
    ///
    /// Runs without them may have the largest boards, and draw version 1's places in a way of their own. Every field is
    /// named here, so that a new one does not compile until it has been placed on one side.
    pub(crate) fn has_further_rules(&self) -> bool {
        let Self {
            neighbourhood,
            oneself,
            exceptions,
            spread,
            utility_at_0,
            utility_at_100,
            restless,
            reach,
            looks,
            movement,
            // These count through the shape and the cells of the board.
            size: _,
            rows: _,
            columns: _,
            land: _,
            board: _,
            counts: _,
            groups: _,
            density: _,
            red_share: _,
            placement: _,
            changes: _,
            // These need one of the settings above.
            exception_rule: _,
            noise: _,
            staying: _,
            // Any value of these is within the ordered model.
            edges: _,
            distance: _,
            rule: _,
            rules: _,
            basis: _,
            isolated: _,
            turns: _,
            metric: _,
            max_rounds: _,
            rounds_each: _,
            block: _,
            zones: _,
            observed: _,
        } = *self;
        let [rows, columns] = self.shape();
        let has_other_shape =
            rows != columns || rows < LEAST_ORDERED_SIZE || neighbourhood != Neighbourhood::Square;
        let has_personal_rules = exceptions > 0.0 || spread > 0.0;
        let has_other_judgement =
            utility_at_0.is_some() || utility_at_100.is_some() || oneself == Oneself::Included;
        let has_other_move = matches!(movement, Movement::Best | Movement::Swap | Movement::Wander);
        let has_other_search = restless > 0.0 || reach.is_some() || looks.is_some();
        let has_other_people = has_personal_rules || has_other_judgement;
        let has_other_round = has_other_move || has_other_search;
        has_other_shape || has_other_people || has_other_round
    }
}
