//! Draws the wind-up of an aimed hazard: a glow that shows where the attack comes from.

use crate::math::{lerp, ramp, scatter_nth, smooth_ramp};
use crate::sim::DT;
use crate::sim::stage::hazard::{Hazard, HazardPhase, WARNING_SECONDS};
use crate::view::palette::THREAT;
use crate::view::scene::{FrameContext, Scene};
use crate::view::sprite::{Shape, Sprite, Tint};
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;

/// The smallest radius of the full glow, in metres.
const MIN_RADIUS: f32 = 9.0;
/// The smallest radius of the full glow as a fraction of its distance from the camera, so that a
/// far source is as easy to see as a near one.
const MIN_ANGLE: f32 = 0.075;
/// The glow is drawn this many metres nearer to the camera, because a source is often inside the
/// body of a boss.
const LIFT: f32 = 60.0;
/// The seconds in which the glow fades after the warning.
const FADE_SECONDS: f32 = 0.2;
const RAYS: u32 = 11;
/// The distance from the source at which a ray appears, as a multiple of the full glow's radius.
const RAY_REACH: f32 = 2.3;

/// Draws a glow at the hazard's source, which swells and turns from red to white during the
/// warning, while rays fall into the glow.
pub fn show(scene: &mut Scene, frame: &FrameContext, hazard: &Hazard) {
    let lens = &frame.lens;
    let moment = frame.sim.moment();
    let (charge, fade) = match hazard.at(moment).phase {
        HazardPhase::Warning(age) => (ramp(0.0, WARNING_SECONDS, age - frame.lag), 1.0),
        HazardPhase::Active(age) if age < FADE_SECONDS => (1.0, ramp(FADE_SECONDS, 0.0, age)),
        _ => return,
    };
    let source = hazard.source(moment).lerp(hazard.source(moment.shifted(-1)), frame.lag / DT);
    let distance = source.distance(lens.eye);
    let radius = MIN_RADIUS.max(distance * MIN_ANGLE);
    let at = frame.sim.stage().terrain.lift(source, radius);
    if !lens.sees(at, radius * RAY_REACH) {
        return;
    }
    // The glow fades near the camera, so that it never hides the ship.
    let strength = fade * ramp(0.0, 0.06, charge) * smooth_ramp(25.0, 60.0, distance);
    // The middle starts paler than the rest, so that the glow shows against a red boss.
    let hot = THREAT.lerp(Vec3::ONE, lerp(0.3, 1.0, smooth_ramp(0.0, 0.8, charge)));
    let disc = |size: f32, colour: Vec3, opacity: f32, shape: Shape| {
        let tint = Tint::blended(colour, opacity * strength);
        Sprite::facing(lens, at, radius * size, tint, shape).lifted(LIFT)
    };
    scene.backdrop(disc(lerp(1.0, 1.9, charge), THREAT, 0.75, Shape::GLOW));
    scene.backdrop(disc(lerp(0.45, 1.0, charge), THREAT, 0.95, Shape::DISC));
    for ray in 0..RAYS {
        let turn = Vec2::from_angle((ray as f32 + 0.6 * scatter_nth(ray, 64)) * TAU / RAYS as f32);
        let outward = (lens.right * turn.x + lens.up * turn.y) * radius;
        // The rays are out of step, so that they never form a hoop, which would mean a reward.
        let fallen = (ray as f32 * 0.382 + charge * (1.5 + 1.5 * charge)).fract();
        let reach = lerp(RAY_REACH - 0.9, 0.3, fallen);
        let head = at + outward * reach;
        let end = at + outward * (reach + 0.9);
        let opacity = strength * ramp(0.0, 0.2, fallen);
        for (width, colour) in [(0.12, THREAT), (0.055, hot)] {
            let tint = Tint::blended(colour, opacity);
            let streak = Sprite::between(lens, head, end, radius * width, tint, Shape::DISC);
            scene.backdrop(streak.lifted(LIFT));
        }
    }
    scene.sprite(disc(lerp(0.2, 0.72, charge), hot, 1.0, Shape::DISC));
}
