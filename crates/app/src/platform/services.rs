//! What a platform offers, and the files that pass through it.

use wanderlab_study::{Error, Job, Result};

/// Where an answer goes when it comes. A dialog that the user cancels gives none.
pub type Reply<T> = Box<dyn FnOnce(Result<T>) + Send>;

/// A file that the user opened or dropped.
pub struct Opened {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A file to make, and then to save.
pub struct Export {
    /// The name to suggest.
    pub name: String,
    pub content: Job<'static, Vec<u8>>,
}

impl Export {
    pub(crate) fn of(name: &str, content: Job<'static, impl Into<Vec<u8>> + Send + 'static>) -> Self {
        Self { name: name.to_owned(), content: content.map(Into::into) }
    }

    pub(crate) fn text(name: &str, text: String) -> Self {
        Self::of(name, Job::ready(text))
    }
}

/// What there is to read or try outside the app.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guide {
    Manual,
    Examples,
    Notices,
}

impl Guide {
    /// Its name beside the program, and beside the web page.
    pub(super) fn file_name(self) -> &'static str {
        match self {
            Self::Manual => "manual.html",
            Self::Examples => "examples",
            Self::Notices => "THIRD-PARTY-NOTICES.txt",
        }
    }
}

/// A computer, a browser and the tests each supply one.
pub trait Platform {
    /// Asks the user for a file.
    fn open(&self, reply: Reply<Opened>);

    /// Reads a file that the user dropped on the window.
    fn read_dropped(&self, file: egui::DroppedFileHandle, reply: Reply<Opened>);

    /// Asks the user where to save, suggesting `name`, and replies with the name that the file got.
    fn save(&self, name: String, content: Vec<u8>, reply: Reply<String>);

    /// What was last remembered under `key`.
    fn recall(&self, key: &str) -> Option<Vec<u8>>;

    /// Keeps `content` for the next start.
    fn remember(&self, key: &str, content: &[u8]) -> Result<()>;

    /// Shows a guide in the user's browser or file manager.
    fn show_guide(&self, _: Guide) -> Result<()> {
        Err(Error::failure("this copy of Wanderlab has no such file"))
    }

    /// Whether a file dialog is open. The app takes no input meanwhile.
    fn has_file_dialog(&self) -> bool {
        false
    }

    /// Puts a link on the clipboard, and then replies. Where the page may not, it shows the link to copy by hand.
    fn copy_link(&self, _link: String, _: Reply<()>) {}

    /// Whether the app needs a button of its own to paste with.
    fn can_paste(&self) -> bool {
        false
    }

    /// Replies with the clipboard's text. Where the page may not read it, it asks the user to paste by hand.
    fn paste(&self, _reply: Box<dyn FnOnce(String) + Send>) {}

    /// Whether the system asks for less motion.
    fn wants_less_motion(&self) -> bool {
        false
    }

    /// Tells a screen reader what has happened.
    fn announce(&self, _text: &str) {}

    /// The web address that links begin with, if the app is on a page.
    fn address(&self) -> Option<String> {
        None
    }
}
