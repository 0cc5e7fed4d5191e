//! Jobs come in brief steps, so that a page without threads stays alive, and their results do not show it.

use wanderlab_study::schelling::sweep::{Plan, Sweep};
use wanderlab_study::wormhole::{Wanted, solve};
use wanderlab_study::{Control, Error, Job, table};
use wanderlab_wormhole::Settings;

use crate::support::given;
use crate::sweep::axis;

/// Does the job in slices of `work`, and calls `watch` after each.
fn watched<T: Send + 'static>(mut job: Job<'static, T>, work: u64, mut watch: impl FnMut(&Control)) -> T {
    let control = Control::default();
    loop {
        let result = job.advance(work, &control).unwrap();
        watch(&control);
        if let Some(result) = result {
            return result;
        }
    }
}

/// The most units of progress that one step made, beside the result.
fn with_longest_step<T: Send + 'static>(job: Job<'static, T>, work: u64) -> (T, u64) {
    let mut done_before = 0;
    let mut longest = 0;
    let result = watched(job, work, |control| {
        let (_, done) = control.progress();
        longest = longest.max(done - done_before);
        done_before = done;
    });
    (result, longest)
}

#[test]
fn no_step_does_two_stages() {
    let stage = |count: u64, control: &Control| control.report(1).map(|()| count + 1);
    let job = Job::once(move |control| stage(0, control))
        .then(move |count, control| {
            let count = stage(count, control)?;
            Ok(Job::once(move |control| stage(count, control)))
        })
        .then(move |count, control| stage(count, control).map(Job::ready));
    assert_eq!(with_longest_step(job, u64::MAX), (4, 1));
}

#[test]
fn a_step_takes_the_items_that_its_work_pays_for() {
    for (work, items) in [(1, 1), (35, 3), (u64::MAX, 100)] {
        let sum = Job::through(0, 1..=100, 10, |sum, item, control| {
            *sum += item;
            control.report(1)
        });
        assert_eq!(with_longest_step(sum, work), (5050, items));
    }
}

#[test]
fn a_failure_is_caught_and_a_stop_is_not() {
    let control = Control::default();
    let failing = Job::<()>::once(|_| Err(Error::input("no")));
    assert_eq!(failing.caught().finish(&control), Ok(Err(Error::input("no"))));
    let stopped = Job::once(|control| {
        control.cancel();
        control.check()
    });
    assert_eq!(stopped.caught().finish(&control), Err(Error::cancelled()));
}

#[test]
fn a_sweep_is_checked_a_few_points_at_a_time() {
    let plan = Plan::new(vec![axis("min=0:49:1").unwrap(), axis("max=50:99:1").unwrap()], 1);
    let checking = Sweep::checking(given("size=5"), plan.clone(), 1);
    let (sweep, most_points) = with_longest_step(checking, Job::<()>::BRIEF);
    assert_eq!(sweep, Sweep::checked_elsewhere(given("size=5"), plan, 1));
    assert!((1..=100).contains(&most_points), "{most_points} of 2,500");
}

#[test]
fn each_stage_of_a_solve_can_be_shown_and_stopped() {
    let mut stages = Vec::new();
    watched(solve(Settings::default(), Wanted::ALL), u64::MAX, |control| {
        stages.push(control.progress().0.name)
    });
    stages.dedup();
    assert_eq!(
        stages,
        ["", "Factorising", "Solving for the start", "Solving for every cell", "Trying new exits"]
    );
}

#[test]
fn decimal_commas_are_the_same_in_any_slices() {
    for work in [1, u64::MAX] {
        let converting = table::with_decimal_commas(b"name,mean\n\"a.b\nc\",1.5\nd,2.25\n".to_vec());
        assert_eq!(watched(converting, work, |_| {}), b"name;mean\n\"a.b\nc\";1,5\nd;2,25\n");
    }
}
