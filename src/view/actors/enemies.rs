//! Draws enemies. An enemy's lights show its AI mode.

use super::enlargement_fraction;
use super::neck;
use super::shadow::cast_shadow;
use crate::content::enemies::{Body, Facing};
use crate::math::{lerp, ramp, rgb, smooth_ramp};
use crate::sim::axes::{self, Angles};
use crate::sim::stage::SpawnPoint;
use crate::sim::{Enemy, EnemyKind, EnemyMode};
use crate::view::models::Model;
use crate::view::palette::{PRIZE, SHIELD, THREAT};
use crate::view::scene::{FrameContext, Instance, Scene};
use crate::view::sprite::{Shape, Sprite, Tint};
use glam::{Mat3, Vec3, Vec3Swizzles};
use std::ops::Range;

/// Beyond this distance, in multiples of its own radius, an enemy is drawn as a point of light
/// instead of a model.
const MODEL_RANGE: f32 = 170.0;
/// The draw distance of enemies in a cutscene with no zoom, in metres.
const CUTSCENE_RANGE: f32 = 720.0;
/// The scale of the models of enemies that fly in flocks, in a cutscene or far away on a boss.
/// These enemies are then too small to recognise at their true size.
const FAR_FLOCK_SCALE: f32 = 3.6;
/// The limit on each colour channel of the glow sprites around an enemy. The sprites take the
/// colour of the enemy's lamp, which may blink white, and this limit keeps them red.
const AURA: Vec3 = rgb(0xff5060);

/// The width of an enemy's outline, as a fraction of the enemy's distance from the camera.
const OUTLINE: f32 = 0.0026;
/// Enemies of the kinds that fly in flocks get no outline beyond this distance from the camera, in
/// metres.
const FLOCK_OUTLINE_RANGE: f32 = 260.0;

/// Draws the enemies whose distance from the camera, in metres, is within `band`.
pub fn show(scene: &mut Scene, frame: &FrameContext, band: Range<f32>) {
    for (index, enemy, spawn) in frame.sim.enemies_near(frame.lens.eye, band.end) {
        let squared = enemy.position.distance_squared(frame.lens.eye);
        if squared >= band.start * band.start {
            let distance = squared.sqrt();
            if spawn.kind.spec().has_neck() {
                neck::show(scene, frame, enemy, spawn);
            }
            show_enemy(scene, frame, enemy, spawn, distance, index);
        }
    }
}

fn show_enemy(
    scene: &mut Scene,
    frame: &FrameContext,
    enemy: &Enemy,
    spawn: &SpawnPoint,
    distance: f32,
    index: usize,
) {
    let lens = &frame.lens;
    let kind = spawn.kind;
    let radius = kind.spec().radius;
    let at = enemy.position - enemy.velocity * frame.lag;
    if distance < radius * 90.0 {
        cast_shadow(scene, frame, at, enemy.heading * radius * 1.25, radius * 1.25);
    }
    if !lens.sees(at, radius * 3.0) {
        return;
    }
    let time = frame.time + index as f32 * 0.37;
    let (lamp, glare) = lamp_for_mode(enemy.mode, time);
    let has_aids = frame.detail.has_aids;
    // A flock that rides on a boss is a part of the boss's look, so it is never drawn as dots.
    let is_escort = kind.spec().flocks && spawn.rides.is_some();
    let is_in_model_range = distance < radius * MODEL_RANGE || !has_aids || is_escort;
    let is_modelled = is_in_model_range && scene.has_budget_for(Model::Enemy(kind));
    let scale = if !has_aids {
        cutscene_scale(kind, distance, lens.zoom)
    } else if is_escort {
        lerp(1.0, FAR_FLOCK_SCALE, enlargement_fraction(distance))
    } else {
        enlargement(kind, distance)
    };
    if scale <= 0.0 {
        return;
    }
    if !is_modelled {
        // An enemy without a model is drawn as a dot. The dot is at least a few pixels wide, and
        // has a pale edge so that it is visible against red rock.
        let fade_in = smooth_ramp(12.0, 40.0, distance)
            * ramp(0.8, 0.7, distance / frame.detail.view_distance);
        let size = (radius * 1.9).max(distance * 0.008);
        let tint = Tint::blended(lamp.min(AURA) * 0.8, fade_in);
        scene.sprite(Sprite::facing(lens, at, size, tint, Shape::EDGED_DISC));
    } else if enemy.mode.is_hostile() && !kind.spec().flocks {
        let reach = (radius * 2.4 * scale).min(radius + 22.0);
        let tint = Tint::blended(THREAT, 0.28 * glare * smooth_ramp(25.0, 70.0, distance));
        scene.sprite(Sprite::facing(lens, at, reach, tint, Shape::GLOW).lifted(-reach));
    }
    // A head on a neck gets no shield disc, because the disc would hide its face.
    if has_aids && enemy.is_shielded(kind) && !kind.spec().has_neck() {
        let reach = radius * 1.9 * scale;
        let opacity = (0.55 + 0.1 * (time * 5.0).sin()) * smooth_ramp(14.0, 30.0, distance);
        let tint = Tint::blended(SHIELD, opacity);
        scene.backdrop(Sprite::facing(lens, at, reach, tint, Shape::DISC).lifted(radius));
    }
    if enemy.mode == EnemyMode::Snapped {
        // Stars circle above the enemy to show that it is stunned.
        for star in 0..3 {
            let direction = axes::heading(time * 5.0 + star as f32 * 2.094) * radius * 1.4;
            let place = at + direction.extend(radius * 1.3) * scale;
            let size = 1.0 + distance * 0.008;
            scene.sprite(Sprite::facing(lens, place, size, Tint::blended(PRIZE, 1.0), Shape::DISC));
        }
    }
    if enemy.mode == EnemyMode::Lunging && !kind.spec().has_neck() {
        // A flanking enemy lunges relative to the ship, so its trail is relative to the ship too.
        let frame_velocity = enemy.station.map_or(Vec3::ZERO, |_| frame.sim.player().ship.velocity);
        scene.sprite(Sprite::tail(
            lens,
            at,
            at - (enemy.velocity - frame_velocity) * 0.3,
            2.4,
            Tint::light(THREAT, 0.9),
        ));
    }
    // An enemy close to the camera shrinks to nothing, so that it does not fill the screen. Massive
    // enemies are exempt.
    let size = match kind.spec().is_massive {
        true => scale,
        false => smooth_ramp(9.0, 20.0, lens.local(at).z) * scale,
    };
    if is_modelled && size > 0.0 {
        let basis = attitude(enemy, kind, frame, time).matrix() * size;
        place_enemy(scene, frame, enemy, kind, at, basis, lamp);
    }
}

/// The scale of an enemy's model. Distant enemies are enlarged, so that players can recognise their
/// shapes on a phone.
pub fn enlargement(kind: EnemyKind, distance: f32) -> f32 {
    let most = match kind.spec() {
        spec if spec.is_boss => 0.0,
        spec if spec.flocks || spec.is_massive => 0.9,
        _ => 1.35,
    };
    1.0 + most * enlargement_fraction(distance)
}

/// The scale of an enemy's model in a cutscene. Enemies in the far background shrink to nothing.
fn cutscene_scale(kind: EnemyKind, distance: f32, zoom: f32) -> f32 {
    let scale = if kind.spec().flocks { FAR_FLOCK_SCALE } else { enlargement(kind, distance) };
    scale * ramp(1.0, 0.9, distance / (CUTSCENE_RANGE * zoom.sqrt()))
}

fn place_enemy(
    scene: &mut Scene,
    frame: &FrameContext,
    enemy: &Enemy,
    kind: EnemyKind,
    at: Vec3,
    basis: Mat3,
    lamp: Vec3,
) {
    let flash = if enemy.flinch > 0 { 0.8 } else { 0.0 };
    let body = &kind.spec().body;
    // When an armoured enemy is hit, its weak points flash fully and its body flashes only faintly.
    let hull_flash = if matches!(body, Body::Armoured(_)) { flash / 4.0 } else { flash };
    let hull = Instance::actor(at, basis, lamp);
    let distance = at.distance(frame.lens.eye);
    scene.place(Model::Enemy(kind), hull.flashing(hull_flash));
    // The model is dark and its outline is pale, so one of the two contrasts with any background.
    let needs_outline = frame.detail.has_aids || kind.spec().is_boss;
    if needs_outline && (!kind.spec().flocks || distance < FLOCK_OUTLINE_RANGE) {
        let size = basis.x_axis.length();
        let width = distance * OUTLINE / frame.lens.zoom * size.min(1.0) + 1e-3;
        scene.place(Model::Enemy(kind), hull.outline(width, 1.6 * kind.spec().radius * size));
    }
    if let Body::Wheeled(wheels) = body {
        let rolled = basis * Mat3::from_rotation_y(enemy.parts.wheel_angle());
        for &axle in wheels.axles {
            scene.place(Model::EnemyPart(kind), Instance::actor(at + basis * axle, rolled, lamp));
        }
    }
    for (_, point) in enemy.weak_points(kind) {
        let point = point + (at - enemy.position);
        let colour = rgb(0xff9c3c).lerp(Vec3::ONE, 0.3 + 0.3 * (frame.time * 7.0).sin());
        scene.place(Model::EnemyPart(kind), Instance::actor(point, basis, colour).flashing(flash));
        scene.sprite(
            Sprite::facing(&frame.lens, point, 12.0, Tint::light(rgb(0xff7a28), 0.9), Shape::GLOW)
                .lifted(4.0),
        );
    }
}

/// Returns the colour of an enemy's lamp in this mode, and the strength of its glow from 0 to 1.
fn lamp_for_mode(mode: EnemyMode, time: f32) -> (Vec3, f32) {
    let blink = || 0.5 + 0.5 * (time * 18.0).sin();
    match mode {
        EnemyMode::Patrolling | EnemyMode::Returning | EnemyMode::Away | EnemyMode::Due => {
            (rgb(0xe83850), 0.4)
        }
        EnemyMode::Alerted | EnemyMode::WindingUp => (THREAT.lerp(rgb(0xfff0e0), blink()), 1.0),
        EnemyMode::Chasing | EnemyMode::Lunging => (THREAT, 0.9),
        EnemyMode::Stunned | EnemyMode::Falling | EnemyMode::Winding => {
            (rgb(0x7888b0), 0.15 * blink())
        }
        EnemyMode::Snapped => (PRIZE, 0.5),
    }
}

fn attitude(enemy: &Enemy, kind: EnemyKind, frame: &FrameContext, time: f32) -> Angles {
    let level = Angles::level(axes::yaw_of(enemy.heading));
    let pace = enemy.velocity / kind.spec().top_speed.max(1.0);
    match kind.spec().facing {
        _ if matches!(kind.spec().body, Body::Wheeled(_)) => {
            enemy.lying_on(&frame.sim.stage().terrain)
        }
        Facing::Spins(_) => level,
        _ if kind.spec().has_neck() => {
            let (pitch, sway) = match enemy.mode {
                EnemyMode::WindingUp => (-0.45, 0.05),
                EnemyMode::Snapped => (0.3, 0.5),
                _ => (0.12, 0.1),
            };
            Angles { pitch, roll: sway * (time * 2.4).sin(), ..level }
        }
        _ if enemy.mode.is_helpless() && kind.spec().top_speed > 0.0 => {
            Angles { pitch: time * 5.0, roll: time * 7.0, ..level }
        }
        Facing::Corkscrews if enemy.mode == EnemyMode::Chasing => {
            Angles { pitch: -pace.z * 0.7, roll: time * 5.0, ..level }
        }
        _ => Angles {
            pitch: -pace.z * 0.5,
            roll: pace.xy().perp_dot(enemy.heading) * 0.6 + 0.08 * (time * 2.0).sin(),
            ..level
        },
    }
}
