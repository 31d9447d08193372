//! Draws the upgrades that have a shape: the ring shield, the allied drone and the cutting wake.

use crate::content::EnemyKind;
use crate::math::{ramp, smooth_ramp};
use crate::run::Pose;
use crate::sim::DT;
use crate::view::models::Model;
use crate::view::palette::{PLAYER, PRIZE};
use crate::view::scene::{FrameContext, Instance, Scene};
use crate::view::sprite::{Shape, Sprite, Tint};
use glam::Vec3;

const ALLY_SCALE: f32 = 0.55;
const WAKE_SEGMENTS: u32 = 8;

pub fn show(scene: &mut Scene, frame: &FrameContext, pose: Pose) {
    let ship = &frame.sim.player().ship;
    let effects = &ship.upgrades.effects;
    let lens = &frame.lens;
    if ship.hull == 0 {
        return;
    }
    if effects.has_ring_shield {
        scene.sprite(Sprite::facing(
            lens,
            pose.position,
            7.0,
            Tint::light(PRIZE, 0.4),
            Shape::HALO,
        ));
    }
    if let Some(at) = ship.ally() {
        let at = at + (pose.position - ship.position) + Vec3::Z * 0.6 * (frame.time * 3.0).sin();
        let size = ALLY_SCALE * ramp(0.0, 0.3, effects.ally_ticks as f32 * DT);
        let instance = Instance::actor(at, pose.angles.matrix() * size, PLAYER);
        scene.place(Model::Enemy(EnemyKind::Chaser), instance.flashing(0.45));
        scene.sprite(Sprite::facing(lens, at, 9.0 * size, Tint::light(PLAYER, 0.8), Shape::GLOW));
    }
    let Some(wake) = effects.wake else { return };
    let strength = ramp(0.0, 1.0, wake.ticks_left as f32 * DT);
    for segment in 0..WAKE_SEGMENTS {
        let [from, to] = [segment, segment + 1]
            .map(|end| wake.from.lerp(wake.to, end as f32 / WAKE_SEGMENTS as f32));
        let fade_in = smooth_ramp(6.0, 14.0, lens.eye.distance(from.midpoint(to)));
        scene.backdrop(Sprite::bar(
            lens,
            from,
            to,
            1.6,
            Tint::light(PLAYER, 0.8 * strength * fade_in),
        ));
    }
}
