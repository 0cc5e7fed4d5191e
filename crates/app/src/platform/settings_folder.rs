//! The folder where a computer keeps what the app remembers.

use std::env;
use std::path::PathBuf;

use wanderlab_present::output;
use wanderlab_study::{Error, Result, input};

/// Holds `None` if the user has no home.
pub struct SettingsFolder(Option<PathBuf>);

impl SettingsFolder {
    pub fn of_this_user() -> Self {
        let folder = |variable| env::var_os(variable).filter(|path| !path.is_empty()).map(PathBuf::from);
        Self(if cfg!(windows) {
            folder("APPDATA").map(|path| path.join("Wanderlab"))
        } else {
            folder("XDG_CONFIG_HOME")
                .or(folder("HOME").map(|home| home.join(".config")))
                .map(|path| path.join("wanderlab"))
        })
    }

    pub fn read(&self, name: &str) -> Option<Vec<u8>> {
        input::read_file(&self.0.as_ref()?.join(name)).ok()
    }

    pub fn write(&self, name: &str, content: &[u8]) -> Result<()> {
        let folder = self.0.as_ref().ok_or_else(|| Error::failure("there is no home folder"))?;
        std::fs::create_dir_all(folder).map_err(|cause| output::write_failed(folder, cause))?;
        output::save(&folder.join(name), content, true)
    }
}
