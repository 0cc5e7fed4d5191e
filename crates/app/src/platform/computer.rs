//! A desktop computer: native dialogs, and a folder of settings.

use std::env;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rfd::{AsyncFileDialog, FileHandle};
use wanderlab_present::output;
use wanderlab_study::{Control, Error, Result, input};

use super::services::{Export, Opened, Platform, Reply};

pub struct Computer {
    /// `None` if the user has no home.
    settings: Option<PathBuf>,
}

impl Computer {
    pub fn of_this_user() -> Self {
        let folder = |variable| env::var_os(variable).filter(|path| !path.is_empty()).map(PathBuf::from);
        let settings = if cfg!(windows) {
            folder("APPDATA").map(|path| path.join("Wanderlab"))
        } else {
            folder("XDG_CONFIG_HOME")
                .or(folder("HOME").map(|home| home.join(".config")))
                .map(|path| path.join("wanderlab"))
        };
        Self { settings }
    }

    /// Reads a file without keeping the window waiting.
    pub fn read(path: PathBuf, reply: Reply<Opened>) {
        std::thread::spawn(move || reply(opened(&path)));
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

fn opened(path: &Path) -> Result<Opened> {
    Ok(Opened { name: name_of(path), bytes: input::read_file(path)? })
}

/// Waits for a dialog on a thread of its own, and does `then` with the path that the user chose.
fn after<T: 'static>(
    dialog: impl Future<Output = Option<FileHandle>> + Send + 'static,
    reply: Reply<T>,
    then: impl FnOnce(&Path) -> Result<T> + Send + 'static,
) {
    let asked = Instant::now();
    std::thread::spawn(move || match pollster::block_on(dialog) {
        Some(file) => reply(then(file.path())),
        // A dialog that cannot open looks like one that was cancelled, only sooner than anyone could.
        None if cfg!(unix) && asked.elapsed() < Duration::from_millis(300) => {
            reply(Err(Error::failure(
                "no file dialog could be opened; install zenity or xdg-desktop-portal",
            )));
        }
        None => {}
    });
}

impl Platform for Computer {
    fn open(&self, reply: Reply<Opened>) {
        let dialog = AsyncFileDialog::new().set_title("Open a scenario, a map or a board");
        after(dialog.pick_file(), reply, opened);
    }

    fn read_dropped(&self, file: egui::DroppedFileHandle, reply: Reply<Opened>) {
        Self::read(file.path().to_owned(), reply);
    }

    fn save(&self, export: Export, reply: Reply<String>) {
        let extension = export.name.rsplit('.').next().unwrap_or_default();
        let dialog = AsyncFileDialog::new()
            .set_file_name(&export.name)
            .add_filter(extension.to_uppercase(), &[extension]);
        // The dialog has asked before it gives the name of a file that exists.
        after(dialog.save_file(), reply, |path| {
            output::save(path, export.content.finish(&Control::default())?, true).map(|()| name_of(path))
        });
    }

    fn recall(&self, key: &str) -> Option<Vec<u8>> {
        input::read_file(&self.settings.as_ref()?.join(key)).ok()
    }

    fn remember(&self, key: &str, content: &[u8]) -> Result<()> {
        let folder = self.settings.as_ref().ok_or_else(|| Error::failure("there is no home folder"))?;
        std::fs::create_dir_all(folder).map_err(|cause| output::write_failed(folder, cause))?;
        output::save(&folder.join(key), content, true)
    }
}
