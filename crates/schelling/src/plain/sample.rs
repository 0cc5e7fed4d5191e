//! A look at a few of the empty places.

use super::Plain;
use super::looking::AT_ONCE;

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
        // Local copies stay in registers.
        let (sample, mut stream) = (self.sampler.next_sample(), self.choices.clone());
        let (empty, mut drawn_in) = (self.homes.empty_places(), std::mem::take(&mut self.sampler.drawn_in));
        let drawn_in_of = &mut drawn_in[..empty.len()];
        let (mut turn, mut is_enough) = (0, false);
        while turn < looks && !is_enough {
            for vacancy in stream.each_below::<AT_ONCE>(empty.len() as u32) {
                if turn < looks && std::mem::replace(&mut drawn_in_of[vacancy as usize], sample) != sample {
                    is_enough = see(self, turn, empty[vacancy as usize]);
                    turn += 1;
                }
            }
        }
        (self.choices, self.sampler.drawn_in) = (stream, drawn_in);
        self.effort += 2 * u64::from(turn);
    }
}
