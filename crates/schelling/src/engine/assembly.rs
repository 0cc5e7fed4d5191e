//! Puts the engine together with the back ends that suit a town. The choice never alters a history.

use wanderlab_grid::random::{Purpose, Stream};

use super::choosing::Chooser;
use super::clock::Clock;
use super::counts::{Counts, Packed, Wide};
use super::figures::figures;
use super::geometry::Geometry;
use super::homes::Homes;
use super::judges::{Formulas, Judge, RulesInForce, Tables};
use super::person::{Kind, Person};
use super::population::Population;
use super::restlessness::Restlessness;
use super::rounds::{Request, Rounds};
use super::turn_order::TurnOrder;
use crate::board::{Board, Colour};
use crate::figures::Figures;
use crate::round::Round;
use crate::rules::happiness::Individuality;
use crate::rules::neighbourhood::{Layout, Neighbours};
use crate::rules::round::RoundRules;
use crate::rules::start::Arrangement;
use crate::settings::Settings;

/// How a town stands at the start, or just after a change in mid-run.
pub(crate) struct Start {
    pub arrangement: Arrangement,
    /// By inhabitant. There are none where all of a colour are the same.
    pub individualities: Vec<Individuality>,
    pub rules: RulesInForce,
    pub seed: u64,
    /// The stretch of a run from one change to the next draws from streams of its own. This tells them apart.
    pub stretch: u64,
}

/// What plays a run up to its next change.
#[derive(Clone, Debug)]
pub(crate) enum Engine {
    /// For any town.
    General(Box<Rounds<Wide, Formulas>>),
    /// For small neighbourhoods.
    Packed(Box<Rounds<Packed, Formulas>>),
    /// For those without a spread.
    Tabled(Box<Rounds<Packed, Tables>>),
}

/// Does the same whatever the back ends.
macro_rules! with_rounds {
    ($engine:expr, $rounds:ident => $answer:expr) => {
        match $engine {
            Engine::General($rounds) => $answer,
            Engine::Packed($rounds) => $answer,
            Engine::Tabled($rounds) => $answer,
        }
    };
}

enum BackEnds {
    General,
    Packed,
    Tabled,
}

/// The fastest that can serve. Every field is named, so that a new one does not compile until someone has decided.
fn back_ends_for(settings: &Settings) -> BackEnds {
    let Settings {
        // A table cannot hold everyone's own rule.
        spread,
        // These give the size of a neighbourhood.
        distance: _,
        neighbourhood: _,
        // The tables are filled from these.
        rule: _,
        rules: _,
        basis: _,
        isolated: _,
        oneself: _,
        exceptions: _,
        exception_rule: _,
        utility_at_0: _,
        utility_at_100: _,
        noise: _,
        // These have no bearing on how neighbours are judged.
        size: _,
        rows: _,
        columns: _,
        land: _,
        board: _,
        edges: _,
        counts: _,
        groups: _,
        density: _,
        red_share: _,
        placement: _,
        turns: _,
        restless: _,
        reach: _,
        looks: _,
        movement: _,
        staying: _,
        metric: _,
        max_rounds: _,
        rounds_each: _,
        block: _,
        zones: _,
        observed: _,
        changes: _,
    } = *settings;
    if settings.places_around() >= Packed::BASE.into() {
        BackEnds::General
    } else if spread > 0.0 {
        BackEnds::Packed
    } else {
        BackEnds::Tabled
    }
}

/// The kinds of inhabitant that a board may have, in ascending order.
fn kinds_on(board: &Board, settings: &Settings) -> Vec<Kind> {
    let may_be_there =
        |kind: &Kind| board.count(kind.colour()) > 0 && (!kind.is_exception() || settings.exceptions > 0.0);
    Kind::all().into_iter().filter(may_be_there).collect()
}

fn assemble<C: Counts, J: Judge>(
    settings: &Settings,
    start: Start,
    make_judge: impl FnOnce(Formulas, &[Kind]) -> J,
) -> Box<Rounds<C, J>> {
    let Start { arrangement: Arrangement { board, places }, individualities, rules, seed, stretch } = start;
    let stream = |purpose| Stream::new(seed, purpose, stretch);
    let kinds = kinds_on(&board, settings);
    let homes = Homes::new(&board, places, &individualities);
    let judge = make_judge(Formulas::new(settings, &rules, &homes, &individualities), &kinds);
    let rules = RoundRules::of(settings);
    let population = Population::new(board, Geometry::new(Layout::of(settings)), homes, judge);
    let indexed_kinds = kinds.last().map_or(0, |last| last.index() + 1);
    Box::new(Rounds {
        rules,
        turn_order: TurnOrder::new(rules.turns, population.homes.inhabitants(), stream(Purpose::Turns)),
        restlessness: Restlessness::new(rules.restlessness, stream(Purpose::Restlessness)),
        chooser: Chooser::new(settings, &population, indexed_kinds, stream(Purpose::Destinations)),
        population,
    })
}

impl Engine {
    pub fn new(settings: &Settings, start: Start) -> Self {
        let formulas_alone = |formulas, _: &[Kind]| formulas;
        let tables = |formulas, kinds: &[Kind]| Tables::new(formulas, kinds, settings.places_around() as u32);
        match back_ends_for(settings) {
            BackEnds::General => Self::General(assemble(settings, start, formulas_alone)),
            BackEnds::Packed => Self::Packed(assemble(settings, start, formulas_alone)),
            BackEnds::Tabled => Self::Tabled(assemble(settings, start, tables)),
        }
    }

    /// Tells of the last round that it played.
    pub fn play(&mut self, clock: &mut Clock, request: Request) -> Round {
        with_rounds!(self, rounds => rounds.play(clock, request))
    }

    /// The number of someone whose round could change the board. The search begins at `first`, and draws nothing.
    pub fn find_someone_to_move(&mut self, first: u32) -> Option<u32> {
        with_rounds!(self, rounds => rounds.find_someone_to_move(first))
    }

    pub fn is_between_passes(&self) -> bool {
        with_rounds!(self, rounds => rounds.turn_order.is_between_passes())
    }

    pub fn is_everyone_happy(&self) -> bool {
        with_rounds!(self, rounds => {
            let population = &rounds.population;
            population.homes.everyone_from(0).all(|person| population.is_happy(person))
        })
    }

    pub fn figures(&self) -> Figures {
        with_rounds!(self, rounds => figures(&rounds.population))
    }

    #[inline]
    pub fn board(&self) -> &Board {
        with_rounds!(self, rounds => &rounds.population.board)
    }

    pub fn homes(&self) -> &Homes {
        with_rounds!(self, rounds => &rounds.population.homes)
    }

    pub fn geometry(&self) -> &Geometry {
        with_rounds!(self, rounds => &rounds.population.geometry)
    }

    #[inline]
    pub fn formulas(&self) -> &Formulas {
        with_rounds!(self, rounds => rounds.population.judge.formulas())
    }

    #[inline]
    pub fn person_at(&self, place: u32) -> Option<Person> {
        let colour = self.board().cells()[place as usize].colour()?;
        Some(with_rounds!(self, rounds => rounds.population.homes.person_of_colour_at(place, colour)))
    }

    /// The neighbours of `place`, as someone of `colour` counts them. Someone on the board must have that colour.
    #[inline]
    pub fn neighbours(&self, place: u32, colour: Colour) -> Neighbours {
        with_rounds!(self, rounds => rounds.population.neighbours(place, colour))
    }

    /// The utility that `mover` would have on `place`, with its own home empty.
    pub fn utility_on(&self, place: u32, mover: Person) -> f64 {
        with_rounds!(self, rounds => rounds.population.utility_on(place, mover))
    }

    /// Their summed utility after trading homes, less that before.
    pub fn gain_of_trade(&self, pair: [Person; 2]) -> f64 {
        let are_next_door = self.geometry().are_next_door(pair[0].home, pair[1].home);
        with_rounds!(self, rounds => rounds.population.gain(rounds.population.sides_of_trade(pair, are_next_door)))
    }
}
