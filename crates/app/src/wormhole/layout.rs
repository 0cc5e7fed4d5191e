//! Where the tab's parts go: in a wide window, in a small one, on a projector and in a lesson.

use egui::{ScrollArea, Ui, vec2};
use wanderlab_lesson::{Finished, Tool};
use wanderlab_present::wormhole::picture::Fliers;
use wanderlab_present::wormhole::rules;
use wanderlab_wormhole::OnAntimatter;

use super::estimates::LargeFigure;
use super::fleet_card::FleetCard;
use super::ship_card::ShipCard;
use super::{WormholeTab, legend, settings_card};
use crate::commands::Wish;
use crate::stage::{self, Part};
use crate::widgets::{self, GAP};

/// The least space for the map's card beside the others.
const WIDE: egui::Vec2 = vec2(1100.0, 600.0);
const SMALL_CHARTS: f32 = 220.0;

fn fliers<'a>(ship: &'a ShipCard, fleet: &'a FleetCard) -> Fliers<'a> {
    let swarm = fleet.replay.swarm().filter(|_| !ship.is_replaying());
    swarm.map(Fliers::Many).or(ship.voyage().map(Fliers::One)).unwrap_or(Fliers::None)
}

impl WormholeTab {
    /// Lets long work go on while another tab is showing.
    pub fn keep_going(&mut self) {
        self.ship.keep_going();
        self.fleet.keep_going();
        self.analysis.keep_going();
    }

    /// Keeps the exact answers in step with the map.
    pub fn work_on(&mut self, ui: &Ui) {
        if std::mem::take(&mut self.map.wants_last_map) {
            self.go_back_to_last_map();
        }
        self.setup.solve(ui.ctx(), self.map.overlay.wanted());
        self.drop_stale_results();
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Wish> {
        self.show_form(ui).or(self.check.show(ui, &mut self.setup))
    }

    fn show_form(&mut self, ui: &mut Ui) -> Option<Wish> {
        self.work_on(ui);
        let (space, [can_undo, _]) = (ui.available_size(), self.can_go());
        if space.x < WIDE.x || space.y < WIDE.y {
            return self.show_small(ui, can_undo);
        }
        let map_width = (space.y - 60.0).min(space.x - 640.0).max(0.36 * space.x);
        let mut wish = None;
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            widgets::boxed(ui, vec2(map_width, space.y), |ui| {
                wish = widgets::full_card(ui, |ui| {
                    self.map.show(ui, &mut self.setup, fliers(&self.ship, &self.fleet), can_undo)
                });
            });
            self.work_on(ui);
            widgets::boxed(ui, ui.available_size(), |ui| {
                let chart_height = (space.y - self.fixed_height).floor().max(130.0);
                let cards = ScrollArea::vertical().show(ui, |ui| {
                    self.show_flights(ui, chart_height);
                    wish = self.show_rest(ui).or(wish.take());
                });
                let fixed_height = cards.content_size.y - chart_height;
                if (std::mem::replace(&mut self.fixed_height, fixed_height) - fixed_height).abs() > 1.0 {
                    ui.ctx().request_repaint();
                }
            });
        });
        wish
    }

    /// The map stays in sight, and all else scrolls.
    fn show_small(&mut self, ui: &mut Ui, can_undo: bool) -> Option<Wish> {
        let mut wish = None;
        stage::split(ui, self.aspect(), stage::PANEL, |ui, part| match part {
            Part::Picture => self.show_picture(ui, true),
            Part::Panel => stage::scrolling(ui, "small wormhole", |ui| {
                self.show_flights(ui, SMALL_CHARTS);
                widgets::card(ui, |ui| {
                    wish = self.map.show_head(ui, &mut self.setup, can_undo);
                    self.map.show_foot(ui, &mut self.setup);
                });
                wish = self.show_rest(ui).or(wish.take());
            }),
        });
        wish
    }

    fn show_flights(&mut self, ui: &mut Ui, chart_height: f32) {
        self.photo.show(ui);
        widgets::card(ui, |ui| self.ship.show(ui, &mut self.setup, "Part 1: one ship"));
        widgets::card(ui, |ui| {
            self.fleet.show(ui, &mut self.setup, "Part 2: a fleet", false);
            self.fleet.show_charts(ui, &self.setup, chart_height);
        });
    }

    fn show_rest(&mut self, ui: &mut Ui) -> Option<Wish> {
        let wish = widgets::card(ui, |ui| self.analysis.show(ui, &mut self.setup, &self.fleet.runs));
        widgets::card(ui, |ui| settings_card::show(ui, &mut self.setup, &mut self.check.is_open)).or(wish)
    }

    /// The picture's width over its height.
    pub fn aspect(&self) -> f32 {
        let map = &self.setup.settings().map;
        (map.columns() as f32 / map.rows() as f32).clamp(0.3, 4.0)
    }

    pub fn show_picture(&mut self, ui: &mut Ui, can_drag: bool) {
        self.map.show_picture(ui, &mut self.setup, fliers(&self.ship, &self.fleet), can_drag);
        self.work_on(ui);
    }

    /// What stands beside the map on a projector.
    pub fn show_presented(&mut self, ui: &mut Ui) {
        self.ship.show(ui, &mut self.setup, "One ship");
        ui.separator();
        self.fleet.show(ui, &mut self.setup, "A fleet", false);
        ui.separator();
        let settings = self.setup.settings();
        let antimatter = match settings.on_antimatter {
            None => "destroys a fleet's ships, and is a wall for the one ship",
            Some(OnAntimatter::Explode) => "destroys the ship",
            Some(_) => "is just a wall",
        };
        ui.label(format!("{} Antimatter {antimatter}.", rules::of_moving(settings)));
        legend::show_symbols(ui, true);
    }

    /// What a lesson's step offers. The first flight has the step's seed, and later ones have their own.
    pub fn show_tools(&mut self, ui: &mut Ui, tools: &[Tool]) {
        self.setup.is_seed_fixed &= self.ship.flown.is_none() && self.fleet.flown.is_none();
        if tools.contains(&Tool::Ship) {
            self.ship.show(ui, &mut self.setup, "One ship");
        }
        if tools.contains(&Tool::Fleet) {
            self.fleet.show(ui, &mut self.setup, "A fleet", true);
        }
        self.setup
            .answers()
            .and_then(|answers| answers.fleet_problem.as_ref())
            .inspect(|error| widgets::problem(ui, error));
        legend::show_symbols(ui, tools.contains(&Tool::Drag));
    }

    pub fn finished(&self, is_of_one_ship: bool) -> Option<Finished> {
        if is_of_one_ship {
            self.ship.result().map(Finished::of_ship)
        } else {
            self.fleet.result(&self.setup).map(Finished::of_fleet)
        }
    }

    /// The results, for a screen reader.
    pub fn spoken(&self) -> String {
        let ship = self.ship.headline().map_or(String::new(), |headline| format!("One ship: {headline}. "));
        ship + &LargeFigure::both(self.fleet.result(&self.setup), &self.setup)
            .map(|figure| figure.spoken())
            .concat()
    }
}
