//! All that a lifted mover sees, as a list of offers, and a draw among them.

use super::Plain;
use super::counts::Outlook;
use super::happiness::Around;
use super::tastes::Resident;

/// Empty places with one kind of neighbours.
#[derive(Clone, Copy, Debug)]
pub(super) struct Offer {
    pub outlook: Outlook,
    pub utility: f64,
    places: u32,
    source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    /// The first places of this drawer of the index.
    Drawer(u32),
    Place(u32),
}

impl Plain {
    /// Lists the places seen whose utility is at least `floor`.
    #[inline(never)]
    pub(super) fn gather_offers(&mut self, who: Resident, floor: f64) {
        self.offers.clear();
        if let Some(looks) = self.looks {
            let mut offers = std::mem::take(&mut self.offers);
            self.look(looks, |town, _, place| {
                offers.extend(town.offer_of(who, place, floor));
                false
            });
            self.offers = offers;
        } else if self.is_index_worthwhile() {
            self.offer_drawers(who, floor);
        } else {
            let (person, mut offers) = (self.person(who), std::mem::take(&mut self.offers));
            for &place in self.homes.empty_places() {
                let around = self.counts.around(place, who.colour);
                let outlook = self.counts.pack(who.kind, around);
                let utility = match self.tastes.utility(outlook) {
                    Some(utility) => utility,
                    // Happiness needs no division.
                    None if floor >= 1.0 => f64::from(person.is_happy(around)),
                    None => person.utility(around),
                };
                if utility >= floor {
                    offers.push(Offer { outlook, utility, places: 1, source: Source::Place(place) });
                }
            }
            self.offers = offers;
            self.effort += 2 * u64::from(self.empties());
        }
    }

    #[inline(always)]
    fn offer_of(&self, who: Resident, place: u32, floor: f64) -> Option<Offer> {
        let outlook = self.outlook(who, place);
        let utility = self.utility(who, outlook);
        (utility >= floor).then_some(Offer { outlook, utility, places: 1, source: Source::Place(place) })
    }

    fn offer_drawers(&mut self, who: Resident, floor: f64) {
        self.update_index(who);
        // The drawers are those of its colour's ordinary kind.
        let to_its_kind = self.counts.pack(who.kind - who.colour as u8, Around::default());
        let has_common_rule = who.kind == who.colour as u8 && !self.wishes.has_spread;
        if has_common_rule {
            self.rank_drawers(who);
        }
        let (drawers, mut offers) = (self.vacancies.drawers(who.colour), std::mem::take(&mut self.offers));
        let mut offer = |&(number, utility): &(u32, f64)| {
            let (outlook, drawer) = &drawers[number as usize];
            if (utility >= floor) & !drawer.is_empty() {
                let (outlook, places) = (outlook + to_its_kind, drawer.len() as u32);
                offers.push(Offer { outlook, utility, places, source: Source::Drawer(number) });
            }
        };
        if has_common_rule {
            self.vacancies
                .ranking(who.colour)
                .iter()
                .take_while(|(_, utility)| *utility >= floor)
                .for_each(offer);
        } else {
            for (number, (outlook, _)) in (0..).zip(drawers) {
                offer(&(number, self.utility(who, outlook + to_its_kind)));
            }
        }
        self.effort += drawers.len() as u64 + self.layout.places_around();
        self.offers = offers;
        // The places next door are filed with the mover among their neighbours, so they are offered singly.
        let mut next_door = std::mem::take(&mut self.nearby);
        for &place in next_door.find(who.home, &self.layout, &self.board) {
            let vacancy = self.homes.vacancy(place);
            let drawer = Source::Drawer(self.vacancies.drawer_of(vacancy, who.colour));
            if let Some(offer) = self.offers.iter_mut().find(|offer| offer.source == drawer) {
                offer.places -= 1;
                self.vacancies.put_at(offer.places, vacancy, who.colour);
            }
            self.offers.extend(self.offer_of(who, place, floor));
        }
        self.nearby = next_door;
    }

    pub(super) fn best_offer(&self) -> f64 {
        let utilities = self.offers.iter().filter(|offer| offer.places > 0).map(|offer| offer.utility);
        utilities.fold(f64::MIN, |top, utility| if utility > top { utility } else { top })
    }

    /// Among the offers and home, each place with its `tickets`.
    #[inline(never)]
    pub(super) fn hold_lottery(
        &mut self,
        who: Resident,
        at_home: f64,
        tickets: &dyn Fn(&Self, &Offer) -> f64,
    ) -> Option<u32> {
        let (mut totals, mut total) = (std::mem::take(&mut self.totals), 0.0);
        totals.clear();
        totals.extend(self.offers.iter().map(|offer| {
            total += if offer.places > 0 { f64::from(offer.places) * tickets(self, offer) } else { 0.0 };
            total
        }));
        let drawn = self.choices.fraction() * (total + at_home);
        let won = self.offers.get(totals.partition_point(|&total| total <= drawn)).copied();
        self.totals = totals;
        let rank = self.choices.below(won?.places);
        won.map(|offer| self.place_of(offer, rank, who))
    }

    fn place_of(&self, offer: Offer, rank: u32, who: Resident) -> u32 {
        match offer.source {
            Source::Place(place) => place,
            Source::Drawer(number) => {
                let (_, drawer) = &self.vacancies.drawers(who.colour)[number as usize];
                self.homes.empty_places()[drawer[rank as usize] as usize]
            }
        }
    }

    /// The places seen where `who` would be happy, in no order.
    pub(super) fn all_suitable(&mut self, who: Resident) -> Vec<u32> {
        self.gather_offers(who, 1.0);
        let mut places = Vec::new();
        for &offer in &self.offers {
            places.extend((0..offer.places).map(|rank| self.place_of(offer, rank, who)));
        }
        self.effort += places.len() as u64;
        places
    }
}
