//! The move `swap`: a trade of homes with someone of another colour.

use std::hint::select_unpredictable;
use std::sync::LazyLock;

use wanderlab_grid::random::Stream;

use crate::engine::counts::Counts;
use crate::engine::homes::Homes;
use crate::engine::judges::{Judge, LEAST_NOISE_FOR_APPEALS};
use crate::engine::person::Person;
use crate::engine::population::{Population, TradeSide};
use crate::engine::search::{Reach, Tried};
use crate::rules::round::RoundRules;

/// The luck of a trade is first read only as one of so many equal steps.
const STEPS: usize = 256;
/// Far more than the rounding errors of log odds.
const CLOSE_CALL: f64 = 1e-6;

/// Where each step begins, and where the last ends.
static LOG_ODDS_OF_STEPS: LazyLock<[f64; STEPS + 1]> =
    LazyLock::new(|| std::array::from_fn(|step| libm::log(step as f64 / (STEPS - step) as f64)));

/// Any inhabitant of another colour, if there is one.
#[inline(always)]
pub(super) fn draw_partner(mover: Person, homes: &Homes, stream: &mut Stream) -> Option<Person> {
    let alike = homes.alike(mover);
    let alike_count = alike.end - alike.start;
    let others = homes.inhabitants() - alike_count;
    if others == 0 {
        return None;
    }
    let drawn = stream.below(others);
    Some(homes.person(select_unpredictable(drawn < alike.start, drawn, drawn + alike_count)))
}

/// Any such inhabitant within the `reach` of the mover.
#[inline(never)]
pub(super) fn draw_partner_within<C, J>(
    reach: &mut Reach,
    mover: Person,
    population: &Population<C, J>,
    stream: &mut Stream,
) -> Option<Person> {
    let is_partners =
        |tried: Tried| tried.is_within_reach & population.has_other_colour_at(tried.place, mover);
    let home = reach.try_places(mover.home, &population.geometry, stream, is_partners).or_else(|| {
        let homes = reach.homes_of_others(mover, population);
        (!homes.is_empty()).then(|| homes[stream.below(homes.len() as u32) as usize])
    })?;
    Some(population.homes.person_at(home))
}

#[inline(always)]
pub(super) fn is_agreed(
    pair: [Person; 2],
    is_restless: bool,
    rules: &RoundRules,
    population: &Population<impl Counts, impl Judge>,
    stream: &mut Stream,
) -> bool {
    // Two calls, so that the usual one has nothing to adjust.
    if population.geometry.are_next_door(pair[0].home, pair[1].home) {
        decide(population.sides_of_trade(pair, true), is_restless, rules, population, stream)
    } else {
        decide(population.sides_of_trade(pair, false), is_restless, rules, population, stream)
    }
}

#[inline(always)]
fn decide<J: Judge>(
    sides: [TradeSide; 2],
    is_restless: bool,
    rules: &RoundRules,
    population: &Population<impl Counts, J>,
    stream: &mut Stream,
) -> bool {
    if rules.noise >= LEAST_NOISE_FOR_APPEALS {
        let luck = stream.fraction();
        if !J::HAS_TABLES
            && let Some(is_agreed) = by_log_odds(luck, population.gain(sides) * rules.noise.recip())
        {
            return is_agreed;
        }
        return by_appeals(luck, sides, &population.judge);
    }
    let chance = rules.chance_of_trade(population.gain(sides), is_restless);
    if rules.noise > 0.0 {
        stream.fraction() < chance
    } else if chance == 0.5 {
        stream.below(2) == 0
    } else {
        chance == 1.0
    }
}

/// Whether a trade with these `log_odds` is agreed, unless that is too close to call. It spares an exponential.
#[inline(always)]
fn by_log_odds(luck: f64, log_odds: f64) -> Option<bool> {
    let step = (luck * STEPS as f64) as u32 as usize;
    let is_agreed = log_odds > LOG_ODDS_OF_STEPS[step + 1] + CLOSE_CALL;
    let is_refused = log_odds < LOG_ODDS_OF_STEPS[step] - CLOSE_CALL;
    (is_agreed != is_refused).then_some(is_agreed)
}

/// The chance of a trade is its appeal, as a share of that and the appeal of staying.
#[inline(always)]
fn by_appeals(luck: f64, [one, other]: [TradeSide; 2], judge: &impl Judge) -> bool {
    let before = judge.appeal(one.person, one.before) * judge.appeal(other.person, other.before);
    let after = judge.appeal(one.person, one.after) * judge.appeal(other.person, other.after);
    luck * (before + after) < after
}

#[cfg(test)]
mod tests {
    use wanderlab_grid::random::Purpose;

    use super::*;
    use crate::settings::Settings;

    #[test]
    fn log_odds_decide_nearly_every_trade_as_the_rule_does() {
        let rules = RoundRules::of(&Settings { noise: 1.0, ..Settings::default() });
        let mut stream = Stream::new(1, Purpose::Destinations, 0);
        let mut close_calls = 0;
        for case in 0..100_000 {
            // Every other luck is just where a step begins.
            let luck = [stream.fraction(), f64::from(stream.below(STEPS as u32)) / STEPS as f64][case % 2];
            let gain = 20.0 * stream.fraction() - 10.0;
            match by_log_odds(luck, gain) {
                Some(is_agreed) => assert_eq!(is_agreed, luck < rules.chance_of_trade(gain, false)),
                None => close_calls += 1,
            }
        }
        // One in `STEPS` is due. Tolerance: 4 standard errors.
        assert!((311..=470).contains(&close_calls), "{close_calls}");
    }
}
