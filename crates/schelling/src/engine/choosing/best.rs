//! The move `best` without noise: the highest utility seen, with ties by lot.

use std::hint::select_unpredictable;

use super::tools::Tools;
use crate::engine::counts::Counts;
use crate::engine::judges::{Estimator, Judge};
use crate::engine::person::Person;
use crate::engine::population::Population;
use crate::engine::search::{Draws, Sample};
use crate::rules::happiness::{HAPPY, is_as_good, is_better, least_as_good_as};
use crate::rules::round::RoundRules;

#[inline(always)]
pub(super) fn choose(
    mover: Person,
    is_restless: bool,
    rules: &RoundRules,
    population: &Population<impl Counts, impl Judge>,
    tools: &mut Tools,
) -> Option<u32> {
    match &mut tools.sample {
        Some(sample) => among_a_few(mover, is_restless, rules, population, sample, &mut tools.draws),
        None => among_all(mover, is_restless, rules, population, tools),
    }
}

/// Nothing beats a place where the mover would be happy, so it first tries for one of those. Home is tried among them, if
/// it may stay.
#[inline(never)]
fn among_all(
    mover: Person,
    is_restless: bool,
    rules: &RoundRules,
    population: &Population<impl Counts, impl Judge>,
    tools: &mut Tools,
) -> Option<u32> {
    let at_home = rules.worth_of_home(population.utility_at_home(mover));
    let is_unbeatable = |place| population.is_unbeatable(place, mover);
    if rules.would_take(HAPPY, at_home, is_restless)
        && let Some(place) = tools.try_places(mover, population, is_unbeatable)
    {
        return (place != mover.home).then_some(place);
    }

    tools.offers.view.see_all(least_as_good_as(at_home), mover, population);
    hold_lottery(mover, at_home, is_restless, rules, population, tools)
}

/// Among the best of the places in view, and home if its worth, `at_home`, is as good.
#[inline(always)]
pub(super) fn hold_lottery(
    mover: Person,
    at_home: f64,
    is_restless: bool,
    rules: &RoundRules,
    population: &Population<impl Counts, impl Judge>,
    tools: &mut Tools,
) -> Option<u32> {
    let Tools { offers, draws: Draws { stream, .. }, .. } = tools;
    let judge = &population.judge;
    let estimated_top = offers.estimate(mover, judge);
    let least_top = estimated_top.map_or(at_home, |top| at_home.max(f64::from(top) - Estimator::ERROR));
    // Such ties are often far too many to list.
    let are_all_worthless = estimated_top == Some(0.0) && at_home <= 0.0;
    let top = if are_all_worthless {
        0.0
    } else {
        offers.list(least_as_good_as(least_top), mover, judge);
        offers.top_utility(at_home)
    };
    if !rules.would_take(top, at_home, is_restless) {
        return None;
    }

    let tickets = |utility: f64| f64::from(is_as_good(utility, top));
    let luck = stream.fraction();
    let winner = if are_all_worthless {
        offers.winner_among_equals(luck, tickets(at_home) as f32).unwrap_or_else(|| {
            offers.list(0.0, mover, judge);
            offers.winner(luck, tickets(at_home), |_| 1.0)
        })
    } else {
        offers.winner(luck, tickets(at_home), |offer| tickets(offer.utility))
    };
    offers.place_of(winner, stream, population.homes.empty_places())
}

/// The places come in a random order, so the first of the best is any of them. Home comes first of all, but for a restless
/// mover it has a random turn, and loses a tie with any place before that.
#[inline(always)]
fn among_a_few(
    mover: Person,
    is_restless: bool,
    rules: &RoundRules,
    population: &Population<impl Counts, impl Judge>,
    sample: &mut Sample,
    draws: &mut Draws,
) -> Option<u32> {
    if !rules.may_choose_home() {
        return Some(first_of_the_best(mover, population, sample, draws).place);
    }
    let at_home = population.utility_at_home(mover);
    let turn_of_home = if is_restless { draws.turn() } else { 0 };
    if at_home == HAPPY {
        let ties_with_home = |place| population.is_unbeatable(place, mover);
        return sample.find(turn_of_home, draws, population.homes.empty_places(), ties_with_home);
    }
    let best = first_of_the_best(mover, population, sample, draws);
    let wins_a_tie = best.turn < turn_of_home;
    rules.would_take(best.utility, at_home, wins_a_tie).then_some(best.place)
}

struct Seen {
    place: u32,
    turn: u32,
    utility: f64,
}

#[inline(never)]
fn first_of_the_best(
    mover: Person,
    population: &Population<impl Counts, impl Judge>,
    sample: &mut Sample,
    draws: &mut Draws,
) -> Seen {
    let mut best = Seen { place: 0, turn: 0, utility: -1.0 };
    sample.look(
        sample.looks,
        draws,
        population.homes.empty_places(),
        #[inline(always)]
        |turn, place| {
            let utility = population.utility_on(place, mover);
            let is_best_so_far = is_better(utility, best.utility);
            best.place = select_unpredictable(is_best_so_far, place, best.place);
            best.turn = select_unpredictable(is_best_so_far, turn, best.turn);
            best.utility = if utility > best.utility { utility } else { best.utility };
            best.utility >= HAPPY
        },
    );
    best
}
