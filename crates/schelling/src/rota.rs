//! Whose round it is.

use wanderlab_grid::random::Stream;

use crate::Turns;
use crate::census::Census;
use crate::register::Register;

#[derive(Clone, Debug)]
pub(crate) struct Rota {
    turns: Turns,
    stream: Stream,
    /// The inhabitants of this pass. It is shuffled as it is played: `order[..played]` have had their round.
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

impl Rota {
    pub fn new(turns: Turns, stream: Stream, inhabitants: u32) -> Self {
        let order = if turns == Turns::Shuffled { (0..inhabitants).collect() } else { Vec::new() };
        Self { turns, stream, played: order.len(), order, passes: 0 }
    }

    /// Always true where there are no passes.
    pub fn is_between_passes(&self) -> bool {
        self.played == self.order.len()
    }

    /// Plays at least one round and at most `most`, until someone wants to move or a pass ends.
    /// Someone must be unhappy when a listed pass begins.
    #[inline]
    pub fn draw(&mut self, most: u64, register: &Register, census: &Census) -> Drawn {
        let is_unhappy =
            |inhabitant| !census.is_happy(register.home(inhabitant), register.colour(inhabitant));
        if self.turns == Turns::Random {
            return draw_until(most, is_unhappy, || self.stream.below(register.inhabitants()));
        }
        if self.is_between_passes() {
            if self.turns == Turns::Listed {
                self.order.clear();
                self.order.extend((0..register.inhabitants()).filter(|&inhabitant| is_unhappy(inhabitant)));
            }
            self.played = 0;
            self.passes += 1;
        }
        let (most, listed) = (most.min((self.order.len() - self.played) as u64), self.turns == Turns::Listed);
        draw_until(most, |inhabitant| listed || is_unhappy(inhabitant), || self.next_in_pass())
    }

    #[inline(always)]
    fn next_in_pass(&mut self) -> u32 {
        let waiting = &mut self.order[self.played..];
        waiting.swap(0, self.stream.below(waiting.len() as u32) as usize);
        self.played += 1;
        waiting[0]
    }
}

#[inline(always)]
fn draw_until(most: u64, wants_to_move: impl Fn(u32) -> bool, mut next: impl FnMut() -> u32) -> Drawn {
    let mut rounds = 0;
    loop {
        let inhabitant = next();
        let wants_to_move = wants_to_move(inhabitant);
        rounds += 1;
        if wants_to_move || rounds >= most {
            return Drawn { rounds, inhabitant, wants_to_move };
        }
    }
}
