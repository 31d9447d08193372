//! Draws the player's ship with its engine flames and shield, the ghost, and rival ships.

use super::enlargement_fraction;
use super::shadow::cast_shadow;
use crate::content::ships::ShipPaint;
use crate::content::{Outfit, ShipKind};
use crate::math::{ramp, rgb, smooth_ramp};
use crate::run::{Ghost, Pose};
use crate::sim::axes::{self, Angles};
use crate::sim::flying::CLEARANCE;
use crate::sim::{DT, Dash, Ship};
use crate::view::models::Model;
use crate::view::palette::PLAYER;
use crate::view::scene::{FrameContext, Instance, Scene};
use crate::view::sprite::{Shape, Sprite, Tint};
use glam::{Mat3, Vec3, Vec3Swizzles};
use std::f32::consts::TAU;

/// How far ahead of the ship its shadow is drawn, in metres for each metre of the ship's height.
const SHADOW_LEAD: f32 = 1.4;
/// The largest angle at which the ship banks while it waits in a cutscene, in radians.
const HOVER_ROLL: f32 = 0.4;
const LEFT_AND_RIGHT: [Vec3; 2] = [Vec3::ONE, Vec3::new(1.0, -1.0, 1.0)];

pub fn show(
    scene: &mut Scene,
    frame: &FrameContext,
    pose: Pose,
    outfit: Outfit,
    flash: f32,
    reduced_motion: bool,
) {
    let ship = &frame.sim.player().ship;
    let lens = &frame.lens;
    if ship.hull == 0 {
        return;
    }
    let is_in_cutscene = frame.sim.cutscene().is_some();
    let extra_roll = match (reduced_motion, is_in_cutscene) {
        (true, _) => 0.0,
        (false, true) => hover_roll(pose, frame),
        (false, false) => dash_roll(ship, frame.lag),
    };
    let roll = pose.angles.roll + extra_roll;
    let basis = Angles { roll, ..pose.angles }.matrix();
    let lamps = outfit.trail.spec().colours[0];
    scene.place(
        Model::Ship(ship.kind, outfit.paint),
        Instance::actor(pose.position, basis, lamps).flashing(flash),
    );
    let heading = axes::heading(pose.angles.yaw);
    // The shadow moves forward as the ship climbs, because the ground directly below a high ship is
    // off the screen.
    let height = pose.position.z - frame.sim.space().floor(pose.position);
    let caster = pose.position + heading.extend(0.0) * (height - CLEARANCE) * SHADOW_LEAD;
    cast_shadow(scene, frame, caster + heading.extend(0.0) * 0.6, heading * 4.8, 1.9);
    let wings = heading.perp() * 5.0 * basis.y_axis.xy().length();
    cast_shadow(scene, frame, caster - heading.extend(0.0) * 1.4, wings, 2.0);

    let throttle = if is_in_cutscene { 1.0 } else { ship.throttle };
    let boost = if ship.dash.is_on() { 1.7 } else { ramp(-0.3, 1.0, throttle) };
    let power = boost * (1.0 + 0.08 * (frame.time * 47.0).sin());
    for side in LEFT_AND_RIGHT {
        let nozzle = pose.position + basis * (ship.spec().nozzle * side);
        for (length, radius, tint) in
            [(5.5, 0.75, Tint::light(lamps, 0.9)), (2.6, 0.42, Tint::light(Vec3::ONE, 1.0))]
        {
            let flame = -basis.x_axis * length * (0.12 + power * power);
            scene.sprite(
                Sprite::streak(
                    lens,
                    nozzle + flame / 2.0,
                    flame,
                    radius,
                    tint,
                    Shape::PUFF.tapered(0.8),
                )
                .lifted(0.5),
            );
        }
        if frame.detail.has_soft_glows {
            let glow = Tint::light(lamps, 0.5);
            scene.sprite(Sprite::facing(lens, nozzle, 1.0 + power, glow, Shape::GLOW).lifted(1.0));
        }
    }
    if ship.dash.is_on() {
        let tint = Tint::light(PLAYER, 0.7 * ramp(0.0, 12.0, ship.dash.ticks_left as f32));
        scene.sprite(Sprite::facing(
            lens,
            pose.position + basis.x_axis * 3.0,
            7.0,
            tint,
            Shape::HALO,
        ));
    }
    if ship.shield > 0 && !frame.sim.is_ship_paused() {
        // The shield flickers during its last second, to warn that it is ending.
        let seconds = ship.shield as f32 * DT;
        let strength = if seconds < 1.0 { 0.25 + 0.2 * (frame.time * 17.0).sin() } else { 0.45 };
        let tint = Tint::light(PLAYER, 0.7 * strength);
        scene.backdrop(Sprite::facing(lens, pose.position, 6.4, tint, Shape::DISC).lifted(5.0));
    }
}

/// The roll of a ship that waits in a cutscene, in radians. The ship rocks gently, and banks towards
/// the camera so that its wings are not seen edge on.
fn hover_roll(pose: Pose, frame: &FrameContext) -> f32 {
    let to_camera = (frame.lens.eye - pose.position).xy().normalize_or_zero();
    let rightward = to_camera.perp_dot(axes::heading(pose.angles.yaw));
    HOVER_ROLL * (0.8 * (4.0 * rightward).clamp(-1.0, 1.0) + 0.2 * (frame.time * 1.7).sin())
}

/// The angle of the ship's barrel roll during a Dash (a short burst of speed), in radians. The
/// angle is computed for the moment `lag` seconds before the latest tick.
fn dash_roll(ship: &Ship, lag: f32) -> f32 {
    let left = ship.dash.ticks_left as f32 + lag / DT;
    if ship.dash.is_on() {
        TAU * smooth_ramp(Dash::TICKS as f32, Dash::TICKS as f32 * 0.3, left)
    } else {
        0.0
    }
}

/// Draws the ghost (a transparent ship that replays an earlier flight) and its trail. Both
/// disappear near the camera, and the ghost also disappears near the player's ship, so that they do
/// not block the view.
pub fn show_ghost(scene: &mut Scene, frame: &FrameContext, ghost: &Ghost, ship: Pose) {
    let lens = &frame.lens;
    let at = ghost.pose.position;
    let colour = rgb(ghost.colour);
    let distance = at.distance(lens.eye);
    let fade_in = smooth_ramp(5.0, 14.0, at.distance(ship.position).min(distance - 12.0));
    // The ghost ship is drawn larger when it is far away, so that the player can find it.
    let size = fade_in * (1.0 + enlargement_fraction(distance));
    if size > 0.0 {
        let instance = Instance::actor(at, ghost.pose.angles.matrix() * size, colour);
        let painted = |paint| Model::Ship(ghost.ship, paint);
        scene.place(ghost.paint.map_or(Model::Ghost(ghost.ship), painted), instance);
        let glow = Tint::light(colour, 0.3 * fade_in);
        scene.sprite(Sprite::facing(lens, at, 8.0 * size, glow, Shape::GLOW).lifted(5.0));
    }
    for (age, piece) in ghost.track.windows(2).enumerate() {
        let distance = piece[1].distance(lens.eye).min(piece[0].distance(lens.eye));
        let strength =
            ramp(ghost.track.len() as f32, 0.0, age as f32) * smooth_ramp(24.0, 50.0, distance);
        let width = 0.5 + distance * 0.004;
        let tint = Tint::blended(colour * 0.85, 0.8 * strength);
        scene.sprite(Sprite::bar(lens, piece[0], piece[1], width, tint));
    }
}

/// Draws the other ships in a race. Each ship has a trail in its own colour.
pub fn show_rivals(scene: &mut Scene, frame: &FrameContext) {
    /// The length of a rival's trail, in seconds of flight.
    const TRAIL_SECONDS: f32 = 0.9;
    const TRAIL_SEGMENTS: u32 = 6;
    let lens = &frame.lens;
    let rivals = |seconds: f32| frame.sim.rivals(seconds - frame.lag);
    for ((colour, now), (_, soon)) in rivals(0.0).zip(rivals(0.4)) {
        let distance = now.origin.distance(lens.eye);
        let size = smooth_ramp(8.0, 18.0, distance) * (1.0 + enlargement_fraction(distance));
        let bank = Mat3::from_rotation_x(
            (-3.0 * soon.rotation.x_axis.dot(now.rotation.y_axis)).clamp(-1.0, 1.0),
        );
        if size > 0.0 && lens.sees(now.origin, 20.0) {
            scene.place(
                Model::Ship(ShipKind::default(), ShipPaint::default()),
                Instance::actor(now.origin, now.rotation * bank * size, rgb(colour)),
            );
            scene.sprite(Sprite::facing(
                lens,
                now.origin,
                5.0 * size,
                Tint::light(rgb(colour), 0.8),
                Shape::GLOW,
            ));
        }
        cast_shadow(scene, frame, now.origin, now.rotation.x_axis.xy() * 4.8, 3.0);
    }
    for piece in 0..TRAIL_SEGMENTS {
        let [near, far] = [piece, piece + 1].map(|end| end as f32 / TRAIL_SEGMENTS as f32);
        for ((colour, from), (_, to)) in
            rivals(-near * TRAIL_SECONDS).zip(rivals(-far * TRAIL_SECONDS))
        {
            let distance = to.origin.distance(lens.eye);
            let tint = Tint::blended(rgb(colour), (1.0 - near) * smooth_ramp(12.0, 30.0, distance));
            scene.sprite(Sprite::bar(lens, from.origin, to.origin, 0.7 + distance * 0.005, tint));
        }
    }
}
