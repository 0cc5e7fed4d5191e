//! A table that a sweep adds lines to. It has `.partial` after its name until the sweep is finished.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use wanderlab_study::Result;

use crate::output::{cannot_replace, write_failed};

pub(super) struct Table {
    pub path: PathBuf,
    finished_path: PathBuf,
    header: String,
    file: BufReader<File>,
    /// The bytes that have been read, and those of them that are known to be whole runs.
    read: u64,
    whole: u64,
}

impl Table {
    pub fn open(finished_path: PathBuf, header: String, may_write: bool) -> Result<Self> {
        let partial = finished_path.with_extension("csv.partial");
        // A sweep that was stopped between two renamings has some of its tables under each name.
        if may_write && finished_path.exists() && !partial.exists() {
            fs::rename(&finished_path, &partial).map_err(|cause| cannot_replace(&finished_path, &cause))?;
        }
        let path = if may_write { partial } else { finished_path.clone() };
        let file = File::options().read(true).write(may_write).create(may_write).truncate(false).open(&path);
        let file = BufReader::new(file.map_err(|cause| cannot_replace(&path, &cause))?);
        Ok(Self { path, finished_path, header, file, read: 0, whole: 0 })
    }

    /// Up to `count` more lines, of which the last may be cut short. None is longer than `longest`.
    pub fn read_lines(&mut self, count: usize, longest: u64) -> Result<String> {
        let mut lines = Vec::new();
        for _ in 0..count {
            let read = (&mut self.file).take(longest).read_until(b'\n', &mut lines);
            if read.map_err(|cause| write_failed(&self.path, cause))? == 0 || !lines.ends_with(b"\n") {
                break;
            }
        }
        self.read += lines.len() as u64;
        Ok(String::from_utf8_lossy(&lines).into_owned())
    }

    pub fn header(&self) -> &str {
        &self.header
    }

    /// Counts all that has been read as whole.
    pub fn accept(&mut self) {
        self.whole = self.read;
    }

    /// Cuts off the rest, so that lines can be added.
    pub fn cut(&mut self) -> Result<()> {
        let cut = self
            .file
            .get_ref()
            .set_len(self.whole)
            .and_then(|()| self.file.seek(SeekFrom::Start(self.whole)));
        cut.map_err(|cause| write_failed(&self.path, cause))?;
        if self.whole == 0 { self.append(&self.header.clone()) } else { Ok(()) }
    }

    pub fn append(&mut self, lines: &str) -> Result<()> {
        self.file
            .get_mut()
            .write_all(lines.as_bytes())
            .map_err(|cause| write_failed(&self.path, cause.kind()))
    }

    pub fn sync(&self) -> Result<()> {
        self.file.get_ref().sync_all().map_err(|cause| write_failed(&self.path, cause.kind()))
    }

    pub fn finish(self) -> Result<()> {
        drop(self.file);
        fs::rename(&self.path, &self.finished_path).map_err(|cause| cannot_replace(&self.path, &cause))
    }
}
