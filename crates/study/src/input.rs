//! Users' files, read within the size limit.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

pub use wanderlab_grid::file::MAX_BYTES;

pub use crate::own_file::OwnFile;
use crate::{Error, Result};

/// The whole of a map, board or scenario file.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    open_and_read(path).map_err(|error| error.within(path.display()))
}

fn open_and_read(path: &Path) -> Result<Vec<u8>> {
    if path.is_dir() {
        return Err(Error::input("this is a folder; name a file in it"));
    }
    let file = File::open(path).map_err(unreadable)?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_BYTES) {
        return Err(too_large());
    }
    read_all(file)
}

/// Everything from `source`, which may be endless.
pub(crate) fn read_all(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MAX_BYTES { Err(too_large()) } else { Ok(bytes) }
}

fn too_large() -> Error {
    Error::input(format!(
        "the file is larger than the {} MiB allowed; check that it is the right one",
        MAX_BYTES >> 20
    ))
}

fn unreadable(cause: io::Error) -> Error {
    match cause.kind() {
        ErrorKind::NotFound => Error::input("there is no such file; check its name and folder"),
        _ => Error::input(format!("cannot be read: {cause}")),
    }
}
