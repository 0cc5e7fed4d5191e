//! Who lives where, as a list from which an inhabitant or an empty place is drawn in one step.

use std::ops::Range;

use crate::general::{Board, Cell, Colour};

#[derive(Clone, Debug)]
pub(crate) struct Homes {
    /// Every unblocked place once: the reds' homes, the greens'… and then the empty ones. An inhabitant is its
    /// index here.
    places: Vec<u32>,
    /// For each empty place, its index in `places`.
    slots: Vec<u32>,
    /// Where each colour's inhabitants begin, and then the empty places.
    starts: [u32; 9],
}

impl Homes {
    pub fn new(places: Vec<u32>, counts: [u32; 8], board: &Board) -> Self {
        let starts = std::array::from_fn(|colour| counts[..colour].iter().sum());
        let mut slots = vec![0; board.cells().len()];
        for slot in starts[8]..places.len() as u32 {
            slots[places[slot as usize] as usize] = slot;
        }
        Self { places, slots, starts }
    }

    /// Lists each kind of place in reading order.
    pub fn of(board: &Board) -> Self {
        let counts = Colour::ALL.map(|colour| board.count(colour));
        let kinds = Colour::ALL.into_iter().filter(|&colour| counts[colour] > 0).map(Cell::Home);
        let holding =
            |kind| (0..).zip(board.cells()).filter(move |&(_, &cell)| cell == kind).map(|(place, _)| place);
        Self::new(kinds.chain([Cell::Empty]).flat_map(holding).collect(), counts, board)
    }

    #[inline(always)]
    pub fn inhabitants(&self) -> u32 {
        self.starts[8]
    }

    /// The inhabitants who have `colour`.
    #[inline(always)]
    pub fn of_colour(&self, colour: Colour) -> Range<u32> {
        self.starts[colour as usize]..self.starts[colour as usize + 1]
    }

    #[inline(always)]
    pub fn homes(&self) -> &[u32] {
        &self.places[..self.inhabitants() as usize]
    }

    #[inline(always)]
    pub fn home(&self, inhabitant: u32) -> u32 {
        self.places[inhabitant as usize]
    }

    #[inline(always)]
    pub fn empty_places(&self) -> &[u32] {
        &self.places[self.inhabitants() as usize..]
    }

    /// Where an empty place stands among [`Self::empty_places`].
    #[inline(always)]
    pub fn vacancy(&self, place: u32) -> u32 {
        self.slots[place as usize] - self.inhabitants()
    }

    /// The old home takes the new one's slot among the empty places.
    #[inline(always)]
    pub fn relocate(&mut self, inhabitant: u32, to: u32) {
        let (from, slot) = (self.home(inhabitant), self.slots[to as usize]);
        self.places[inhabitant as usize] = to;
        self.places[slot as usize] = from;
        self.slots[from as usize] = slot;
    }

    pub fn trade(&mut self, one: u32, other: u32) {
        self.places.swap(one as usize, other as usize);
    }
}
