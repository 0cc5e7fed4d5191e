//! Getting the app onto a screen.

#[cfg(not(target_family = "wasm"))]
mod alarm;
#[cfg(target_os = "linux")]
mod libraries;
#[cfg(target_family = "wasm")]
mod page;
#[cfg(not(target_family = "wasm"))]
mod size;
#[cfg(not(target_family = "wasm"))]
mod software;
#[cfg(not(target_family = "wasm"))]
mod window;

#[cfg(target_family = "wasm")]
pub use page::run;
#[cfg(not(target_family = "wasm"))]
pub use window::run;
