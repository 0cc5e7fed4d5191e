//! A picture as a PNG file, compressed some rows at a time.

use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};

use png::{EncodingError, StreamWriter};
use wanderlab_study::{Control, Error, Job, Result, VERSION};

use super::Image;

const BYTES_A_PIXEL: usize = 4;
const WORK_A_PIXEL: u64 = 16;
const BYTES_A_CHUNK: usize = 1 << 16;

impl Image {
    /// A PNG file. `comment` says what it shows and how to repeat it.
    pub fn png(&self, comment: &str) -> Result<Vec<u8>> {
        self.png_in_steps(comment)?.finish(&Control::default())
    }

    pub fn png_in_steps(&self, comment: &str) -> Result<Job<'static, Vec<u8>>> {
        let (sender, pieces) = mpsc::channel();
        let writer = self.begin_png(Pipe(sender), comment).map_err(failed)?;
        let [width, height] = self.size();
        let bytes = self.straight_rgba();
        let row_length = width * BYTES_A_PIXEL;
        let writing = Job::through(writer, 0..height, WORK_A_PIXEL * width as u64, move |writer, row, _| {
            writer.write_all(&bytes[row * row_length..][..row_length]).map_err(failed)
        });
        Ok(writing.then(move |writer, _| {
            writer.finish().map_err(failed)?;
            Ok(Job::ready(pieces.try_iter().flatten().collect()))
        }))
    }

    fn begin_png(&self, file: Pipe, comment: &str) -> Result<StreamWriter<'static, Pipe>, EncodingError> {
        let mut encoder = png::Encoder::new(file, self.width(), self.height());
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Balanced);
        encoder.add_text_chunk("Software".to_owned(), format!("Wanderlab {VERSION}"))?;
        encoder.add_itxt_chunk("Comment".to_owned(), comment.to_owned())?;
        encoder.write_header()?.into_stream_writer_with_size(BYTES_A_CHUNK)
    }
}

/// The encoder never gives back what it writes into, so the file leaves it through this.
struct Pipe(Sender<Vec<u8>>);

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.send(bytes.to_vec()).map_err(io::Error::other)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn failed(cause: impl std::fmt::Display) -> Error {
    Error::failure(format!("cannot make the picture: {cause}"))
}
