//! A picture of the user's own.

use std::collections::BTreeSet;
use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, RgbaImage, imageops};
use wanderlab_study::{Error, Result};

use super::Image;

/// The longest side that is kept, in pixels.
const LONGEST_SIDE: u32 = 480;
const MOST_COLOURS_OF_A_MAP: usize = 32;

impl Image {
    /// A JPEG or PNG file, upright and small enough to keep among the settings.
    pub fn of_photo(file: &[u8]) -> Result<Self> {
        match Photo::decode(file) {
            Ok(photo) => Ok(photo.into_image()),
            Err(cause) => Err(Error::input(format!("this picture cannot be read ({cause})"))),
        }
    }

    /// As [`Self::of_photo`], if it is a JPEG file, or a PNG file with too many colours to be a drawn map.
    pub fn if_photo(file: &[u8]) -> Option<Result<Self>> {
        match image::guess_format(file).ok()? {
            ImageFormat::Jpeg => Some(Self::of_photo(file)),
            ImageFormat::Png => {
                let photo = Photo::decode(file).ok()?;
                if photo.could_be_a_map() { None } else { Some(Ok(photo.into_image())) }
            }
            _ => None,
        }
    }
}

struct Photo {
    pixels: RgbaImage,
    /// How the camera was held.
    orientation: Orientation,
}

impl Photo {
    fn decode(file: &[u8]) -> ImageResult<Self> {
        let mut decoder = ImageReader::new(Cursor::new(file)).with_guessed_format()?.into_decoder()?;
        // A small file may claim more pixels than memory holds.
        image::Limits::default().reserve(decoder.total_bytes())?;
        let orientation = decoder.orientation()?;
        Ok(Self { pixels: DynamicImage::from_decoder(decoder)?.into_rgba8(), orientation })
    }

    fn could_be_a_map(&self) -> bool {
        let mut colours = BTreeSet::new();
        for &image::Rgba(colour) in self.pixels.pixels() {
            colours.insert(colour);
            if colours.len() > MOST_COLOURS_OF_A_MAP {
                return false;
            }
        }
        true
    }

    fn into_image(self) -> Image {
        let mut photo = DynamicImage::from(shrunk(self.pixels));
        photo.apply_orientation(self.orientation);
        let upright = photo.into_rgba8();

        let mut image = Image::clear(upright.width(), upright.height());
        for (pixel, source) in image.pixmap.pixels_mut().iter_mut().zip(upright.pixels()) {
            let image::Rgba([red, green, blue, opacity]) = *source;
            *pixel = tiny_skia::ColorU8::from_rgba(red, green, blue, opacity).premultiply();
        }
        image
    }
}

fn shrunk(photo: RgbaImage) -> RgbaImage {
    let longest = photo.width().max(photo.height());
    if longest <= LONGEST_SIDE {
        return photo;
    }
    let scaled = |side: u32| (u64::from(side) * u64::from(LONGEST_SIDE) / u64::from(longest)).max(1) as u32;
    imageops::thumbnail(&photo, scaled(photo.width()), scaled(photo.height()))
}
