//! How the camera makes room for the enemies that chase the ship, and for leash moves.

use crate::sim::{EnemyMode, Simulation};
use glam::Vec3;

/// The camera makes room for the enemies that are within this many metres of the ship.
const RANGE: f32 = 150.0;
const FLANKED_WIDENING: f32 = 1.0;
/// The widening for a Snap or a Slice.
const LEASH_MOVE_WIDENING: f32 = 2.6;
/// A Wrap needs the most room, because the ship has passed the post before the enemy hits the post.
const WRAP_WIDENING: f32 = 4.6;
/// The widening for a Wrap grows by 1 for each this many metres by which the ship has passed the post.
const METRES_PER_WIDENING: f32 = 10.0;
/// The camera starts to make room for a Wrap this many seconds before a tether touches the post.
const WRAP_FORESIGHT: f32 = 0.6;

#[derive(Clone, Copy, Debug, Default)]
pub struct ChaseView {
    /// How far the camera pulls back. 0 is not at all, and 1 holds a flanking pack.
    pub widening: f32,
    /// The point of a post that a tether is wrapping round, or is about to.
    pub post: Option<Vec3>,
}

impl ChaseView {
    pub fn of(sim: &Simulation) -> Self {
        let ship = &sim.player().ship;
        let space = sim.space();
        let mut view = Self::default();
        for (index, enemy, spawn) in sim.enemies() {
            if enemy.position.distance_squared(ship.position) > RANGE * RANGE {
                continue;
            }
            let ahead = || sim.tether(index).post_ahead(ship.velocity * WRAP_FORESIGHT, space);
            let post =
                enemy.snag.map(|snag| snag.solid()).or_else(|| enemy.station.and_then(|_| ahead()));
            let post = post.map(|post| space.centre_of(post).with_z(ship.position.z));
            let is_cut =
                spawn.tied_to.is_some() && (ship.dash.is_on() || enemy.mode == EnemyMode::Falling);
            let widening = if let Some(post) = post {
                let passed_by = (ship.position - post).truncate().dot(ship.heading());
                WRAP_WIDENING + passed_by.clamp(0.0, RANGE / 2.0) / METRES_PER_WIDENING
            } else if is_cut || enemy.is_recoiling() {
                LEASH_MOVE_WIDENING
            } else if enemy.station.is_some() {
                FLANKED_WIDENING
            } else {
                0.0
            };
            view = Self { widening: view.widening.max(widening), post: view.post.or(post) };
        }
        view
    }
}
