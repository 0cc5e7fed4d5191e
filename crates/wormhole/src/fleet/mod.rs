//! Many ships, flown in squadrons so that memory stays flat and threads cannot change the result.

mod histogram;
mod kernels;
mod squadron;
mod swarm;
mod tally;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use wanderlab_grid::instructions::Instructions;
use wanderlab_grid::thousands;

pub use self::histogram::Histogram;
pub(crate) use self::kernels::Tables;
use self::squadron::Squadron;
pub use self::swarm::Swarm;
pub use self::tally::{Subtotal, Tally};
use crate::{Error, Walk};

/// A fleet on its way.
///
/// To use several threads, give each a [`Fleet::share`], advance them all to their end, and
/// [`Fleet::merge`] them. The tally is the same as from one thread.
#[derive(Debug)]
pub struct Fleet {
    launch: Arc<Launch>,
    /// With its group.
    flying: Option<(usize, Squadron)>,
    tally: Tally,
    moves_made: u64,
}

/// What the shares of a fleet have in common.
#[derive(Debug)]
struct Launch {
    walk: Walk,
    ships: u64,
    seed: u64,
    instructions: Instructions,
    next_squadron: AtomicU64,
}

/// Small fleets still get enough squadrons to share out; a large squadron still fits the cache.
fn squadron_size(ships: u64) -> u64 {
    ships.div_ceil(32).clamp(16, 32_768)
}

impl Launch {
    fn squadrons(&self) -> u64 {
        self.ships.div_ceil(squadron_size(self.ships))
    }

    /// The groups of squadrons whose subtotals are kept.
    fn groups(&self) -> u64 {
        self.squadrons().min(256)
    }

    fn next(&self) -> Option<(usize, Squadron)> {
        let number = self.next_squadron.fetch_add(1, Ordering::Relaxed);
        let first = number * squadron_size(self.ships);
        let members = first..self.ships.min(first + squadron_size(self.ships));
        let group = (number * self.groups() / self.squadrons()) as usize;
        (first < self.ships)
            .then(|| (group, Squadron::new(&self.walk.0, members, self.seed, number, self.instructions)))
    }
}

impl Fleet {
    /// The most ships that a fleet may have.
    pub const MAX_SHIPS: u64 = 1_000_000_000_000;

    /// A fleet at the start. The same walk, number of ships and seed give the same tally.
    ///
    /// # Errors
    /// If `ships` is 0 or more than [`Fleet::MAX_SHIPS`].
    pub fn new(walk: &Walk, ships: u64, seed: u64) -> Result<Self, Error> {
        Self::check_ships(ships)?;
        Ok(Self::from(Arc::new(Launch {
            walk: walk.clone(),
            ships,
            seed,
            instructions: Instructions::chosen(),
            next_squadron: 0.into(),
        })))
    }

    fn from(launch: Arc<Launch>) -> Self {
        Self {
            tally: Tally::new(launch.walk.ends().len(), launch.groups() as usize),
            launch,
            flying: None,
            moves_made: 0,
        }
    }

    pub(crate) fn check_ships(ships: u64) -> Result<(), Error> {
        if (1..=Self::MAX_SHIPS).contains(&ships) {
            return Ok(());
        }
        let (ships, most) = (thousands(ships), thousands(Self::MAX_SHIPS));
        Err(Error::new(format!("a fleet cannot have {ships} ships; choose from 1 to {most}")).about("ships"))
    }

    /// Makes about `work` moves, and tells whether nothing is left for this share to fly.
    pub fn advance(&mut self, work: u64) -> bool {
        let goal = self.moves_made.saturating_add(work);
        loop {
            if self.flying.is_none() {
                self.flying = self.launch.next();
            }
            let Some((group, squadron)) = &mut self.flying else { return true };
            if self.moves_made >= goal {
                return false;
            }
            let (chain, work) = (&self.launch.walk.0, goal - self.moves_made);
            self.moves_made += self.tally.within_group(*group, |tally| squadron.fly(chain, work, tally));
            if squadron.is_home() {
                self.flying = None;
            }
        }
    }

    /// Another hand on the same fleet, which takes squadrons that nobody has begun.
    #[must_use]
    pub fn share(&self) -> Self {
        Self::from(Arc::clone(&self.launch))
    }

    /// Adds the ships of `share`, after flying any that it has left.
    ///
    /// # Errors
    /// If `share` belongs to another fleet.
    pub fn merge(&mut self, mut share: Self) -> Result<(), Error> {
        if !Arc::ptr_eq(&self.launch, &share.launch) {
            return Err(Error::new("only shares of the same fleet can be merged"));
        }
        while !share.advance(u64::MAX) {}
        self.tally.add(&share.tally);
        self.moves_made += share.moves_made;
        Ok(())
    }

    /// The voyages that have ended. Short ones end first, so it is biased until the fleet is done.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// About how many moves have been made, by ships in flight too. It is meant for progress bars.
    #[doc(hidden)]
    pub fn work_done(&self) -> u64 {
        self.moves_made
    }
}
