//! Whose round it is.

use wanderlab_grid::random::Stream;

use crate::Turns;
use crate::census::Census;
use crate::kernels::Lookahead;
use crate::register::Register;

#[derive(Clone, Debug)]
pub(crate) struct Rota {
    turns: Turns,
    stream: Stream,
    /// The inhabitants of this pass. It is shuffled as it is played: `order[..played]` have had their round.
    order: Vec<u32>,
    played: usize,
    /// On a board too large for the cache.
    lookahead: Option<Lookahead>,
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
    pub fn new(turns: Turns, mut stream: Stream, inhabitants: u32) -> Self {
        let order = if turns == Turns::Shuffled { (0..inhabitants).collect() } else { Vec::new() };
        let is_large = turns == Turns::Random && inhabitants >= Lookahead::FROM_INHABITANTS;
        let lookahead = is_large.then(|| Lookahead::new(|| stream.below(inhabitants)));
        Self { turns, stream, lookahead, played: order.len(), order, passes: 0 }
    }

    /// Always true where there are no passes.
    pub fn is_between_passes(&self) -> bool {
        self.played == self.order.len()
    }

    /// Plays at least one round and at most `most`, until someone wants to move or a pass ends.
    /// Someone must be unhappy when a listed pass begins.
    #[inline]
    pub fn draw(&mut self, most: u64, register: &Register, census: &Census) -> Drawn {
        let is_unhappy = unhappiness(register, census);
        // A copy of the stream stays in registers.
        let mut stream = self.stream.clone();
        let drawn = if self.turns == Turns::Random {
            let inhabitants = register.inhabitants();
            match &mut self.lookahead {
                None => draw_until(most, is_unhappy, || stream.below(inhabitants)),
                Some(lookahead) => draw_until(most, is_unhappy, || {
                    lookahead.next(|| stream.below(inhabitants), register, census)
                }),
            }
        } else {
            self.draw_in_pass(most, &mut stream, register, is_unhappy)
        };
        self.stream = stream;
        drawn
    }

    #[inline(always)]
    fn draw_in_pass(
        &mut self,
        most: u64,
        stream: &mut Stream,
        register: &Register,
        is_unhappy: impl Fn(u32) -> bool,
    ) -> Drawn {
        if self.is_between_passes() {
            if self.turns == Turns::Listed {
                self.order.clear();
                self.order.extend((0..register.inhabitants()).filter(|&inhabitant| is_unhappy(inhabitant)));
            }
            self.played = 0;
            self.passes += 1;
        }
        let (most, listed) = (most.min((self.order.len() - self.played) as u64), self.turns == Turns::Listed);
        let (order, mut played) = (&mut self.order[..], self.played);
        let next = || {
            let chosen = played + stream.below((order.len() - played) as u32) as usize;
            let inhabitant = order[chosen];
            order[chosen] = order[played];
            order[played] = inhabitant;
            played += 1;
            inhabitant
        };
        let drawn = draw_until(most, |inhabitant| listed || is_unhappy(inhabitant), next);
        self.played += drawn.rounds as usize;
        drawn
    }
}

/// The test of a round, with all that it needs close at hand.
#[inline(always)]
fn unhappiness<'a>(register: &'a Register, census: &'a Census) -> impl Fn(u32) -> bool + Copy + 'a {
    let (homes, reds, counts, tests) =
        (register.homes(), register.reds(), &census.counts[..], &census.home_tests);
    move |inhabitant| {
        !tests[usize::from(inhabitant >= reds)].is_happy(counts[homes[inhabitant as usize] as usize])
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
