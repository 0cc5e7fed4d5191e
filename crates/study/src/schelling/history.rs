//! A run's figures over time.

use std::io::{self, Write};

use wanderlab_schelling::{Colour, Figures, Town, Turns, Until};

use super::figure_values;
use crate::measures::FIGURES;

/// The figures at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub round: u64,
    /// `None` where turns have no passes.
    pub pass: Option<u64>,
    pub moves: u64,
    pub figures: Figures,
}

fn has_passes(town: &Town) -> bool {
    town.settings().turns != Turns::Random
}

impl Sample {
    pub fn of(town: &Town) -> Self {
        let pass = has_passes(town).then(|| town.passes());
        Self { round: town.rounds(), pass, moves: town.moves(), figures: town.figures() }
    }

    /// The round of the next sample. The gaps grow with the run, so an endless one has few samples.
    pub fn next_round(&self) -> u64 {
        let inhabitants: u32 = Colour::BOTH.map(|colour| self.figures.inhabitants(colour)).iter().sum();
        self.round + (u64::from(inhabitants) / 16).max(self.round / 32).max(1)
    }

    /// When `history.csv` takes its next row.
    pub fn next(&self) -> Until {
        if self.pass.is_some() { Until::EndOfPass } else { Until::Round(self.next_round()) }
    }

    /// Writes the header line of `history.csv`.
    pub fn write_header(town: &Town, file: &mut dyn Write) -> io::Result<()> {
        writeln!(
            file,
            "round,{}moves,{}",
            if has_passes(town) { "pass," } else { "" },
            FIGURES.map(|figure| figure.name).join(",")
        )
    }

    pub fn write_row(&self, file: &mut dyn Write) -> io::Result<()> {
        write!(file, "{},", self.round)?;
        self.pass.map_or(Ok(()), |pass| write!(file, "{pass},"))?;
        write!(file, "{}", self.moves)?;
        for value in figure_values(&self.figures) {
            write!(file, ",{}", value.map_or(String::new(), |value| value.to_string()))?;
        }
        writeln!(file)
    }
}
