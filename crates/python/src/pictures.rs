//! Pictures of results, drawn from their plain data when they are first looked at.

use pyo3::prelude::*;
use wanderlab_present::picture::Image;
use wanderlab_present::schelling::picture::{Palette, of_snapshot};
use wanderlab_present::wormhole::{Heat, picture as map};
use wanderlab_study::Result;
use wanderlab_study::wormhole::{self, FIELDS};

use crate::call::{Call, exception};
use crate::schelling::snapshot;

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

/// Boards side by side, each as the codes of its places.
#[pyfunction]
pub fn boards_picture(py: Python, boards: Vec<Vec<u8>>, columns: u32) -> PyResult<Vec<u8>> {
    let draw = |codes: &Vec<u8>| Ok(of_snapshot(&snapshot(codes, columns)?, SIDE, &Palette::LIGHT));
    py.detach(|| {
        Image::beside(&boards.iter().map(draw).collect::<Result<Vec<_>>>()?, 16).png("Schellingdale")
    })
    .map_err(exception)
}
