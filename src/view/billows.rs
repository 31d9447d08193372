//! Draws billows: small flat-shaded clouds of foam, snow or dust.

use super::models::Model;
use super::palette::{FIRE, Palette};
use super::scene::{FrameContext, Instance, Scene};
use crate::math::smooth_ramp;
use glam::{Mat3, Vec3};
use std::f32::consts::TAU;

/// The colour of what is thrown up from the water or lava, or from dry land.
pub fn colour(palette: &Palette, is_liquid: bool) -> Vec3 {
    let light = (palette.shade + palette.sunlight * 0.7).clamp(Vec3::splat(0.5), Vec3::ONE);
    match is_liquid {
        true if palette.is_molten() => FIRE,
        true => light.lerp(Vec3::ONE, 0.7),
        false => palette.colours().dust * light,
    }
}

/// Draws one billow. `seed`, from 0 to 1, makes the billow tumble differently from its neighbours.
pub fn show(
    scene: &mut Scene,
    frame: &FrameContext,
    at: Vec3,
    radius: f32,
    seed: f32,
    is_liquid: bool,
) {
    // A billow shrinks near the camera, so that it does not hide the ship.
    let radius = radius * smooth_ramp(20.0, 45.0, at.distance(frame.lens.eye));
    if radius > 0.1 && frame.lens.sees(at, radius) {
        let basis =
            Mat3::from_rotation_z(seed * TAU) * Mat3::from_rotation_x(frame.time + seed * 9.0);
        let lamp = colour(&frame.palette, is_liquid);
        scene.place(Model::Billow, Instance::actor(at, basis * radius, lamp));
    }
}
