//! Settings, scenarios, jobs and their results.

mod chance;
mod check;
mod comparing;
mod courses;
mod coverage;
mod editing;
mod layers;
mod manual;
mod measures;
mod papers;
mod presets;
mod reference;
mod scenario;
mod slicing;
mod support;
mod sweep;
mod timeline;
mod what_if;
