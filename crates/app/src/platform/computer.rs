//! A desktop computer: native dialogs, and a folder of settings.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use egui::Context;
use rfd::{AsyncFileDialog, FileHandle};
use wanderlab_present::output;
use wanderlab_study::{Error, Result, input};
use winit::window::Window;

use super::guides;
use super::services::{Guide, Opened, Platform, Reply};
use super::settings_folder::SettingsFolder;

pub struct Computer {
    ctx: Context,
    window: Arc<Window>,
    settings: SettingsFolder,
    is_asking: Arc<AtomicBool>,
}

impl Computer {
    pub fn new(ctx: &Context, window: Arc<Window>) -> Self {
        Self { ctx: ctx.clone(), window, settings: SettingsFolder::of_this_user(), is_asking: Arc::default() }
    }

    /// Reads a file without keeping the window waiting.
    pub fn read(path: PathBuf, reply: Reply<Opened>) {
        std::thread::spawn(move || reply(opened(&path)));
    }

    /// Shows a dialog unless one is open, and does `then`, on a thread, with the path that the user chose.
    fn ask<T: 'static, Choice: Future<Output = Option<FileHandle>> + Send + 'static>(
        &self,
        show: impl FnOnce(AsyncFileDialog) -> Choice,
        reply: Reply<T>,
        then: impl FnOnce(&Path) -> Result<T> + Send + 'static,
    ) {
        if self.is_asking.swap(true, Ordering::Relaxed) {
            return;
        }
        self.ctx.request_repaint();
        let choice = show(AsyncFileDialog::new().set_parent(&*self.window));
        let (ctx, is_asking, asked) = (self.ctx.clone(), Arc::clone(&self.is_asking), Instant::now());
        std::thread::spawn(move || {
            let file = pollster::block_on(choice);
            is_asking.store(false, Ordering::Relaxed);
            ctx.request_repaint();
            match file {
                Some(file) => reply(then(file.path())),
                // A dialog that cannot open looks like one that was cancelled, only sooner than anyone could.
                None if cfg!(unix) && asked.elapsed() < Duration::from_millis(300) => {
                    reply(Err(Error::failure(
                        "no file dialog could be opened; install zenity or xdg-desktop-portal",
                    )));
                }
                None => {}
            }
        });
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

fn opened(path: &Path) -> Result<Opened> {
    Ok(Opened { name: name_of(path), bytes: input::read_file(path)? })
}

impl Platform for Computer {
    fn open(&self, reply: Reply<Opened>) {
        self.ask(|dialog| dialog.set_title("Open a file").pick_file(), reply, opened);
    }

    fn read_dropped(&self, file: egui::DroppedFileHandle, reply: Reply<Opened>) {
        Self::read(file.path().to_owned(), reply);
    }

    fn save(&self, name: String, content: Vec<u8>, reply: Reply<String>) {
        let extension = name.rsplit('.').next().unwrap_or_default();
        let show = |dialog: AsyncFileDialog| {
            dialog.set_file_name(&name).add_filter(extension.to_uppercase(), &[extension]).save_file()
        };
        // The dialog has asked before it gives the name of a file that exists.
        self.ask(show, reply, |path| output::save(path, content, true).map(|()| name_of(path)));
    }

    fn recall(&self, key: &str) -> Option<Vec<u8>> {
        self.settings.read(key)
    }

    fn remember(&self, key: &str, content: &[u8]) -> Result<()> {
        self.settings.write(key, content)
    }

    fn show_guide(&self, guide: Guide) -> Result<()> {
        let path = guides::find(guide, &env::current_exe().unwrap_or_default()).ok_or_else(|| {
            Error::failure(format!("{} is missing from Wanderlab's folder", guides::packaged(guide)))
        })?;
        open::that_detached(&path)
            .map_err(|_| Error::failure(format!("no program could be started to show {}", path.display())))
    }

    fn is_asking(&self) -> bool {
        self.is_asking.load(Ordering::Relaxed)
    }
}
