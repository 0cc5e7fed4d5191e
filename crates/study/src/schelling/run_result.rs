//! A finished run, as figures and in words.

use serde_json::{Value, json};
use wanderlab_schelling::{Colour, Figures, Outcome, Town};

use super::{Chance, sentences};
use crate::control::{Control, Total};
use crate::measures::{self, FIGURES, MEASURES, Measures};
use crate::picture::board::Snapshot;
use crate::setting::number;
use crate::words::{decimal, table, wrapped};
use crate::{Error, VERSION};

/// The basic figures, in the order of [`FIGURES`].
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
    /// The expected figures, in the order of [`FIGURES`].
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
    pub start_board: Snapshot,
    pub start: Figures,
    pub end: Figures,
    /// For the counts and rules at the start.
    pub chance: Chance,
    /// At the start, at the end and under random placement, once they have been asked for.
    pub measures: Option<[Measures; 3]>,
}

impl RunResult {
    /// The result before the first round.
    pub fn at_start(town: Town, seed: u64) -> Self {
        let (start_board, start) = (Snapshot::of(&town), town.figures());
        Self { seed, start_board, start, end: start, chance: Chance::of(&town), town, measures: None }
    }

    /// Adds the researchers' measures.
    pub fn measure(&mut self, control: &Control) -> Result<(), Error> {
        control.begin("Measuring", "", Total::Unknown);
        let (settings, start) = (self.town.settings(), &self.start_board.board);
        let [at_start, at_end] = [start, self.town.board()].map(|board| measures::of_board(board, settings));
        self.measures = Some([at_start, at_end, measures::under_random_placement(start, settings, control)?]);
        Ok(())
    }

    fn columns(&self) -> [[Option<f64>; 5]; 3] {
        [figure_values(&self.start), figure_values(&self.end), self.chance.values()]
    }

    /// Each figure, and each measure if they were asked for: at the start, at the end and by chance.
    fn readings(&self) -> impl Iterator<Item = (measures::Measure, [Option<f64>; 3])> {
        let (figures, measures) = (self.columns(), self.measures.iter());
        let figures = FIGURES
            .into_iter()
            .enumerate()
            .map(move |(index, figure)| (figure, figures.map(|column| column[index])));
        figures.chain(measures.flat_map(|columns| {
            MEASURES
                .into_iter()
                .enumerate()
                .map(|(index, measure)| (measure, columns.map(|column| column[index])))
        }))
    }

    /// All of [`Self::readings`], under a heading row.
    pub(crate) fn all_rows(&self) -> Vec<Vec<String>> {
        let row = |(measure, values): (measures::Measure, [Option<f64>; 3])| {
            std::iter::once(measure.label.to_owned()).chain(values.map(|value| measure.show(value))).collect()
        };
        self.rows().into_iter().take(1).chain(self.readings().map(row)).collect()
    }

    pub fn json(&self) -> Value {
        let [start, end, chance] = [0, 1, 2].map(|column| {
            self.readings()
                .map(|(measure, values)| (measure.name, values[column].map(number)))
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
        let rows = [self.rows(), self.all_rows().split_off(1 + FIGURES.len())].concat();
        format!("{settings}\n\n{outcome}\n\n{}\nSeed {}.\n", table(&rows, 1), self.seed)
    }
}
