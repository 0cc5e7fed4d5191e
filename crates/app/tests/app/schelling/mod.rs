//! The Schellingdale tab.

mod colours_and_land;
mod experiment;
mod experiment_results;
mod exports;
mod form;
mod history;
mod random_experiments;
mod research;
mod runs;
