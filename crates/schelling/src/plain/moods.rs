//! Which rounds are restless ones.

use wanderlab_grid::random::Stream;

/// Each round is restless with the same chance, so the gaps between them are drawn, and not every round.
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
        moods.calm_rounds_left = if chance == 0.0 { u64::MAX } else { moods.draw_gap() };
        moods
    }

    #[inline(always)]
    pub fn is_restless(&mut self) -> bool {
        let is_restless = self.calm_rounds_left == 0;
        self.calm_rounds_left = if is_restless { self.draw_gap() } else { self.calm_rounds_left - 1 };
        is_restless
    }

    #[inline(always)]
    fn draw_gap(&mut self) -> u64 {
        match self.chance {
            1.0 => 0,
            Self::OFTEN.. => (0..).take_while(|_| self.stream.fraction() >= self.chance).count() as u64,
            _ => (libm::log(1.0 - self.stream.fraction()) / libm::log1p(-self.chance)) as u64,
        }
    }
}
