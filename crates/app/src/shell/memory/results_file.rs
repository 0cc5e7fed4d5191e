//! Stores the results of the experiment, which come in without the user's doing anything.

use egui::Context;
use wanderlab_study::Result;

use crate::platform::Platform;
use crate::schelling::{ResultsToStore, SchellingTab};
use crate::shell::notice::Notice;

const NAME: &str = "experiment-results.toml";
/// A browser gives a site about 5 MB in all.
const MOST_BYTES_OF_ROWS: usize = if cfg!(target_family = "wasm") { 1 << 20 } else { 8 << 20 };

#[derive(Default)]
pub struct ResultsFile {
    /// As this app last read them, or tried to write them.
    known: Option<ResultsToStore>,
}

impl ResultsFile {
    pub fn recall(
        &mut self,
        platform: &dyn Platform,
        ctx: &Context,
        tab: &mut SchellingTab,
        notice: &mut Notice,
    ) {
        let Some(file) = platform.recall(NAME).filter(|file| !file.is_empty()) else { return };
        if let Err(error) = tab.recall_results(ctx, &file) {
            notice.warn(&error.within("the results of your last experiment could not be read"));
            // Saying so once is enough, and if this fails it is only said again.
            platform.remember(NAME, b"").ok();
        }
        self.known = tab.results_to_store();
    }

    /// Whether the experiment has come to rest with results that are not stored.
    pub fn is_behind(&self, tab: &SchellingTab) -> bool {
        !tab.is_experiment_running() && self.known != tab.results_to_store()
    }

    pub fn write(&mut self, platform: &dyn Platform, tab: &SchellingTab) -> Result<()> {
        let results = tab.results_to_store();
        if self.known == results {
            return Ok(());
        }
        self.known = results;
        // A platform cannot delete, so a file that is no longer needed is emptied.
        let Some(results) = &self.known else { return platform.remember(NAME, b"") };
        let write = |most_bytes| platform.remember(NAME, results.file(most_bytes).as_bytes());
        // Where room is short, the scenario alone brings them back.
        write(MOST_BYTES_OF_ROWS).or_else(|_| write(0))
    }
}
