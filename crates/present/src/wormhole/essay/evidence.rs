//! Everything that the essay may draw on.

use wanderlab_study::wormhole::Record;
use wanderlab_wormhole::{Exact, Settings, Walk, WhatIf};

use super::layout::Layout;
use super::phrases::figure;

pub struct Evidence<'a> {
    pub settings: &'a Settings,
    pub seed: u64,
    pub layout: &'a Layout,
    pub record: &'a Record,
    pub walk: &'a Walk,
    pub exact: Option<&'a Exact>,
    /// Empty on a map too large to try them all.
    pub what_if: &'a [WhatIf],
}

impl Evidence<'_> {
    /// How long this many moves take, as in `17.52 minutes`.
    pub fn time(&self, moves: f64) -> String {
        format!("{} minutes", figure(self.settings.minutes(moves)))
    }
}
