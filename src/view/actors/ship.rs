//! The ship with its flames and shield, its ghost and its rivals.

use super::farness;
use super::shadow::cast_shadow;
use crate::content::ships::ShipPaint;
use crate::content::{Outfit, ShipKind};
use crate::math::{ramp, rgb, smooth_ramp};
use crate::run::{Ghost, Pose};
use crate::sim::axes::{self, Angles};
use crate::sim::flying::motion::CLEARANCE;
use crate::sim::{DT, Dash, Ship};
use crate::view::models::Model;
use crate::view::palette::PLAYER;
use crate::view::scene::{FrameContext, Instance, Scene};
use crate::view::sprite::{Ink, Shape, Sprite};
use glam::{Mat3, Vec3, Vec3Swizzles};
use std::f32::consts::TAU;

/// Metres ahead for each metre of the ship's height.
const SHADOW_LEAD: f32 = 1.4;
const LEFT_AND_RIGHT: [Vec3; 2] = [Vec3::ONE, Vec3::new(1.0, -1.0, 1.0)];

pub fn show(
    scene: &mut Scene,
    frame: &FrameContext,
    pose: Pose,
    outfit: Outfit,
    flash: f32,
    is_calm: bool,
) {
    let (ship, lens) = (&frame.sim.player().ship, &frame.lens);
    if ship.hull == 0 {
        return;
    }
    let roll = pose.angles.roll + if is_calm { 0.0 } else { dash_roll(ship, frame.lag) };
    let basis = Angles { roll, ..pose.angles }.matrix();
    let lamps = outfit.trail.spec().colours[0];
    scene.place(
        Model::Ship(ship.kind, outfit.paint),
        Instance::actor(pose.position, basis, lamps).flashing(flash),
    );
    let heading = axes::heading(pose.angles.yaw);
    // Straight below a high ship would be off the screen, so its shadow runs ahead as it climbs.
    let height = pose.position.z - frame.sim.space().floor(pose.position);
    let caster = pose.position + heading.extend(0.0) * (height - CLEARANCE) * SHADOW_LEAD;
    cast_shadow(scene, frame, caster + heading.extend(0.0) * 0.6, heading * 4.8, 1.9);
    let wings = heading.perp() * 5.0 * basis.y_axis.xy().length();
    cast_shadow(scene, frame, caster - heading.extend(0.0) * 1.4, wings, 2.0);

    let boost = if ship.dash.is_on() { 1.7 } else { ramp(-0.3, 1.0, ship.throttle) };
    let power = boost * (1.0 + 0.08 * (frame.time * 47.0).sin());
    for side in LEFT_AND_RIGHT {
        let nozzle = pose.position + basis * (ship.spec().nozzle * side);
        for (length, radius, ink) in
            [(5.5, 0.75, Ink::light(lamps, 0.9)), (2.6, 0.42, Ink::light(Vec3::ONE, 1.0))]
        {
            let flame = -basis.x_axis * length * (0.12 + power * power);
            scene.sprite(
                Sprite::streak(
                    lens,
                    nozzle + flame / 2.0,
                    flame,
                    radius,
                    ink,
                    Shape::PUFF.tapered(0.8),
                )
                .lifted(0.5),
            );
        }
        if frame.detail.has_soft_glows {
            let glow = Ink::light(lamps, 0.5);
            scene.sprite(Sprite::facing(lens, nozzle, 1.0 + power, glow, Shape::GLOW).lifted(1.0));
        }
    }
    if ship.dash.is_on() {
        let ink = Ink::light(PLAYER, 0.7 * ramp(0.0, 12.0, ship.dash.ticks_left as f32));
        scene.sprite(Sprite::facing(
            lens,
            pose.position + basis.x_axis * 3.0,
            7.0,
            ink,
            Shape::HALO,
        ));
    }
    if ship.shield > 0 {
        // It flickers through its last second, as a warning.
        let seconds = ship.shield as f32 * DT;
        let strength = if seconds < 1.0 { 0.25 + 0.2 * (frame.time * 17.0).sin() } else { 0.45 };
        scene.sprite(
            Sprite::facing(lens, pose.position, 5.8, Ink::light(PLAYER, strength), Shape::HOOP)
                .lifted(5.0),
        );
    }
}

/// How far the ship has rolled in its Dash, in radians, `lag` seconds before the last tick.
fn dash_roll(ship: &Ship, lag: f32) -> f32 {
    let left = ship.dash.ticks_left as f32 + lag / DT;
    if ship.dash.is_on() {
        TAU * smooth_ramp(Dash::TICKS as f32, Dash::TICKS as f32 * 0.3, left)
    } else {
        0.0
    }
}

/// The best run and its ribbon, which thin to nothing where they would get in the way.
pub fn show_ghost(scene: &mut Scene, frame: &FrameContext, ghost: Ghost, ship: Pose) {
    let (lens, at, colour) = (&frame.lens, ghost.pose.position, rgb(0xb48cff));
    let distance = at.distance(lens.eye);
    let presence = smooth_ramp(5.0, 14.0, at.distance(ship.position).min(distance - 12.0));
    // Like a rival, it is drawn larger with distance, so that it can be found.
    let size = presence * (1.0 + farness(distance));
    if size > 0.0 {
        let instance = Instance::actor(at, ghost.pose.angles.matrix() * size, colour);
        scene.place(Model::Ghost(ghost.ship), instance);
        let glow = Ink::light(colour, 0.3 * presence);
        scene.sprite(Sprite::facing(lens, at, 8.0 * size, glow, Shape::GLOW).lifted(5.0));
    }
    for (age, piece) in ghost.track.windows(2).enumerate() {
        let distance = piece[1].distance(lens.eye).min(piece[0].distance(lens.eye));
        let strength =
            ramp(ghost.track.len() as f32, 0.0, age as f32) * smooth_ramp(24.0, 50.0, distance);
        let (width, ink) = (0.5 + distance * 0.004, Ink::solid(colour * 0.85, 0.8 * strength));
        scene.sprite(Sprite::bar(lens, piece[0], piece[1], width, ink));
    }
}

/// The other ships in a race, each with a ribbon of its own colour.
pub fn show_rivals(scene: &mut Scene, frame: &FrameContext) {
    /// The seconds of flight that a ribbon shows, in so many pieces.
    const RIBBON: (f32, u32) = (0.9, 6);
    let (lens, rivals) = (&frame.lens, |seconds: f32| frame.sim.rivals(seconds - frame.lag));
    for ((colour, now), (_, soon)) in rivals(0.0).zip(rivals(0.4)) {
        let distance = now.origin.distance(lens.eye);
        let size = smooth_ramp(8.0, 18.0, distance) * (1.0 + farness(distance));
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
                Ink::light(rgb(colour), 0.8),
                Shape::GLOW,
            ));
        }
        cast_shadow(scene, frame, now.origin, now.rotation.x_axis.xy() * 4.8, 3.0);
    }
    for piece in 0..RIBBON.1 {
        let [near, far] = [piece, piece + 1].map(|end| end as f32 / RIBBON.1 as f32);
        for ((colour, from), (_, to)) in rivals(-near * RIBBON.0).zip(rivals(-far * RIBBON.0)) {
            let distance = to.origin.distance(lens.eye);
            let ink = Ink::solid(rgb(colour), (1.0 - near) * smooth_ramp(12.0, 30.0, distance));
            scene.sprite(Sprite::bar(lens, from.origin, to.origin, 0.7 + distance * 0.005, ink));
        }
    }
}
