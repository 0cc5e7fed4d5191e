//! The order's inputs, in its order.

use egui::{RangeSlider, Slider, SliderClamping, Ui};
use wanderlab_present::words::{capitalised, thousands};
use wanderlab_schelling::{Basis, Colour, Movement, Rule};
use wanderlab_study::schelling::SETTINGS;
use wanderlab_study::schelling::places_around;
use wanderlab_study::{Error, Value, setting};

use super::player::TownPlayer;
use super::presets;
use super::variations::Variations;
use crate::commands::View;
use crate::theme::{bold, colours};
use crate::widgets;

/// The largest size that the order asks for. Larger ones are typed.
const LARGEST_ON_SLIDER: u32 = 149;
const RULES: [&str; 2] = ["red_rule", "green_rule"];

#[derive(Default)]
pub struct Form {
    /// Why the last thing typed was not taken.
    refusal: Option<Error>,
    /// The revision of the starting board when the form was last shown.
    revision: u64,
    variations: Variations,
}

impl Form {
    pub fn show(&mut self, ui: &mut Ui, player: &mut TownPlayer, view: View) {
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 5.0);
        if std::mem::replace(&mut self.revision, player.revisions[0]) != self.revision {
            self.refusal = None;
        }
        let refused_before = self.refusal.clone();
        self.show_town(ui, player);
        ui.separator();
        ui.heading("Who is happy");
        Colour::BOTH.into_iter().for_each(|colour| self.show_rule(ui, player, colour, view));
        ui.separator();
        show_versions(ui, player, view);
        ui.separator();
        ui.horizontal(|ui| {
            ui.label("Seed").on_hover_text(
                "A seed repeats a run, here and on the command line. It stays until you ask for a new board",
            );
            if let Some(seed) = widgets::seed_field(ui, "Schellingdale seed", player.seed(), 104.0) {
                self.refusal = seed.map(|seed| player.set_seed(seed)).err();
            }
            widgets::at_right(ui, |ui| {
                let limit = thousands(player.settings().max_rounds());
                widgets::field(ui, "Round limit", &limit, 94.0)
                    .inspect(|text| self.set(player, "max_rounds", text));
                ui.label("Limit")
                    .on_hover_text("The most rounds to play. Empty the field for 1,000 for each inhabitant");
            });
        });
        self.show_problem(ui, player, &["seed", "max_rounds", "changes"]);
        if self.refusal.is_some() && self.refusal != refused_before {
            widgets::hold_this_press(ui);
        }
    }

    fn show_town(&mut self, ui: &mut Ui, player: &mut TownPlayer) {
        ui.horizontal(|ui| {
            ui.heading("The town");
            widgets::at_right(ui, |ui| {
                self.variations.show(ui, player);
                presets::show(ui, player);
            });
        });
        let settings = player.settings();
        let (size, distance, is_drawn) = (settings.size(), settings.distance, settings.board.is_some());
        let (places, most_distance) = (size.saturating_mul(size), settings.max_distance().max(1));
        let [reds, greens] = Colour::BOTH.map(|colour| settings.inhabitants(colour));
        ui.add_enabled_ui(!is_drawn, |ui| {
            self.show_number(ui, player, "size", size, 8..=LARGEST_ON_SLIDER);
            self.show_number(ui, player, "reds", reds, 0..=places.saturating_sub(greens));
            self.show_number(ui, player, "greens", greens, 0..=places.saturating_sub(reds));
        });
        self.show_number(ui, player, "distance", distance, 1..=most_distance);
        let empty = thousands(places.saturating_sub(reds).saturating_sub(greens));
        let around = thousands(places_around(distance));
        widgets::small(ui, format!("{empty} empty places; {around} in a neighbourhood"));
        if is_drawn {
            widgets::small(ui, "This board is drawn. New board gives a random one.");
        }
    }

    /// A label, a slider and a field for one setting.
    fn show_number(
        &mut self,
        ui: &mut Ui,
        player: &mut TownPlayer,
        name: &str,
        value: u32,
        range: std::ops::RangeInclusive<u32>,
    ) {
        let label = &capitalised(name);
        ui.horizontal(|ui| {
            let help = setting::find(SETTINGS, name).map_or("", |setting| setting.help);
            let unset =
                if matches!(name, "reds" | "greens") { ". Empty the field to go back to that" } else { "" };
            widgets::boxed(ui, egui::vec2(66.0, 20.0), |ui| {
                ui.label(label).on_hover_text([help, unset].concat())
            });
            ui.spacing_mut().slider_width = ui.available_width() - 92.0;
            let mut slid = value;
            let slider = Slider::new(&mut slid, range).clamping(SliderClamping::Edits);
            if widgets::slider(ui, &format!("{label} slider"), slider).changed() && slid != value {
                self.set(player, name, &slid.to_string());
            }
            widgets::field(ui, label, &thousands(value), 80.0).inspect(|text| self.set(player, name, text));
        });
        self.show_problem(ui, player, &[name]);
    }

    /// A number that is wrong by itself is refused. Counts that do not fit together are taken, and explained,
    /// since the user may be about to change the other.
    fn set(&mut self, player: &mut TownPlayer, name: &str, text: &str) {
        let Some(setting) = setting::find(SETTINGS, name) else { return };
        let apply = |settings: &mut wanderlab_schelling::Settings| {
            setting.enter(settings, text)?;
            if name == "size" {
                settings.distance = settings.distance.min(settings.max_distance().max(1));
            }
            Ok::<(), Error>(())
        };
        let mut trial = player.settings().clone();
        let is_own =
            |error: &Error| error.setting == Some(setting.name) && !matches!(name, "reds" | "greens");
        self.refusal =
            apply(&mut trial).err().or_else(|| trial.validate().err().map(Error::from).filter(is_own));
        if self.refusal.is_none() {
            self.refusal = player.edit(apply).err();
        }
    }

    fn show_problem(&self, ui: &mut Ui, player: &TownPlayer, names: &[&str]) {
        let is_here = |error: &&Error| error.setting.is_some_and(|name| names.contains(&name));
        if let Some(error) = self.refusal.iter().chain(player.problem()).find(is_here) {
            widgets::problem(ui, error);
        }
    }

    /// The rule as a sentence, with its slider in the middle.
    fn show_rule(&mut self, ui: &mut Ui, player: &mut TownPlayer, colour: Colour, view: View) {
        let (name, title) = (colour.name(), ["Red", "Green"][colour as usize]);
        let (ink, rule) = (colours(ui).inhabitants[colour as usize], player.rule(colour));
        let is_share = player.settings().basis == Basis::Share;
        let (sign, top) =
            if is_share { ("%", 100.0) } else { ("", places_around(player.settings().distance) as f64) };
        let mut bounds = [Ok(rule.min()), Ok(rule.max())];
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.label("A");
            ui.label(bold(name, 15.0).color(ink));
            ui.label("is happy when between");
        });
        ui.horizontal(|ui| {
            let mut typed_bound = |ui: &mut Ui, end: usize, value: f64| {
                let label = format!("{title} {} bound", ["lower", "upper"][end]);
                widgets::field(ui, &label, &format!("{value}{sign}"), 58.0)
                    .inspect(|text| bounds[end] = Value::from(&**text).bound());
            };
            typed_bound(ui, 0, rule.min());
            let [mut min, mut max] = [rule.min(), rule.max()];
            ui.spacing_mut().slider_width = ui.available_width() - 72.0;
            ui.visuals_mut().selection.bg_fill = ink;
            let slider = RangeSlider::new(&mut min, &mut max, 0.0..=top)
                .show_value(false)
                .step_by(1.0)
                .clamping(SliderClamping::Edits);
            let slider = ui.add(slider.smart_aim(false)).accessible_name(format!("{title} rule"));
            // By themselves, the handles of both colours would be called "low" and "high".
            for end in ["low", "high"] {
                let name = format!("{title} rule, {end} handle");
                ui.ctx().accesskit_node_builder(slider.id.with(end), |node| node.set_label(name));
            }
            ui.reset_style();
            typed_bound(ui, 1, rule.max());
            if slider.changed() {
                bounds = [Ok(min), Ok(max)];
            }
        });
        ui.label(format!("of its neighbours are {name}."));
        let [min, max] = bounds;
        let wanted = min.and_then(|min| match max? {
            max if is_share && max > top => Err(Error::input("a percentage is from 0 to 100")),
            max => Ok(Rule::new(min, max)?),
        });
        if wanted != Ok(rule) {
            let taken = wanted.and_then(|rule| player.set_rule(colour, rule, view == View::Town));
            self.refusal = taken.map_err(|error| error.about(RULES[colour as usize])).err();
        }
        self.show_problem(ui, player, &[RULES[colour as usize]]);
        ui.add_space(3.0);
    }
}

fn show_versions(ui: &mut Ui, player: &mut TownPlayer, view: View) {
    ui.heading("Where the unhappy move");
    for (movement, name) in [
        (Movement::Random, "Version 1: any place that suits them"),
        (Movement::Closest, "Version 2: the closest such place"),
    ] {
        if ui.radio(player.settings().movement == movement, name).clicked() {
            player.edit(|settings| settings.movement = movement);
        }
    }
    if player.settings().movement == Movement::Anywhere {
        let _ = ui.radio(true, "Anywhere: any empty place at all");
    }
    let mut is_comparing = player.is_comparing();
    if view == View::Town && ui.checkbox(&mut is_comparing, "Compare both, side by side").changed() {
        player.set_comparing(is_comparing);
    }
}
