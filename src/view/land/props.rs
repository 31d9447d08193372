//! Trees, spires and ice. They give the land its scale, and the ship passes through them.

use super::shading::TerrainShading;
use crate::math::{ramp, rgb, smooth_ramp};
use crate::sim::Stage;
use crate::sim::terrain::Ground;
use crate::view::mesh::scatter;
use crate::view::models::Model;
use crate::view::scene::{FrameContext, Instance, Scene};
use crate::view::sprite::{Ink, Shape, Sprite};
use glam::{IVec2, Mat3, Vec2, Vec3, Vec3Swizzles};
use std::f32::consts::TAU;

/// Props keep this many metres from a ring that hangs low enough for them to hide.
const RING_CLEARANCE: f32 = 26.0;
/// The share of their range over which props grow in from nothing.
const GROWING: f32 = 0.15;

pub struct Prop {
    model: Model,
    at: Vec2,
    ground: Ground,
    yaw: f32,
    /// In metres. Every prop's model is 1 high.
    height: f32,
    sunshine: f32,
}

/// The props that stand in these cells.
pub fn place_in(
    cells: impl Iterator<Item = IVec2>,
    stage: &Stage,
    shading: &TerrainShading,
) -> Vec<Prop> {
    let terrain = &stage.terrain;
    let prop_in = |cell: IVec2| {
        let at = terrain.corner_position(cell)
            + Vec2::new(scatter(cell, 10), scatter(cell, 11)) * terrain.cell_size();
        let (ground, bed) = (terrain.ground(at), terrain.bed(cell));
        let lushness = smooth_ramp(0.42, 0.75, shading.lushness(at));
        let between = |(low, high): (f32, f32), share: f32| low + (high - low) * share;
        let (index, spec) = stage.biome.spec().props.iter().enumerate().find(|(index, spec)| {
            (spec.beds.0..spec.beds.1).contains(&bed)
                && (spec.beds.0 < 0.0 || !ground.is_liquid)
                && ground.normal.z >= spec.flatness
                && scatter(cell, 12 + *index as u32) < between(spec.chance, lushness)
        })?;
        let height = between(spec.height, scatter(cell, 20));
        let middle = at.extend(ground.height + height / 2.0);
        let hides_a_ring = stage
            .rings
            .iter()
            .any(|ring| ring.distance_squared(middle) < RING_CLEARANCE * RING_CLEARANCE);
        let sunshine = shading.sunshine(middle, terrain);
        (!hides_a_ring).then_some(Prop {
            model: Model::Prop(stage.biome, index),
            at,
            ground,
            yaw: scatter(cell, 21) * TAU,
            height,
            sunshine,
        })
    };
    cells.filter_map(prop_in).collect()
}

pub fn show(props: &[Prop], scene: &mut Scene, frame: &FrameContext) {
    let FrameContext { lens, detail, palette, .. } = frame;
    let away_from_sun = -palette.light_direction.xy().normalize_or_zero();
    for prop in props {
        let foot = prop.at.extend(prop.ground.height);
        let distance = prop.at.distance(lens.eye.xy());
        if distance > detail.props || !lens.sees(foot, prop.height * 1.3) {
            continue;
        }
        // One that the camera is about to fly through ducks, so that it cannot hide the ship.
        let is_in_the_way = smooth_ramp(prop.height + 4.0, prop.height, lens.eye.z - foot.z)
            * smooth_ramp(20.0, 7.0, distance);
        let height = prop.height
            * ramp(detail.props, detail.props * (1.0 - GROWING), distance)
            * (1.0 - 0.9 * is_in_the_way);
        let basis = Mat3::from_rotation_z(prop.yaw) * height;
        scene.place(prop.model, Instance::scenery(foot, basis, rgb(0xb070ff), prop.sunshine));

        let strength = 0.3
            * prop.sunshine
            * ramp(detail.prop_shadows + 1.0, detail.prop_shadows * 0.7, distance);
        if strength > 0.02 {
            let along = away_from_sun * height * 0.6;
            let slope = prop.ground.normal.xy().dot(along) / prop.ground.normal.z;
            let ground = Ground { height: prop.ground.height - slope * 0.7, ..prop.ground };
            let ink = Ink::solid(palette.shade * Vec3::new(0.1, 0.12, 0.3), strength);
            scene.decal(Sprite::on_ground(
                lens,
                prop.at + along * 0.7,
                ground,
                along,
                height * 0.26,
                ink,
                Shape::PUFF,
            ));
        }
    }
}
