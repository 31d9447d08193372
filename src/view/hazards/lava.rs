//! A pool of rising lava, with rafts of crust on it.

use super::warn;
use crate::math::{rgb, scatter, smooth_ramp};
use crate::sim::hazard::{Hazard, HazardNow, HazardPhase};
use crate::view::mesh::Vertex;
use crate::view::scene::{FrameContext, Scene};
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles, Vec4};
use std::f32::consts::TAU;

/// The least side of a cell, in metres.
const CELL: f32 = 19.0;
/// The share of its facets that are crust.
const CRUST_SHARE: f32 = 0.42;
/// The rim lies this many metres lower, so that it passes under a pool that it runs into.
const RIM_DROP: f32 = 1.5;
const WALL_SIDES: u32 = 32;

pub fn show(scene: &mut Scene, frame: &FrameContext, hazard: &Hazard, now: HazardNow) {
    let (foot, top, radius) = now.volume.axis();
    match now.phase {
        HazardPhase::Idle => {}
        HazardPhase::Warning(age) => {
            let (_, highest, _) = hazard.extent(frame.world.moment()).axis();
            warn(scene, frame, foot, highest, radius, age);
        }
        HazardPhase::Active(_) => {
            surface(scene, frame, top, radius);
            wall(scene, foot, top, radius);
        }
    }
}

/// The cells are fixed to the map, so pools that overlap have the same facets and do not flicker.
fn surface(scene: &mut Scene, frame: &FrameContext, middle: Vec3, radius: f32) {
    // So each pool takes about a sixteenth of the triangles that solids may have.
    let side = CELL.max(10.0 * radius / (frame.detail.solid_triangles as f32).sqrt());
    let [low, high] =
        [-radius, radius].map(|reach| ((middle.xy() + reach) / side).floor().as_ivec2());
    let corner = |cell: IVec2| {
        let at =
            (cell.as_vec2() + (Vec2::new(scatter(cell, 70), scatter(cell, 71)) - 0.5) * 0.6) * side;
        let heat = 0.5 + 0.5 * (frame.time * 1.4 + scatter(cell, 72) * TAU).sin();
        match (at - middle.xy()).length() > radius {
            true => (
                (middle.xy() + (at - middle.xy()).normalize() * radius).extend(middle.z - RIM_DROP),
                heat,
            ),
            false => (at.extend(middle.z), heat),
        }
    };
    for cell in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| IVec2::new(x, y))) {
        let centre = ((cell.as_vec2() + 0.5) * side).extend(middle.z);
        if centre.distance(middle) > radius + side || !frame.lens.sees(centre, 1.2 * side) {
            continue;
        }
        let [a, b, c, d] =
            [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y].map(|step| corner(cell + step));
        for (half, salt) in [([a, b, c], 73), ([a, c, d], 74)] {
            let shade = scatter(cell, salt);
            let vertex = |(at, heat)| glowing(at, colour(shade, heat));
            scene.solid_facet(half.map(vertex), false);
        }
    }
}

/// `shade` is its facet's own, and `heat` comes and goes. Both run from 0 to 1.
fn colour(shade: f32, heat: f32) -> Vec3 {
    if shade < CRUST_SHARE {
        let crust = rgb(0x2c0c10).lerp(rgb(0x5c1410), shade / CRUST_SHARE);
        crust.lerp(rgb(0xd83008), 0.8 * smooth_ramp(0.55, 1.0, heat))
    } else {
        rgb(0xb82008).lerp(rgb(0xff9820), shade * heat)
    }
}

fn wall(scene: &mut Scene, foot: Vec3, top: Vec3, radius: f32) {
    let rim = |side: u32| {
        let way = Vec2::from_angle(TAU * side as f32 / WALL_SIDES as f32).extend(0.0) * radius;
        let upper = glowing(top + way - Vec3::Z * RIM_DROP, rgb(0xd83008));
        [upper, glowing(foot + way * 1.03 - Vec3::Z * RIM_DROP, rgb(0x501010))]
    };
    for ([a, b], [d, c]) in (0..WALL_SIDES).map(|side| (rim(side), rim(side + 1))) {
        scene.solid_facet([a, b, c], false);
        scene.solid_facet([a, c, d], false);
    }
}

fn glowing(at: Vec3, colour: Vec3) -> Vertex {
    Vertex::new(at, colour.extend(1.0), Vec4::W)
}
