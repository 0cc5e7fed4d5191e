//! The words that say how a run stands.

use egui::{Label, Ui};
use wanderlab_present::schelling::sentences;
use wanderlab_present::schelling::text::in_unit;
use wanderlab_present::words::{counted, thousands};
use wanderlab_schelling::{Outcome, Town};
use wanderlab_study::schelling::Moment;
use wanderlab_study::schelling::figures::Unit;

use super::player::{PlayedTown, TownPlayer};
use crate::theme::{bold, colours};
use crate::widgets;

/// A run that has lasted this many rounds for each inhabitant is unusually long.
const MANY_ROUNDS_EACH: u64 = 200;

pub struct StatusText {
    pub headline: String,
    pub details: String,
}

/// One for each town, or just one while there is no town to tell of.
pub fn texts(player: &TownPlayer) -> Vec<StatusText> {
    if let Some(problem) = player.problem() {
        let details = widgets::sentence(problem.on_screen());
        return vec![StatusText { headline: "These settings cannot run".to_owned(), details }];
    }
    if player.is_building() {
        return vec![StatusText { headline: "Building the board…".to_owned(), details: String::new() }];
    }
    let text_of = |played: &PlayedTown| {
        let mut headline = headline(played.town(), player);
        if player.is_comparing() {
            headline = format!("{} · {headline}", played.version_name());
        }
        let details = format!("{} {}", played.last_round.words.trim(), remark(played));
        StatusText { headline, details: details.trim().to_owned() }
    };
    player.towns().iter().map(text_of).collect()
}

fn headline(town: &Town, player: &TownPlayer) -> String {
    let so_far = format!("{} and {}", counted(town.rounds(), "round"), counted(town.moves(), "move"));
    match town.outcome() {
        Some(Outcome::Settled) => format!("Settled after {so_far}"),
        Some(Outcome::Stuck) => format!("Stuck after {so_far}"),
        Some(Outcome::Limit) => format!("Limit reached after {so_far}"),
        None if town.rounds() == 0 => "Ready to start".to_owned(),
        None if player.is_playing() => format!("Running: {so_far}"),
        None => format!("Paused after {so_far}"),
    }
}

/// What there is to say beside the story of the last round.
fn remark(played: &PlayedTown) -> String {
    let town = played.town();
    let sample = played.now.sample;
    let rounds_each = town.rounds() / sample.inhabitants().max(1);
    if let Some(explanation) = played.why_it_ended {
        explanation.to_owned()
    } else if !played.last_round.words.is_empty() {
        String::new()
    } else if town.rounds() == 0 {
        let unhappy = thousands(sample.unhappy());
        let all = thousands(sample.inhabitants());
        let verb = if sample.unhappy() == 1 { "is" } else { "are" };
        format!("{unhappy} of {all} {verb} unhappy. Point at anyone to see how they feel.")
    } else if sentences::is_endless(town.settings()) {
        "People in a restless or noisy town go on moving, until the round limit.".to_owned()
    } else if rounds_each >= MANY_ROUNDS_EACH {
        format!(
            "People are still moving after {} rounds each. \
             These rules may never settle: you can pause, or change them.",
            thousands(rounds_each)
        )
    } else {
        sentences::idle_rounds(sample.happy_percent())
    }
}

/// The main figure in a sentence, for where the table of counters has no room.
pub fn alike_neighbours(player: &TownPlayer) -> String {
    let towns = player.towns();
    let Some(first) = towns.first() else { return String::new() };
    let alike = |moment: &Moment| in_unit(moment.sample.figures.same_percent(), Unit::Percent);
    let now: Vec<_> = towns.iter().map(|played| alike(&played.now)).collect();
    format!("Alike neighbours: {} at the start, and now {}.", alike(first.at_start()), now.join(" and "))
}

/// For a screen reader. It does not change while a town runs.
pub fn spoken(player: &TownPlayer) -> String {
    if player.is_playing() {
        return "The town is running.".to_owned();
    }
    let mut words = String::new();
    for StatusText { headline, details } in texts(player) {
        words += &format!("{headline}. {details} ");
    }
    words + &alike_neighbours(player)
}

/// Each town's headline, in type of about `size`, over its details.
pub fn show(ui: &mut Ui, player: &TownPlayer, size: f32) {
    let size = if player.is_comparing() { 0.85 * size } else { size };
    for text in texts(player) {
        show_text(ui, player, &text, size);
    }
}

pub fn show_text(ui: &mut Ui, player: &TownPlayer, text: &StatusText, size: f32) {
    show_headline(ui, player, &text.headline, size);
    ui.add(Label::new(&text.details).wrap());
}

pub fn show_headline(ui: &mut Ui, player: &TownPlayer, headline: &str, size: f32) {
    let ink = if player.problem().is_some() { colours(ui).error } else { colours(ui).text };
    ui.add(Label::new(bold(headline, size).color(ink)).wrap());
}
