//! What the screen says of the changes in mid-run, wherever the board and the form do not make them plain.

use egui::{Label, RichText, Ui};
use wanderlab_present::schelling::sentences;
use wanderlab_present::words::{counted, thousands};
use wanderlab_study::schelling::kept_changes::LeftOut;

use super::player::TownPlayer;
use crate::theme::colours;
use crate::widgets;

/// Under the rules, once the form no longer shows those that the run started with.
pub fn offer_to_start_again(ui: &mut Ui, player: &mut TownPlayer) {
    if !player.shows_changed_rule() {
        // The controls below keep their identity when this appears, and with it a click that has begun.
        return ui.skip_ahead_auto_ids(1);
    }
    ui.scope(|ui| {
        let words = "The town started under other rules, and carries on under these.";
        ui.add(Label::new(RichText::new(words).color(colours(ui).accent_ink)).wrap());
        let help = "Play the same board from the start, with these rules throughout";
        if ui.button("Start again with these rules").on_hover_text(help).clicked() {
            player.restart_with_shown_rules();
        }
    });
}

/// It is there only while there are changes.
pub fn show_drop_button(ui: &mut Ui, player: &mut TownPlayer) {
    let help = "Start again with the starting rules, and without the changes in mid-run";
    if player.setup().form.change_count() > 0 && ui.button("Drop the changes").on_hover_text(help).clicked() {
        player.drop_changes();
    }
}

/// Names the changes that are left out, have gone, or are still to come.
pub fn show_notes(ui: &mut Ui, player: &TownPlayer) {
    let notes = [left_out(player.setup().form.left_out()), dropped(player), to_come(player)];
    for note in notes.into_iter().flatten() {
        ui.add(Label::new(RichText::new(note).color(colours(ui).accent_ink)).wrap());
    }
}

fn left_out(all: &[LeftOut]) -> Option<String> {
    let (LeftOut { change, reason }, others) = all.split_first()?;
    let round = thousands(change.after_round);
    let reason = widgets::sentence(reason.on_screen());
    let which = match others.len() {
        0 => format!("The change after round {round} is left out."),
        more => format!("The change after round {round} is left out, with {more} more."),
    };
    Some(format!("{which} {reason} Undo brings it back, as do settings that allow it."))
}

fn dropped(player: &TownPlayer) -> Option<String> {
    let count = player.dropped_changes();
    if count == 0 || player.round() > 0 {
        return None;
    }
    let changes = counted(count as u64, "change");
    Some(format!("This run is without the last one's {changes} in mid-run. Undo brings that run back."))
}

fn to_come(player: &TownPlayer) -> Option<String> {
    let timeline = player.ready_timeline().ok()?;
    let (next, later) = timeline.changes_to_come().split_first()?;
    let mut note = sentences::change(next, timeline.settings());
    if !later.is_empty() {
        note += &format!(" Still to come after it: {}.", counted(later.len() as u64, "change"));
    }
    Some(note)
}
