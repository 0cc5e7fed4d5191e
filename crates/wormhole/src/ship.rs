//! One ship's voyage, move by move.

use wanderlab_grid::random::{Purpose, Stream};

use crate::{End, Position, Walk};

/// One ship on its way.
///
/// ```
/// use wanderlab_wormhole::{Map, OnAntimatter, Ship, Walk};
///
/// let mut ship = Ship::new(&Walk::new(&Map::default(), OnAntimatter::Bounce)?, 7);
/// while !ship.advance(1000) {}
/// assert!(ship.end().is_some_and(|end| end.is_exit));
/// # Ok::<(), wanderlab_wormhole::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Ship {
    walk: Walk,
    stream: Stream,
    /// Plain moves drawn but not yet flown, two bits each, lowest first.
    directions: u64,
    state: u32,
    moves: u64,
}

impl Ship {
    /// A ship at the start. The same seed gives the same voyage.
    pub fn new(walk: &Walk, seed: u64) -> Self {
        let stream = Stream::new(seed, Purpose::Ship, 0);
        Self { walk: walk.clone(), stream, directions: 0, state: walk.0.start, moves: 0 }
    }

    /// Makes up to `work` moves, and tells whether the voyage is over.
    pub fn advance(&mut self, work: u64) -> bool {
        let chain = &*self.walk.0;
        for _ in 0..work.min(chain.max_moves.unwrap_or(u64::MAX) - self.moves) {
            if self.state >= chain.first_end() {
                break;
            }
            self.state = if chain.has_plain_moves() {
                if self.moves.is_multiple_of(32) {
                    self.directions = self.stream.bits();
                }
                let direction = self.directions & 3;
                self.directions >>= 2;
                chain.next[self.state as usize][direction as usize]
            } else {
                chain.after(self.state, chain.choice(self.state).pick(self.stream.bits()))
            };
            self.moves += 1;
        }
        self.state >= chain.first_end() || self.has_timed_out()
    }

    /// Whether it has made the most moves that are allowed, and reached no end.
    pub fn has_timed_out(&self) -> bool {
        self.end().is_none() && Some(self.moves) == self.walk.0.max_moves
    }

    /// Where the ship is now.
    pub fn position(&self) -> Position {
        self.walk.0.position(self.state)
    }

    /// The moves so far, those into a wall included.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// Where the voyage ended, or `None` while it goes on and if it timed out.
    pub fn end(&self) -> Option<End> {
        self.walk.0.end(self.state)
    }
}
