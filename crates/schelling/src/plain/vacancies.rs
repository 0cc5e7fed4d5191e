//! The empty places filed by their neighbours, so that a mover need not visit them all.
//!
//! A colour's index is made when it is first needed, and brought up to date on demand, around the changes since. The
//! order within it is part of what a seed means, so only rounds may use it.

use super::Plain;
use super::counts::{Counts, Outlook};
use super::happiness::Around;
use super::neighbourhood::Layout;
use super::tastes::Resident;
use crate::general::{Board, Cell, Colour};

/// A kind of neighbours, and the vacancies that have it: positions in `Homes::empty_places`.
pub(super) type Drawer = (Outlook, Vec<u32>);

#[derive(Clone, Debug, Default)]
pub(super) struct Vacancies {
    indices: [Index; 8],
    /// A bit for each colour whose index is made.
    made: u8,
}

#[derive(Clone, Debug, Default)]
struct Index {
    drawers: Vec<Drawer>,
    /// Their numbers, each with its utility under the colour's rule, highest first. The newest may be missing.
    ranking: Vec<(u32, f64)>,
    /// By `all` and then by `alike`: a drawer's number plus one, or 0.
    numbers: Vec<Vec<u32>>,
    /// Each vacancy's drawer, and where it is in there.
    filed: Vec<(u32, u32)>,
    /// The places left or taken since it was up to date.
    changed: Vec<u32>,
}

impl Index {
    #[inline(always)]
    fn file(&mut self, vacancy: u32, outlook: Outlook, counts: &Counts) -> (u32, u32) {
        let around = counts.unpack(outlook);
        let (all, alike) = (usize::from(around.all), usize::from(around.alike));
        let number = match self.numbers.get(all).and_then(|numbers| numbers.get(alike)) {
            Some(&number @ 1..) => number - 1,
            _ => self.add_drawer(outlook, around),
        };
        let drawer = &mut self.drawers[number as usize].1;
        drawer.push(vacancy);
        (number, drawer.len() as u32 - 1)
    }

    #[cold]
    fn add_drawer(&mut self, outlook: Outlook, around: Around) -> u32 {
        let (all, alike) = (usize::from(around.all), usize::from(around.alike));
        self.numbers.resize(self.numbers.len().max(all + 1), Vec::new());
        self.numbers[all].resize(all + 1, 0);
        self.drawers.push((outlook, Vec::new()));
        self.numbers[all][alike] = self.drawers.len() as u32;
        self.drawers.len() as u32 - 1
    }

    #[inline(always)]
    fn refile(&mut self, vacancy: u32, outlook: Outlook, counts: &Counts) {
        let (number, position) = self.filed[vacancy as usize];
        let (old, drawer) = &mut self.drawers[number as usize];
        if *old != outlook {
            let last = drawer[drawer.len() - 1];
            drawer.swap_remove(position as usize);
            self.filed[last as usize].1 = position;
            self.filed[vacancy as usize] = self.file(vacancy, outlook, counts);
        }
    }
}

impl Vacancies {
    /// Notes a move. An index that would be dearer to mend than to make again is dropped.
    #[inline(always)]
    pub fn note(&mut self, places: [u32; 2], layout: &Layout, empties: u32) {
        let mut left = self.made;
        while left != 0 {
            let colour = left.trailing_zeros();
            let index = &mut self.indices[colour as usize];
            index.changed.extend(places);
            if index.changed.len() as u64 * layout.places_around() > 2 * u64::from(empties) {
                self.made &= !(1 << colour);
            }
            left &= left - 1;
        }
    }

    #[inline(always)]
    fn is_made(&self, colour: Colour) -> bool {
        self.made >> colour as u8 & 1 == 1
    }

    /// Some are empty.
    pub fn drawers(&self, colour: Colour) -> &[Drawer] {
        &self.indices[colour].drawers
    }

    pub fn ranking(&self, colour: Colour) -> &[(u32, f64)] {
        &self.indices[colour].ranking
    }

    pub fn drawer_of(&self, vacancy: u32, colour: Colour) -> u32 {
        self.indices[colour].filed[vacancy as usize].0
    }

    /// Moves a vacancy within its drawer.
    pub fn put_at(&mut self, position: u32, vacancy: u32, colour: Colour) {
        let Index { drawers, filed, .. } = &mut self.indices[colour];
        let (number, old_position) = filed[vacancy as usize];
        let drawer = &mut drawers[number as usize].1;
        filed.swap(vacancy as usize, drawer[position as usize] as usize);
        drawer.swap(position as usize, old_position as usize);
    }
}

/// Room to list the empty places of a neighbourhood.
#[derive(Clone, Debug, Default)]
pub(super) struct Nearby(Vec<u32>);

impl Nearby {
    /// The centre is among them if it is empty.
    #[inline(always)]
    pub fn find(&mut self, centre: u32, layout: &Layout, board: &Board) -> &[u32] {
        self.0.resize(self.0.len().max(layout.places_around() as usize + 1), 0);
        let (room, mut found) = (&mut self.0[..], 0);
        layout.for_each_run(
            centre,
            #[inline(always)]
            |run| {
                // Every place is written down and only the empty ones are kept, which needs no branch.
                for (place, &cell) in (run.start as u32..).zip(&board.cells()[run]) {
                    room[found] = place;
                    found += usize::from(cell == Cell::Empty);
                }
            },
        );
        &room[..found]
    }
}

impl Plain {
    /// Each move stirs up two neighbourhoods, which may cost more than a look at every empty place.
    #[inline(always)]
    pub(super) fn is_index_worthwhile(&self) -> bool {
        u64::from(self.empties()) > 16 * self.layout.places_around()
    }

    /// How many more places are worth trying at random because the index is behind.
    #[inline(always)]
    pub(super) fn tries_to_save_the_index(&self, colour: Colour) -> u32 {
        if self.vacancies.is_made(colour) {
            self.vacancies.indices[colour].changed.len() as u32 * self.layout.places_around() as u32
        } else if self.is_index_worthwhile() {
            self.empties() / 4
        } else {
            0
        }
    }

    /// Completes the ranking, for someone who follows its colour's rule.
    #[inline(always)]
    pub(super) fn rank_drawers(&mut self, who: Resident) {
        for number in self.vacancies.ranking(who.colour).len()..self.vacancies.drawers(who.colour).len() {
            let utility = self.utility(who, self.vacancies.drawers(who.colour)[number].0);
            let ranking = &mut self.vacancies.indices[who.colour].ranking;
            ranking.insert(ranking.partition_point(|&(_, other)| other >= utility), (number as u32, utility));
        }
    }

    /// Brings the index of a lifted mover's colour up to date, with the mover at home.
    pub(super) fn update_index(&mut self, Resident { home, colour, .. }: Resident) {
        let is_made = self.vacancies.is_made(colour);
        let Self { vacancies, homes, counts, layout, board, nearby, effort, .. } = self;
        let (index, empty) = (&mut vacancies.indices[colour], homes.empty_places());
        if is_made && index.changed.is_empty() {
            return;
        }
        counts.stamp(colour, home, 1, layout);
        let is_cluttered = index.drawers.len() > 2 * empty.len();
        if is_cluttered {
            *index = Index::default();
        }
        if is_cluttered || !is_made {
            vacancies.made |= 1 << colour as u8;
            index.drawers.iter_mut().for_each(|(_, drawer)| drawer.clear());
            index.filed.clear();
            index.changed.clear();
            for (vacancy, &place) in (0..).zip(empty) {
                let filed = index.file(vacancy, counts.outlook(place, colour as u8), counts);
                index.filed.push(filed);
            }
            *effort += 3 * empty.len() as u64;
        }
        while let Some(centre) = index.changed.pop() {
            for &place in nearby.find(centre, layout, board) {
                index.refile(homes.vacancy(place), counts.outlook(place, colour as u8), counts);
            }
            *effort += 2 * layout.places_around();
        }
        counts.stamp(colour, home, -1, layout);
    }
}
