//! Picks the way of moving that the settings ask for, and gives it what it needs.

use wanderlab_grid::random::Stream;

use super::tools::Tools;
use super::wander::Hops;
use super::{best, closest, noisy, random, swap, within_reach};
use crate::engine::counts::Counts;
use crate::engine::judges::Judge;
use crate::engine::person::Person;
use crate::engine::population::Population;
use crate::engine::search::{Draws, Offers, Reach, Sample, Tries, View};
use crate::engine::vacancies::{GroupsByColour, SuitablePlaces};
use crate::rules::round::RoundRules;
use crate::rules::wandering::Wandering;
use crate::settings::{Movement, Settings};

/// What the inhabitant of a round makes up its mind to do.
#[derive(Clone, Copy)]
pub(crate) enum Decision {
    Happy,
    MoveTo(u32),
    TradeWith(Person),
    NowhereToGo,
    Stay,
}

#[derive(Clone, Debug)]
enum Way {
    Anywhere,
    RandomAsOrdered,
    Random,
    Closest,
    Best,
    BestWithNoise,
    Swap(Option<Reach>),
    Wander(Hops),
    WithinReach(Reach),
}

impl Way {
    fn of<C, J>(settings: &Settings, population: &Population<C, J>) -> Self {
        let geometry = &population.geometry;
        let is_as_ordered = !settings.has_further_rules() && !population.board.has_further_cells();
        match (settings.movement, Reach::new(&RoundRules::of(settings), geometry)) {
            (Movement::Wander, _) => Self::Wander(Hops::new(Wandering::of(settings))),
            (Movement::Swap, reach) => Self::Swap(reach),
            (_, Some(reach)) => Self::WithinReach(reach),
            (Movement::Anywhere, None) => Self::Anywhere,
            (Movement::Random, None) if is_as_ordered => Self::RandomAsOrdered,
            (Movement::Random, None) => Self::Random,
            (Movement::Closest, None) => Self::Closest,
            (Movement::Best, None) if settings.noise > 0.0 => Self::BestWithNoise,
            (Movement::Best, None) => Self::Best,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Chooser {
    way: Way,
    tools: Tools,
    work_of_decisions: u64,
}

impl Chooser {
    /// `kinds` is one more than the highest index of a kind in the town.
    pub fn new(
        settings: &Settings,
        population: &Population<impl Counts, impl Judge>,
        kinds: usize,
        stream: Stream,
    ) -> Self {
        let way = Way::of(settings, population);
        let vacancies = population.homes.vacancies();
        let looks = settings.looks.filter(|&looks| looks < vacancies);
        let is_home_tried = RoundRules::of(settings).may_choose_home() && looks.is_none();
        // Home's turn may come before any of the places seen, or after them all.
        let turns_of_home = looks.unwrap_or(0) + 1;
        let uses_suitable_places = match way {
            Way::RandomAsOrdered => true,
            Way::Closest => looks.is_none() && !population.judge.formulas().has_spread(),
            _ => false,
        };
        let indexed_kinds = if uses_suitable_places { kinds } else { 0 };
        let groups = GroupsByColour::new(vacancies, population.geometry.places_around);
        let tools = Tools {
            draws: Draws::new(stream, vacancies + u32::from(is_home_tried), turns_of_home),
            sample: looks.map(|looks| Sample::new(looks, vacancies)),
            tries: Tries::new(),
            offers: Offers::new(View::new(groups, vacancies, settings.movement == Movement::Closest)),
            suitable: (0..indexed_kinds).map(|_| SuitablePlaces::new(population)).collect(),
            ties: Vec::new(),
        };
        Self { way, tools, work_of_decisions: 0 }
    }

    /// For a `mover` who looks for a move.
    #[inline(always)]
    pub fn decide(
        &mut self,
        mover: Person,
        is_restless: bool,
        rules: &RoundRules,
        population: &Population<impl Counts, impl Judge>,
    ) -> Decision {
        self.work_of_decisions += 16 + u64::from(population.geometry.places_around) / 4;
        let tools = &mut self.tools;
        let destination = match &mut self.way {
            Way::Anywhere => tools.draws.one_of(population.homes.empty_places()),
            Way::RandomAsOrdered => random::choose_as_ordered(mover, population, tools),
            Way::Random => random::choose(mover, population, tools),
            Way::Closest => {
                self.work_of_decisions += closest::work_of_a_look(population);
                closest::choose(mover, rules.metric, population, tools)
            }
            Way::Best => best::choose(mover, is_restless, rules, population, tools),
            Way::BestWithNoise => noisy::choose(mover, rules, population, tools),
            Way::Wander(hops) => {
                hops.follow(mover, population, &mut tools.draws.stream, &mut self.work_of_decisions)
            }
            Way::WithinReach(reach) => {
                self.work_of_decisions += reach.work_of_a_look();
                within_reach::choose(mover, is_restless, rules, population, reach, tools)
            }
            Way::Swap(reach) => {
                self.work_of_decisions += reach.as_ref().map_or(0, Reach::work_of_a_look);
                return decide_on_trade(
                    mover,
                    is_restless,
                    rules,
                    population,
                    reach.as_mut(),
                    &mut tools.draws.stream,
                );
            }
        };
        match destination {
            Some(place) => Decision::MoveTo(place),
            None if rules.may_choose_home() => Decision::Stay,
            None => Decision::NowhereToGo,
        }
    }

    /// Tells the indexes of the empty places.
    #[inline(always)]
    pub fn note_move(&mut self, mover: Person, to: u32) {
        self.tools.offers.view.note_move(mover, to);
        for suitable in &mut self.tools.suitable {
            suitable.note_move(mover.home, to);
        }
    }

    /// By the index of a kind, if this way of moving keeps them.
    pub fn suitable_places(&mut self) -> Option<&mut [SuitablePlaces]> {
        Some(&mut self.tools.suitable[..]).filter(|suitable| !suitable.is_empty())
    }

    /// If that does not cover the board.
    pub fn reach(&mut self) -> Option<&mut Reach> {
        match &mut self.way {
            Way::WithinReach(reach) | Way::Swap(Some(reach)) => Some(reach),
            _ => None,
        }
    }

    /// All that its decisions have cost so far, in idle rounds.
    #[inline(always)]
    pub fn work_done(&self) -> u64 {
        self.work_of_decisions + self.tools.draws.picked + self.tools.offers.view.visited
    }
}

#[inline(always)]
fn decide_on_trade(
    mover: Person,
    is_restless: bool,
    rules: &RoundRules,
    population: &Population<impl Counts, impl Judge>,
    reach: Option<&mut Reach>,
    stream: &mut Stream,
) -> Decision {
    let partner = match reach {
        Some(reach) => swap::draw_partner_within(reach, mover, population, stream),
        None => swap::draw_partner(mover, &population.homes, stream),
    };
    match partner {
        Some(partner) if swap::is_agreed([mover, partner], is_restless, rules, population, stream) => {
            Decision::TradeWith(partner)
        }
        Some(_) => Decision::Stay,
        None => Decision::NowhereToGo,
    }
}
