//! The buttons and sliders that play a run.

use egui::{Button, Key, Label, Response, RichText, Slider, Ui, vec2};
use wanderlab_lesson::Tool;
use wanderlab_present::schelling::sentences;
use wanderlab_present::words::{counted, thousands};
use wanderlab_study::Value;
use wanderlab_study::schelling::Timeline;

use super::player::{Speed, TownPlayer};
use crate::theme::colours;
use crate::widgets;

/// The tools that [`show_buttons`] knows.
pub const ALL_BUTTONS: &[Tool] = &[Tool::Run, Tool::Step, Tool::Restart, Tool::NewBoard, Tool::Speed];
const BUTTON_HEIGHT: f32 = 36.0;

/// A button with a key of its own.
struct KeyedButton {
    name: &'static str,
    key: Key,
    help: &'static str,
}

const PAUSE: KeyedButton = KeyedButton { name: "Pause", key: Key::Space, help: "Stop the run" };
const STEP_BACK: KeyedButton =
    KeyedButton { name: "Step back", key: Key::Backspace, help: "Take back one round" };
const ONE_ROUND: KeyedButton =
    KeyedButton { name: "One round", key: Key::O, help: "Draw one inhabitant, who moves if it is unhappy" };
const NEXT_MOVE: KeyedButton =
    KeyedButton { name: "Next move", key: Key::N, help: "Play rounds until someone moves" };
const RESTART: KeyedButton =
    KeyedButton { name: "Restart", key: Key::R, help: "Back to the same starting board" };
const NEW_BOARD: KeyedButton =
    KeyedButton { name: "New board", key: Key::B, help: "A new random board, with a new seed" };

impl KeyedButton {
    /// Returns whether it was clicked or its key was pressed.
    fn show(&self, ui: &mut Ui) -> bool {
        self.show_if(ui, true)
    }

    fn show_if(&self, ui: &mut Ui, is_enabled: bool) -> bool {
        let button = ui.add_enabled(is_enabled, Button::new(self.name).min_size(vec2(0.0, BUTTON_HEIGHT)));
        let is_clicked = button.on_hover_text(format!("{} ({})", self.help, self.key.name())).clicked();
        is_clicked || (is_enabled && widgets::key_pressed(ui, self.key))
    }
}

pub fn show_buttons(ui: &mut Ui, player: &mut TownPlayer, tools: &[Tool]) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().interact_size.y = BUTTON_HEIGHT;
        if tools.contains(&Tool::Run) {
            show_run_and_pause(ui, player);
        }
        if tools.contains(&Tool::Step) {
            show_steps(ui, player);
        }
        if tools.contains(&Tool::Restart) && RESTART.show_if(ui, player.is_ready()) {
            player.restart();
        }
        if tools.contains(&Tool::NewBoard) && NEW_BOARD.show(ui) {
            player.new_board();
        }
        if tools.contains(&Tool::Speed) {
            show_speed(ui, player);
        }
    });
    let awaits_board = !player.is_ready() && player.problem().is_none();
    if player.is_playing() || awaits_board {
        ui.ctx().request_repaint();
    }
}

fn show_run_and_pause(ui: &mut Ui, player: &mut TownPlayer) {
    // Both have Space, so whether it pauses must be settled before Run has acted.
    let was_running = player.is_running();
    let is_at_limit =
        player.ready_timeline().is_ok_and(|timeline| timeline.is_at_limit() && timeline.is_over());
    let (name, help) = run_button_words(player, is_at_limit);
    let can_run = is_at_limit || (player.can_go_on() && !was_running);
    let is_clicked = widgets::primary_button_if(ui, can_run, name).on_hover_text(help).clicked();
    if is_clicked || (can_run && widgets::key_pressed(ui, Key::Space)) {
        if is_at_limit {
            player.run_past_limit();
        } else {
            player.run();
        }
    }
    if PAUSE.show_if(ui, was_running) {
        player.pause();
    }
}

/// Its name and its help.
fn run_button_words(player: &TownPlayer, is_at_limit: bool) -> (&'static str, &'static str) {
    if is_at_limit {
        ("Go on past the limit", "Raise the round limit, and play on (Space)")
    } else if sentences::is_endless(player.settings()) {
        ("Run", "Play rounds up to the limit (Space)")
    } else {
        ("Run until convergence", "Play rounds until nobody can move (Space)")
    }
}

fn show_steps(ui: &mut Ui, player: &mut TownPlayer) {
    let can_go_back = player.is_ready() && player.target_round() > 0;
    let can_go_on = player.can_go_on();
    if STEP_BACK.show_if(ui, can_go_back) {
        player.seek(player.target_round() - 1);
    }
    if ONE_ROUND.show_if(ui, can_go_on) {
        player.step();
    }
    if NEXT_MOVE.show_if(ui, can_go_on) {
        player.play_to_next_move();
    }
}

fn show_speed(ui: &mut Ui, player: &mut TownPlayer) {
    let width = (ui.available_size_before_wrap().x - 8.0).clamp(218.0, 260.0);
    widgets::boxed(ui, vec2(width, BUTTON_HEIGHT), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = BUTTON_HEIGHT / 2.0;
        ui.spacing_mut().slider_width = width;
        let mut speed = player.speed();
        let words = if speed == Speed::INSTANT {
            "Speed: instant".to_owned()
        } else {
            format!("Speed: {} a second", counted(speed.rounds_per_second() as u64, "round"))
        };
        ui.add(Label::new(RichText::new(words).size(13.0).weak()).extend());
        if widgets::slider(ui, "Speed", Slider::new(&mut speed.notch, 0..=Speed::INSTANT.notch)).changed() {
            player.chosen_speed = Some(speed);
        }
    });
}

/// The field and the slider that go to any round.
pub fn show_timeline(ui: &mut Ui, player: &mut TownPlayer) {
    let Some(timeline) = player.timeline() else { return };
    let round = player.round_being_sought().unwrap_or(player.round());
    let typed = show_round_field(ui, round, player.is_ready());
    let slid = show_round_slider(ui, round, timeline, player.is_ready());
    if let Some(round) = slid.or(typed) {
        player.seek(round);
        ui.ctx().request_repaint();
    }
}

/// Gives the round that was typed.
fn show_round_field(ui: &mut Ui, round: u64, is_enabled: bool) -> Option<u64> {
    let field = |ui: &mut Ui| widgets::text_field(ui, "Go to round", &thousands(round), 104.0);
    let row = ui.horizontal(|ui| {
        ui.label("Round");
        widgets::at_right(ui, |ui| ui.add_enabled_ui(is_enabled, field).inner)
    });
    Value::Text(row.inner?).count().ok()
}

/// Gives the round that it was moved to.
fn show_round_slider(ui: &mut Ui, mut round: u64, timeline: &Timeline, is_enabled: bool) -> Option<u64> {
    ui.spacing_mut().slider_width = ui.available_width() - 8.0;
    let can_seek = is_enabled && timeline.furthest() > 0;
    let slider = Slider::new(&mut round, 0..=timeline.furthest().max(1));
    let slider = ui.add_enabled_ui(can_seek, |ui| widgets::slider(ui, "Timeline", slider)).inner;
    mark_changes(ui, &slider, timeline, round);
    slider.on_hover_text("Drag to rewind, or to go forward again").changed().then_some(round)
}

/// A tick for each change in mid-run, but for one under the handle.
fn mark_changes(ui: &Ui, slider: &Response, timeline: &Timeline, handle_round: u64) {
    let rail = widgets::slider_rail(slider);
    for round in timeline.change_rounds() {
        if round != handle_round {
            let x = egui::lerp(rail.x_range(), round as f32 / timeline.furthest().max(1) as f32);
            ui.painter().vline(x, rail.y_range().shrink(5.0), (2.0, colours(ui).gold));
        }
    }
}
