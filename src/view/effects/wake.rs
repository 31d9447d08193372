//! The effects under a low-flying ship: spray, dust, and a wake on water or lava.

use super::particles::{Particle, Particles};
use super::recipes::{puff, spark};
use crate::math::{ramp, rgb};
use crate::run::Pose;
use crate::sim::{Simulation, axes};
use crate::view::palette::Palette;
use crate::view::scene::{FrameContext, Scene};
use crate::view::sprite::{Shape, Sprite, Tint};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// Below this height above the ground, in metres, the ship throws up spray or dust.
const SKIM_HEIGHT: f32 = 8.0;
/// Below this height, in metres, the ship leaves a wake on water or lava.
const WAKE_HEIGHT: f32 = 20.0;
/// The angle between the ship's track and each outer arm of the V-shaped wake, in radians.
const WAKE_ANGLE: f32 = 0.3;

fn foam_colour(palette: &Palette) -> Vec3 {
    if palette.is_molten() {
        rgb(0xfff0a0)
    } else {
        palette.liquid_light().clamp(Vec3::splat(0.6), Vec3::ONE)
    }
}

/// The strength of the ship's wake, from 0 to 1. The wake is strongest when the ship is low and
/// fast.
fn wake_strength(sim: &Simulation) -> f32 {
    let ship = &sim.player().ship;
    let is_wet = ship.hull > 0 && sim.space().ground_under(ship.position).is_liquid;
    if !is_wet {
        return 0.0;
    }
    ramp(WAKE_HEIGHT, 9.0, ship.position.z) * ramp(5.0, 45.0, ship.velocity.xy().length())
}

/// Returns the map position where the ship's wake on the water starts. The position is ahead of the
/// ship, where its shadow is drawn, because the surface directly below a high ship is off the
/// screen.
fn wake_origin(ship: Vec3, heading: Vec2) -> Vec2 {
    ship.xy() + heading * (6.0 + ship.z * 1.2)
}

pub fn show(scene: &mut Scene, frame: &FrameContext, pose: Pose) {
    let strength = wake_strength(frame.sim);
    let heading = axes::heading(pose.angles.yaw);
    let wake_origin = wake_origin(pose.position, heading);
    let tint = Tint::blended(foam_colour(&frame.palette), strength);
    let ground = frame.sim.stage().terrain.ground(wake_origin);
    if strength <= 0.0 || !ground.is_liquid {
        return;
    }
    let arms =
        [(WAKE_ANGLE, 1.7), (-WAKE_ANGLE, 1.7), (WAKE_ANGLE / 2.5, 1.1), (-WAKE_ANGLE / 2.5, 1.1)];
    for (turn, width) in arms {
        let along = -Vec2::from_angle(turn).rotate(heading) * 22.0;
        scene.decal(Sprite::on_ground(
            &frame.lens,
            wake_origin + along * 0.9,
            ground,
            along,
            width,
            tint,
            Shape::PUFF.tapered(0.6),
        ));
    }
}

pub fn throw_spray(particles: &mut Particles, sim: &Simulation, palette: &Palette) {
    let ship = &sim.player().ship;
    let ground = sim.space().ground_under(ship.position);
    let strength = ramp(SKIM_HEIGHT, 2.0, ship.position.z - ground.height)
        * ramp(10.0, 60.0, ship.velocity.xy().length());
    if strength <= 0.05 {
        return;
    }
    let (colour, leap) = match (ground.is_liquid, palette.is_molten()) {
        (true, true) => (rgb(0xffc040), 9.0),
        (true, false) => (Vec3::ONE, 9.0),
        (false, _) => (palette.colours().dust, 3.0),
    };
    // The spray flies out to both sides, so that it does not hide the ship.
    for side in [1.0, -1.0] {
        let outward = ship.heading().perp().extend(0.0) * side;
        let velocity = ship.velocity.with_z(leap * strength) * 0.72 + outward * 13.0 * strength;
        let spray = puff(
            ship.position.with_z(ground.height + 0.2) + outward * 1.6,
            0.25 + 0.3 * strength,
            colour,
        );
        particles.burst(
            1,
            3.0,
            Particle { gravity: 22.0, drag: 0.8, ..spray.moving(velocity).lasting(0.4) },
        );
        if ground.is_liquid {
            let drop = Particle { radius: 0.35, drag: 0.8, ..spark(spray.position, colour) };
            particles.burst(1, 7.0, drop.moving(velocity * 1.05).lasting(0.45));
        }
    }
}
