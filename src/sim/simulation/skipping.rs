//! Starts a flight in the middle of a level, for a test in the editor.

use super::Simulation;
use crate::sim::axes::Angles;
use crate::sim::flying::motion;
use crate::sim::stage::Arrival;
use glam::Vec3;

impl Simulation {
    /// Moves the ship of a new simulation to `position`, as if the ship had flown there. The flight
    /// begins in the objective with the index `objective`, and the first `rings_taken` rings count
    /// as taken.
    pub fn skip_to(&mut self, position: Vec3, yaw: f32, objective: usize, rings_taken: usize) {
        let Self { stage, state, .. } = self;
        state.player.ship.position = motion::confine(position, stage);
        state.player.ship.angles = Angles::level(yaw);
        state.objective_index = objective.min(stage.final_index());
        state.rings_taken[..rings_taken].fill(true);
        state.player.last_ring = rings_taken.checked_sub(1);
        state.player.goal = None;
        state.release_enemies(Arrival::WithObjective(state.objective_index), stage);
        self.settle();
    }
}
