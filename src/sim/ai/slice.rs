//! What a taut tether does to a ship that touches it. A dashing ship cuts the tether, which is the
//! Slice. Any other ship is damaged by the tether of a tied enemy.

use super::leash::tether_origin;
use crate::content::Feat;
use crate::sim::geometry::Tether;
use crate::sim::state::DamageSource;
use crate::sim::step::Step;
use crate::sim::{Enemy, EnemyMode, Event};
use glam::Vec3;

/// A dashing ship cuts a taut tether from this many metres away.
pub const SLICE_REACH: f32 = 10.0;
/// A chasing enemy's tether is taut when the enemy has used this fraction of its leash.
const TAUT_FRACTION: f32 = 0.7;
/// The speed at which an enemy flies away from its cut tether, in m/s.
const RELEASE_SPEED: f32 = 45.0;

pub fn resolve(step: &mut Step, index: usize) {
    let ship = &step.state.player.ship;
    let enemy = &step.state.enemies[index];
    let spawn = &step.spawns[index];
    let is_taut = match spawn.tied_to {
        Some(_) => enemy.holds_tether_taut(),
        None => {
            ship.cuts_tethers()
                && enemy.mode.is_hostile()
                && enemy.snag.is_none()
                && spawn.can_be_snapped()
                && spawn.leash_used(enemy.position) > TAUT_FRACTION
        }
    };
    if !is_taut {
        return;
    }
    let origin = tether_origin(spawn, step.spawns, step.space);
    let end = enemy.position;
    let at = Tether { origin, end }.nearest_point(ship.position);
    let gap = at.distance(ship.position);
    if ship.cuts_tethers() && gap < SLICE_REACH {
        cut(step, index, at);
    } else if gap < ship.spec().radius {
        step.damage_ship(DamageSource::Tether, at);
    }
}

/// Cuts an enemy's tether at the point `at`.
pub fn cut(step: &mut Step, index: usize, at: Vec3) {
    let origin = tether_origin(&step.spawns[index], step.spawns, step.space);
    let end = step.state.enemies[index].position;
    let enemy = &mut step.state.enemies[index];
    enemy.enter(EnemyMode::Falling, Enemy::FALL_TICKS);
    enemy.velocity = (end - origin).normalize_or_zero() * RELEASE_SPEED;
    step.events.push(Event::TetherCut { at, origin, end });
    step.award_leash_move(Feat::Slice, index);
}
