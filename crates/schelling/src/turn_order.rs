//! Whose round it is. Who is drawn does not depend on the board, so the draws are made ahead of their rounds.

use wanderlab_grid::random::Stream;

use crate::Turns;
use crate::engine::Engine;

/// How many random turns are drawn at once.
const BATCH: usize = 256;

#[derive(Clone, Debug)]
pub(crate) struct TurnOrder {
    turns: Turns,
    stream: Stream,
    /// The inhabitants of this pass or batch, in their order. `order[..played]` have had their round.
    order: Vec<u32>,
    pub played: usize,
    /// How many passes have begun.
    pub passes: u64,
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

    /// Who has the next rounds: at least one and at most `most`, within one pass.
    /// Someone must be unhappy when a listed pass begins.
    #[inline(always)]
    pub fn coming(&mut self, most: u64, engine: &Engine) -> &[u32] {
        if self.played == self.order.len() {
            self.draw_ahead(engine);
        }
        let coming = &self.order[self.played..];
        &coming[..most.min(coming.len() as u64) as usize]
    }

    fn draw_ahead(&mut self, engine: &Engine) {
        // A copy of the stream stays in registers.
        let (mut stream, inhabitants) = (self.stream.clone(), engine.homes().inhabitants());
        if self.turns == Turns::Random {
            self.order.resize(BATCH, 0);
            self.order.fill_with(|| stream.below(inhabitants));
            engine.fetch_ahead(&self.order);
        } else {
            if self.turns == Turns::Listed {
                self.order.clear();
                self.order.extend((0..inhabitants).filter(|&who| !engine.is_happy(who)));
            }
            stream.shuffle(&mut self.order);
            self.passes += 1;
        }
        (self.stream, self.played) = (stream, 0);
    }
}
