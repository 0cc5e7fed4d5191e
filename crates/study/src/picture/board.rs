//! A picture of Schellingdale.

use wanderlab_schelling::{Board, Colour, Place, Town};

pub use super::board_tiles::Palette;
use super::tiles::Tiles;
use super::{Image, View, board_tiles};

/// A board that remembers who was unhappy on it, in a fraction of a town's memory.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub board: Board,
    unhappy: Vec<bool>,
}

impl Snapshot {
    pub fn of(town: &Town) -> Self {
        let size = town.board().size();
        let places = (0..size).flat_map(|row| (0..size).map(move |column| Place::new(row, column)));
        Self {
            board: town.board().clone(),
            unhappy: places.map(|place| town.is_happy(place) == Some(false)).collect(),
        }
    }

    /// Each place in reading order: its inhabitant, and whether that is unhappy.
    pub fn places(&self) -> impl Iterator<Item = (Option<Colour>, bool)> {
        self.board.cells().iter().copied().zip(self.unhappy.iter().copied())
    }

    pub fn is_unhappy(&self, place: Place) -> bool {
        self.unhappy.get((place.row * self.board.size() + place.column) as usize) == Some(&true)
    }

    pub fn draw(&self, view: &View, palette: &Palette) -> Image {
        draw(self.board.size(), view, palette, |place| (self.board.get(place), self.is_unhappy(place)))
    }
}

pub fn of_town(town: &Town, view: &View, palette: &Palette) -> Image {
    draw(town.board().size(), view, palette, |place| {
        (town.board().get(place), town.is_happy(place) == Some(false))
    })
}

/// One place alone, for a legend.
pub fn swatch(
    inhabitant: Option<Colour>,
    is_unhappy: bool,
    side: u32,
    look: f64,
    palette: &Palette,
) -> Image {
    let view = View::whole(1, 1, side);
    let tiles =
        Tiles::new(&view, board_tiles::COUNT, |tile, pen| board_tiles::draw(tile, pen, palette, look));
    tiles.lay(&view, [1, 1], |_, _| (board_tiles::tile(inhabitant, is_unhappy), None), |_, _| palette.ground)
}

/// `who` gives each place's inhabitant, and whether it is unhappy.
pub fn draw(
    size: u32,
    view: &View,
    palette: &Palette,
    who: impl Fn(Place) -> (Option<Colour>, bool),
) -> Image {
    let tiles =
        Tiles::new(view, board_tiles::COUNT, |tile, pen| board_tiles::draw(tile, pen, palette, view.cell));
    let cell = |row, column| {
        let (inhabitant, is_unhappy) = who(Place::new(row, column));
        (board_tiles::tile(inhabitant, is_unhappy), None)
    };
    tiles.lay(view, [size, size], cell, |_, _| palette.ground)
}
