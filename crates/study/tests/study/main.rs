//! Settings, scenarios, jobs and their results.

mod chance;
mod manual;
mod measures;
mod presets;
mod scenario;
mod sweep;
mod timeline;
mod what_if;
