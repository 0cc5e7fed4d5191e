//! Notes on settings that can run, but are probably not what was meant.

use wanderlab_schelling::{Basis, Movement, Settings};

use super::amounts::population;
use super::given::{Given, Replaced, idle_note, why_idle};
use super::settings::SETTINGS;
use super::sweep::{Axis, Plan};
use crate::message::thousands;
use crate::setting::Setting;
use crate::{Control, Value};

/// `lower` is what they were part of, such as `the preset`. They took the town from `before` to `after`.
pub fn note_replaced(replaced: &[Replaced], lower: &str, [before, after]: [&Given; 2], control: &Control) {
    for Replaced { name, by } in replaced {
        let values = before.shift_of(name, after).map_or(String::new(), |shift| format!(": {shift}"));
        control.note(&format!("{by} replaces the {name} of {lower}{values}"));
    }
    if before.observed.is_some() && after.observed.is_none() {
        control.note(&format!(
            "the observed board of {lower} is left out, as this town has other land or counts"
        ));
    }
}

/// Tells of what was typed for a run, and has no effect on it.
pub fn note_idle(given: &Given, settings: &Settings, control: &Control) {
    for name in given.worth_a_note_if_idle() {
        if let Some(reason) = why_idle(name, given, settings) {
            control.note(&idle_note(name, &reason));
        }
    }
}

/// A preset's counts follow the size, so a limit that suited them may no longer do. `towns` are those that are to run.
pub fn note_limit_of_preset(preset: &Given, given: &Given, towns: &[Settings], control: &Control) {
    let Some(limit) = preset.value("max_rounds") else { return };
    let is_presets_limit = given.value("max_rounds") == Some(limit) && !given.is_commanded("max_rounds");
    let usual = population(&preset.preview());
    if is_presets_limit && towns.iter().any(|town| population(town) > usual) {
        let usual = thousands(usual);
        control.note(&format!(
            "the preset's limit of {limit} rounds was set for {usual} inhabitants; give max_rounds for more"
        ));
    }
}

/// A slope is not idle, as `mean_utility` has it. But it steers only those who compare places.
pub fn note_unused_slopes(given: &Given, plan: &Plan, control: &Control) {
    let may_compare =
        plan.varies("move") || matches!(given.values_alone().movement, Movement::Best | Movement::Swap);
    for slope in ["utility_at_0", "utility_at_100"] {
        if !may_compare && (given.is_commanded(slope) || plan.varies(slope)) {
            control
                .note(&format!("{slope} steers nobody's choice of a place, unless the move is best or swap"));
        }
    }
}

/// Other programs write 30% as 0.3. This tells of each percentage that looks so, and has no percent sign.
pub fn note_fractions(given: &Given, plan: &Plan, control: &Control) {
    let has_shares = given.values_alone().basis == Basis::Share;
    let takes_percent =
        |setting: &Setting<Settings>| setting.is_percent() || (setting.is_rule() && has_shares);
    for setting in SETTINGS.iter().filter(|setting| takes_percent(setting)) {
        if given.is_typed(setting.name) && !given.has_percent_sign(setting.name) {
            note_fraction(setting.name, given.value(setting.name).into_iter().flat_map(numbers_in), control);
        }
    }
    for axis in plan.varied() {
        let is_percent = axis.variable.setting().map_or(has_shares, takes_percent);
        if is_percent && !axis.has_percent_sign() && has_only_fractions(axis) {
            note_fraction(axis.name(), axis.values().flat_map(|value| numbers_in(&value)), control);
        }
    }
}

/// Beside a larger value, 0.5 is just a small percentage.
fn has_only_fractions(axis: &Axis) -> bool {
    axis.values().all(|value| numbers_in(&value).first().is_some_and(|&number| number <= 1.0))
}

/// A rule has two.
fn numbers_in(value: &Value) -> Vec<f64> {
    match value {
        Value::List(ends) => ends.iter().flat_map(numbers_in).collect(),
        number => number.decimal().into_iter().collect(),
    }
}

fn note_fraction(name: &str, mut numbers: impl Iterator<Item = f64>, control: &Control) {
    if let Some(number) = numbers.find(|&number| 0.0 < number && number < 1.0) {
        // Rounded, as 100 × 0.07 is not quite 7.
        let percent = (1e8 * number).round() / 1e6;
        control.note(&format!(
            "{name} is in percent, so {number} means {number}%; for {percent}%, write {percent}"
        ));
    }
}
