//! Whether luck explains the figures that a program printed, and if not, which slip would.

mod claims;
mod class;
mod luck;
mod mark;
mod pooling;
mod request;
mod signature;
mod slips;

use serde::{Serialize, Serializer};
use serde_json::json;
use wanderlab_wormhole::{Exact, Settings};

pub use self::claims::{Claim, Printed, Submission};
pub use self::class::{
    ChosenRoles, Class, ClassSheet, NotJudged, Role, ShownColumn, class_sheet, preview_class, read_class,
};
use self::luck::Fit;
pub use self::luck::Verdict;
pub use self::mark::Mark;
pub use self::request::requested;
pub use self::signature::Average;
use self::signature::{Signature, Solved};
pub use self::slips::Explanation;
use self::slips::Slip;
use crate::{Job, Result, Total, VERSION};

const WORK_A_SUBMISSION: u64 = 50_000;

#[derive(Clone, Debug)]
pub struct Check {
    pub settings: Settings,
    pub exact: Exact,
    pub marks: Vec<Mark>,
    pub is_of_class: bool,
    pub not_judged: Vec<NotJudged>,
    /// What else was left out of the sheet.
    pub notes: Vec<String>,
}

pub fn check(settings: Settings, class: Class) -> Job<'static, Check> {
    Job::later(move |control| {
        control.begin("Working out what each slip would give", "", Total::Unknown);
        Ok(Solved::of(settings.clone()).then(|correct, _| {
            let finding_slips = slips::all(&settings, correct.clone());
            Ok(finding_slips.then(|slips, _| Check::marking(settings, class, correct, slips)))
        }))
    })
}

/// The verdict on ships of our own, whose `claim` is in moves.
pub(super) fn verdict_on_own_ships(claim: Claim, exact: &Exact) -> Verdict {
    Verdict::at(Fit::of(&[claim], &Signature::of_escapes(exact)).chance)
}

impl Check {
    fn marking(
        settings: Settings,
        class: Class,
        correct: Solved,
        slips: Vec<Slip>,
    ) -> Result<Job<'static, Self>> {
        let signatures = correct.signatures(settings.minutes(1.0));
        let Class { submissions, not_judged, notes, if_swapped } = class;
        if let Some(question) = if_swapped
            && look_swapped(&submissions, &signatures)
        {
            return Err(question);
        }
        let is_of_class = submissions.iter().any(|submission| !submission.name.is_empty());
        let check =
            Self { settings, exact: correct.exact, marks: Vec::new(), is_of_class, not_judged, notes };
        Ok(Job::through(check, submissions.into_iter(), WORK_A_SUBMISSION, move |check, own, _| {
            check.marks.extend(Mark::all_of(own, &signatures, &slips));
            Ok(())
        }))
    }

    /// The likeliest slip of more than half of a class of three or more.
    pub fn shared_slip(&self) -> Option<&'static str> {
        let slips: Vec<_> =
            self.marks.iter().filter_map(|mark| Some(mark.explanations.first()?.name)).collect();
        let mut kinds = slips.clone();
        kinds.sort_unstable();
        kinds.dedup();
        let is_of_most =
            |kind: &&str| 2 * slips.iter().filter(|&slip| slip == kind).count() > self.marks.len();
        kinds.into_iter().find(is_of_most).filter(|_| self.marks.len() >= 3)
    }
}

/// Whether most runs are wrong as they stand, and are not with their times and their percentages swapped.
fn look_swapped(submissions: &[Submission], correct: &[Signature]) -> bool {
    let is_wrong = |run: Claim| {
        correct.iter().all(|signature| Verdict::at(Fit::of(&[run], signature).chance) == Verdict::Wrong)
    };
    let is_mended = |run: &&Claim| is_wrong(**run) && run.swapped().is_some_and(|swapped| !is_wrong(swapped));
    let runs = submissions.iter().flat_map(|submission| &submission.runs);
    2 * runs.clone().filter(is_mended).count() > runs.count()
}

impl Serialize for Check {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut summary = json!({ "version": VERSION });
        match &self.marks[..] {
            [mark] if !self.is_of_class => mark.add_to(&mut summary),
            marks => summary["submissions"] = marks.iter().map(Mark::named_json).collect(),
        }
        if self.is_of_class {
            summary["not_judged"] = json!(self.not_judged);
        }
        summary["exact"] = json!({
            "exploded_percent": 100.0 * self.exact.explode_probability(),
            "mean_escape_minutes": self.exact.mean_escape_moves().map(|moves| self.settings.minutes(moves)),
            "mean_minutes": self.settings.minutes(self.exact.mean_moves()),
        });
        summary.serialize(serializer)
    }
}
