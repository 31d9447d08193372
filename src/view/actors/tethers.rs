//! Draws tethers, and the beam between a pair of enemies. An enemy can fly only a limited distance
//! from its home point, and its tether is the rope that shows this limit. A tether sags while it is
//! slack, and becomes straight and bright as the enemy nears the limit.

use crate::math::{lerp, ramp, rgb, smooth_ramp};
use crate::sim::stage::SpawnPoint;
use crate::sim::{Enemy, EnemyMode};
use crate::view::palette::THREAT;
use crate::view::scene::{FrameContext, Scene};
use crate::view::sprite::{Shape, Sprite, Tint};
use glam::Vec3;
use std::f32::consts::PI;

/// Tethers (the ropes that hold enemies) and the beams between enemies are drawn only within this
/// distance of the camera, in metres.
const RANGE: f32 = 480.0;
const MAX_TETHERS: usize = 24;
const SEGMENTS: u32 = 8;
/// How far a slack tether sags, as a fraction of its length.
const SAG: f32 = 0.13;
const SLACK: Vec3 = rgb(0xb02038);
const TAUT: Vec3 = rgb(0xffe9a8);

pub fn show(scene: &mut Scene, frame: &FrameContext) {
    let sim = frame.sim;
    let near = sim
        .enemies()
        .filter(|(_, enemy, _)| enemy.position.distance_squared(frame.lens.eye) < RANGE * RANGE);
    for (index, enemy, spawn) in near.clone() {
        let partner = spawn.partner(index).filter(|&other| other > index);
        if let Some(partner) =
            partner.map(|other| &sim.state().enemies[other]).filter(|it| it.mode.is_present())
        {
            pair_beam(scene, frame, enemy, partner);
        }
    }
    let is_tethered = |(_, enemy, spawn): &(usize, &Enemy, &SpawnPoint)| {
        let is_chasing = spawn.kind.spec().can_snap()
            && (enemy.mode.is_hostile() || enemy.mode == EnemyMode::Snapped);
        let is_held = spawn.anchor.is_some() || spawn.kind.spec().is_mine();
        !sim.stage().rules.plain_leashes
            && (is_chasing || is_held)
            && enemy.mode != EnemyMode::Falling
    };
    let mut last_origin = None;
    for (_, enemy, spawn) in near.filter(is_tethered).take(MAX_TETHERS) {
        let origin = tether_origin(spawn, frame);
        if last_origin.replace(origin) != Some(origin) && spawn.rides.is_none() {
            mast(scene, frame, origin);
        }
        tether(scene, frame, enemy, spawn, origin);
    }
}

/// Returns the fixed end of the rope that holds an enemy. Enemies of one group (a pack) are all
/// tied to the same point, but each mine is tied to the ground below its own home.
fn tether_origin(spawn: &SpawnPoint, frame: &FrameContext) -> Vec3 {
    let stage = frame.sim.stage();
    match spawn.anchor {
        Some(anchor) => stage.solids.all()[anchor].centre(frame.sim.space().placed[anchor].now),
        None if spawn.kind.spec().is_mine() => {
            spawn.home.with_z(frame.sim.space().floor(spawn.home))
        }
        None => frame.sim.spawns()[spawn.pack].home,
    }
}

fn mast(scene: &mut Scene, frame: &FrameContext, origin: Vec3) {
    let lens = &frame.lens;
    let foot = origin.with_z(frame.sim.stage().terrain.height(origin.truncate()));
    let width = 0.5 + origin.distance(lens.eye) * 0.002;
    scene.sprite(Sprite::bar(lens, foot, origin, width, Tint::blended(rgb(0x281828), 0.9)));
    scene.sprite(Sprite::facing(
        lens,
        origin,
        width * 4.0,
        Tint::blended(THREAT, 1.0),
        Shape::PUFF,
    ));
}

fn tether(
    scene: &mut Scene,
    frame: &FrameContext,
    enemy: &Enemy,
    spawn: &SpawnPoint,
    origin: Vec3,
) {
    let lens = &frame.lens;
    let end = enemy.position - enemy.velocity * frame.lag;
    let length = origin.distance(end);
    // An enemy that reaches the end of its tether at speed is stunned (`Snapped`). The tether then
    // swings from side to side with a decreasing amplitude.
    let whip = if enemy.mode == EnemyMode::Snapped {
        ramp(Enemy::SNAP_TICKS as f32 - 80.0, Enemy::SNAP_TICKS as f32, enemy.timer as f32)
    } else {
        0.0
    };
    let tension = if enemy.mode.is_hostile() {
        smooth_ramp(0.45, 0.95, spawn.leash_used(enemy.position))
    } else {
        whip
    };
    let aside = (end - origin).cross(Vec3::Z).normalize_or_zero() + Vec3::Z * 0.6;
    let point = |segment: u32| {
        let fraction = segment as f32 / SEGMENTS as f32;
        let wave = (fraction * 3.0 * PI + frame.time * 17.0).sin() * whip * 0.05;
        let offset =
            (aside * wave - Vec3::Z * SAG * (1.0 - tension)) * length * (fraction * PI).sin();
        frame.sim.stage().terrain.lift(origin.lerp(end, fraction) + offset, 0.5)
    };
    for (from, to) in (0..SEGMENTS).map(|segment| (point(segment), point(segment + 1))) {
        let distance = lens.eye.distance(from.lerp(to, 0.5));
        let width = (0.25 + distance * 0.0022) * lerp(1.0, 1.9, tension);
        let fade_in = ramp(RANGE * 1.3, RANGE, distance) * smooth_ramp(8.0, 24.0, distance);
        let line = |width: f32, tint: Tint| Sprite::bar(lens, from, to, width, tint.faded(fade_in));
        scene.backdrop(line(width * 1.5, Tint::blended(SLACK.lerp(THREAT, tension), 0.9)));
        if tension > 0.0 {
            scene.backdrop(line(width * 0.8, Tint::blended(TAUT, tension)));
        }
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
