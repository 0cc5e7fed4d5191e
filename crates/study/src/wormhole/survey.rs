//! The exact answer, with as much beyond the start's figures as was asked for.

use std::sync::Arc;

use serde_json::Value;
use wanderlab_wormhole::{Fields, Settings, Solver, Walk, WhatIf};

use super::times::Times;
use super::what_if::{self, Aim};
use super::{ExactResult, Heat, Layer};
use crate::Error;
use crate::control::{Control, Total};
use crate::words::table;

/// What to work out beside the start's figures.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wanted {
    pub fields: bool,
    /// Left out on a map too large for it.
    pub what_if: bool,
    pub times: bool,
    /// In minutes. It brings the times with it.
    pub within: Option<f64>,
}

impl Wanted {
    pub const ALL: Self = Self { fields: true, what_if: true, times: true, within: None };
}

#[derive(Clone, Debug)]
pub struct Survey {
    pub answer: ExactResult,
    pub fields: Option<Arc<Fields>>,
    pub what_if: Option<Vec<WhatIf>>,
    pub times: Option<Times>,
    pub within: Option<f64>,
}

impl Survey {
    /// Everything but the times, from one factorisation. This blocks between its stages.
    pub fn solve(settings: &Settings, walk: &Walk, wanted: Wanted, control: &Control) -> Result<Self, Error> {
        let stage = |name| control.check().map(|()| control.begin(name, "", Total::Unknown));
        stage("Factorising")?;
        let solver = Solver::new(walk)?;
        stage("Solving for the start")?;
        let answer = ExactResult::new(settings, walk, solver.exact()?);
        let mut survey = Self { answer, fields: None, what_if: None, times: None, within: wanted.within };
        if wanted.fields {
            stage("Solving for every cell")?;
            survey.fields = Some(Arc::new(solver.fields()?));
        }
        if wanted.what_if && walk.open_cells() <= WhatIf::MAX_CELLS {
            stage("Trying new exits")?;
            survey.what_if = Some(solver.what_if()?);
        }
        Ok(survey)
    }

    /// `None` if what the layer needs was not worked out.
    pub fn heat(&self, layer: Layer) -> Option<Heat> {
        Some(match layer {
            Layer::Field(field) => Heat::of_field(self.fields.as_ref()?, field, &self.answer.settings),
            Layer::WhatIf(aim) => Heat::of_what_if(self.what_if.as_ref()?, aim, &self.answer.settings),
        })
    }

    /// A table for each aim that a new exit can have here.
    pub(crate) fn what_if_tables(&self) -> Vec<Vec<Vec<String>>> {
        let Some(exits) = self.what_if.as_ref().filter(|exits| !exits.is_empty()) else {
            return Vec::new();
        };
        Aim::all_for(&self.answer.exact).iter().map(|aim| aim.rows(exits, &self.answer.settings)).collect()
    }

    pub fn json(&self) -> Value {
        let (mut result, settings) = (self.answer.json(), &self.answer.settings);
        if let Some(times) = &self.times {
            result["times"] = times.json(settings, self.within);
        }
        if let Some(exits) = &self.what_if {
            result["what_if"] = what_if::json(exits, &self.answer.exact, settings);
        }
        result
    }

    pub fn text(&self) -> String {
        let mut parts = vec![self.answer.text()];
        parts.extend(self.times.iter().map(|times| times.text(&self.answer.settings, self.within)));
        let tables = self.what_if_tables();
        parts.extend((!tables.is_empty()).then(|| "What if one more cell were an exit?\n".to_owned()));
        parts.extend(tables.iter().map(|rows| table(rows, 2)));
        parts.join("\n")
    }
}
