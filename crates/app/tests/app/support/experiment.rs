//! What the tests of the Experiment view share.

use std::fs;

use egui::Key;
use tempfile::TempDir;
use wanderlab_present::schelling::{commands, sweep_folder, text};
use wanderlab_study::Control;
use wanderlab_study::request::{Request, Source};

use super::user::User;

pub const RUN: &str = "Run the experiment";
/// Part of the headline of a finished experiment.
pub const FINISHED: &str = " runs at ";
pub const OLDER: &str = "The picture is of earlier settings";

/// Each command of the File menu, with its file.
pub const RUNS: (&str, &str) = ("Export the runs as CSV…", "runs.csv");
pub const SUMMARY: (&str, &str) = ("Export the summary as CSV…", "summary.csv");
pub const HISTORY: (&str, &str) = ("Export the histories as CSV…", "history.csv");
pub const BOARDS: (&str, &str) = ("Export the last boards as CSV…", "boards.csv");
pub const REPORT: (&str, &str) = ("Export the report as HTML…", "report.html");

pub fn export(user: &mut User, (command, name): (&str, &str)) -> String {
    user.exports_text(command, name)
}

/// The file that Save writes, and that a link holds.
pub fn saved_scenario(user: &mut User) -> String {
    user.presses_ctrl(Key::S);
    String::from_utf8(user.saved("schellingdale.toml")).unwrap()
}

/// Runs the experiment to its end, and gives its headline.
pub fn finish(user: &mut User) -> String {
    user.clicks(RUN);
    let headline = user.sees(FINISHED);
    user.looks();
    headline
}

/// What `wanderlab schelling sweep --scenario FILE --out FOLDER` gives.
pub struct CommandLineSweep {
    pub headline: String,
    parent: TempDir,
}

impl CommandLineSweep {
    pub fn of(scenario: &str, switches: &[&str]) -> Self {
        let parent = TempDir::new().unwrap();
        let out = parent.path().join("sweep");
        let request = Request {
            sources: [("scenario".to_owned(), Source::Given(scenario.into()))].into(),
            switches: switches.iter().map(|&switch| switch.to_owned()).collect(),
            out: Some(out.clone()),
            ..Request::default()
        };
        let control = Control::default();
        let (sweep, existing) = commands::plan_sweep(&request, &control).unwrap();
        let overview = sweep_folder::run(&sweep, &out, existing, None, &control).unwrap();
        Self { headline: text::sweep_headline(&overview), parent }
    }

    /// Exports `file` from the app, and compares it with the folder's.
    #[track_caller]
    pub fn assert_is_exported(&self, user: &mut User, file: (&str, &str)) {
        let (_, name) = file;
        let expected = fs::read_to_string(self.parent.path().join("sweep").join(name)).unwrap();
        assert!(export(user, file) == expected, "{name} is not the command line's");
    }
}
