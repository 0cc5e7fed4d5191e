//! The basic figures: at the start, now, and on a random board.

use egui::{Align, Layout, RichText, Ui, vec2};
use wanderlab_study::schelling::{figure_rows, figure_values};

use super::controls::in_order;
use super::lab::Lab;
use crate::theme::{bold, colours};
use crate::widgets;

const ROW: f32 = 18.0;

pub fn show(ui: &mut Ui, lab: &Lab) {
    let runs = in_order(lab);
    let now = |run: usize| figure_values(&runs[run].now().sample.figures);
    let start = runs[0].history().next().map_or(now(0), |moment| figure_values(&moment.sample.figures));
    let chance = lab.runs()[0].now().chance.values();
    let (headings, columns) = if runs.len() > 1 {
        (["V. 1", "V. 2", "Random"], [now(0), now(1), chance])
    } else {
        (["Start", "Now", "Random"], [start, now(0), chance])
    };
    let [red, green] = colours(ui).inhabitants;
    let labels = [
        (bold("Unhappy", 14.0), "How many are outside their rule"),
        (RichText::new("reds").color(red), "How many reds are outside their rule"),
        (RichText::new("greens").color(green), "How many greens are outside their rule"),
        (bold("Alike", 14.0), "The mean share of same-colour neighbours, over those who have neighbours"),
        (RichText::new("reds").color(red), "The mean share of a red's neighbours who are red"),
        (RichText::new("greens").color(green), "The mean share of a green's neighbours who are green"),
    ];
    let width = (ui.available_width() - 64.0) / 3.0;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(0.0, 1.0);
        let mut row = |label: RichText, cells: [RichText; 3], help: &str| {
            let cells = |ui: &mut Ui| {
                widgets::boxed(ui, vec2(64.0, ROW), |ui| ui.label(label.size(14.0)));
                for cell in cells {
                    widgets::boxed(ui, vec2(width, ROW), |ui| {
                        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(cell))
                    });
                }
            };
            ui.allocate_ui_with_layout(
                vec2(64.0 + 3.0 * width, ROW),
                Layout::left_to_right(Align::Min),
                cells,
            )
            .response
            .on_hover_text(help);
        };
        let help = "Random is what to expect if the same inhabitants were scattered by chance";
        row(RichText::new(""), headings.map(|heading| RichText::new(heading).size(12.0).weak()), help);
        for ((label, help), [first, second, random]) in labels.into_iter().zip(figure_rows(columns)) {
            let fit = |text: &String| widgets::size_to_fit(text, width - 4.0, 8.0..=13.0);
            let size = fit(&first).min(fit(&second)).min(fit(&random));
            let first = if runs.len() > 1 { bold(first, size) } else { RichText::new(first).size(size) };
            row(label, [first, bold(second, size), RichText::new(random).size(size).weak()], help);
        }
    });
}
