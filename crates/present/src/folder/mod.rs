//! A folder that holds one whole result, beside whatever files the user keeps there.
//!
//! Every job goes the same way: lock the folder, claim it, write drafts, and commit them.

mod commit;
mod contents;
mod lock;

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use wanderlab_study::{Error, Remedy, Result};

use self::commit::Staging;
pub use self::contents::Contents;
pub(crate) use self::contents::{HISTORY_PLOT, INHABITANTS, MEASURE_PLOT, OF_BOARDS, OF_HISTORIES};
use self::lock::Lock;
use crate::output::{DRAFT_NAME, cannot_replace, check_free, write_failed, write_json};

pub struct Folder {
    path: PathBuf,
    staging: Staging,
    /// Whether a draft may take the place of a file.
    may_replace: bool,
    /// The earlier result's files, which go even where the new one has no such file.
    earlier: Vec<&'static str>,
    _lock: Lock,
}

/// A file of the result to come.
pub struct Draft {
    /// Where it will be.
    path: PathBuf,
    file: BufWriter<File>,
}

impl Draft {
    fn fill(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        write(&mut self.file).map_err(|cause| write_failed(&self.path, cause.kind()))
    }

    pub fn add(&mut self, content: impl AsRef<[u8]>) -> Result<()> {
        self.fill(|file| file.write_all(content.as_ref()))
    }

    /// Each draft must be closed before the commit.
    pub fn close(mut self) -> Result<()> {
        let closed = self.file.flush().and_then(|()| self.file.get_ref().sync_all());
        closed.map_err(|cause| write_failed(&self.path, cause.kind()))
    }
}

impl Folder {
    /// Makes the folder if need be, and puts right whatever a killed job left in it.
    pub fn lock(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Err(Error::input("a folder cannot be printed; name one")
                .about("out")
                .with(Remedy::PrintJson));
        }
        let (_lock, staging) = (Lock::take(path)?, Staging::of(path));
        staging.settle()?;
        let is_draft = |name: &str| name.starts_with(DRAFT_NAME[0]) && name.ends_with(DRAFT_NAME[1]);
        for entry in fs::read_dir(path).into_iter().flatten().flatten() {
            if entry.file_name().to_str().is_some_and(is_draft) {
                // One that stays does no harm.
                let _ = fs::remove_file(entry.path());
            }
        }
        Ok(Self { path: path.to_owned(), staging, may_replace: false, earlier: Vec::new(), _lock })
    }

    /// For readers: ends a commit that was cut short, unless its job is still at it.
    pub fn mend(path: &Path) {
        if Staging::of(path).is_mid_commit() {
            drop(Self::lock(path));
        }
    }

    /// Checks, before the work starts, that `contents` can be written, but for the files `left_out`.
    pub fn claim(&mut self, contents: Contents, left_out: &[&str], force: bool) -> Result<()> {
        let earlier = Contents::of_folder(&self.path);
        // A sweep may have taken days.
        if earlier == Some(Contents::Sweep) && contents != Contents::Sweep {
            return Err(Error::input(format!(
                "{} holds a sweep; choose another folder",
                self.path.display()
            ))
            .about("out"));
        }
        (self.may_replace, self.earlier) =
            (force, earlier.map_or(Vec::new(), |kind| kind.names_in(&self.path)));
        for name in contents.names().iter().filter(|name| !left_out.contains(name)) {
            check_free(&self.path.join(name), force)?;
        }
        // Only Windows keeps an open file from being moved. A hidden or read-only one can be.
        const SHARING_VIOLATION: i32 = 32;
        for path in self.earlier.iter().map(|name| self.path.join(name)).filter(|_| cfg!(windows)) {
            match File::options().append(true).open(&path) {
                Err(cause) if cause.raw_os_error() == Some(SHARING_VIOLATION) => {
                    return Err(cannot_replace(&path, &cause));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Counts these files as the earlier result's.
    pub fn displace(&mut self, names: &[&'static str]) {
        self.earlier.extend(names);
    }

    /// Lets the next commit add to the result that is there.
    pub fn amend(&mut self) {
        (self.may_replace, self.earlier) = (true, Vec::new());
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    pub fn draft(&self, name: &str) -> Result<Draft> {
        let file = self.staging.create(name).map_err(|cause| write_failed(&self.path(name), cause.kind()))?;
        Ok(Draft { path: self.path(name), file: BufWriter::new(file) })
    }

    pub fn add(&self, name: &str, content: impl AsRef<[u8]>) -> Result<()> {
        let mut draft = self.draft(name)?;
        draft.add(content).and_then(|()| draft.close())
    }

    pub fn add_summary(&self, summary: &impl serde::Serialize) -> Result<()> {
        let mut draft = self.draft("summary.json")?;
        draft.fill(|file| write_json(file, summary)).and_then(|()| draft.close())
    }

    /// Puts all the drafts in the place of the earlier result, or else leaves that whole.
    pub fn commit(&self) -> Result<()> {
        let drafts = self.staging.drafts();
        drafts.iter().try_for_each(|name| check_free(&self.path(name), self.may_replace))?;
        let outgoing = self.earlier.iter().copied().chain(drafts.iter().map(String::as_str));
        self.staging.commit(outgoing)
    }

    /// Commits only the drafts that would replace nothing.
    pub fn commit_missing(&self) -> Result<()> {
        for name in self.staging.drafts().iter().filter(|name| self.path(name).exists()) {
            self.staging.discard(name).map_err(|cause| write_failed(&self.path(name), cause.kind()))?;
        }
        self.commit()
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // What cannot be tidied now is tidied by the next job.
        let _ = self.staging.settle();
    }
}
