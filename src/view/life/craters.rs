//! Draws a group of craters. Each crater is a low rim that stands on the land, round a dark floor.

use crate::math::{lerp, rgb, scatter};
use crate::view::models::Model;
use crate::view::scene::{FrameContext, Instance, Scene};
use crate::view::sprite::{Shape, Sprite, Tint};
use glam::{Mat3, Quat, Vec2, Vec3, Vec3Swizzles};
use std::f32::consts::TAU;

/// The craters of a group, each as its offset from the group's centre and its radius, in metres.
const GROUP: [(Vec2, f32); 4] = [
    (Vec2::ZERO, 44.0),
    (Vec2::new(98.0, 20.0), 21.0),
    (Vec2::new(-50.0, 78.0), 14.0),
    (Vec2::new(-30.0, -92.0), 9.0),
];
/// A wider crater is flattened to the height of a crater with this radius, in metres. The rims must
/// be low, because nothing collides with them.
const TALLEST_RADIUS: f32 = 32.0;
/// A rim gets some light from the camera, or its shaded side would look like a hole.
const KEY_LIGHT: f32 = 0.35;

pub fn show(scene: &mut Scene, frame: &FrameContext, centre: Vec3, fade_in: f32) {
    let [turn, size] = [98, 99].map(|salt| scatter(centre.xy().as_ivec2(), salt));
    let sunward = frame.palette.light_direction.xy().normalize_or_zero();
    for (offset, radius) in GROUP {
        let at = centre.xy() + Vec2::from_angle(turn * TAU).rotate(offset);
        let radius = radius * lerp(0.8, 1.2, size);
        let ground = frame.sim.stage().terrain.ground(at);
        let foot = at.extend(ground.height);
        if ground.is_liquid || !frame.lens.sees(foot, radius * 1.5) {
            continue;
        }
        let rim = radius.min(TALLEST_RADIUS) * fade_in + 1e-3;
        let lean = Quat::from_rotation_arc(Vec3::Z, ground.normal) * Quat::from_rotation_z(radius);
        let basis = Mat3::from_quat(lean) * Mat3::from_diagonal(Vec3::new(radius, radius, rim));
        let mut instance = Instance::scenery(foot, basis, Vec3::ZERO, 1.0);
        instance.key_light = KEY_LIGHT;
        scene.place(Model::Crater, instance);
        // The second patch is the shadow of the rim that is nearest to the sun.
        for (shift, reach, opacity) in [(0.0, 1.0, 0.3), (0.25, 0.75, 0.6)] {
            let tint = Tint::blended(rgb(0x080c20), opacity * fade_in);
            let at = at + sunward * radius * shift;
            let reach = radius * reach;
            let along = sunward * reach;
            scene.decal(Sprite::on_ground(
                &frame.lens,
                at,
                ground,
                along,
                reach,
                tint,
                Shape::DISC,
            ));
        }
    }
}
