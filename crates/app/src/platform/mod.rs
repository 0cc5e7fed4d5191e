//! What the app needs from its surroundings: files, and a memory that outlasts a restart.
//!
//! This is the only module that touches the file system or the browser's storage.

#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
mod computer;
pub(crate) mod fonts;
#[cfg(target_family = "wasm")]
pub mod mirror;
mod services;

#[cfg(target_family = "wasm")]
pub use browser::Browser;
#[cfg(not(target_family = "wasm"))]
pub use computer::{Computer, SettingsFolder};
pub use services::{Export, Guide, Opened, Platform, Reply};
