//! The shadows of what flies.

use crate::math::{lerp, ramp, rgb};
use crate::sim::geometry::Bounds;
use crate::view::scene::{FrameContext, Scene};
use crate::view::sprite::{Ink, Shape, Sprite};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// Shadows are drawn this far from the camera, in metres.
const SHADOW_RANGE: f32 = 520.0;

/// A shadow straight below, whatever the sun: it is there to tell the player where a thing is.
pub fn cast_shadow(scene: &mut Scene, frame: &FrameContext, at: Vec3, along: Vec2, width: f32) {
    let nearness = ramp(SHADOW_RANGE, SHADOW_RANGE * 0.6, at.distance(frame.lens.eye));
    if nearness <= 0.0 || !scene.has_room_for_decal() {
        return;
    }
    // Finding the ground costs the most, so first comes a test of all the heights that it may have.
    let reach = 2.0 * width.max(along.length());
    let land = at.with_z(frame.sim.stage().terrain.height(at.xy()));
    let column = Bounds::around([land, at]).grown(2.0 * reach);
    if !frame.lens.sees_box(column.min, column.max) {
        return;
    }
    let ground = scene.ground_under(at, frame.sim);
    if frame.lens.sees(at.with_z(ground.height), reach) {
        let height = ramp(0.0, 120.0, at.z - ground.height);
        let (ink, spread) =
            (Ink::solid(rgb(0x04081c), lerp(0.5, 0.3, height) * nearness), 1.0 + 0.4 * height);
        scene.decal(Sprite::on_ground(
            &frame.lens,
            at.xy(),
            ground,
            along * spread,
            width * spread,
            ink,
            Shape::PUFF,
        ));
    }
}
