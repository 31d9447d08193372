//! Draws tethers, and the beam between a pair of enemies. An enemy can fly only a limited distance
//! from its home point, and its tether is the rope that shows this limit. A tether sags while it is
//! slack, and becomes straight and bright as the enemy nears the limit.

use super::rope::{Rope, RopeLook};
use crate::math::{lerp, ramp, rgb, smooth_ramp};
use crate::sim::geometry::{Snag, Tether};
use crate::sim::stage::SpawnPoint;
use crate::sim::{Enemy, EnemyMode, Held};
use crate::view::palette::{FIRE, THREAT};
use crate::view::scene::{FrameContext, Scene};
use crate::view::sprite::{Shape, Sprite, Tint};
use glam::{Vec2, Vec3};
use std::f32::consts::{FRAC_PI_2, TAU};

/// Tethers (the ropes that hold enemies) and the beams between enemies are drawn only within this
/// distance of the camera, in metres.
const RANGE: f32 = 480.0;
const MAX_TETHERS: usize = 24;
/// The taut tethers that damage the ship are drawn within this distance of the camera, in metres.
const BARRIER_RANGE: f32 = 750.0;

/// `ship` is the ship's position in this frame.
pub fn show(scene: &mut Scene, frame: &FrameContext, ship: Vec3) {
    let sim = frame.sim;
    let near = sim.enemies_near(frame.lens.eye, RANGE * frame.lens.zoom);
    for (index, enemy, spawn) in near.clone() {
        let partner = spawn.partner(index).filter(|&other| other > index);
        if let Some(partner) =
            partner.map(|other| &sim.state().enemies[other]).filter(|it| it.mode.is_present())
        {
            pair_beam(scene, frame, enemy, partner);
        }
    }
    let is_tethered = |(_, enemy, spawn): &(usize, &Enemy, &SpawnPoint)| {
        let spec = spawn.kind.spec();
        let is_active = enemy.mode.is_hostile() || enemy.mode.is_helpless();
        let is_held = spawn.anchor.is_some() || spec.is_mine();
        let is_leashed = (spec.can_snap() && is_active) || (spawn.can_flank() && !spec.flocks);
        !sim.stage().rules.plain_leashes
            && (is_leashed || is_held)
            && enemy.mode != EnemyMode::Falling
            && spawn.tied_to.is_none()
    };
    // The tethers of flanking enemies come first, because a swarm can use up `MAX_TETHERS`.
    let flanking = near.clone().filter(|(_, enemy, _)| enemy.station.is_some());
    let others = near.clone().filter(|(_, enemy, _)| enemy.station.is_none());
    let mut last_origin = None;
    for (index, enemy, spawn) in flanking.chain(others).filter(is_tethered).take(MAX_TETHERS) {
        let origin = match spawn.kind.spec().is_mine() && spawn.anchor.is_none() {
            true => spawn.home.with_z(sim.space().floor(spawn.home)),
            false => sim.tether(index).origin - spawn.home_velocity * frame.lag,
        };
        if last_origin.replace(origin) != Some(origin) && spawn.rides.is_none() {
            mast(scene, frame, origin);
        }
        leash(scene, frame, enemy, spawn, origin);
    }
    let barriers = sim.barriers().filter(|it| it.end.distance(frame.lens.eye) < BARRIER_RANGE);
    for Tether { origin, end } in barriers.take(MAX_TETHERS) {
        mast(scene, frame, origin);
        Rope { from: origin, to: end, look: RopeLook::Dangerous }.show(scene, frame);
    }
    let cut =
        near.filter(|(_, it, spawn)| it.mode == EnemyMode::Falling && spawn.tied_to.is_some());
    for (index, enemy, _) in cut.take(MAX_TETHERS) {
        cut_halves(scene, frame, sim.tether(index), enemy, ship);
    }
    ship_leash(scene, frame, ship);
}

/// Draws the two halves of a tether that the ship has just cut. Each half curls back to its own end.
fn cut_halves(scene: &mut Scene, frame: &FrameContext, tether: Tether, enemy: &Enemy, ship: Vec3) {
    let recoil = ramp(Enemy::FALL_TICKS as f32 + 6.0, 20.0, enemy.timer as f32);
    let cut = tether.nearest_point(ship);
    let onward = frame.sim.player().ship.heading().extend(0.35);
    mast(scene, frame, tether.origin);
    for end in [tether.origin, tether.end] {
        let bend = end.lerp(cut, 0.6 * (1.0 - recoil));
        let tip = end.lerp(cut, 1.0 - recoil)
            + onward * end.distance(cut) * recoil * (1.0 - recoil) * 2.5;
        RopeLook::Dangerous.show_piece(scene, frame, end, bend);
        RopeLook::Dangerous.show_piece(scene, frame, bend, tip);
        scene.sprite(Sprite::facing(&frame.lens, tip, 4.0, Tint::light(FIRE, 1.0), Shape::GLOW));
    }
}

/// Draws the pole that a tether is tied to.
fn mast(scene: &mut Scene, frame: &FrameContext, origin: Vec3) {
    let lens = &frame.lens;
    let foot = origin.with_z(frame.sim.stage().terrain.height(origin.truncate()));
    let distance = origin.distance(lens.eye);
    let width = 0.8 + distance * 0.002;
    let opacity = smooth_ramp(10.0, 30.0, distance);
    scene.sprite(Sprite::bar(
        lens,
        foot,
        origin,
        width,
        Tint::blended(rgb(0x281828), 0.9 * opacity),
    ));
    scene.sprite(Sprite::facing(
        lens,
        origin,
        width * 3.5,
        Tint::blended(THREAT, opacity),
        Shape::PUFF,
    ));
}

fn leash(scene: &mut Scene, frame: &FrameContext, enemy: &Enemy, spawn: &SpawnPoint, origin: Vec3) {
    let end = enemy.position - enemy.velocity * frame.lag;
    if let Some(snag) = enemy.snag {
        return bent(scene, frame, Tether { origin, end }, snag, RopeLook::TAUT);
    }
    // After a Snap, the tether swings from side to side with a decreasing amplitude.
    let whip = match enemy.mode {
        EnemyMode::Snapped => {
            ramp(Enemy::SNAP_TICKS as f32 - 80.0, Enemy::SNAP_TICKS as f32, enemy.timer as f32)
        }
        _ => 0.0,
    };
    let used = spawn.leash_used(enemy.position);
    let stretch =
        if enemy.mode.is_hostile() || used > 0.9 { smooth_ramp(0.3, 0.8, used) } else { 0.0 };
    let look = RopeLook::Leash { tension: stretch.max(whip), whip };
    Rope { from: origin, to: end, look }.show(scene, frame);
}

/// Draws a tether that a post bends, with the coils that it has made round the post.
fn bent(scene: &mut Scene, frame: &FrameContext, tether: Tether, snag: Snag, look: RopeLook) {
    const STEP_ANGLE: f32 = 0.5;
    let space = frame.sim.space();
    let pivot = snag.pivot(tether.end.z, space);
    let radius = space.solids.all()[snag.solid()].half_width() + 0.5;
    let inward = (pivot - tether.origin).truncate().normalize_or_zero();
    let on_post = |angle: f32| {
        let outward = Vec2::from_angle(snag.sign() * (angle - FRAC_PI_2)).rotate(inward);
        pivot + (outward * radius).extend(0.0)
    };
    let bend = (snag.bend(tether, space) + FRAC_PI_2).rem_euclid(TAU) - FRAC_PI_2;
    let steps = (bend.max(0.0) / STEP_ANGLE).ceil() as u32;
    Rope { from: tether.origin, to: on_post(0.0), look }.show(scene, frame);
    let mut from = on_post(0.0);
    for step in 1..=steps {
        let to = on_post(bend * step as f32 / steps as f32);
        look.show_piece(scene, frame, from, to);
        from = to;
    }
    Rope { from, to: tether.end, look }.show(scene, frame);
    let glow = Tint::light(FIRE, 0.9);
    scene.sprite(Sprite::facing(&frame.lens, from, 6.0, glow, Shape::GLOW).lifted(6.0));
}

/// Draws the leash that holds the ship. While the holder takes aim, its glow swells, and then the
/// leash flies to the ship.
fn ship_leash(scene: &mut Scene, frame: &FrameContext, ship: Vec3) {
    /// The leash flies during this fraction of the aiming time.
    const FLIGHT_FRACTION: f32 = 0.3;
    let Some(held) = frame.sim.player().held else { return };
    let origin = frame.sim.space().centre_of(held.holder);
    let time_left = held.aiming_ticks as f32 / Held::AIMING_TICKS as f32;
    let end = origin.lerp(ship, ramp(FLIGHT_FRACTION, 0.0, time_left));
    let glow = |at, radius, colour| {
        Sprite::facing(&frame.lens, at, radius, Tint::light(colour, 1.0), Shape::GLOW)
    };
    if !held.has_caught() {
        let radius = lerp(46.0, 12.0, time_left);
        scene.sprite(
            glow(origin, radius, THREAT.lerp(Vec3::ONE, 0.6 * (1.0 - time_left))).lifted(radius),
        );
    }
    match held.snag {
        Some(snag) => bent(scene, frame, Tether { origin, end }, snag, RopeLook::Dangerous),
        None => Rope { from: origin, to: end, look: RopeLook::Dangerous }.show(scene, frame),
    }
}

fn pair_beam(scene: &mut Scene, frame: &FrameContext, one: &Enemy, other: &Enemy) {
    let [from, to] = [one, other].map(|enemy| enemy.position - enemy.velocity * frame.lag);
    let width = 1.0 + from.distance(frame.lens.eye) * 0.006;
    let mut line =
        |width: f32, tint: Tint| scene.sprite(Sprite::bar(&frame.lens, from, to, width, tint));
    if one.has_beam_to(other) {
        line(width * (1.6 + 0.2 * (frame.time * 14.0).sin()), Tint::blended(THREAT, 1.0));
        line(width * 0.6, Tint::light(Vec3::ONE, 1.0));
    } else if !one.mode.is_helpless() && !other.mode.is_helpless() {
        line(width * 0.45, Tint::blended(THREAT, 0.6));
    }
}
