//! The progress bar, drawn on standard error when that is a terminal.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use wanderlab_study::control::{Control, Stage, Total};
use wanderlab_study::words::thousands;

/// Also the wait before the first drawing, so that a quick job shows no bar.
const TICK: Duration = Duration::from_millis(200);

pub fn show_during<T>(control: &Control, job: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return job();
    }
    let (running, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let bar = ProgressBar::new(1000);
            let mut shown: Option<(Stage, Instant, u64)> = None;
            while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                let (stage, done) = control.progress();
                if shown.is_none_or(|(before, ..)| before != stage) {
                    shown = Some((stage, Instant::now(), done));
                    bar.set_style(style(stage));
                }
                let speed = shown.map_or(0.0, |(_, since, first)| {
                    done.saturating_sub(first) as f64 / since.elapsed().as_secs_f64()
                });
                if let Total::About(total) | Total::AtMost(total) = stage.total {
                    bar.set_position((1000.0 * done as f64 / total as f64).min(990.0) as u64);
                }
                bar.set_message(message(stage, done, speed));
                bar.tick();
            }
            bar.finish_and_clear();
        });
        let result = job();
        drop(running);
        result
    })
}

fn style(stage: Stage) -> ProgressStyle {
    let gauge = if stage.total == Total::Unknown { "{spinner} {elapsed}" } else { "[{bar:20}]" };
    let style = ProgressStyle::with_template(&format!("{} {gauge} {{wide_msg}}", stage.name));
    style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ").tick_chars("|/-\\ ")
}

/// `speed` is in units a second.
fn message(stage: Stage, done: u64, speed: f64) -> String {
    if stage.unit.is_empty() {
        return String::new();
    }
    let left =
        |total: u64| Duration::try_from_secs_f64((total - done) as f64 / speed).ok().map(HumanDuration);
    let forecast = match stage.total {
        Total::About(total) if done >= total => Some(", longer than expected".to_owned()),
        Total::About(total) => left(total).map(|left| format!(", about {left} left")),
        Total::AtMost(total) => left(total.max(done)).map(|left| format!(", at most {left} left")),
        Total::Unknown => None,
    };
    format!("{} {}{}", thousands(done), stage.unit, forecast.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_follows_from_the_speed() {
        let stage = |total| Stage { name: "Flying", unit: "moves", total };
        assert_eq!(message(stage(Total::About(4000)), 1000, 100.0), "1,000 moves, about 30 seconds left");
        assert_eq!(message(stage(Total::AtMost(4000)), 1000, 0.0), "1,000 moves");
        assert_eq!(message(stage(Total::About(900)), 1000, 100.0), "1,000 moves, longer than expected");
    }
}
