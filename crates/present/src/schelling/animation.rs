//! A run as an animated GIF.

use gif::{Encoder, Frame, Repeat};
use wanderlab_schelling::{Settings, Town, Until};
use wanderlab_study::schelling::Sample;
use wanderlab_study::{Error, Job, Total, VERSION};

use super::picture::{Palette, of_town};
use crate::picture::Viewport;

/// The longest side in pixels. A larger board is sampled.
const LARGEST: u32 = 600;
/// In hundredths of a second: an ordinary frame, and the first and the last.
const DELAYS: [u16; 2] = [8, 150];

fn failed(cause: impl std::fmt::Display) -> Error {
    Error::failure(format!("cannot make the animation: {cause}"))
}

/// Plays the run again, up to `last_round` or its end. Frames grow further apart as the run goes on.
pub fn gif(settings: Settings, seed: u64, last_round: u64) -> Job<'static, Vec<u8>> {
    Job::later(move |control| {
        let (mut town, size) = (Town::new(&settings, seed)?, settings.size());
        let mut view = Viewport::whole(size, size, LARGEST);
        if size > LARGEST {
            (view.width, view.height, view.cell) = (LARGEST, LARGEST, f64::from(LARGEST) / f64::from(size));
        }
        let (side, mut next_frame) = (view.width as u16, 0);
        let mut encoder = Encoder::new(Vec::new(), side, side, &[]).map_err(failed)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
        let comment = format!("Wanderlab {VERSION}, seed {seed}");
        encoder.write_raw_extension(gif::Extension::Comment.into(), &[comment.as_bytes()]).map_err(failed)?;
        control.begin("Filming", "rounds", Total::About(last_round));
        let filming = Job::stepping(encoder, move |encoder, work, control| {
            let before = town.rounds();
            let is_due = town.advance_until(Until::Round(next_frame), work, &mut |_| {});
            let is_last = town.outcome().is_some() || town.rounds() >= last_round;
            if is_due {
                let mut pixels = of_town(&town, &view, &Palette::LIGHT).straight_rgba();
                let mut frame = Frame::from_rgba_speed(side, side, &mut pixels, 20);
                frame.delay = DELAYS[usize::from(is_last || town.rounds() == 0)];
                encoder.write_frame(&frame).map_err(failed)?;
                next_frame =
                    Sample::of(&town).next_round().max(town.rounds() + town.rounds() / 16).min(last_round);
            }
            control.report(town.rounds().saturating_sub(before)).map(|()| is_last)
        });
        Ok(filming.then(|encoder, _| encoder.into_inner().map(Job::ready).map_err(failed)))
    })
}
