//! A fleet flown plainly and all at once, so that it can be watched. Its ships make the same voyages.

use wanderlab_grid::instructions::Instructions;
use wanderlab_grid::random::Stream;

use super::kernels::{Bytes, STRIDE, is_redrawn_ship_by_ship, own_stream, weighted_move};
use super::squadron::streams;
use super::{Tally, squadron_size};
use crate::chain::Chain;
use crate::{Position, Walk};

/// A fleet's first squadrons, move by move.
#[derive(Debug)]
#[doc(hidden)]
pub struct Swarm {
    walk: Walk,
    squadrons: Vec<(Vec<Flier>, Bytes, Stream)>,
    moves: u64,
    tally: Tally,
}

#[derive(Debug)]
struct Flier {
    number: u32,
    state: u32,
    byte: u8,
    /// Where ships do not share their squadron's bytes.
    own: Option<OwnDraws>,
}

#[derive(Debug)]
struct OwnDraws {
    stream: Stream,
    bits: u64,
    used: u32,
}

impl OwnDraws {
    /// Draws directions until one is not blocked.
    fn next_state(&mut self, chain: &Chain, state: u32) -> u32 {
        loop {
            if self.used == 0 {
                self.bits = self.stream.bits();
            }
            let direction = self.bits >> self.used & 3;
            self.used = (self.used + 2) % 64;
            if let Some(to) = chain.towards(direction as usize, state) {
                return to;
            }
        }
    }
}

impl Swarm {
    /// No squadron is added once there are this many ships.
    const ENOUGH: u64 = 20_000;

    /// The ships of [`Fleet::new`](super::Fleet::new), or as many of the first as can be watched.
    pub fn new(walk: &Walk, ships: u64, seed: u64) -> Self {
        let size = squadron_size(ships);
        let squadron = |first: u64| {
            let flier = |number| {
                let own = || OwnDraws { stream: own_stream(seed, number), bits: 0, used: 0 };
                let own = is_redrawn_ship_by_ship(&walk.0).then(own);
                Flier { number: number as u32, state: walk.0.start, byte: 0, own }
            };
            let (bytes, close_calls) = streams(seed, first / size, Instructions::chosen());
            ((first..ships.min(first + size)).map(flier).collect(), bytes, close_calls)
        };
        let squadrons = (0..ships.min(Self::ENOUGH)).step_by(size as usize).map(squadron).collect();
        Self { walk: walk.clone(), squadrons, moves: 0, tally: Tally::new(walk.ends().len(), 0) }
    }

    /// Flies on until each ship has made `moves`, or all together about `work` more. Returns how many that was.
    pub fn advance(&mut self, moves: u64, work: u64) -> u64 {
        let mut done = 0;
        while self.moves < moves && done < work && self.flying() > 0 {
            done += self.flying();
            self.step();
        }
        done
    }

    fn step(&mut self) {
        let (chain, within_stride) = (&*self.walk.0, self.moves % STRIDE);
        self.moves += 1;
        for (fliers, bytes, close_calls) in &mut self.squadrons {
            if within_stride == 0 || !chain.has_plain_moves() {
                let drawn = bytes.peek(fliers.len());
                fliers.iter_mut().zip(drawn).for_each(|(flier, &byte)| flier.byte = byte);
                bytes.skip(fliers.len());
            }
            fliers.retain_mut(|Flier { state, byte, own, .. }| {
                *state = if chain.has_plain_moves() {
                    chain.next[*state as usize][usize::from(*byte >> (2 * within_stride) & 3)]
                } else if let Some(own) = own {
                    own.next_state(chain, *state)
                } else {
                    weighted_move(chain, *state, *byte, close_calls)
                };
                match chain.end(*state) {
                    Some(end) => self.tally.record(*state - chain.first_end(), end.is_exit, self.moves, 1),
                    None if chain.max_moves == Some(self.moves) => self.tally.time_out(self.moves, 1),
                    None => return true,
                }
                false
            });
        }
        self.squadrons.retain(|(fliers, ..)| !fliers.is_empty());
    }

    /// The moves that each ship in flight has made.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// How many are in flight.
    pub fn flying(&self) -> u64 {
        self.squadrons.iter().map(|(fliers, ..)| fliers.len() as u64).sum()
    }

    /// Those, each with its number in the fleet.
    pub fn positions(&self) -> impl Iterator<Item = (u32, Position)> + '_ {
        let fliers = self.squadrons.iter().flat_map(|(fliers, ..)| fliers);
        fliers.map(|flier| (flier.number, self.walk.0.position(flier.state)))
    }

    /// The voyages that have ended.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }
}
