//! Picks among the empty places, and a look at a few of them.

use wanderlab_grid::random::Stream;

use super::Plain;

/// Numbers below a bound. They do not depend on the board, so they are drawn ahead, in a loop that does nothing else.
#[derive(Clone, Debug)]
pub(super) struct Picks {
    bound: u32,
    drawn: [u32; 128],
    used: usize,
}

impl Picks {
    pub fn below(bound: u32) -> Self {
        Self { bound, drawn: [0; 128], used: usize::MAX }
    }

    /// The bound is positive.
    #[inline(always)]
    pub fn next<const N: usize>(&mut self, stream: &mut Stream) -> [u32; N] {
        if self.used > self.drawn.len() - N {
            stream.fill_below(self.bound, &mut self.drawn);
            self.used = 0;
        }
        self.used += N;
        std::array::from_fn(|pick| self.drawn[self.used - N + pick])
    }
}

/// A sample without replacement is drawn with replacement, passing over what has been seen.
#[derive(Clone, Debug, Default)]
pub(super) struct Sampler {
    /// By vacancy: the number of the last sample that it was in.
    drawn_in: Vec<u16>,
    sample: u16,
}

impl Sampler {
    pub fn new(empties: u32) -> Self {
        Self { drawn_in: vec![0; empties as usize], sample: 0 }
    }

    #[inline(always)]
    fn next_sample(&mut self) -> u16 {
        if self.sample == u16::MAX {
            self.drawn_in.fill(0);
            self.sample = 0;
        }
        self.sample += 1;
        self.sample
    }
}

impl Plain {
    /// Shows `see` so many empty places, each with its turn, in a random order. It stops early while `see` gives true.
    #[inline(always)]
    pub(super) fn look(&mut self, looks: u32, mut see: impl FnMut(&Self, u32, u32) -> bool) {
        let (sample, empty) = (self.sampler.next_sample(), self.homes.empty_places());
        let (mut turn, mut is_enough) = (0, false);
        while turn < looks && !is_enough {
            for vacancy in self.vacancy_picks.next::<4>(&mut self.choices) {
                let drawn_in = &mut self.sampler.drawn_in[vacancy as usize];
                if turn < looks && std::mem::replace(drawn_in, sample) != sample {
                    is_enough = see(self, turn, empty[vacancy as usize]);
                    turn += 1;
                }
            }
        }
        self.effort += 2 * u64::from(turn);
    }
}
