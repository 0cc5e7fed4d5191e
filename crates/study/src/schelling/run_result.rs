//! A finished run, as figures and in words.

use serde_json::{Value, json};
use wanderlab_schelling::{Board, Colour, Figures, Outcome, Town};

use super::{Chance, sentences};
use crate::VERSION;
use crate::setting::number;
use crate::words::{decimal, table, wrapped};

/// The basic figures' names in JSON and CSV.
pub const FIGURE_NAMES: [&str; 5] =
    ["unhappy_reds", "unhappy_greens", "same_percent", "same_percent_reds", "same_percent_greens"];

/// The basic figures, in the order of [`FIGURE_NAMES`].
pub fn figure_values(figures: &Figures) -> [Option<f64>; 5] {
    let [reds, greens] = Colour::BOTH.map(|colour| Some(f64::from(figures.unhappy(colour))));
    [
        reds,
        greens,
        figures.same_percent(),
        figures.same_percent_of(Colour::Red),
        figures.same_percent_of(Colour::Green),
    ]
}

/// Two columns of figures and one of expected figures, as text. The rows are the unhappy and then the
/// same-colour share, each overall, of reds and of greens.
pub fn figure_rows(columns: [[Option<f64>; 5]; 3]) -> [[String; 3]; 6] {
    std::array::from_fn(|row| {
        std::array::from_fn(|column| {
            let [reds, greens, shares @ ..] = columns[column];
            let text = match [reds.zip(greens).map(|(reds, greens)| reds + greens), reds, greens].get(row) {
                Some(count) => count.map(|count| decimal(count, usize::from(column == 2))),
                None => shares[row - 3].map(|share| decimal(share, 1) + "%"),
            };
            text.unwrap_or_else(|| "none".to_owned())
        })
    })
}

impl Chance {
    /// The expected figures, in the order of [`FIGURE_NAMES`].
    pub fn values(&self) -> [Option<f64>; 5] {
        let ([reds, greens], [same_reds, same_greens]) = (self.unhappy, self.same_percent_of);
        [Some(reds), Some(greens), self.same_percent, same_reds, same_greens]
    }
}

#[derive(Clone, Debug)]
pub struct RunResult {
    pub seed: u64,
    /// At its end.
    pub town: Town,
    pub start_board: Board,
    pub start: Figures,
    pub end: Figures,
    /// For the counts and rules at the start.
    pub chance: Chance,
}

impl RunResult {
    fn columns(&self) -> [[Option<f64>; 5]; 3] {
        [figure_values(&self.start), figure_values(&self.end), self.chance.values()]
    }

    pub fn json(&self) -> Value {
        let [start, end, chance] = self.columns().map(|values| {
            FIGURE_NAMES
                .into_iter()
                .zip(values.map(|value| Value::from(value.map(number))))
                .collect::<Value>()
        });
        json!({
            "version": VERSION,
            "seed": self.seed,
            "outcome": self.town.outcome().map(Outcome::name),
            "rounds": self.town.rounds(),
            "moves": self.town.moves(),
            "start": start,
            "end": end,
            "random_placement": chance,
        })
    }

    /// The basic figures, under a heading row.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let labels = ["Unhappy", "  reds", "  greens", "Same-colour neighbours", "  of reds", "  of greens"];
        let mut rows = vec![["", "Start", "End", "Random placement"].map(String::from).to_vec()];
        rows.extend(labels.map(|label| vec![label.to_owned()]));
        rows[1..].iter_mut().zip(figure_rows(self.columns())).for_each(|(row, cells)| row.extend(cells));
        rows
    }

    pub fn text(&self) -> String {
        let settings = wrapped(&sentences::settings(self.town.settings()).join(" "));
        let outcome =
            wrapped(&format!("{} {}", sentences::headline(&self.town), sentences::explanation(&self.town)));
        format!("{settings}\n\n{outcome}\n\n{}\nSeed {}.\n", table(&self.rows(), 1), self.seed)
    }
}
