//! Finds the settings that have no effect at any point of a sweep.

use wanderlab_schelling::Settings;

use super::axis::Axis;
use super::plan::Plan;
use crate::schelling::given::{Given, idle_note, why_idle};
use crate::{Control, Error, Result};

/// The settings that have been idle at every point so far.
pub struct Suspects(Vec<Suspect>);

struct Suspect {
    /// The setting. For a bound, it is the rule.
    name: &'static str,
    /// `None` if it is only given.
    axis: Option<Axis>,
    /// Why it is idle at the last point.
    reason: String,
}

impl Suspects {
    pub fn new(given: &Given, plan: &Plan) -> Self {
        let mut suspects = Vec::new();
        for axis in plan.varied() {
            let name = axis.variable.setting().map_or("rule", |setting| setting.name);
            suspects.push(Suspect { name, axis: Some(axis.clone()), reason: String::new() });
        }
        for name in given.worth_a_note_if_idle() {
            suspects.push(Suspect { name, axis: None, reason: String::new() });
        }
        Self(suspects)
    }

    /// Clears those that have an effect at a point.
    pub fn look_at(&mut self, given: &Given, settings: &Settings) {
        self.0.retain_mut(|suspect| {
            let Some(reason) = why_idle(suspect.name, given, settings) else { return false };
            suspect.reason = reason;
            true
        });
    }

    /// After the last point. An axis would draw a flat curve, and is refused. The others get a note.
    pub fn report(self, plan: &Plan, control: &Control) -> Result<()> {
        for Suspect { name, axis, reason } in self.0 {
            match axis {
                Some(axis) if axis.only_value().is_none() => {
                    let message = |called: &str| format!("varying {called} changes nothing: {reason}");
                    let mut error = Error::input(message(axis.name()));
                    error.labelled = Some(message(&format!("“{}”", axis.variable.label)));
                    return Err(error.about(plan.source_of(&axis)));
                }
                _ => control.note(&idle_note(name, &reason)),
            }
        }
        Ok(())
    }
}
