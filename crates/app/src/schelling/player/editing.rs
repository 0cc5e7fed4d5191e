//! Changes to the setup, which start the town again.

use wanderlab_schelling::{Rule, Settings, Town};
use wanderlab_study::Result;
use wanderlab_study::scenario::fresh_seed;
use wanderlab_study::schelling::{Given, colour_of, editing};
use wanderlab_study::setting::Setting;

use super::rule_owner::RuleOwner;
use super::{TownForm, TownPlayer, TownSetup};

impl TownPlayer {
    /// The town of the settings' own version, if the timeline is ready.
    pub(super) fn ready_town(&self) -> Option<&Town> {
        Some(self.ready_timeline().ok()?.chosen().town)
    }

    /// The rule in force at this round, which is the one that the form shows.
    pub fn rule(&self, owner: RuleOwner) -> Rule {
        if let Some(town) = self.ready_town() {
            match owner {
                RuleOwner::Colour(colour) => town.rule(colour),
                RuleOwner::Exceptions => town.exception_rule().unwrap_or_default(),
            }
        } else {
            self.starting_rule(owner)
        }
    }

    pub fn starting_rule(&self, owner: RuleOwner) -> Rule {
        match owner {
            RuleOwner::Colour(colour) => self.settings().rule_of(colour),
            RuleOwner::Exceptions => self.settings().exception_rule.unwrap_or_default(),
        }
    }

    /// The form as it is shown: with the rules in force at this round, and no changes in mid-run.
    pub fn shown_form(&self) -> TownForm {
        if self.given().changes.is_empty() {
            return self.setup.form.clone();
        }
        let mut given = self.given().clone();
        for owner in RuleOwner::all_in(self.settings()) {
            if self.rule(owner) != self.starting_rule(owner) {
                given.put_rule(owner.setting(), self.rule(owner));
            }
        }
        given.changes.clear();
        given.into()
    }

    /// A copy of what that form gives, to edit.
    pub fn shown_given(&self) -> Given {
        self.shown_form().given().clone()
    }

    /// Starts again with what `change` does to the form, unless the run would be the same so far.
    pub fn edit(&mut self, change: impl FnOnce(&mut Given)) {
        let mut edited = self.shown_given();
        change(&mut edited);
        self.set_given(edited);
    }

    fn set_given(&mut self, edited: Given) {
        let is_same_run = with_limit_and_block_of(&edited, self.shown_given()).preview() == edited.preview();
        if !is_same_run {
            self.load(self.setup_with(edited), 0);
            return;
        }
        // The run keeps its changes in mid-run, and its round.
        let kept = self.setup_with(with_limit_and_block_of(&edited, self.given().clone()));
        let settings = kept.form.preview();
        let can_play_on = self.is_ready() && settings.block() == self.settings().block();
        match settings.max_rounds {
            Some(limit) if can_play_on && limit > self.settings().max_rounds() => self.raise_limit(limit),
            _ => self.load(kept, self.target_round()),
        }
    }

    fn setup_with(&self, given: Given) -> TownSetup {
        TownSetup { form: given.into(), ..self.setup }
    }

    /// Takes a field's text, unless it is wrong by itself. Counts that do not fit together are taken, and explained,
    /// since the user may be about to change another.
    pub fn enter(&mut self, setting: &Setting<Settings>, text: &str) -> Result<()> {
        let mut edited = self.shown_given();
        editing::enter(setting, text, &mut edited)?;
        let belongs_to_a_colour = colour_of(setting.name).is_some();
        if let Err(error) = edited.resolve()
            && error.setting == Some(setting.name)
            && !belongs_to_a_colour
        {
            return Err(error);
        }
        self.last_entered = (!text.trim().is_empty()).then_some(setting.name);
        self.set_given(edited);
        Ok(())
    }

    pub fn take_last_entered(&mut self) -> Option<&'static str> {
        self.last_entered.take()
    }

    /// Starts again with this rule, even if the run is under way.
    pub fn restart_with_rule(&mut self, owner: RuleOwner, rule: Rule) {
        self.edit(|given| given.put_rule(owner.setting(), rule));
    }

    pub fn set_seed(&mut self, seed: u64) {
        if seed != self.seed() {
            self.load(TownSetup { form: self.shown_form(), seed, ..self.setup }, 0);
        }
    }

    pub fn set_comparing(&mut self, is_comparing: bool) {
        self.load(TownSetup { is_comparing, ..self.setup.clone() }, 0);
    }

    /// Takes another setup whole, as from a file.
    pub fn replace(&mut self, setup: TownSetup) {
        let has_handiwork = self.given().drawing.is_some() || !self.given().changes.is_empty();
        if has_handiwork {
            self.note_replaced();
        }
        self.load(setup, 0);
    }

    /// Takes other settings whole, as from a preset. The seed stays.
    pub fn replace_given(&mut self, given: Given) {
        self.replace(self.setup_with(given));
    }

    /// Starts again from the settings on the form.
    pub fn drop_changes(&mut self) {
        self.replace_given(self.shown_given());
    }

    pub fn new_board(&mut self) {
        let mut given = self.shown_given();
        editing::scatter_again(&mut given, self.ready_town().map(Town::board));
        let seed = fresh_seed().unwrap_or(self.seed().wrapping_add(1));
        self.replace(TownSetup { seed, ..self.setup_with(given) });
    }

    /// Has Undo keep the work so far across a restart.
    pub fn note_replaced(&mut self) {
        self.was_replaced = true;
    }

    pub fn take_was_replaced(&mut self) -> bool {
        std::mem::take(&mut self.was_replaced)
    }
}

/// The round limit and the measures' block size are the two settings that alter no round.
fn with_limit_and_block_of(source: &Given, mut given: Given) -> Given {
    given.take_from(source, "max_rounds");
    given.take_from(source, "block");
    given
}
