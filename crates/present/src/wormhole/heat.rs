//! A value for each cell, as colours.

use std::collections::BTreeMap;
use std::sync::Arc;

use wanderlab_study::wormhole::what_if::Aim;
use wanderlab_study::wormhole::{FIELDS, Solution};
use wanderlab_wormhole::{Cell, Field, Fields, Map, Position, Settings, WhatIf};

use crate::picture::{Rgb, colours};
use crate::words::{amount, percent};

/// What a heat map shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    Field(Field),
    /// The answer at the start, if this cell were an exit.
    WhatIf(Aim),
}

impl Layer {
    pub fn all() -> impl Iterator<Item = Self> {
        FIELDS
            .into_iter()
            .map(|(_, field)| Self::Field(field))
            .chain([Aim::Ships, Aim::Time].map(Self::WhatIf))
    }

    /// Its title, and what it means.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Field(Field::EscapeProbability) => {
                ("Chance of escape", "The chance that a ship on this cell gets out.")
            }
            Self::Field(Field::MeanMoves) => {
                ("Mean time", "The mean minutes until a voyage from this cell ends, however it does.")
            }
            Self::Field(Field::MeanEscapeMoves) => {
                ("Mean escape time", "The mean minutes from this cell, of the ships that get out.")
            }
            Self::Field(_) => (
                "Visits",
                "How often a ship from the start is on this cell, on average. A move into a wall counts.",
            ),
            Self::WhatIf(Aim::Ships) => (
                "With an exit here: chance of escape",
                "The share of the fleet that would get out if this cell were an exit.",
            ),
            Self::WhatIf(Aim::Time) => (
                "With an exit here: mean escape time",
                "The fleet's mean escape time in minutes, if this cell were an exit.",
            ),
        }
    }

    fn is_chance(self) -> bool {
        matches!(self, Self::Field(Field::EscapeProbability) | Self::WhatIf(Aim::Ships))
    }

    fn is_time(self) -> bool {
        !self.is_chance() && self != Self::Field(Field::Visits)
    }
}

#[derive(Clone, Debug)]
enum CellValues {
    Fields(Arc<Fields>, Field),
    Cells(BTreeMap<Position, f64>),
    /// In reading order with NaN for none, and the number of columns.
    Grid(Vec<f64>, u32),
}

/// One layer of one map. Its values are percentages, minutes or visits.
#[derive(Clone, Debug)]
pub struct Heat {
    pub layer: Layer,
    source: CellValues,
    /// Turns a chance or moves into those units.
    unit: f64,
    /// The values at the two ends of the colours, and whether these go by ratios. `None` without any value.
    scale: Option<([f64; 2], bool)>,
}

impl Heat {
    /// `None` if what the layer needs was not worked out.
    pub fn of(solution: &Solution, layer: Layer) -> Option<Self> {
        let settings = &solution.answer.settings;
        match layer {
            Layer::Field(field) => solution.fields.as_ref().map(|fields| {
                let values = CellValues::Fields(Arc::clone(fields), field);
                Self::new(layer, values, fields.on_open_cells(field), settings)
            }),
            Layer::WhatIf(aim) => {
                solution.what_if.as_ref().map(|exits| Self::of_what_if(exits, aim, settings))
            }
        }
    }

    /// From the field's value for each cell in reading order, with NaN for none.
    pub fn of_grid(values: &[f64], field: Field, settings: &Settings) -> Self {
        let on_open_cells: Vec<f64> = (settings.map.cells().zip(values))
            .filter(|&((_, cell), value)| cell == Cell::Open && !value.is_nan())
            .map(|(_, &value)| value)
            .collect();
        let source = CellValues::Grid(values.to_vec(), settings.map.columns());
        Self::new(Layer::Field(field), source, on_open_cells.iter().copied(), settings)
    }

    fn of_what_if(exits: &[WhatIf], aim: Aim, settings: &Settings) -> Self {
        let value = |exit: &WhatIf| {
            if aim == Aim::Ships { Some(exit.escape_probability) } else { exit.mean_escape_moves }
        };
        let cells = exits.iter().filter_map(|exit| Some((exit.position, value(exit)?))).collect();
        Self::new(Layer::WhatIf(aim), CellValues::Cells(cells), exits.iter().filter_map(value), settings)
    }

    fn new(
        layer: Layer,
        source: CellValues,
        values: impl Iterator<Item = f64> + Clone,
        settings: &Settings,
    ) -> Self {
        let unit = if layer.is_chance() {
            100.0
        } else if layer.is_time() {
            settings.minutes(1.0)
        } else {
            1.0
        };
        // Rounding keeps the last bits, which differ between processors, from showing as a pattern.
        let values = values.map(move |value| value * unit);
        let steady = |value: f64| format!("{value:.6e}").parse().unwrap_or(value);
        let (low, high) =
            (values.clone().reduce(f64::min).map(steady), values.clone().reduce(f64::max).map(steady));
        let scale = low.zip(high).map(|(low, high)| {
            // If most cells would be lost in the darkest colour, ratios show more.
            let is_faint = |value: &f64| *value < high / 100.0;
            let least_above_0 =
                values.clone().filter(|&value| value > 0.0).reduce(f64::min).map_or(high, steady);
            let by_ratios =
                least_above_0 < high && 2 * values.clone().filter(is_faint).count() > values.clone().count();
            ([if by_ratios { least_above_0 } else { low }, high], by_ratios)
        });
        Self { layer, source, unit, scale }
    }

    pub fn value(&self, at: Position) -> Option<f64> {
        let value = match &self.source {
            CellValues::Fields(fields, field) => fields.get(*field, at),
            CellValues::Cells(cells) => cells.get(&at).copied(),
            CellValues::Grid(values, columns) => {
                values.get((at.row * columns + at.column) as usize).copied().filter(|value| !value.is_nan())
            }
        };
        value.map(|value| value * self.unit)
    }

    /// The value at `at`, with its unit.
    pub fn describe(&self, at: Position) -> Option<String> {
        self.value(at).map(|value| match self.layer {
            layer if layer.is_chance() => percent(value),
            layer => format!("{} {}", amount(value), if layer.is_time() { "minutes" } else { "visits" }),
        })
    }

    /// Ends keep their own look, except as places for a new exit.
    pub fn colour(&self, map: &Map, at: Position) -> Option<Rgb> {
        let (extent, by_ratios) = self.scale?;
        let value = self
            .value(at)
            .filter(|_| map.get(at) == Some(Cell::Open) || matches!(self.layer, Layer::WhatIf(_)))?;
        Some(if by_ratios {
            colours::scale(libm::log(value.max(extent[0])), extent.map(libm::log))
        } else {
            colours::scale(value, extent)
        })
    }

    /// Labels for evenly spaced points of the colour scale, from dark to light. There is one if all cells
    /// are alike, and none if no cell has a value.
    pub fn legend(&self) -> Vec<String> {
        let Some(([low, high], by_ratios)) = self.scale else { return Vec::new() };
        let at = |along: f64| {
            if by_ratios {
                libm::exp(libm::log(low) + along * (libm::log(high) - libm::log(low)))
            } else {
                low + along * (high - low)
            }
        };
        let sign = if self.layer.is_chance() { "%" } else { "" };
        let label = |step: u8| {
            let value = at(f64::from(step) / 4.0);
            let rounded: f64 = format!("{value:.2e}").parse().unwrap_or(value);
            if rounded != 0.0 && rounded < 1e-3 {
                format!("{value:.0e}{sign}")
            } else {
                crate::words::brief(rounded) + sign
            }
        };
        (0..if high > low { 5 } else { 1 }).map(label).collect()
    }

    /// Whether equal steps of colour are equal ratios, and not equal differences.
    pub fn is_by_ratios(&self) -> bool {
        self.scale.is_some_and(|(_, by_ratios)| by_ratios)
    }
}
