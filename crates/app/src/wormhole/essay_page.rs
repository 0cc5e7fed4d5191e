//! The written analysis on the screen: as in its file where that fits, and otherwise wrapped to the width.

use egui::{Label, RichText, ScrollArea, TextStyle, Ui};

use crate::theme::bold;
use crate::widgets::KeyScrolling;

pub fn show(ui: &mut Ui, essay: &str) {
    let font = TextStyle::Monospace.resolve(ui.style());
    let as_in_file = ui.painter().layout_no_wrap(essay.to_owned(), font, ui.visuals().text_color());
    ScrollArea::vertical().auto_shrink(false).show_with_keys(ui, |ui| {
        if as_in_file.size().x <= ui.available_width() {
            ui.add(Label::new(as_in_file).selectable(true));
            return;
        }
        for (index, block) in essay.split("\n\n").enumerate() {
            ui.push_id(index, |ui| show_block(ui, block.trim_matches('\n')));
        }
    });
}

fn show_block(ui: &mut Ui, block: &str) {
    let is_underline = |line: &str| line.chars().all(|character| matches!(character, '=' | '-'));
    if block.starts_with(' ') {
        // A map or a table keeps its columns, and moves sideways.
        let lines = Label::new(RichText::new(block).monospace().size(12.0)).selectable(true).extend();
        ScrollArea::horizontal().show_with_keys(ui, |ui| ui.add(lines));
    } else if let Some((heading, _)) = block.split_once('\n').filter(|(_, rest)| is_underline(rest)) {
        ui.label(bold(heading, 17.0));
    } else {
        ui.add(Label::new(block.replace('\n', " ")).selectable(true).wrap());
    }
}
