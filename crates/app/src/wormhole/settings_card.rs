//! The seed, and the settings that the assignment leaves alone.

use egui::{Button, Ui};
use wanderlab_present::wormhole::rules;
use wanderlab_wormhole::OnAntimatter;

use super::other_rules;
use super::setup::Setup;
use crate::commands::Wish;
use crate::widgets;

pub fn show(ui: &mut Ui, setup: &mut Setup, is_checking: &mut bool) -> Option<Wish> {
    let id = egui::Id::unique("more wormhole settings");
    let mut is_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let is_narrow = ui.available_width() < 600.0;
    ui.horizontal_wrapped(|ui| {
        ui.label("Seed").on_hover_text("A seed repeats a run, here and on the command line");
        setup.seed_field(ui);
        ui.checkbox(&mut setup.is_seed_fixed, "Keep this seed")
            .on_hover_text("Otherwise each run draws a new one");
        if is_narrow {
            ui.end_row();
        }
        widgets::at_right(ui, |ui| {
            is_open ^= ui.add(Button::new("More settings").selected(is_open)).clicked();
            *is_checking |= ui
                .button("Check a program…")
                .on_hover_text("Tell a bug from bad luck, for one program or a class")
                .clicked();
        });
    });
    let was_open = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), is_open));
    let wish = is_open.then(|| show_more(ui, setup)).flatten();
    if !is_open && other_rules::are_in_force(setup.settings()) {
        ui.label(format!("Other rules are on. {}", rules::of_moving(setup.settings())));
    }
    let is_refused = setup.show_refusal(ui, &["seed", "seconds_per_move", "runs", "directions", "max_moves"]);
    let was_refused =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id.with("refused")), is_refused));
    if (is_open && !was_open) || (is_refused && !was_refused) {
        ui.scroll_to_cursor(Some(egui::Align::BOTTOM));
    }
    wish
}

fn show_more(ui: &mut Ui, setup: &mut Setup) -> Option<Wish> {
    ui.horizontal_wrapped(|ui| {
        ui.label("A move takes");
        setup.field(ui, "seconds_per_move", 56.0);
        ui.label("seconds. The analysis compares");
        setup.field(ui, "runs", 48.0);
        ui.label("fleets.");
    });
    ui.horizontal_wrapped(|ui| {
        ui.label("Antimatter");
        for (choice, name) in [
            (None, "destroys only a fleet's ships"),
            (Some(OnAntimatter::Explode), "destroys any ship"),
            (Some(OnAntimatter::Bounce), "is just a wall"),
        ] {
            if ui.radio(setup.settings().on_antimatter == choice, name).clicked() {
                setup.edit(|settings| settings.on_antimatter = choice);
            }
        }
    });
    let id = egui::Id::unique("other wormhole rules");
    let was_open = ui.data(|data| data.get_temp(id)).unwrap_or(other_rules::are_in_force(setup.settings()));
    let buttons = |ui: &mut Ui| {
        let is_open = was_open ^ ui.add(Button::new("Other rules").selected(was_open)).clicked();
        let picture = ui
            .button("Put a picture on the form…")
            .on_hover_text("A JPEG or PNG file, such as the assignment's");
        (is_open, picture.clicked().then_some(Wish::OpenPhoto))
    };
    let (is_open, wish) = ui.horizontal_wrapped(buttons).inner;
    ui.data_mut(|data| data.insert_temp(id, is_open));
    if is_open {
        other_rules::show(ui, setup);
    }
    if is_open && !was_open {
        ui.scroll_to_cursor(Some(egui::Align::BOTTOM));
    }
    wish
}
