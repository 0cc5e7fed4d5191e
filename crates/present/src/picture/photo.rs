//! A picture of the user's own.

use std::collections::BTreeSet;
use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage, imageops};
use wanderlab_study::{Error, Result};

use super::Image;

/// The longest side that is kept, in pixels.
const LARGEST: u32 = 480;
const MOST_COLOURS_OF_A_MAP: usize = 16;

fn decoded(file: &[u8]) -> image::ImageResult<(RgbaImage, Orientation)> {
    let mut decoder = ImageReader::new(Cursor::new(file)).with_guessed_format()?.into_decoder()?;
    image::Limits::default().reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    Ok((DynamicImage::from_decoder(decoder)?.into_rgba8(), orientation))
}

impl Image {
    /// As [`Self::of_photo`], if it is a JPEG file, or a PNG file with too many colours to be a drawn map.
    pub fn if_photo(file: &[u8]) -> Option<Result<Self>> {
        let is_colourful = |(photo, _): &(RgbaImage, _)| {
            let mut seen = BTreeSet::new();
            photo.pixels().any(|pixel| seen.insert(pixel.0) && seen.len() > MOST_COLOURS_OF_A_MAP)
        };
        match image::guess_format(file).ok()? {
            ImageFormat::Png => decoded(file).ok().filter(is_colourful).map(Self::fitted).map(Ok),
            ImageFormat::Jpeg => Some(Self::of_photo(file)),
            _ => None,
        }
    }

    /// A JPEG or PNG file, upright and small enough to keep among the settings.
    pub fn of_photo(file: &[u8]) -> Result<Self> {
        decoded(file)
            .map(Self::fitted)
            .map_err(|cause| Error::input(format!("this picture cannot be read ({cause})")))
    }

    fn fitted((photo, orientation): (RgbaImage, Orientation)) -> Self {
        let longest = photo.width().max(photo.height()).max(LARGEST);
        let fitted = |side: u32| (u64::from(side) * u64::from(LARGEST) / u64::from(longest)).max(1) as u32;
        let small = match longest > LARGEST {
            true => imageops::thumbnail(&photo, fitted(photo.width()), fitted(photo.height())),
            false => photo,
        };
        let mut upright = DynamicImage::from(small);
        upright.apply_orientation(orientation);
        let photo = upright.into_rgba8();
        let mut image = Self::clear(photo.width(), photo.height());
        for (pixel, &image::Rgba([r, g, b, a])) in image.0.pixels_mut().iter_mut().zip(photo.pixels()) {
            *pixel = tiny_skia::ColorU8::from_rgba(r, g, b, a).premultiply();
        }
        image
    }
}
