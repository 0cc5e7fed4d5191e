//! egui's AccessKit tree, mirrored into the page, where a screen reader can reach it.
//!
//! eframe draws into a canvas and drops the tree. `controls` turns it into a flat list, `plugin` carries that to
//! `mirror.js` and brings back what the user did there.

mod controls;
mod plugin;

pub use plugin::install;
