//! Changes in the middle of a run.
//!
//! A change begins a new stretch: the inhabitants are listed afresh from the board, any pass is over, and
//! the streams restart from the seed and the round. So a saved change replays exactly as it was made.

use super::{Town, machinery};
use crate::homes::Homes;
use crate::{Change, Colour, Error, Place, Rule, Settings};

impl Town {
    /// Gives `colour` a new rule from now on. A run that was over may go on.
    ///
    /// The change is recorded in [`Town::settings`], in place of any that were still to come.
    ///
    /// # Errors
    /// If the rule does not suit the basis.
    pub fn set_rule(&mut self, colour: Colour, rule: Rule) -> Result<(), Error> {
        let [red_rule, green_rule] = Colour::BOTH.map(|side| (side == colour).then_some(rule));
        self.change(Change { after_round: self.rounds, red_rule, green_rule, ..Change::default() })
    }

    /// Puts inhabitants on places, or empties them, and records that as [`Town::set_rule`] does.
    ///
    /// # Errors
    /// If a place is off the board. Nothing is painted then.
    pub fn paint(&mut self, painted: &[(Place, Option<Colour>)]) -> Result<(), Error> {
        self.change(Change { after_round: self.rounds, painted: painted.to_vec(), ..Change::default() })
    }

    /// Moves the round limit, to no less than the rounds played. A run that had reached it goes on as if the
    /// new limit had always been there.
    pub fn set_max_rounds(&mut self, limit: u64) {
        self.max_rounds = limit.clamp(self.rounds.max(self.end_of_last_pass), Settings::MAX_ROUNDS);
        self.settings.max_rounds = Some(self.max_rounds);
        self.outcome = None;
        self.review();
    }

    /// Goes back, or forward, to `moment`: a clone of this town from another round. The round limit and the
    /// recorded changes stay as they are, so playing on makes those changes again.
    ///
    /// # Errors
    /// If `moment` is from another run, or from a stretch of this one that a change has replaced.
    #[doc(hidden)]
    pub fn restore(&mut self, moment: &Self) -> Result<(), Error> {
        let (made, to_come) =
            self.settings.changes.split_at(moment.changes_made.min(self.settings.changes.len()));
        let settings = Settings {
            changes: self.settings.changes.clone(),
            max_rounds: self.settings.max_rounds,
            ..moment.settings.clone()
        };
        let is_on_our_way = made == &moment.settings.changes[..moment.changes_made]
            && to_come.first().is_none_or(|next| next.after_round >= moment.rounds)
            && moment.rounds <= self.max_rounds;
        if !(is_on_our_way && moment.seed == self.seed && settings == self.settings) {
            return Err(Error::new("that moment is not part of this run"));
        }
        *self = Self { settings, max_rounds: self.max_rounds, outcome: None, ..moment.clone() };
        self.review();
        Ok(())
    }

    /// Makes a change that is due now, or at any later round if the town is at rest.
    #[doc(hidden)]
    pub fn change(&mut self, change: Change) -> Result<(), Error> {
        self.settings.check_change(&change)?;
        let changes = &mut self.settings.changes;
        changes.truncate(self.changes_made);
        match changes.last_mut().filter(|last| last.after_round == change.after_round) {
            // Making a change twice is the same as making it once.
            Some(last) => {
                last.red_rule = change.red_rule.or(last.red_rule);
                last.green_rule = change.green_rule.or(last.green_rule);
                last.painted.extend(change.painted);
                self.changes_made -= 1;
            }
            None => changes.push(change),
        }
        self.make_next_change();
        self.outcome = None;
        self.review();
        Ok(())
    }

    /// The round after which the next change is made, unless the limit comes first.
    #[inline]
    pub(super) fn next_change(&self) -> Option<u64> {
        let change = self.settings.changes.get(self.changes_made)?;
        Some(change.after_round).filter(|&due| due <= self.max_rounds)
    }

    /// A town that came to rest earlier waits for the change: those idle rounds count.
    pub(super) fn make_next_change(&mut self) {
        let change = &self.settings.changes[self.changes_made];
        self.changes_made += 1;
        self.rules = [change.red_rule.unwrap_or(self.rules[0]), change.green_rule.unwrap_or(self.rules[1])];
        let mut board = self.neighbours.board.clone();
        for &(place, inhabitant) in &change.painted {
            board.cells[(place.row * board.size + place.column) as usize] = inhabitant;
        }
        self.rounds = change.after_round;
        self.last_event = (self.rounds, self.order.passes);
        self.homes = Homes::of(&board);
        (self.neighbours, self.order, self.finder) =
            machinery(&self.settings, self.rules, board, &self.homes, self.seed, self.rounds + 1);
        self.order.passes = self.last_event.1;
        (self.witness, self.moved_since_check, self.end_of_last_pass) = (0, true, 0);
    }
}
