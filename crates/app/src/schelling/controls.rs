//! The buttons that play a run, and the words that say how it stands.

use egui::{Button, Key, Label, RichText, ScrollArea, Slider, Ui};
use wanderlab_schelling::{Movement, Outcome};
use wanderlab_study::schelling::sentences;
use wanderlab_study::words::{counted, thousands};

use super::lab::{Goal, Lab, SPEEDS};
use super::run::Run;
use crate::theme::{bold, colours};
use crate::widgets;

/// A run that has lasted this many rounds for each inhabitant is unusually long.
const RESTLESS: u64 = 200;

pub fn show(ui: &mut Ui, lab: &mut Lab) {
    ui.horizontal_wrapped(|ui| show_buttons(ui, lab));
    // The words keep their height, so that the boards stay put.
    widgets::boxed(ui, egui::vec2(ui.available_width(), 67.0), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if let Some(problem) = lab.problem() {
            ui.label(bold("These settings cannot run", 19.0).color(colours(ui).error));
            ui.label(widgets::sentence(&problem.message));
        } else if lab.runs().is_empty() {
            ui.label(bold("Building the board…", 19.0));
        } else {
            let runs = in_order(lab);
            ui.columns(runs.len(), |columns| {
                columns.iter_mut().zip(runs).for_each(|(ui, run)| show_state(ui, run, lab))
            });
        }
    });
}

/// Version 1 first, whichever is chosen.
pub fn in_order(lab: &Lab) -> Vec<&Run> {
    let mut runs: Vec<&Run> = lab.runs().iter().collect();
    runs.sort_by_key(|run| run.town().settings().movement == Movement::Closest);
    runs
}

pub fn version(run: &Run) -> &'static str {
    match run.town().settings().movement {
        Movement::Random => "Version 1",
        Movement::Closest => "Version 2",
        _ => "Anywhere",
    }
}

fn show_buttons(ui: &mut Ui, lab: &mut Lab) {
    ui.spacing_mut().item_spacing.x = 6.0;
    ui.spacing_mut().button_padding.x = 9.0;
    let is_running = matches!(lab.goal(), Goal::Converge(_));
    let (can_go_on, is_at_limit) = (lab.can_go_on(), lab.is_at_limit() && !lab.can_go_on());
    let press = |ui: &mut Ui, enabled: bool, name: &str, key: Key, help: &str| {
        let button = ui.add_enabled(enabled, Button::new(name).min_size(egui::vec2(0.0, 36.0)));
        button.on_hover_text(format!("{help} ({})", key.name())).clicked()
            || (enabled && widgets::key_pressed(ui, key))
    };
    let can_run = (can_go_on && !is_running) || is_at_limit;
    let run = widgets::primary(
        ui,
        if is_at_limit { "Go on past the limit" } else { "Run until convergence" },
        can_run,
    );
    if run.on_hover_text("Play rounds until nobody can move (Space)").clicked()
        || (can_run && widgets::key_pressed(ui, Key::Space))
    {
        if is_at_limit { lab.go_on() } else { lab.converge() }
    }
    if press(ui, is_running, "Pause", Key::Space, "Stop the run") {
        lab.pause();
    }
    if press(ui, can_go_on, "One round", Key::O, "Draw one inhabitant, who moves if it is unhappy") {
        lab.step();
    }
    if press(ui, can_go_on, "Next move", Key::N, "Play rounds until someone moves") {
        lab.next_move();
    }
    if press(
        ui,
        lab.is_ready(),
        "Restart",
        Key::R,
        "Back to the same starting board, with the rules shown now",
    ) {
        lab.edit(|_| {});
    }
    if press(ui, true, "New board", Key::B, "A new random board, with a new seed") {
        lab.new_board();
    }
    ui.add_space(6.0);
    let width = ui.available_size_before_wrap().x.clamp(200.0, 260.0);
    widgets::boxed(ui, egui::vec2(width, 36.0), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 18.0;
        ui.spacing_mut().slider_width = width;
        let speed = SPEEDS[lab.speed];
        let pace = if speed.is_finite() {
            format!("{} a second", counted(speed as u64, "round"))
        } else {
            "instant".to_owned()
        };
        widgets::small(ui, format!("Speed: {pace}"));
        widgets::slider(ui, "Speed", Slider::new(&mut lab.speed, 0..=SPEEDS.len() - 1));
    });
    if lab.goal() != Goal::Rest || (!lab.is_ready() && lab.problem().is_none()) {
        ui.ctx().request_repaint();
    }
}

fn show_state(ui: &mut Ui, run: &Run, lab: &Lab) {
    let town = run.town();
    let state = match town.outcome() {
        Some(Outcome::Settled) => "Settled after",
        Some(Outcome::Stuck) => "Stuck after",
        Some(Outcome::Limit) => "Limit reached after",
        None if lab.goal() != Goal::Rest => "Running:",
        None => "Paused after",
    };
    let so_far = format!("{} and {}", counted(town.rounds(), "round"), counted(town.moves(), "move"));
    let is_at_start = town.rounds() == 0 && town.outcome().is_none();
    let headline = if is_at_start { "Ready to start".to_owned() } else { format!("{state} {so_far}") };
    let (headline, size) = if lab.runs().len() > 1 {
        (format!("{} · {headline}", version(run)), 15.0)
    } else {
        (headline, 19.0)
    };

    let rounds_each = town.rounds() / run.inhabitants().max(1);
    let mut words: Vec<String> =
        run.last_round.iter().map(sentences::round).chain(run.explanation.clone()).collect();
    if is_at_start {
        words.push("Run the town until nobody can move, or take it one round at a time. Point at anyone to see how they feel.".to_owned());
    } else if town.outcome().is_none() && rounds_each >= RESTLESS {
        let rounds = thousands(rounds_each);
        words.push(format!("People are still moving after {rounds} rounds each. These rules may never settle: you can pause, or change them."));
    }
    ui.vertical(|ui| {
        ui.add(Label::new(bold(headline, size)).truncate());
        let words = words.join(" ");
        let shown = ScrollArea::vertical()
            .id_salt(version(run))
            .min_scrolled_height(20.0)
            .show(ui, |ui| ui.add(Label::new(RichText::new(&words).size(size.min(17.0) - 2.0)).wrap()));
        if shown.content_size.y > shown.inner_rect.height() {
            shown.inner.on_hover_text(words);
        }
    });
}
