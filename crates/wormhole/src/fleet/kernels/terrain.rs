//! Two moves at once, from tables that stay in the cache far better than a row for each cell would.
//!
//! A ship is its cell's index on the map. Cells with the same surroundings share one row of offsets. Two
//! moves can tell apart at most 2,576 kinds of surroundings, so a row's place fits 16 bits.

use std::collections::HashMap;

use crate::chain::Chain;

/// Room for every 16-bit place, so that look-ups need no checks.
const OFFSETS: usize = (1 << 16) + 16;

/// A cell's index fits so many bits. Under `redraw` the offsets count the unblocked moves in those above.
pub(super) const CELL_BITS: u32 = 24;

#[derive(Debug)]
pub(super) struct Terrain {
    /// By cell: where its row of `offsets` begins. Ends have row 0, which leads nowhere.
    rows: Vec<u16>,
    /// By row and by four bits: what to add to the cell's index, wrapping.
    offsets: Box<[u32; OFFSETS]>,
}

impl Terrain {
    pub fn new(chain: &Chain) -> Self {
        let mut rows = vec![0; chain.state_of.len().next_power_of_two()];
        let mut offsets = Box::new([0; OFFSETS]);
        let (mut known, mut last) = (HashMap::new(), None);
        let counted = u32::from(chain.redraws_equal_directions) << CELL_BITS;
        let step = |(state, count): (u32, u32), direction: usize| match chain.next.get(state as usize) {
            Some(next) => (next[direction], count),
            None => chain.towards(direction, state).map_or((state, count), |to| (to, count + counted)),
        };
        for state in 0..chain.first_end() {
            let (cell, firsts) =
                (chain.cell(state), [0, 1, 2, 3].map(|direction| step((state, 0), direction)));
            let row: [u32; 16] = std::array::from_fn(|bits| {
                let (to, count) = step(firsts[bits & 3], bits >> 2);
                (chain.cell(to) + count).wrapping_sub(cell)
            });
            // Most cells are like the one before, which spares the hashing.
            let place = last.filter(|&(same, _)| same == row).map(|(_, place)| place).unwrap_or_else(|| {
                let free = 16 * (known.len() + 1);
                *known.entry(row).or_insert_with(|| {
                    offsets[free..][..16].copy_from_slice(&row);
                    free as u16
                })
            });
            (rows[cell as usize], last) = (place, Some((row, place)));
        }
        Self { rows, offsets }
    }

    #[inline(always)]
    pub fn is_end(&self, cell: u32) -> bool {
        self.rows[cell as usize] == 0
    }

    /// A function from a cell and a byte to the cell after that stride.
    #[inline(always)]
    pub fn strider(&self) -> impl Fn(u32, u8) -> u32 + '_ {
        // The length is a power of two, so this mask alters no cell, and stands in for a check of each.
        let (mask, offsets) = (self.rows.len() - 1, &*self.offsets);
        let rows = &self.rows[..=mask];
        move |cell, byte| {
            let pair = |cell: u32, bits: u8| {
                cell.wrapping_add(offsets[usize::from(rows[cell as usize & mask]) + usize::from(bits)])
            };
            pair(pair(cell, byte & 15), byte >> 4)
        }
    }
}
