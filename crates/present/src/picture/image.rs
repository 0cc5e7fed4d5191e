//! A picture's pixels, and its PNG file.

use wanderlab_study::{Error, Result, VERSION};

/// Pixels in rows, four bytes each. Those outside the grid are clear, and colours are multiplied by opacity.
#[derive(Clone, Debug, PartialEq)]
pub struct Image(pub(crate) tiny_skia::Pixmap);

impl Image {
    pub(crate) fn clear(width: u32, height: u32) -> Self {
        let pixels = tiny_skia::Pixmap::new(width.max(1), height.max(1));
        Self(pixels.expect("a view is no larger than a screen or a board"))
    }

    /// The width and the height.
    pub fn size(&self) -> [usize; 2] {
        [self.0.width() as usize, self.0.height() as usize]
    }

    pub fn rgba(&self) -> &[u8] {
        self.0.data()
    }

    /// The same, with colours that are not multiplied by opacity.
    pub fn straight_rgba(&self) -> Vec<u8> {
        self.0.clone().take_demultiplied()
    }

    /// The images side by side, `gap` pixels apart.
    pub fn beside(images: &[Self], gap: u32) -> Self {
        let width = images.iter().map(|image| image.0.width() + gap).sum::<u32>().saturating_sub(gap);
        let height = images.iter().map(|image| image.0.height()).max().unwrap_or(0);
        let mut joined = Self::clear(width, height);
        let mut left = 0;
        for image in images {
            let rows = joined.0.data_mut().chunks_mut(4 * width as usize);
            for (row, pixels) in rows.zip(image.rgba().chunks(4 * image.size()[0])) {
                row[left..][..pixels.len()].copy_from_slice(pixels);
            }
            left += 4 * (image.size()[0] + gap as usize);
        }
        joined
    }

    /// A PNG file. `comment` says what it shows and how to repeat it.
    pub fn png(&self, comment: &str) -> Result<Vec<u8>> {
        let encode = || {
            let mut file = Vec::new();
            let mut encoder = png::Encoder::new(&mut file, self.0.width(), self.0.height());
            encoder.set_color(png::ColorType::Rgba);
            encoder.set_compression(png::Compression::Balanced);
            encoder.add_text_chunk("Software".to_owned(), format!("Wanderlab {}", VERSION))?;
            encoder.add_itxt_chunk("Comment".to_owned(), comment.to_owned())?;
            let mut writer = encoder.write_header()?;
            writer.write_image_data(&self.straight_rgba())?;
            writer.finish().map(|()| file)
        };
        encode()
            .map_err(|cause: png::EncodingError| Error::failure(format!("cannot make the picture: {cause}")))
    }
}
