//! Long work as a value that its caller steps.

use crate::{Control, Error, Result};

/// Does so much work, and gives the result once there is one.
type Step<'a, T> = dyn FnMut(u64, &Control) -> Result<Option<T>> + Send + 'a;

/// Work that gives a `T` in the end, whatever the slices that it was done in. A unit of work is about an
/// idle round of a town, or a few nanoseconds.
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

    /// The job that `prepare` makes at the first step.
    pub fn later(prepare: impl FnOnce(&Control) -> Result<Self> + Send + 'a) -> Self {
        Job::ready(()).then(|(), control| prepare(control))
    }

    /// Work that cannot be sliced.
    pub fn once(work: impl FnOnce(&Control) -> Result<T> + Send + 'a) -> Self {
        Self::later(|control| work(control).map(Self::ready))
    }

    /// Goes on with the job that `next` makes of the result.
    pub fn then<U: Send + 'a>(
        self,
        next: impl FnOnce(T, &Control) -> Result<Job<'a, U>> + Send + 'a,
    ) -> Job<'a, U> {
        let mut first = Some((self, next));
        let mut second: Option<Job<U>> = None;
        Job(Box::new(move |work, control| {
            if let Some((mut job, next)) = first.take() {
                match job.advance(work, control)? {
                    Some(result) => second = Some(next(result, control)?),
                    None => first = Some((job, next)),
                }
            }
            match &mut second {
                Some(job) => job.advance(work, control),
                None => Ok(None),
            }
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
