//! Half of the equations of plain moves, solved by hand.
//!
//! Such a move leads from a light cell of a checkerboard to a dark one, or back. So a dark cell's value follows from
//! its light neighbours', and only the light cells need factorising, with two moves as one.

use crate::chain::Chain;

/// Whether an open state is left out of the factors.
#[inline(always)]
pub(super) fn is_dark(chain: &Chain, state: u32) -> bool {
    let position = chain.open[state as usize];
    chain.has_plain_moves() && (position.row + position.column) % 2 == 1
}

/// How many of its four directions are free.
#[inline(always)]
fn free_ways(chain: &Chain, state: u32) -> f64 {
    f64::from(4 - (chain.blocked[state as usize] & 15).count_ones() as u8)
}

/// Shows `each` the light cells and the ends that a light one leads to next, with their chances. Some are itself.
#[inline(always)]
pub(super) fn for_each_way(chain: &Chain, light: u32, mut each: impl FnMut(u32, f64)) {
    for dark in chain.next[light as usize].into_iter().filter(|&to| to != light) {
        if dark >= chain.first_end() {
            each(dark, 0.25);
        } else {
            let chance = 0.25 / free_ways(chain, dark);
            chain.next[dark as usize]
                .into_iter()
                .for_each(|to| each(if to == dark { light } else { to }, chance));
        }
    }
}

fn darks(chain: &Chain) -> impl Iterator<Item = u32> {
    (0..chain.first_end()).filter(|&state| is_dark(chain, state))
}

fn open_neighbours(chain: &Chain, dark: u32) -> impl Iterator<Item = usize> {
    chain.next[dark as usize]
        .into_iter()
        .filter(move |&to| to != dark && to < chain.first_end())
        .map(|to| to as usize)
}

/// Shares out each dark cell's reward among its neighbours.
pub(super) fn hand_on(chain: &Chain, rewards: &mut [f64]) {
    for dark in darks(chain) {
        let share = rewards[dark as usize] / free_ways(chain, dark);
        open_neighbours(chain, dark).for_each(|light| rewards[light] += share);
    }
}

/// Where the light cells hold their totals and the dark ones still their rewards, gives those their totals too.
pub(super) fn fill_in(chain: &Chain, values: &mut [f64]) {
    for dark in darks(chain) {
        let around: f64 = open_neighbours(chain, dark).map(|light| values[light]).sum();
        values[dark as usize] = (4.0 * values[dark as usize] + around) / free_ways(chain, dark);
    }
}
