//! What a fleet found, as figures and in words.

use serde_json::{Value, json};
use wanderlab_wormhole::{Settings, Subtotal, Tally, Walk};

use super::ExactResult;
use super::jobs::QUICK_EXACT_CELLS;
use crate::VERSION;
use crate::stats::{Estimate, Z};
use crate::words::{amount, counted, percent, table, thousands, wrapped};

#[derive(Clone, Debug)]
pub struct FleetResult {
    pub settings: Settings,
    pub walk: Walk,
    pub seed: u64,
    pub tally: Tally,
    /// `None` on a map too large to solve in passing.
    pub exact: Option<ExactResult>,
}

/// An estimate as ships are added.
pub struct Course {
    pub title: &'static str,
    /// Each as the ships so far, and the estimate from them.
    pub estimates: Vec<[f64; 2]>,
    pub exact: Option<f64>,
    /// At the same numbers of ships: the range around the exact value that holds 95% of estimates.
    pub band: Vec<(f64, [f64; 2])>,
}

impl FleetResult {
    /// The mean escape time and the percentage that exploded, closing in on their exact values.
    pub fn convergence(&self) -> [Course; 2] {
        let exact = self.exact.as_ref().map(|answer| &answer.exact);
        let course =
            |title, estimate: &dyn Fn(Subtotal) -> Option<f64>, truth: Option<(f64, f64)>, most: f64| {
                let estimates: Vec<_> = self
                    .tally
                    .running_totals()
                    .filter_map(|total| Some([total.ships as f64, estimate(total)?]))
                    .collect();
                // `spread` is the estimate's standard deviation, times the square root of the ships.
                let around = |&[ships, _]: &[f64; 2]| {
                    truth.map(|(exact, spread)| {
                        (ships, [-Z, Z].map(|z| (exact + z * spread / ships.sqrt()).clamp(0.0, most)))
                    })
                };
                Course {
                    title,
                    band: estimates.iter().filter_map(around).collect(),
                    estimates,
                    exact: truth.map(|(exact, _)| exact),
                }
            };
        let minutes = |moves| self.settings.minutes(moves);
        let mean = exact.and_then(|exact| {
            Some((
                minutes(exact.mean_escape_moves()?),
                minutes(exact.sd_escape_moves()?) / exact.escape_probability().sqrt(),
            ))
        });
        let lost = exact.map(|exact| {
            (
                100.0 * exact.explode_probability(),
                100.0 * (exact.explode_probability() * exact.escape_probability()).sqrt(),
            )
        });
        [
            course(
                "Mean escape time, minutes",
                &|total| {
                    (total.escaped > 0).then(|| minutes(total.escape_moves as f64 / total.escaped as f64))
                },
                mean,
                f64::INFINITY,
            ),
            course(
                "Exploded, %",
                &|total| Some(100.0 * (total.ships - total.escaped) as f64 / total.ships as f64),
                lost,
                100.0,
            ),
        ]
    }

    /// Over the ships that escaped, if any did.
    pub fn mean_escape_minutes(&self) -> Option<Estimate> {
        let escapes = self.tally.escapes();
        let moves = Estimate::of_mean(escapes.mean()?, escapes.sd(), escapes.ships());
        // No voyage is shorter than one move, however wide a small sample's interval.
        Some(moves.map(|moves| self.settings.minutes(moves.max(1.0))))
    }

    pub fn exploded_percent(&self) -> Estimate {
        Estimate::of_percent(self.tally.exploded(), self.tally.ships())
    }

    pub fn json(&self) -> Value {
        let (mean, exploded) = (self.mean_escape_minutes(), self.exploded_percent());
        json!({
            "version": VERSION,
            "seed": self.seed,
            "ships": self.tally.ships(),
            "escaped": self.tally.escaped(),
            "exploded": self.tally.exploded(),
            "exploded_percent": exploded.value,
            "exploded_percent_interval": exploded.interval,
            "mean_escape_minutes": mean.map(|mean| mean.value),
            "mean_escape_minutes_interval": mean.and_then(|mean| mean.interval),
            "total_moves": self.tally.total_moves(),
            "exact": self.exact.as_ref().map(ExactResult::figures),
        })
    }

    /// The estimates with their intervals and exact values, under a heading row.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let (mean, exploded) = (self.mean_escape_minutes(), self.exploded_percent());
        let or_none = |text: Option<String>| text.unwrap_or_else(|| "none".to_owned());
        let range = |interval: Option<[f64; 2]>, show: fn(f64) -> String| {
            or_none(interval.map(|ends| ends.map(show).join(" to ")))
        };
        let mut rows = vec![
            ["", "This fleet", "95% interval"].map(String::from).to_vec(),
            vec![
                "Mean escape time (minutes)".to_owned(),
                or_none(mean.map(|mean| amount(mean.value))),
                range(mean.and_then(|mean| mean.interval), amount),
            ],
            vec!["Exploded".to_owned(), percent(exploded.value), range(exploded.interval, percent)],
        ];
        if let Some(exact) = &self.exact {
            let column = [
                "Exact".to_owned(),
                or_none(exact.mean_escape_minutes().map(amount)),
                exact.percent_text(false),
            ];
            rows.iter_mut().zip(column).for_each(|(row, cell)| row.push(cell));
        }
        rows
    }

    /// What to say where no ship escaped.
    pub fn remark(&self) -> Option<String> {
        if self.tally.escaped() > 0 {
            return None;
        }
        let reason = match &self.exact {
            Some(exact) => exact
                .remark()
                .unwrap_or_else(|| format!("The exact chance of escape is {}.", exact.percent_text(true))),
            None if self.walk.can_escape() => "Escape is possible, though.".to_owned(),
            None => "No exit can be reached.".to_owned(),
        };
        let none = if self.walk.can_escape() || self.exact.is_none() {
            "No ship escaped, so this fleet has no mean escape time."
        } else {
            "No ship escaped."
        };
        Some(format!("{none} {reason}"))
    }

    pub fn headline(&self) -> String {
        let [escaped, exploded] = [self.tally.escaped(), self.tally.exploded()].map(thousands);
        format!("Of {}, {escaped} escaped and {exploded} exploded.", counted(self.tally.ships(), "ship"))
    }

    pub fn text(&self) -> String {
        let no_exact = self.exact.is_none().then(|| {
            let cells = thousands(QUICK_EXACT_CELLS as u64);
            format!("Exact values are left out past {cells} reachable cells; the command exact gives them.")
        });
        let remarks: String =
            self.remark().iter().chain(&no_exact).map(|remark| wrapped(remark) + "\n").collect();
        let moves = counted(self.tally.total_moves(), "move");
        format!(
            "{}\n\n{}\n{remarks}{moves} in all. Seed {}.\n",
            self.headline(),
            table(&self.rows(), 1),
            self.seed
        )
    }
}
