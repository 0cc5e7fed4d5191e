//! Unhappiness and the same-colour share over time, against a random board's.

use egui::Ui;
use wanderlab_present::chart::{Ink, Mark};
use wanderlab_present::schelling::{charts, sentences};
use wanderlab_study::schelling::Lane;

use super::player::TownPlayer;
use crate::theme::bold;
use crate::{plot, widgets};

pub fn show(ui: &mut Ui, player: &TownPlayer) {
    let Some(timeline) = player.timeline() else { return };
    let named = |(lane, now, _): (Lane, _, _)| (sentences::version(lane.town).0, lane.moments(now));
    let (towns, changes): (Vec<_>, _) =
        (player.towns().into_iter().map(named).collect(), timeline.change_rounds());
    ui.spacing_mut().item_spacing.y = 2.0;
    let size = egui::vec2(ui.available_width(), (ui.available_height() - 24.0) / 2.0);
    for (mut chart, title) in
        charts::over_time(&towns, &changes).into_iter().zip(["Unhappy, % by round", "Alike, % by round"])
    {
        if timeline.round() < timeline.furthest() {
            chart.marks.push((Mark::Upright { x: timeline.round() as f64, is_dashed: false }, Ink::TEXT));
        }
        widgets::boxed(ui, size, |ui| {
            ui.label(bold(title, 14.0));
            plot::show(ui, &format!("Plot: {title}"), &chart);
        });
    }
    let key = [("- - random", true), ("thin: v. 2", towns.len() > 1), ("| change", !changes.is_empty())];
    widgets::small(
        ui,
        key.iter().filter(|(_, applies)| *applies).map(|&(text, _)| text).collect::<Vec<_>>().join("   "),
    );
}
