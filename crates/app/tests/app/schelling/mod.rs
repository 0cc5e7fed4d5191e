//! The Schellingdale tab.

mod colours_and_land;
mod experiment;
mod exports;
mod form;
mod history;
mod research;
mod runs;
