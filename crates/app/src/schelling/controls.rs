//! The buttons that play a run, and the words that say how it stands.

use egui::{Button, Key, Label, RichText, ScrollArea, Slider, Ui};
use wanderlab_present::schelling::sentences;
use wanderlab_present::words::{counted, thousands};
use wanderlab_schelling::general::Outcome;
use wanderlab_study::schelling::{Lane, Moment};

use super::player::{Goal, SPEEDS, TownPlayer};
use crate::theme::{bold, colours};
use crate::widgets;

/// A run that has lasted this many rounds for each inhabitant is unusually long.
const RESTLESS: u64 = 200;

pub fn show(ui: &mut Ui, player: &mut TownPlayer) {
    ui.horizontal_wrapped(|ui| show_buttons(ui, player));
    // The words keep their height, so that the boards stay put.
    widgets::boxed(ui, egui::vec2(ui.available_width(), 67.0), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if let Some(problem) = player.problem() {
            ui.label(bold("These settings cannot run", 19.0).color(colours(ui).error));
            ui.label(widgets::sentence(problem.on_screen()));
        } else if player.timeline().is_none() {
            ui.label(bold("Building the board…", 19.0));
        } else {
            let runs = player.towns();
            ui.columns(runs.len(), |columns| {
                columns.iter_mut().zip(runs).for_each(|(ui, run)| show_state(ui, run, player))
            });
        }
    });
}

fn show_buttons(ui: &mut Ui, player: &mut TownPlayer) {
    ui.spacing_mut().item_spacing.x = 6.0;
    ui.spacing_mut().button_padding.x = 9.0;
    let is_running = matches!(player.goal(), Goal::Converge(_));
    let (can_go_on, is_at_limit) = (
        player.can_go_on(),
        player.ready().is_ok_and(|timeline| timeline.is_at_limit() && timeline.is_over()),
    );
    let press = |ui: &mut Ui, enabled: bool, name: &str, key: Key, help: &str| {
        let button = ui.add_enabled(enabled, Button::new(name).min_size(egui::vec2(0.0, 36.0)));
        button.on_hover_text(format!("{help} ({})", key.name())).clicked()
            || (enabled && widgets::key_pressed(ui, key))
    };
    let can_run = (can_go_on && !is_running) || is_at_limit;
    let name = if is_at_limit { "Go on past the limit" } else { "Run until convergence" };
    let run = widgets::primary(ui, name, can_run);
    if run.on_hover_text("Play rounds until nobody can move (Space)").clicked()
        || (can_run && widgets::key_pressed(ui, Key::Space))
    {
        if is_at_limit { player.go_on() } else { player.converge() }
    }
    if press(ui, is_running, "Pause", Key::Space, "Stop the run") {
        player.pause();
    }
    if press(ui, can_go_on, "One round", Key::O, "Draw one inhabitant, who moves if it is unhappy") {
        player.step();
    }
    if press(ui, can_go_on, "Next move", Key::N, "Play rounds until someone moves") {
        player.next_move();
    }
    let help = "Back to the same starting board";
    if press(ui, player.is_ready(), "Restart", Key::R, help) {
        player.restart();
    }
    if press(ui, true, "New board", Key::B, "A new random board, with a new seed") {
        player.new_board();
    }
    ui.add_space(6.0);
    let width = ui.available_size_before_wrap().x.clamp(200.0, 260.0);
    widgets::boxed(ui, egui::vec2(width, 36.0), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 18.0;
        ui.spacing_mut().slider_width = width;
        let speed = SPEEDS[player.speed];
        let pace = if speed.is_finite() {
            format!("{} a second", counted(speed as u64, "round"))
        } else {
            "instant".to_owned()
        };
        widgets::small(ui, format!("Speed: {pace}"));
        widgets::slider(ui, "Speed", Slider::new(&mut player.speed, 0..=SPEEDS.len() - 1));
    });
    if player.goal() != Goal::Rest || (!player.is_ready() && player.problem().is_none()) {
        ui.ctx().request_repaint();
    }
}

fn show_state(ui: &mut Ui, (lane, now, reason): (Lane, Moment, Option<&str>), player: &TownPlayer) {
    let (town, (version, _)) = (lane.town, sentences::version(lane.town));
    let state = match town.outcome() {
        Some(Outcome::Settled) => "Settled after",
        Some(Outcome::Stuck) => "Stuck after",
        Some(Outcome::Limit) => "Limit reached after",
        None if player.goal() != Goal::Rest => "Running:",
        None => "Paused after",
    };
    let so_far = format!("{} and {}", counted(town.rounds(), "round"), counted(town.moves(), "move"));
    let is_at_start = town.rounds() == 0 && town.outcome().is_none();
    let headline = if is_at_start { "Ready to start".to_owned() } else { format!("{state} {so_far}") };
    let (headline, size) =
        if player.is_comparing() { (format!("{version} · {headline}"), 15.0) } else { (headline, 19.0) };

    let rounds_each = town.rounds() / now.sample.inhabitants().max(1);
    let mut words: Vec<String> =
        lane.last_round.iter().map(sentences::round).chain(reason.map(str::to_owned)).collect();
    if is_at_start {
        words.push("Run the town until nobody can move, or take it one round at a time. Point at anyone to see how they feel.".to_owned());
    } else if town.outcome().is_none() && sentences::is_endless(town.settings()) {
        words.push("People in a restless or noisy town go on moving, until the round limit.".to_owned());
    } else if town.outcome().is_none() && rounds_each >= RESTLESS {
        let rounds = thousands(rounds_each);
        words.push(format!("People are still moving after {rounds} rounds each. These rules may never settle: you can pause, or change them."));
    }
    ui.vertical(|ui| {
        ui.add(Label::new(bold(headline, size)).truncate());
        let words = words.join(" ");
        let shown = ScrollArea::vertical()
            .id_salt(version)
            .min_scrolled_height(20.0)
            .show(ui, |ui| ui.add(Label::new(RichText::new(&words).size(size.min(17.0) - 2.0)).wrap()));
        if shown.content_size.y > shown.inner_rect.height() {
            shown.inner.on_hover_text(words);
        }
    });
}
