//! Reports that can be handed out: one HTML file that needs nothing else, and its pictures as files.

mod chart;
mod page;
mod run;
mod sweep;
mod wormhole;

pub use run::{RUN_FILES, of_run};
pub use sweep::{SWEEP_FILES, of_sweep, plot_of_sweep};
pub use wormhole::{WORMHOLE_FILES, of_wormhole, plot_of_times};

/// The name of a report's page.
pub const PAGE: &str = "report.html";

/// Files by name. The page comes last.
pub type Files = Vec<(&'static str, Vec<u8>)>;

/// Just the page of a report.
pub fn page_of(mut files: Files) -> Vec<u8> {
    files.pop().map(|(_, page)| page).unwrap_or_default()
}
