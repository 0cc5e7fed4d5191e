//! The empty places filed by their neighbours, so that a mover need not visit them all.
//!
//! A colour's index is made when it is first needed, and brought up to date on demand, around the moves since.

use std::collections::BTreeMap;

use super::Plain;
use super::happiness::Around;
use super::neighbourhood::Layout;
use super::wishes::Person;
use crate::general::Colour;
use crate::homes::Homes;

#[derive(Clone, Debug, Default)]
pub(super) struct Vacancies([Option<Index>; 8]);

/// A vacancy is a position in [`Homes::empty_places`].
#[derive(Clone, Debug, Default)]
struct Index {
    drawers: BTreeMap<Around, Vec<u32>>,
    /// Each vacancy's drawer, and where it is in there.
    filed: Vec<(Around, u32)>,
    /// The places left or taken since it was up to date.
    changed: Vec<u32>,
}

impl Index {
    fn file(&mut self, vacancy: u32, around: Around) -> (Around, u32) {
        let drawer = self.drawers.entry(around).or_default();
        drawer.push(vacancy);
        (around, drawer.len() as u32 - 1)
    }

    fn refile(&mut self, vacancy: u32, around: Around) {
        let (old, position) = self.filed[vacancy as usize];
        let Some(drawer) = self.drawers.get_mut(&old).filter(|_| old != around) else { return };
        drawer.swap_remove(position as usize);
        if let Some(&moved) = drawer.get(position as usize) {
            self.filed[moved as usize].1 = position;
        } else if drawer.is_empty() {
            self.drawers.remove(&old);
        }
        self.filed[vacancy as usize] = self.file(vacancy, around);
    }
}

impl Vacancies {
    /// An index that would be dearer to mend than to make again is dropped.
    pub fn note_move(&mut self, places: [u32; 2], layout: &Layout, homes: &Homes) {
        for index in &mut self.0 {
            index.iter_mut().for_each(|index| index.changed.extend(places));
            index.take_if(|index| {
                index.changed.len() as u64 * layout.places_around() > 8 * homes.empty_places().len() as u64
            });
        }
    }
}

impl Around {
    pub(super) fn without_one_alike(self) -> Self {
        Self { alike: self.alike - 1, all: self.all - 1 }
    }
}

impl Plain {
    /// Takes the index of `colour` out, up to date.
    fn fresh_index(&mut self, colour: Colour) -> Index {
        let mut index = self.vacancies.0[colour].take().unwrap_or_default();
        let unfiled = index.filed.len();
        for (vacancy, &place) in (unfiled as u32..).zip(&self.homes.empty_places()[unfiled..]) {
            let filed = index.file(vacancy, self.counts.around(place, colour));
            index.filed.push(filed);
            self.effort += 4;
        }
        for centre in std::mem::take(&mut index.changed) {
            for place in self.empty_places_in(&self.layout, centre) {
                index.refile(self.homes.vacancy(place), self.counts.around(place, colour));
            }
            self.effort += 2 * self.layout.places_around();
        }
        self.effort += 4 * index.drawers.len() as u64;
        index
    }

    /// Each kind of neighbours that an empty place has for `colour`, with the number of such places.
    pub(super) fn kinds_of_vacancy(&mut self, colour: Colour) -> Vec<(Around, u32)> {
        let index = self.fresh_index(colour);
        let kinds = index.drawers.iter().map(|(&around, drawer)| (around, drawer.len() as u32)).collect();
        self.vacancies.0[colour] = Some(index);
        kinds
    }

    /// The prospects of all the empty places for `person`, each with its number of places.
    pub(super) fn all_offers(&mut self, person: Person) -> Vec<(Around, u32)> {
        let mut offers = self.kinds_of_vacancy(person.colour);
        let kinds = offers.len();
        // The places next door were filed with the mover among their neighbours.
        for place in self.empty_places_in(&self.layout, person.home) {
            let filed = self.counts.around(place, person.colour);
            let kind = offers[..kinds].partition_point(|&(around, _)| around < filed);
            offers[kind].1 -= 1;
            offers.push((filed.without_one_alike(), 1));
        }
        offers.retain(|&(_, places)| places > 0);
        offers
    }

    /// All the empty places whose prospect `suits`, in no order.
    pub(super) fn all_suitable(&mut self, person: Person, suits: impl Fn(Around) -> bool) -> Vec<u32> {
        let index = self.fresh_index(person.colour);
        let mut places = self.empty_places_in(&self.layout, person.home);
        places.retain(|&place| suits(self.prospect(person, place)));
        for (_, drawer) in index.drawers.iter().filter(|&(&around, _)| suits(around)) {
            let filed = drawer.iter().map(|&vacancy| self.homes.empty_places()[vacancy as usize]);
            places.extend(filed.filter(|&place| !self.layout.are_neighbours(person.home, place)));
        }
        self.effort += places.len() as u64;
        self.vacancies.0[person.colour] = Some(index);
        places
    }
}
