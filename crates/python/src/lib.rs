//! `wanderlab._engine`, the private half of the Python package. `_engine.pyi` describes it to Python.
#![cfg(feature = "extension")]

mod call;
mod pictures;
mod schelling;
mod sweep;
mod wormhole;

#[pyo3::pymodule]
mod _engine {
    use wanderlab_study::setting::Setting;

    #[pymodule_export]
    use crate::pictures::{boards_picture, map_picture};
    #[pymodule_export]
    use crate::schelling::{Town, history, run};
    #[pymodule_export]
    use crate::sweep::{Sweep, play_batch, stored_sweep};
    #[pymodule_export]
    use crate::wormhole::{analyze, exact, fleet, map_of, ship};

    #[pymodule_export]
    const VERSION: &str = wanderlab_study::VERSION;
    #[pymodule_export]
    const MAX_CELLS: u32 = wanderlab_wormhole::Map::MAX_CELLS;

    /// Each setting of a model: its name, its help, and its default as JSON.
    #[pyo3::pyfunction]
    fn settings(model: &str) -> Vec<(&'static str, &'static str, String)> {
        fn describe<S: Default>(table: &[Setting<S>]) -> Vec<(&'static str, &'static str, String)> {
            table
                .iter()
                .map(|entry| (entry.name, entry.help, (entry.get)(&S::default()).to_string()))
                .collect()
        }
        match model {
            "wormhole" => describe(wanderlab_study::wormhole::SETTINGS),
            _ => describe(wanderlab_study::schelling::SETTINGS),
        }
    }

    #[pyo3::pyfunction]
    fn presets() -> Vec<&'static str> {
        wanderlab_study::schelling::PRESETS.iter().map(|preset| preset.name).collect()
    }

    /// The error for a keyword that is none of `known`.
    #[pyo3::pyfunction]
    fn unknown_keyword(found: &str, known: Vec<String>) -> String {
        wanderlab_study::typed::unknown("keyword", found, known.iter().map(String::as_str)).message
    }
}
