//! Draws the hazards that move towards the ship: shells, twisters and avalanches.

use crate::math::{lerp, ramp, rgb, scatter_nth, smooth_ramp};
use crate::sim::DT;
use crate::sim::stage::hazard::{Hazard, HazardNow, HazardPhase, WARNING_SECONDS};
use crate::view::billows;
use crate::view::mesh::Vertex;
use crate::view::models::Model;
use crate::view::palette::{FIRE, THREAT};
use crate::view::scene::{FrameContext, Instance, Scene};
use crate::view::sprite::{Shape, Sprite, Tint};
use glam::{Mat3, Vec2, Vec3};
use std::f32::consts::{PI, TAU};

/// The height of a shell's arc, as a fraction of the straight distance to its target.
const ARC: f32 = 0.18;
/// The number of dashes in the line that shows a shell's whole path.
const PATH_DASHES: u8 = 12;
/// An artillery shell slows down near its target. At its final speed, the shell would fly this many
/// metres in the time that the warning lasts.
const SLOW_DISTANCE: f32 = 55.0;
/// A shell is dark inside its flames, so that it is visible on any background.
const SHELL: Vec3 = rgb(0x180c10);
const FLAME: Vec3 = rgb(0xffe8a0);
const SIDES: u32 = 10;
/// The number of billows of dust round the foot of a twister.
const BILLOWS: u8 = 14;
/// The most twisters that are drawn as models in one scene. Each further twister is one sprite.
const MAX_FUNNELS: usize = 16;
/// The most twisters that have billows in one scene.
const MAX_DUSTY_FUNNELS: usize = 4;

/// One horizontal ring of an avalanche's vertices.
struct AvalancheRow {
    /// The ring's height, as a fraction of the avalanche's height.
    height: f32,
    /// The ring's radius, as a fraction of the avalanche's radius.
    width: f32,
}

/// The outline of an avalanche, from bottom to top.
const AVALANCHE_ROWS: [AvalancheRow; 6] = [
    AvalancheRow { height: -0.3, width: 1.0 },
    AvalancheRow { height: 0.15, width: 1.15 },
    AvalancheRow { height: 0.45, width: 1.05 },
    AvalancheRow { height: 0.72, width: 0.85 },
    AvalancheRow { height: 0.95, width: 0.5 },
    AvalancheRow { height: 1.05, width: 0.0 },
];

/// Draws a boulder that tumbles at `spin` rad/s.
pub fn boulder(scene: &mut Scene, frame: &FrameContext, at: Vec3, radius: f32, spin: f32) {
    let rock = rgb(frame.palette.biome.spec().materials.rock[1]);
    let colour = if frame.palette.is_molten() { FIRE } else { rock };
    let tumble = Mat3::from_axis_angle(Vec3::new(0.6, 0.0, 0.8), frame.time * spin);
    scene.place_ignoring_budget(Model::Boulder, Instance::actor(at, tumble * radius, colour));
}

/// Draws an artillery shell in flight, or its explosion.
pub fn shell(scene: &mut Scene, frame: &FrameContext, hazard: &Hazard, now: HazardNow) {
    let lens = &frame.lens;
    let (at, _, radius) = now.volume.axis();
    let fade_in = smooth_ramp(radius * 0.8, radius * 2.0, at.distance(lens.eye));
    let mut disc = |radius: f32, tint: Tint, shape: Shape| {
        let fire = Sprite::facing(lens, at, radius, tint.faded(fade_in), shape);
        scene.sprite(fire.clear_of(&frame.sim.stage().terrain, lens))
    };
    match now.phase {
        HazardPhase::Idle => {}
        HazardPhase::Active(age) => {
            let size = radius * lerp(0.8, 1.25, ramp(0.0, 0.15, age));
            disc(size, Tint::blended(FIRE, 0.9), Shape::PUFF);
            disc(size * 0.65, Tint::blended(FLAME, 0.9), Shape::PUFF);
        }
        HazardPhase::Warning(age) => {
            let fraction = ((age - frame.lag) / WARNING_SECONDS).clamp(0.0, 1.0);
            let from = hazard.source(frame.sim.moment());
            let along = |fraction: f32| shell_position(from, at, fraction);
            // A dashed line joins the shell to the red X where it will land, so that the player
            // sees what will strike there.
            for dash in (0..PATH_DASHES).map(|dash| f32::from(dash) / f32::from(PATH_DASHES)) {
                if dash > fraction {
                    let [from, to] = [dash, dash + 0.55 / f32::from(PATH_DASHES)].map(along);
                    let width = 0.2 + 0.006 * from.distance(lens.eye);
                    scene.backdrop(Sprite::bar(lens, from, to, width, Tint::blended(THREAT, 1.0)));
                }
            }
            let head = along(fraction);
            let tail = along((fraction - 0.2).max(0.0));
            // The shell shrinks as it passes the camera, so that it never hides the ship.
            let size = radius * 0.27 * ramp(6.0, 45.0, head.distance(lens.eye));
            let tumble = Mat3::from_axis_angle(Vec3::new(0.6, 0.0, 0.8), frame.time * 4.0);
            scene
                .place_ignoring_budget(Model::Boulder, Instance::actor(head, tumble * size, SHELL));
            for (width, colour) in [(1.7, FIRE), (0.9, FLAME)] {
                let tint = Tint::blended(colour, 0.95);
                scene.backdrop(Sprite::tail(lens, head, tail, size * width, tint));
                scene.backdrop(Sprite::facing(
                    lens,
                    head,
                    size * (0.9 + width / 2.0),
                    tint,
                    Shape::DISC,
                ));
            }
        }
    }
}

/// The position of a shell after `fraction` of its flight time. A shell flies most of the distance
/// early, so that it is on the screen and near its target while the player can still dodge.
fn shell_position(from: Vec3, to: Vec3, fraction: f32) -> Vec3 {
    let range = from.distance(to).max(1.0);
    let time_left = 1.0 - fraction;
    let slow_part = (SLOW_DISTANCE / range).min(1.0);
    let left = lerp(time_left.powi(5), time_left, slow_part);
    to.lerp(from, left) + Vec3::Z * range * ARC * 4.0 * left * (1.0 - left)
}

/// Returns how much of the hazard has formed, from 0 to 1, and the offset from its position in the
/// latest tick to its interpolated position. Returns `None` while the hazard is idle.
fn growth_and_lag(frame: &FrameContext, hazard: &Hazard, now: HazardNow) -> Option<(f32, Vec3)> {
    let growth = match now.phase {
        HazardPhase::Idle => return None,
        HazardPhase::Warning(age) => smooth_ramp(0.0, WARNING_SECONDS, age),
        HazardPhase::Active(_) => 1.0,
    };
    let before = hazard.source(frame.sim.moment().shifted(-1));
    Some((growth, (before - now.volume.axis().0) * frame.lag / DT))
}

/// An angle that differs between hazards, so that their animations are not in step.
fn phase_of(hazard: &Hazard) -> f32 {
    scatter_nth(hazard.volume.axis().0.element_sum() as i32 as u32, 70) * TAU
}

/// Draws a twister as a spinning, flat-shaded funnel in a skirt of dust.
pub fn twister(scene: &mut Scene, frame: &FrameContext, hazard: &Hazard, now: HazardNow) {
    let Some((growth, back)) = growth_and_lag(frame, hazard, now) else { return };
    let (foot, top, radius) = now.volume.axis();
    let seed = phase_of(hazard);
    let width = radius * growth + 1e-3;
    let sway = Vec2::from_angle(frame.time * 1.3 + seed) * 0.5 * width;
    let spin = Vec2::from_angle(seed + frame.time * 5.0) * width;
    let rise = (top - foot) * growth + sway.extend(1e-3);
    let basis = Mat3::from_cols(spin.extend(0.0), spin.perp().extend(0.0), rise);
    let colour =
        if frame.palette.is_molten() { FIRE } else { billows::colour(&frame.palette, false) };
    let tint = Tint::blended(colour * 0.5, 0.9);
    let column = Sprite::bar(&frame.lens, foot + back, foot + back + rise, width * 1.4, tint);
    let drawn = scene.count_of(Model::Twister);
    if drawn >= MAX_FUNNELS {
        return scene.decal(column);
    }
    // A funnel writes no depth, so it costs as much overdraw as a sprite of its size.
    if !scene.fill.take_sprite(&column) {
        return;
    }
    scene.place_ignoring_budget(Model::Twister, Instance::actor(foot + back, basis, colour));
    if drawn >= MAX_DUSTY_FUNNELS || !frame.detail.has_soft_glows {
        return;
    }

    let ground = frame.sim.stage().terrain.ground(foot.truncate());
    let base = (foot + back).with_z(ground.height.max(foot.z));
    for number in 0..BILLOWS {
        let fraction = f32::from(number) / f32::from(BILLOWS);
        let age = (frame.time * 0.7 + fraction).fract();
        let outward = Vec2::from_angle(f32::from(number) * 2.4 + frame.time * 4.0 + seed);
        let at = base + (outward * (0.6 + 0.7 * age)).extend(age * age) * width;
        let size = (width * 0.36).min(10.0) * (age.sqrt() * PI).sin();
        billows::show(scene, frame, at, size, fraction, ground.is_liquid);
        // A cloud hides the funnel's open top.
        let at = base + rise + (outward * width * (0.5 + 1.5 * fraction)).extend(0.0);
        billows::show(scene, frame, at, width * (0.85 - 0.35 * fraction), fraction, false);
        // Small clods circle the funnel as they rise.
        let height = (frame.time * 0.25 + fraction).fract();
        let at = base + rise * height + (outward.perp() * (1.0 + height) * width).extend(0.0);
        billows::show(
            scene,
            frame,
            at,
            2.6 * (height * PI).sin() * growth,
            fraction,
            ground.is_liquid,
        );
    }
}

/// Draws an avalanche as a flat-shaded mound whose surface keeps moving.
pub fn avalanche(scene: &mut Scene, frame: &FrameContext, hazard: &Hazard, now: HazardNow) {
    let Some((growth, back)) = growth_and_lag(frame, hazard, now) else { return };
    let (foot, top, radius) = now.volume.axis();
    let seed = phase_of(hazard);
    let sways = AVALANCHE_ROWS.each_ref().map(|&AvalancheRow { height, .. }| {
        Vec2::from_angle(frame.time * 1.3 + height * 4.0 + seed) * 0.5 * height
    });
    let corner = |side: u32, row: usize| {
        let AvalancheRow { height, width } = AVALANCHE_ROWS[row];
        let turn = TAU * side as f32 / SIDES as f32;
        let churn = (frame.time * 4.0 + turn * 3.0 + height * 11.0 + seed).sin();
        let outward =
            Vec2::from_angle(turn + frame.time * 0.5 + height) * width * (1.0 + 0.2 * churn);
        foot.lerp(top, height * growth)
            + back
            + ((outward + sways[row]) * radius * growth).extend(0.0)
    };
    let corners: [[Vec3; AVALANCHE_ROWS.len()]; SIDES as usize] =
        std::array::from_fn(|side| std::array::from_fn(|row| corner(side as u32, row)));
    let corner = |side: u32, row: usize| corners[(side % SIDES) as usize][row];
    let is_molten = frame.palette.is_molten();
    let [light, dark] = match frame.palette.colours().dust {
        _ if is_molten => [rgb(0xffb030), rgb(0x901808)],
        dust => [dust.lerp(Vec3::ONE, 0.4), dust * 0.8],
    };
    for (side, row) in
        (0..SIDES).flat_map(|side| (1..AVALANCHE_ROWS.len()).map(move |row| (side, row)))
    {
        let [a, b, c, d] =
            [(0, 1), (1, 1), (1, 0), (0, 0)].map(|(step, below)| corner(side + step, row - below));
        let colour = light.lerp(dark, scatter_nth(side / 2 * 16 + row as u32, 71));
        for corners in [[a, b, c], [a, c, d]] {
            let normal =
                (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize_or_zero();
            if normal.dot(frame.lens.eye - corners[0]) > 0.0 {
                let (ambient, direct) = frame.palette.exposure(normal);
                let paint = colour.extend(if is_molten { 0.8 } else { 0.3 });
                let light = [ambient, direct, 0.0, 1.0].into();
                scene.solid_facet(corners.map(|at| Vertex::new(at, paint, light)), false);
            }
        }
    }
}
