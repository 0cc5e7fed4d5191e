//! What can be seen of a town. Looking never alters its history.

use std::collections::BTreeSet;

use super::Town;
use crate::engine::Engine;
use crate::general::{
    Action, Aftermath, Board, Cell, Colour, Figures, Inhabitant, Movement, Outcome, Place, Round, Rule,
    Settings,
};
use crate::plain::{Layout, Person, TIE};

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
        self.engine.wishes().rules[colour]
    }

    /// The rule that the exceptions have now, if there are any.
    pub fn exception_rule(&self) -> Option<Rule> {
        (self.settings.exceptions > 0.0).then(|| self.engine.wishes().exception_rule)
    }

    /// The rounds played. Once nobody can move, it is the round of the last move or change, or 0.
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// The moves made. A trade is one.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The passes begun: 0 where turns have none.
    pub fn passes(&self) -> u64 {
        self.order.passes
    }

    /// How the run ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The basic figures now. This looks at every place.
    pub fn figures(&self) -> Figures {
        self.engine.figures()
    }

    /// How many of each colour live in the neighbourhood of `place`. `None` off the board.
    pub fn neighbours(&self, place: Place) -> Option<[u32; 8]> {
        let index = self.board().index(place)?;
        Some(Colour::ALL.map(|colour| self.engine.around(index, colour).alike.into()))
    }

    /// Who lives at `place`, if anyone does.
    #[inline]
    pub fn inhabitant(&self, place: Place) -> Option<Inhabitant> {
        let person @ Person { home, colour, rule, is_exception, .. } = self.person(place)?;
        let around = self.engine.around(home, colour);
        let (alike, neighbours) = (around.alike.into(), around.all.into());
        let (is_happy, utility) = (person.is_happy(around), person.utility(around));
        Some(Inhabitant { colour, rule, is_exception, alike, neighbours, is_happy, utility })
    }

    /// The places, in reading order, among which the inhabitant of `place` would draw if it were to move now, saw
    /// every place and felt no noise. Under [`Movement::Swap`] they are the homes of those it would trade with.
    /// This looks at every place.
    pub fn destinations(&self, place: Place) -> Vec<Place> {
        let Some(person) = self.person(place) else { return Vec::new() };
        let (layout, movement) = (Layout::of(&self.settings), self.settings.movement);
        let utility = |person: Person, at: u32| {
            let is_next_door = at != person.home && layout.are_neighbours(person.home, at);
            let mut around = self.engine.around(at, person.colour);
            around.alike -= u16::from(is_next_door);
            around.all -= u16::from(is_next_door && movement != Movement::Swap);
            person.utility(around)
        };
        let gain = |person: Person, to: u32| utility(person, to) - utility(person, person.home);
        // How much it likes a place, if it would go there at all.
        let appeal = |to: u32| match movement {
            Movement::Swap => {
                let partner = self.engine.person(to).filter(|partner| partner.colour != person.colour)?;
                (gain(person, to) + gain(partner, person.home) > TIE).then_some(0.0)
            }
            _ if self.board().cells()[to as usize] != Cell::Empty => None,
            Movement::Anywhere => Some(0.0),
            Movement::Best => Some(gain(person, to)).filter(|&gain| gain >= -TIE),
            _ if utility(person, to) < 1.0 => None,
            Movement::Closest => Some(-f64::from(self.settings.metric.rank(layout.gaps(person.home, to)))),
            Movement::Random => Some(0.0),
        };
        let places: Vec<_> =
            (0..self.board().cells().len() as u32).filter_map(|to| Some((to, appeal(to)?))).collect();
        let top = places.iter().map(|&(_, appeal)| appeal).fold(f64::MIN, f64::max);
        if movement == Movement::Best && top <= TIE && self.settings.restless == 0.0 {
            return Vec::new();
        }
        places
            .into_iter()
            .filter(|&(_, appeal)| appeal >= top - TIE)
            .map(|(to, _)| self.board().place(to))
            .collect()
    }

    /// What the move of `round` did, if that is the last one played.
    #[doc(hidden)]
    pub fn aftermath(&self, round: &Round) -> Option<Aftermath> {
        let (board, layout) = (self.board(), Layout::of(&self.settings));
        let (from, to) = (board.index(round.place)?, board.index(round.action.destination()?)?);
        // The neighbours that a place had, counted for the colour that lived on it.
        let before = |place: u32, colour: Colour| {
            let mut around = self.engine.around(place, colour);
            let partner =
                if let Action::Traded(_, partner) = round.action { Some((partner, to, from)) } else { None };
            for (mover, old, new) in [(round.colour, from, to)].into_iter().chain(partner) {
                let is_near = |home| i16::from(home != place && layout.are_neighbours(place, home));
                let gain = is_near(old) - is_near(new);
                around.all = around.all.saturating_add_signed(gain);
                around.alike = around.alike.saturating_add_signed(gain * i16::from(mover == colour));
            }
            around
        };
        let mover = self.engine.person(to)?;
        let arounds = [before(from, mover.colour), self.engine.around(to, mover.colour)];
        let mut near = BTreeSet::new();
        [from, to].into_iter().for_each(|centre| layout.for_each_run(centre, |run| near.extend(run)));
        let (mut upset, mut pleased) = (Vec::new(), Vec::new());
        for person in
            near.into_iter().filter_map(|place| self.engine.person(place as u32)).filter(|who| who.home != to)
        {
            let old_home = if person.home == from { to } else { person.home };
            match [before(old_home, person.colour), self.engine.around(person.home, person.colour)]
                .map(|around| person.is_happy(around))
            {
                [true, false] => upset.push(board.place(person.home)),
                [false, true] => pleased.push(board.place(person.home)),
                _ => {}
            }
        }
        let neighbours = arounds.map(|around| [around.alike, around.all].map(u32::from));
        Some(Aftermath { neighbours, is_happy: arounds.map(|around| mover.is_happy(around)), upset, pleased })
    }

    /// About how much memory a clone takes.
    #[doc(hidden)]
    pub fn bytes(&self) -> usize {
        let colours = Colour::ALL.iter().filter(|&&colour| !self.engine.homes().of_colour(colour).is_empty());
        self.board().cells().len()
            * if let Engine::Tuned(_) = self.engine { 14 } else { 20 + 6 * colours.count() }
    }

    #[inline]
    fn person(&self, place: Place) -> Option<Person> {
        self.engine.person(self.board().index(place)?)
    }
}
