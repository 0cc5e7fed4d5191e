//! Keeps other jobs out of a folder. The system lifts the lock when its holder dies.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use same_file::Handle;
use wanderlab_study::{Error, Result};

use crate::output::cannot_write_in;

/// A file of its own, since on Windows a lock also keeps readers out.
const NAME: &str = "wanderlab.lock";

pub struct Lock {
    held: Option<(PathBuf, Handle)>,
    /// The folders made for it, innermost first, which are removed again if they stay empty.
    created: Vec<PathBuf>,
}

impl Lock {
    pub fn take(folder: &Path) -> Result<Self> {
        let missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.exists();
        let created = folder.ancestors().take_while(missing).map(Path::to_owned).collect();
        let (mut lock, path) = (Self { held: None, created }, folder.join(NAME));
        fs::create_dir_all(folder).map_err(|cause| {
            let cause =
                if folder.is_file() { "a file has that name".to_owned() } else { cause.kind().to_string() };
            Error::input(format!("cannot make the folder {}: {cause}; choose another", folder.display()))
                .about("out")
        })?;
        let file = File::options().write(true).create(true).truncate(false).open(&path);
        let file = file.and_then(Handle::from_file).map_err(|cause| cannot_write_in(folder, &cause))?;
        // A file system without locks must still take results. A holder that has just ended has removed its file.
        if matches!(file.as_file().try_lock(), Err(TryLockError::WouldBlock))
            || !Handle::from_path(&path).is_ok_and(|there| there == file)
        {
            let message = format!("another job is writing to {}; wait for it, or stop it", folder.display());
            return Err(Error::input(message).about("out"));
        }
        lock.held = Some((path, file));
        Ok(lock)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some((path, _file)) = self.held.take() {
            let _ = fs::remove_file(path);
        }
        for folder in &self.created {
            // This fails, as it should, on a folder that holds anything.
            let _ = fs::remove_dir(folder);
        }
    }
}
