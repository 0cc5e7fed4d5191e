//! Part 1: one ship.

use egui::{Key, RichText, Ui};
use wanderlab_present::words::{amount, capitalised, counted};
use wanderlab_present::wormhole::text;
use wanderlab_study::Error;
use wanderlab_study::wormhole::{ShipResult, Voyage, voyage};
use wanderlab_wormhole::Settings;

use super::run::{Outcome, Run};
use super::setup::{RunKind, Setup};
use crate::shared::Shared;
use crate::task::Task;
use crate::theme::{bold, colours};
use crate::widgets;

/// A replay makes this many moves a second, or more if it would otherwise last too long.
const SLOWEST_REPLAY: f64 = 5.0;
const LONGEST_REPLAY_SECONDS: f64 = 15.0;
const MOST_MOVES_IN_A_FRAME: u64 = 1 << 19;
/// In this width the invitation fits one line, and a result is so high.
const ONE_LINE_WIDTH: f32 = 380.0;
const RESULT_HEIGHT: f32 = 90.0;

#[derive(Default)]
pub struct ShipCard {
    run: Run<FlownShip>,
    replay: Option<ShipReplay>,
}

pub struct FlownShip {
    pub settings: Shared<Settings>,
    pub result: ShipResult,
    pub voyage: Voyage,
}

/// The same voyage again, to be watched.
struct ShipReplay {
    voyage: Voyage,
    /// By egui's clock, in seconds.
    began: f64,
    moves_per_second: f64,
}

impl Outcome for FlownShip {
    fn has_same_numbers(_: &Settings, _: &Settings) -> bool {
        true
    }
}

impl FlownShip {
    pub fn headline(&self) -> String {
        format!("{} {} minutes", capitalised(text::fate(&self.result)), amount(self.result.minutes))
    }

    fn describe_end(&self) -> String {
        let end = if self.result.escaped {
            "out by the exit"
        } else if self.result.timed_out == Some(true) {
            "still adrift"
        } else {
            "on antimatter"
        };
        format!("{}, {end} at {}", counted(self.result.moves, "move"), self.result.end())
    }
}

impl ShipReplay {
    fn of(ship: &FlownShip, ui: &Ui) -> Self {
        Self {
            voyage: ship.voyage.again(&ship.settings.map),
            began: ui.input(|input| input.time),
            moves_per_second: (ship.result.moves as f64 / LONGEST_REPLAY_SECONDS).max(SLOWEST_REPLAY),
        }
    }

    /// Makes the moves that are due. Returns whether the voyage is over.
    fn advance(&mut self, ui: &Ui) -> bool {
        let seconds = ui.input(|input| input.time) - self.began;
        let due = (seconds * self.moves_per_second) as u64;
        let behind = due.saturating_sub(self.voyage.ship().moves());
        self.voyage.advance(behind.min(MOST_MOVES_IN_A_FRAME))
    }
}

impl ShipCard {
    pub fn run(&self) -> &Run<FlownShip> {
        &self.run
    }

    pub fn set_run(&mut self, run: Run<FlownShip>) {
        *self = Self { run, replay: None };
    }

    /// The ship on the screen.
    pub fn flown(&self, setup: &Setup) -> Option<&FlownShip> {
        self.run.finished(setup).map(AsRef::as_ref)
    }

    /// The voyage to draw.
    pub fn voyage(&self, setup: &Setup) -> Option<&Voyage> {
        let ship = self.flown(setup)?;
        Some(self.replay.as_ref().map_or(&ship.voyage, |replay| &replay.voyage))
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    pub fn keep_going(&mut self) {
        self.run.keep_going();
    }

    pub fn spoken(&self, setup: &Setup) -> String {
        self.flown(setup).map(|ship| format!("One ship: {}. ", ship.headline())).unwrap_or_default()
    }

    pub fn show(&mut self, ui: &mut Ui, setup: &mut Setup, title: &str) {
        let problem = setup.answers().and_then(|answers| answers.ship_problem.clone());
        ui.horizontal_top(|ui| {
            widgets::column(ui, widgets::ACTION_WIDTH, |ui| {
                widgets::heading(ui, title, 18.0);
                if is_start_pressed(ui, problem.is_none()) {
                    self.start(ui, setup);
                }
            });
            if self.run.poll().is_some() {
                ui.ctx().request_repaint();
            }
            ui.vertical(|ui| self.show_state(ui, setup, problem.as_ref()));
        });
        if let Some(replay) = &mut self.replay {
            if replay.advance(ui) {
                self.replay = None;
            }
            ui.ctx().request_repaint();
        }
    }

    fn start(&mut self, ui: &Ui, setup: &mut Setup) {
        let inputs = setup.next_inputs(RunKind::Ship);
        let settings = inputs.settings.clone();
        let flight = voyage(Settings::clone(&settings), inputs.seed);
        let job = flight.map(move |(result, voyage)| FlownShip { settings, result, voyage });
        self.set_run(Run::begin(inputs, Task::start_sized(ui.ctx(), setup.cells(), job)));
    }

    fn show_state(&mut self, ui: &mut Ui, setup: &Setup, problem: Option<&Error>) {
        if self.run.is_under_way(setup) {
            self.run.show_progress(ui, setup);
        } else if let Some(problem) = problem {
            widgets::show_error(ui, problem);
        } else {
            match self.run.result(setup).cloned() {
                Some(Ok(ship)) => self.show_result(ui, &ship, setup),
                Some(Err(error)) => widgets::show_error(ui, &error),
                None => show_invitation(ui),
            }
        }
    }

    fn show_result(&mut self, ui: &mut Ui, ship: &FlownShip, setup: &Setup) {
        let headline = ship.headline();
        ui.label(bold(&headline, widgets::size_to_fit(&headline, ui.available_width(), 18.0..=28.0)));
        ui.horizontal_wrapped(|ui| {
            ui.weak(ship.describe_end());
            // The form then has the seed of the fleet.
            if ship.result.seed != setup.seed.shown() {
                widgets::small(ui, format!("seed {}", ship.result.seed));
            }
            if self.is_replaying() {
                if ui.button("Skip the replay").clicked() {
                    self.replay = None;
                }
            } else if ui.button("Replay").clicked() {
                self.replay = Some(ShipReplay::of(ship, ui));
            }
        });
        if let Some(replay) = &self.replay {
            let minutes = ship.settings.minutes(replay.voyage.ship().moves() as f64);
            widgets::small(ui, format!("Flying for {} minutes", amount(minutes)));
        } else {
            show_exact_mean(ui, setup);
        }
    }
}

fn is_start_pressed(ui: &mut Ui, can_start: bool) -> bool {
    let help =
        "Fly one ship until it is out (S). Antimatter is a wall for it, unless More settings says otherwise";
    let button = widgets::primary_button_if(ui, can_start, "Start").on_hover_text(help);
    button.clicked() || (can_start && widgets::key_pressed(ui, Key::S))
}

fn show_invitation(ui: &mut Ui) {
    if ui.available_width() > ONE_LINE_WIDTH {
        // The first result then pushes no button away from under the pointer.
        ui.set_min_height(RESULT_HEIGHT);
        // Level with the button.
        ui.add_space(34.0);
    }
    ui.weak("Press Start to see how long one ship takes to escape.");
}

fn show_exact_mean(ui: &mut Ui, setup: &Setup) {
    let Some(answers) = setup.answers() else { return };
    let mut words = String::new();
    if let Some(moves) = answers.ship_mean_moves {
        words += &format!("Exact mean: {} minutes. ", amount(setup.settings().minutes(moves)));
    }
    if answers.is_ship_shielded {
        words += "Antimatter was a wall for this ship.";
    }
    ui.label(RichText::new(words).small().color(colours(ui).gold));
}
