//! An animated GIF, in which each frame holds only the pixels that have changed.

use std::collections::BTreeMap;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use wanderlab_study::{Error, Result, VERSION};

use super::colours::Rgba;
use super::{Image, Viewport};

/// The longest side of a filmed grid, in pixels. A larger one is sampled.
pub(crate) const LONGEST_SIDE: u32 = 600;
/// How long the first frame and the last are shown, in hundredths of a second.
const PAUSE: u16 = 150;
/// A frame's palette has so many colours, and then the clear one that lets the frame before show through.
const COLOURS: u8 = 255;
const UNCHANGED: u8 = COLOURS;
const WHITE: Rgba = [255; 4];

pub(crate) struct Film {
    encoder: Encoder<Vec<u8>>,
    width: u16,
    height: u16,
    /// The last frame's pixels.
    shown: Vec<Rgba>,
}

/// The whole of a grid, at a film's size.
pub(crate) fn view(rows: u32, columns: u32) -> Viewport {
    let cells = rows.max(columns);
    if cells <= LONGEST_SIDE {
        Viewport::whole(rows, columns, LONGEST_SIDE)
    } else {
        Viewport::at_scale(rows, columns, f64::from(LONGEST_SIDE) / f64::from(cells))
    }
}

impl Film {
    /// Every frame gets the size of `largest`.
    pub fn new(largest: &Image, seed: u64) -> Result<Self> {
        let width = largest.width() as u16;
        let height = largest.height() as u16;
        let mut encoder = Encoder::new(Vec::new(), width, height, &[]).map_err(failed)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
        let comment = format!("Wanderlab {VERSION}, seed {seed}");
        encoder.write_raw_extension(gif::Extension::Comment.into(), &[comment.as_bytes()]).map_err(failed)?;
        Ok(Self { encoder, width, height, shown: Vec::new() })
    }

    /// Shows an opaque picture for `hundredths` of a second, or longer if it is the first or the last.
    pub fn add(&mut self, picture: &Image, hundredths: u16, is_last: bool) -> Result<()> {
        let mut pixels = picture.pixels().to_vec();
        pixels.resize(usize::from(self.width) * usize::from(self.height), WHITE);

        let is_first = self.shown.is_empty();
        let mut frame = self.frame_of_changes(&pixels);
        frame.dispose = DisposalMethod::Keep;
        frame.delay = if is_first || is_last { PAUSE } else { hundredths };
        self.shown = pixels;
        self.encoder.write_frame(&frame).map_err(failed)
    }

    fn frame_of_changes(&self, pixels: &[Rgba]) -> Frame<'static> {
        let has_changed = |&at: &usize| self.shown.get(at) != Some(&pixels[at]);
        let changed: Vec<usize> = (0..pixels.len()).filter(has_changed).collect();
        let palette = learn_palette(pixels, &changed);
        let mut indexes = vec![UNCHANGED; pixels.len()];
        // A frame has few colours, and the palette is slow to search.
        let mut known = BTreeMap::new();
        for at in changed {
            let search = || palette.index_of(&pixels[at]) as u8;
            indexes[at] = *known.entry(u32::from_ne_bytes(pixels[at])).or_insert_with(search);
        }
        let mut colours = palette.color_map_rgb();
        // The clear entry needs a colour too, which never shows.
        colours.extend([0, 0, 0]);
        Frame::from_palette_pixels(self.width, self.height, indexes, colours, Some(UNCHANGED))
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        self.encoder.into_inner().map_err(failed)
    }
}

/// From an evenly spaced sample of the pixels at the indexes `changed`.
fn learn_palette(pixels: &[Rgba], changed: &[usize]) -> NeuQuant {
    const FEWEST_SAMPLES: u64 = 4000;
    const MOST_SAMPLES: u64 = 40_000;
    const LEARN_FROM_EVERY_SAMPLE: i32 = 1;

    let changes = changed.len() as u64;
    let count = (changes / 8).clamp(FEWEST_SAMPLES, MOST_SAMPLES);
    let mut samples: Vec<Rgba> = Vec::new();
    for number in 0..count {
        let at = changed.get((number * changes / count) as usize);
        samples.push(at.map_or(Rgba::default(), |&at| pixels[at]));
    }
    NeuQuant::new(LEARN_FROM_EVERY_SAMPLE, COLOURS.into(), samples.as_flattened())
}

fn failed(cause: impl std::fmt::Display) -> Error {
    Error::failure(format!("cannot make the animation: {cause}"))
}
