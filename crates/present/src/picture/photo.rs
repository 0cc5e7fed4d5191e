//! A picture of the user's own.

use std::collections::BTreeSet;
use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use wanderlab_study::{Error, Result};

use super::Image;

/// The longest side that is kept, in pixels.
const LARGEST: u32 = 480;
const MOST_COLOURS_OF_A_MAP: usize = 16;

impl Image {
    /// Whether it is a JPEG file, or a PNG file with too many colours to be a drawn map.
    pub fn is_photo(file: &[u8]) -> bool {
        let colours = |photo: image::RgbaImage| {
            let mut seen = BTreeSet::new();
            photo.pixels().any(|pixel| seen.insert(pixel.0) && seen.len() > MOST_COLOURS_OF_A_MAP)
        };
        match image::guess_format(file) {
            Ok(ImageFormat::Png) => {
                image::load_from_memory(file).is_ok_and(|photo| colours(photo.into_rgba8()))
            }
            format => matches!(format, Ok(ImageFormat::Jpeg)),
        }
    }

    /// A JPEG or PNG file, upright and small enough to keep among the settings.
    pub fn of_photo(file: &[u8]) -> Result<Self> {
        let decode = || -> image::ImageResult<DynamicImage> {
            let mut decoder = ImageReader::new(Cursor::new(file)).with_guessed_format()?.into_decoder()?;
            image::Limits::default().reserve(decoder.total_bytes())?;
            let orientation = decoder.orientation()?;
            let mut photo = DynamicImage::from_decoder(decoder)?;
            if photo.width().max(photo.height()) > LARGEST {
                photo = photo.thumbnail(LARGEST, LARGEST);
            }
            photo.apply_orientation(orientation);
            Ok(photo)
        };
        let photo = decode()
            .map_err(|cause| Error::input(format!("this picture cannot be read ({cause})")))?
            .into_rgba8();
        let mut image = Self::clear(photo.width(), photo.height());
        for (pixel, &image::Rgba([r, g, b, a])) in image.0.pixels_mut().iter_mut().zip(photo.pixels()) {
            *pixel = tiny_skia::ColorU8::from_rgba(r, g, b, a).premultiply();
        }
        Ok(image)
    }
}
