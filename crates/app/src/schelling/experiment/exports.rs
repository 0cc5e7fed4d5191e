//! The files that an experiment gives, which are the command line's.

use wanderlab_study::sweep::{Overview, PointSummary, Reading};
use wanderlab_study::{Error, report};

use super::results::Results;
use crate::desk::Export;

/// The runs that have finished.
pub fn runs(results: &Results) -> Export {
    Export::text("runs.csv", results.csv.clone())
}

/// The points that have all their runs.
pub fn summary(results: &Results) -> Export {
    let Overview { sweep, points, .. } = results.overview.clone();
    let write = move || {
        let mut csv = PointSummary::header();
        for (point, summary) in (0..).zip(&points) {
            if summary.runs() == u64::from(sweep.plan().replicates) {
                csv += &summary.line(&sweep, point)?;
            }
        }
        Ok(csv.into_bytes())
    };
    Export { name: "summary.csv".to_owned(), content: Box::new(write) }
}

pub fn report(results: &Results) -> Result<Export, Error> {
    if !results.is_complete() {
        return Err(Error::input("a report tells of every run; let the experiment finish first"));
    }
    let overview = results.overview.clone();
    let write = move || report::of_sweep(&overview).map(report::page_of);
    Ok(Export { name: report::PAGE.to_owned(), content: Box::new(write) })
}

pub fn plot(results: &Results, reading: Reading) -> Result<Export, Error> {
    let overview = results.overview.clone();
    Ok(Export {
        name: "plot.svg".to_owned(),
        content: Box::new(move || report::plot_of_sweep(&overview, reading)),
    })
}
