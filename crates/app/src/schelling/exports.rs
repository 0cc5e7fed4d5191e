//! The files that one town gives.

use wanderlab_present::picture::Image;
use wanderlab_present::report::PAGE;
use wanderlab_present::schelling::picture::{Palette, of_snapshot};
use wanderlab_present::schelling::{gif, run_report};
use wanderlab_study::schelling::Snapshot;
use wanderlab_study::{Error, Job, Result};

use super::boards;
use super::player::TownPlayer;
use crate::commands::Product;
use crate::platform::Export;

/// The picture has the two boards on the screen. The report and the film are of the chosen version.
pub fn export(player: &TownPlayer, product: Product, palette: Palette) -> Result<Export> {
    let (timeline, seed, round) = (player.ready()?, player.seed(), player.round());
    Ok(match product {
        Product::Picture => {
            let boards: Vec<_> =
                boards::shown(player).iter().map(|(_, town, _)| Snapshot::of(town)).collect();
            let draw = move |_: &_| {
                let pictures: Vec<_> =
                    boards.iter().map(|board| of_snapshot(board, 1200, &palette)).collect();
                Image::beside(&pictures, 40).png(&format!("Schellingdale with seed {seed}, at round {round}"))
            };
            Export::of("schellingdale.png", Job::once(draw))
        }
        Product::Figures => Export::text("schellingdale-history.csv", timeline.csv()),
        Product::Record if round == 0 => {
            return Err(Error::input("there is nothing to film yet; run the town first"));
        }
        Product::Record => Export::of("schellingdale.gif", gif(timeline.settings().clone(), seed, round)),
        Product::Report => {
            let unfinished =
                || Error::input("a report tells how a run ended; run the town until convergence first");
            let measuring = timeline.result().ok_or_else(unfinished)?.measured();
            Export::of(PAGE, measuring.then(|result, _| Ok(Job::ready(run_report(&result)?.html))))
        }
    })
}
