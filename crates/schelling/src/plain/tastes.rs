//! What each kind of inhabitant makes of each outlook, worked out once where those are few.

use super::Plain;
use super::counts::{Counts, Outlook};
use super::happiness::Around;
use super::wishes::{Person, Wishes};
use crate::general::Colour;

/// An inhabitant, in the few bytes that a round needs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Resident {
    pub home: u32,
    pub colour: Colour,
    pub kind: u8,
}

/// Tables by outlook. They are empty for wide neighbourhoods, and under a spread, where everyone has its own rule.
#[derive(Clone, Debug, Default)]
pub(super) struct Tastes {
    utilities: Vec<f64>,
    appeals: Vec<f64>,
    is_unhappy: Vec<bool>,
}

/// Under noise T, exp((utility − 1) ÷ T).
fn appeal(utility: f64, noise: f64) -> f64 {
    libm::exp((utility - 1.0) / noise)
}

impl Tastes {
    pub fn new(wishes: &Wishes, counts: &Counts, places_around: u16, noise: f64) -> Self {
        let Some(outlooks) = counts.outlooks().filter(|_| !wishes.has_spread) else { return Self::default() };
        let appeals = vec![0.0; if noise > 0.0 { outlooks } else { 0 }];
        let mut tastes = Self { utilities: vec![0.0; outlooks], appeals, is_unhappy: vec![true; outlooks] };
        for (kind, &colour) in (0..).zip(&counts.kinds) {
            let rule =
                if kind < counts.ordinary_kinds { wishes.rules[colour] } else { wishes.exception_rule };
            for around in
                (0..=places_around).flat_map(|all| (0..=all).map(move |alike| Around { alike, all }))
            {
                let (outlook, utility) =
                    (counts.pack(kind, around) as usize, wishes.feelings.utility(rule, around));
                (tastes.utilities[outlook], tastes.is_unhappy[outlook]) = (utility, utility < 1.0);
                if let Some(tabled) = tastes.appeals.get_mut(outlook) {
                    *tabled = appeal(utility, noise);
                }
            }
        }
        tastes
    }

    pub fn utilities(&self) -> &[f64] {
        &self.utilities
    }

    #[inline(always)]
    pub fn utility(&self, outlook: Outlook) -> Option<f64> {
        self.utilities.get(outlook as usize).copied()
    }
}

impl Plain {
    #[inline(always)]
    pub(super) fn person(&self, who: Resident) -> Person {
        self.wishes.person(who.home, who.colour)
    }

    #[inline(always)]
    pub(super) fn outlook(&self, who: Resident, place: u32) -> Outlook {
        self.counts.outlook(place, who.kind)
    }

    #[inline(always)]
    pub(super) fn utility(&self, who: Resident, outlook: Outlook) -> f64 {
        match self.tastes.utility(outlook) {
            Some(utility) => utility,
            None => self.untabled_utility(who.home, who.kind, outlook),
        }
    }

    #[cold]
    fn untabled_utility(&self, home: u32, kind: u8, outlook: Outlook) -> f64 {
        self.wishes.person(home, self.counts.kinds[usize::from(kind)]).utility(self.counts.unpack(outlook))
    }

    #[inline(always)]
    pub(super) fn utility_at(&self, who: Resident, place: u32) -> f64 {
        self.utility(who, self.outlook(who, place))
    }

    #[inline(always)]
    pub(super) fn suits(&self, who: Resident, place: u32) -> bool {
        self.utility_at(who, place) >= 1.0
    }

    #[inline(always)]
    pub(super) fn appeal(&self, who: Resident, outlook: Outlook) -> f64 {
        match self.tastes.appeals.get(outlook as usize) {
            Some(&appeal) => appeal,
            None => self.untabled_appeal(who.home, who.kind, outlook),
        }
    }

    #[cold]
    fn untabled_appeal(&self, home: u32, kind: u8, outlook: Outlook) -> f64 {
        appeal(self.untabled_utility(home, kind, outlook), self.noise)
    }

    /// Whether no appeal, nor a product of two, is too small for a float.
    #[inline(always)]
    pub(super) fn are_appeals_floats(&self) -> bool {
        self.noise >= 0.004
    }

    /// How many of the first are happy. Most rounds are played here.
    #[inline(always)]
    pub(super) fn happy_ones(&self, inhabitants: &[u32]) -> usize {
        let (is_unhappy, outlooks) = (&self.tastes.is_unhappy[..], self.counts.narrow_outlooks());
        if is_unhappy.is_empty() {
            return self.happy_ones_untabled(inhabitants);
        }
        let is_happy = |&&who: &&u32| !is_unhappy[usize::from(outlooks[self.spots[who as usize] as usize])];
        inhabitants.iter().take_while(is_happy).count()
    }

    #[inline(never)]
    fn happy_ones_untabled(&self, inhabitants: &[u32]) -> usize {
        if !self.own_rules.is_empty() {
            let is_happy = |&&who: &&u32| {
                let outlook = self.counts.narrow_outlooks()[self.spots[who as usize] as usize];
                self.wishes
                    .feelings
                    .is_happy(self.own_rules[who as usize], self.counts.unpack(outlook.into()))
            };
            return inhabitants.iter().take_while(is_happy).count();
        }
        let is_happy = |&&who: &&u32| {
            let who = self.resident(who);
            self.person(who).is_happy(self.counts.around(who.home, who.colour))
        };
        inhabitants.iter().take_while(is_happy).count()
    }
}
