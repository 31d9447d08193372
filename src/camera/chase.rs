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
/// The most widening. With more, the ship would be too small to steer by.
const MAX_WIDENING: f32 = 7.5;
/// The camera starts to make room for a Wrap this many seconds before a tether touches the post.
const WRAP_FORESIGHT: f32 = 0.6;

#[derive(Clone, Copy, Debug, Default)]
pub struct ChaseView {
    /// How far the camera pulls back. 0 is not at all, and 1 keeps a flanking pack in view.
    pub widening: f32,
    /// The point of a post that a tether is wrapping round, or is about to.
    pub post: Option<Vec3>,
}

impl ChaseView {
    pub fn of(sim: &Simulation) -> Self {
        let ship = &sim.player().ship;
        let space = sim.space();
        let mut view = Self::default();
        if let Some(snag) = sim.player().held.and_then(|held| held.snag) {
            view = Self::of_wrap(snag.solid(), sim);
        }
        for (index, enemy, spawn) in sim.enemies_near(ship.position, RANGE) {
            let ahead = || sim.tether(index).post_ahead(ship.velocity * WRAP_FORESIGHT, space);
            let post =
                enemy.snag.map(|snag| snag.solid()).or_else(|| enemy.station.and_then(|_| ahead()));
            let is_cut =
                spawn.tied_to.is_some() && (ship.dash.is_on() || enemy.mode == EnemyMode::Falling);
            let Self { widening, post } = if let Some(post) = post {
                Self::of_wrap(post, sim)
            } else if is_cut || enemy.is_recoiling() {
                Self { widening: LEASH_MOVE_WIDENING, post: None }
            } else if enemy.station.is_some() {
                Self { widening: FLANKED_WIDENING, post: None }
            } else {
                Self::default()
            };
            view = Self { widening: view.widening.max(widening), post: view.post.or(post) };
        }
        view
    }

    /// The view of a tether that winds round a post, or into a solid that sucks enemies in.
    fn of_wrap(solid: usize, sim: &Simulation) -> Self {
        let ship = &sim.player().ship;
        let centre = sim.space().centre_of(solid);
        let is_post = sim.stage().solids.all()[solid].is_post();
        let post = if is_post { centre.with_z(ship.position.z) } else { centre };
        let passed_by = (ship.position - post).truncate().dot(ship.heading());
        let extra = passed_by.max(0.0) / METRES_PER_WIDENING;
        Self { widening: (WRAP_WIDENING + extra).min(MAX_WIDENING), post: Some(post) }
    }
}
