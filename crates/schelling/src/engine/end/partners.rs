//! Possible partners in a trade, in batches of which most can be ruled out at once.

use super::ceilings::Ceilings;
use crate::board::Colour;
use crate::engine::counts::Counts;
use crate::engine::judges::Judge;
use crate::engine::person::Person;
use crate::engine::population::Population;
use crate::settings::Rule;

/// Lower bounds count as alike within so many hundredths.
const WIDTH_OF_BOUNDS: u32 = 200;

/// Those of one colour who fare alike in any trade with another. There is at least one.
pub(super) type Class = Vec<Person>;

/// Some classes with much the same rule, and much the same utility at home.
pub(super) struct PartnerBatch<'a> {
    pub classes: &'a [Class],
    /// What their homes offer to the other colour.
    homes: Ceilings,
    /// It holds all their rules, so it gives at least the utility of any.
    widest_rule: Rule,
    least_at_home: f64,
}

/// Cuts the `classes` into batches, as partners for the colour of the `seekers`.
pub(super) fn batches<'a>(
    classes: &'a mut [Class],
    seekers: Colour,
    population: &Population<impl Counts, impl Judge>,
) -> Vec<PartnerBatch<'a>> {
    classes.sort_by_cached_key(|class| {
        let rule = population.judge.formulas().rule_of(class[0]);
        // Floats that are not negative sort as their bits do.
        (rule.max, rule.min / WIDTH_OF_BOUNDS, population.utility_at_home(class[0]).to_bits())
    });
    let size = classes.len().isqrt().max(1);
    classes.chunks(size).map(|classes| PartnerBatch::new(classes, seekers, population)).collect()
}

/// The most that the homes of these `partners` could give the colour of the `seekers`.
pub(super) fn ceilings_of_homes(
    partners: impl Iterator<Item = Person>,
    seekers: Colour,
    population: &Population<impl Counts, impl Judge>,
) -> Ceilings {
    let mut from_afar: Vec<_> =
        partners.map(|partner| population.neighbours(partner.home, seekers)).collect();
    from_afar.sort_unstable_by_key(|neighbours| neighbours.as_one_number());
    from_afar.dedup();
    let prospects = from_afar.into_iter().flat_map(|there| [there, there.with_mover_replaced()]);
    Ceilings::new(prospects, &population.judge)
}

impl<'a> PartnerBatch<'a> {
    fn new(classes: &'a [Class], seekers: Colour, population: &Population<impl Counts, impl Judge>) -> Self {
        let partners = classes.iter().map(|class| class[0]);
        let rules = partners.clone().map(|partner| population.judge.formulas().rule_of(partner));
        let widen =
            |wide: Rule, rule: Rule| Rule { min: wide.min.min(rule.min), max: wide.max.max(rule.max) };
        let at_home = partners.clone().map(|partner| population.utility_at_home(partner));
        Self {
            classes,
            homes: ceilings_of_homes(partners, seekers, population),
            widest_rule: rules.reduce(widen).expect("a batch is not empty"),
            least_at_home: at_home.fold(f64::MAX, f64::min),
        }
    }

    /// No trade of `seeker` with one of these gains more.
    pub fn most_gain(&self, seeker: Person, population: &Population<impl Counts, impl Judge>) -> f64 {
        let judge = &population.judge;
        let of_seeker = self.homes.of(seeker, judge) - population.utility_at_home(seeker);
        let any_partner = self.classes[0][0];
        let there = population.neighbours(seeker.home, any_partner.colour());
        let [from_afar, from_next_door] = [there, there.with_mover_replaced()]
            .map(|neighbours| judge.formulas().preferences.utility(self.widest_rule, neighbours));
        let of_partner = from_afar.max(from_next_door) - self.least_at_home;
        of_seeker + of_partner
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Engine, RulesInForce, Start};
    use crate::rules::start::{Arrangement, draw_individualities};
    use crate::settings::{Isolated, Settings};

    #[test]
    fn no_trade_gains_more_than_its_batch_allows() {
        for seed in 0..48 {
            let case = seed as usize;
            let settings = Settings {
                size: 12,
                distance: [1, 2][case % 2],
                groups: [2, 3][case / 2 % 2],
                rule: Rule::new(40.0, 60.0).ok(),
                spread: 30.0,
                exceptions: 20.0,
                exception_rule: Rule::new(10.0, 80.0).ok(),
                utility_at_0: [None, Some(0.0), Some(0.6)][case / 4 % 3],
                utility_at_100: [None, Some(0.3)][case / 12 % 2],
                isolated: [Isolated::Happy, Isolated::Unhappy][case / 24],
                ..Settings::default()
            };
            let start = Start {
                arrangement: Arrangement::draw(&settings, seed),
                individualities: draw_individualities(&settings, seed),
                rules: RulesInForce::at_start(&settings),
                seed,
                stretch: 0,
            };
            let Engine::Packed(rounds) = Engine::new(&settings, start) else { panic!("other back ends") };
            assert_reds_gain_no_more(&rounds.population);
        }
    }

    fn assert_reds_gain_no_more(population: &Population<impl Counts, impl Judge>) {
        let mut classes: Vec<Class> =
            population.homes.everyone_of(Colour::Green).map(|green| vec![green]).collect();
        for batch in batches(&mut classes, Colour::Red, population) {
            for red in population.homes.everyone_of(Colour::Red) {
                for &green in batch.classes.iter().flatten() {
                    let are_next_door = population.geometry.are_next_door(red.home, green.home);
                    let gain = population.gain(population.sides_of_trade([red, green], are_next_door));
                    assert!(gain <= batch.most_gain(red, population), "{red:?} and {green:?}");
                }
            }
        }
    }
}
