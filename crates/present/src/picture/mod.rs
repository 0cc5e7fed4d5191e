//! What pictures of maps and boards are made of. They are the same in the window, PNG files and reports.

mod caption;
pub mod colours;
pub(crate) mod film;
pub mod font;
mod image;
pub(crate) mod legend;
mod lettering;
mod outline;
pub(crate) mod pen;
mod photo;
mod png_file;
pub(crate) mod shapes;
pub(crate) mod tiles;
mod viewport;

pub use self::colours::Rgb;
pub use self::image::Image;
pub use self::viewport::Viewport;
