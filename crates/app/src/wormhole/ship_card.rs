//! Part 1: one ship.

use std::sync::Arc;

use egui::{Key, RichText, Ui};
use wanderlab_present::words::{amount, capitalised, counted};
use wanderlab_present::wormhole::{animation, text};
use wanderlab_study::wormhole::{ShipResult, Voyage, voyage};
use wanderlab_study::{Error, Result};

use super::setup::Setup;
use crate::platform::Export;
use crate::task::Task;
use crate::theme::{bold, colours};
use crate::widgets;

/// The moves in one frame of a replay.
const STEP: u64 = 1 << 19;

pub struct Flown {
    result: ShipResult,
    voyage: Voyage,
}

#[derive(Default)]
pub struct ShipCard {
    flying: Option<Task<Arc<Flown>>>,
    pub flown: Option<Result<Arc<Flown>>>,
    /// The same voyage again, with the time at which it set out.
    replay: Option<(Voyage, f64)>,
}

impl ShipCard {
    fn flown(&self) -> Option<&Flown> {
        self.flown.as_ref()?.as_deref().ok()
    }

    pub fn result(&self) -> Option<&ShipResult> {
        self.flown().map(|flown| &flown.result)
    }

    pub fn headline(&self) -> Option<String> {
        let result = self.result()?;
        Some(format!("{} {} minutes", capitalised(text::fate(result)), amount(result.minutes)))
    }

    /// The voyage to draw.
    pub fn voyage(&self) -> Option<&Voyage> {
        self.replay.as_ref().map(|(voyage, _)| voyage).or(self.flown().map(|flown| &flown.voyage))
    }

    pub fn keep_going(&mut self) {
        Task::keep_going(&mut self.flying);
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    pub fn film(&self, setup: &Setup) -> Result<Export> {
        let flown =
            self.flown().ok_or_else(|| Error::input("there is no voyage to film yet; press Start first"))?;
        Ok(Export::of(
            "wormhole-voyage.gif",
            animation::of_voyage(setup.settings().clone(), flown.result, &flown.voyage),
        ))
    }

    pub fn show(&mut self, ui: &mut Ui, setup: &mut Setup, title: &str) {
        let problem = setup.answers().and_then(|answers| answers.ship_problem.clone());
        ui.horizontal_top(|ui| {
            widgets::column(ui, widgets::ACTION_WIDTH, |ui| {
                ui.label(bold(title, 18.0));
                let start = widgets::primary(ui, "Start", problem.is_none())
                    .on_hover_text("Fly one ship until it is out (S). Antimatter is a wall for it, unless More settings says otherwise");
                if start.clicked() || (problem.is_none() && widgets::key_pressed(ui, Key::S)) {
                    self.start(ui, setup);
                }
            });
            if let Some(flown) = Task::poll(&mut self.flying) {
                self.flown = Some(flown);
                ui.ctx().request_repaint();
            }
            ui.vertical(|ui| match (&self.flown, &problem) {
                _ if self.flying.is_some() => Task::show_progress(&mut self.flying, ui),
                (_, Some(error)) | (Some(Err(error)), _) => widgets::problem(ui, error),
                (Some(Ok(_)), _) => self.show_result(ui, setup),
                (None, _) => {
                    ui.add_space(if ui.available_width() > 380.0 { 34.0 } else { 0.0 });
                    ui.weak("Press Start to see how long one ship takes to escape.");
                }
            });
        });
        self.advance_replay(ui);
    }

    fn start(&mut self, ui: &Ui, setup: &mut Setup) {
        let job = voyage(setup.settings().clone(), setup.next_seed())
            .map(|(result, voyage)| Arc::new(Flown { result, voyage }));
        *self = Self { flying: Some(Task::over(ui.ctx(), setup.cells(), job)), ..Self::default() };
    }

    fn show_result(&mut self, ui: &mut Ui, setup: &Setup) {
        let Some(Ok(flown)) = &self.flown else { return };
        let Flown { result, voyage } = &**flown;
        let (headline, end) = (
            self.headline().unwrap_or_default(),
            match (result.escaped, result.timed_out) {
                (true, _) => "out by the exit",
                (_, Some(true)) => "still adrift",
                _ => "on antimatter",
            },
        );
        ui.label(bold(&headline, widgets::size_to_fit(&headline, ui.available_width(), 18.0..=28.0)));
        ui.horizontal_wrapped(|ui| {
            ui.weak(format!("{}, {end} at {}", counted(result.moves, "move"), result.end()));
            if ui.button(if self.replay.is_some() { "Skip the replay" } else { "Replay" }).clicked() {
                let again = || (voyage.again(&setup.settings().map), ui.input(|input| input.time));
                self.replay = self.replay.is_none().then(again);
            }
        });
        let clock = |voyage: &Voyage| amount(setup.settings().minutes(voyage.ship().moves() as f64));
        match &self.replay {
            Some((voyage, _)) => drop(widgets::small(ui, format!("Flying for {} minutes", clock(voyage)))),
            None => show_exact_mean(ui, setup),
        }
    }

    /// A replay makes five moves a second, or as many as it takes to end in a quarter of a minute.
    fn advance_replay(&mut self, ui: &Ui) {
        let moves = self.result().map_or(0, |result| result.moves);
        let Some((voyage, began)) = &mut self.replay else { return };
        let due = (ui.input(|input| input.time) - *began) * (moves as f64 / 15.0).max(5.0);
        if voyage.advance((due as u64).saturating_sub(voyage.ship().moves()).min(STEP)) {
            self.replay = None;
        }
        ui.ctx().request_repaint();
    }
}

fn show_exact_mean(ui: &mut Ui, setup: &Setup) {
    let Some(answers) = setup.answers() else { return };
    let mean = answers
        .ship_moves
        .map(|moves| format!("Exact mean: {} minutes. ", amount(setup.settings().minutes(moves))));
    let wall = if answers.is_shielded { "Antimatter was a wall for this ship." } else { "" };
    ui.label(RichText::new(mean.unwrap_or_default() + wall).small().color(colours(ui).gold));
}
