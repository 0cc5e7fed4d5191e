//! The error that reaches a front end.

use std::fmt::Display;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Whose fault an error is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The user can mend it, by changing a setting or a file.
    Input,
    /// The machine's: a full disk, say.
    System,
    /// Nobody's: the user stopped the work.
    Cancelled,
}

/// A way out, which each front end offers in its own terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    Replace,
    Resume,
    ResumeOrReplace,
    StartAgain,
    GiveAsScenario,
    GiveKey,
    ChooseGrid,
    GiveColumns,
    PrintJson,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub fault: Fault,
    pub message: String,
    /// The setting to change, which each front end names in its own way.
    pub setting: Option<&'static str>,
    pub remedy: Option<Remedy>,
    /// What would settle a question: each `MEANING=SYMBOL` of a key, each grid's number, or each `ROLE=HEADING`.
    pub answers: Vec<String>,
    /// The message with settings called by their labels, where it names any.
    pub labelled: Option<String>,
}

impl Error {
    pub fn input(message: impl Into<String>) -> Self {
        Self {
            fault: Fault::Input,
            message: message.into(),
            setting: None,
            remedy: None,
            answers: Vec::new(),
            labelled: None,
        }
    }

    pub fn failure(message: impl Into<String>) -> Self {
        Self { fault: Fault::System, ..Self::input(message) }
    }

    pub fn cancelled() -> Self {
        Self { fault: Fault::Cancelled, ..Self::input("stopped before the end") }
    }

    /// Blames a setting.
    #[must_use]
    pub fn about(self, setting: &'static str) -> Self {
        Self { setting: Some(setting), ..self }
    }

    /// Blames no setting, because the fault is in a file.
    #[must_use]
    pub fn without_setting(self) -> Self {
        Self { setting: None, ..self }
    }

    #[must_use]
    pub fn with(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    /// Adds a sentence, such as what became of the work.
    #[must_use]
    pub fn followed_by(self, sentence: impl Display) -> Self {
        Self {
            message: format!("{}. {sentence}", self.message),
            labelled: self.labelled.map(|start| format!("{start}. {sentence}")),
            ..self
        }
    }

    /// Puts where it happened, such as a file's name, in front.
    #[must_use]
    pub fn within(self, place: impl Display) -> Self {
        Self {
            message: format!("{place}: {}", self.message),
            labelled: self.labelled.map(|rest| format!("{place}: {rest}")),
            ..self
        }
    }

    /// The same for a place that has one name in files and another on the screen.
    #[must_use]
    pub(crate) fn within_labelled(self, name: &str, label: &str) -> Self {
        let labelled = Some(format!("{label}: {}", self.on_screen()));
        Self { labelled, ..self.within(name) }
    }

    pub fn on_screen(&self) -> &str {
        self.labelled.as_ref().unwrap_or(&self.message)
    }
}

impl From<wanderlab_wormhole::Error> for Error {
    fn from(error: wanderlab_wormhole::Error) -> Self {
        Self { setting: error.setting(), ..Self::input(error.to_string()) }
    }
}

impl From<wanderlab_schelling::Error> for Error {
    fn from(error: wanderlab_schelling::Error) -> Self {
        Self { setting: error.setting(), ..Self::input(error.to_string()) }
    }
}
