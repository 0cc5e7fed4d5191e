//! The files that each kind of result has. Any other file in its folder is the user's.

use std::path::Path;

use wanderlab_study::input::read_file;
use wanderlab_study::scenario::FILE_NAME as SCENARIO;

use crate::report::PAGE;

pub(crate) const INHABITANTS: &str = "inhabitants.csv";
pub(crate) const MEASURE_PLOT: &str = "chosen-measure.svg";
pub(crate) const HISTORY_PLOT: &str = "over-time.svg";
/// What a sweep has only if it keeps histories, and only if it keeps boards.
pub(crate) const OF_HISTORIES: [&str; 4] =
    ["history.csv", "history.csv.partial", "history-summary.csv", HISTORY_PLOT];
pub(crate) const OF_BOARDS: [&str; 2] = ["boards.csv", "boards.csv.partial"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contents {
    Wormhole,
    Run,
    Sweep,
}

impl Contents {
    #[rustfmt::skip]
    pub(super) fn names(self) -> &'static [&'static str] {
        match self {
            Self::Wormhole => &[
                SCENARIO, "summary.json", "fields.csv", "histogram.csv", "map.png", "escape-probability.png",
                "mean-time.png", "mean-escape-time.png", "visits.png", "histogram.svg", "convergence.svg", PAGE,
                "voyage.png", "voyage.gif", "fleet.gif", "verdicts.csv",
            ],
            Self::Run => &[
                SCENARIO, "summary.json", "start.txt", "end.txt", "history.csv", "moves.csv", "start.png", "end.png",
                "unhappy.svg", "same-colour.svg", "run.gif", INHABITANTS, PAGE,
            ],
            Self::Sweep => &[
                SCENARIO, "runs.csv", "runs.csv.partial", "summary.csv", "outcomes.svg", "same-colour.svg",
                "moves.svg", PAGE, MEASURE_PLOT, OF_HISTORIES[0], OF_HISTORIES[1], OF_HISTORIES[2], OF_HISTORIES[3],
                OF_BOARDS[0], OF_BOARDS[1],
            ],
        }
    }

    /// Those of the result in `folder`. A file that its scenario does not ask for is the user's.
    pub(super) fn names_in(self, folder: &Path) -> Vec<&'static str> {
        let has_line = scenario_lines(folder);
        let is_its_own = |name: &&str| match *name {
            INHABITANTS => has_line("exceptions = ") || has_line("spread = "),
            _ if self == Self::Sweep && OF_HISTORIES.contains(name) => has_line("every = "),
            _ => !OF_BOARDS.contains(name) || has_line("boards = true"),
        };
        self.names().iter().copied().filter(is_its_own).collect()
    }

    /// A result's scenario names its version, which one typed by the user seldom does.
    pub(super) fn of_folder(folder: &Path) -> Option<Self> {
        let has_line = scenario_lines(folder);
        let has_rows = ["runs.csv", "runs.csv.partial"].iter().any(|rows| folder.join(rows).exists());
        match () {
            () if has_rows && has_line("[schelling.sweep]") => Some(Self::Sweep),
            () if !has_line("version = ") || has_line("[schelling.sweep]") => None,
            () if has_line("[wormhole]") => Some(Self::Wormhole),
            () => has_line("[schelling]").then_some(Self::Run),
        }
    }
}

/// Tells whether the folder's scenario has a line that starts so.
fn scenario_lines(folder: &Path) -> impl Fn(&str) -> bool {
    let file = Some(folder.join(SCENARIO)).filter(|file| file.is_file());
    let scenario = file.and_then(|file| read_file(&file).ok()).unwrap_or_default();
    move |start| scenario.split(|&byte| byte == b'\n').any(|line| line.starts_with(start.as_bytes()))
}
