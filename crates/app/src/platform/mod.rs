//! What the app needs from its surroundings: files, and a memory that outlasts a restart.

#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
mod computer;
mod guides;
mod services;
#[cfg(not(target_family = "wasm"))]
mod settings_folder;

#[cfg(target_family = "wasm")]
pub use browser::Browser;
#[cfg(not(target_family = "wasm"))]
pub use computer::Computer;
pub use services::{Export, Guide, Opened, Platform, Reply};
#[cfg(not(target_family = "wasm"))]
pub use settings_folder::SettingsFolder;
