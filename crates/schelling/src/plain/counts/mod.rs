//! The number of each colour around every place, kept up to date at each move.

mod narrow;
mod wide;

use self::narrow::Narrow;
use self::wide::Wide;
pub(crate) use self::wide::count_around;
use super::happiness::Around;
use super::neighbourhood::Layout;
use crate::general::{Board, Colour};

/// Counts of up to so many bits are packed, two of them with one of 16 kinds, into 16 bits.
const NARROW_BITS: u32 = 6;

/// A place's neighbours as one kind of inhabitant counts them, in one number. From the top: the kind, if the counts
/// are narrow, then `all`, then `alike`. A kind is a colour's ordinary inhabitants, or its exceptions.
pub(super) type Outlook = u32;

/// One of the two forms holds the counts, and the other is empty.
#[derive(Clone, Debug)]
pub(super) struct Counts {
    narrow: Narrow,
    wide: Wide,
    bits: u32,
    /// The colour of each kind. The first are the ordinary ones, in the order of [`Colour::ALL`].
    pub kinds: Vec<Colour>,
    pub ordinary_kinds: u8,
}

impl Counts {
    pub fn new(board: &Board, layout: &Layout, has_exceptions: bool) -> Self {
        let last = Colour::ALL.into_iter().rposition(|colour| board.count(colour) > 0).unwrap_or(0);
        let kinds = Colour::ALL[..=last].repeat(1 + usize::from(has_exceptions));
        let (bits, narrow, wide) = match layout.places_around().ilog2() + 1 {
            bits @ ..=NARROW_BITS => (bits, Narrow::new(board, layout, &kinds, bits), Wide::default()),
            _ => (16, Narrow::default(), Wide::new(board, layout)),
        };
        Self { narrow, wide, bits, kinds, ordinary_kinds: last as u8 + 1 }
    }

    pub fn kind(&self, colour: Colour, is_exception: bool) -> u8 {
        colour as u8 + self.ordinary_kinds * u8::from(is_exception)
    }

    /// How many outlooks there can be, if they are few enough for a table.
    pub fn outlooks(&self) -> Option<usize> {
        (self.bits <= NARROW_BITS).then(|| self.kinds.len() << (2 * self.bits))
    }

    #[inline(always)]
    pub fn outlook(&self, place: u32, kind: u8) -> Outlook {
        match self.narrow.outlook(place, kind) {
            Some(outlook) => outlook.into(),
            None => self.wide_outlook(place, kind),
        }
    }

    /// Empty unless the counts are narrow.
    #[inline(always)]
    pub fn narrow_outlooks(&self) -> &[u16] {
        &self.narrow.outlooks
    }

    /// Where among those a kind's outlook on a place is.
    #[inline(always)]
    pub fn spot(&self, place: u32, kind: u8) -> u32 {
        place * self.kinds.len() as u32 + u32::from(kind)
    }

    #[cold]
    fn wide_outlook(&self, place: u32, kind: u8) -> Outlook {
        self.pack(kind, self.wide.around(place, self.kinds[usize::from(kind)]))
    }

    #[inline(always)]
    pub fn pack(&self, kind: u8, Around { alike, all }: Around) -> Outlook {
        (u32::from(kind) << self.bits | u32::from(all)) << self.bits | u32::from(alike)
    }

    #[inline(always)]
    pub fn unpack(&self, outlook: Outlook) -> Around {
        let count = |bits: u32| (bits & ((1 << self.bits) - 1)) as u16;
        Around { alike: count(outlook), all: count(outlook >> self.bits) }
    }

    /// Whose outlook it is, if the counts are narrow.
    pub fn colour_of(&self, outlook: Outlook) -> Colour {
        self.kinds[outlook as usize >> (2 * self.bits)]
    }

    #[inline(always)]
    pub fn around(&self, place: u32, colour: Colour) -> Around {
        if self.bits > NARROW_BITS {
            self.wide.around(place, colour)
        } else if (colour as u8) < self.ordinary_kinds {
            self.unpack(self.outlook(place, colour as u8))
        } else {
            Around { alike: 0, ..self.unpack(self.outlook(place, 0)) }
        }
    }

    /// Counts someone in (1) or out (-1).
    #[inline(always)]
    pub fn stamp(&mut self, colour: Colour, centre: u32, change: i16, layout: &Layout) {
        if self.bits > NARROW_BITS {
            self.wide.stamp(colour, centre, change, layout);
        } else {
            self.narrow.stamp(colour, centre, change, layout);
        }
    }

    /// One of the `old` colour gives way to one of the `new`.
    #[inline(never)]
    pub fn replace(&mut self, [old, new]: [Colour; 2], centre: u32, layout: &Layout) {
        if self.bits > NARROW_BITS {
            self.wide.replace([old, new], centre, layout);
        } else {
            self.narrow.stamp(old, centre, -1, layout);
            self.narrow.stamp(new, centre, 1, layout);
        }
    }
}
