//! The move `closest`: the nearest place seen where the mover would be happy.
//!
//! Its one draw is among those that tie, in reading order. So how they are found makes no difference to a seed.

use super::tools::Tools;
use crate::engine::counts::Counts;
use crate::engine::judges::Judge;
use crate::engine::person::Person;
use crate::engine::population::Population;
use crate::engine::search::{Nearest, Offers};
use crate::engine::vacancies::PlaceSet;
use crate::settings::Metric;

/// From this radius on, a search judges whole words of places at once.
const WIDE_RADIUS: u32 = 8;
/// Under a spread, how far the board is searched before all suitable places are listed.
const FURTHEST_RADIUS: u32 = 16;

#[inline(never)]
pub(super) fn choose(
    mover: Person,
    metric: Metric,
    population: &Population<impl Counts, impl Judge>,
    tools: &mut Tools,
) -> Option<u32> {
    let mut nearest = Nearest::new(&population.geometry, metric, mover.home, &mut tools.ties);
    if let Some(sample) = &mut tools.sample {
        sample.look_at_all(&mut tools.draws, population.homes.empty_places(), |place| {
            if population.would_be_happy_on(place, mover) {
                nearest.show(place);
            }
        });
    } else if let Some(suitable) = tools.suitable.get_mut(mover.kind.index()) {
        return suitable.unless_hopeless(mover, population, |suitable| {
            if !look_nearby(&mut nearest, mover, population) {
                suitable.with_places_for(mover, population, |places| {
                    look_among(&mut nearest, places, population)
                });
            }
            tools.draws.one_of(nearest.found())
        });
    } else if tools.offers.view.uses_table && tools.offers.were_few() {
        // A search around home would most likely be in vain.
        show_all_suitable(&mut nearest, mover, population, &mut tools.offers);
    } else if !look_nearby(&mut nearest, mover, population) {
        look_further_under_spread(&mut nearest, mover, population, &mut tools.offers);
    }
    tools.draws.one_of(nearest.found())
}

/// The same for a mover who sees all places up to this `radius`, and no others.
pub(super) fn within(
    radius: u32,
    mover: Person,
    metric: Metric,
    population: &Population<impl Counts, impl Judge>,
    tools: &mut Tools,
) -> Option<u32> {
    let mut nearest = Nearest::new(&population.geometry, metric, mover.home, &mut tools.ties);
    look_within(&mut nearest, radius, mover, population);
    tools.draws.one_of(nearest.found())
}

/// The same for one who sees just these places.
pub(super) fn among(
    seen: &[u32],
    mover: Person,
    metric: Metric,
    population: &Population<impl Counts, impl Judge>,
    tools: &mut Tools,
) -> Option<u32> {
    let mut nearest = Nearest::new(&population.geometry, metric, mover.home, &mut tools.ties);
    for &place in seen.iter().filter(|&&place| population.would_be_happy_on(place, mover)) {
        nearest.show(place);
    }
    tools.draws.one_of(nearest.found())
}

/// Up to here, a look at the board is cheaper than bringing an index up to date.
fn nearby_radius(population: &Population<impl Counts, impl Judge>) -> u32 {
    (2 * population.geometry.layout.distance).max(4)
}

/// In idle rounds. It is that of a look nearby that finds nothing, but a very wide one mostly ends early.
pub(super) fn work_of_a_look(population: &Population<impl Counts, impl Judge>) -> u64 {
    u64::from(2 * nearby_radius(population).min(FURTHEST_RADIUS) + 1).pow(2)
}

/// Tells whether it found a place.
#[inline(always)]
fn look_nearby(
    nearest: &mut Nearest,
    mover: Person,
    population: &Population<impl Counts, impl Judge>,
) -> bool {
    look_within(nearest, nearby_radius(population), mover, population)
}

#[inline(always)]
fn look_within(
    nearest: &mut Nearest,
    radius: u32,
    mover: Person,
    population: &Population<impl Counts, impl Judge>,
) -> bool {
    if radius < WIDE_RADIUS {
        return look_place_by_place(nearest, radius, mover, population);
    }
    look_place_by_place(nearest, 2, mover, population)
        || look_word_by_word(nearest, radius, mover, population)
}

fn look_place_by_place(
    nearest: &mut Nearest,
    radius: u32,
    mover: Person,
    population: &Population<impl Counts, impl Judge>,
) -> bool {
    let empty = |word: usize, places: u64| population.empty[word] & places;
    nearest.look_within(
        radius,
        empty,
        #[inline(always)]
        |place| population.would_be_happy_on(place, mover),
    )
}

fn look_word_by_word(
    nearest: &mut Nearest,
    radius: u32,
    mover: Person,
    population: &Population<impl Counts, impl Judge>,
) -> bool {
    let judge = population.word_judge(mover);
    nearest.look_within(
        radius,
        #[inline(always)]
        |word, places| judge(word, places).either(),
        |place| population.would_be_happy_on(place, mover),
    )
}

/// Searches ever larger squares, until it is quicker to go through all the suitable `places`.
fn look_among(nearest: &mut Nearest, places: &PlaceSet, population: &Population<impl Counts, impl Judge>) {
    let layout = &population.geometry.layout;
    let is_worth_searching = |radius: u32| {
        let is_within_board = radius < layout.rows.max(layout.columns);
        is_within_board && population.geometry.words_in_square(radius) < 8 * places.len() as usize
    };
    let mut radius = 2 * nearby_radius(population);
    while is_worth_searching(radius) {
        if nearest.look_within(radius, |word, wanted| places.word(word) & wanted, |_| true) {
            return;
        }
        radius *= 2;
    }
    for rank in 0..places.len() {
        nearest.show(places.nth(rank));
    }
}

/// Everyone has a rule of its own, so the places that suit come from the table or the groups.
fn look_further_under_spread(
    nearest: &mut Nearest,
    mover: Person,
    population: &Population<impl Counts, impl Judge>,
    offers: &mut Offers,
) {
    // An index that is up to date is quicker than a wide search for places that are not there.
    if offers.view.index.is_up_to_date(mover.colour()) {
        offers.gather_suitable(mover, population);
        if offers.is_empty() {
            return;
        }
    }
    if nearby_radius(population) < FURTHEST_RADIUS
        && look_word_by_word(nearest, FURTHEST_RADIUS, mover, population)
    {
        return;
    }
    show_all_suitable(nearest, mover, population, offers);
}

fn show_all_suitable(
    nearest: &mut Nearest,
    mover: Person,
    population: &Population<impl Counts, impl Judge>,
    offers: &mut Offers,
) {
    offers.gather_suitable(mover, population);
    for place in offers.places(population.homes.empty_places()) {
        nearest.show(place);
    }
}
