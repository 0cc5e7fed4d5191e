//! What an inhabitant does when it is drawn: whether it looks for a move, and where it goes.

use super::happiness::{HAPPY, is_as_good, is_better};
use super::neighbourhood::{Gaps, Layout, remoteness};
use crate::board::Place;
use crate::settings::{Metric, Movement, Settings, Staying, Turns};

/// An empty place, as a mover judges it with its own home empty.
pub(crate) struct Prospect {
    pub place: Place,
    pub utility: f64,
    pub gaps_from_home: Gaps,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct RoundRules {
    pub turns: Turns,
    /// The chance that whoever is drawn is restless for that round.
    pub restlessness: f64,
    pub reach: Option<u32>,
    pub movement: Movement,
    pub staying: Staying,
    pub metric: Metric,
    pub noise: f64,
}

impl RoundRules {
    pub fn of(&Settings { turns, restless, reach, movement, staying, metric, noise, .. }: &Settings) -> Self {
        Self { turns, restlessness: restless / 100.0, reach, movement, staying, metric, noise }
    }

    /// Whether someone has a round in the pass that is about to begin.
    pub fn joins_pass(&self, is_happy: bool) -> bool {
        self.turns != Turns::Listed || !is_happy
    }

    /// Otherwise the round passes. Whoever is on a list looks, even if it has become happy since.
    pub fn looks_for_a_move(&self, is_happy: bool, is_restless: bool) -> bool {
        !is_happy || is_restless || self.turns == Turns::Listed
    }

    /// Whether a mover considers a place, or a partner, that far from home. One who wanders may end up anywhere.
    pub fn is_within_reach(&self, gaps: Gaps) -> bool {
        match self.reach {
            Some(reach) if self.movement != Movement::Wander => {
                remoteness(self.metric, gaps) <= remoteness(self.metric, Gaps { rows: reach, columns: 0 })
            }
            _ => true,
        }
    }

    /// Whether home is one of the places that a mover weighs.
    pub fn may_choose_home(&self) -> bool {
        self.movement == Movement::Best && self.staying == Staying::Allowed
    }

    /// What `best` makes of a home of this `utility`. Where nobody may stay, any place beats it and it has no appeal.
    pub fn worth_of_home(&self, utility: f64) -> f64 {
        match self.staying {
            Staying::Allowed => utility,
            Staying::Never => f64::NEG_INFINITY,
        }
    }

    /// Whether a mover would leave home for an empty place of this `utility`, if it saw no other.
    pub fn would_take(&self, utility: f64, at_home: f64, is_restless: bool) -> bool {
        match self.movement {
            Movement::Anywhere | Movement::Wander => true,
            Movement::Random | Movement::Closest => utility == HAPPY,
            Movement::Best if self.noise > 0.0 => true,
            Movement::Best if is_restless => is_as_good(utility, self.worth_of_home(at_home)),
            Movement::Best => is_better(utility, self.worth_of_home(at_home)),
            Movement::Swap => false,
        }
    }

    /// Which of two places that it would take a mover prefers: the one with more of this.
    fn merit(&self, prospect: &Prospect) -> f64 {
        match self.movement {
            Movement::Closest => -f64::from(remoteness(self.metric, prospect.gaps_from_home)),
            Movement::Best => prospect.utility,
            Movement::Random | Movement::Anywhere | Movement::Swap | Movement::Wander => 0.0,
        }
    }

    /// Of the places that a mover sees, those among which it draws lots. A restless one adds its home to the lot
    /// under `best`, if that is as good. Under noise it goes by [`appeal`] instead.
    pub fn favourites(&self, mut seen: Vec<Prospect>, at_home: f64, is_restless: bool) -> Vec<Place> {
        seen.retain(|prospect| self.is_within_reach(prospect.gaps_from_home));
        seen.retain(|prospect| self.would_take(prospect.utility, at_home, is_restless));
        let top = seen.iter().map(|prospect| self.merit(prospect)).fold(f64::MIN, f64::max);
        seen.retain(|prospect| is_as_good(self.merit(prospect), top));
        seen.into_iter().map(|prospect| prospect.place).collect()
    }

    /// The chance that two of different colours trade homes, if their summed utility would change by `gain`.
    pub fn chance_of_trade(&self, gain: f64, is_restless: bool) -> f64 {
        if self.noise > 0.0 {
            1.0 / (1.0 + libm::exp(-gain / self.noise))
        } else if is_better(gain, 0.0) {
            1.0
        } else if is_restless && is_as_good(gain, 0.0) {
            0.5
        } else {
            0.0
        }
    }
}

impl Settings {
    /// Whether the reach keeps anyone from considering some place.
    #[doc(hidden)]
    pub fn has_places_out_of_reach(&self) -> bool {
        !RoundRules::of(self).is_within_reach(Layout::of(self).greatest_gaps())
    }

    /// The longest hop of one who wanders, or else a reach that leaves some place out.
    #[doc(hidden)]
    pub fn longest_stride(&self) -> Option<u32> {
        match self.movement {
            Movement::Wander => Some(self.longest_hop()),
            _ => self.reach.filter(|_| self.has_places_out_of_reach()),
        }
    }
}

/// Under `best` with noise, a mover takes its home or a place that it sees, with a chance in proportion to this.
/// It is 1 at the utility `top`, whose choice alters no proportion.
pub(crate) fn appeal(utility: f64, top: f64, noise: f64) -> f64 {
    libm::exp((utility - top) / noise)
}
