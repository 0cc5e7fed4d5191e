//! The files that each kind of result has. Any other file in its folder is the user's.

use std::path::Path;

use wanderlab_study::input::read_file;
use wanderlab_study::scenario::FILE_NAME as SCENARIO;

use crate::report::PAGE;

pub(crate) const INHABITANTS: &str = "inhabitants.csv";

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
                "moves.svg", PAGE,
            ],
        }
    }

    /// Those of the result in `folder`. Beside a run without personal rules, `inhabitants.csv` is the user's.
    pub(super) fn names_in(self, folder: &Path) -> Vec<&'static str> {
        let has_personal_rules = ["exceptions = ", "spread = "].into_iter().any(scenario_lines(folder));
        self.names().iter().copied().filter(|&name| name != INHABITANTS || has_personal_rules).collect()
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
