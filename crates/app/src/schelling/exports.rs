//! The files that one town gives.

use wanderlab_study::control::Control;
use wanderlab_study::picture::board::{Palette, Snapshot};
use wanderlab_study::picture::{Image, View, animation};
use wanderlab_study::schelling::history::Sample;
use wanderlab_study::schelling::{MOVEMENTS, RunResult};
use wanderlab_study::setting::name_of;
use wanderlab_study::{Error, VERSION, report};

use super::boards;
use super::lab::Lab;
use crate::desk::Export;

/// The two boards on the screen, side by side.
pub fn picture(lab: &Lab, palette: Palette) -> Result<Export, Error> {
    lab.check_ready()?;
    let boards: Vec<Snapshot> = boards::shown(lab).iter().map(|(_, town, _)| Snapshot::of(town)).collect();
    let comment = format!("Schellingdale with seed {}, at round {}", lab.seed(), lab.round());
    let draw = move || {
        let draw = |board: &Snapshot| {
            board.draw(&View::whole(board.board.size(), board.board.size(), 1200), &palette)
        };
        Image::beside(&boards.iter().map(draw).collect::<Vec<_>>(), 40).png(&comment)
    };
    Ok(Export { name: "schellingdale.png".to_owned(), content: Box::new(draw) })
}

/// The figures over time, of each version that is being run.
pub fn figures(lab: &Lab) -> Result<Export, Error> {
    lab.check_ready()?;
    let mut csv = b"version,seed,move,".to_vec();
    let mut write = || {
        Sample::write_header(lab.runs()[0].town(), &mut csv)?;
        for run in lab.runs() {
            let label =
                format!("{VERSION},{},{},", lab.seed(), name_of(MOVEMENTS, run.town().settings().movement));
            for moment in run.history() {
                csv.extend(label.bytes());
                moment.sample.write_row(&mut csv)?;
            }
        }
        Ok(())
    };
    write().map_err(|cause: std::io::Error| Error::failure(cause.to_string()))?;
    Ok(Export { name: "schellingdale-history.csv".to_owned(), content: Box::new(|| Ok(csv)) })
}

/// The report of the chosen version's run.
pub fn report(lab: &Lab) -> Result<Export, Error> {
    lab.check_ready()?;
    let (run, seed) = (&lab.runs()[0], lab.seed());
    if run.town().outcome().is_none() {
        return Err(Error::input("a report tells how a run ended; run the town until convergence first"));
    }
    let (start, end) = (run.start().clone(), run.town().clone());
    let history: Vec<_> = run.history().map(|moment| moment.sample).collect();
    let write = move || {
        let mut result = RunResult::at_start(start, seed);
        (result.end, result.town) = (end.figures(), end);
        result.measure(&Control::default())?;
        report::of_run(&result, &history).map(report::page_of)
    };
    Ok(Export { name: report::PAGE.to_owned(), content: Box::new(write) })
}

/// The chosen version's run, from its start to the round on the screen.
pub fn animation(lab: &Lab) -> Result<Export, Error> {
    lab.check_ready()?;
    let town = lab.runs()[0].town();
    let (settings, seed, round) = (town.settings().clone(), lab.seed(), town.rounds());
    if round == 0 {
        return Err(Error::input("there is nothing to film yet; run the town first"));
    }
    let film = move || animation::gif(&settings, seed, round, &Control::default());
    Ok(Export { name: "schellingdale.gif".to_owned(), content: Box::new(film) })
}
