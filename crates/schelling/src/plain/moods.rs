//! Which rounds are restless ones.

use wanderlab_grid::random::Stream;

/// Each round is restless with the same chance, so where that is small, the gaps between them are drawn.
#[derive(Clone, Debug)]
pub(super) struct Moods {
    pub chance: f64,
    stream: Stream,
    calm_rounds_left: u64,
}

impl Moods {
    /// From this chance up, a draw for each round costs less than a logarithm for each gap.
    const OFTEN: f64 = 0.15;

    pub fn new(chance: f64, stream: Stream) -> Self {
        let mut moods = Self { chance, stream, calm_rounds_left: 0 };
        if chance < Self::OFTEN {
            moods.draw_gap();
        }
        moods
    }

    /// The next rounds that are known not to be restless.
    #[inline(always)]
    pub fn calm_rounds_left(&self) -> usize {
        self.calm_rounds_left.try_into().unwrap_or(usize::MAX)
    }

    #[inline(always)]
    pub fn pass(&mut self, calm_rounds: usize) {
        self.calm_rounds_left -= calm_rounds as u64;
    }

    #[inline(always)]
    pub fn is_restless(&mut self) -> bool {
        if self.calm_rounds_left > 0 {
            self.pass(1);
            false
        } else if self.chance < Self::OFTEN {
            self.draw_gap();
            true
        } else {
            self.chance == 1.0 || self.stream.fraction() < self.chance
        }
    }

    fn draw_gap(&mut self) {
        let gap = libm::log(1.0 - self.stream.fraction()) / libm::log1p(-self.chance);
        self.calm_rounds_left = if self.chance == 0.0 { u64::MAX } else { gap as u64 };
    }
}
