//! Long work as a value that its caller steps.

use crate::{Control, Error, Result};

/// Does so much work, and gives the result once there is one.
type Step<'a, T> = dyn FnMut(u64, &Control) -> Result<Option<T>> + Send + 'a;

type Preparation<'a, T> = dyn FnOnce(&Control) -> Result<Job<'a, T>> + Send + 'a;

/// Work that gives a `T` in the end, whatever the slices that it was done in. A unit of work is about an
/// idle round of a town, or a few nanoseconds.
///
/// A step never runs on from one stage into the next, so stages that cannot be sliced do not add up.
#[must_use]
pub struct Job<'a, T>(Box<Step<'a, T>>);

impl<'a, T: Send + 'a> Job<'a, T> {
    /// The slice of a caller that only heeds Ctrl-C: some hundredths of a second.
    const LONG: u64 = 1 << 23;
    /// The slice of a caller with a screen to keep alive: a few milliseconds.
    pub const BRIEF: u64 = 1 << 18;

    /// Calls `step` on `state`, which is the result once that gives true.
    pub fn stepping(
        state: T,
        mut step: impl FnMut(&mut T, u64, &Control) -> Result<bool> + Send + 'a,
    ) -> Self {
        let mut state = Some(state);
        Self(Box::new(move |work, control| {
            // A job that has given its result has nothing more to give.
            let unfinished = state.as_mut().ok_or_else(Error::cancelled)?;
            let is_done = step(unfinished, work, control)?;
            Ok(if is_done { state.take() } else { None })
        }))
    }

    /// A job with nothing left to do.
    pub fn ready(result: T) -> Self {
        Self::stepping(result, |_, _, _| Ok(true))
    }

    /// Has `add` put each of the `items` into `state`, which is then the result. An item costs `work_an_item`, and
    /// a step takes at least one.
    pub fn through<I: Iterator + Send + 'a>(
        state: T,
        mut items: I,
        work_an_item: u64,
        mut add: impl FnMut(&mut T, I::Item, &Control) -> Result<()> + Send + 'a,
    ) -> Self {
        Self::stepping(state, move |state, work, control| {
            for _ in 0..(work / work_an_item).max(1) {
                let Some(item) = items.next() else { return Ok(true) };
                add(state, item, control)?;
            }
            Ok(false)
        })
    }

    /// The job that `prepare` makes in the first step.
    pub fn later(prepare: impl FnOnce(&Control) -> Result<Self> + Send + 'a) -> Self {
        Self::prepared_by(Box::new(prepare))
    }

    /// With a box, this is compiled once for each kind of result, and not for each caller.
    fn prepared_by(prepare: Box<Preparation<'a, T>>) -> Self {
        let mut prepare = Some(prepare);
        let mut prepared: Option<Self> = None;
        Self(Box::new(move |work, control| {
            if let Some(job) = &mut prepared {
                return job.advance(work, control);
            }
            let prepare = prepare.take().ok_or_else(Error::cancelled)?;
            prepared = Some(prepare(control)?);
            Ok(None)
        }))
    }

    /// Work that cannot be sliced.
    pub fn once(work: impl FnOnce(&Control) -> Result<T> + Send + 'a) -> Self {
        let mut work = Some(work);
        Self(Box::new(move |_, control| {
            let work = work.take().ok_or_else(Error::cancelled)?;
            work(control).map(Some)
        }))
    }

    /// The same for a solve, which a stop leaves behind where there are threads.
    pub(crate) fn solving(solve: impl FnOnce(&Control) -> Result<T> + Send + 'static) -> Self
    where
        T: 'static,
    {
        Self::once(|control| {
            let solvers_control = control.clone();
            control.wait_for_solver(move || solve(&solvers_control))?
        })
    }

    /// Goes on with the job that `next` makes of the result.
    pub fn then<U: Send + 'a>(
        self,
        next: impl FnOnce(T, &Control) -> Result<Job<'a, U>> + Send + 'a,
    ) -> Job<'a, U> {
        let mut first = Some((self, next));
        let mut second: Option<Job<U>> = None;
        Job(Box::new(move |work, control| {
            if let Some(job) = &mut second {
                return job.advance(work, control);
            }
            let (mut job, next) = first.take().ok_or_else(Error::cancelled)?;
            match job.advance(work, control)? {
                Some(result) => second = Some(Job::later(|control| next(result, control))),
                None => first = Some((job, next)),
            }
            Ok(None)
        }))
    }

    /// Gives its failure as its result, for the next stage to deal with. A stop still ends it.
    pub fn caught(mut self) -> Job<'a, Result<T>> {
        Job(Box::new(move |work, control| {
            let result = self.advance(work, control).transpose();
            control.check()?;
            Ok(result)
        }))
    }

    pub fn map<U: Send + 'a>(self, convert: impl FnOnce(T) -> U + Send + 'a) -> Job<'a, U> {
        self.then(|result, _| Ok(Job::ready(convert(result))))
    }

    /// One after the other.
    pub fn in_turn(jobs: Vec<Self>) -> Job<'a, Vec<T>> {
        let mut jobs = jobs.into_iter();
        let mut current = jobs.next();
        Job::stepping(Vec::new(), move |results, work, control| {
            if let Some(job) = &mut current
                && let Some(result) = job.advance(work, control)?
            {
                results.push(result);
                current = jobs.next();
            }
            Ok(current.is_none())
        })
    }

    /// Does about `work` on each thread, and gives the result once there is one.
    pub fn advance(&mut self, work: u64, control: &Control) -> Result<Option<T>> {
        control.check()?;
        (self.0)(work, control)
    }

    /// Does all the work that is left.
    pub fn finish(mut self, control: &Control) -> Result<T> {
        loop {
            if let Some(result) = self.advance(Self::LONG, control)? {
                return Ok(result);
            }
        }
    }
}
