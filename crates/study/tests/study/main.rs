//! What the front ends share.

mod animation;
mod chance;
mod examples;
mod measures;
mod presets;
mod scenario;
mod sentences;
mod sweep;
mod sweep_folder;
mod what_if;
