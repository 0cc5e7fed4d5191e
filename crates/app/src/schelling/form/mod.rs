//! The form: the assignment's inputs, in the order in which it asks for them.

mod losses;
mod presets;
mod rule_slider;
mod rules;
mod town;
mod variations;

use egui::{Ui, vec2};
use wanderlab_present::words::thousands;
use wanderlab_schelling::Movement;
use wanderlab_study::schelling::{SETTINGS, movement_name};
use wanderlab_study::{Error, setting};

use self::rule_slider::DraggedRule;
use self::variations::Variations;
use super::player::TownPlayer;
use crate::commands::View;
use crate::widgets;

/// In a narrower form the limit goes under the seed.
const WIDTH_FOR_SEED_AND_LIMIT: f32 = 290.0;

const MOVEMENTS: [(Movement, &str); 6] = [
    (Movement::Random, "Version 1: any place that suits them"),
    (Movement::Closest, "Version 2: the closest such place"),
    (Movement::Anywhere, "Anywhere: any empty place at all"),
    (Movement::Best, "Best: the place that they like best"),
    (Movement::Swap, "Swap: they trade homes"),
    (Movement::Wander, "Wander: they hop until there is room"),
];

#[derive(Default)]
pub struct Form {
    /// Why the last thing typed was not taken.
    refusal: Option<Error>,
    /// That of the starting board when the form was last shown. A new board ends a refusal.
    start_revision: u64,
    dragged_rule: Option<DraggedRule>,
    variations: Variations,
}

impl Form {
    pub fn show(&mut self, ui: &mut Ui, player: &mut TownPlayer, view: View) {
        ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
        if self.start_revision != player.start_revision() {
            self.start_revision = player.start_revision();
            self.refusal = None;
        }
        let refusal_before = self.refusal.clone();

        self.show_town(ui, player);
        if self.variations.is_open {
            // The dialog shows them.
            ui.skip_ahead_auto_ids(1);
        } else {
            losses::show(ui, player);
        }
        ui.separator();
        self.show_rules(ui, player, view);
        ui.separator();
        self.show_movements(ui, player, view);
        ui.separator();
        self.show_seed_and_limit(ui, player);

        widgets::clear_if_retyped(ui, &mut self.refusal);
        if self.refusal.is_some() && self.refusal != refusal_before {
            widgets::block_this_click(ui);
        }
    }

    /// Whether the user has just asked to open a file of zones.
    pub fn take_wish_for_zones(&mut self) -> bool {
        std::mem::take(&mut self.variations.wants_zones)
    }

    /// Gives the setting `name` what the user typed or chose.
    fn enter(&mut self, player: &mut TownPlayer, name: &str, text: &str) {
        if let Some(setting) = setting::find(SETTINGS, name) {
            self.refusal = player.enter(setting, text).err();
        }
    }

    /// Shows the refusal, or else the town's problem, if it is about one of the settings `names`.
    fn show_error_about(&self, ui: &mut Ui, player: &TownPlayer, names: &[&str]) {
        let is_about_these = |error: &&Error| error.setting.is_some_and(|name| names.contains(&name));
        let refusal = self.refusal.as_ref().filter(is_about_these);
        if let Some(error) = refusal.or(player.problem().filter(is_about_these)) {
            widgets::show_error(ui, error);
        }
    }

    fn show_movements(&mut self, ui: &mut Ui, player: &mut TownPlayer, view: View) {
        widgets::heading(ui, "Where the unhappy move", 18.0);
        let chosen = player.settings().movement;
        for (movement, name) in MOVEMENTS {
            // The others are chosen under Variations.
            let is_shown = movement == chosen || matches!(movement, Movement::Random | Movement::Closest);
            if is_shown && ui.radio(movement == chosen, name).clicked() {
                self.enter(player, "move", &movement_name(movement));
            }
        }
        let mut is_comparing = player.is_comparing();
        if view == View::Town && ui.checkbox(&mut is_comparing, "Compare both, side by side").changed() {
            player.set_comparing(is_comparing);
        }
    }

    fn show_seed_and_limit(&mut self, ui: &mut Ui, player: &mut TownPlayer) {
        let has_room_for_both = ui.available_width() >= WIDTH_FOR_SEED_AND_LIMIT;
        ui.horizontal(|ui| {
            self.show_seed(ui, player);
            if has_room_for_both {
                widgets::at_right(ui, |ui| self.show_limit(ui, player));
            }
        });
        if !has_room_for_both {
            ui.horizontal(|ui| widgets::at_right(ui, |ui| self.show_limit(ui, player)));
        }
        self.show_error_about(ui, player, &["seed", "max_rounds", "changes"]);
    }

    fn show_seed(&mut self, ui: &mut Ui, player: &mut TownPlayer) {
        let help =
            "A seed repeats a run, here and on the command line. It stays until you ask for a new board";
        ui.label("Seed").on_hover_text(help);
        match widgets::seed_field(ui, "Schellingdale seed", player.seed(), 104.0) {
            Some(Ok(seed)) => {
                self.refusal = None;
                player.set_seed(seed);
            }
            Some(Err(error)) => self.refusal = Some(error),
            None => {}
        }
    }

    /// Laid out from the right.
    fn show_limit(&mut self, ui: &mut Ui, player: &mut TownPlayer) {
        let limit = thousands(player.settings().max_rounds());
        if let Some(text) = widgets::text_field(ui, "Round limit", &limit, 94.0) {
            self.enter(player, "max_rounds", &text);
        }
        let each = thousands(player.settings().rounds_each);
        ui.label("Limit").on_hover_text(format!(
            "The most rounds to play. Empty the field for {each} for each inhabitant"
        ));
    }
}
