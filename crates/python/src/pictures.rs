//! Pictures of results, drawn from their plain data when they are first looked at.

use pyo3::prelude::*;
use wanderlab_present::picture::{Image, Viewport};
use wanderlab_present::schelling::picture::{self as board, Palette};
use wanderlab_present::wormhole::{Heat, picture as map};
use wanderlab_schelling::{Colour, Place};
use wanderlab_study::wormhole::{self, FIELDS};

use crate::call::{Call, exception};
use crate::schelling::UNHAPPY;

/// The pixels along the longer side of a map or a board, which suits a notebook.
const SIDE: u32 = 450;

/// The map: bare, with the path of the seed's ship, or under one field's values.
#[pyfunction]
#[pyo3(signature = (call, with_path = false, field = None))]
pub fn map_picture(call: Call, with_path: bool, field: Option<(usize, Vec<u8>)>) -> PyResult<Vec<u8>> {
    call.watch(|request, control| {
        let (settings, seed) = wormhole::request::settings(request, control)?;
        let flown =
            with_path.then(|| wormhole::voyage(settings.clone(), seed).finish(control)).transpose()?;
        let voyage = flown.map(|(_, voyage)| voyage);
        let heat = field.and_then(|(index, bytes)| {
            let values: Vec<f64> =
                bytes.as_chunks().0.iter().map(|&value| f64::from_le_bytes(value)).collect();
            Some(Heat::of_grid(&values, FIELDS.get(index)?.1, &settings))
        });
        let title = heat.as_ref().map_or("A wormhole", |heat| heat.layer.words().0);
        map::whole(&settings.map, voyage.as_ref(), heat.as_ref(), SIDE).png(title)
    })
}

/// Boards side by side, each as [`crate::schelling::places`] gives it.
#[pyfunction]
pub fn boards_picture(py: Python, boards: Vec<Vec<u8>>) -> PyResult<Vec<u8>> {
    let draw = |places: &Vec<u8>| {
        let size = places.len().isqrt() as u32;
        board::draw(size, &Viewport::whole(size, size, SIDE), &Palette::LIGHT, |Place { row, column }| {
            let code = places[(row * size + column) as usize];
            let colour = Colour::BOTH.into_iter().find(|&colour| colour as u8 + 1 == code & !UNHAPPY);
            (colour, code & UNHAPPY != 0)
        })
    };
    py.detach(|| Image::beside(&boards.iter().map(draw).collect::<Vec<_>>(), 16).png("Schellingdale"))
        .map_err(exception)
}
