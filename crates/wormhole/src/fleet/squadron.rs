//! A fixed block of ships that fly in step and share one random stream.
//!
//! In each stride, every ship still flying takes the stream's next byte, in the ships' order, and makes
//! up to four moves with it: two bits a move, lowest first. The kernels are different ways to do just that.

use wanderlab_grid::instructions::Instructions;
use wanderlab_grid::random::{Purpose, WideStream};

use super::Tally;
use super::kernels::{self, Bytes, LargeMapShips, STRIDE, SmallMapShips};
use crate::walk::Chain;

#[derive(Debug)]
pub(super) struct Squadron {
    /// Those still flying.
    ships: Ships,
    /// The moves that each of them has made.
    age: u64,
    bytes: Bytes,
}

#[derive(Debug)]
enum Ships {
    OnSmallMap(SmallMapShips),
    OnLargeMap(LargeMapShips),
}

impl Squadron {
    pub fn new(chain: &Chain, ships: usize, seed: u64, number: u64, instructions: Instructions) -> Self {
        let ships = if kernels::is_small(chain) {
            Ships::OnSmallMap(SmallMapShips::new(chain, ships, instructions))
        } else {
            Ships::OnLargeMap(LargeMapShips::new(chain, ships))
        };
        Self {
            ships,
            age: 0,
            bytes: Bytes::new(WideStream::new(seed, Purpose::Squadron, number), instructions),
        }
    }

    fn flying(&self) -> u64 {
        match &self.ships {
            Ships::OnSmallMap(ships) => ships.len() as u64,
            Ships::OnLargeMap(ships) => ships.len() as u64,
        }
    }

    pub fn is_home(&self) -> bool {
        self.flying() == 0
    }

    /// Flies whole strides until about `work` moves are made or all ships are home. Returns the moves.
    pub fn fly(&mut self, chain: &Chain, work: u64, tally: &mut Tally) -> u64 {
        let mut done = 0;
        while done < work && !self.is_home() {
            let (flying, age) = (self.flying(), self.age);
            let mut on_end = |end: u32, moves: u64, ships: u64| {
                tally.record(end, chain.ends[end as usize].is_exit, age + moves, ships)
            };
            let strides = match &mut self.ships {
                Ships::OnSmallMap(ships) => ships.stride(chain, &mut self.bytes, &mut on_end),
                Ships::OnLargeMap(ships) => ships.strides(chain, &mut self.bytes, &mut on_end),
            };
            self.age += strides * STRIDE;
            done += strides * STRIDE * flying;
        }
        done
    }
}
