//! The empty places filed by their neighbours, so that a mover need not visit them all.
//!
//! A colour's index is made when it is first needed, and brought up to date on demand, around the changes since. The
//! order within it is part of what a seed means, so only rounds may use it.

use super::Plain;
use super::happiness::Around;
use super::neighbourhood::Layout;
use crate::general::{Cell, Colour};
use crate::homes::Homes;

/// A kind of neighbours, and the vacancies that have it: positions in [`Homes::empty_places`].
pub(super) type Drawer = (Around, Vec<u32>);

#[derive(Clone, Debug, Default)]
pub(super) struct Vacancies {
    indices: [Index; 8],
    /// A bit for each colour whose index is made.
    made: u8,
}

#[derive(Clone, Debug, Default)]
struct Index {
    drawers: Vec<Drawer>,
    /// By `all` and then by `alike`: a drawer's number plus one, or 0.
    numbers: Vec<Vec<u32>>,
    /// Each vacancy's drawer, and where it is in there.
    filed: Vec<(u32, u32)>,
    /// The places left or taken since it was up to date.
    changed: Vec<u32>,
}

impl Index {
    #[inline(always)]
    fn file(&mut self, vacancy: u32, around: Around) -> (u32, u32) {
        let (all, alike) = (usize::from(around.all), usize::from(around.alike));
        let number = match self.numbers.get(all).and_then(|numbers| numbers.get(alike)) {
            Some(&number @ 1..) => number - 1,
            _ => self.add_drawer(around),
        };
        let drawer = &mut self.drawers[number as usize].1;
        drawer.push(vacancy);
        (number, drawer.len() as u32 - 1)
    }

    #[cold]
    fn add_drawer(&mut self, around: Around) -> u32 {
        let (all, alike) = (usize::from(around.all), usize::from(around.alike));
        self.numbers.resize(self.numbers.len().max(all + 1), Vec::new());
        self.numbers[all].resize(all + 1, 0);
        self.drawers.push((around, Vec::new()));
        self.numbers[all][alike] = self.drawers.len() as u32;
        self.drawers.len() as u32 - 1
    }

    #[inline(always)]
    fn refile(&mut self, vacancy: u32, around: Around) {
        let (number, position) = self.filed[vacancy as usize];
        let (old, drawer) = &mut self.drawers[number as usize];
        if *old != around {
            let last = drawer[drawer.len() - 1];
            drawer.swap_remove(position as usize);
            self.filed[last as usize].1 = position;
            self.filed[vacancy as usize] = self.file(vacancy, around);
        }
    }
}

impl Vacancies {
    /// Notes that the neighbours of `place` have changed, for the `colours` whose bits are given. An index that
    /// would be dearer to mend than to make again is dropped, as is one that has gathered many empty drawers.
    #[inline(always)]
    pub fn note(&mut self, place: u32, colours: u8, layout: &Layout, homes: &Homes) {
        let mut left = self.made & colours;
        while left != 0 {
            let (colour, empties) = (left.trailing_zeros(), homes.empty_places().len());
            let index = &mut self.indices[colour as usize];
            if index.changed.last() != Some(&place) {
                index.changed.push(place);
            }
            if index.changed.len() as u64 * layout.places_around() > 2 * empties as u64
                || index.drawers.len() > 2 * empties
            {
                self.made &= !(1 << colour);
            }
            left &= left - 1;
        }
    }
}

impl Plain {
    /// The drawers of `colour`, up to date. Some are empty.
    pub(super) fn drawers(&mut self, colour: Colour) -> &[Drawer] {
        let Self { vacancies: Vacancies { indices, made }, homes, counts, layout, board, effort, .. } = self;
        let (index, empty) = (&mut indices[colour], homes.empty_places());
        if *made >> colour as u8 & 1 == 0 {
            *made |= 1 << colour as u8;
            if index.drawers.len() > empty.len() {
                *index = Index::default();
            }
            index.drawers.iter_mut().for_each(|(_, drawer)| drawer.clear());
            index.filed.clear();
            index.changed.clear();
            for (vacancy, &place) in (0..).zip(empty) {
                let filed = index.file(vacancy, counts.around(place, colour));
                index.filed.push(filed);
            }
            *effort += 3 * empty.len() as u64;
        }
        while let Some(centre) = index.changed.pop() {
            layout.for_each_run(centre, |run| {
                for place in
                    run.filter(|&place| board.cells()[place] == Cell::Empty).map(|place| place as u32)
                {
                    index.refile(homes.vacancy(place), counts.around(place, colour));
                }
            });
            *effort += 2 * layout.places_around();
        }
        &index.drawers
    }
}
