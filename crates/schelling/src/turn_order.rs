//! Whose round it is. Who is drawn does not depend on the board, so the draws are made ahead of their rounds.

use wanderlab_grid::random::Stream;

use crate::Turns;
use crate::homes::Homes;
use crate::neighbours::NeighbourCounts;

/// How many random turns are drawn at once.
const BATCH: usize = 256;

#[derive(Clone, Debug)]
pub(crate) struct TurnOrder {
    turns: Turns,
    stream: Stream,
    /// The inhabitants of this pass or batch, in their order. `order[..played]` have had their round.
    order: Vec<u32>,
    played: usize,
    /// How many passes have begun.
    pub passes: u64,
}

/// The last of some rounds, in all the others of which nobody wanted to move.
pub(crate) struct Drawn {
    pub rounds: u64,
    pub inhabitant: u32,
    pub wants_to_move: bool,
}

impl TurnOrder {
    pub fn new(turns: Turns, stream: Stream, inhabitants: u32) -> Self {
        let order = if turns == Turns::Shuffled { (0..inhabitants).collect() } else { Vec::new() };
        Self { turns, stream, played: order.len(), order, passes: 0 }
    }

    /// Always false where there are no passes.
    #[inline]
    pub fn is_between_passes(&self) -> bool {
        self.played == self.order.len() && self.turns != Turns::Random
    }

    /// Plays at least one round and at most `most`, until someone wants to move or a pass ends.
    /// Someone must be unhappy when a listed pass begins.
    #[inline(always)]
    pub fn draw(&mut self, most: u64, homes: &Homes, neighbours: &NeighbourCounts) -> Drawn {
        if self.played == self.order.len() {
            self.draw_ahead(homes, neighbours);
        }
        let coming = &self.order[self.played..];
        let coming = &coming[..most.min(coming.len() as u64) as usize];
        let mover =
            if self.turns == Turns::Listed { Some(0) } else { neighbours.first_unhappy(coming, homes) };
        let last = mover.unwrap_or(coming.len() - 1);
        self.played += last + 1;
        Drawn { rounds: last as u64 + 1, inhabitant: coming[last], wants_to_move: mover.is_some() }
    }

    fn draw_ahead(&mut self, homes: &Homes, neighbours: &NeighbourCounts) {
        // A copy of the stream stays in registers.
        let (mut stream, inhabitants) = (self.stream.clone(), homes.inhabitants());
        if self.turns == Turns::Random {
            self.order.resize(BATCH, 0);
            self.order.fill_with(|| stream.below(inhabitants));
            neighbours.fetch_ahead(&self.order, homes);
        } else {
            if self.turns == Turns::Listed {
                self.order.clear();
                self.order.extend(
                    (0..inhabitants).filter(|&who| !neighbours.is_happy(homes.home(who), homes.colour(who))),
                );
            }
            stream.shuffle(&mut self.order);
            self.passes += 1;
        }
        (self.stream, self.played) = (stream, 0);
    }
}
