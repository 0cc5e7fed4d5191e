//! The progress bar, drawn on standard error when that is a terminal.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use wanderlab_present::words::progress;
use wanderlab_study::{Control, Stage, Total};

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
                // Until the first stage, someone may be typing a map.
                if stage.name.is_empty() {
                    continue;
                }
                if shown.is_none_or(|(before, ..)| before.name != stage.name) {
                    shown = Some((stage, Instant::now(), done));
                }
                bar.set_style(style(stage));
                let speed = shown.map_or(0.0, |(_, since, first)| {
                    done.saturating_sub(first) as f64 / since.elapsed().as_secs_f64()
                });
                bar.set_position((1000.0 * stage.fraction(done).unwrap_or(0.0)) as u64);
                bar.set_message(progress(stage, done, speed));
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
