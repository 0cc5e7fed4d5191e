//! The parts of the app that can be showing, and the commands that each has.

use egui::{Key, KeyboardShortcut, Modifiers};
use serde::{Deserialize, Serialize};

use crate::platform::{Export, Guide};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    #[default]
    Town,
    Experiment,
}

/// The kinds of file that each view can export.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Product {
    Picture,
    Figures,
    /// A voyage's or a town's animation, or an experiment's runs.
    Record,
    Report,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tab {
    #[default]
    Wormhole,
    Schelling,
    Lessons,
}

/// What a tab asks of the shell.
pub enum Wish {
    Open,
    OpenPhoto,
    Paste(String),
    Save(Export),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Open,
    SaveScenario,
    Export(Product),
    ExportFields,
    ExportHistogram,
    ExportFleetFilm,
    Worksheet,
    AnswerKey,
    Present,
    Show(Guide),
    Undo,
    Redo,
    CopyLink,
    Switch(Tab),
}

impl Command {
    pub fn keys(self) -> Option<KeyboardShortcut> {
        let key = match self {
            Self::Open => Key::O,
            Self::SaveScenario => Key::S,
            Self::Export(Product::Picture) | Self::Worksheet => Key::P,
            Self::Export(Product::Figures) | Self::AnswerKey => Key::E,
            Self::Undo => Key::Z,
            Self::Redo => Key::Y,
            Self::Switch(Tab::Wormhole) => Key::Num1,
            Self::Switch(Tab::Schelling) => Key::Num2,
            Self::Switch(Tab::Lessons) => Key::Num3,
            Self::Export(_)
            | Self::ExportFields
            | Self::ExportHistogram
            | Self::ExportFleetFilm
            | Self::Show(_)
            | Self::CopyLink
            | Self::Present => {
                return None;
            }
        };
        Some(KeyboardShortcut::new(Modifiers::COMMAND, key))
    }
}

pub type Menu = &'static [(Command, &'static str)];

const SCENARIO_MENU: Menu = &[(Command::Open, "Open…"), (Command::SaveScenario, "Save the scenario…")];
pub const GUIDES: Menu = &[
    (Command::Show(Guide::Manual), "The manual"),
    (Command::Show(Guide::Examples), "Example files"),
    (Command::Show(Guide::Notices), "Third-party notices"),
];
const WORMHOLE_MENU: Menu = &[
    (Command::Export(Product::Picture), "Export the picture as PNG…"),
    (Command::Export(Product::Figures), "Export the figures as CSV…"),
    (Command::ExportFields, "Export every cell's values as CSV…"),
    (Command::ExportHistogram, "Export the histogram as CSV…"),
    (Command::Export(Product::Record), "Export the voyage as an animated GIF…"),
    (Command::ExportFleetFilm, "Export the fleet as an animated GIF…"),
    (Command::Export(Product::Report), "Export the report as HTML…"),
];
const TOWN_MENU: Menu = &[
    (Command::Export(Product::Picture), "Export the picture as PNG…"),
    (Command::Export(Product::Figures), "Export the figures as CSV…"),
    (Command::Export(Product::Record), "Export the run as an animated GIF…"),
    (Command::Export(Product::Report), "Export the report as HTML…"),
];
const EXPERIMENT_MENU: Menu = &[
    (Command::Export(Product::Picture), "Export the plot as SVG…"),
    (Command::Export(Product::Figures), "Export the summary as CSV…"),
    (Command::Export(Product::Record), "Export the runs as CSV…"),
    (Command::Export(Product::Report), "Export the report as HTML…"),
];

const LESSON_MENU: Menu = &[
    (Command::Open, "Open…"),
    (Command::SaveScenario, "Save the lesson…"),
    (Command::Worksheet, "Save the worksheet…"),
    (Command::AnswerKey, "Save the answer key…"),
];

/// The File menu.
pub fn menu(tab: Tab, view: View) -> impl Iterator<Item = &'static (Command, &'static str)> {
    SCENARIO_MENU.iter().filter(move |_| tab != Tab::Lessons).chain(match (tab, view) {
        (Tab::Lessons, _) => LESSON_MENU,
        (Tab::Wormhole, _) => WORMHOLE_MENU,
        (Tab::Schelling, View::Town) => TOWN_MENU,
        (Tab::Schelling, View::Experiment) => EXPERIMENT_MENU,
    })
}
