//! The files that one town gives.

use wanderlab_present::picture::Image;
use wanderlab_present::report::PAGE;
use wanderlab_present::schelling::picture::{Palette, of_snapshot};
use wanderlab_present::schelling::{gif, run_report, sentences};
use wanderlab_study::scenario::Scenario;
use wanderlab_study::schelling::{SchellingTable, Snapshot};
use wanderlab_study::{Error, Job, Result};

use super::boards;
use super::player::TownPlayer;
use crate::commands::Product;
use crate::platform::Export;

pub fn scenario(player: &TownPlayer) -> Scenario<SchellingTable> {
    let mut scenario = Scenario::of_run(player.settings(), player.seed());
    scenario.table.is_comparison = player.is_comparing();
    scenario
}

/// The picture has the start and the present. Every file of a comparison has both versions.
pub fn export(player: &TownPlayer, product: Product, palette: Palette) -> Result<Export> {
    let (timeline, seed, round) = (player.ready()?, player.seed(), player.round());
    Ok(match product {
        Product::Picture => {
            let (titles, boards): (Vec<_>, Vec<_>) =
                boards::both(player).into_iter().map(|(title, town, _)| (title, Snapshot::of(town))).unzip();
            let (town, story) = (timeline.chosen().town, sentences::settings(timeline.settings()).join(" "));
            let caption = format!(
                "Left: {}. Right: {}. {}\n{story} Seed {seed}.",
                titles[0],
                titles[1],
                sentences::headline(town)
            );
            let draw = move |_: &_| {
                let pictures: Vec<_> =
                    boards.iter().map(|board| of_snapshot(board, 1200, &palette)).collect();
                Image::beside(&pictures, 40)
                    .captioned(&caption)
                    .png(&format!("Schellingdale with seed {seed}, at round {round}"))
            };
            Export::of("schellingdale.png", Job::once(draw))
        }
        Product::Figures => Export::text("schellingdale-history.csv", timeline.csv()),
        Product::Record if round == 0 => {
            return Err(Error::input("there is nothing to film yet; run the town first"));
        }
        Product::Record => Export::of(
            "schellingdale.gif",
            gif(timeline.settings().clone(), seed, player.is_comparing(), round),
        ),
        Product::Report => {
            let unfinished =
                || Error::input("a report tells how a run ended; run the town until convergence first");
            let (results, scenario) = (timeline.results().ok_or_else(unfinished)?, scenario(player));
            let write = move |control: &_| {
                let results = results.into_iter().map(|result| result.measured().finish(control));
                Ok(run_report(&results.collect::<Result<Vec<_>>>()?, &scenario)?.html)
            };
            Export::of(PAGE, Job::once(write))
        }
    })
}
