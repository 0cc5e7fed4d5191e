//! Single files that appear whole or not at all, and replace nothing unasked.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;
use wanderlab_study::{Error, Remedy, Result};

/// How the name of a file being written begins and ends.
pub(crate) const DRAFT_NAME: [&str; 2] = ["wanderlab-", ".partial"];

/// The error for a write that failed in the middle of the work.
pub fn write_failed(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::failure(format!("cannot write {}: {cause}", path.display()))
}

/// The error for a file that the system will not let go of.
pub(crate) fn cannot_replace(path: &Path, cause: &io::Error) -> Error {
    let (path, cause) = (path.display(), cause.kind());
    Error::failure(format!(
        "cannot replace {path} ({cause}); if it is open in Excel or another program, close it and try again"
    ))
}

fn draft(path: &Path, force: bool) -> Result<NamedTempFile> {
    check_free(path, force)?;
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut builder = tempfile::Builder::new();
    // Temporary files are private by default; a result is as readable as any new file.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    builder
        .prefix(DRAFT_NAME[0])
        .suffix(DRAFT_NAME[1])
        .tempfile_in(folder)
        .map_err(|cause| cannot_write_in(folder, &cause))
}

pub(crate) fn cannot_write_in(folder: &Path, cause: &io::Error) -> Error {
    let cause = if folder.is_dir() { cause.kind().to_string() } else { "there is no such folder".into() };
    Error::input(format!("cannot write in {}: {cause}; choose another place", folder.display())).about("out")
}

/// Reports a bad `path` before the work starts.
pub(crate) fn check(path: &Path, force: bool) -> Result<()> {
    draft(path, force).map(drop)
}

pub fn save(path: &Path, content: impl AsRef<[u8]>, force: bool) -> Result<()> {
    let mut file = draft(path, force)?;
    let written = file.write_all(content.as_ref()).and_then(|()| file.as_file().sync_all());
    written.map_err(|cause| write_failed(path, cause.kind()))?;
    let kept = if force { file.persist(path) } else { file.persist_noclobber(path) };
    kept.map(drop).map_err(|cause| cannot_replace(path, &cause.error))
}

pub(crate) fn check_free(path: &Path, force: bool) -> Result<()> {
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

/// A result as `--json` prints it and `summary.json` holds it.
pub fn write_json(mut file: &mut dyn Write, summary: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut file, summary)?;
    writeln!(file)
}
