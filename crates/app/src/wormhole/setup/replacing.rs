//! Taking a map, rules or a whole scenario in place of those that the setup has.

use wanderlab_present::wormhole::examples::{EXAMPLES, Example};
use wanderlab_study::wormhole::same_course;
use wanderlab_wormhole::{Map, Settings};

use super::{MapPast, Setup};

impl Setup {
    /// Takes another map whole, as from a file. An example's rules leave with its map.
    pub fn replace_map(&mut self, map: Map) {
        let old = &self.settings.map;
        if *old == map {
            return;
        }
        self.was_replaced |= *old != Map::default() && Example::with_map(old).is_none();
        let example = std::mem::take(&mut self.map_past).example;
        self.edit(|settings| {
            settings.map = map;
            if let Some(example) = example {
                example.take_back_rules(settings);
            }
        });
    }

    /// Takes the map and every rule from `other`, as from an example.
    pub fn replace_course(&mut self, other: Settings) {
        self.replace_all(self.with_own_numbers(other));
    }

    /// Makes every rule the assignment's, and keeps the map.
    pub fn reset_rules(&mut self) {
        let mut usual = self.with_own_numbers(Settings::default());
        usual.map = self.settings.map.clone();
        self.set(usual);
    }

    fn with_own_numbers(&self, mut other: Settings) -> Settings {
        other.ships = self.settings.ships;
        other.runs = self.settings.runs;
        other
    }

    /// Takes every setting from `other`, as from a scenario.
    pub fn replace_all(&mut self, other: Settings) {
        let is_built_in = built_in_settings().any(|built_in| same_course(&built_in, &self.settings));
        self.was_replaced |= !is_built_in && !same_course(&other, &self.settings);
        if other.map != self.settings.map {
            self.map_past = MapPast { example: Example::with_map(&other.map), ..MapPast::default() };
        }
        self.set(other);
    }

    pub fn take_was_replaced(&mut self) -> bool {
        std::mem::take(&mut self.was_replaced)
    }
}

/// The assignment's, and the examples'.
fn built_in_settings() -> impl Iterator<Item = Settings> {
    let examples = EXAMPLES.iter().filter_map(|example| example.settings().ok());
    std::iter::once(Settings::default()).chain(examples)
}
