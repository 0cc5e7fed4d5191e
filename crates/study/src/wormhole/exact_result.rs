//! The exact answer, as figures and in words.

use serde_json::{Value, json};
use wanderlab_wormhole::{Cell, Exact, OnAntimatter, Position, Settings, Walk};

use crate::VERSION;
use crate::words::{ALMOST_ALL, amount, counted, percent, table, wrapped};

/// The text lists this many ends, and sums the rest.
const ENDS_SHOWN: usize = 12;
const ALMOST_NONE: &str = "almost 0%";

#[derive(Clone, Debug)]
pub struct ExactResult {
    pub settings: Settings,
    pub walk: Walk,
    pub exact: Exact,
}

/// An exit or a live antimatter cell, with its share of the ships.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EndShare {
    pub position: Position,
    pub is_exit: bool,
    pub probability: f64,
}

impl EndShare {
    pub fn kind(&self) -> &'static str {
        if self.is_exit { "exit" } else { "antimatter" }
    }
}

impl ExactResult {
    pub fn new(settings: &Settings, walk: &Walk, exact: Exact) -> Self {
        Self { settings: settings.clone(), walk: walk.clone(), exact }
    }

    pub fn mean_escape_minutes(&self) -> Option<f64> {
        self.exact.mean_escape_moves().map(|moves| self.settings.minutes(moves))
    }

    /// Every end on the map, in reading order. One that the start cannot reach has no share.
    pub fn ends(&self) -> Vec<EndShare> {
        let is_live = self.settings.fleet_antimatter() == OnAntimatter::Explode;
        let mut reached = self.walk.ends().iter().zip(self.exact.end_probabilities()).peekable();
        let ends = self
            .settings
            .map
            .cells()
            .filter(|&(_, cell)| cell == Cell::Exit || (is_live && cell == Cell::Antimatter));
        ends.map(|(position, cell)| {
            let probability =
                reached.next_if(|(end, _)| end.position == position).map_or(0.0, |(_, &chance)| chance);
            EndShare { position, is_exit: cell == Cell::Exit, probability }
        })
        .collect()
    }

    /// The percentage that escape, or that explode, for a table.
    pub fn percent_text(&self, escaping: bool) -> String {
        let [chance, other] = [escaping, !escaping].map(|escaping| self.chance(escaping));
        match (chance, other) {
            (None, _) => ALMOST_NONE.to_owned(),
            // A float shows 1 − 1e-58 as 1, but it is not certain.
            (Some(1.0), other) if other != Some(0.0) => ALMOST_ALL.to_owned(),
            (Some(chance), _) => percent(100.0 * chance),
        }
    }

    /// `None` if it is possible, with a chance too small for a float.
    fn chance(&self, escaping: bool) -> Option<f64> {
        let chance =
            if escaping { self.exact.escape_probability() } else { self.exact.explode_probability() };
        let is_possible = self.walk.ends().iter().any(|end| end.is_exit == escaping);
        (chance > 0.0 || !is_possible).then_some(chance)
    }

    /// What to say where escape is impossible or its chance is tiny.
    pub fn remark(&self) -> Option<String> {
        match self.chance(true) {
            None => Some(
                "Escape is possible, but its chance is below what a float holds (about 2e-308), so no mean \
                 escape time can be given."
                    .to_owned(),
            ),
            Some(0.0) => Some(
                "No exit can be reached: every ship explodes, and there is no mean escape time.".to_owned(),
            ),
            Some(chance) if chance < 1e-4 => {
                Some(format!("Escape is possible: its exact chance is {chance:.4e}."))
            }
            Some(_) => None,
        }
    }

    /// The figures that a fleet's result repeats.
    pub fn figures(&self) -> Value {
        json!({
            "escape_possible": self.walk.can_escape(),
            "escape_probability": self.exact.escape_probability(),
            "explode_probability": self.exact.explode_probability(),
            "mean_escape_moves": self.exact.mean_escape_moves(),
            "sd_escape_moves": self.exact.sd_escape_moves(),
            "mean_escape_minutes": self.mean_escape_minutes(),
            "mean_moves": self.exact.mean_moves(),
        })
    }

    pub fn json(&self) -> Value {
        let mut result = json!({ "version": VERSION });
        for (key, value) in self.figures().as_object().into_iter().flatten() {
            result[key] = value.clone();
        }
        let end = |end: &EndShare| json!({ "row": end.position.row, "column": end.position.column, "kind": end.kind(), "probability": end.probability });
        result["ends"] = self.ends().iter().map(end).collect();
        result
    }

    /// The chances and the mean times.
    pub fn figure_rows(&self) -> Vec<Vec<String>> {
        let time = |label: &str, moves: Option<f64>| match moves {
            Some(moves) => {
                let minutes = amount(self.settings.minutes(moves));
                vec![label.to_owned(), format!("{minutes} minutes"), format!("{} moves", amount(moves))]
            }
            None => vec![label.to_owned(), "none".to_owned()],
        };
        vec![
            vec!["Escape".to_owned(), self.percent_text(true)],
            vec!["Explode".to_owned(), self.percent_text(false)],
            time("Mean escape time", self.exact.mean_escape_moves()),
            time("Its standard deviation", self.exact.sd_escape_moves()),
            time("Mean time of all ships", Some(self.exact.mean_moves())),
        ]
    }

    pub fn text(&self) -> String {
        let remark = self.remark().map_or(String::new(), |remark| format!("\n{}\n", wrapped(&remark)));
        let cells = counted(self.walk.open_cells() as u64, "reachable open cell");
        format!(
            "The exact answer for {cells}\n\n{}{remark}\n{}",
            table(&self.figure_rows(), 1),
            table(&self.end_rows(), 1)
        )
    }

    /// The ends that take the most ships, under a heading row.
    pub(crate) fn end_rows(&self) -> Vec<Vec<String>> {
        let mut ends = self.ends();
        // Rounding keeps ends that are equal by symmetry in reading order on every processor.
        ends.sort_by(|a, b| (b.probability as f32).total_cmp(&(a.probability as f32)));
        if let Some(first_exit) = ends.iter().position(|end| end.is_exit).filter(|&rank| rank >= ENDS_SHOWN) {
            ends.swap(ENDS_SHOWN - 1, first_exit);
        }
        let (shown, others) = ends.split_at(ends.len().min(ENDS_SHOWN));
        let mut rows = vec![["Voyages end at", "Row", "Column", "Share of ships"].map(String::from).to_vec()];
        for end in shown {
            let (row, column) = (end.position.row.to_string(), end.position.column.to_string());
            let reachable = self.walk.ends();
            let share = match end.probability {
                0.0 if reachable.iter().any(|other| other.position == end.position) => ALMOST_NONE.to_owned(),
                1.0 if reachable.len() > 1 => ALMOST_ALL.to_owned(),
                chance => percent(100.0 * chance),
            };
            rows.push(vec![end.kind().to_owned(), row, column, share]);
        }
        if !others.is_empty() {
            let share = percent(100.0 * others.iter().map(|end| end.probability).sum::<f64>());
            rows.push(vec![counted(others.len() as u64, "other"), String::new(), String::new(), share]);
        }
        rows
    }
}
