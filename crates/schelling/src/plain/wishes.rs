//! Each inhabitant's own rule: its colour's or the exceptions', shifted by the spread.

use wanderlab_grid::random::{Purpose, Stream};

use super::happiness::{Around, Feelings};
use crate::general::{Change, Colour, Rule, Settings, WHOLE, exactly};
use crate::homes::Homes;
use crate::placement::sample;

/// What sets someone apart from its colour. It is drawn once, and moves with the inhabitant.
#[derive(Clone, Copy, Debug, Default)]
struct Quirk {
    is_exception: bool,
    /// Of the lower bound, in hundredths.
    shift: i16,
}

#[derive(Clone, Debug)]
pub(crate) struct Wishes {
    pub feelings: Feelings,
    pub rules: [Rule; 8],
    pub exception_rule: Rule,
    pub has_spread: bool,
    /// By place. It is empty where nobody has any.
    quirks: Vec<Quirk>,
}

/// An inhabitant, with all that it needs to judge a place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Person {
    pub home: u32,
    pub colour: Colour,
    pub rule: Rule,
    pub is_exception: bool,
    pub(super) feelings: Feelings,
}

impl Person {
    #[inline(always)]
    pub fn is_happy(&self, around: Around) -> bool {
        self.feelings.is_happy(self.rule, around)
    }

    #[inline(always)]
    pub fn utility(&self, around: Around) -> f64 {
        self.feelings.utility(self.rule, around)
    }
}

impl Wishes {
    pub fn draw(settings: &Settings, homes: &Homes, seed: u64) -> Self {
        let [rows, columns] = settings.shape();
        let mut quirks = Vec::new();
        if settings.has_personal_rules() {
            quirks.resize((rows * columns) as usize, Quirk::default());
            let spread = (100.0 * settings.spread).round() as u32;
            for colour in Colour::ALL {
                let mut own: Vec<u32> = homes.of_colour(colour).map(|who| homes.home(who)).collect();
                let mut stream = Stream::new(seed, Purpose::Spread, colour as u64);
                for &home in &own {
                    quirks[home as usize].shift = stream.below(2 * spread + 1) as i16 - spread as i16;
                }
                let count = (own.len() as u128 * exactly(settings.exceptions) + WHOLE / 2) / WHOLE;
                let mut stream = Stream::new(seed, Purpose::Exceptions, colour as u64);
                for &mut home in sample(&mut own, count as u32, &mut stream) {
                    quirks[home as usize].is_exception = true;
                }
            }
        }
        let rules = Colour::ALL.map(|colour| settings.rule_of(colour));
        Self {
            feelings: Feelings::of(settings),
            rules,
            exception_rule: settings.exception_rule.unwrap_or_default(),
            has_spread: settings.spread > 0.0,
            quirks,
        }
    }

    #[inline(always)]
    pub fn person(&self, home: u32, colour: Colour) -> Person {
        let Quirk { is_exception, shift } = self.quirks.get(home as usize).copied().unwrap_or_default();
        let Rule { min, max } = if is_exception { self.exception_rule } else { self.rules[colour] };
        let rule = Rule { min: min.saturating_add_signed(shift.into()).min(max), max };
        Person { home, colour, rule, is_exception, feelings: self.feelings }
    }

    #[inline(always)]
    pub fn exchange(&mut self, from: u32, to: u32) {
        if !self.quirks.is_empty() {
            self.quirks.swap(from as usize, to as usize);
        }
    }

    pub fn apply(&mut self, change: &Change, columns: u32) {
        self.rules = Colour::ALL.map(|colour| change.rules[colour].unwrap_or(self.rules[colour]));
        self.exception_rule = change.exception_rule.unwrap_or(self.exception_rule);
        for (place, _) in &change.painted {
            if let Some(quirk) = self.quirks.get_mut((place.row * columns + place.column) as usize) {
                *quirk = Quirk::default();
            }
        }
    }
}
