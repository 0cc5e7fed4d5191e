//! What is known of a map without flying on it.

use wanderlab_present::wormhole::text::is_shielded;
use wanderlab_study::wormhole::{
    EndShare, ExactResult, QUICK_EXACT_CELLS, Solution, Wanted, as_fleet, solve,
};
use wanderlab_study::{Error, Job, Result};
use wanderlab_wormhole::{Position, Settings};

use crate::shared::Shared;

#[derive(Clone)]
pub struct Answers {
    pub settings: Shared<Settings>,
    /// Why a single ship cannot fly, if it cannot.
    pub ship_problem: Option<Error>,
    /// The same for a fleet.
    pub fleet_problem: Option<Error>,
    /// For a fleet's ships.
    pub solution: Result<Solution>,
    /// The single ship's mean moves, if they came quickly.
    pub ship_mean_moves: Option<f64>,
    /// Whether the map has antimatter that is a wall to the single ship.
    pub is_ship_shielded: bool,
    /// What `solution` was asked to hold.
    wanted: Wanted,
    /// In reading order.
    ends: Vec<EndShare>,
}

impl Answers {
    pub fn work_out(settings: Shared<Settings>, wanted: Wanted) -> Job<'static, Self> {
        // A fleet may be flown beside any answer.
        let solving = solve(Settings::clone(&settings), Wanted { skewness: true, ..wanted }).caught();
        solving
            .map(move |solution| Self::of(settings, wanted, solution))
            .map(Self::with_ship_problem)
            .then(|answers, _| Ok(answers.with_shielded_ship()))
    }

    fn of(settings: Shared<Settings>, wanted: Wanted, solution: Result<Solution>) -> Self {
        let answer = solution.as_ref().ok().map(|solution| &solution.answer);
        let fleet_problem = match answer {
            Some(_) => None,
            None => settings.walk(settings.fleet_antimatter()).err().map(Error::from),
        };
        Self {
            ship_problem: None,
            fleet_problem,
            ship_mean_moves: answer.map(|answer| answer.exact.mean_moves()),
            is_ship_shielded: is_shielded(&settings),
            ends: answer.map(ExactResult::ends).unwrap_or_default(),
            settings,
            solution,
            wanted,
        }
    }

    fn with_ship_problem(self) -> Self {
        let ship_problem = self.settings.walk(self.settings.ship_antimatter()).err().map(Error::from);
        Self { ship_problem, ..self }
    }

    /// A shielded ship walks another way than the fleet's, which takes a second solve.
    fn with_shielded_ship(self) -> Job<'static, Self> {
        let Some(for_fleet) = self.exact().filter(|_| self.is_ship_shielded) else { return Job::ready(self) };
        if for_fleet.walk.open_cells() > QUICK_EXACT_CELLS {
            return Job::ready(Self { ship_mean_moves: None, ..self });
        }
        solve(as_fleet(&self.settings), Wanted::default()).caught().map(move |for_ship| {
            let ship_mean_moves = for_ship.ok().map(|for_ship| for_ship.answer.exact.mean_moves());
            Self { ship_mean_moves, ..self }
        })
    }

    /// For work that broke off.
    pub fn failed(settings: Shared<Settings>, error: Error) -> Self {
        Self {
            settings,
            ship_problem: None,
            fleet_problem: None,
            solution: Err(error),
            ship_mean_moves: None,
            is_ship_shielded: false,
            wanted: Wanted::default(),
            ends: Vec::new(),
        }
    }

    /// The same answers under settings that have the same walk.
    pub fn under(&self, settings: &Shared<Settings>) -> Self {
        let mut answers = Self { settings: settings.clone(), ..self.clone() };
        if let Ok(solution) = &mut answers.solution {
            solution.answer.settings = Settings::clone(settings);
        }
        answers
    }

    /// Whether solving again for `wanted` would add nothing.
    pub fn include(&self, wanted: Wanted) -> bool {
        let lacks_fields = wanted.fields && !self.wanted.fields;
        let lacks_what_if = wanted.what_if && !self.wanted.what_if;
        self.solution.is_err() || !(lacks_fields || lacks_what_if)
    }

    pub fn exact(&self) -> Option<&ExactResult> {
        self.solution.as_ref().ok().map(|solution| &solution.answer)
    }

    /// The voyages that end at `position`, if that is an end.
    pub fn end_at(&self, position: Position) -> Option<EndShare> {
        let index = self.ends.binary_search_by_key(&position, EndShare::position).ok()?;
        Some(self.ends[index])
    }
}
