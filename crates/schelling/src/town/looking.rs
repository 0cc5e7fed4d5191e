//! What can be seen of a town. Looking never alters its history.

use super::state::Town;
use crate::board::{Board, Cell, Colour, Place};
use crate::engine::Person;
use crate::figures::Figures;
use crate::outcome::Outcome;
use crate::rules::happiness::HAPPY;
use crate::rules::round::{Prospect, RoundRules};
use crate::rules::wandering::Wandering;
use crate::settings::{Movement, Rule, Settings};

/// Someone, and how it is faring at home.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Inhabitant {
    /// Its colour.
    pub colour: Colour,
    /// Its own rule, after any spread.
    pub rule: Rule,
    /// Whether it follows the exceptions' rule.
    pub is_exception: bool,
    /// How many of its neighbours have its colour.
    pub alike: u32,
    /// How many neighbours it has.
    pub neighbours: u32,
    /// Whether they meet its rule, with itself among them if it counts itself.
    pub is_happy: bool,
    /// 1 if they do, and otherwise less.
    pub utility: f64,
}

impl Town {
    /// The settings that repeat this run with its seed, the changes made on the way included.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Who lives where now.
    pub fn board(&self) -> &Board {
        self.engine.board()
    }

    /// The rule that `colour` has now.
    pub fn rule(&self, colour: Colour) -> Rule {
        self.rules.of_colours[colour]
    }

    /// The rule that the exceptions have now, if there are any.
    pub fn exception_rule(&self) -> Option<Rule> {
        (self.settings.exceptions > 0.0).then_some(self.rules.of_exceptions)
    }

    /// The rule of each inhabitant of that `colour`, after any spread.
    pub(crate) fn own_rules(&self, colour: Colour) -> Vec<Rule> {
        let formulas = self.engine.formulas();
        self.engine.homes().everyone_of(colour).map(|person| formulas.rule_of(person)).collect()
    }

    /// The rounds played. Once nobody can move, it is the round of the last move or change, or 0.
    pub fn rounds(&self) -> u64 {
        self.clock.rounds
    }

    /// The moves made. A trade is one.
    pub fn moves(&self) -> u64 {
        self.clock.moves
    }

    /// The passes begun: 0 where turns have none.
    pub fn passes(&self) -> u64 {
        self.clock.passes
    }

    /// How the run ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The basic figures now. This looks at everyone.
    pub fn figures(&self) -> Figures {
        self.engine.figures()
    }

    /// How many of each colour live in the neighbourhood of `place`. `None` off the board.
    pub fn neighbours(&self, place: Place) -> Option<[u32; 8]> {
        let index = self.board().index(place)?;
        let mut counts = [0; 8];
        for colour in self.board().colours() {
            counts[colour] = self.engine.neighbours(index, colour).alike;
        }
        Some(counts)
    }

    /// Who lives at `place`, if anyone does.
    #[inline]
    pub fn inhabitant(&self, place: Place) -> Option<Inhabitant> {
        let person = self.person_at(place)?;
        let formulas = self.engine.formulas();
        let rule = formulas.rule_of(person);
        let neighbours = self.engine.neighbours(person.home, person.colour());
        let utility = formulas.preferences.utility(rule, neighbours);
        Some(Inhabitant {
            colour: person.colour(),
            rule,
            is_exception: person.kind.is_exception(),
            alike: neighbours.alike,
            neighbours: neighbours.all,
            is_happy: utility == HAPPY,
            utility,
        })
    }

    /// The places, in reading order, among which the inhabitant of `place` would draw if it were to move now, saw
    /// every place within its reach and felt no noise. Under [`Movement::Swap`] they are the homes of those it would
    /// trade with.
    /// This looks at every place.
    pub fn destinations(&self, place: Place) -> Vec<Place> {
        let Some(mover) = self.person_at(place) else { return Vec::new() };
        let rules = RoundRules { noise: 0.0, ..RoundRules::of(&self.settings) };
        if rules.movement == Movement::Swap {
            return self.homes_of_partners(mover, &rules);
        }
        let prospect = |index| Prospect {
            place: self.board().place(index),
            utility: self.engine.utility_on(index, mover),
            gaps_from_home: self.engine.geometry().gaps(mover.home, index),
        };
        let seen = self.board().indices_where(|cell| cell == Cell::Empty).map(prospect).collect();
        rules.favourites(seen, self.engine.utility_on(mover.home, mover), rules.could_be_restless())
    }

    fn homes_of_partners(&self, mover: Person, rules: &RoundRules) -> Vec<Place> {
        let would_trade = |partner: Person| {
            partner.colour() != mover.colour()
                && rules.is_within_reach(self.engine.geometry().gaps(mover.home, partner.home))
                && rules.chance_of_trade(self.engine.gain_of_trade([mover, partner]), false) > 0.0
        };
        self.board().places().filter(|&home| self.person_at(home).is_some_and(would_trade)).collect()
    }

    /// Whether `place` is in the neighbourhood of `home`, which `home` itself is not. False if either is off the board.
    pub fn is_next_door(&self, home: Place, place: Place) -> bool {
        let layout = &self.engine.geometry().layout;
        let are_on_board = self.board().get(home).is_some() && self.board().get(place).is_some();
        are_on_board && layout.is_next_door(layout.gaps(home, place))
    }

    /// Whether someone who lives at `home` considers `place` when it moves. Under [`Movement::Wander`]: whether its first
    /// hop can land there. False if either is off the board.
    pub fn is_within_reach(&self, home: Place, place: Place) -> bool {
        if self.board().get(home).is_none() || self.board().get(place).is_none() {
            return false;
        }
        let layout = &self.engine.geometry().layout;
        let gaps = layout.gaps(home, place);
        match self.settings.movement {
            Movement::Wander => Wandering::of(&self.settings).is_within_a_hop(gaps),
            _ => RoundRules::of(&self.settings).is_within_reach(gaps),
        }
    }

    /// About how much memory a clone takes.
    #[doc(hidden)]
    pub fn bytes(&self) -> usize {
        // For each place: the board, the lists of homes, an index, and two bytes of counts for each colour.
        let colours = self.board().colours_up_to_last().len();
        let groups = if self.settings.has_further_rules() || colours > 2 { 3 * colours } else { 0 };
        self.board().cells().len() * (11 + 2 * colours + groups)
    }

    #[inline]
    pub(super) fn person_at(&self, place: Place) -> Option<Person> {
        self.engine.person_at(self.board().index(place)?)
    }
}
