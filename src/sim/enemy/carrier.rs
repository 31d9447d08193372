//! The carrier: an armoured hull that turns slowly, with weak points round its rim and swarmers inside.

use super::{Enemy, Mood};
use crate::sim::stage::{Arrival, SpawnPoint};
use crate::sim::{DT, EnemyKind};
use glam::{Vec2, Vec3};

pub const WEAK_POINTS: usize = 4;
// In metres.
pub const WEAK_POINT_RADIUS: f32 = 5.5;
pub const WEAK_POINT_DISTANCE: f32 = 22.0;
pub const ARMOUR_RADIUS: f32 = 13.0;
/// Its swarmers' leash is this much longer than its own.
const BROOD_RANGE: f32 = 320.0;
/// The swarmers that it holds.
pub const BROOD: usize = 18;
const LAUNCHED_AT_ONCE: usize = 6;
/// In rad/s.
const SPIN: f32 = 0.3;

pub fn weak_point(carrier: &Enemy, point: usize) -> Vec3 {
    let side = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][point];
    carrier.position + (carrier.heading.rotate(side) * WEAK_POINT_DISTANCE).extend(0.0)
}

/// The weak points still whole, each with its index.
pub fn weak_points(carrier: &Enemy) -> impl Iterator<Item = (usize, Vec3)> {
    (0..WEAK_POINTS)
        .filter(|&point| carrier.weak_points[point] > 0)
        .map(|point| (point, weak_point(carrier, point)))
}

/// The spawn points of a carrier's swarmers. They follow its own, which is at `index`.
pub fn brood(carrier: &SpawnPoint, index: usize) -> [SpawnPoint; BROOD] {
    [SpawnPoint {
        kind: EnemyKind::Swarmer,
        home: carrier.home,
        leash: carrier.leash + BROOD_RANGE,
        sight: EnemyKind::Swarmer.spec().sight,
        is_target: false,
        arrival: Arrival::LaunchedBy(index),
        respawn: None,
    }; BROOD]
}

pub(super) fn spin(carrier: &mut Enemy) {
    carrier.heading =
        (carrier.heading + carrier.heading.perp() * (SPIN * DT)).normalize_or(Vec2::X);
}

pub(super) fn launch(index: usize, enemies: &mut [Enemy], spawns: &[SpawnPoint]) {
    let brood = enemies.iter_mut().zip(spawns).skip(index + 1);
    let aboard = brood
        .take_while(|(_, spawn)| spawn.arrival == Arrival::LaunchedBy(index))
        .filter(|(swarmer, _)| swarmer.mood == Mood::Away);
    for (order, (swarmer, _)) in aboard.take(LAUNCHED_AT_ONCE).enumerate() {
        swarmer.enter(Mood::Due, order as u32 * 6);
    }
}
