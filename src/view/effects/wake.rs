//! What a low ship does to the ground: spray, dust, and a wake on water or lava.

use super::particles::{Particle, Particles};
use super::recipes::{puff, spark};
use crate::math::{ramp, rgb};
use crate::run::Pose;
use crate::sim::{Simulation, axes};
use crate::view::palette::Palette;
use crate::view::scene::{FrameContext, Scene};
use crate::view::sprite::{Ink, Shape, Sprite};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// Below these heights, in metres, the ship throws up spray or dust, and leaves a wake.
const SKIM_HEIGHT: f32 = 8.0;
const WAKE_HEIGHT: f32 = 20.0;
/// The wake's arms spread by this many radians.
const WAKE_ANGLE: f32 = 0.3;

fn froth(palette: &Palette) -> Vec3 {
    if palette.is_molten() {
        rgb(0xfff0a0)
    } else {
        palette.liquid_light().clamp(Vec3::splat(0.6), Vec3::ONE)
    }
}

/// From 0 to 1.
fn wake_force(sim: &Simulation) -> f32 {
    let ship = &sim.player().ship;
    let is_wet = ship.hull > 0 && sim.space().ground_under(ship.position).is_liquid;
    f32::from(is_wet)
        * ramp(WAKE_HEIGHT, 9.0, ship.position.z)
        * ramp(5.0, 45.0, ship.velocity.xy().length())
}

/// It begins under the ship's shadow, since what is straight below a high ship is off the screen.
fn bow(ship: Vec3, heading: Vec2) -> Vec2 {
    ship.xy() + heading * (6.0 + ship.z * 1.2)
}

pub fn show(scene: &mut Scene, frame: &FrameContext, pose: Pose) {
    let (force, heading) = (wake_force(frame.sim), axes::heading(pose.angles.yaw));
    let (bow, ink) = (bow(pose.position, heading), Ink::solid(froth(&frame.palette), force));
    let ground = frame.sim.stage().terrain.ground(bow);
    let arms =
        [(WAKE_ANGLE, 1.7), (-WAKE_ANGLE, 1.7), (WAKE_ANGLE / 2.5, 1.1), (-WAKE_ANGLE / 2.5, 1.1)];
    for (turn, width) in arms.into_iter().filter(|_| force > 0.0 && ground.is_liquid) {
        let along = -Vec2::from_angle(turn).rotate(heading) * 22.0;
        scene.decal(Sprite::on_ground(
            &frame.lens,
            bow + along * 0.9,
            ground,
            along,
            width,
            ink,
            Shape::PUFF.tapered(0.6),
        ));
    }
}

pub fn throw_spray(particles: &mut Particles, sim: &Simulation, palette: &Palette) {
    let ship = &sim.player().ship;
    let ground = sim.space().ground_under(ship.position);
    let force = ramp(SKIM_HEIGHT, 2.0, ship.position.z - ground.height)
        * ramp(10.0, 60.0, ship.velocity.xy().length());
    if force <= 0.05 {
        return;
    }
    let (colour, leap) = match (ground.is_liquid, palette.is_molten()) {
        (true, true) => (rgb(0xffc040), 9.0),
        (true, false) => (Vec3::ONE, 9.0),
        (false, _) => (palette.colours().dust, 3.0),
    };
    // Thrown out to each side, which leaves the ship itself in clear view.
    for side in [1.0, -1.0] {
        let outward = ship.heading().perp().extend(0.0) * side;
        let velocity = ship.velocity.with_z(leap * force) * 0.72 + outward * 13.0 * force;
        let spray = puff(
            ship.position.with_z(ground.height + 0.2) + outward * 1.6,
            0.25 + 0.3 * force,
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
