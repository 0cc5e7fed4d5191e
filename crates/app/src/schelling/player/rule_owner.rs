//! Who follows a rule.

use wanderlab_schelling::{Change, Colour, Rule, Settings};

#[derive(Clone, Copy, PartialEq)]
pub enum RuleOwner {
    Colour(Colour),
    Exceptions,
}

impl RuleOwner {
    /// Everyone who has a rule in a town of these settings.
    pub fn all_in(settings: &Settings) -> Vec<Self> {
        let mut owners: Vec<_> = settings.colours().into_iter().map(Self::Colour).collect();
        if settings.exceptions > 0.0 {
            owners.push(Self::Exceptions);
        }
        owners
    }

    /// The name of the setting that holds its rule.
    pub fn setting(self) -> &'static str {
        match self {
            Self::Colour(colour) => colour.rule_setting(),
            Self::Exceptions => "exception_rule",
        }
    }

    pub fn set_in_change(self, change: &mut Change, rule: Option<Rule>) {
        match self {
            Self::Colour(colour) => change.rules[colour] = rule,
            Self::Exceptions => change.exception_rule = rule,
        }
    }
}
