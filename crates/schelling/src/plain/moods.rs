//! Which rounds are restless ones.

use wanderlab_grid::random::Stream;

/// Each round is restless with the same chance, so the gaps between the restless ones are drawn.
#[derive(Clone, Debug)]
pub(super) struct Moods {
    pub chance: f64,
    /// ln(1 − chance).
    log_of_calm: f64,
    stream: Stream,
    calm_rounds_left: u64,
    /// A bit for each of the `drawn_ahead` rounds after the next restless one, lowest first.
    ahead: u64,
    drawn_ahead: u32,
}

impl Moods {
    /// From this chance up, a bit for each round costs less than a logarithm for each gap.
    const OFTEN: f64 = 0.03;

    pub fn new(chance: f64, stream: Stream) -> Self {
        let log_of_calm = libm::log1p(-chance);
        let mut moods = Self { chance, log_of_calm, stream, calm_rounds_left: 0, ahead: 0, drawn_ahead: 0 };
        moods.draw_gap();
        moods
    }

    /// The rounds before the next restless one.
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
        let is_restless = self.calm_rounds_left == 0;
        if !is_restless {
            self.pass(1);
        } else if self.chance < 1.0 {
            self.draw_gap();
        }
        is_restless
    }

    #[inline(always)]
    fn draw_gap(&mut self) {
        if self.ahead == 0 {
            self.draw_ahead();
        }
        let calm = self.ahead.trailing_zeros();
        self.calm_rounds_left += u64::from(calm);
        self.ahead = self.ahead >> calm >> 1;
        self.drawn_ahead -= calm + 1;
    }

    /// Draws on, at least to a restless round.
    #[inline(never)]
    fn draw_ahead(&mut self) {
        if self.chance < Self::OFTEN {
            let gap = libm::log(1.0 - self.stream.fraction()) / self.log_of_calm;
            self.calm_rounds_left = if self.chance == 0.0 { u64::MAX } else { gap as u64 };
            (self.ahead, self.drawn_ahead) = (1, 1);
        }
        while self.ahead == 0 {
            self.calm_rounds_left += u64::from(self.drawn_ahead);
            (self.ahead, self.drawn_ahead) = (self.stream.coins(self.chance), 64);
        }
    }
}

#[cfg(test)]
mod tests {
    use wanderlab_grid::random::Purpose;

    use super::*;

    /// The tolerance is 4.5 standard errors.
    #[test]
    fn rounds_are_restless_at_their_chance_whatever_the_last_one_was() {
        for chance in [0.0, 0.002, 0.03, 0.1, 1.0 / 3.0, 0.5, 0.99, 1.0] {
            let mut moods = Moods::new(chance, Stream::new(1, Purpose::Restlessness, 0));
            let (mut after, mut last) = ([[0.0f64; 2]; 2], false);
            for _ in 0..2_000_000 {
                let next = moods.is_restless();
                after[usize::from(last)][usize::from(next)] += 1.0;
                last = next;
            }
            for [calm, restless] in after {
                let error = ((calm + restless) * chance * (1.0 - chance)).sqrt();
                assert!((restless - chance * (calm + restless)).abs() <= 4.5 * error, "{chance}: {after:?}");
            }
        }
    }
}
