//! A fixed block of ships that fly in step and share one random stream.
//!
//! In each stride, every ship still flying takes the stream's next byte, in the ships' order, and makes
//! up to four moves with it: two bits a move, lowest first. The kernels are different ways to do just that.
//!
//! Where moves are not plain, a stride is one move, and its byte is the highest of a 64-bit draw. The draw's
//! other bits come from a second stream, and only if they can matter.
//!
//! One kind of walk has no strides, and its draws are described in `kernels/redrawing.rs`.

use std::ops::Range;

use wanderlab_grid::instructions::Instructions;
use wanderlab_grid::random::{Purpose, Stream, WideStream};

use super::Tally;
use super::kernels::{self, Bytes, LargeMapShips, RedrawingShips, SmallMapShips, WeightedShips};
use crate::chain::Chain;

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
    Weighted(WeightedShips),
    Redrawing(RedrawingShips),
    TimedOut,
}

/// A squadron's bytes, and its stream for the moves that a byte leaves open.
pub(super) fn streams(seed: u64, number: u64, instructions: Instructions) -> (Bytes, Stream) {
    let bytes = Bytes::new(WideStream::new(seed, Purpose::Squadron, number), instructions);
    (bytes, Stream::new(seed, Purpose::CloseCalls, number))
}

impl Squadron {
    pub fn new(
        chain: &Chain,
        members: Range<u64>,
        seed: u64,
        number: u64,
        instructions: Instructions,
    ) -> Self {
        let (bytes, close_calls) = streams(seed, number, instructions);
        let ships = (members.end - members.start) as usize;
        let ships = if kernels::is_redrawn_ship_by_ship(chain) {
            Ships::Redrawing(RedrawingShips::new(seed, members))
        } else if kernels::is_small(chain) {
            Ships::OnSmallMap(SmallMapShips::new(chain, ships, close_calls, instructions))
        } else if chain.has_plain_moves() {
            Ships::OnLargeMap(LargeMapShips::new(chain, ships))
        } else {
            Ships::Weighted(WeightedShips::new(chain, ships, close_calls))
        };
        Self { ships, age: 0, bytes }
    }

    fn flying(&self) -> u64 {
        match &self.ships {
            Ships::OnSmallMap(ships) => ships.len() as u64,
            Ships::OnLargeMap(ships) => ships.len() as u64,
            Ships::Weighted(ships) => ships.len() as u64,
            Ships::Redrawing(ships) => ships.len(),
            Ships::TimedOut => 0,
        }
    }

    pub fn is_home(&self) -> bool {
        self.flying() == 0
    }

    /// Flies whole strides until about `work` moves are made or all ships are home. Returns the moves.
    pub fn fly(&mut self, chain: &Chain, work: u64, tally: &mut Tally) -> u64 {
        let (mut done, limit) = (0, chain.max_moves.unwrap_or(u64::MAX));
        while done < work && !self.is_home() {
            let (flying, age) = (self.flying(), self.age);
            let mut on_end = |end: u32, moves: u64, ships: u64| match age + moves {
                moves if moves <= limit => tally.record(end, chain.ends[end as usize].is_exit, moves, ships),
                _ => tally.time_out(limit, ships),
            };
            let strides = match &mut self.ships {
                Ships::OnSmallMap(ships) => ships.stride(chain, &mut self.bytes, &mut on_end),
                Ships::OnLargeMap(ships) => ships.strides(chain, &mut self.bytes, &mut on_end),
                Ships::Weighted(ships) => {
                    ships.step(chain, &mut self.bytes, &mut on_end);
                    1
                }
                Ships::Redrawing(ships) => return ships.fly(chain, work, tally),
                Ships::TimedOut => 0,
            };
            let moves = strides * kernels::moves_a_byte(chain);
            self.age += moves;
            done += moves * flying;
            if self.age >= limit {
                tally.time_out(limit, self.flying());
                self.ships = Ships::TimedOut;
            }
        }
        done
    }
}
