//! A fixed block of ships that fly in step and share one random stream.
//!
//! In each stride, every ship still flying takes the stream's next byte, in the ships' order, and makes
//! up to four moves with it: two bits a move, lowest first. Ships in step hide each other's memory latency.

use wanderlab_grid::random::{Purpose, WideStream};

use super::Tally;
use crate::walk::Chain;

const STRIDE: u64 = 4;

#[derive(Debug)]
pub(super) struct Squadron {
    /// The state of each ship that is still flying.
    flying: Vec<u32>,
    /// The moves that each of them has made.
    age: u64,
    stream: WideStream,
    bytes: Vec<u8>,
    bytes_used: usize,
}

impl Squadron {
    pub fn new(start: u32, ships: usize, seed: u64, number: u64) -> Self {
        let stream = WideStream::new(seed, Purpose::Squadron, number);
        Self { flying: vec![start; ships], age: 0, stream, bytes: Vec::new(), bytes_used: 0 }
    }

    pub fn is_home(&self) -> bool {
        self.flying.is_empty()
    }

    /// Flies whole strides until about `work` moves are made or all ships are home. Returns the moves.
    pub fn fly(&mut self, chain: &Chain, work: u64, tally: &mut Tally) -> u64 {
        let mut done = 0;
        while done < work && !self.is_home() {
            done += self.flying.len() as u64 * STRIDE;
            self.stride(chain, tally);
        }
        done
    }

    fn stride(&mut self, chain: &Chain, tally: &mut Tally) {
        let ships = self.flying.len();
        if self.bytes.len() - self.bytes_used < ships {
            self.bytes.drain(..self.bytes_used);
            self.bytes_used = 0;
            while self.bytes.len() < ships.max(1024) {
                self.bytes.extend(self.stream.batch());
            }
        }
        let mut kept = 0;
        for (ship, &byte) in self.bytes[self.bytes_used..][..ships].iter().enumerate() {
            let (mut state, mut moves) = (self.flying[ship], 0);
            for step in 0..STRIDE {
                moves += u64::from(state < chain.first_end());
                state = chain.next[state as usize][usize::from(byte >> (2 * step) & 3)];
            }
            self.flying[kept] = state;
            match state.checked_sub(chain.first_end()) {
                None => kept += 1,
                Some(end) => tally.record(end, chain.ends[end as usize].is_exit, self.age + moves),
            }
        }
        self.flying.truncate(kept);
        self.bytes_used += ships;
        self.age += STRIDE;
    }
}
