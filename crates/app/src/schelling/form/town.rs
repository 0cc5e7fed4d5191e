//! The board and how many live on it.

use egui::{Slider, SliderClamping, Ui};
use wanderlab_present::words::{capitalised, counted, thousands};
use wanderlab_study::schelling::{SETTINGS, colour_of};
use wanderlab_study::setting;

use super::Form;
use crate::schelling::player::TownPlayer;
use crate::schelling::presets;
use crate::widgets;

/// The sizes that the order asks for. Others are typed.
const SIDES: std::ops::RangeInclusive<u32> = 8..=149;

impl Form {
    pub(super) fn show_town(&mut self, ui: &mut Ui, player: &mut TownPlayer) {
        ui.horizontal(|ui| {
            ui.heading("The town");
            widgets::at_right(ui, |ui| {
                self.variations.show(ui, player);
                presets::show(ui, player);
            });
        });
        let settings = player.settings();
        let ([rows, columns], counts, colours) =
            (settings.shape(), settings.inhabitants(), settings.colours());
        let (is_drawn, has_land) = (settings.board.is_some(), settings.land.is_some());
        let (distance, most_distance, around) =
            (settings.distance, settings.max_distance(), settings.places_around());
        let blocked = u64::from(rows) * u64::from(columns) - settings.open_places();
        let spare = settings.open_places() as i64 - counts.map(i64::from).iter().sum::<i64>();
        let sides =
            if rows == columns { vec![("size", rows)] } else { vec![("rows", rows), ("columns", columns)] };
        ui.add_enabled_ui(!is_drawn && !has_land, |ui| {
            sides.into_iter().for_each(|(name, side)| self.show_number(ui, player, name, side, SIDES));
        });
        if has_land {
            ui.horizontal(|ui| {
                widgets::small(ui, counted(blocked, "blocked place"));
                if widgets::at_right(ui, |ui| ui.small_button("Clear the land")).clicked() {
                    player.edit(|settings| settings.land = None);
                }
            });
        }
        ui.add_enabled_ui(!is_drawn, |ui| {
            for colour in colours {
                let most = (spare + i64::from(counts[colour])).max(0) as u32;
                self.show_number(ui, player, colour.settings()[0], counts[colour], 0..=most);
            }
        });
        self.show_number(ui, player, "distance", distance, 1..=most_distance);
        let (empty, around) = (counted(spare.max(0) as u64, "empty place"), thousands(around));
        if is_drawn {
            widgets::small(ui, format!("{empty}. Drawn, until New board"));
        } else {
            widgets::small(ui, format!("{empty}; {around} in a neighbourhood"));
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
            let unset = if colour_of(name).is_some() { ". Empty the field to go back to that" } else { "" };
            widgets::boxed(ui, egui::vec2(72.0, 20.0), |ui| {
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
}
