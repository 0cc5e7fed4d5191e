//! What the front ends share.

mod animation;
mod chance;
mod examples;
mod measures;
mod new_exits;
mod presets;
mod scenario;
mod sentences;
mod sweep;
mod sweep_folder;
