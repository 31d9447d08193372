//! Draws hazards. The danger mark that warns of a hazard is drawn by `view::danger`.

mod lava;
mod moving;
mod wind_up;

use super::models::Model;
use super::palette::{FIRE, THREAT};
use super::scene::{FrameContext, Instance, Scene};
use super::sprite::{Shape, Sprite, Tint};
use crate::content::hazards::HazardLook;
use crate::math::{lerp, ramp, rgb, scatter_nth, smooth_ramp};
use crate::sim::DT;
use crate::sim::stage::hazard::{Hazard, HazardNow, HazardPhase, WARNING_SECONDS};
use glam::{Mat3, Quat, Vec2, Vec3};
use std::f32::consts::TAU;

/// The draw distance of hazards, in metres.
const RANGE: f32 = 800.0;

pub fn show(scene: &mut Scene, frame: &FrameContext) {
    let moment = frame.sim.moment();
    for hazard in &frame.sim.stage().hazards {
        // The source may be on the screen while the space that the hazard strikes is not.
        if hazard.aim.is_some() {
            wind_up::show(scene, frame, hazard);
        }
        let extent = hazard.extent(moment);
        let (from, to, radius) = extent.axis();
        let look = hazard.kind.spec().look;
        let is_seen = look == HazardLook::Artillery
            || frame.lens.sees(from.lerp(to, 0.5), from.distance(to) / 2.0 + radius * 1.5);
        if !is_seen || extent.distance(frame.lens.eye) > RANGE {
            continue;
        }
        let now = hazard.at(moment);
        match look {
            HazardLook::Artillery => moving::shell(scene, frame, hazard, now),
            HazardLook::Funnel => moving::twister(scene, frame, hazard, now),
            HazardLook::Cloud => moving::avalanche(scene, frame, hazard, now),
            HazardLook::Jet | HazardLook::Ray
                if hazard.aim.is_some() && now.phase == HazardPhase::Idle => {}
            HazardLook::Jet => geyser(scene, frame, now),
            HazardLook::Ray => beam(scene, frame, now),
            HazardLook::Boulder => rock(scene, frame, hazard, now),
            HazardLook::Pool => lava::show(scene, frame, hazard, now),
            HazardLook::Streaks { twist, colour } => {
                flow(scene, frame, hazard, now, twist, rgb(colour));
            }
        }
    }
}

/// Shows the space that a hazard will strike, as a red patch on the ground and a faint column above
/// it.
fn warn(scene: &mut Scene, frame: &FrameContext, foot: Vec3, top: Vec3, radius: f32, age: f32) {
    let lens = &frame.lens;
    let fraction = age / WARNING_SECONDS;
    let ground = scene.ground_under(top, frame.sim);
    let patch = Tint::blended(THREAT, 0.25 + 0.35 * fraction);
    let along = Vec2::X * radius * 1.15;
    scene.backdrop(Sprite::on_ground(
        lens,
        foot.truncate(),
        ground,
        along,
        along.x,
        patch,
        Shape::DISC,
    ));
    let near =
        smooth_ramp(radius + 5.0, radius + 40.0, foot.truncate().distance(lens.eye.truncate()));
    let column = Tint::blended(THREAT, (0.2 + 0.3 * fraction) * near);
    let width = radius.min(16.0) * 1.2;
    scene.backdrop(Sprite::between(lens, foot, top, width, column, Shape::BAR.tapered(0.7)));
}

fn geyser(scene: &mut Scene, frame: &FrameContext, now: HazardNow) {
    let lens = &frame.lens;
    let (foot, top, radius) = now.volume.axis();
    let [outer, inner] = if frame.palette.is_molten() {
        [rgb(0xff4810), rgb(0xffd860)]
    } else {
        [rgb(0xa8d8f0), Vec3::ONE]
    };
    let ground = scene.ground_under(foot + Vec3::Z, frame.sim);
    let vent = |radius: f32, tint: Tint| {
        Sprite::on_ground(
            lens,
            foot.truncate(),
            ground,
            Vec2::X * radius,
            radius,
            tint,
            Shape::DISC,
        )
    };
    scene.decal(vent(radius * 1.3, Tint::blended(rgb(0x201820), 0.7)));
    scene.decal(vent(radius * 0.6, Tint::blended(outer, 0.9)));
    let (reach, width, opacity) = match now.phase {
        HazardPhase::Idle => (0.12, 0.35, 0.35),
        HazardPhase::Warning(age) => {
            warn(scene, frame, foot, top, radius, age);
            (0.12 + 0.1 * age, 0.6, 0.8)
        }
        HazardPhase::Active(age) => (lerp(0.5, 1.0, ramp(0.0, 0.12, age)), 1.25, 1.0),
    };
    let count = if reach < 0.5 { 6 } else { 22 };
    for puff in 0..count {
        let fraction = (puff as f32 / count as f32 + frame.time * 1.3).fract();
        let aside = Vec2::from_angle(scatter_nth(puff, 60) * TAU) * radius * 0.3 * fraction;
        let at = foot.lerp(top, fraction * reach) + aside.extend(0.0);
        let fade_in = opacity
            * ramp(1.0, 0.85, fraction)
            * smooth_ramp(radius, radius + 14.0, at.distance(lens.eye));
        let (colour, size) = if puff % 2 == 0 { (outer, 1.0) } else { (inner, 0.7) };
        let size = radius * width * size * (0.7 + 0.4 * fraction);
        scene.backdrop(Sprite::streak(
            lens,
            at,
            Vec3::Z * size,
            size,
            Tint::blended(colour, fade_in),
            Shape::PUFF,
        ));
    }
}

fn beam(scene: &mut Scene, frame: &FrameContext, now: HazardNow) {
    let lens = &frame.lens;
    let (from, to, radius) = now.volume.axis();
    let min_width = from.lerp(to, 0.5).distance(lens.eye) * 0.004;
    let mut line =
        |width: f32, tint: Tint| scene.sprite(Sprite::bar(lens, from, to, width + min_width, tint));
    let lamp = match now.phase {
        HazardPhase::Idle => rgb(0x503040),
        HazardPhase::Warning(age) => {
            line(radius * 0.4, Tint::blended(THREAT, 0.7 + 0.3 * (age * 12.0).sin()));
            THREAT
        }
        HazardPhase::Active(_) => {
            line(radius * (1.9 + 0.15 * (frame.time * 15.0).sin()), Tint::blended(THREAT, 1.0));
            line(radius * 0.5, Tint::light(Vec3::ONE, 1.0));
            THREAT
        }
    };
    for (end, other) in [(from, to), (to, from)] {
        let facing = Quat::from_rotation_arc(Vec3::Z, (other - end).normalize_or(Vec3::Z));
        scene.place(
            Model::Emitter,
            Instance::actor(end, Mat3::from_quat(facing) * (radius + 2.0), lamp),
        );
    }
}

fn rock(scene: &mut Scene, frame: &FrameContext, hazard: &Hazard, now: HazardNow) {
    let moment = frame.sim.moment();
    let lens = &frame.lens;
    let (at, _, radius) = now.volume.axis();
    let (size, age, fall) = match now.phase {
        HazardPhase::Idle => return,
        HazardPhase::Warning(age) => (smooth_ramp(0.0, 0.4, age), age, Vec3::ZERO),
        HazardPhase::Active(age) if age < DT => (1.0, WARNING_SECONDS, Vec3::ZERO),
        HazardPhase::Active(_) => {
            (1.0, WARNING_SECONDS, (at - hazard.at(moment.shifted(-1)).volume.axis().0) / DT)
        }
    };
    warn(scene, frame, at.with_z(hazard.source(moment).z), at, radius, age);
    let at = at - fall * frame.lag;
    moving::boulder(scene, frame, at, radius * size, 2.5);
    let dust = if frame.palette.is_molten() { FIRE } else { frame.palette.colours().dust };
    let trail = Tint::blended(dust, 0.7);
    scene.sprite(Sprite::tail(lens, at, at - fall * 0.4, radius, trail));
}

/// Draws streaks that show the direction of moving air. A non-zero `twist`, in radians, makes the
/// streaks spiral, as in a thermal.
fn flow(
    scene: &mut Scene,
    frame: &FrameContext,
    hazard: &Hazard,
    now: HazardNow,
    twist: f32,
    colour: Vec3,
) {
    let HazardPhase::Active(_) = now.phase else { return };
    let lens = &frame.lens;
    let (from, to, radius) = now.volume.axis();
    let direction = (to - from).normalize_or(Vec3::Z);
    let length = from.distance(to).max(1.0);
    let (across, up) = direction.any_orthonormal_pair();
    for streak in 0..36 {
        let point = |fraction: f32| {
            let outward = Vec2::from_angle(scatter_nth(streak, 61) * TAU + fraction * twist)
                * radius
                * (0.3 + 0.7 * scatter_nth(streak, 62));
            from.lerp(to, fraction) + across * outward.x + up * outward.y
        };
        let fraction =
            (scatter_nth(streak, 63) + frame.time * hazard.speed * 1.5 / length).rem_euclid(1.0);
        let head = point(fraction);
        let tail = point(fraction - (16.0 / length).min(0.1));
        let distance = head.distance(lens.eye);
        let fade_in =
            ramp(0.0, 0.15, fraction.min(1.0 - fraction)) * smooth_ramp(10.0, 25.0, distance);
        let tint = Tint::blended(colour, 0.85 * fade_in);
        scene.sprite(Sprite::tail(lens, head, tail, 0.3 + distance * 0.003, tint));
    }
}
