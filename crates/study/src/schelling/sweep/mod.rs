//! Sweeps: every combination of some settings' values, or chosen ones, run several times each.

mod axis;
mod chosen;
mod collected;
mod course;
mod overview;
mod panel;
mod plan;
mod points;
mod recording;
mod row;
mod runner;
mod stored;
mod suggestions;
mod summary;
mod variable;

pub use axis::{Axis, MAX_RUNS};
pub use chosen::read_points;
pub use collected::{Collected, Pick};
pub use course::Course;
pub use overview::Overview;
pub use panel::{Form, Panel};
pub use plan::Plan;
pub use points::Sweep;
pub use recording::{BOARDS_HEADER, history_header};
pub use row::{OUTCOMES, Row, RowReader};
pub use runner::runs;
pub use stored::read_tables;
pub use summary::{PointSummary, Statistic};
pub use variable::Variable;
