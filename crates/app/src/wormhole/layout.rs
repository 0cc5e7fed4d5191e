//! Where the tab's cards go, in a wide window and in a small one.

use egui::{ScrollArea, Ui, Vec2, vec2};
use wanderlab_present::wormhole::picture::Ships;

use super::WormholeTab;
use super::fleet::{ExactValues, FleetCard};
use super::setup::Setup;
use super::ship::ShipCard;
use crate::canvas::Dragging;
use crate::commands::FileRequest;
use crate::stage::{self, PANEL_WIDTHS, Part};
use crate::widgets::{self, GAP, KeyScrolling};

/// The least window for the map's card beside the others.
const WIDE: Vec2 = vec2(1120.0, 664.0);
/// What the other cards need beside the map's.
const CARDS_WIDTH: f32 = 640.0;
const LEAST_MAP_SHARE: f32 = 0.36;
/// So low that More settings opens without scrolling on a laptop.
const LEAST_CHARTS_HEIGHT: f32 = 130.0;
/// With the other rules open the cards scroll in any case, so the charts need not be squeezed.
const LEAST_CHARTS_HEIGHT_WITH_RULES: f32 = 180.0;
const SMALL_CHARTS_HEIGHT: f32 = 220.0;

impl WormholeTab {
    pub fn show(&mut self, ui: &mut Ui) -> Option<FileRequest> {
        self.update(ui);
        let is_wide = widgets::has_window_of(ui, WIDE);
        let from_cards = if is_wide { self.show_wide(ui) } else { self.show_small(ui) };
        let from_dialog = self.check.show(ui, &mut self.setup);
        from_cards.or(from_dialog)
    }

    fn show_wide(&mut self, ui: &mut Ui) -> Option<FileRequest> {
        let space = ui.available_size();
        // The card is less wide than high, by its header and its footer.
        let map_width = (space.y - 60.0).min(space.x - CARDS_WIDTH).max(LEAST_MAP_SHARE * space.x);
        let row = ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            let from_map = widgets::boxed(ui, vec2(map_width, space.y), |ui| self.show_map_card(ui));
            // The other cards show an edit of the map in the same frame.
            self.update(ui);
            let from_cards =
                widgets::boxed(ui, ui.available_size(), |ui| self.show_cards_to_fill(ui, space.y));
            from_cards.or(from_map)
        });
        row.inner
    }

    fn show_map_card(&mut self, ui: &mut Ui) -> Option<FileRequest> {
        let can_undo = self.can_undo();
        let ships = ships_under_way(&self.ship, &self.fleet, &self.setup);
        widgets::full_card(ui, |ui| self.map.show(ui, &mut self.setup, ships, can_undo))
    }

    /// The fleet's charts grow until the cards fill `height`.
    fn show_cards_to_fill(&mut self, ui: &mut Ui, height: f32) -> Option<FileRequest> {
        let shows_rules = self.settings_card.shows_other_rules();
        let least = if shows_rules { LEAST_CHARTS_HEIGHT_WITH_RULES } else { LEAST_CHARTS_HEIGHT };
        let charts_height = (height - self.height_without_charts).floor().max(least);
        let cards = ScrollArea::vertical().show_with_keys(ui, |ui| {
            self.show_flights(ui, charts_height);
            self.show_analysis_and_settings(ui)
        });
        let measured = cards.content_size.y - charts_height;
        if (measured - self.height_without_charts).abs() > 1.0 {
            ui.ctx().request_repaint();
        }
        self.height_without_charts = measured;
        cards.inner
    }

    /// The map stays in sight, and all else scrolls.
    fn show_small(&mut self, ui: &mut Ui) -> Option<FileRequest> {
        let mut request = None;
        stage::split(ui, self.aspect(), PANEL_WIDTHS, |ui, part| match part {
            Part::Picture => self.show_picture(ui, Dragging::Allowed),
            Part::Panel => request = widgets::scrolling(ui, "small wormhole", |ui| self.show_small_panel(ui)),
        });
        request
    }

    fn show_small_panel(&mut self, ui: &mut Ui) -> Option<FileRequest> {
        self.show_flights(ui, SMALL_CHARTS_HEIGHT);
        let can_undo = self.can_undo();
        let from_map = widgets::card(ui, |ui| {
            let request = self.map.show_header(ui, &mut self.setup, can_undo);
            self.map.show_footer(ui, &mut self.setup);
            request
        });
        self.show_analysis_and_settings(ui).or(from_map)
    }

    fn show_flights(&mut self, ui: &mut Ui, charts_height: f32) {
        self.photo.show(ui);
        widgets::card(ui, |ui| self.ship.show(ui, &mut self.setup, "Part 1: one ship"));
        widgets::card(ui, |ui| {
            self.fleet.show(ui, &mut self.setup, "Part 2: a fleet", ExactValues::FromTheStart);
            self.fleet.show_table_and_plots(ui, &self.setup, charts_height);
        });
    }

    fn show_analysis_and_settings(&mut self, ui: &mut Ui) -> Option<FileRequest> {
        let from_analysis = widgets::card(ui, |ui| self.analysis.show(ui, &mut self.setup, &self.fleet.log));
        let from_settings =
            widgets::card(ui, |ui| self.settings_card.show(ui, &mut self.setup, &mut self.check));
        from_settings.or(from_analysis)
    }

    /// The picture's width over its height.
    pub fn aspect(&self) -> f32 {
        let map = &self.setup.settings().map;
        (map.columns() as f32 / map.rows() as f32).clamp(0.3, 4.0)
    }

    pub fn show_picture(&mut self, ui: &mut Ui, dragging: Dragging) {
        let ships = ships_under_way(&self.ship, &self.fleet, &self.setup);
        self.map.show_picture(ui, &mut self.setup, ships, dragging);
        self.update(ui);
    }
}

/// What is drawn on the map. A replay goes before a finished voyage, and the ship's before the fleet's.
fn ships_under_way<'a>(ship: &'a ShipCard, fleet: &'a FleetCard, setup: &Setup) -> Ships<'a> {
    if let Some(swarm) = fleet.replayed_swarm(setup)
        && !ship.is_replaying()
    {
        Ships::Many(swarm)
    } else if let Some(voyage) = ship.voyage(setup) {
        Ships::One(voyage)
    } else {
        Ships::None
    }
}
