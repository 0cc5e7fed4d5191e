//! `wanderlab._engine`, the private half of the Python package. `_engine.pyi` describes it to Python.
#![cfg(feature = "extension")]

mod call;
mod pictures;
mod schelling;
mod sweep;
mod wormhole;

#[pyo3::pymodule]
mod _engine {
    use wanderlab_study::setting::{Kind, Setting};
    use wanderlab_study::{schelling, wormhole};

    type Described = (&'static str, &'static str, &'static str, &'static [&'static str], String);

    #[pymodule_export]
    use crate::pictures::{boards_picture, map_picture};
    #[pymodule_export]
    use crate::schelling::{Town, history, run};
    #[pymodule_export]
    use crate::sweep::{
        Sweep, figures, percent_interval, play_batch, reach, redraw, stored_sweep, variables,
    };
    #[pymodule_export]
    use crate::wormhole::{analyze, check, exact, fleet, map_of, ship};

    #[pymodule_export]
    const VERSION: &str = wanderlab_study::VERSION;
    #[pymodule_export]
    const MAX_CELLS: u32 = wanderlab_wormhole::Map::MAX_CELLS;

    /// Each setting of both models: its name, its help, its kind, its choices, and its default as JSON.
    #[pyo3::pyfunction]
    fn settings() -> Vec<Described> {
        fn describe<S: Default>(setting: &Setting<S>) -> Described {
            let (kind, choices) = match setting.kind {
                Kind::Count { .. } => ("count", &[][..]),
                Kind::Decimal { .. } => ("decimal", &[][..]),
                Kind::Choice { names, .. } => ("choice", names),
                Kind::Text { .. } => ("text", &[][..]),
                Kind::Rule { .. } => ("rule", &[][..]),
            };
            let default = serde_json::json!(setting.default_value()).to_string();
            (setting.name, setting.help, kind, choices, default)
        }
        wormhole::SETTINGS.iter().map(describe).chain(schelling::SETTINGS.iter().map(describe)).collect()
    }

    /// Each of Schellingdale's settings, with its columns in a sweep's table.
    #[pyo3::pyfunction]
    fn columns() -> Vec<(&'static str, &'static [&'static str])> {
        schelling::SETTINGS.iter().map(|setting| (setting.name, setting.columns())).collect()
    }

    #[pyo3::pyfunction]
    fn presets() -> Vec<&'static str> {
        schelling::PRESETS.iter().map(|preset| preset.name).collect()
    }

    /// The error for a keyword that is none of `known`.
    #[pyo3::pyfunction]
    fn unknown_keyword(found: &str, known: Vec<String>) -> String {
        wanderlab_study::message::unknown("keyword", found, known.iter().map(String::as_str)).message
    }
}
