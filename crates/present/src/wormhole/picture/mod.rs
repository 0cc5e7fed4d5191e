//! A picture of the wormhole.

mod cells;
mod letters;
mod markers;
mod nebula;
mod scene;
mod sprites;
mod traces;

use wanderlab_study::wormhole::Voyage;
use wanderlab_study::{Job, Result};
use wanderlab_wormhole::{Cell, Map, Position};

use self::cells::{NIGHT, Tile};
pub use self::markers::few_ends;
pub use self::scene::{Scene, Ships};
use super::heat::Heat;
use crate::picture::colours::opaque;
use crate::picture::pen::Pen;
use crate::picture::shapes::{CENTRE, circle};
use crate::picture::tiles::Tiles;
use crate::picture::{Image, Viewport, legend};

/// Along the longer side of a picture that is to be printed.
const PRINT_PIXELS: u32 = 1024;

/// The whole map, about `longest` pixels along its longer side, with the heat map's legend under it.
pub fn whole(map: &Map, voyage: Option<&Voyage>, heat: Option<&Heat>, longest: u32) -> Image {
    let ships = voyage.map_or(Ships::None, Ships::One);
    let scene = Scene { map, few_ends: &few_ends(map), ships, heat };
    let image = scene.draw(&Viewport::whole(map.rows(), map.columns(), longest));
    match heat {
        Some(heat) => legend::under(&image, &heat.legend()),
        None => image,
    }
}

/// The same as a PNG file that is large enough to print.
pub fn as_png(
    map: &Map,
    voyage: Option<&Voyage>,
    heat: Option<&Heat>,
    comment: &str,
) -> Result<Job<'static, Vec<u8>>> {
    whole(map, voyage, heat, PRINT_PIXELS).png_in_steps(comment)
}

/// One cell alone, for a legend. `None` is the ship.
pub fn swatch(cell: Option<Cell>, side: u32) -> Image {
    let view = Viewport::whole(1, 1, side);
    // An open cell's stars depend on its position.
    let starry = Position::new(0, 1);
    Tiles::single(&view, NIGHT, |pen| match cell {
        Some(cell) => Tile::of(cell, starry).draw(pen, view.cell),
        None => sprites::ship(pen, view.cell),
    })
}

/// Wanderlab's emblem: the ship before a piece of the wormhole, `side` pixels wide.
pub fn logo(side: u32) -> Image {
    let mut image = Image::clear(side, side);
    let mut pen = Pen::covering(&mut image);
    pen.rounded_square(0.0, 0.2, [30, 28, 96]);
    pen.stroke(circle(CENTRE, 0.36), 0.06, opaque(sprites::EXIT));
    sprites::unlettered_ship(&mut pen);
    image
}
