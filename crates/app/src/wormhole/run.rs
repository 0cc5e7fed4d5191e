//! A ship, a fleet, an essay or a check, under way or finished, together with the inputs that it came from.

use std::sync::Arc;

use egui::Ui;
use wanderlab_study::Result;
use wanderlab_wormhole::Settings;

use super::setup::{Inputs, Setup};
use crate::task::Task;

/// What a run gives.
pub trait Outcome: Send + 'static {
    /// Whether the two agree in those of the numbers of ships and of runs that it depends on.
    fn has_same_numbers(own: &Settings, other: &Settings) -> bool;
}

/// A card's last run. Nothing can be had from it while the setup differs from its inputs.
pub struct Run<T> {
    inputs: Option<Inputs>,
    task: Option<Task<T>>,
    result: Option<Result<Arc<T>>>,
}

impl<T> Default for Run<T> {
    fn default() -> Self {
        Self { inputs: None, task: None, result: None }
    }
}

/// A copy has the inputs and the result of a finished run, and nothing of one under way.
impl<T> Clone for Run<T> {
    fn clone(&self) -> Self {
        let inputs = self.inputs.clone().filter(|_| self.result.is_some());
        Self { inputs, task: None, result: self.result.clone() }
    }
}

impl<T: Outcome> Run<T> {
    pub fn begin(inputs: Inputs, task: Task<T>) -> Self {
        Self { inputs: Some(inputs), task: Some(task), result: None }
    }

    /// Its inputs, if they are the setup's.
    pub fn inputs(&self, setup: &Setup) -> Option<&Inputs> {
        self.inputs.as_ref().filter(|inputs| {
            T::has_same_numbers(&inputs.settings, setup.settings()) && inputs.course == *setup.course()
        })
    }

    /// Whether it has begun under other inputs than the setup's, or than a `new_seed`.
    pub fn is_outdated(&self, setup: &Setup, new_seed: Option<u64>) -> bool {
        match self.inputs(setup) {
            Some(inputs) => new_seed.is_some_and(|seed| seed != inputs.seed),
            None => self.inputs.is_some(),
        }
    }

    /// Its seed, unless it was stopped.
    pub fn seed(&self, setup: &Setup) -> Option<u64> {
        self.inputs(setup).filter(|_| !self.was_stopped()).map(|inputs| inputs.seed)
    }

    pub fn is_under_way(&self, setup: &Setup) -> bool {
        self.task.is_some() && self.inputs(setup).is_some()
    }

    pub fn was_stopped(&self) -> bool {
        self.inputs.is_some() && self.task.is_none() && self.result.is_none()
    }

    pub fn result(&self, setup: &Setup) -> Option<&Result<Arc<T>>> {
        self.inputs(setup).and(self.result.as_ref())
    }

    /// The result, unless the run failed.
    pub fn finished(&self, setup: &Setup) -> Option<&Arc<T>> {
        self.result(setup)?.as_ref().ok()
    }

    pub fn finished_mut(&mut self, setup: &Setup) -> Option<&mut Arc<T>> {
        self.inputs(setup)?;
        self.result.as_mut()?.as_mut().ok()
    }

    pub fn keep_going(&mut self) {
        Task::keep_going(&mut self.task);
    }

    /// Keeps it going. Gives its inputs and its result once, as it ends.
    pub fn poll(&mut self) -> Option<(&Inputs, &Result<Arc<T>>)> {
        self.result = Some(Task::poll(&mut self.task)?.map(Arc::new));
        self.inputs.as_ref().zip(self.result.as_ref())
    }

    pub fn show_progress(&mut self, ui: &mut Ui, setup: &Setup) {
        if self.is_under_way(setup) {
            Task::show_progress(&mut self.task, ui);
        }
    }
}
