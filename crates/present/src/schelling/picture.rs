//! A picture of Schellingdale.

use wanderlab_schelling::{Colour, Place, Town};
use wanderlab_study::schelling::Snapshot;

use super::tiles;
pub use super::tiles::Palette;
use crate::picture::tiles::Tiles;
use crate::picture::{Image, Viewport};

/// The whole board, about `side` pixels wide.
pub fn of_snapshot(snapshot: &Snapshot, side: u32, palette: &Palette) -> Image {
    let size = snapshot.board.size();
    draw(size, &Viewport::whole(size, size, side), palette, |place| {
        (snapshot.board.get(place), snapshot.is_unhappy(place))
    })
}

pub fn of_town(town: &Town, view: &Viewport, palette: &Palette) -> Image {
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
    let view = Viewport::whole(1, 1, side);
    let tiles = Tiles::new(&view, tiles::COUNT, |tile, pen| tiles::draw(tile, pen, palette, look));
    tiles.lay(&view, [1, 1], |_, _| (tiles::tile(inhabitant, is_unhappy), None), |_, _| palette.ground)
}

/// `who` gives each place's inhabitant, and whether it is unhappy.
pub fn draw(
    size: u32,
    view: &Viewport,
    palette: &Palette,
    who: impl Fn(Place) -> (Option<Colour>, bool),
) -> Image {
    let tiles = Tiles::new(view, tiles::COUNT, |tile, pen| tiles::draw(tile, pen, palette, view.cell));
    let cell = |row, column| {
        let (inhabitant, is_unhappy) = who(Place::new(row, column));
        (tiles::tile(inhabitant, is_unhappy), None)
    };
    tiles.lay(view, [size, size], cell, |_, _| palette.ground)
}
