//! Who lives where, as a list from which an inhabitant or an empty place is drawn in one step.

use wanderlab_grid::random::Stream;

use crate::{Board, Colour};

#[derive(Clone, Debug)]
pub(crate) struct Homes {
    /// Every place once: the reds' homes, the greens', then the empty ones. An inhabitant is its index here.
    places: Vec<u32>,
    /// For each empty place, its index in `places`.
    slots: Vec<u32>,
    reds: u32,
    inhabitants: u32,
}

impl Homes {
    /// Places the inhabitants uniformly at random, by the first steps of a Fisher–Yates shuffle.
    pub fn scatter(size: u32, [reds, greens]: [u32; 2], stream: &mut Stream) -> (Self, Board) {
        let area = size * size;
        let mut places: Vec<u32> = (0..area).collect();
        let mut cells = vec![None; area as usize];
        for inhabitant in 0..reds + greens {
            places.swap(inhabitant as usize, (inhabitant + stream.below(area - inhabitant)) as usize);
            cells[places[inhabitant as usize] as usize] = Some(Colour::BOTH[usize::from(inhabitant >= reds)]);
        }
        (Self::new(places, reds, greens), Board { size, cells })
    }

    /// Lists each kind of place in reading order.
    pub fn of(board: &Board) -> Self {
        let holding =
            |kind| (0..).zip(&board.cells).filter(move |&(_, &cell)| cell == kind).map(|(place, _)| place);
        let places = [Some(Colour::Red), Some(Colour::Green), None].into_iter().flat_map(holding).collect();
        Self::new(places, board.count(Colour::Red), board.count(Colour::Green))
    }

    fn new(places: Vec<u32>, reds: u32, greens: u32) -> Self {
        let mut slots = vec![0; places.len()];
        for slot in reds + greens..places.len() as u32 {
            slots[places[slot as usize] as usize] = slot;
        }
        Self { places, slots, reds, inhabitants: reds + greens }
    }

    #[inline(always)]
    pub fn inhabitants(&self) -> u32 {
        self.inhabitants
    }

    #[inline(always)]
    pub fn reds(&self) -> u32 {
        self.reds
    }

    #[inline(always)]
    pub fn homes(&self) -> &[u32] {
        &self.places[..self.inhabitants as usize]
    }

    #[inline(always)]
    pub fn home(&self, inhabitant: u32) -> u32 {
        self.places[inhabitant as usize]
    }

    #[inline(always)]
    pub fn colour(&self, inhabitant: u32) -> Colour {
        if inhabitant < self.reds { Colour::Red } else { Colour::Green }
    }

    #[inline(always)]
    pub fn empty_places(&self) -> &[u32] {
        &self.places[self.inhabitants as usize..]
    }

    /// The old home takes the new one's slot among the empty places.
    #[inline]
    pub fn relocate(&mut self, inhabitant: u32, to: u32) {
        let (from, slot) = (self.home(inhabitant), self.slots[to as usize]);
        self.places[inhabitant as usize] = to;
        self.places[slot as usize] = from;
        self.slots[from as usize] = slot;
    }
}
