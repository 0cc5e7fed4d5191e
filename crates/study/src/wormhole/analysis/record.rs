//! What is kept of the fleets: a few figures for each run, and totals over all of them.

use std::collections::BTreeMap;

use wanderlab_wormhole::Tally;

/// One fleet's figures. Times are in moves.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub seed: u64,
    pub escaped: u64,
    pub exploded: u64,
    pub mean_escape: Option<f64>,
    sd_escape: Option<f64>,
}

#[derive(Clone, Debug, Default)]
pub struct Record {
    pub runs: Vec<Run>,
    pub escaped: u64,
    pub exploded: u64,
    /// The moves of all the ships that escaped.
    pub escape_moves: u128,
    pub ships_by_end: Vec<u64>,
    /// How many escapes took from the first to the last of these numbers of moves.
    pub escape_bins: BTreeMap<(u64, u64), u64>,
}

impl Record {
    pub fn new(ends: usize) -> Self {
        Self { ships_by_end: vec![0; ends], ..Self::default() }
    }

    pub fn add(&mut self, seed: u64, tally: &Tally) {
        let (escapes, escaped, exploded) = (tally.escapes(), tally.escaped(), tally.exploded());
        self.runs.push(Run { seed, escaped, exploded, mean_escape: escapes.mean(), sd_escape: escapes.sd() });
        self.escaped += escaped;
        self.exploded += exploded;
        self.escape_moves += u128::from(escapes.total_moves());
        for (total, ships) in self.ships_by_end.iter_mut().zip(tally.ships_by_end()) {
            *total += ships;
        }
        for (lengths, ships) in escapes.bins() {
            *self.escape_bins.entry(lengths.into_inner()).or_default() += ships;
        }
    }

    pub fn ships(&self) -> u64 {
        self.escaped + self.exploded
    }

    /// The mean moves of all the ships that escaped.
    pub fn mean_escape(&self) -> Option<f64> {
        (self.escaped > 0).then(|| self.escape_moves as f64 / self.escaped as f64)
    }

    /// Their sample standard deviation, from the spread within the runs and between them.
    pub fn sd_escape(&self) -> Option<f64> {
        let mean = self.mean_escape().filter(|_| self.escaped > 1)?;
        let squares = self.runs.iter().filter_map(|run| {
            let (ships, gap, sd) =
                (run.escaped as f64, run.mean_escape? - mean, run.sd_escape.unwrap_or(0.0));
            Some((ships - 1.0) * sd * sd + ships * gap * gap)
        });
        Some((squares.sum::<f64>() / (self.escaped - 1) as f64).sqrt())
    }

    /// The fewest and the most escapes that can have been quicker than the mean. They differ only if the
    /// mean falls inside a wide bin.
    pub fn quicker_than_mean(&self) -> [u64; 2] {
        let quicker = |moves: u64| u128::from(moves) * u128::from(self.escaped) < self.escape_moves;
        let mut counts = [0, 0];
        for (&(first, last), &ships) in &self.escape_bins {
            counts[0] += if quicker(last) { ships } else { 0 };
            counts[1] += if quicker(first) { ships } else { 0 };
        }
        counts
    }

    /// The bin of the escape that is `rank`th quickest, counting from 1.
    pub fn escape_ranked(&self, rank: u64) -> Option<(u64, u64)> {
        let mut seen = 0;
        self.escape_bins.iter().find_map(|(&bin, ships)| {
            seen += ships;
            (seen >= rank).then_some(bin)
        })
    }
}
