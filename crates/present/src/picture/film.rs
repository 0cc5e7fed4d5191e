//! An animated GIF, in which each frame holds only the pixels that have changed.

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use wanderlab_study::{Error, Result, VERSION};

use super::{Image, Viewport};

/// The longest side of a filmed grid, in pixels. A larger one is sampled.
const LARGEST: u32 = 600;
/// In hundredths of a second, for the first frame and the last.
const PAUSE: u16 = 150;
const UNCHANGED: u8 = 255;

pub(crate) struct Film {
    encoder: Encoder<Vec<u8>>,
    size: [u16; 2],
    shown: Vec<u8>,
}

fn failed(cause: impl std::fmt::Display) -> Error {
    Error::failure(format!("cannot make the animation: {cause}"))
}

/// The whole of a grid, at a film's size.
pub(crate) fn view(rows: u32, columns: u32) -> Viewport {
    match rows.max(columns) {
        ..=LARGEST => Viewport::whole(rows, columns, LARGEST),
        longer => Viewport::at_scale(rows, columns, f64::from(LARGEST) / f64::from(longer)),
    }
}

impl Film {
    /// Every frame gets the size of `largest`.
    pub fn new(largest: &Image, seed: u64) -> Result<Self> {
        let size = largest.size().map(|side| side as u16);
        let mut encoder = Encoder::new(Vec::new(), size[0], size[1], &[]).map_err(failed)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
        let comment = format!("Wanderlab {VERSION}, seed {seed}");
        encoder.write_raw_extension(gif::Extension::Comment.into(), &[comment.as_bytes()]).map_err(failed)?;
        Ok(Self { encoder, size, shown: Vec::new() })
    }

    /// Shows an opaque picture for `hundredths` of a second, or longer if it is the first or the last.
    pub fn add(&mut self, picture: &Image, hundredths: u16, is_last: bool) -> Result<()> {
        let [width, height] = self.size;
        let mut pixels = picture.rgba().to_vec();
        pixels.resize(4 * usize::from(width) * usize::from(height), 255);
        let (now, before) = (pixels.as_chunks::<4>().0, self.shown.as_chunks::<4>().0);
        let changed: Vec<usize> = (0..now.len()).filter(|&at| before.get(at) != Some(&now[at])).collect();
        // The pixels that the palette is learnt from.
        let samples = (changed.len() / 8).clamp(4000, 40_000);
        let sample = |number: usize| {
            changed
                .get((number as u64 * changed.len() as u64 / samples as u64) as usize)
                .map_or([0; 4], |&at| now[at])
        };
        let palette = NeuQuant::new(1, UNCHANGED.into(), &Vec::from_iter((0..samples).flat_map(sample)));
        let mut indices = vec![UNCHANGED; now.len()];
        changed.into_iter().for_each(|at| indices[at] = palette.index_of(&now[at]) as u8);
        let colours = [palette.color_map_rgb(), vec![0; 3]].concat();
        let mut frame = Frame::from_palette_pixels(width, height, indices, colours, Some(UNCHANGED));
        (frame.dispose, frame.delay) =
            (DisposalMethod::Keep, if is_last || before.is_empty() { PAUSE } else { hundredths });
        self.shown = pixels;
        self.encoder.write_frame(&frame).map_err(failed)
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        self.encoder.into_inner().map_err(failed)
    }
}
