//! The figures of runs and sweeps, in words and tables.

mod city;
mod differences;
mod run;
mod same_rules;
mod statistics;
mod sweep;
mod sweep_rules;
mod units;

pub(super) use city::observed_rows;
pub use city::{OBSERVED, pair_label, what_blocks_are};
pub use differences::{
    DifferenceTable, about_differences, difference_tables, has_difference_tables, only_difference,
};
pub use run::{counted_basics, expected_basics, run};
pub(super) use run::{run_headline, run_rows};
pub(super) use same_rules::same_rules;
pub use statistics::{definition, describe, label, title};
pub(super) use statistics::{remark_on_intervals, unit};
pub use sweep::{sweep, sweep_headline};
pub(super) use sweep::{sweep_remark, sweep_rows};
pub use sweep_rules::sweep_rules;
pub use units::in_unit;
