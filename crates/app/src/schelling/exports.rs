//! The files that one town gives. Every file of a comparison has both versions.

use wanderlab_present::picture::Image;
use wanderlab_present::report::PAGE;
use wanderlab_present::schelling::picture::{Palette, of_snapshot};
use wanderlab_present::schelling::{gif, run_report, sentences};
use wanderlab_study::scenario::Scenario;
use wanderlab_study::schelling::{RunResult, SchellingTable, Snapshot, Timeline, final_results, history_csv};
use wanderlab_study::{Error, Job, Result};

use super::board::TitledBoard;
use super::player::TownPlayer;
use crate::commands::TownFile;
use crate::platform::Export;

/// In pixels.
const BOARD_SIDE: u32 = 1200;
const GAP_BETWEEN_BOARDS: u32 = 40;

pub fn scenario(player: &TownPlayer) -> Scenario<SchellingTable> {
    let mut scenario = Scenario::of_run(player.given().clone(), player.seed());
    scenario.table.is_comparison = player.is_comparing();
    scenario
}

pub fn export(player: &TownPlayer, file: TownFile, palette: Palette) -> Result<Export> {
    let timeline = player.ready_timeline()?;
    Ok(match file {
        TownFile::Picture => Export::of("schellingdale.png", picture(player, timeline, palette)),
        TownFile::Figures => Export::of("schellingdale-history.csv", history_csv(timeline)),
        TownFile::Film => Export::of("schellingdale.gif", film(player, timeline)?),
        TownFile::Report => Export::of(PAGE, report(player, timeline)?),
    })
}

/// The start beside the present, or the two versions.
fn picture(player: &TownPlayer, timeline: &Timeline, palette: Palette) -> Job<'static, Vec<u8>> {
    let boards = TitledBoard::both(player);
    let described = |board: &TitledBoard| {
        let outcome =
            if board.is_start() { String::new() } else { format!(" {}", sentences::headline(board.town)) };
        format!("{}.{outcome}", board.title)
    };
    let caption = format!(
        "Left: {} Right: {}\n{} Seed {}.",
        described(&boards[0]),
        described(&boards[1]),
        sentences::of_timeline(timeline).join(" "),
        timeline.seed()
    );
    let description =
        format!("Schellingdale with seed {}, at round {}. {caption}", timeline.seed(), timeline.round());
    let snapshots: Vec<_> = boards.iter().map(|board| Snapshot::of(board.town)).collect();
    let draw = |board| Job::once(move |_| Ok(of_snapshot(&board, BOARD_SIDE, &palette)));
    Job::in_turn(snapshots.into_iter().map(draw).collect())
        .map(move |pictures| Image::beside(&pictures, GAP_BETWEEN_BOARDS).captioned(&caption))
        .then(move |picture, _| picture.png_in_steps(&description))
}

fn film(player: &TownPlayer, timeline: &Timeline) -> Result<Job<'static, Vec<u8>>> {
    if timeline.round() == 0 {
        return Err(Error::input("there is nothing to film yet; run the town first"));
    }
    Ok(gif(timeline.settings().clone(), timeline.seed(), player.versions(), timeline.round()))
}

fn report(player: &TownPlayer, timeline: &Timeline) -> Result<Job<'static, String>> {
    let Some(results) = final_results(timeline) else {
        return Err(Error::input("a report tells how a run ended; run the town until convergence first"));
    };
    let scenario = scenario(player);
    let measuring =
        results.then(|results, _| Ok(Job::in_turn(results.into_iter().map(RunResult::measured).collect())));
    Ok(measuring.then(|measured, _| Ok(run_report(measured, scenario))).map(|report| report.html))
}
