//! Fonts for the scripts that the app's own lack. None is read until one of its letters is to be shown.

mod font;
#[cfg(not(target_family = "wasm"))]
mod installed;
#[cfg(target_family = "wasm")]
mod on_site;

#[cfg(not(target_family = "wasm"))]
pub use installed::provider;
#[cfg(target_family = "wasm")]
pub use on_site::provider;
