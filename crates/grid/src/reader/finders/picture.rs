//! A PNG picture, whose symbols are its colours.

use std::io::Cursor;

use num_integer::gcd;
use png::{Decoder, DecodingError, Transformations};

use crate::error::{ReadError, Result};
use crate::reader::alphabet::Alphabet;
use crate::reader::builder::{MOST_SYMBOLS, check_size};
use crate::reader::candidate::Candidate;
use crate::reader::grid::{Grid, Symbol};
use crate::reader::symbol::{of_colour, plain_colour};

const HALF_OPAQUE: u8 = 128;

pub fn is_picture(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

pub fn find(bytes: &[u8], alphabet: &Alphabet) -> Result<Vec<Candidate>> {
    let pixels = read_pixels(bytes, alphabet)?;
    let candidate = |grid| Candidate::new("the picture".to_owned(), Ok(grid));
    let factor = enlargement(&pixels);
    if factor == 1 {
        return Ok(vec![candidate(pixels)]);
    }
    let cells = shrunk(&pixels, factor);
    if has_fine_detail(&cells) {
        return Ok(vec![candidate(cells)]);
    }
    // A few broad shapes may line up with a coarse grid by chance.
    Ok(vec![
        Candidate { manner: Some(format!("with {factor} × {factor} pixels to a cell")), ..candidate(cells) },
        Candidate { manner: Some("with one pixel to a cell".to_owned()), ..candidate(pixels) },
    ])
}

fn read_pixels(bytes: &[u8], alphabet: &Alphabet) -> Result<Grid> {
    let noun = alphabet.noun;
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
    let mut reader = decoder.read_info().map_err(damaged)?;
    let info = reader.info();
    if info
        .uncompressed_latin1_text
        .iter()
        .any(|own| own.keyword == "Software" && own.text.starts_with("Wanderlab"))
    {
        let advice = alphabet.saved_in;
        return Err(ReadError(format!(
            "this is a picture that Wanderlab drew, and not the {noun} itself; {advice}"
        )));
    }
    check_size(u64::from(info.width) * u64::from(info.height), noun)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;

    let mut grid = Grid { columns: frame.width, ..Grid::default() };
    let mut palette = Vec::new();
    for pixel in samples[..frame.buffer_size()].chunks(frame.color_type.samples()) {
        let colour = plain_colour(colour_of(pixel));
        let index = palette.iter().position(|&known| known == colour).unwrap_or(palette.len());
        if index == MOST_SYMBOLS {
            return Err(ReadError(format!(
                "this picture has more than {MOST_SYMBOLS} colours, so it is a photograph or a screenshot and not a \
                 {noun}; draw the {noun} with a flat colour for each cell"
            )));
        }
        if index == palette.len() {
            palette.push(colour);
            let done = grid.cells.len() as u32;
            let first_place = format!("at x {}, y {}", done % frame.width, done / frame.width);
            grid.symbols.push(Symbol { text: of_colour(colour), count: 0, first_place });
        }
        grid.symbols[index].count += 1;
        grid.cells.push(index as u8);
    }
    Ok(grid)
}

fn damaged(_: DecodingError) -> ReadError {
    ReadError("the file begins as a PNG picture but cannot be read; save it again".to_owned())
}

/// A transparent pixel is white.
fn colour_of(pixel: &[u8]) -> [u8; 3] {
    match *pixel {
        [grey, HALF_OPAQUE..=u8::MAX] => [grey; 3],
        [red, green, blue, HALF_OPAQUE..=u8::MAX] => [red, green, blue],
        _ => [u8::MAX; 3],
    }
}

/// The side of the largest squares, each of one colour, that the picture consists of.
fn enlargement(pixels: &Grid) -> usize {
    if pixels.symbols.len() == 1 {
        return 1;
    }
    let width = pixels.columns as usize;
    let mut factor = gcd(width, pixels.rows() as usize);
    let mut above = None;
    for (y, row) in pixels.cells.chunks(width).enumerate() {
        if factor == 1 {
            break;
        }
        if above.replace(row) != Some(row) {
            let edges = (1..width).filter(|&x| row[x - 1] != row[x]);
            factor = edges.fold(gcd(factor, y), gcd);
        }
    }
    factor
}

fn shrunk(pixels: &Grid, factor: usize) -> Grid {
    let rows = pixels.cells.chunks(pixels.columns as usize).step_by(factor);
    let area = (factor * factor) as u32;
    let mut cells = Grid {
        columns: pixels.columns / factor as u32,
        cells: rows.flat_map(|row| row.iter().step_by(factor).copied()).collect(),
        symbols: pixels.symbols.iter().map(|own| Symbol { count: own.count / area, ..own.clone() }).collect(),
        ..Grid::default()
    };
    let shape = format!("{} rows of {}", cells.rows(), cells.columns);
    cells
        .notes
        .push(format!("read each square of {factor} × {factor} pixels as a cell, which makes {shape}"));
    cells
}

/// Whether something is just one cell wide, and something just one cell high.
fn has_fine_detail(grid: &Grid) -> bool {
    let width = grid.columns as usize;
    let has_lone_cell = |line: &[u8]| line.chunk_by(u8::eq).any(|run| run.len() == 1);
    let column = |x: usize| grid.cells[x..].iter().step_by(width).copied().collect::<Vec<u8>>();
    grid.cells.chunks(width).any(has_lone_cell) && (0..width).any(|x| has_lone_cell(&column(x)))
}
