//! The tip that tells of the place under the pointer.

use egui::{RichText, TextWrapMode, Tooltip};
use wanderlab_present::schelling::sentences;
use wanderlab_present::words::{capitalised, counted, listed};
use wanderlab_schelling::{Cell, Inhabitant, Place, Town};

use super::destinations::{Destinations, SearchBudget};
use super::marks;
use super::titled::BoardOnScreen;
use crate::theme::bold;
use crate::widgets;

pub fn show_pointed(board: &BoardOnScreen, destinations: &mut Destinations, budget: SearchBudget) {
    let grid = &board.grid;
    if let Some(place) = grid.hovered_cell().map(Place::from).filter(|_| !grid.response.dragged()) {
        show_tip(board, place, inspect(board, place, destinations, budget));
    }
}

/// Marks a place's neighbourhood, its inhabitant's reach and where that could go, and gives the lines of its tip.
pub fn inspect(
    board: &BoardOnScreen,
    place: Place,
    destinations: &mut Destinations,
    budget: SearchBudget,
) -> Vec<RichText> {
    let settings = board.town.settings();
    let marked = destinations.mark(board, place, budget);
    let mut lines = describe(board.town, place);
    if board.town.inhabitant(place).is_some()
        && let Some(reach) = sentences::reach_of_one(settings)
    {
        marks::outline_reach(board, place);
        lines.push(format!("{reach} (dashed)").into());
    }
    marks::outline_neighbourhood(board, place);
    lines.extend(marked.map(|marked| RichText::new(marked.describe(settings))));
    lines
}

pub fn show_tip(board: &BoardOnScreen, place: Place, lines: Vec<RichText>) {
    // The words keep clear of a neighbourhood, or a reach, that is small enough to count by eye.
    let settings = board.town.settings();
    let cell = board.grid.cell_rect(place);
    let to_reach = (cell.width() * settings.longest_stride().unwrap_or(0) as f32).min(160.0);
    let clearance = (cell.width() * settings.distance as f32).clamp(14.0, 90.0).max(to_reach);
    let response = &board.grid.response;
    let tip =
        Tooltip::always_open(response.ctx.clone(), response.layer_id, response.id, cell.expand(clearance));
    tip.show(|ui| {
        if !widgets::is_narrow(ui) {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        }
        for line in lines {
            ui.label(line);
        }
    });
}

pub fn describe(town: &Town, place: Place) -> Vec<RichText> {
    match town.inhabitant(place) {
        Some(inhabitant) => describe_inhabitant(town, place, inhabitant),
        None => describe_place(town, place),
    }
}

/// A place where nobody lives.
fn describe_place(town: &Town, place: Place) -> Vec<RichText> {
    if town.board().get(place) == Some(Cell::Blocked) {
        return vec![
            RichText::new(format!("A blocked place at {place}")).weak(),
            RichText::new("Nobody lives here, and it is nobody's neighbour"),
        ];
    }
    let counts = town.neighbours(place).unwrap_or_default();
    let colours = town.settings().colours();
    let around: Vec<_> = colours.into_iter().map(|colour| counted(counts[colour], colour.name())).collect();
    vec![
        RichText::new(format!("An empty place at {place}")).weak(),
        RichText::new(format!("{} around it", listed(&around, "and"))),
    ]
}

fn describe_inhabitant(town: &Town, place: Place, inhabitant: Inhabitant) -> Vec<RichText> {
    let mut lines = vec![
        RichText::new(format!("{} at {place}", capitalised(&inhabitant.colour.name_with_article()))).weak(),
        bold(sentences::happiness_at(town, place).unwrap_or_default(), 15.0),
    ];
    if town.settings().has_personal_rules() {
        let subject = if inhabitant.is_exception { "An exception: it" } else { "It" };
        lines.push(
            format!("{subject} wants {}", sentences::bounds(inhabitant.rule, town.settings().basis)).into(),
        );
    }
    if !inhabitant.is_happy && inhabitant.utility > 0.0 {
        lines.push(format!("Its utility is {:.2}", inhabitant.utility).into());
    }
    lines
}
