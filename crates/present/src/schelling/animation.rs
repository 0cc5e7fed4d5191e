//! A run as an animated GIF.

use gif::{Encoder, Frame, Repeat};
use wanderlab_schelling::general::{Settings, Until};
use wanderlab_study::schelling::Timeline;
use wanderlab_study::{Error, Job, Total, VERSION};

use super::picture::{Palette, of_town};
use super::sentences;
use crate::picture::{Image, Viewport};
use crate::words::thousands;

/// The longest side in pixels. A larger board is sampled.
const LARGEST: u32 = 600;
/// In hundredths of a second: an ordinary frame, and the first and the last.
const DELAYS: [u16; 2] = [8, 150];

/// The pixels between the two boards of a comparison.
const GAP: u32 = 20;

fn failed(cause: impl std::fmt::Display) -> Error {
    Error::failure(format!("cannot make the animation: {cause}"))
}

/// Plays the run again, up to `last_round` or its end. Frames grow further apart as the run goes on.
pub fn gif(settings: Settings, seed: u64, is_comparison: bool, last_round: u64) -> Job<'static, Vec<u8>> {
    Job::later(move |control| {
        let (mut timeline, [rows, columns]) =
            (Timeline::new(&settings, seed, is_comparison)?, settings.shape());
        let view = match rows.max(columns) {
            ..=LARGEST => Viewport::whole(rows, columns, LARGEST),
            longer => Viewport::at_scale(rows, columns, f64::from(LARGEST) / f64::from(longer)),
        };
        let story = sentences::settings(&settings).join(" ");
        let shoot = move |timeline: &Timeline| {
            let lanes = timeline.lanes();
            let boards: Vec<_> =
                lanes.iter().map(|lane| of_town(lane.town, &view, &Palette::LIGHT)).collect();
            let names: Vec<_> = lanes.iter().map(|lane| sentences::version(lane.town).0).collect();
            let sides = if is_comparison {
                format!(" Left: {}. Right: {}.", names[0], names[1])
            } else {
                String::new()
            };
            let caption = format!("Round {}\n{story}{sides} Seed {seed}.", thousands(timeline.round()));
            Image::beside(&boards, GAP).captioned(&caption)
        };
        let ([width, height], mut next_frame) = (shoot(&timeline).size().map(|side| side as u16), 0);
        let mut encoder = Encoder::new(Vec::new(), width, height, &[]).map_err(failed)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
        let comment = format!("Wanderlab {VERSION}, seed {seed}");
        encoder.write_raw_extension(gif::Extension::Comment.into(), &[comment.as_bytes()]).map_err(failed)?;
        control.begin("Filming", "rounds", Total::About(last_round));
        let filming = Job::stepping(encoder, move |encoder, work, control| {
            let before = timeline.round();
            let is_due = timeline.advance(Until::Round(next_frame), work)?;
            let round = timeline.round();
            let is_last = timeline.is_over() || round >= last_round;
            if is_due {
                let mut frame =
                    Frame::from_rgba_speed(width, height, &mut shoot(&timeline).straight_rgba(), 20);
                frame.delay = DELAYS[usize::from(is_last || round == 0)];
                encoder.write_frame(&frame).map_err(failed)?;
                next_frame =
                    timeline.chosen().now().sample.next_round().max(round + 1 + round / 16).min(last_round);
            }
            control.report(round.saturating_sub(before)).map(|()| is_last)
        });
        Ok(filming.then(|encoder, _| encoder.into_inner().map(Job::ready).map_err(failed)))
    })
}
