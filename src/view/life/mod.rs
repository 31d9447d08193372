//! Decorative scenery: birds, boats, waterfalls, smoke and lights. The animations depend only on
//! the time, and nothing collides with this scenery.

mod craters;
mod placement;

pub use placement::{Decoration, decorations};

use super::models::Model;
use super::scene::{FrameContext, Instance, Scene};
use super::sprite::{Shape, Sprite, Tint};
use crate::content::SceneryKind;
use crate::math::{lerp, ramp, rgb, scatter_nth, smooth_ramp};
use crate::sim::axes::{self, Angles};
use crate::sim::math::nearest_on_line;
use glam::{Mat3, Vec3};
use std::f32::consts::{FRAC_PI_2, TAU};

const WINDOW: Vec3 = rgb(0xffd890);
/// The draw distance of birds, boats and huts, in metres. Like the draw distance of all scenery, it
/// is multiplied by 0.9 before use.
const SMALL_RANGE: f32 = 650.0;

pub fn show(decorations: &[Decoration], scene: &mut Scene, frame: &FrameContext) {
    for (decoration, number) in decorations.iter().zip(0..) {
        let distance = decoration.at.distance(frame.lens.eye);
        let range = match decoration.kind {
            SceneryKind::Birds | SceneryKind::Boat | SceneryKind::Huts => {
                SMALL_RANGE.min(frame.detail.view_distance)
            }
            _ => frame.detail.view_distance,
        } * 0.9;
        let has_source =
            decoration.source.is_none_or(|solid| frame.sim.space().placed[solid].is_standing);
        if distance > range || !has_source || !frame.lens.sees(decoration.at, 240.0) {
            continue;
        }
        let fade_in = ramp(range, range * 0.75, distance);
        let time = frame.time + scatter_nth(number, 90) * 100.0;
        match decoration.kind {
            SceneryKind::Birds => birds(scene, frame, decoration.at, fade_in, time),
            SceneryKind::Boat => boat(scene, frame, decoration.at, fade_in, time),
            SceneryKind::Waterfall => waterfall(scene, frame, &decoration.path, fade_in),
            SceneryKind::Smoke => smoke(scene, frame, decoration.at, fade_in, time),
            SceneryKind::Searchlight => searchlight(scene, frame, decoration.at, fade_in, time),
            SceneryKind::Craters => craters::show(scene, frame, decoration.at, fade_in),
            SceneryKind::Huts => {
                let lamp = rgb(0x384858).lerp(WINDOW, frame.palette.darkness());
                let basis = Mat3::from_rotation_z(scatter_nth(number, 91) * TAU) * fade_in;
                scene.place(Model::Huts, Instance::scenery(decoration.at, basis, lamp, 1.0));
            }
            SceneryKind::Shuttle => {
                let (at, angles) = circling(decoration.at, 220.0, time * 0.09);
                scene.place(
                    Model::Shuttle,
                    Instance::actor(at, angles.matrix() * fade_in, rgb(0x90f0ff)),
                );
            }
        }
    }
}

/// Returns the position at `angle` on a circle, and the orientation of an object that travels
/// anticlockwise around that circle.
fn circling(centre: Vec3, radius: f32, angle: f32) -> (Vec3, Angles) {
    (
        centre + axes::heading(angle).extend(0.0) * radius,
        Angles { pitch: 0.0, yaw: angle + FRAC_PI_2, roll: -0.15 },
    )
}

fn birds(scene: &mut Scene, frame: &FrameContext, centre: Vec3, fade_in: f32, time: f32) {
    // Birds disappear in bad weather.
    let size = fade_in * ramp(0.85, 1.0, frame.palette.visibility) * 1.25;
    if size <= 0.0 {
        return;
    }
    for bird in 0..7 {
        let [out, up, lag] = [92, 93, 94].map(|salt| scatter_nth(bird, salt));
        let (at, angles) =
            circling(centre + Vec3::Z * 16.0 * up, lerp(36.0, 60.0, out), time * 0.3 + lag * 1.3);
        let flap = Mat3::from_diagonal(Vec3::ONE.with_z(0.15 + (time * 6.0 + lag * 20.0).sin()));
        let near = smooth_ramp(14.0, 34.0, at.distance(frame.lens.eye));
        scene.place(
            Model::Bird,
            Instance::scenery(at, angles.matrix() * flap * (size * near + 1e-3), Vec3::ONE, 1.0),
        );
    }
}

fn boat(scene: &mut Scene, frame: &FrameContext, centre: Vec3, fade_in: f32, time: f32) {
    let (at, angles) = circling(centre, 32.0, time * 0.11);
    let size = fade_in * smooth_ramp(14.0, 40.0, at.distance(frame.lens.eye)) + 1e-3;
    let heading = axes::heading(angles.yaw);
    let rocking =
        Angles { pitch: 0.05 * (time * 1.3).sin(), roll: 0.1 + 0.06 * time.sin(), ..angles };
    scene.place(Model::Boat, Instance::scenery(at, rocking.matrix() * size, WINDOW, 1.0));
    let astern = at.truncate() - heading * 14.0;
    let foam = Tint::blended(frame.palette.liquid_light().min(Vec3::ONE), 0.7 * size);
    let sea = frame.sim.stage().terrain.ground(at.truncate());
    scene.decal(Sprite::on_ground(
        &frame.lens,
        astern,
        sea,
        -heading * 17.0,
        4.0,
        foam,
        Shape::PUFF.tapered(0.9),
    ));
}

fn waterfall(scene: &mut Scene, frame: &FrameContext, path: &[Vec3], fade_in: f32) {
    let lens = &frame.lens;
    let light = frame.palette.liquid_light().min(Vec3::ONE);
    let [body, froth] = if frame.palette.is_molten() {
        [rgb(0xff5810), rgb(0xffd860)]
    } else {
        [rgb(0x58a8c8) * light, light * 0.82]
    };
    for (step, ends) in path.windows(2).enumerate() {
        let width = 2.0 + 2.5 * ramp(0.0, 5.0, step as f32);
        let overlap = (ends[1] - ends[0]) * 0.8;
        let fade_in = fade_in * smooth_ramp(25.0, 70.0, ends[0].distance(lens.eye));
        let lift = 5.0 + ends[0].distance(lens.eye) * 0.03;
        let line = |from, to, width, colour, shape| {
            Sprite::between(lens, from, to, width, Tint::blended(colour, fade_in), shape)
                .lifted(lift)
        };
        scene.decal(line(ends[0] - overlap, ends[1] + overlap, width, body, Shape::DISC));
        // `number` identifies a streak of foam and seeds its random sideways offset. A streak keeps
        // its number as it moves down the waterfall's segments, so it does not jump sideways.
        let number = (step as f32 - frame.time * 2.2 + 1.0).floor() as i32 as u32;
        let aside = lens.right * (scatter_nth(number, 95) - 0.5) * width;
        let at = ends[0].lerp(ends[1], (frame.time * 2.2).fract()) + aside;
        scene.decal(line(at - overlap * 2.0, at + overlap * 2.0, width * 0.4, froth, Shape::PUFF));
    }
    let Some(&foot) = path.last() else { return };
    for puff in 0..3 {
        let age = (frame.time * 0.6 + puff as f32 / 3.0).fract();
        let tint = Tint::blended(froth, 0.5 * fade_in * (1.0 - age));
        scene.sprite(
            Sprite::facing(lens, foot + Vec3::Z * 8.0 * age, 7.0 + 9.0 * age, tint, Shape::PUFF)
                .lifted(10.0),
        );
    }
}

fn smoke(scene: &mut Scene, frame: &FrameContext, foot: Vec3, fade_in: f32, time: f32) {
    let count = if frame.detail.has_soft_glows { 10 } else { 5 };
    let grey = frame.palette.shade * 0.42 + frame.palette.sunlight * 0.1;
    for puff in 0..count {
        let age = (time * 0.09 + puff as f32 / count as f32).fract();
        let at = foot
            + Vec3::new(
                50.0 * age * age,
                26.0 * age * age + 5.0 * (puff as f32 * 2.4).sin() * age,
                130.0 * age,
            );
        let radius = lerp(7.0, 34.0, age);
        let colour = if frame.palette.is_molten() {
            rgb(0xff7828).lerp(grey, ramp(0.0, 0.35, age))
        } else {
            grey
        };
        let opacity = 0.8
            * fade_in
            * ramp(0.0, 0.05, age)
            * ramp(1.0, 0.4, age)
            * smooth_ramp(radius, radius * 3.5, at.distance(frame.lens.eye));
        if opacity > 0.02 && frame.lens.sees(at, radius) {
            scene.sprite(Sprite::facing(
                &frame.lens,
                at,
                radius,
                Tint::blended(colour, opacity),
                Shape::PUFF,
            ));
        }
    }
}

fn searchlight(scene: &mut Scene, frame: &FrameContext, lamp: Vec3, fade_in: f32, time: f32) {
    let lens = &frame.lens;
    let strength = fade_in * lerp(0.4, 0.8, frame.palette.darkness());
    let colour = rgb(frame.palette.biome.spec().materials.lamp);
    scene.sprite(
        Sprite::facing(lens, lamp, 22.0, Tint::light(colour, strength), Shape::GLOW).lifted(14.0),
    );
    for side in [1.0, -1.0] {
        let end = lamp + axes::heading(time * 0.5).extend(0.0) * side * 230.0;
        let is_clear =
            smooth_ramp(20.0, 70.0, nearest_on_line(lamp, end, lens.eye).distance(lens.eye));
        scene.sprite(Sprite::tail(
            lens,
            lamp,
            end,
            8.0,
            Tint::light(colour, 0.8 * strength * is_clear),
        ));
    }
}
