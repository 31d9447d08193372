//! Draws the neck of a serpent: a chain of segments from the surface under its home to its head.

use crate::math::lerp;
use crate::sim::Enemy;
use crate::sim::stage::SpawnPoint;
use crate::view::models::Model;
use crate::view::palette::THREAT;
use crate::view::scene::{FrameContext, Instance, Scene};
use glam::{Mat3, Vec3};

/// The length of the model of one segment, in metres.
const MODEL_LENGTH: f32 = 18.0;
/// The usual distance between two segments, in metres. The segments overlap, so a bend has no gap.
const SPACING: f32 = 8.0;
const MAX_SEGMENTS: f32 = 26.0;
/// A slack neck bows this many metres backwards and to each side.
const BOW: f32 = 29.0;

pub fn show(scene: &mut Scene, frame: &FrameContext, enemy: &Enemy, spawn: &SpawnPoint) {
    let home = spawn.home - spawn.home_velocity * frame.lag;
    let root = home.with_z(frame.sim.stage().terrain.height(home.truncate()));
    let back = -enemy.heading.extend(0.0);
    let head = enemy.position - enemy.velocity * frame.lag + back * spawn.kind.spec().radius * 0.6;
    let slack = 1.0 - spawn.leash_used(enemy.position);
    // A slack neck is curved like an S.
    let side = enemy.heading.perp().extend(0.0) * (1.0 + 0.3 * (frame.time * 1.7).sin());
    let controls = [
        root,
        root.lerp(home, 0.45) + (side - back / 2.0) * BOW * slack,
        root.lerp(home, 0.8) + (back - side) * BOW * slack,
        head,
    ];
    let point = |fraction: f32| {
        let [a, b, c] = [0, 1, 2].map(|it| controls[it].lerp(controls[it + 1], fraction));
        a.lerp(b, fraction).lerp(b.lerp(c, fraction), fraction)
    };
    let length = root.distance(home) + home.distance(head);
    let count = (length / SPACING).clamp(2.0, MAX_SEGMENTS) as u32;
    for segment in 0..count {
        let [from, to] = [segment, segment + 1].map(|end| point(end as f32 / count as f32));
        let along = to - from;
        // The segments keep the head's left side, so that the belly plates stay in one line.
        let forward = along.normalize_or(Vec3::Z);
        let up = forward.cross(enemy.heading.perp().extend(0.0)).normalize_or(Vec3::Z);
        let girth = lerp(1.3, 1.05, segment as f32 / count as f32);
        let scale = Vec3::new(along.length() * 1.45 / MODEL_LENGTH, girth, girth);
        let basis = Mat3::from_cols(forward, up.cross(forward), up) * Mat3::from_diagonal(scale);
        scene
            .place(Model::EnemyPart(spawn.kind), Instance::actor(from.midpoint(to), basis, THREAT));
    }
}
