//! Navigation aids drawn in 3D: the light column at the next ring, and the markers at the arena's
//! edge.

use super::models::{Model, PYLON_HEIGHT};
use super::palette::PRIZE;
use super::scene::{FrameContext, Instance, Scene};
use super::sprite::{Shape, Sprite, Tint};
use crate::math::{ramp, rgb, smooth_ramp};
use crate::sim::Goal;
use crate::sim::flying::motion::EDGE_WARNING;
use crate::sim::rewards::prizes::RING_RADIUS;
use glam::{Mat3, Vec2, Vec3, Vec3Swizzles};

/// The light column's height above its ring, in metres. The column is tall enough to be seen from
/// behind a hill.
const COLUMN_HEIGHT: f32 = 190.0;
const PYLON_SPACING: f32 = 100.0;
const PYLON_RANGE: f32 = 520.0;
const CURTAIN_SPACING: f32 = 12.5;
const EDGE_COLOUR: Vec3 = rgb(0xff7048);

pub fn show(scene: &mut Scene, frame: &FrameContext) {
    if let (Some(Goal::Ring(_)), Some(ring)) = (frame.sim.player().goal, frame.sim.goal()) {
        light_column(scene, frame, ring);
    }
    for outward in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        pylons(scene, frame, outward);
        curtain(scene, frame, outward);
    }
}

fn light_column(scene: &mut Scene, frame: &FrameContext, ring: Vec3) {
    let lens = &frame.lens;
    let ground = frame.sim.stage().terrain.ground(ring.xy());
    let distance = ring.xy().distance(lens.eye.xy());
    let width = 1.7 + distance * 0.0045;
    let strength = smooth_ramp(35.0, 120.0, distance);
    let below = ring - Vec3::Z * RING_RADIUS;
    let above = ring + Vec3::Z * RING_RADIUS;
    if below.z > ground.height {
        let foot = ring.with_z(ground.height);
        scene.sprite(Sprite::between(
            lens,
            foot,
            below,
            width,
            Tint::light(PRIZE, 0.95 * strength),
            Shape::BAR.tapered(0.45),
        ));
    }
    let beam = Tint::blended(PRIZE, 0.75 * smooth_ramp(90.0, 260.0, distance));
    scene.sprite(Sprite::tail(lens, above, above + Vec3::Z * COLUMN_HEIGHT, width, beam));

    let ripple = (frame.time * 0.8).rem_euclid(1.0);
    let pool = |radius: f32, strength: f32, shape: Shape| {
        let tint = Tint::light(PRIZE, strength);
        Sprite::on_ground(lens, ring.xy(), ground, Vec2::X * radius, radius, tint, shape)
    };
    scene.decal(pool(7.0, 0.8, Shape::GLOW));
    scene.sprite(pool(4.0 + 9.0 * ripple, 1.0 - ripple, Shape::HOOP));
}

/// Points every `spacing` metres along the arena edge that faces `outward`. Only points within
/// `range` of `near` are returned.
fn along_edge(
    frame: &FrameContext,
    outward: Vec2,
    near: Vec2,
    range: f32,
    spacing: f32,
) -> impl Iterator<Item = Vec2> {
    let half_size = frame.sim.stage().half_size();
    let abreast = near.dot(outward.perp());
    let steps = ((abreast - range).max(-half_size) / spacing).ceil() as i32
        ..=((abreast + range).min(half_size) / spacing).floor() as i32;
    steps
        .map(move |step| outward * half_size + outward.perp() * (step as f32 * spacing))
        .filter(move |at| at.distance(near) < range)
}

fn pylons(scene: &mut Scene, frame: &FrameContext, outward: Vec2) {
    let lens = &frame.lens;
    let range = PYLON_RANGE.min(frame.detail.props);
    for at in along_edge(frame, outward, lens.eye.xy(), range, PYLON_SPACING) {
        // Pylons are placed just outside the arena, where the camera cannot go.
        let at = at + outward * 10.0;
        let foot = at.extend(frame.sim.stage().terrain.height(at));
        let size = ramp(range, range * 0.85, at.distance(lens.eye.xy()));
        if size > 0.0 && lens.sees(foot, PYLON_HEIGHT * 1.2) {
            scene.place(
                Model::Pylon,
                Instance::scenery(foot, Mat3::IDENTITY * size, EDGE_COLOUR, 1.0),
            );
            let glow = Tint::light(EDGE_COLOUR, 0.6 + 0.3 * (frame.time * 3.0).sin());
            scene.sprite(
                Sprite::facing(
                    lens,
                    foot + Vec3::Z * PYLON_HEIGHT * size,
                    7.0 * size,
                    glow,
                    Shape::GLOW,
                )
                .lifted(2.0),
            );
        }
    }
}

/// Draws vertical bars of light on the arena's edge when the ship is near that edge.
fn curtain(scene: &mut Scene, frame: &FrameContext, outward: Vec2) {
    let ship = frame.sim.player().ship.position;
    let range = EDGE_WARNING * 1.3;
    for at in along_edge(frame, outward, ship.xy(), range, CURTAIN_SPACING) {
        let nearness = smooth_ramp(range, 30.0, at.distance(ship.xy()))
            * smooth_ramp(8.0, 30.0, at.distance(frame.lens.eye.xy()));
        let middle = at.extend(ship.z);
        let reach = Vec3::Z * 55.0 * nearness;
        scene.sprite(Sprite::between(
            &frame.lens,
            middle - reach,
            middle + reach,
            0.8,
            Tint::light(EDGE_COLOUR, nearness),
            Shape::PUFF,
        ));
    }
}
