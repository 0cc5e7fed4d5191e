//! Where the tab's parts go, in a wide window and in a small one.

use egui::{Atom, Button, FontId, Label, Layout, Ui, Vec2, vec2};

use super::status::{self, StatusText};
use super::{SchellingTab, board, changes, controls, counters, plots};
use crate::canvas::Dragging;
use crate::commands::View;
use crate::stage::{self, PANEL_WIDTHS, Part};
use crate::theme::bold;
use crate::widgets::{self, GAP};

/// The least window for the form beside a town with its figures, and beside an experiment.
const WIDE_FOR_TOWN: Vec2 = vec2(1340.0, 664.0);
const WIDE_FOR_EXPERIMENT: Vec2 = vec2(980.0, 0.0);
const FORM_WIDTH: f32 = 328.0;
/// The least width of a panel with two columns: under the board in a wide window, and in a small window.
const TWO_COLUMNS_UNDER_BOARD: f32 = 500.0;
const TWO_COLUMNS_IN_SMALL_WINDOW: f32 = 580.0;
/// At this size, why both towns are stuck fits under their boards on a laptop.
const COMPARISON_TYPE_SIZE: f32 = 14.0;
const LEAST_PLOTS_HEIGHT: f32 = 265.0;
/// That of the button under the plots.
const MEASURES_BUTTON_HEIGHT: f32 = 42.0;

impl SchellingTab {
    pub fn show(&mut self, ui: &mut Ui) {
        let wide = match self.view {
            View::Town => WIDE_FOR_TOWN,
            View::Experiment => WIDE_FOR_EXPERIMENT,
        };
        if widgets::has_window_of(ui, wide) {
            return self.show_wide(ui);
        }
        self.update(ui);
        match self.view {
            View::Town => self.show_small_town(ui),
            View::Experiment => self.show_small_experiment(ui),
        }
    }

    fn show_wide(&mut self, ui: &mut Ui) {
        let height = ui.available_height();
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            widgets::boxed(ui, vec2(FORM_WIDTH, height), |ui| self.show_form_card(ui));
            // After the form, so that an edit shows in the same frame.
            self.update(ui);
            widgets::boxed(ui, vec2(ui.available_width(), height), |ui| match self.view {
                View::Town => self.show_wide_town(ui),
                View::Experiment => widgets::scrolling(ui, "experiment", |ui| self.show_experiment(ui)),
            });
        });
    }

    fn show_form_card(&mut self, ui: &mut Ui) {
        widgets::full_card(ui, |ui| {
            self.show_view_switch(ui);
            widgets::scrolling(ui, "form", |ui| self.form.show(ui, &mut self.player, self.view));
        });
    }

    fn show_wide_town(&mut self, ui: &mut Ui) {
        self.show_opened_run_title(ui);
        controls::show_buttons(ui, &mut self.player, controls::ALL_BUTTONS);
        let space = ui.available_size();
        let figures_width = (0.4 * space.x - 160.0).clamp(246.0, 460.0);
        ui.horizontal_top(|ui| {
            widgets::boxed(ui, vec2(space.x - figures_width - GAP, space.y), |ui| {
                widgets::full_card(ui, |ui| self.show_board_card(ui));
            });
            widgets::boxed(ui, vec2(figures_width, space.y), |ui| {
                widgets::scrolling_card(ui, "figures", |ui| self.show_figures(ui, ui.available_height()));
            });
        });
    }

    fn show_board_card(&mut self, ui: &mut Ui) {
        // One town has its headline over the board. Two have theirs in the panel.
        let texts = status::texts(&self.player);
        if let [text] = &texts[..] {
            let size = widgets::size_to_fit(&text.headline, 1.15 * ui.available_width(), 13.0..=19.0);
            status::show_headline(ui, &self.player, &text.headline, size);
        }
        stage::split(ui, self.aspect(), 206.0..=340.0, |ui, part| match part {
            Part::Picture => self.show_picture(ui, Dragging::Allowed),
            Part::Panel => self.show_board_panel(ui, &texts),
        });
    }

    fn show_board_panel(&mut self, ui: &mut Ui, texts: &[StatusText]) {
        if texts.len() > 1 && ui.available_width() > TWO_COLUMNS_UNDER_BOARD {
            return widgets::scrolling(ui, "comparison", |ui| self.show_comparison_panel(ui, texts));
        }
        if ui.available_width() > TWO_COLUMNS_UNDER_BOARD {
            ui.columns_const(|[left, right]| {
                unjustified(left, |ui| widgets::scrolling(ui, "words", |ui| self.show_details(ui, texts)));
                unjustified(right, |ui| widgets::scrolling(ui, "tools", |ui| self.show_board_tools(ui)));
            });
            return;
        }
        widgets::scrolling(ui, "side", |ui| {
            // The tools come first, so that they stay put while the words grow and shrink.
            self.show_board_tools(ui);
            ui.separator();
            self.show_details(ui, texts);
            self.boards.show_inset(ui, &self.player);
        });
    }

    /// Each version's words stand under its board.
    fn show_comparison_panel(&mut self, ui: &mut Ui, texts: &[StatusText]) {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.columns_const(|[left, right]| {
            unjustified(left, |ui| controls::show_timeline(ui, &mut self.player));
            unjustified(right, |ui| {
                self.boards.show_tools(ui, &self.player);
                self.boards.show_legend_or_brushes(ui, &self.player);
            });
        });
        ui.columns(texts.len(), |columns| {
            for (column, text) in columns.iter_mut().zip(texts) {
                column.style_mut().override_font_id = Some(FontId::proportional(COMPARISON_TYPE_SIZE));
                unjustified(column, |ui| status::show_text(ui, &self.player, text, COMPARISON_TYPE_SIZE));
            }
        });
        changes::show_notes(ui, &self.player);
        changes::show_drop_button(ui, &mut self.player);
    }

    /// What the headline over the board leaves unsaid.
    fn show_details(&self, ui: &mut Ui, texts: &[StatusText]) {
        if let [text] = texts {
            ui.add(Label::new(&text.details).wrap());
        } else {
            status::show(ui, &self.player, 18.0);
        }
        changes::show_notes(ui, &self.player);
    }

    fn show_board_tools(&mut self, ui: &mut Ui) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            controls::show_timeline(ui, &mut self.player);
            changes::show_drop_button(ui, &mut self.player);
            self.boards.show_tools(ui, &self.player);
            self.boards.show_legend_or_brushes(ui, &self.player);
        });
    }

    /// The plots grow until the figures fill `height`.
    fn show_figures(&mut self, ui: &mut Ui, height: f32) {
        let spare_height = height - counters::height(&self.player) - MEASURES_BUTTON_HEIGHT;
        counters::show(ui, &self.player);
        let size = vec2(ui.available_width(), spare_height.max(LEAST_PLOTS_HEIGHT));
        widgets::boxed(ui, size, |ui| plots::show(ui, &self.player));
        ui.vertical_centered_justified(|ui| self.measures.show(ui, &self.player));
    }

    fn show_small_experiment(&mut self, ui: &mut Ui) {
        widgets::scrolling(ui, "small experiment", |ui| {
            self.show_view_switch(ui);
            self.show_experiment(ui);
            widgets::card(ui, |ui| self.form.show(ui, &mut self.player, self.view));
        });
        if widgets::is_click_blocked(ui) {
            self.experiment.forget_click();
        }
    }

    /// The board stays in sight, and all else scrolls.
    fn show_small_town(&mut self, ui: &mut Ui) {
        stage::split(ui, self.aspect(), PANEL_WIDTHS, |ui, part| match part {
            Part::Picture => self.show_picture(ui, Dragging::Allowed),
            Part::Panel => widgets::scrolling_card(ui, "small town", |ui| self.show_small_panel(ui)),
        });
    }

    fn show_small_panel(&mut self, ui: &mut Ui) {
        self.show_opened_run_title(ui);
        // On a phone all the buttons take four rows, which would push the result out of sight.
        let count_before = if widgets::is_narrow(ui) { 1 } else { controls::ALL_BUTTONS.len() };
        let (before_status, after_status) = controls::ALL_BUTTONS.split_at(count_before);
        controls::show_buttons(ui, &mut self.player, before_status);
        ui.scope(|ui| {
            // What follows stays put while the words grow and shrink.
            ui.set_min_height(76.0);
            status::show(ui, &self.player, 17.0);
        });
        if !after_status.is_empty() {
            controls::show_buttons(ui, &mut self.player, after_status);
        }
        self.show_board_tools(ui);
        changes::show_notes(ui, &self.player);
        ui.separator();
        if ui.available_width() < TWO_COLUMNS_IN_SMALL_WINDOW {
            self.show_switch_and_form(ui);
            ui.separator();
            self.show_figures(ui, 0.0);
        } else {
            ui.spacing_mut().item_spacing.x = 2.0 * GAP;
            ui.columns_const(|[left, right]| {
                unjustified(left, |ui| self.show_switch_and_form(ui));
                unjustified(right, |ui| self.show_figures(ui, 0.0));
            });
        }
    }

    fn show_switch_and_form(&mut self, ui: &mut Ui) {
        self.show_view_switch(ui);
        ui.scope(|ui| self.form.show(ui, &mut self.player, self.view));
    }

    fn show_view_switch(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let size = vec2(ui.available_width() / 2.0 - 2.0, 28.0);
            for (view, name, help) in [
                (View::Town, "One town", "Watch one run"),
                (View::Experiment, "Experiment", "Run many towns, and plot how they end"),
            ] {
                let centred_name = (Atom::grow(), bold(name, 15.0), Atom::grow());
                let button = Button::new(centred_name).selected(self.view == view).min_size(size);
                if ui.add(button).on_hover_text(help).clicked() {
                    self.set_view(view);
                }
            }
        });
    }

    pub(super) fn show_experiment(&mut self, ui: &mut Ui) {
        if let Some(run) = self.experiment.show(ui, self.player.setup()) {
            self.open_run(run);
            ui.ctx().request_repaint();
        }
    }

    pub(super) fn show_opened_run_title(&mut self, ui: &mut Ui) {
        let Some(opened) = &self.opened_run else { return };
        let mut title = opened.title.clone();
        if opened.setup != *self.player.setup() {
            title += ", altered";
        }
        ui.horizontal_wrapped(|ui| {
            if ui.button("Back to the experiment").clicked() {
                self.set_view(View::Experiment);
            }
            ui.label(bold(title, 15.0));
        });
    }

    /// The picture's width over its height.
    pub fn aspect(&self) -> f32 {
        board::aspect(&self.player)
    }

    pub fn show_picture(&mut self, ui: &mut Ui, dragging: Dragging) {
        self.boards.show(ui, &mut self.player, dragging);
    }
}

/// egui's columns stretch their widgets and words across their width, and this undoes that.
fn unjustified(column: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    column.with_layout(Layout::default(), contents);
}
