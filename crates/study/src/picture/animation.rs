//! A run as an animated GIF.

use gif::{Encoder, Frame, Repeat};
use wanderlab_schelling::{Settings, Town, Until};

use super::View;
use super::board::{Palette, of_town};
use crate::Error;
use crate::control::{Control, Total};
use crate::schelling::history::Sample;
use crate::schelling::jobs::play;

/// The longest side in pixels. A larger board is sampled.
const LARGEST: u32 = 600;
/// In hundredths of a second: an ordinary frame, and the first and the last.
const DELAYS: [u16; 2] = [8, 150];

/// Plays the run again, up to `last_round` or its end. Frames grow further apart as the run goes on.
pub fn gif(settings: &Settings, seed: u64, last_round: u64, control: &Control) -> Result<Vec<u8>, Error> {
    let failed = |cause| Error::failure(format!("cannot make the animation: {cause}"));
    let mut town = Town::new(settings, seed)?;
    let size = town.board().size();
    let mut view = View::whole(size, size, LARGEST);
    if size > LARGEST {
        (view.width, view.height, view.cell) = (LARGEST, LARGEST, f64::from(LARGEST) / f64::from(size));
    }
    let side = view.width as u16;
    let mut encoder = Encoder::new(Vec::new(), side, side, &[]).map_err(failed)?;
    encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
    let comment = format!("Wanderlab {}, seed {seed}", crate::VERSION);
    encoder.write_raw_extension(gif::Extension::Comment.into(), &[comment.as_bytes()]).map_err(failed)?;
    control.begin("Filming", "rounds", Total::About(last_round));
    loop {
        let is_last = town.outcome().is_some() || town.rounds() >= last_round;
        let mut frame = Frame::from_rgba_speed(
            side,
            side,
            &mut of_town(&town, &view, &Palette::LIGHT).straight_rgba(),
            20,
        );
        frame.delay = DELAYS[usize::from(is_last || town.rounds() == 0)];
        encoder.write_frame(&frame).map_err(failed)?;
        if is_last {
            return encoder.into_inner().map_err(failed);
        }
        let next = Sample::of(&town).next_round().max(town.rounds() + town.rounds() / 16);
        play(&mut town, Until::Round(next.min(last_round)), control, None)?;
    }
}
