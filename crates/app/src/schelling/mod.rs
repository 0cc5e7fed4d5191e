//! The Schellingdale tab.

mod boards;
mod controls;
mod counters;
mod form;
mod inspector;
mod lab;
mod plots;
mod run;

use egui::{ScrollArea, Ui, Vec2, vec2};
use wanderlab_schelling::{Board, Settings};
use wanderlab_study::picture::board::{Palette, Snapshot};
use wanderlab_study::picture::{Image, View};
use wanderlab_study::scenario::Scenario;
use wanderlab_study::schelling::{MOVEMENTS, spelled_out, use_board};
use wanderlab_study::setting::name_of;
use wanderlab_study::{Error, VERSION};

use self::boards::Boards;
use self::form::Form;
use self::lab::Lab;
use crate::desk::Export;
use crate::shell::Request;
use crate::widgets::{self, GAP};

const FORM_WIDTH: f32 = 328.0;
/// The least that the counters and the plots need.
const FIGURES_HEIGHT: f32 = 420.0;

#[derive(Default)]
pub struct SchellingTab {
    lab: Lab,
    form: Form,
    boards: Boards,
}

impl SchellingTab {
    pub fn use_board(&mut self, board: Board) {
        self.lab.edit(|settings| {
            use_board(settings, board);
            settings.distance = settings.distance.min(settings.max_distance());
        });
    }

    pub fn use_settings(&mut self, settings: Settings, seed: Option<u64>) {
        self.lab.load(settings, seed);
    }

    /// With every default written out, so that the file outlasts a change of defaults.
    pub fn scenario(&self) -> Scenario {
        Scenario::of_schelling(&spelled_out(self.lab.settings()), self.lab.seed())
    }

    /// With counts that go on following the size, unless the user has set them.
    pub fn scenario_to_keep(&self) -> Scenario {
        Scenario::of_schelling(self.lab.settings(), self.lab.seed())
    }

    /// The two boards on the screen, side by side.
    pub fn picture(&self, palette: Palette) -> Result<Export, Error> {
        self.lab.check_ready()?;
        let boards: Vec<Snapshot> =
            boards::shown(&self.lab).iter().map(|(_, town, _)| Snapshot::of(town)).collect();
        let comment = format!("Schellingdale with seed {}, at round {}", self.lab.seed(), self.lab.round());
        let draw = move || {
            let draw = |board: &Snapshot| {
                board.draw(&View::whole(board.board.size(), board.board.size(), 1200), &palette)
            };
            Image::beside(&boards.iter().map(draw).collect::<Vec<_>>(), 40).png(&comment)
        };
        Ok(Export { name: "schellingdale.png".to_owned(), content: Box::new(draw) })
    }

    /// The figures over time, of each version that is being run.
    pub fn figures(&self) -> Result<Export, Error> {
        self.lab.check_ready()?;
        let mut csv = b"version,seed,move,".to_vec();
        let mut write = || {
            self.lab.runs()[0].now().sample.write_header(&mut csv)?;
            for run in self.lab.runs() {
                let label = format!(
                    "{VERSION},{},{},",
                    self.lab.seed(),
                    name_of(MOVEMENTS, run.town().settings().movement)
                );
                for moment in run.history() {
                    csv.extend(label.bytes());
                    moment.sample.write_row(&mut csv)?;
                }
            }
            Ok(())
        };
        write().map_err(|cause: std::io::Error| Error::failure(cause.to_string()))?;
        Ok(Export { name: "schellingdale-history.csv".to_owned(), content: Box::new(|| Ok(csv)) })
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Request> {
        let space = ui.available_size();
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            widgets::boxed(ui, vec2(FORM_WIDTH, space.y), |ui| {
                widgets::full_card(ui, |ui| {
                    ScrollArea::vertical().show(ui, |ui| self.form.show(ui, &mut self.lab))
                });
            });
            self.lab.work(ui);
            widgets::boxed(ui, vec2(ui.available_width(), space.y), |ui| {
                ScrollArea::vertical().id_salt("run").show(ui, |ui| self.show_run(ui));
            });
        });
        None
    }

    fn show_run(&mut self, ui: &mut Ui) {
        widgets::card(ui, |ui| controls::show(ui, &mut self.lab));
        if self.lab.runs().is_empty() {
            return;
        }
        let space = ui.available_size();
        // On a small window the figures go below and the run scrolls, rather than shrinking out of sight.
        if space.x < 840.0 {
            self.show_boards(ui, vec2(space.x, space.y.max(300.0)));
            self.show_figures(ui, vec2(space.x, FIGURES_HEIGHT));
            return;
        }
        let (side_width, height) = ((0.4 * space.x - 160.0).clamp(252.0, 460.0), space.y.max(FIGURES_HEIGHT));
        ui.horizontal_top(|ui| {
            self.show_boards(ui, vec2(space.x - side_width - GAP, height));
            self.show_figures(ui, vec2(side_width, height));
        });
    }

    fn show_boards(&mut self, ui: &mut Ui, size: Vec2) {
        widgets::boxed(ui, size, |ui| widgets::full_card(ui, |ui| self.boards.show(ui, &mut self.lab)));
    }

    fn show_figures(&self, ui: &mut Ui, size: Vec2) {
        widgets::boxed(ui, size, |ui| {
            widgets::full_card(ui, |ui| {
                counters::show(ui, &self.lab);
                plots::show(ui, &self.lab);
            });
        });
    }
}
