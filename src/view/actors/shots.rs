//! Draws shots as streaks that face the camera.

use crate::math::{lerp, ramp, rgb};
use crate::sim::state::shots::ShotKind;
use crate::view::Lens;
use crate::view::scene::{FrameContext, Scene};
use crate::view::sprite::{Shape, Sprite, Tint};
use glam::Vec3;

/// The distance over which a player's shot grows to its full width, in metres.
const WIDENING_DISTANCE: f32 = 70.0;
/// The length of the thin tracer line behind a shot, in seconds of flight.
const TRACER_SECONDS: f32 = 0.2;

pub fn show(scene: &mut Scene, frame: &FrameContext) {
    let lens = &frame.lens;
    for shot in frame.sim.state().shots.iter() {
        let at = shot.position - shot.velocity * frame.lag;
        let (colour, radius, tail, flown) = match shot.kind {
            ShotKind::Enemy(projectile) => {
                let spec = projectile.spec();
                (spec.colour, spec.drawn_radius, shot.velocity * spec.tail, f32::MAX)
            }
            ShotKind::Player { weapon, power } => {
                let spec = weapon.spec();
                let level = weapon.at_power(power);
                let flown = level.range - shot.range_left;
                // The tail is clamped so that it never extends behind the gun that fired the shot.
                let tail = (shot.velocity * spec.tail)
                    .clamp_length_max((flown - level.speed * frame.lag).max(0.0));
                let radius = spec.drawn_radius + spec.drawn_radius_per_power * f32::from(power);
                (level.colour, radius, tail, flown)
            }
        };
        // A player's shot starts thin, because otherwise shots that are fired together would merge
        // into one blob.
        let swell = lerp(0.3, 1.0, ramp(0.0, WIDENING_DISTANCE, flown));
        let radius = radius * swell * (1.0 + at.distance(lens.eye) / 220.0);
        // An enemy's shot shrinks as it passes the camera, so that it does not hide the ship.
        let passing = if shot.is_hostile() { ramp(6.0, 34.0, lens.local(at).z) } else { 1.0 };
        let radius = radius * passing;
        let trace = (shot.velocity * TRACER_SECONDS)
            .clamp_length_max((flown - shot.velocity.length() * frame.lag).max(0.0));
        scene.sprite(Sprite::tail(
            lens,
            at,
            at - trace,
            radius * 0.4,
            Tint::light(rgb(colour), 0.9),
        ));
        show_streak(scene, lens, at, tail, radius, colour, shot.is_hostile());
    }
}

/// Draws the body of a shot whose head is at `at`. `tail` is the vector from its end to its head.
pub fn show_streak(
    scene: &mut Scene,
    lens: &Lens,
    at: Vec3,
    tail: Vec3,
    radius: f32,
    colour: u32,
    is_hostile: bool,
) {
    let mut streak = |motion: Vec3, radius: f32, tint: Tint, shape: Shape| {
        scene.sprite(Sprite::streak(lens, at - tail / 2.0, motion, radius, tint, shape))
    };
    // An enemy's shot has a dark edge, so that it is visible against fire and sunsets.
    if is_hostile {
        streak(tail, radius * 1.35, Tint::blended(rgb(0x200010), 0.9), Shape::DISC);
    }
    streak(tail, radius, Tint::blended(rgb(colour), 1.0), Shape::PUFF);
    streak(tail * 0.7, radius * 0.4, Tint::light(Vec3::ONE, 0.9), Shape::PUFF);
}
