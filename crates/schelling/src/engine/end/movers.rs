//! Finds someone who could move to an empty place.

use super::ceilings::Ceilings;
use crate::board::Colour;
use crate::engine::counts::Counts;
use crate::engine::judges::Judge;
use crate::engine::person::Person;
use crate::engine::population::Population;
use crate::engine::vacancies::{NextDoor, SuitablePlaces};
use crate::rules::neighbourhood::Neighbours;
use crate::rules::round::RoundRules;

/// The search begins at the inhabitant `first`. `suitable` is the index by kind, if the way of moving keeps one.
pub(crate) fn find_mover(
    first: u32,
    rules: &RoundRules,
    population: &Population<impl Counts, impl Judge>,
    suitable: Option<&mut [SuitablePlaces]>,
) -> Option<Person> {
    let everyone = population.homes.everyone_from(first);
    let mut lookers = everyone.filter(|&person| rules.could_look(population.is_happy(person))).peekable();
    if let Some(suitable) = suitable {
        return lookers.find(|&looker| suitable[looker.kind.index()].has_any_for(looker, population));
    }

    let &first_looker = lookers.peek()?;
    let at_home = population.utility_at_home(first_looker);
    let could_take = |&place: &u32| rules.could_take(population.utility_on(place, first_looker), at_home);
    if population.homes.empty_places().iter().any(could_take) {
        return Some(first_looker);
    }

    let mut surveys = Surveys::default();
    lookers.find(|&looker| surveys.has_place_for(looker, rules, population))
}

/// By colour. Each is made when it is first needed.
#[derive(Default)]
pub(super) struct Surveys([Option<Survey>; 8]);

impl Surveys {
    /// Whether `mover` could take an empty place anywhere on the board.
    pub fn has_place_for(
        &mut self,
        mover: Person,
        rules: &RoundRules,
        population: &Population<impl Counts, impl Judge>,
    ) -> bool {
        let survey = self.0[mover.colour()].get_or_insert_with(|| Survey::new(mover.colour(), population));
        survey.has_place_for(mover, rules, population)
    }
}

/// The empty places, as one colour sees them.
struct Survey {
    /// Each kind of neighbours, with how many places have it.
    places_with: Vec<(Neighbours, usize)>,
    ceilings: Ceilings,
    next_door: NextDoor,
}

impl Survey {
    fn new(colour: Colour, population: &Population<impl Counts, impl Judge>) -> Self {
        let empty = population.homes.empty_places().iter();
        let mut seen: Vec<_> = empty.map(|&place| population.neighbours(place, colour)).collect();
        seen.sort_unstable_by_key(|neighbours| neighbours.as_one_number());
        let places_with: Vec<_> = seen.chunk_by(PartialEq::eq).map(|same| (same[0], same.len())).collect();
        let from_afar = places_with.iter().map(|&(neighbours, _)| neighbours);
        let from_next_door =
            from_afar.clone().filter(|neighbours| neighbours.alike > 0).map(Neighbours::without_mover);
        let ceilings = Ceilings::new(from_afar.chain(from_next_door), &population.judge);
        Self { places_with, ceilings, next_door: NextDoor::default() }
    }

    fn has_place_for(
        &mut self,
        mover: Person,
        rules: &RoundRules,
        population: &Population<impl Counts, impl Judge>,
    ) -> bool {
        let at_home = population.utility_at_home(mover);
        if !rules.could_take(self.ceilings.of(mover, &population.judge), at_home) {
            return false;
        }
        let could_take = |neighbours| rules.could_take(population.judge.utility(mover, neighbours), at_home);
        // The places next door were counted with the mover among their neighbours.
        let next_door = self.next_door.empty_around(mover.home, &population.geometry, &population.board);
        let counted_next_door = next_door.iter().map(|&place| population.neighbours(place, mover.colour()));
        if counted_next_door.clone().any(|neighbours| could_take(neighbours.without_mover())) {
            return true;
        }
        self.places_with.iter().any(|&(neighbours, places)| {
            let is_one_afar =
                || counted_next_door.clone().filter(|&near| near == neighbours).count() < places;
            could_take(neighbours) && is_one_afar()
        })
    }
}
