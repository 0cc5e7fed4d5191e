//! The files that an experiment gives. While there are results, every one of them is of those, and not of the form.

use wanderlab_present::report::PAGE;
use wanderlab_present::schelling::sweep_charts::Plot;
use wanderlab_present::schelling::sweep_report;
use wanderlab_study::scenario::Scenario;
use wanderlab_study::schelling::SchellingTable;
use wanderlab_study::schelling::sweep::{Collected, Statistic};
use wanderlab_study::{Error, Job, Result};

use super::{Experiment, under};
use crate::commands::ExperimentFile;
use crate::platform::Export;
use crate::schelling::player::TownSetup;

impl Experiment {
    /// That of the results. Without any, it is what the plan would run on `town`.
    pub fn scenario(&self, town: &TownSetup) -> Result<Scenario<SchellingTable>> {
        if let Some(results) = &self.work.results {
            return Ok(Scenario::of_sweep(&results.lock().overview.sweep));
        }
        let base = self.work.base(&town.form);
        let plan = self.plan(base.preview())?;
        Ok(Scenario::new(SchellingTable::new(under(&plan, &base), Some(plan)), Some(town.seed)))
    }

    pub fn export(&self, file: ExperimentFile) -> Result<Export> {
        let Some(results) = &self.work.results else {
            return Err(Error::input("there are no results yet; run the experiment first"));
        };
        let results = results.lock();
        let overview = results.overview.clone();
        let statistic = self.panels.plotted(&overview.sweep);
        Ok(match file {
            ExperimentFile::Plot => {
                Export::of("plot.svg", Job::once(move |_| Plot::new(&overview, statistic).svg()))
            }
            ExperimentFile::Summary => Export::of("summary.csv", Collected::summary_csv(overview)),
            ExperimentFile::Runs => Export::text("runs.csv", results.runs_csv.clone()),
            ExperimentFile::History => Export::of("history.csv", results.history_csv()?),
            ExperimentFile::Boards => Export::of("boards.csv", results.boards_csv()),
            ExperimentFile::Report => {
                if !results.is_complete() {
                    return Err(Error::input("a report tells of every run; let the experiment finish first"));
                }
                let figure = match statistic {
                    Statistic::Mean(figure) | Statistic::OverTime(figure) => Some(figure),
                    _ => None,
                };
                Export::of(PAGE, Job::once(move |_| Ok(sweep_report(&overview, figure)?.html)))
            }
        })
    }
}
