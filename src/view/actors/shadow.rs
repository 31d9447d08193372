//! Blob shadows under flying objects.

use crate::math::{lerp, ramp, rgb};
use crate::sim::geometry::Bounds;
use crate::view::scene::{FrameContext, Scene};
use crate::view::sprite::{Shape, Sprite, Tint};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// The draw distance of shadows, in metres.
const SHADOW_RANGE: f32 = 520.0;

/// Draws a blob shadow directly below `at`. The shadow ignores the sun's direction, because its
/// purpose is to show the player where the object is.
pub fn cast_shadow(scene: &mut Scene, frame: &FrameContext, at: Vec3, along: Vec2, width: f32) {
    let nearness = ramp(SHADOW_RANGE, SHADOW_RANGE * 0.6, at.distance(frame.lens.eye));
    if nearness <= 0.0 || !scene.has_budget_for_decal() {
        return;
    }
    // Finding the ground is expensive, so first cull against a box that covers every height that
    // the shadow could have.
    let reach = 2.0 * width.max(along.length());
    let land = at.with_z(frame.sim.stage().terrain.height(at.xy()));
    let column = Bounds::around([land, at]).grown(2.0 * reach);
    if !frame.lens.sees_box(column.min, column.max) {
        return;
    }
    let ground = scene.ground_under(at, frame.sim);
    if frame.lens.sees(at.with_z(ground.height), reach) {
        let height = ramp(0.0, 120.0, at.z - ground.height);
        let tint = Tint::blended(rgb(0x04081c), lerp(0.5, 0.3, height) * nearness);
        let spread = 1.0 + 0.4 * height;
        scene.decal(Sprite::on_ground(
            &frame.lens,
            at.xy(),
            ground,
            along * spread,
            width * spread,
            tint,
            Shape::PUFF,
        ));
    }
}
