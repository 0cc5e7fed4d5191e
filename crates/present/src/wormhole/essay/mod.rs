//! The written analysis: an essay on several fleets flown on one map.
//!
//! The map can be anything, so each sentence is true of every map or guarded by a check of the figures.

mod evidence;
mod layout;
mod measure;
mod page;
mod phrases;
mod sections;

use wanderlab_study::wormhole::Analysis;

use self::evidence::Evidence;
use self::layout::Layout;

pub fn essay(Analysis { settings, walk, seed, record, exact, what_if }: &Analysis) -> String {
    let (layout, exact) = (&Layout::survey(&settings.map, walk), exact.as_ref());
    sections::essay(&Evidence { settings, walk, seed: *seed, layout, record, exact, what_if })
}
