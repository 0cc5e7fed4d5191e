//! Seeded random streams that give the same numbers on every platform.
//!
//! The generator is Blackman and Vigna's xoshiro256++, seeded through SplitMix64. A stream belongs to
//! a purpose and a unit of work, never to a thread.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

/// What a stream is for. The numbers are part of what a seed means.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Ship = 1,
    Squadron = 2,
    Placement = 3,
    Turns = 4,
    Destinations = 5,
    Replicates = 6,
    Exceptions = 7,
    Spread = 8,
    Restlessness = 9,
    CloseCalls = 10,
    FleetShip = 11,
}

fn seeder(seed: u64, purpose: Purpose, unit: u64) -> SplitMix64 {
    let scramble = |value| SplitMix64::seed_from_u64(value).next_u64();
    SplitMix64::seed_from_u64(scramble(scramble(scramble(seed) ^ purpose as u64) ^ unit))
}

/// One sequence of random numbers.
#[derive(Clone, Debug)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    pub fn new(seed: u64, purpose: Purpose, unit: u64) -> Self {
        Self(Xoshiro256PlusPlus::from_rng(&mut seeder(seed, purpose, unit)))
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A multiple of 2⁻⁵³ from 0 up to, but not including, 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// A number from 0 to `bound - 1`, each exactly as likely (Lemire's method). `bound` is positive.
    #[inline(always)]
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = (self.bits() >> 32) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// Many of [`Self::below`]: four from a draw where `bound` is small. They are a multiple of four.
    #[inline(never)]
    pub fn fill_below(&mut self, bound: u32, picks: &mut [u32]) {
        if bound > 1 << 14 {
            return picks.fill_with(|| self.below(bound));
        }
        let ways = u64::from(bound).pow(4);
        let unfair = ways.wrapping_neg() % ways;
        for four in picks.as_chunks_mut::<4>().0 {
            let mut rest = None;
            while rest.is_none_or(|rest| rest < unfair) {
                rest = Some(four.iter_mut().fold(self.bits(), |rest, pick| {
                    let product = u128::from(rest) * u128::from(bound);
                    *pick = (product >> 64) as u32;
                    product as u64
                }));
            }
        }
    }

    /// 64 bits, each set with exactly `chance`. Each is a random fraction held against the chance, digit by binary
    /// digit, until they differ.
    pub fn coins(&mut self, mut chance: f64) -> u64 {
        if chance >= 1.0 {
            return u64::MAX;
        }
        let (mut below, mut undecided) = (0, u64::MAX);
        while undecided != 0 && chance > 0.0 {
            let (differing, digit) = (undecided & self.bits(), chance >= 0.5);
            below |= if digit { differing } else { 0 };
            undecided &= !differing;
            chance = 2.0 * chance - f64::from(digit);
        }
        below
    }

    /// Fisher and Yates's shuffle, every order exactly as likely. `items` are fewer than 2³².
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        // A copy of the stream stays in registers.
        let mut stream = self.clone();
        let left = stream.shuffle_down::<2, T>(items, 1 << 14);
        let left = stream.shuffle_down::<4, T>(left, 3);
        stream.shuffle_down::<1, T>(left, 1);
        *self = stream;
    }

    /// Settles the last items, `K` to a draw (Brackett-Rozinsky and Lemire's method), while more than
    /// `keep` are left. The `K`th power of their number fits 64 bits.
    #[inline(always)]
    fn shuffle_down<'a, const K: usize, T>(&mut self, mut items: &'a mut [T], keep: usize) -> &'a mut [T] {
        let surely_fair = (items.len() as u64).saturating_pow(K as u32);
        while items.len() > keep {
            let (count, mut rest) = (items.len(), self.bits());
            let mut picks = [0; K];
            for (taken, pick) in picks.iter_mut().enumerate() {
                let product = u128::from(rest) * (count - taken) as u128;
                (*pick, rest) = ((product >> 64) as usize, product as u64);
            }
            if rest < surely_fair && is_unfair(rest, count as u64, K as u64) {
                continue;
            }
            (0..K).for_each(|taken| items.swap(count - 1 - taken, picks[taken]));
            items = &mut items[..count - K];
        }
        items
    }
}

/// Whether a draw that picked `picks` of `count` items in turn, leaving `rest`, must be thrown away.
#[cold]
fn is_unfair(rest: u64, count: u64, picks: u64) -> bool {
    let ways: u64 = (count + 1 - picks..=count).product();
    rest < ways.wrapping_neg() % ways
}

/// How many generators a [`WideStream`] interleaves, whatever the processor's vector width.
pub const LANES: usize = 8;
/// How many bytes a [`WideStream`] makes at a time.
pub const BATCH: usize = 8 * LANES;

/// Eight xoshiro256++ generators side by side, laid out for vector instructions.
#[derive(Clone, Debug)]
pub struct WideStream([[u64; LANES]; 4]);

impl WideStream {
    pub fn new(seed: u64, purpose: Purpose, unit: u64) -> Self {
        let mut seeder = seeder(seed, purpose, unit);
        let mut state = [[0; LANES]; 4];
        for lane in 0..LANES {
            for word in &mut state {
                word[lane] = seeder.next_u64();
            }
        }
        Self(state)
    }

    /// The generators' four words, for kernels that do [`Self::batch`] with their own instructions.
    pub fn words(&mut self) -> &mut [[u64; LANES]; 4] {
        &mut self.0
    }

    /// One number from each generator in turn, lowest byte first.
    #[inline(always)]
    pub fn batch(&mut self) -> [u8; BATCH] {
        let [a, b, c, d] = &mut self.0;
        let mut bytes = [0; BATCH];
        for lane in 0..LANES {
            let output = a[lane].wrapping_add(d[lane]).rotate_left(23).wrapping_add(a[lane]);
            bytes[8 * lane..8 * lane + 8].copy_from_slice(&output.to_le_bytes());
            let shifted = b[lane] << 17;
            c[lane] ^= a[lane];
            d[lane] ^= b[lane];
            b[lane] ^= c[lane];
            a[lane] ^= d[lane];
            c[lane] ^= shifted;
            d[lane] = d[lane].rotate_left(45);
        }
        bytes
    }
}

/// The seed of one replicate of an experiment: below 2³², and different for every `replicate`.
pub fn replicate_seed(seed: u64, replicate: u32) -> u64 {
    // Every step is a bijection of 32-bit numbers, so two replicates cannot collide.
    let mut keys = seeder(seed, Purpose::Replicates, 0);
    let mut value = replicate;
    for _ in 0..3 {
        value = (value ^ keys.next_u64() as u32).wrapping_mul(0x9e37_79b1);
        value ^= value >> 15;
    }
    value.into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::{BTreeMap, BTreeSet};

    #[test]
    fn each_lane_is_the_published_generator() {
        let mut seeder = seeder(7, Purpose::Squadron, 3);
        let mut lanes: Vec<_> = (0..LANES).map(|_| Xoshiro256PlusPlus::from_rng(&mut seeder)).collect();
        let mut wide = WideStream::new(7, Purpose::Squadron, 3);
        for _ in 0..100 {
            let expected: Vec<u8> = lanes.iter_mut().flat_map(|lane| lane.next_u64().to_le_bytes()).collect();
            assert_eq!(wide.batch().as_slice(), expected);
        }
    }

    #[test]
    fn a_large_bound_is_not_biased() {
        // Without rejection, multiples of 3 would take half the draws. Tolerance: 4 standard errors.
        let mut stream = Stream::new(1, Purpose::Turns, 0);
        let hits = (0..90_000).filter(|_| stream.below(3 << 30).is_multiple_of(3)).count();
        assert!(hits.abs_diff(30_000) < 566, "{hits}");
    }

    /// The tolerance is 4.5 standard errors.
    #[test]
    fn four_picks_are_fair_and_independent() {
        for bound in [3, 3 << 12, 3 << 20] {
            let (mut stream, mut counts) = (Stream::new(1, Purpose::Destinations, 0), BTreeMap::new());
            for _ in 0..81_000 {
                let mut picks = [0; 4];
                stream.fill_below(bound, &mut picks);
                *counts.entry(picks.map(|pick| pick / (bound / 3))).or_insert(0u32) += 1;
            }
            assert!(counts.len() == 81 && counts.values().all(|count| count.abs_diff(1000) < 142), "{bound}");
        }
    }

    #[test]
    fn every_order_is_equally_likely() {
        let (mut stream, mut counts) = (Stream::new(1, Purpose::Turns, 0), BTreeMap::new());
        for _ in 0..720_000 {
            let mut items = [0, 1, 2, 3, 4, 5];
            stream.shuffle(&mut items);
            *counts.entry(items).or_insert(0u32) += 1;
        }
        // Four and a half standard errors, as there are 720 orders.
        assert!(counts.len() == 720 && counts.values().all(|count| count.abs_diff(1000) < 142), "{counts:?}");
    }

    #[test]
    fn a_long_shuffle_keeps_its_items_and_mixes_them() {
        let mut items: Vec<u32> = (0..40_001).collect();
        Stream::new(1, Purpose::Turns, 0).shuffle(&mut items);
        for quarter in items.chunks_exact(10_000) {
            // Four standard errors.
            assert!(quarter.iter().filter(|&&item| item < 20_000).count().abs_diff(5000) < 174);
        }
        assert_eq!(BTreeSet::from_iter(items).len(), 40_001);
    }

    #[test]
    fn seeds_purposes_and_units_give_different_streams() {
        let mut firsts = BTreeSet::new();
        for seed in 0..20 {
            for unit in 0..20 {
                for purpose in [Purpose::Ship, Purpose::Placement, Purpose::Turns] {
                    assert!(firsts.insert(Stream::new(seed, purpose, unit).bits()));
                }
            }
        }
    }

    #[test]
    fn replicates_never_share_a_seed() {
        let seeds: BTreeSet<u64> = (0..300_000).map(|replicate| replicate_seed(42, replicate)).collect();
        assert_eq!(seeds.len(), 300_000);
        assert!(seeds.iter().all(|&seed| seed < 1 << 32));
        assert_ne!(replicate_seed(42, 0), replicate_seed(43, 0));
    }
}
