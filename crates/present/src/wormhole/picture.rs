//! A picture of the wormhole.

use wanderlab_study::Result;
use wanderlab_study::wormhole::Voyage;
use wanderlab_wormhole::{Cell, Map, Position, Swarm};

use super::heat::Heat;
use super::tiles::{self, NEBULA, NEBULA_SIDE, SKIES};
use super::traces::{draw_swarm, draw_trail};
use crate::picture::pen::{Pen, circle};
use crate::picture::tiles::Tiles;
use crate::picture::{Image, Rgb, Viewport, legend};

/// The ship and the ends are drawn at least this many pixels wide, so that a large map does not hide them.
const SMALLEST_MARK: f64 = 20.0;
/// With more ends than this, enlarged ones would hide the map instead.
const MOST_ENLARGED: usize = 60;
/// The tile after the walls, the ends and the skies.
const HEATED_WALL: usize = 3 + SKIES;
const NIGHT: Rgb = [22, 22, 64];
const VISITED: Rgb = [132, 104, 62];

/// A map, with what is drawn over it.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub map: &'a Map,
    /// From [`few_ends`].
    pub few_ends: &'a [(Position, Cell)],
    pub fliers: Fliers<'a>,
    /// Colours in place of the night sky.
    pub heat: Option<&'a Heat>,
}

/// What is under way on a map.
#[derive(Clone, Copy)]
pub enum Fliers<'a> {
    None,
    One(&'a Voyage),
    Many(&'a Swarm),
}

/// The exits and antimatter, if they are few enough to be drawn larger than their cells.
pub fn few_ends(map: &Map) -> Vec<(Position, Cell)> {
    let ends = map.cells().filter(|(_, cell)| matches!(cell, Cell::Exit | Cell::Antimatter));
    Some(ends.take(MOST_ENLARGED + 1).collect::<Vec<_>>())
        .filter(|ends| ends.len() <= MOST_ENLARGED)
        .unwrap_or_default()
}

/// The whole map, about `longest` pixels along its longer side, with the heat map's legend under it.
pub fn whole(map: &Map, voyage: Option<&Voyage>, heat: Option<&Heat>, longest: u32) -> Image {
    let view = Viewport::whole(map.rows(), map.columns(), longest);
    let image =
        Scene { map, few_ends: &few_ends(map), fliers: voyage.map_or(Fliers::None, Fliers::One), heat }
            .draw(&view);
    heat.map(|heat| legend::under(&image, &heat.legend())).unwrap_or(image)
}

/// The same as a PNG file that is large enough to print.
pub fn as_png(map: &Map, voyage: Option<&Voyage>, heat: Option<&Heat>, comment: &str) -> Result<Vec<u8>> {
    whole(map, voyage, heat, 1024).png(comment)
}

/// One cell alone, for a legend. `None` is the ship.
pub fn swatch(cell: Option<Cell>, side: u32) -> Image {
    let view = Viewport::whole(1, 1, side);
    let tiles = Tiles::new(&view, 1, |_, pen| match cell {
        Some(cell) => draw_tile(tile(cell, Position::new(0, 1)), pen, view.cell),
        None => tiles::ship(pen, view.cell),
    });
    tiles.lay(&view, [1, 1], |_, _| (0, None), |_, _| NIGHT)
}

/// Wanderlab's emblem: the ship before a piece of the wormhole, `side` pixels wide.
pub fn logo(side: u32) -> Image {
    let mut image = Image::clear(side, side);
    let mut pen = Pen::new(&mut image.0, [0.0; 2], side as f32);
    pen.block(0.0, 0.2, [30, 28, 96]);
    pen.stroke(circle([0.5; 2], 0.36), 0.06, [80, 235, 215, 255]);
    tiles::ship(&mut pen, 0.0);
    image
}

fn tile(cell: Cell, at: Position) -> usize {
    match cell {
        Cell::Wall => 0,
        Cell::Exit => 1,
        Cell::Antimatter => 2,
        Cell::Open => 3 + (at.row.wrapping_mul(7919) ^ at.column.wrapping_mul(104_729)) as usize % SKIES,
    }
}

fn draw_tile(tile: usize, pen: &mut Pen, cell: f64) {
    match tile {
        0 => tiles::wall(pen, cell),
        1 => tiles::exit(pen, cell),
        2 => tiles::antimatter(pen, cell),
        sky => tiles::open(sky - 3, pen, cell),
    }
}

fn smallest_mark(view: &Viewport) -> f64 {
    SMALLEST_MARK.max(f64::from(view.width.min(view.height)) / 28.0)
}

/// The corner and the side of a ship's or an end's picture.
fn place_of_mark(at: Position, view: &Viewport) -> ([f32; 2], f64) {
    let side = view.cell.max(smallest_mark(view));
    let centre = view.pixel(f64::from(at.row) + 0.5, f64::from(at.column) + 0.5);
    let mut corner = centre.map(|centre| centre - side as f32 / 2.0);
    // An enlarged mark at the picture's edge is pushed inside it.
    for (axis, pixels) in [view.width, view.height].into_iter().enumerate() {
        if view.cell < side && (0.0..=pixels as f32).contains(&centre[axis]) {
            corner[axis] = corner[axis].min(pixels as f32 - side as f32).max(0.0);
        }
    }
    (corner, side)
}

impl Scene<'_> {
    /// The start or the end whose enlarged mark covers a pixel. The one drawn last wins.
    pub fn mark_at(&self, view: &Viewport, pixel: [f32; 2]) -> Option<Position> {
        let starts = self.map.starts().iter().take(MOST_ENLARGED).copied();
        let covers = |&at: &Position| {
            let (corner, side) = place_of_mark(at, view);
            side > view.cell && (0..2).all(|axis| (0.0..side as f32).contains(&(pixel[axis] - corner[axis])))
        };
        self.few_ends.iter().map(|&(at, _)| at).chain(starts).rev().find(covers)
    }

    pub fn draw(&self, view: &Viewport) -> Image {
        let mut image = self.cells(view);
        let mark = |at: Position, draw: &dyn Fn(&mut Pen, f64), image: &mut Image| {
            let (corner, side) = place_of_mark(at, view);
            draw(&mut Pen::new(&mut image.0, corner, side as f32), side);
        };
        if view.cell < smallest_mark(view) {
            for &(at, cell) in self.few_ends {
                mark(at, &|pen, side| draw_tile(tile(cell, at), pen, side), &mut image);
            }
        }
        if let Fliers::Many(swarm) = self.fliers {
            self.map.starts().iter().for_each(|&start| mark(start, &tiles::launch_pad, &mut image));
            draw_swarm(swarm, view, &mut image);
            return image;
        }
        let Fliers::One(voyage) = self.fliers else {
            for &start in self.map.starts().iter().take(MOST_ENLARGED) {
                mark(start, &tiles::ship, &mut image);
            }
            return image;
        };
        draw_trail(voyage, view, &mut image);
        self.map.starts().iter().for_each(|&start| mark(start, &tiles::launch_pad, &mut image));
        match voyage.ship().end() {
            None => mark(voyage.ship().position(), &tiles::ship, &mut image),
            Some(end) => mark(end.position, &tiles::arrival, &mut image),
        }
        image
    }

    /// The colour of a pixel that walls share with other cells. One of them alone would lose whole lines of wall.
    fn blend(&self, view: &Viewport, at: Position, heat: Option<Rgb>) -> Option<Rgb> {
        if view.cell >= 1.0 {
            return None;
        }
        let (mut walls, mut others, mut colour) = (0u16, 0u16, heat);
        for at in view
            .sharing(1, at.row)
            .flat_map(|row| view.sharing(0, at.column).map(move |column| Position::new(row, column)))
        {
            match self.map.get(at) {
                Some(Cell::Wall) => walls += 1,
                Some(_) => {
                    (others, colour) = (others + 1, colour.or_else(|| self.heat?.colour(self.map, at)))
                }
                None => {}
            }
        }
        let (wall, open) = if self.heat.is_some() {
            (tiles::PALE_WALL, colour.unwrap_or(NIGHT))
        } else {
            (tiles::WALL, NIGHT)
        };
        let share = (f32::from(walls) / f32::from(walls + others)).sqrt();
        let mix = |channel: usize| {
            (share * f32::from(wall[channel]) + (1.0 - share) * f32::from(open[channel])) as u8
        };
        (walls > 0 && others > 0).then(|| [0, 1, 2].map(mix))
    }

    fn cells(&self, view: &Viewport) -> Image {
        let (rows, columns) = (self.map.rows(), self.map.columns());
        // The nebula is a square that covers the map.
        let span = f64::from(rows.max(columns)) * view.cell;
        let [across, down] =
            [(0, columns, view.width), (1, rows, view.height)].map(|(axis, cells, pixels)| {
                let middle = view.origin[axis] + f64::from(cells) * view.along(axis) / 2.0;
                let at = |pixel: u32| ((f64::from(pixel) - middle) / span + 0.5) * NEBULA_SIDE as f64;
                (0..pixels.max(1)).map(|pixel| (at(pixel) as usize).min(NEBULA_SIDE - 1)).collect::<Vec<_>>()
            });
        let nebula = &*NEBULA;
        let cell = |row, column| {
            let at = Position::new(row, column);
            let visited = || {
                matches!(self.fliers, Fliers::One(voyage) if voyage.has_lost_trail() && voyage.has_visited(at)).then_some(VISITED)
            };
            let (tile, heat) = (
                tile(self.map.get(at).unwrap_or(Cell::Wall), at),
                self.heat.and_then(|heat| heat.colour(self.map, at)),
            );
            if let Some(blend) = self.blend(view, at, heat).filter(|_| tile == 0 || tile >= 3) {
                return (3, Some(blend));
            }
            // Stars would read as data, and a wall would hide its colour.
            let tile = match tile {
                0 if heat.is_some() => HEATED_WALL,
                3.. if heat.is_some() => 3,
                tile => tile,
            };
            (tile, heat.or_else(visited))
        };
        let tiles = Tiles::new(view, HEATED_WALL + 1, |tile, pen| match tile {
            HEATED_WALL => tiles::wall_outline(pen, view.cell),
            0 if self.heat.is_some() => tiles::pale_wall(pen, view.cell),
            _ => draw_tile(tile, pen, view.cell),
        });
        tiles.lay(view, [rows, columns], cell, |x, y| nebula[down[y] * NEBULA_SIDE + across[x]])
    }
}
