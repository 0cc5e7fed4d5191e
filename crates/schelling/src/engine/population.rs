//! The inhabitants on their board: what they see from where, and their moves.

use std::hint::select_unpredictable;

use super::bitmap;
use super::counts::{Counts, Verdicts};
use super::geometry::Geometry;
use super::homes::Homes;
use super::judges::Judge;
use super::person::{Kind, Person};
use crate::board::{Board, Cell, Colour};
use crate::rules::happiness::{HAPPY, is_as_good};
use crate::rules::neighbourhood::Neighbours;

/// Someone unhappy among n neighbours has a utility at least 10⁻⁶ ÷ n below 1. So with fewer than this, it never ties.
const FEWEST_FOR_TIES_WITH_HAPPY: u32 = 900;

/// Someone's neighbours now, and what they would be after a trade.
#[derive(Clone, Copy)]
pub(crate) struct TradeSide {
    pub person: Person,
    pub before: Neighbours,
    pub after: Neighbours,
}

#[derive(Clone, Debug)]
pub(crate) struct Population<C, J> {
    pub board: Board,
    pub geometry: Geometry,
    pub homes: Homes,
    /// A bit for each empty place.
    pub empty: Vec<u64>,
    pub judge: J,
    counts: C,
}

impl<C, J> Population<C, J> {
    #[inline(always)]
    pub fn is_empty_at(&self, place: u32) -> bool {
        self.board.cells()[place as usize] == Cell::Empty
    }

    /// Whether someone lives on `place` who is not of the colour of `person`.
    #[inline(always)]
    pub fn has_other_colour_at(&self, place: u32, person: Person) -> bool {
        self.board.cells()[place as usize].colour().is_some_and(|colour| colour != person.colour())
    }
}

impl<C: Counts, J: Judge> Population<C, J> {
    pub fn new(board: Board, geometry: Geometry, homes: Homes, judge: J) -> Self {
        let counts = C::new(&board, &geometry);
        let empty = bitmap::holding(&board, Cell::Empty);
        Self { board, geometry, homes, empty, judge, counts }
    }

    /// The neighbours of `place`, as someone of `colour` counts them. Someone on the board must have that colour.
    #[inline(always)]
    pub fn neighbours(&self, place: u32, colour: Colour) -> Neighbours {
        self.counts.neighbours(place, Kind::new(colour, false))
    }

    #[inline(always)]
    pub fn neighbours_of(&self, person: Person) -> Neighbours {
        self.counts.neighbours(person.home, person.kind)
    }

    /// The neighbours that `mover` would have on `place`, with its own home empty. The place may be that home.
    #[inline(always)]
    pub fn neighbours_on(&self, place: u32, mover: Person) -> Neighbours {
        self.counts.neighbours_for_mover(place, mover, &self.geometry)
    }

    /// The same without a branch, for a place that often `is_next_door`.
    #[inline(always)]
    pub fn neighbours_nearby(&self, place: u32, mover: Person, is_next_door: bool) -> Neighbours {
        let neighbours = self.counts.neighbours(place, mover.kind);
        select_unpredictable(is_next_door, neighbours.without_mover(), neighbours)
    }

    #[inline(always)]
    pub fn is_happy(&self, person: Person) -> bool {
        self.judge.test_for(person)(self.neighbours_of(person))
    }

    #[inline(always)]
    pub fn would_be_happy_on(&self, place: u32, mover: Person) -> bool {
        self.counts.would_suit(place, mover, &self.geometry, self.judge.test_for(mover))
    }

    #[inline(always)]
    pub fn utility_at_home(&self, person: Person) -> f64 {
        self.judge.utility(person, self.neighbours_of(person))
    }

    #[inline(always)]
    pub fn utility_on(&self, place: u32, mover: Person) -> f64 {
        self.judge.utility(mover, self.neighbours_on(place, mover))
    }

    /// Whether no place could be better than that for `mover`.
    #[inline(always)]
    pub fn is_unbeatable(&self, place: u32, mover: Person) -> bool {
        if self.geometry.places_around < FEWEST_FOR_TIES_WITH_HAPPY {
            return self.would_be_happy_on(place, mover);
        }
        is_as_good(self.utility_on(place, mover), HAPPY)
    }

    /// Under noise: the appeal of `place` to `mover`.
    #[inline(always)]
    pub fn appeal_of(&self, place: u32, mover: Person) -> f64 {
        let formulas = self.judge.formulas();
        if J::HAS_TABLES || formulas.preferences.has_slope() {
            return self.judge.appeal(mover, self.neighbours_on(place, mover));
        }
        formulas.least_appeal.max(self.would_be_happy_on(place, mover).into())
    }

    /// Finds where `mover` would be happy. It takes a word of a bitmap and some places of that, and judges the empty ones.
    #[inline(always)]
    pub fn word_judge(&self, mover: Person) -> impl Fn(usize, u64) -> Verdicts {
        let judge = self.counts.word_judge(mover, &self.judge);
        #[inline(always)]
        move |word, places| judge(word, self.empty[word] & places)
    }

    /// What a trade would mean to each of a `pair`, if they are next door or if not.
    #[inline(always)]
    pub fn sides_of_trade(&self, [one, other]: [Person; 2], are_next_door: bool) -> [TradeSide; 2] {
        [
            self.side_of_trade(one, other.home, are_next_door),
            self.side_of_trade(other, one.home, are_next_door),
        ]
    }

    #[inline(always)]
    fn side_of_trade(&self, person: Person, new_home: u32, is_next_door: bool) -> TradeSide {
        let there = self.counts.neighbours(new_home, person.kind);
        let after = if is_next_door { there.with_mover_replaced() } else { there };
        TradeSide { person, before: self.neighbours_of(person), after }
    }

    /// Their summed utility after the trade, less that before.
    #[inline(always)]
    pub fn gain(&self, [one, other]: [TradeSide; 2]) -> f64 {
        self.gain_of(one) + self.gain_of(other)
    }

    #[inline(always)]
    fn gain_of(&self, TradeSide { person, before, after }: TradeSide) -> f64 {
        self.judge.utility(person, after) - self.judge.utility(person, before)
    }

    #[inline(always)]
    pub fn relocate(&mut self, mover: Person, to: u32) {
        self.counts.relocate(mover, to, &self.geometry);
        self.homes.relocate(mover, to);
        self.board.swap(mover.home, to);
        bitmap::toggle(&mut self.empty, mover.home);
        bitmap::toggle(&mut self.empty, to);
    }

    #[inline(never)]
    pub fn trade(&mut self, one: Person, other: Person) {
        self.counts.trade(one, other, &self.geometry);
        self.homes.trade(one, other);
        self.board.swap(one.home, other.home);
    }
}
