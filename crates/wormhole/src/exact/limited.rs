//! The exact answer under a limit on moves, found by following every path at once.

use super::fields::Totals;
use super::{Exact, NEGLIGIBLE, SCALE, chance};
use crate::chain::Chain;

/// One move: `next` gets the chance of being in each open state, and of having just reached each end.
pub(super) fn spread(chain: &Chain, now: &[f64], next: &mut [f64]) {
    next.fill(0.0);
    for (state, &mass) in (0..chain.first_end()).zip(now).filter(|&(_, &mass)| mass > NEGLIGIBLE) {
        chain.ways(state).for_each(|(to, chance)| next[to as usize] += mass * chance);
    }
}

/// What becomes of a ship from the start. Chances and visits are times [`SCALE`].
pub(super) struct Followed {
    limit: u64,
    /// To each open state before a move, and to each end.
    visits: Vec<f64>,
    timed_out: f64,
    /// The escapes' chance, their mean time, and the sum of its squared deviations (West's method).
    escapes: [f64; 3],
}

impl Followed {
    pub fn new(chain: &Chain, limit: u64) -> Self {
        let (open, mut escapes) = (chain.open.len(), [0.0; 3]);
        let [mut now, mut next, mut visits] = [(); 3].map(|()| vec![0.0; chain.states()]);
        now[chain.start as usize] = SCALE;
        for moves in 1..=limit {
            spread(chain, &now, &mut next);
            visits
                .iter_mut()
                .zip(now[..open].iter().chain(&next[open..]))
                .for_each(|(sum, mass)| *sum += mass);
            let at_exits = chain.ends.iter().zip(&next[open..]).filter(|(end, _)| end.is_exit);
            let escaping: f64 = at_exits.map(|(_, mass)| mass).sum();
            if escaping > 0.0 {
                let [total, mean, squares] = escapes;
                let (gap, share) = (moves as f64 - mean, escaping / (total + escaping));
                escapes = [total + escaping, mean + gap * share, squares + gap * gap * share * total];
            }
            std::mem::swap(&mut now, &mut next);
        }
        Self { limit, visits, timed_out: now[..open].iter().sum(), escapes }
    }

    pub fn exact(&self, chain: &Chain) -> Exact {
        let ([escaping, mean, squares], (open, ends)) =
            (self.escapes, self.visits.split_at(chain.open.len()));
        let at_antimatter = chain.ends.iter().zip(ends).filter(|(end, _)| !end.is_exit);
        let exploding: f64 = at_antimatter.map(|(_, mass)| mass).sum();
        let probability = |part: f64| chance(part, escaping + exploding + self.timed_out);
        Exact {
            escape_probability: probability(escaping),
            explode_probability: probability(exploding),
            timeout_probability: probability(self.timed_out),
            escape_moves: (probability(escaping) > 0.0).then(|| (mean, (squares / escaping).sqrt())),
            mean_moves: open.iter().sum::<f64>() / SCALE,
            end_probabilities: ends.iter().copied().map(probability).collect(),
        }
    }

    /// Works back from the last move, for a ship that sets out from each cell with all its moves.
    pub fn totals(&self, chain: &Chain) -> Totals {
        let at_end = |is_exit| if is_exit { [SCALE, 0.0, 0.0, 0.0] } else { [0.0, SCALE, 0.0, 0.0] };
        let (open, ends) = (chain.open.len(), chain.ends.iter().map(|end| at_end(end.is_exit)));
        let mut now: Vec<[f64; 4]> = std::iter::repeat_n(at_end(false), open).chain(ends).collect();
        let mut next = now.clone();
        for _ in 0..self.limit {
            for (state, totals) in (0..).zip(&mut next[..open]) {
                let mut sums = [0.0; 4];
                for (to, chance) in chain.ways(state) {
                    sums.iter_mut().zip(now[to as usize]).for_each(|(sum, value)| *sum += chance * value);
                }
                let [escape, failure, moves, timed_escape] =
                    sums.map(|sum| if sum > NEGLIGIBLE { sum } else { 0.0 });
                *totals = [escape, failure, moves + 1.0, timed_escape + escape];
            }
            std::mem::swap(&mut now, &mut next);
        }
        let [escape, failure, moves, timed_escape] =
            [0, 1, 2, 3].map(|part| now[..open].iter().map(|totals| totals[part]).collect());
        let (visits, arrivals) = self.visits.split_at(open);
        Totals { escape, failure, moves, timed_escape, visits: visits.to_vec(), arrivals: arrivals.to_vec() }
    }
}
