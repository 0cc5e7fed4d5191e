//! What the app needs from its surroundings: files, and a memory that outlasts a restart.

#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
mod computer;

#[cfg(target_family = "wasm")]
pub use browser::Browser;
#[cfg(not(target_family = "wasm"))]
pub use computer::Computer;
use wanderlab_study::Error;

/// Where an answer goes when it comes. A dialog that the user cancels gives none.
pub type Reply<T> = Box<dyn FnOnce(Result<T, Error>) + Send>;

/// A file that the user opened or dropped.
pub struct Opened {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A file to save. Its content is made only once the user has chosen a place.
pub struct Export {
    /// The name to suggest.
    pub name: String,
    pub content: Box<dyn FnOnce() -> Result<Vec<u8>, Error> + Send>,
}

impl Export {
    pub(crate) fn text(name: &str, text: String) -> Self {
        Self { name: name.to_owned(), content: Box::new(|| Ok(text.into_bytes())) }
    }
}

pub trait Desk {
    /// Asks the user for a file.
    fn open(&self, reply: Reply<Opened>);
    fn read_dropped(&self, file: egui::DroppedFileHandle, reply: Reply<Opened>);
    /// Asks the user where to save, and replies with the name that the file got.
    fn save(&self, export: Export, reply: Reply<String>);
    /// What was last remembered under `key`.
    fn recall(&self, key: &str) -> Option<Vec<u8>>;
    fn remember(&self, key: &str, content: &[u8]) -> Result<(), Error>;
    /// The web address that links begin with, if the app is on a page.
    fn address(&self) -> Option<String> {
        None
    }
}
