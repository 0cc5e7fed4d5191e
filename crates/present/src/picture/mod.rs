//! What pictures of maps and boards are made of. They are the same in the window, PNG files and reports.

pub mod colours;
mod image;
pub(crate) mod legend;
mod lettering;
pub(crate) mod pen;
pub(crate) mod tiles;
mod viewport;

pub use colours::Rgb;
pub use image::Image;
pub use viewport::Viewport;
