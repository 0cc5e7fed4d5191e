//! Scenario files: a seed and every setting, in TOML.

mod entry;
mod reading;
mod writing;

use crate::Error;
use crate::schelling::spelled_out;
use crate::sweep::{Plan, Sweep};

/// The newest format that this version reads, and the one that it writes.
pub const FORMAT: u64 = 1;
/// The name that a scenario has in a folder of results.
pub const FILE_NAME: &str = "scenario.toml";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scenario {
    /// The Wanderlab that saved it, if it was read from a file that says so.
    pub version: Option<String>,
    pub seed: Option<u64>,
    pub wormhole: Option<wanderlab_wormhole::Settings>,
    pub schelling: Option<wanderlab_schelling::Settings>,
    /// Only beside `schelling`.
    pub sweep: Option<Plan>,
}

impl Scenario {
    pub fn of_wormhole(settings: &wanderlab_wormhole::Settings, seed: Option<u64>) -> Self {
        Self { seed, wormhole: Some(settings.clone()), ..Self::default() }
    }

    pub fn of_schelling(settings: &wanderlab_schelling::Settings, seed: u64) -> Self {
        Self { seed: Some(seed), schelling: Some(settings.clone()), ..Self::default() }
    }

    /// With every default written out, so that it outlasts a change of defaults.
    pub fn of_run(settings: &wanderlab_schelling::Settings, seed: u64) -> Self {
        Self::of_schelling(&spelled_out(settings), seed)
    }

    /// Counts and limits that were not set stay so, to be worked out at each point.
    pub fn of_sweep(sweep: &Sweep) -> Self {
        Self { sweep: Some(sweep.plan().clone()), ..Self::of_schelling(sweep.base(), sweep.seed()) }
    }

    /// The wormhole's settings: the defaults, if the file names no model.
    pub(crate) fn wormhole_settings(&self) -> Result<wanderlab_wormhole::Settings, Error> {
        settings_for(&self.wormhole, self.schelling.is_some(), "wormhole", "schelling")
    }

    /// Schellingdale's settings: the defaults, if the file names no model.
    pub fn schelling_settings(&self) -> Result<wanderlab_schelling::Settings, Error> {
        settings_for(&self.schelling, self.wormhole.is_some(), "schelling", "wormhole")
    }
}

fn settings_for<S: Clone + Default>(
    own: &Option<S>,
    has_other: bool,
    name: &str,
    other: &str,
) -> Result<S, Error> {
    if own.is_none() && has_other {
        let message =
            format!("this scenario has a [{other}] table and no [{name}] table; run it with {other}");
        return Err(Error::input(message));
    }
    Ok(own.clone().unwrap_or_default())
}
