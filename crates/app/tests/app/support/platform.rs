//! A platform whose files and settings are in memory.

use std::cell::{RefCell, RefMut};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use wanderlab_app::platform::{Opened, Platform, Reply};
use wanderlab_study::{Error, Result};

/// Its copies share one state, so a test can keep one while the app has another.
#[derive(Clone, Default)]
pub struct FakePlatform(Rc<RefCell<PlatformState>>);

#[derive(Default)]
pub struct PlatformState {
    /// What the user chooses in the next Open dialog. `None` cancels it.
    pub to_open: Option<Opened>,
    /// The last file that was saved, until a test takes it.
    pub saved: Option<SavedFile>,
    pub settings: HashMap<String, Vec<u8>>,
    pub is_disk_full: bool,
    /// What a screen reader was last told.
    pub spoken: String,
    /// That of the page, if the app is on one.
    pub address: Option<String>,
    pub refuses_to_copy: bool,
    pub copied: String,
    pub wants_less_motion: bool,
    /// What a button pastes, where there is one.
    pub clipboard: Option<String>,
}

pub struct SavedFile {
    pub name: String,
    pub content: Vec<u8>,
}

impl FakePlatform {
    pub fn state(&self) -> RefMut<'_, PlatformState> {
        self.0.borrow_mut()
    }

    /// Puts a file among the stored settings.
    pub fn store(&self, name: &str, content: impl Into<Vec<u8>>) {
        self.state().settings.insert(name.to_owned(), content.into());
    }

    /// Has the next Open dialog give this file.
    pub fn offer(&self, name: &str, content: impl Into<Vec<u8>>) {
        self.state().to_open = Some(Opened { name: name.to_owned(), bytes: content.into() });
    }

    fn check_room(&self) -> Result<()> {
        if self.state().is_disk_full { Err(Error::failure("the disk is full")) } else { Ok(()) }
    }
}

impl Platform for FakePlatform {
    fn open(&self, reply: Reply<Opened>) {
        if let Some(file) = self.state().to_open.take() {
            reply(Ok(file));
        }
    }

    fn read_dropped(&self, file: egui::DroppedFileHandle, reply: Reply<Opened>) {
        reply(Ok(Opened { name: file.path().display().to_string(), bytes: file.bytes().unwrap() }));
    }

    fn save(&self, name: String, content: Vec<u8>, reply: Reply<String>) {
        if let Err(error) = self.check_room() {
            return reply(Err(error));
        }
        self.state().saved = Some(SavedFile { name: name.clone(), content });
        reply(Ok(name));
    }

    fn address(&self) -> Option<String> {
        self.state().address.clone()
    }

    fn copy_link(&self, link: String, reply: Reply<()>) {
        if !self.state().refuses_to_copy {
            self.state().copied = link;
            reply(Ok(()));
        }
    }

    fn wants_less_motion(&self) -> bool {
        self.state().wants_less_motion
    }

    fn can_paste(&self) -> bool {
        self.state().clipboard.is_some()
    }

    fn paste(&self, reply: Box<dyn FnOnce(String) + Send>) {
        reply(self.state().clipboard.clone().unwrap_or_default());
    }

    fn announce(&self, text: &str) {
        self.state().spoken = text.to_owned();
    }

    fn recall(&self, key: &str) -> Option<Vec<u8>> {
        self.state().settings.get(key).cloned()
    }

    fn remember(&self, key: &str, content: &[u8]) -> Result<()> {
        self.check_room()?;
        self.store(key, content);
        Ok(())
    }
}

/// A file that is dropped on the window.
#[derive(Debug)]
pub struct DroppedText {
    pub path: PathBuf,
    pub text: &'static str,
}

impl egui::DroppedFile for DroppedText {
    fn path(&self) -> &Path {
        &self.path
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Ok(self.text.into())
    }
}
