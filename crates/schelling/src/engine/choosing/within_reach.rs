//! The moves to an empty place, where a mover's reach does not cover the board.
//!
//! It first tries a few places within reach. If those fail it lists all the empty ones, and chooses among them as it
//! would anywhere.

use wanderlab_grid::random::Stream;

use super::tools::Tools;
use super::{best, closest, noisy};
use crate::engine::counts::Counts;
use crate::engine::judges::Judge;
use crate::engine::person::Person;
use crate::engine::population::Population;
use crate::engine::search::{Reach, Tried};
use crate::rules::happiness::{HAPPY, is_as_good};
use crate::rules::round::RoundRules;
use crate::settings::Movement;

#[inline(never)]
pub(super) fn choose(
    mover: Person,
    is_restless: bool,
    rules: &RoundRules,
    population: &Population<impl Counts, impl Judge>,
    reach: &mut Reach,
    tools: &mut Tools,
) -> Option<u32> {
    let looks = tools.sample.as_ref().map(|sample| sample.looks);
    let stream = &mut tools.draws.stream;
    if looks.is_none() {
        if let (Movement::Closest, Some(radius)) = (rules.movement, rules.reach) {
            return closest::within(radius, mover, rules.metric, population, tools);
        }
        if let Some(place) = try_places(mover, is_restless, rules, population, reach, stream) {
            return (place != mover.home).then_some(place);
        }
    }
    let mut seen = reach.empty_places(mover.home, population);
    if let Some(looks) = looks.filter(|&looks| (looks as usize) < seen.len()) {
        seen = stream.sample(seen, looks);
    }
    choose_among(seen, mover, is_restless, rules, population, tools)
}

/// A place that is tried ends the search with a chance in proportion to the one that the rules give it.
#[inline(always)]
fn try_places(
    mover: Person,
    is_restless: bool,
    rules: &RoundRules,
    population: &Population<impl Counts, impl Judge>,
    reach: &mut Reach,
    stream: &mut Stream,
) -> Option<u32> {
    let Population { geometry, judge, .. } = population;
    let is_empty = |tried: Tried| tried.is_within_reach & population.is_empty_at(tried.place);
    let is_a_choice = |tried: Tried| {
        is_empty(tried) | (rules.may_choose_home() & tried.is_within_reach & (tried.place == mover.home))
    };
    let neighbours_on = |tried: Tried| population.neighbours_nearby(tried.place, mover, tried.is_next_door);
    match rules.movement {
        Movement::Anywhere => reach.try_places(mover.home, geometry, stream, is_empty),
        Movement::Best if rules.noise > 0.0 => {
            let mut luck = noisy::Luck::draw(stream);
            reach.try_places(
                mover.home,
                geometry,
                stream,
                #[inline(always)]
                |tried| is_a_choice(tried) && luck.wins_with(judge.appeal(mover, neighbours_on(tried))),
            )
        }
        Movement::Best if rules.would_take(HAPPY, population.utility_at_home(mover), is_restless) => reach
            .try_places(
                mover.home,
                geometry,
                stream,
                #[inline(always)]
                |tried| is_a_choice(tried) & is_as_good(judge.utility(mover, neighbours_on(tried)), HAPPY),
            ),
        Movement::Best => None,
        _ => {
            let is_happy = judge.test_for(mover);
            reach.try_places(
                mover.home,
                geometry,
                stream,
                #[inline(always)]
                |tried| is_empty(tried) & is_happy(neighbours_on(tried)),
            )
        }
    }
}

#[inline(always)]
fn choose_among(
    seen: &mut [u32],
    mover: Person,
    is_restless: bool,
    rules: &RoundRules,
    population: &Population<impl Counts, impl Judge>,
    tools: &mut Tools,
) -> Option<u32> {
    match rules.movement {
        Movement::Anywhere => tools.draws.one_of(seen),
        Movement::Closest => closest::among(seen, mover, rules.metric, population, tools),
        Movement::Best => {
            tools.offers.view.see_some(mover, population, |places| places.extend_from_slice(seen));
            if rules.noise > 0.0 {
                noisy::hold_lottery(mover, rules, population, tools)
            } else {
                let at_home = rules.worth_of_home(population.utility_at_home(mover));
                best::hold_lottery(mover, at_home, is_restless, rules, population, tools)
            }
        }
        _ => tools.draws.one_of(suitable_among(seen, mover, population)),
    }
}

/// Brings the places where `mover` would be happy to the front, without a branch.
#[inline(always)]
fn suitable_among<'a>(
    places: &'a mut [u32],
    mover: Person,
    population: &Population<impl Counts, impl Judge>,
) -> &'a [u32] {
    let is_happy = population.judge.test_for(mover);
    let mut suitable = 0;
    for next in 0..places.len() {
        let place = places[next];
        places[suitable] = place;
        let is_next_door = population.geometry.are_next_door_without_branching(mover.home, place);
        suitable += usize::from(is_happy(population.neighbours_nearby(place, mover, is_next_door)));
    }
    &places[..suitable]
}
