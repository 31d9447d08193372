//! Trees, spires and ice. They give the land its scale, and the ship passes through them.

use super::shading::TerrainShading;
use crate::sim::math::{ramp, smooth_ramp};
use crate::sim::terrain::Ground;
use crate::sim::{Biome, Stage};
use crate::view::mesh::scatter;
use crate::view::models::Model;
use crate::view::palette::rgb;
use crate::view::scene::{Instance, Moment, Scene};
use crate::view::sprite::{Ink, Shape, Sprite};
use glam::{IVec2, Mat3, Vec2, Vec3, Vec3Swizzles};
use std::f32::consts::TAU;

/// No prop is taller, in metres.
pub const TALLEST: f32 = 26.0;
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

/// Where a kind of prop grows.
struct Habit {
    model: Model,
    /// The lowest and highest bed, in metres.
    beds: (f32, f32),
    /// The least Z of the ground's normal.
    flatness: f32,
    /// The chance of one in a cell, on bare land and on the lushest.
    chance: (f32, f32),
    height: (f32, f32),
}

#[rustfmt::skip]
fn habits(biome: Biome) -> [Habit; 2] {
    match biome {
        Biome::Atoll => [
            Habit { model: Model::Palm, beds: (1.2, 30.0), flatness: 0.85, chance: (0.06, 0.36), height: (9.0, 15.0) },
            Habit { model: Model::Boulder, beds: (-2.5, 1.0), flatness: 0.8, chance: (0.025, 0.025), height: (2.5, 7.0) },
        ],
        Biome::Canyon => [
            Habit { model: Model::Spire, beds: (3.0, 2000.0), flatness: 0.95, chance: (0.03, 0.01), height: (12.0, TALLEST) },
            Habit { model: Model::Cactus, beds: (1.0, 2000.0), flatness: 0.94, chance: (0.01, 0.13), height: (4.5, 8.0) },
        ],
        Biome::Glacier => [
            Habit { model: Model::Pine, beds: (2.5, 55.0), flatness: 0.82, chance: (0.0, 0.5), height: (8.0, 16.0) },
            Habit { model: Model::Ice, beds: (-4.0, 2.0), flatness: 0.9, chance: (0.015, 0.01), height: (6.0, 17.0) },
        ],
        Biome::Ember => [
            Habit { model: Model::Basalt, beds: (1.0, 60.0), flatness: 0.88, chance: (0.02, 0.09), height: (6.0, 17.0) },
            Habit { model: Model::Crystal, beds: (2.0, 2000.0), flatness: 0.85, chance: (0.035, 0.005), height: (4.0, 10.0) },
        ],
    }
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
        let (habit, _) = habits(stage.biome).into_iter().zip(12..).find(|(habit, salt)| {
            (habit.beds.0..habit.beds.1).contains(&bed)
                && (habit.beds.0 < 0.0 || !ground.is_liquid)
                && ground.normal.z >= habit.flatness
                && scatter(cell, *salt) < between(habit.chance, lushness)
        })?;
        let height = between(habit.height, scatter(cell, 20));
        let middle = at.extend(ground.height + height / 2.0);
        let hides_a_ring = stage
            .rings
            .iter()
            .any(|ring| ring.distance_squared(middle) < RING_CLEARANCE * RING_CLEARANCE);
        let sunshine = shading.sunshine(middle, terrain);
        (!hides_a_ring).then_some(Prop {
            model: habit.model,
            at,
            ground,
            yaw: scatter(cell, 21) * TAU,
            height,
            sunshine,
        })
    };
    cells.filter_map(prop_in).collect()
}

pub fn show(props: &[Prop], scene: &mut Scene, moment: &Moment) {
    let Moment { lens, detail, palette, .. } = moment;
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
