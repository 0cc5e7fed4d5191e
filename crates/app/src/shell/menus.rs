//! The entries of the File menu, for each tab and view.

use crate::commands::{Command, ExperimentFile, LessonFile, TownFile, WormholeFile};
use crate::platform::Guide;

/// Each command with its name.
pub type Menu = &'static [(Command, &'static str)];

pub const WORMHOLE: Menu = &[
    (Command::Open, "Open…"),
    (Command::Save, "Save the scenario…"),
    (Command::ExportWormhole(WormholeFile::Picture), "Export the picture as PNG…"),
    (Command::ExportWormhole(WormholeFile::Figures), "Export the figures as CSV…"),
    (Command::ExportWormhole(WormholeFile::Fields), "Export every cell's values as CSV…"),
    (Command::ExportWormhole(WormholeFile::Histogram), "Export the histogram as CSV…"),
    (Command::ExportWormhole(WormholeFile::VoyageFilm), "Export the voyage as an animated GIF…"),
    (Command::ExportWormhole(WormholeFile::FleetFilm), "Export the fleet as an animated GIF…"),
    (Command::ExportWormhole(WormholeFile::Report), "Export the report as HTML…"),
];

pub const TOWN: Menu = &[
    (Command::Open, "Open…"),
    (Command::Save, "Save the scenario…"),
    (Command::ExportTown(TownFile::Picture), "Export the picture as PNG…"),
    (Command::ExportTown(TownFile::Figures), "Export the figures as CSV…"),
    (Command::ExportTown(TownFile::Film), "Export the run as an animated GIF…"),
    (Command::ExportTown(TownFile::Report), "Export the report as HTML…"),
];

pub const EXPERIMENT: Menu = &[
    (Command::Open, "Open…"),
    (Command::Save, "Save the scenario…"),
    (Command::ExportExperiment(ExperimentFile::Plot), "Export the plot as SVG…"),
    (Command::ExportExperiment(ExperimentFile::Summary), "Export the summary as CSV…"),
    (Command::ExportExperiment(ExperimentFile::Runs), "Export the runs as CSV…"),
    (Command::ExportExperiment(ExperimentFile::History), "Export the histories as CSV…"),
    (Command::ExportExperiment(ExperimentFile::Boards), "Export the last boards as CSV…"),
    (Command::ExportExperiment(ExperimentFile::Report), "Export the report as HTML…"),
];

pub const LESSON: Menu = &[
    (Command::Open, "Open…"),
    (Command::Save, "Save the lesson…"),
    (Command::ExportLesson(LessonFile::Worksheet), "Save the worksheet…"),
    (Command::ExportLesson(LessonFile::AnswerKey), "Save the answer key…"),
];

/// The end of every File menu.
pub const GUIDES: Menu = &[
    (Command::ShowGuide(Guide::Manual), "The manual"),
    (Command::ShowGuide(Guide::Examples), "Example files"),
    (Command::ShowGuide(Guide::Notices), "Third-party notices"),
];
