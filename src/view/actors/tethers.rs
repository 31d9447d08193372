//! The leash, drawn: it sags while it is slack, and straightens and brightens near its end. Also
//! the beam between a pair.

use crate::math::{lerp, ramp, rgb, smooth_ramp};
use crate::sim::stage::SpawnPoint;
use crate::sim::{Enemy, EnemyMode};
use crate::view::palette::THREAT;
use crate::view::scene::{FrameContext, Scene};
use crate::view::sprite::{Ink, Shape, Sprite};
use glam::Vec3;
use std::f32::consts::PI;

/// In metres from the camera.
const RANGE: f32 = 480.0;
const MOST_TETHERS: usize = 24;
const SEGMENTS: u32 = 8;
/// A slack one sags by this share of its length.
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
        let is_out = spawn.kind.spec().can_snap()
            && (enemy.mode.is_hostile() || enemy.mode == EnemyMode::Snapped);
        let is_held = spawn.anchor.is_some() || spawn.kind.spec().is_mine();
        !sim.stage().rules.plain_leashes && (is_out || is_held) && enemy.mode != EnemyMode::Falling
    };
    let mut last_post = None;
    for (_, enemy, spawn) in near.filter(is_tethered).take(MOST_TETHERS) {
        let post = post_of(spawn, frame);
        if last_post.replace(post) != Some(post) && spawn.rides.is_none() {
            mast(scene, frame, post);
        }
        tether(scene, frame, enemy, spawn, post);
    }
}

/// Where a tether is made fast: a pack's all meet, but a mine has its own.
fn post_of(spawn: &SpawnPoint, frame: &FrameContext) -> Vec3 {
    let stage = frame.sim.stage();
    match spawn.anchor {
        Some(anchor) => stage.solids.all()[anchor].centre(frame.sim.space().placed[anchor].now),
        None if spawn.kind.spec().is_mine() => {
            spawn.home.with_z(frame.sim.space().floor(spawn.home))
        }
        None => frame.sim.spawns()[spawn.pack].home,
    }
}

fn mast(scene: &mut Scene, frame: &FrameContext, post: Vec3) {
    let (lens, foot) =
        (&frame.lens, post.with_z(frame.sim.stage().terrain.height(post.truncate())));
    let width = 0.5 + post.distance(lens.eye) * 0.002;
    scene.sprite(Sprite::bar(lens, foot, post, width, Ink::solid(rgb(0x281828), 0.9)));
    scene.sprite(Sprite::facing(lens, post, width * 4.0, Ink::solid(THREAT, 1.0), Shape::PUFF));
}

fn tether(scene: &mut Scene, frame: &FrameContext, enemy: &Enemy, spawn: &SpawnPoint, post: Vec3) {
    let (lens, end) = (&frame.lens, enemy.position - enemy.velocity * frame.lag);
    let length = post.distance(end);
    // After a Snap it whips from side to side, ever less.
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
    let aside = (end - post).cross(Vec3::Z).normalize_or_zero() + Vec3::Z * 0.6;
    let point = |segment: u32| {
        let share = segment as f32 / SEGMENTS as f32;
        let wave = (share * 3.0 * PI + frame.time * 17.0).sin() * whip * 0.05;
        let offset = (aside * wave - Vec3::Z * SAG * (1.0 - tension)) * length * (share * PI).sin();
        frame.sim.stage().terrain.lift(post.lerp(end, share) + offset, 0.5)
    };
    for (from, to) in (0..SEGMENTS).map(|segment| (point(segment), point(segment + 1))) {
        let distance = lens.eye.distance(from.lerp(to, 0.5));
        let width = (0.25 + distance * 0.0022) * lerp(1.0, 1.9, tension);
        let presence = ramp(RANGE * 1.3, RANGE, distance) * smooth_ramp(8.0, 24.0, distance);
        let line = |width: f32, ink: Ink| Sprite::bar(lens, from, to, width, ink.faded(presence));
        scene.sprite(line(width * 1.5, Ink::solid(SLACK.lerp(THREAT, tension), 0.9)));
        if tension > 0.0 {
            scene.sprite(line(width * 0.8, Ink::solid(TAUT, tension)));
        }
    }
}

fn pair_beam(scene: &mut Scene, frame: &FrameContext, one: &Enemy, other: &Enemy) {
    let [from, to] = [one, other].map(|enemy| enemy.position - enemy.velocity * frame.lag);
    let width = 1.0 + from.distance(frame.lens.eye) * 0.006;
    let mut line =
        |width: f32, ink: Ink| scene.sprite(Sprite::bar(&frame.lens, from, to, width, ink));
    if one.has_beam_to(other) {
        line(width * (1.6 + 0.2 * (frame.time * 14.0).sin()), Ink::solid(THREAT, 1.0));
        line(width * 0.6, Ink::light(Vec3::ONE, 1.0));
    } else if !one.mode.is_helpless() && !other.mode.is_helpless() {
        line(width * 0.45, Ink::solid(THREAT, 0.6));
    }
}
