//! Whether any round could still change the board. Nothing here draws, so asking never alters a history.

use std::collections::BTreeMap;

use super::Plain;
use super::happiness::{Around, TIE};
use super::tastes::Resident;
use super::wishes::Person;
use crate::general::{Cell, Colour, Movement};

/// How many are tried against every partner, before all are sorted into kinds.
const HOPEFULS: usize = 4;

/// How many empty places have each kind of neighbours.
type Kinds = BTreeMap<Around, usize>;

impl Around {
    fn without_one_alike(self) -> Self {
        Self { alike: self.alike - 1, all: self.all - 1 }
    }
}

/// The most that someone with this colour and rule could get anywhere, which rules out whole crowds at once.
#[derive(Default)]
struct Ceilings(BTreeMap<(Colour, u32, u32), f64>);

impl Ceilings {
    /// `prospects` are all that its colour could meet, or more.
    fn of(&mut self, person: Person, prospects: &[Around]) -> f64 {
        let highest = || prospects.iter().map(|&around| person.utility(around)).fold(f64::MIN, f64::max);
        *self.0.entry((person.colour, person.rule.min, person.rule.max)).or_insert_with(highest)
    }
}

impl Plain {
    pub fn find_mover(&self, first: u32) -> Option<u32> {
        let everyone = (first..self.homes.inhabitants()).chain(0..first);
        if self.movement == Movement::Swap {
            return self.find_trader(everyone);
        }
        let mut lookers = everyone
            .map(|inhabitant| (inhabitant, self.resident(inhabitant)))
            .filter(|&(_, who)| self.may_look(who))
            .peekable();
        let (&(hopeful, who), empty) = (lookers.peek()?, self.homes.empty_places());
        let would_move = |&to: &u32| self.would_take(who, self.utility_among(who, self.prospect(who, to)));
        if self.movement == Movement::Anywhere || self.noise > 0.0 || empty.iter().any(would_move) {
            return Some(hopeful).filter(|_| !empty.is_empty());
        }
        let (mut ceilings, mut by_colour) =
            (Ceilings::default(), <[Option<(Kinds, Vec<Around>)>; 8]>::default());
        let can_move = |&(_, who): &(u32, Resident)| {
            let (kinds, prospects) =
                by_colour[who.colour].get_or_insert_with(|| self.kinds_of_vacancy(who.colour));
            self.would_take(who, ceilings.of(self.person(who), prospects)) && self.has_offer(who, kinds)
        };
        lookers.find(can_move).map(|(inhabitant, _)| inhabitant)
    }

    fn utility_among(&self, who: Resident, around: Around) -> f64 {
        self.utility(who, self.counts.pack(who.kind, around))
    }

    /// The neighbours that `who` would have on an empty place, with its own home empty.
    fn prospect(&self, who: Resident, place: u32) -> Around {
        let around = self.counts.around(place, who.colour);
        if self.layout.are_neighbours(who.home, place) { around.without_one_alike() } else { around }
    }

    fn has_offer(&self, who: Resident, kinds: &Kinds) -> bool {
        let (would_take, mut next_door) =
            (|around| self.would_take(who, self.utility_among(who, around)), Vec::new());
        self.layout.for_each_run(who.home, |run| {
            let empty = run.filter(|&place| self.board.cells()[place] == Cell::Empty);
            next_door.extend(empty.map(|place| self.counts.around(place as u32, who.colour)));
        });
        // The places next door were counted with the mover among their neighbours.
        let is_afar =
            |around: Around, places: usize| next_door.iter().filter(|&&near| near == around).count() < places;
        next_door.iter().any(|around| would_take(around.without_one_alike()))
            || kinds.iter().any(|(&around, &places)| would_take(around) && is_afar(around, places))
    }

    fn may_look(&self, who: Resident) -> bool {
        self.moods.chance > 0.0 || !self.suits(who, who.home)
    }

    fn is_worth_it(&self, gain: f64) -> bool {
        self.noise > 0.0 || gain > TIE || (self.moods.chance > 0.0 && gain >= -TIE)
    }

    fn would_take(&self, who: Resident, utility: f64) -> bool {
        match self.movement {
            Movement::Best => self.is_worth_it(utility - self.utility_at(who, who.home)),
            _ => utility == 1.0,
        }
    }

    /// Those of the empty places for `colour`, and what they offer from afar or from next door.
    fn kinds_of_vacancy(&self, colour: Colour) -> (Kinds, Vec<Around>) {
        let mut kinds = Kinds::new();
        self.homes
            .empty_places()
            .iter()
            .for_each(|&place| *kinds.entry(self.counts.around(place, colour)).or_default() += 1);
        let from_next_door =
            kinds.keys().filter(|around| around.alike > 0).map(|around| around.without_one_alike());
        let prospects = kinds.keys().copied().chain(from_next_door).collect();
        (kinds, prospects)
    }

    fn would_trade(&self, pair: [Resident; 2]) -> bool {
        pair[0].colour != pair[1].colour
            && self.is_worth_it(self.gain(pair, self.layout.are_neighbours(pair[0].home, pair[1].home)))
    }

    fn find_trader(&self, everyone: impl Iterator<Item = u32> + Clone) -> Option<u32> {
        let mut hopefuls =
            everyone.clone().filter(|&who| self.may_look(self.resident(who))).take(HOPEFULS).peekable();
        hopefuls.peek()?;
        let has_partner = |&one: &u32| {
            everyone.clone().any(|other| self.would_trade([one, other].map(|who| self.resident(who))))
        };
        let colours = Colour::ALL.into_iter().filter(|&colour| !self.homes.of_colour(colour).is_empty());
        let pairs = colours.clone().flat_map(|own| colours.clone().map(move |other| [own, other]));
        hopefuls.find(has_partner).or_else(|| {
            pairs.filter(|[own, other]| own != other).find_map(|pair| self.find_trader_among(pair))
        })
    }

    /// Those of one colour, in groups whose members fare alike in any trade with the other colour.
    fn kinds_of_trader(&self, [own, other]: [Colour; 2]) -> Vec<Vec<u32>> {
        let mut kinds = BTreeMap::<_, Vec<u32>>::new();
        for inhabitant in self.homes.of_colour(own) {
            let who = self.resident(inhabitant);
            let neighbours = [own, other].map(|colour| self.counts.around(who.home, colour));
            let rule = self.person(who).rule;
            kinds.entry((rule.min, rule.max, neighbours)).or_default().push(inhabitant);
        }
        kinds.into_values().collect()
    }

    /// In a trade that is worth it, one of the two has at least half the gain. This looks for that one in `own`.
    fn find_trader_among(&self, [own, other]: [Colour; 2]) -> Option<u32> {
        let [seekers, partners] = [[own, other], [other, own]].map(|colours| self.kinds_of_trader(colours));
        let from_afar = partners.iter().map(|kind| self.counts.around(self.homes.home(kind[0]), own));
        let from_next_door =
            from_afar.clone().map(|Around { alike, all }| Around { alike: alike.saturating_sub(1), all });
        let mut prospects: Vec<Around> = from_afar.chain(from_next_door).collect();
        prospects.sort_unstable();
        prospects.dedup();
        let mut ceilings = Ceilings::default();
        for kind in &seekers {
            let who = self.resident(kind[0]);
            let hope = ceilings.of(self.person(who), &prospects) - self.utility_at(who, who.home);
            if !self.may_look(who) || !self.is_worth_it(2.0 * hope) {
                continue;
            }
            for others in &partners {
                let pair = [who, self.resident(others[0])];
                let may_suit = [false, true]
                    .into_iter()
                    .any(|are_neighbours| self.is_worth_it(self.gain(pair, are_neighbours)));
                let has_partner = |&one: &u32| {
                    others.iter().any(|&other| self.would_trade([one, other].map(|who| self.resident(who))))
                };
                if let Some(trader) = may_suit.then(|| kind.iter().copied().find(has_partner)).flatten() {
                    return Some(trader);
                }
            }
        }
        None
    }
}
