//! How much a literal or an element looks like a grid.

use crate::reader::text::Expected;

/// The earlier field weighs more. None depends on being a rectangle, so a grid with a typo is not passed over for
/// some other list.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub is_wordless: bool,
    /// Larger than a list of directions or of symbols.
    pub is_sizeable: bool,
    pub has_usual_letters: bool,
}

impl Rank {
    /// `None` if there are words among the rows, or fewer than `least` of them.
    pub fn of_rows<'a>(
        rows: impl Iterator<Item = &'a str>,
        least: usize,
        expected: &Expected,
    ) -> Option<Self> {
        let mut count = 0;
        let mut usual = 0;
        for row in rows {
            if expected.has_word(row) {
                return None;
            }
            count += 1;
            usual += usize::from(!expected.is_foreign(row));
        }
        let rank = Self { is_wordless: true, is_sizeable: true, has_usual_letters: 2 * usual >= count };
        (count >= least).then_some(rank)
    }

    /// Whether it is likelier to be the grid than plain rows beside it.
    pub fn is_convincing(self) -> bool {
        self.is_wordless && self.is_sizeable
    }
}
