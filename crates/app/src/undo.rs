//! The user's work as a row of states, for both tabs.
//!
//! No control has to remember to be undoable. A tab shows its work to [`Undo::observe`] whenever the pointer is
//! up, so a stroke is one step, and an action that changes nothing is none.

use std::ops::Deref;
use std::sync::Arc;

const MOST_STEPS: usize = 500;
const MOST_BYTES: usize = 256 << 20;
pub const MOST_LANDMARKS: usize = 4;

/// A value that is cheap to copy, and to compare with its copies.
#[derive(Clone, Debug, Default)]
pub struct Shared<T>(Arc<T>);

impl<T> From<T> for Shared<T> {
    fn from(value: T) -> Self {
        Self(Arc::new(value))
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: PartialEq> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

pub trait Work: Clone + PartialEq {
    /// What comes back with a state, such as its results, but makes no step by changing.
    type Scene: Clone + Default;
    /// Roughly the memory that it holds and `next` does not.
    fn bytes_beside(&self, next: &Self) -> usize;
}

struct Step<W: Work> {
    work: W,
    scene: W::Scene,
    bytes: usize,
    /// Whether it was replaced whole, as by a link or an example. The last few outlast a restart.
    is_landmark: bool,
}

pub struct Undo<W: Work> {
    past: Vec<Step<W>>,
    present: Option<Step<W>>,
    future: Vec<Step<W>>,
}

impl<W: Work> Default for Undo<W> {
    fn default() -> Self {
        Self::from_landmarks(Vec::new())
    }
}

impl<W: Work> Undo<W> {
    pub fn from_landmarks(earlier: Vec<W>) -> Self {
        let step = |work| Step { work, scene: Default::default(), bytes: 0, is_landmark: true };
        Self { past: earlier.into_iter().map(step).collect(), present: None, future: Vec::new() }
    }

    /// The oldest first.
    pub fn landmarks(&self) -> impl Iterator<Item = &W> {
        self.past.iter().filter(|step| step.is_landmark).map(|step| &step.work)
    }

    /// `was_replaced` makes a landmark of the state before, if this one differs from it.
    pub fn observe(&mut self, work: W, scene: W::Scene, was_replaced: bool) {
        let before = self.present.take().filter(|before| before.work != work);
        if let Some(before) = before {
            self.past.push(Step {
                bytes: before.work.bytes_beside(&work),
                is_landmark: was_replaced,
                ..before
            });
            self.future.clear();
            self.trim();
        }
        self.present = Some(Step { work, scene, bytes: 0, is_landmark: false });
    }

    /// The last step and the landmarks always stay.
    fn trim(&mut self) {
        let landmarks = self.past.iter_mut().rev().filter(|step| step.is_landmark);
        landmarks.skip(MOST_LANDMARKS).for_each(|step| step.is_landmark = false);
        while self.past.len() > MOST_STEPS
            || self.past.iter().map(|step| step.bytes).sum::<usize>() > MOST_BYTES
        {
            let Some(oldest) = self.past[..self.past.len() - 1].iter().position(|step| !step.is_landmark)
            else {
                break;
            };
            self.past.remove(oldest);
        }
    }

    /// Whether there is a step back, and whether there is one forward.
    pub fn can_go(&self) -> [bool; 2] {
        [&self.past, &self.future].map(|steps| !steps.is_empty())
    }

    /// Gives the state to put in force.
    pub fn go(&mut self, is_back: bool) -> Option<(W, W::Scene)> {
        let (from, to) =
            if is_back { (&mut self.past, &mut self.future) } else { (&mut self.future, &mut self.past) };
        let mut step = from.pop()?;
        // The mark belongs to the replacement between the two states, which may be made again.
        let is_landmark = std::mem::take(&mut step.is_landmark);
        let state = (step.work.clone(), step.scene.clone());
        to.extend(self.present.replace(step).map(|left| Step { is_landmark, ..left }));
        Some(state)
    }
}
