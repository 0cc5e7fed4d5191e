//! Who lives where, as lists from which an inhabitant or an empty place is drawn in one step.

use std::ops::Range;

use super::person::{Kind, Person};
use crate::board::{Board, Colour};
use crate::rules::happiness::Individuality;

/// A home and its inhabitant's kind, which an idle round so finds in one load. The largest board's places need 24 bits.
#[derive(Clone, Copy, Debug)]
struct Entry(u32);

impl Entry {
    fn new(home: u32, kind: Kind) -> Self {
        Self(home << 8 | kind.index() as u32)
    }

    fn home(self) -> u32 {
        self.0 >> 8
    }

    fn kind(self) -> Kind {
        Kind::from_index(usize::from(self.0 as u8))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Homes {
    /// By inhabitant.
    entries: Vec<Entry>,
    /// The empty places. A *vacancy* is a position in this list.
    empty: Vec<u32>,
    /// By place: the number of its inhabitant, or its vacancy.
    numbers: Vec<u32>,
    /// The first inhabitant of each colour, and at the end how many there are.
    firsts: [u32; 9],
    has_exceptions: bool,
}

impl Homes {
    /// `places` lists the homes colour after colour, and then the empty places.
    pub fn new(board: &Board, mut places: Vec<u32>, individualities: &[Individuality]) -> Self {
        let mut firsts = [0; 9];
        for colour in Colour::ALL {
            firsts[colour as usize + 1] = firsts[colour as usize] + board.count(colour);
        }
        let empty = places.split_off(board.inhabitants() as usize);
        let mut numbers = vec![0; board.cells().len()];
        for list in [&places, &empty] {
            for (number, &place) in (0..).zip(list) {
                numbers[place as usize] = number;
            }
        }
        let has_exceptions = individualities.iter().any(|own| own.is_exception);
        let entries = places.into_iter().map(Entry).collect();
        let mut homes = Self { entries, empty, numbers, firsts, has_exceptions };
        for colour in Colour::ALL {
            for number in homes.of_colour(colour) {
                let is_exception = individualities.get(number as usize).is_some_and(|own| own.is_exception);
                let entry = &mut homes.entries[number as usize];
                *entry = Entry::new(entry.0, Kind::new(colour, is_exception));
            }
        }
        homes
    }

    pub fn inhabitants(&self) -> u32 {
        self.entries.len() as u32
    }

    /// The numbers of those who have `colour`.
    pub fn of_colour(&self, colour: Colour) -> Range<u32> {
        self.firsts[colour as usize]..self.firsts[colour as usize + 1]
    }

    /// The numbers of those who have the colour of `person`.
    pub fn alike(&self, person: Person) -> Range<u32> {
        let colour = person.kind.colour_index();
        self.firsts[colour]..self.firsts[colour + 1]
    }

    pub fn person(&self, number: u32) -> Person {
        let entry = self.entries[number as usize];
        Person { number, home: entry.home(), kind: entry.kind() }
    }

    /// Someone must live at `home`.
    pub fn person_at(&self, home: u32) -> Person {
        self.person(self.numbers[home as usize])
    }

    /// The same where the `colour` is known. On a large board that mostly spares a load from outside the cache.
    pub fn person_of_colour_at(&self, home: u32, colour: Colour) -> Person {
        if self.has_exceptions {
            return self.person_at(home);
        }
        Person { number: self.numbers[home as usize], home, kind: Kind::new(colour, false) }
    }

    /// Everyone, from the inhabitant `first` on and round again to it.
    pub fn everyone_from(&self, first: u32) -> impl Iterator<Item = Person> + Clone {
        (first..self.inhabitants()).chain(0..first).map(|number| self.person(number))
    }

    /// Everyone who has that `colour`.
    pub fn everyone_of(&self, colour: Colour) -> impl Iterator<Item = Person> {
        self.of_colour(colour).map(|number| self.person(number))
    }

    pub fn empty_places(&self) -> &[u32] {
        &self.empty
    }

    pub fn vacancies(&self) -> u32 {
        self.empty.len() as u32
    }

    pub fn vacancy_of(&self, empty_place: u32) -> u32 {
        self.numbers[empty_place as usize]
    }

    /// The old home takes over the new one's vacancy.
    pub fn relocate(&mut self, mover: Person, to: u32) {
        let vacancy = self.vacancy_of(to);
        self.empty[vacancy as usize] = mover.home;
        self.numbers[mover.home as usize] = vacancy;
        self.house(mover, to);
    }

    pub fn trade(&mut self, one: Person, other: Person) {
        self.house(one, other.home);
        self.house(other, one.home);
    }

    fn house(&mut self, person: Person, home: u32) {
        self.entries[person.number as usize] = Entry::new(home, person.kind);
        self.numbers[home as usize] = person.number;
    }
}
