//! Files that appear whole or not at all, and replace nothing unasked.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use wanderlab_study::{Error, Remedy, Result};

/// How a draft's name begins and ends.
const DRAFT_NAME: [&str; 2] = ["wanderlab-", ".partial"];

/// Removes the drafts that a killed program left in a folder.
pub(crate) fn remove_drafts(folder: &Path) {
    let is_draft = |name: &str| name.starts_with(DRAFT_NAME[0]) && name.ends_with(DRAFT_NAME[1]);
    for entry in fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter(|entry| entry.file_name().to_str().is_some_and(is_draft))
    {
        // One that stays does no harm.
        let _ = fs::remove_file(entry.path());
    }
}

/// The error for a write that failed in the middle of the work.
pub fn write_failed(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::failure(format!("cannot write {}: {cause}", path.display()))
}

/// A file being written under a temporary name, which is removed unless it is kept.
pub struct Draft {
    path: PathBuf,
    force: bool,
    file: BufWriter<NamedTempFile>,
}

impl Draft {
    /// Opens the draft now, so that a bad `path` is reported before the work starts.
    pub fn create(path: &Path, force: bool) -> Result<Self> {
        check_free(path, force)?;
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut builder = tempfile::Builder::new();
        // Temporary files are private by default; a result is as readable as any new file.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let file =
            builder.prefix(DRAFT_NAME[0]).suffix(DRAFT_NAME[1]).tempfile_in(folder).map_err(|cause| {
                let cause =
                    if folder.is_dir() { cause.kind().to_string() } else { "there is no such folder".into() };
                Error::input(format!("cannot write in {}: {cause}; choose another place", folder.display()))
                    .about("out")
            })?;
        Ok(Self { path: path.to_owned(), force, file: BufWriter::new(file) })
    }

    /// Lets `write` add to the file.
    pub fn fill(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        write(&mut self.file).map_err(|cause| write_failed(&self.path, cause.kind()))
    }

    pub fn add(&mut self, content: impl AsRef<[u8]>) -> Result<()> {
        self.fill(|file| file.write_all(content.as_ref()))
    }

    fn flush(&mut self) -> Result<()> {
        let flushed = self.file.flush().and_then(|()| self.file.get_ref().as_file().sync_all());
        flushed.map_err(|cause| write_failed(&self.path, cause.kind()))
    }

    /// Gives the file its final name.
    pub fn keep(mut self) -> Result<()> {
        self.flush()?;
        let (file, _) = self.file.into_parts();
        let kept = if self.force { file.persist(&self.path) } else { file.persist_noclobber(&self.path) };
        kept.map(drop).map_err(|cause| write_failed(&self.path, cause.error))
    }
}

/// Writes a whole file.
pub fn save(path: &Path, content: impl AsRef<[u8]>, force: bool) -> Result<()> {
    let mut draft = Draft::create(path, force)?;
    draft.add(content)?;
    draft.keep()
}

fn check_free(path: &Path, force: bool) -> Result<()> {
    let fault = match fs::symlink_metadata(path) {
        Err(_) if path.as_os_str().to_string_lossy().ends_with(std::path::is_separator) => {
            "names a folder; name a file"
        }
        Err(_) if path.file_name().is_none() => "is not a file's name; name a file",
        Err(cause) if cause.kind() == io::ErrorKind::InvalidFilename => "is not a name that a file can have",
        Err(_) => return Ok(()),
        Ok(found) if !found.is_file() => "is a folder, a link or a device; name an ordinary file",
        Ok(_) if force => return Ok(()),
        Ok(_) => {
            let message = format!("{} already exists; choose another name", path.display());
            return Err(Error::input(message).about("out").with(Remedy::Replace));
        }
    };
    Err(Error::input(format!("{} {fault}", path.display())).about("out"))
}

/// A folder of results, whose files all take their final names at the end.
pub struct Folder {
    path: PathBuf,
    force: bool,
    /// The files of an earlier result that this one replaces, even if it has no such file itself.
    replaced: Vec<PathBuf>,
    drafts: Vec<Draft>,
    /// The folders made for it, innermost first, which are removed again if they stay empty.
    created: Vec<PathBuf>,
}

impl Folder {
    /// Makes the folder if need be, and checks that `names` can be written there.
    pub fn prepare(path: &Path, names: &[&str], force: bool) -> Result<Self> {
        if path == Path::new("-") {
            return Err(Error::input("a folder cannot be printed; name one")
                .about("out")
                .with(Remedy::PrintJson));
        }
        let missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.exists();
        let created = path.ancestors().take_while(missing).map(Path::to_owned).collect();
        let replaced = names.iter().filter(|_| force).map(|name| path.join(name)).collect();
        let folder = Self { path: path.to_owned(), force, replaced, drafts: Vec::new(), created };
        fs::create_dir_all(path).map_err(|cause| {
            let cause =
                if path.is_file() { "a file has that name".to_owned() } else { cause.kind().to_string() };
            Error::input(format!("cannot make the folder {}: {cause}; choose another", path.display()))
                .about("out")
        })?;
        names.iter().try_for_each(|name| folder.draft(name).map(drop))?;
        Ok(folder)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A file to fill bit by bit, and then to [`Folder::include`].
    pub fn draft(&self, name: &str) -> Result<Draft> {
        Draft::create(&self.path.join(name), self.force)
    }

    pub fn include(&mut self, mut draft: Draft) -> Result<()> {
        draft.flush()?;
        self.drafts.push(draft);
        Ok(())
    }

    pub fn add(&mut self, name: &str, content: impl AsRef<[u8]>) -> Result<()> {
        let mut draft = self.draft(name)?;
        draft.add(content)?;
        self.include(draft)
    }

    pub fn add_summary(&mut self, summary: &impl serde::Serialize) -> Result<()> {
        let mut draft = self.draft("summary.json")?;
        draft.fill(|file| write_json(file, summary))?;
        self.include(draft)
    }

    /// Gives every file its final name.
    pub fn keep(mut self) -> Result<()> {
        self.replaced.retain(|old| old.exists() && self.drafts.iter().all(|draft| draft.path != *old));
        self.drafts.drain(..).try_for_each(Draft::keep)?;
        self.replaced
            .iter()
            .try_for_each(|old| fs::remove_file(old).map_err(|cause| write_failed(old, cause)))
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        self.drafts.clear();
        for folder in &self.created {
            // This fails, as it should, on a folder that holds anything.
            let _ = fs::remove_dir(folder);
        }
    }
}

/// A result as `--json` prints it and `summary.json` holds it.
pub fn write_json(mut file: &mut dyn Write, summary: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut file, summary)?;
    writeln!(file)
}

/// Fails if the folder has a sweep's rows, which another job's scenario would leave without their settings.
pub(crate) fn check_no_sweep(path: &Path) -> Result<()> {
    if ["runs.csv", "runs.csv.partial"].iter().any(|rows| path.join(rows).exists())
        && path.join(wanderlab_study::scenario::FILE_NAME).exists()
    {
        return Err(
            Error::input(format!("{} holds a sweep; choose another folder", path.display())).about("out")
        );
    }
    Ok(())
}
