//! Draws the foam, snow or dust that a moving solid throws up. The animation depends only on the
//! time.

use super::imprint::Imprint;
use crate::math::{ramp, scatter_nth};
use crate::view::billows;
use crate::view::detail::Detail;
use crate::view::scene::{FrameContext, Scene};
use crate::view::sprite::{Shape, Sprite, Tint};
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::f32::consts::{PI, TAU};

/// An imprint has this many billows for each metre of its half length plus its half width.
const BILLOWS_PER_METRE: f32 = 1.1;
const MAX_BILLOWS_PER_PIECE: usize = 48;
/// The time from a billow's birth to its end, in seconds.
const LIFE: f32 = 1.3;
/// A solid throws up the most spray at this speed or above, in m/s.
const FULL_SPEED: f32 = 10.0;
/// The width of the froth around an imprint on water, in metres.
const FROTH_WIDTH: f32 = 20.0;
const RIPPLES: u8 = 3;

/// The most billows of spray in one frame.
pub fn budget(detail: &Detail) -> usize {
    detail.model_triangles / 50
}

pub fn show(
    scene: &mut Scene,
    frame: &FrameContext,
    imprint: Imprint,
    velocity: Vec3,
    seed: u32,
    billows_left: &mut usize,
) {
    let terrain = &frame.sim.stage().terrain;
    let strength = imprint.contact * ramp(0.0, FULL_SPEED, velocity.length());
    if strength <= 0.0 {
        return;
    }
    let drift = -velocity.xy().clamp_length_max(30.0) * LIFE;
    foam(scene, frame, imprint, drift, strength);

    let girth = imprint.half_size.element_sum();
    let count = ((girth * BILLOWS_PER_METRE) as usize).min(MAX_BILLOWS_PER_PIECE);
    let count = count.min(*billows_left);
    *billows_left -= count;
    let largest = (3.5 + girth * 0.13).min(10.0) * strength;
    let to_camera = (frame.lens.eye.xy() - imprint.centre).normalize_or_zero();
    for number in 0..count as u32 {
        let [phase, size, leap] = [72, 73, 74].map(|salt| scatter_nth(seed * 64 + number, salt));
        let age = (frame.time / LIFE + phase).fract();
        let (edge, outward) = imprint.edge(TAU * number as f32 / count as f32);
        // The solid hides most of the spray on its far side.
        if outward.dot(to_camera) < -0.45 {
            continue;
        }
        let at = edge + (outward * largest * 2.0 + drift * 0.4) * age;
        let ground = terrain.ground(at);
        // The small billows are thrown high, and the large billows roll along the ground.
        let (radius, rise) = match (number % 2, ground.is_liquid) {
            (0, true) => (0.17, 0.8 + 2.2 * leap),
            (0, false) => (0.3, 1.0 + 3.0 * leap),
            (_, true) => (0.68, 0.15),
            (_, false) => (1.0, 0.5),
        };
        let arc = (age.sqrt() * PI).sin();
        let at = at.extend(ground.height + largest * rise * arc);
        let radius = largest * radius * (0.5 + 0.5 * size) * arc;
        billows::show(scene, frame, at, radius, phase, ground.is_liquid);
    }
}

/// Draws the froth, the ripples and the wake around an imprint on water. `drift` is the offset
/// from the imprint to the water that it crossed `LIFE` seconds ago.
fn foam(scene: &mut Scene, frame: &FrameContext, imprint: Imprint, drift: Vec2, strength: f32) {
    let Imprint { centre, along, half_size, .. } = imprint;
    let terrain = &frame.sim.stage().terrain;
    let ground = terrain.ground(centre);
    let is_wet_beside = |side: f32| {
        terrain.ground(centre + along.perp() * side * (half_size.y + FROTH_WIDTH)).is_liquid
    };
    if !ground.is_liquid || !frame.detail.has_soft_glows {
        return;
    }
    let colour = billows::colour(&frame.palette, true);
    let mut patch = |at: Vec2, along: Vec2, width: f32, opacity: f32, shape: Shape| {
        let tint = Tint::blended(colour, opacity * strength);
        scene.decal(Sprite::on_ground(&frame.lens, at, ground, along, width, tint, shape));
    };
    let aside = drift.perp().normalize_or_zero();
    let half_width = (Vec2::new(along.dot(aside), along.perp_dot(aside)) * half_size).length();
    patch(centre + drift * 0.6, drift * 2.2, half_width * 1.5, 0.8, Shape::PUFF);
    // In a narrow channel, the froth and the ripples would spill onto the land.
    if !is_wet_beside(1.0) || !is_wet_beside(-1.0) {
        return;
    }
    let froth = half_size + FROTH_WIDTH;
    patch(centre, along * froth.x, froth.y, 0.8, Shape::DISC);
    for ripple in 0..RIPPLES {
        let age = (frame.time / (2.0 * LIFE) + f32::from(ripple) / f32::from(RIPPLES)).fract();
        let size = half_size + 12.0 + 40.0 * age;
        patch(centre + drift * age, along * size.x, size.y, 1.0 - age, Shape::HOOP);
    }
}
