//! The part of the form about who is happy: each rule as a sentence, with its slider in the middle.

use egui::{Button, Color32, Ui, vec2};
use wanderlab_present::words::capitalised;
use wanderlab_schelling::{Colour, Rule};
use wanderlab_study::Result;
use wanderlab_study::schelling::editing;

use super::Form;
use super::rule_slider::{DraggedRule, RuleSlider, WantedRule};
use crate::commands::View;
use crate::schelling::changes;
use crate::schelling::player::{RuleOwner, TownPlayer};
use crate::theme::{bold, colours};
use crate::widgets;

/// What a new rule does to a run that is under way.
#[derive(Clone, Copy, PartialEq)]
enum NewRule {
    RestartsTheRun,
    ChangesItInMidRun,
}

impl NewRule {
    fn apply(self, player: &mut TownPlayer, owner: RuleOwner, rule: Rule) -> Result<()> {
        match self {
            Self::RestartsTheRun => player.restart_with_rule(owner, rule),
            Self::ChangesItInMidRun => player.change_rule(owner, rule)?,
        }
        Ok(())
    }
}

impl Form {
    /// For a lesson.
    pub fn show_only_rules(&mut self, ui: &mut Ui, player: &mut TownPlayer) {
        ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
        for owner in RuleOwner::all_in(player.settings()) {
            self.show_rule(ui, player, owner, NewRule::RestartsTheRun);
        }
    }

    pub(super) fn show_rules(&mut self, ui: &mut Ui, player: &mut TownPlayer, view: View) {
        ui.horizontal(|ui| {
            widgets::heading(ui, "Who is happy", 18.0);
            widgets::at_right(ui, |ui| show_colour_buttons(ui, player));
        });
        let new_rule = match view {
            View::Town => NewRule::ChangesItInMidRun,
            View::Experiment => NewRule::RestartsTheRun,
        };
        for owner in RuleOwner::all_in(player.settings()) {
            self.show_rule(ui, player, owner, new_rule);
        }
        if view == View::Town {
            changes::offer_to_start_again(ui, player);
        }
    }

    fn show_rule(&mut self, ui: &mut Ui, player: &mut TownPlayer, owner: RuleOwner, new_rule: NewRule) {
        let settings = player.settings();
        let towns_rule = match new_rule {
            NewRule::RestartsTheRun => player.starting_rule(owner),
            NewRule::ChangesItInMidRun => player.rule(owner),
        };
        let dragged = self.dragged_rule.filter(|dragged| dragged.owner == owner);
        let rule = dragged.map_or(towns_rule, |dragged| dragged.rule);
        let name = name_of(owner);
        let ink = ink_of(ui, owner);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.label(capitalised(article_of(owner)));
            ui.label(bold(name, 15.0).color(ink));
            ui.label("is happy when between");
        });
        let WantedRule { rule: wanted, is_being_dragged } =
            RuleSlider { title: capitalised(name), rule, ink, settings }.show(ui);
        ui.label(match owner {
            RuleOwner::Colour(_) => format!("of its neighbours are {name}."),
            RuleOwner::Exceptions => {
                format!(
                    "of its neighbours are alike. {}% of each colour are exceptions.",
                    settings.exceptions
                )
            }
        });

        let setting = owner.setting();
        let is_mid_run = new_rule == NewRule::ChangesItInMidRun && player.is_under_way();
        let is_held = is_being_dragged || (dragged.is_some() && widgets::is_pointer_down(ui));
        if is_mid_run && is_held {
            self.dragged_rule = wanted.ok().map(|rule| DraggedRule { owner, rule });
        } else {
            self.dragged_rule.take_if(|dragged| dragged.owner == owner);
            if wanted != Ok(towns_rule) {
                let outcome = wanted.and_then(|wanted| new_rule.apply(player, owner, wanted));
                self.refusal = outcome.err().map(|error| error.about(setting));
            }
        }
        self.show_error_about(ui, player, &[setting]);
        ui.add_space(3.0);
    }
}

fn name_of(owner: RuleOwner) -> &'static str {
    match owner {
        RuleOwner::Colour(colour) => colour.name(),
        RuleOwner::Exceptions => "exception",
    }
}

fn article_of(owner: RuleOwner) -> &'static str {
    match owner {
        RuleOwner::Colour(colour) => colour.article(),
        RuleOwner::Exceptions => "an",
    }
}

fn ink_of(ui: &Ui, owner: RuleOwner) -> Color32 {
    match owner {
        RuleOwner::Colour(colour) => colours(ui).inhabitants[colour],
        RuleOwner::Exceptions => colours(ui).text,
    }
}

/// Laid out from the right.
fn show_colour_buttons(ui: &mut Ui, player: &mut TownPlayer) {
    let present = player.settings().colours();
    let can_add = present.len() < Colour::ALL.len();
    let add = ui.add_enabled(can_add, Button::new("+ Colour")).accessible_name("Add a colour");
    if add.on_hover_text("One more group moves in, with a rule of its own").clicked() {
        player.edit(editing::add_colour);
    }
    // Reds and greens always stay.
    if let Some(&last) = present.last()
        && last > Colour::Green
    {
        let remove = ui.button("−").accessible_name("Remove the last colour");
        if remove.on_hover_text(format!("Remove the {}s", last.name())).clicked() {
            player.edit(editing::remove_colour);
        }
    }
}
