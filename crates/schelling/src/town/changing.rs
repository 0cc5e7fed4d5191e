//! Changes in the middle of a run.
//!
//! A change begins a new stretch: the inhabitants are listed afresh from the board, any pass is over, and
//! the streams restart from the seed and the round. So a saved change replays exactly as it was made.

use std::collections::BTreeMap;

use super::state::{LastSearch, Town};
use crate::board::{Cell, Colour, Place};
use crate::engine::{Engine, Start};
use crate::error::Error;
use crate::rules::happiness::Individuality;
use crate::rules::start::Arrangement;
use crate::settings::{Change, Rule, Settings};

impl Town {
    /// Gives `colour` a new rule from now on. A run that was over may go on.
    ///
    /// The change is recorded in [`Town::settings`], in place of any that were still to come.
    ///
    /// # Errors
    /// If the rule does not suit the basis.
    pub fn set_rule(&mut self, colour: Colour, rule: Rule) -> Result<(), Error> {
        let mut change = self.change_now();
        change.rules[colour] = Some(rule);
        self.change(change)
    }

    /// The same for the exceptions.
    ///
    /// # Errors
    /// If the rule does not suit the basis.
    pub fn set_exception_rule(&mut self, rule: Rule) -> Result<(), Error> {
        self.change(Change { exception_rule: Some(rule), ..self.change_now() })
    }

    /// Puts inhabitants on places, empties them or blocks them, and records that as [`Town::set_rule`] does.
    ///
    /// # Errors
    /// If a place is off the board, or a colour has no rule under the basis. Nothing is painted then.
    pub fn paint(&mut self, painted: &[(Place, Cell)]) -> Result<(), Error> {
        self.change(Change { painted: painted.to_vec(), ..self.change_now() })
    }

    /// Moves the round limit, to no less than the rounds played. A run that had reached it goes on as if the
    /// new limit had always been there.
    pub fn set_max_rounds(&mut self, limit: u64) {
        let played = self.clock.rounds.max(self.last_search.end_of_last_pass);
        self.max_rounds = limit.clamp(played, Settings::MAX_ROUNDS);
        self.settings.max_rounds = Some(self.max_rounds);
        self.outcome = None;
        self.review();
    }

    /// Makes a change that is due now, or at any later round if the town is at rest.
    #[doc(hidden)]
    pub fn change(&mut self, change: Change) -> Result<(), Error> {
        self.settings.check_change(&change)?;
        self.settings.changes.truncate(self.changes_made);
        self.settings.changes.push(change);
        self.make_next_change();
        self.join_changes_of_one_round();
        self.outcome = None;
        self.review();
        Ok(())
    }

    /// Records the last two changes as one if they share a round. That replays to the same town.
    fn join_changes_of_one_round(&mut self) {
        let changes = &mut self.settings.changes;
        if let [.., earlier, last] = &mut changes[..]
            && earlier.after_round == last.after_round
        {
            earlier.add(std::mem::take(last));
            changes.pop();
            self.changes_made -= 1;
        }
    }

    fn change_now(&self) -> Change {
        Change { after_round: self.clock.rounds, ..Change::default() }
    }

    /// The round after which the next change is made, unless the limit comes first.
    pub(super) fn next_change(&self) -> Option<u64> {
        let change = self.settings.changes.get(self.changes_made)?;
        (change.after_round <= self.max_rounds).then_some(change.after_round)
    }

    /// If the town came to rest earlier, the idle rounds up to the change count.
    pub(super) fn make_next_change(&mut self) {
        let change = &self.settings.changes[self.changes_made];
        let mut board = self.board().clone();
        for &(place, cell) in &change.painted {
            board.put(place.row * board.columns() + place.column, cell);
        }
        let arrangement = Arrangement::in_reading_order(board);
        let individualities = self.individualities_after(change, &arrangement);
        self.rules = self.rules.after(change);
        let start = Start {
            arrangement,
            individualities,
            rules: self.rules,
            seed: self.seed,
            stretch: change.after_round + 1,
        };
        self.engine = Engine::new(&self.settings, start);
        self.clock.rounds = change.after_round;
        self.clock.note_event();
        self.last_search = LastSearch::default();
        self.changes_made += 1;
    }

    /// Everyone keeps its own, also if it is carried. A painted inhabitant has just its colour's rule.
    fn individualities_after(
        &self,
        change: &Change,
        Arrangement { board, places }: &Arrangement,
    ) -> Vec<Individuality> {
        if !self.settings.has_personal_rules() {
            return Vec::new();
        }
        let mut old_homes: BTreeMap<Place, Option<u32>> =
            change.painted.iter().map(|&(place, _)| (place, None)).collect();
        for &[from, to] in &change.carried {
            old_homes.entry(to).and_modify(|home| *home = Some(from.row * board.columns() + from.column));
        }
        let individuality_at = |&home: &u32| {
            let old_home = old_homes.get(&board.place(home)).copied().unwrap_or(Some(home));
            match old_home.and_then(|old_home| self.engine.person_at(old_home)) {
                Some(person) => self.engine.formulas().individuality_of(person),
                None => Individuality::default(),
            }
        };
        places[..board.inhabitants() as usize].iter().map(individuality_at).collect()
    }
}
