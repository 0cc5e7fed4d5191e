//! A fleet flown again, to be watched.

use egui::Ui;
use wanderlab_present::wormhole::animation::swarm_counts;
use wanderlab_study::wormhole::FleetResult;
use wanderlab_wormhole::Swarm;

/// The most moves in one frame.
const STEP: u64 = 1 << 20;

/// With the seconds that it has been showing.
#[derive(Default)]
pub struct FleetReplay(Option<(Swarm, f64)>);

impl FleetReplay {
    pub fn swarm(&self) -> Option<&Swarm> {
        self.0.as_ref().map(|(swarm, _)| swarm)
    }

    /// It begins at two moves a second, and speeds up so that a typical voyage is over in about ten.
    pub fn show(&mut self, ui: &mut Ui, fleet: &FleetResult) {
        let button = ui.button(if self.0.is_some() { "Stop the replay" } else { "Replay" });
        if button
            .accessible_name(if self.0.is_some() { "Stop the fleet's replay" } else { "Replay the fleet" })
            .clicked()
        {
            self.0 =
                self.0.is_none().then(|| (Swarm::new(&fleet.walk, fleet.settings.ships, fleet.seed), 0.0));
        }
        let Some((swarm, seconds)) = &mut self.0 else { return };
        *seconds += f64::from(ui.input(|input| input.stable_dt).min(0.25));
        let typical = fleet.tally.total_moves() as f64 / fleet.tally.ships() as f64;
        swarm.advance((2.0 * *seconds + typical.max(20.0).powf(*seconds / 10.0) - 1.0) as u64, STEP);
        ui.label(swarm_counts(&fleet.settings, swarm).join(": "));
        self.0.take_if(|(swarm, _)| swarm.flying() == 0);
        ui.ctx().request_repaint();
    }
}
