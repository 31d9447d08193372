//! Draws props such as trees, spires and ice. Props help the player to judge the land's scale.

use super::shading::TerrainShading;
use crate::math::{ramp, rgb, smooth_ramp};
use crate::sim::Stage;
use crate::sim::terrain::{Ground, Prop};
use crate::view::models::Model;
use crate::view::occlusion::Occlusion;
use crate::view::scene::{FrameContext, Instance, Scene};
use crate::view::sprite::{Shape, Sprite, Tint};
use glam::{IVec2, Mat3, Vec3, Vec3Swizzles};

/// A prop without collision is omitted within this distance of a ring, in metres, so that it does
/// not hide the ring.
const RING_CLEARANCE: f32 = 26.0;
/// Props grow from zero to full size over this last fraction of their draw distance, instead of
/// appearing suddenly.
const GROW_IN_FRACTION: f32 = 0.15;
/// A prop that the ship can hit is always drawn within this distance, in metres, even if the
/// triangle budget is spent.
const ALWAYS_DRAWN: f32 = 200.0;
/// A prop that is not marked `is_hard` bends away from the ship when the ship is within this
/// distance, in metres.
const BEND_RANGE: f32 = 16.0;
/// The greatest angle by which a flexible prop, such as a plant, bends away from the ship, in
/// radians.
const BEND_ANGLE: f32 = 1.15;

pub struct LitProp {
    prop: Prop,
    is_solid: bool,
    sunshine: f32,
}

/// Finds the props in these terrain cells, and computes the sunlight on each prop.
pub fn place_in(
    cells: impl Iterator<Item = IVec2>,
    stage: &Stage,
    shading: &TerrainShading,
) -> Vec<LitProp> {
    let prop_in = |cell: IVec2| {
        let prop = shading.props.in_cell(cell, &stage.terrain)?;
        let middle = prop.middle();
        let is_solid = !stage.rules.harmless_ground
            && stage.biome.spec().props[prop.index].is_hard
            && stage.terrain.contains(prop.at);
        let is_present = match is_solid {
            true => stage.prop_cells.contains(&cell.to_array()),
            false => {
                let hides =
                    |ring: &Vec3| ring.distance_squared(middle) < RING_CLEARANCE * RING_CLEARANCE;
                !stage.rings.iter().any(hides)
                    && !stage.solids.always_block(prop.foot(), middle + Vec3::Z * 60.0)
            }
        };
        is_present.then(|| LitProp { prop, is_solid, sunshine: shading.sunshine(middle, stage) })
    };
    cells.filter_map(prop_in).collect()
}

pub fn show(props: &[LitProp], scene: &mut Scene, frame: &FrameContext, occlusion: &Occlusion) {
    let FrameContext { lens, detail, palette, .. } = frame;
    let away_from_sun = -palette.light_direction.xy().normalize_or_zero();
    let ship = &frame.sim.player().ship;
    for &LitProp { ref prop, is_solid, sunshine } in props {
        let foot = prop.foot();
        let distance = prop.at.distance(lens.eye.xy());
        let range = if is_solid { detail.props.max(ALWAYS_DRAWN * 1.2) } else { detail.props };
        let reach = prop.height * 1.3;
        if distance > range
            || !lens.sees(foot, reach)
            || occlusion.hides(foot - reach, foot + reach)
        {
            continue;
        }
        let mut height = prop.height * ramp(range, range * (1.0 - GROW_IN_FRACTION), distance);
        let mut basis = Mat3::from_rotation_z(prop.yaw);
        if !is_solid {
            // A prop without collision shrinks when the camera is about to pass through it, so that
            // it cannot hide the ship.
            let is_in_the_way = smooth_ramp(prop.height + 4.0, prop.height, lens.eye.z - foot.z)
                * smooth_ramp(20.0, 7.0, distance);
            height *= 1.0 - 0.9 * is_in_the_way;
        }
        if !palette.biome.spec().props[prop.index].is_hard {
            let offset = foot - (ship.position - ship.velocity * frame.lag);
            let push = smooth_ramp(BEND_RANGE, 2.0, offset.xy().length())
                * smooth_ramp(prop.height + 8.0, prop.height, -offset.z);
            if let Some(axis) = Vec3::Z.cross(offset).try_normalize().filter(|_| push > 0.0) {
                basis = Mat3::from_axis_angle(axis, BEND_ANGLE * push) * basis;
            }
        }
        let model = Model::Prop(palette.biome, prop.index);
        let instance = Instance::scenery(foot, basis * height, rgb(0xb070ff), sunshine);
        if is_solid && distance < ALWAYS_DRAWN {
            scene.place_ignoring_budget(model, instance);
        } else {
            scene.place(model, instance);
        }

        let strength =
            0.3 * sunshine * ramp(detail.prop_shadows + 1.0, detail.prop_shadows * 0.7, distance);
        if strength > 0.02 {
            let along = away_from_sun * height * 0.6;
            let slope = prop.ground.normal.xy().dot(along) / prop.ground.normal.z;
            let ground = Ground { height: prop.ground.height - slope * 0.7, ..prop.ground };
            let tint = Tint::blended(palette.shade * Vec3::new(0.1, 0.12, 0.3), strength);
            scene.decal(Sprite::on_ground(
                lens,
                prop.at + along * 0.7,
                ground,
                along,
                height * 0.26,
                tint,
                Shape::PUFF,
            ));
        }
    }
}
