//! The files that an experiment gives, which are the command line's.

use wanderlab_study::sweep::{Overview, PointSummary, Reading};
use wanderlab_study::{Error, report};

use super::results::Results;
use crate::desk::Export;

/// What the report's plots show, in the order of its files.
const PLOTTED: [Reading; 3] = [Reading::Outcome, Reading::SAME_PERCENT, Reading::MOVES];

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
    let index = PLOTTED.iter().position(|&plotted| plotted == reading).ok_or_else(|| {
        Error::input(
            "only the commonest outcome, same-colour neighbours and moves are drawn as SVG; the summary has the rest",
        )
    })?;
    let (name, overview) = (report::SWEEP_FILES[index], results.overview.clone());
    let draw = move || {
        let plot = report::of_sweep(&overview)?.into_iter().find(|&(own, _)| own == name);
        plot.map(|(_, svg)| svg).ok_or_else(|| Error::input("there is nothing to plot"))
    };
    Ok(Export { name: name.to_owned(), content: Box::new(draw) })
}
