//! One run, with the history that lets it be plotted and rewound.

use wanderlab_schelling::{Colour, Round, Settings, Town, Until};
use wanderlab_study::Error;
use wanderlab_study::schelling::history::Sample;
use wanderlab_study::schelling::{Chance, sentences};
use web_time::Instant;

/// The work between two looks at the clock: well under a millisecond.
const SLICE: u64 = 40_000;
/// The memory for copies of the town, and what a copy takes for each place.
const KEYFRAME_BYTES: usize = 128 << 20;
const BYTES_A_PLACE: usize = 14;
/// While a run goes on, it gets this many times as long as counting its figures takes.
const REST_FROM_COUNTING: u32 = 10;

/// The figures at one round, beside those of a random board under the rules of that time.
#[derive(Clone, Copy)]
pub struct Moment {
    pub sample: Sample,
    pub chance: Chance,
}

pub struct Run {
    town: Town,
    /// Copies of the town, earliest first, from which any round is replayed. The first is the start.
    keyframes: Vec<Town>,
    keyframe_gap: u64,
    /// Up to the furthest round reached, with gaps that grow, so that they stay few.
    moments: Vec<Moment>,
    now: Moment,
    next_count: Instant,
    furthest: u64,
    /// The round just played, after a step or a move.
    pub last_round: Option<Round>,
    /// Why the run ended, once it has.
    pub explanation: Option<String>,
}

impl Run {
    pub fn new(settings: &Settings, seed: u64) -> Result<Self, Error> {
        let town = Town::new(settings, seed)?;
        let now = Moment { sample: Sample::of(&town), chance: Chance::of(&town) };
        let explanation = town.outcome().map(|_| sentences::explanation(&town));
        let (keyframes, furthest) = (vec![town.clone()], town.rounds());
        Ok(Self {
            town,
            keyframes,
            keyframe_gap: 1,
            moments: vec![now],
            now,
            next_count: Instant::now(),
            furthest,
            last_round: None,
            explanation,
        })
    }

    pub fn town(&self) -> &Town {
        &self.town
    }

    pub fn start(&self) -> &Town {
        &self.keyframes[0]
    }

    pub fn now(&self) -> &Moment {
        &self.now
    }

    pub fn furthest(&self) -> u64 {
        self.furthest
    }

    /// Every moment that was kept, and the present if it is later.
    pub fn history(&self) -> impl Iterator<Item = &Moment> {
        self.moments
            .iter()
            .chain(Some(&self.now).filter(|now| now.sample.round > self.last_moment().sample.round))
    }

    fn last_moment(&self) -> &Moment {
        &self.moments[self.moments.len() - 1]
    }

    pub fn step(&mut self) {
        self.last_round = self.town.step();
        self.record();
    }

    /// Plays one slice towards `round`. Returns true on arrival, or at the end.
    pub fn advance_to(&mut self, round: u64) -> bool {
        if self.town.rounds() < round && self.town.outcome().is_none() {
            self.last_round = None;
            let next_change = self.change_rounds().find(|&due| due > self.town.rounds()).unwrap_or(u64::MAX);
            let stop = round
                .min(self.last_moment().sample.next_round())
                .min(next_change)
                .max(self.town.rounds() + 1);
            self.town.advance_until(Until::Round(stop), SLICE, &mut |_| {});
            self.record();
        }
        self.town.rounds() >= round || self.town.outcome().is_some()
    }

    /// Plays one slice towards the next move. Returns true once it is made, or at the end.
    pub fn advance_to_move(&mut self) -> bool {
        self.last_round = None;
        let arrived =
            self.town.advance_until(Until::NextMove, SLICE, &mut |round| self.last_round = Some(round));
        self.record();
        arrived
    }

    /// Goes to the last keyframe at or before `round`, unless the present is nearer.
    pub fn jump_towards(&mut self, round: u64) -> Result<(), Error> {
        let keyframe =
            self.keyframes.iter().rfind(|keyframe| keyframe.rounds() <= round).unwrap_or(&self.keyframes[0]);
        if round < self.town.rounds() || keyframe.rounds() > self.town.rounds() {
            self.town.restore(keyframe)?;
            (self.last_round, self.explanation) = (None, None);
        }
        Ok(())
    }

    /// Alters the town now. What came after is forgotten, as it will not happen again.
    pub fn change(
        &mut self,
        alter: impl FnOnce(&mut Town) -> Result<(), wanderlab_schelling::Error>,
    ) -> Result<(), Error> {
        let (round, before) = (self.town.rounds(), self.measure());
        alter(&mut self.town)?;
        self.keyframes.truncate(self.keyframes.partition_point(|keyframe| keyframe.rounds() < round).max(1));
        // The plots jump from the figures before the first change at this round to those after the last.
        self.moments.truncate(self.moments.partition_point(|moment| moment.sample.round < round) + 1);
        if self.last_moment().sample.round > round {
            self.moments.pop();
        }
        if self.last_moment().sample.round < round {
            self.moments.push(before);
        }
        self.moments.push(Moment { sample: Sample::of(&self.town), chance: Chance::of(&self.town) });
        (self.furthest, self.last_round, self.explanation) = (round, None, None);
        Ok(())
    }

    pub fn set_max_rounds(&mut self, limit: u64) {
        self.town.set_max_rounds(limit);
        self.explanation = None;
    }

    pub fn change_rounds(&self) -> impl Iterator<Item = u64> {
        self.town.settings().changes.iter().map(|change| change.after_round)
    }

    /// The last moment kept at or before the present.
    fn recent_moment(&self) -> &Moment {
        &self.moments
            [self.moments.partition_point(|moment| moment.sample.round <= self.town.rounds()).max(1) - 1]
    }

    /// Whether the scenario has made a change since that moment.
    fn has_changed(&self) -> bool {
        self.change_rounds().any(|due| due > self.recent_moment().sample.round && due <= self.town.rounds())
    }

    fn measure(&self) -> Moment {
        let chance = if self.has_changed() { Chance::of(&self.town) } else { self.recent_moment().chance };
        Moment { sample: Sample::of(&self.town), chance }
    }

    /// Keeps a moment and a keyframe if one is due.
    fn record(&mut self) {
        let (round, last) = (self.town.rounds(), self.last_moment().sample);
        self.furthest = self.furthest.max(round);
        if round <= last.round
            || (round < last.next_round() && self.town.outcome().is_none() && !self.has_changed())
        {
            return;
        }
        self.moments.push(self.measure());
        let most = (KEYFRAME_BYTES / BYTES_A_PLACE / self.town.board().cells().len()).min(48);
        if most > 2 && round >= self.keyframes[self.keyframes.len() - 1].rounds() + self.keyframe_gap {
            if self.keyframes.len() >= most {
                let mut keep = [true, false].into_iter().cycle();
                self.keyframes.retain(|_| keep.next() == Some(true));
                self.keyframe_gap = round / most as u64 * 2;
            }
            self.keyframes.push(self.town.clone());
        }
    }

    /// Brings the counters and the explanation up to date, once a frame.
    pub fn refresh(&mut self, is_busy: bool) {
        let began = Instant::now();
        if !is_busy || began >= self.next_count {
            self.now = self.measure();
            self.next_count = began + REST_FROM_COUNTING * began.elapsed();
        }
        if self.explanation.is_none() {
            self.explanation = self.town.outcome().map(|_| sentences::explanation(&self.town));
        }
    }

    pub fn inhabitants(&self) -> u64 {
        Colour::BOTH.iter().map(|&colour| u64::from(self.now.sample.figures.inhabitants(colour))).sum()
    }
}
