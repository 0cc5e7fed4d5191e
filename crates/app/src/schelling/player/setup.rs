//! All that decides a run.

use wanderlab_schelling::Settings;
use wanderlab_study::schelling::Given;
use wanderlab_study::schelling::kept_changes::{self, LeftOut};

use crate::shared::Shared;

#[derive(Clone, PartialEq)]
pub struct TownSetup {
    pub form: TownForm,
    pub seed: u64,
    /// Whether both versions run, side by side.
    pub is_comparing: bool,
}

impl TownSetup {
    /// Whether the two play the same rounds, however their settings are spelled.
    pub fn runs_like(&self, other: &Self) -> bool {
        let has_same_settings = || self.form.given().resolve() == other.form.given().resolve();
        self.seed == other.seed && self.is_comparing == other.is_comparing && has_same_settings()
    }
}

/// The starting settings and the changes in mid-run, with the preview that every frame shows.
#[derive(Clone, Default)]
pub struct TownForm {
    given: Shared<Given>,
    preview: Shared<Settings>,
    /// They come back with the first edit that allows them again.
    left_out: Shared<Vec<LeftOut>>,
}

impl From<Given> for TownForm {
    fn from(given: Given) -> Self {
        Self::default().with_given(given)
    }
}

impl PartialEq for TownForm {
    fn eq(&self, other: &Self) -> bool {
        self.given == other.given && self.left_out == other.left_out
    }
}

impl TownForm {
    /// From what [`Self::to_edit`] gave. The changes that no longer fit are left out.
    pub fn edited(mut given: Given) -> Self {
        let left_out = kept_changes::leave_out_unfit(&mut given).into();
        Self { left_out, ..given.into() }
    }

    /// What is given, with all the changes that the user has made.
    pub fn to_edit(&self) -> Given {
        let mut given = self.given().clone();
        kept_changes::bring_back(&self.left_out, &mut given);
        given
    }

    /// What was left out stays so.
    pub fn with_given(&self, given: Given) -> Self {
        Self { preview: given.preview().into(), given: given.into(), left_out: self.left_out.clone() }
    }

    pub fn given(&self) -> &Given {
        &self.given
    }

    pub fn preview(&self) -> &Settings {
        &self.preview
    }

    pub fn left_out(&self) -> &[LeftOut] {
        &self.left_out
    }

    /// Those that are left out count too.
    pub fn change_count(&self) -> usize {
        self.given.changes.len() + self.left_out.len()
    }
}
