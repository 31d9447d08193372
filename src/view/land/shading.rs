//! Computes the land's vertex colours from height and slope, and bakes in sunlight and shadows.

use crate::content::worlds::{Colours, Facet};
use crate::math::{ramp, smooth_ramp};
use crate::sim::terrain::PropField;
use crate::sim::{Stage, Terrain};
use crate::view::mesh::Vertex;
use crate::view::palette::Palette;
use crate::view::solids::is_shaded_by_solids;
use glam::{IVec2, Vec3, Vec3Swizzles, Vec4};

/// The depth, in metres, at which water reaches its deep-water colour.
const DEEP: f32 = 19.0;
/// The greatest depth, in metres, that a vertex can store. The shader uses the stored depth to draw
/// surf.
const SURF_DEPTH: f32 = 8.0;
/// Lava lights the land up to this height, in metres.
const LAVA_GLOW: f32 = 150.0;
/// Lighting treats slopes as this many times steeper, so that the triangles of gentle land still
/// differ in brightness.
const RELIEF: f32 = 1.6;
/// Ground is textured as a cliff if the Z of its normal is below this value.
const CLIFF: f32 = 0.8;
/// A hill's shadow fades over this angle on each side of its edge, in radians.
const PENUMBRA: f32 = 0.08;

pub struct TerrainShading {
    palette: Palette,
    highest_bed: f32,
    pub props: PropField,
}

impl TerrainShading {
    pub fn new(stage: &Stage) -> Self {
        Self {
            palette: Palette::of(stage),
            highest_bed: stage.terrain.highest_bed().max(40.0),
            props: PropField::new(stage.biome),
        }
    }

    /// The fraction of the sunlight that reaches a point, after the shadows of hills and solids.
    pub fn sunshine(&self, point: Vec3, stage: &Stage) -> f32 {
        // The editor keeps the land's meshes while solids move, so those meshes get no solids' shadows.
        let light = self.palette.light_direction;
        if !stage.is_for_editing && is_shaded_by_solids(point + Vec3::Z, light, stage) {
            return 0.0;
        }
        let terrain = &stage.terrain;
        let clearance = |step: i32| {
            let distance = 8.0 + 2.6 * (step * step) as f32;
            let probe = point + light * distance;
            if terrain.is_well_below(probe.xy(), probe.z - PENUMBRA * distance) {
                return PENUMBRA;
            }
            (probe.z - terrain.height(probe.xy())) / distance
        };
        smooth_ramp(-PENUMBRA, PENUMBRA, (1..=11).map(clearance).fold(1.0, f32::min))
    }

    /// The unlit colour of a land triangle. `variation` is a random value from 0 to 1 that makes
    /// neighbouring triangles differ.
    pub fn ground(&self, bed: Vec3, normal: Vec3, variation: f32) -> Vec3 {
        let wobble = variation - 0.5;
        let facet = Facet {
            height: bed.z,
            height_fraction: bed.z / self.highest_bed,
            steepness: 1.0 - normal.z + wobble * 0.05,
            lushness: self.props.lushness(bed.xy()),
            variation,
            wobble,
        };
        let biome = self.palette.biome.spec();
        (biome.ground)(&facet) * (1.0 + wobble * biome.mottling)
    }

    /// How strongly nearby lava lights a vertex of the terrain grid, from 0 to 1.
    pub fn heat(&self, corner: IVec2, terrain: &Terrain) -> f32 {
        if !self.palette.is_molten() || terrain.bed(corner) >= LAVA_GLOW {
            return 0.0;
        }
        const AROUND: [(i32, i32); 4] = [(1, 0), (2, 2), (4, -1), (5, 4)];
        let turns = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
        let samples =
            turns.into_iter().flat_map(|turn| AROUND.map(|step| corner + turn.rotate(step.into())));
        let molten: f32 = samples.map(|sample| ramp(1.5, -1.5, terrain.bed(sample))).sum();
        ramp(0.0, 8.0, molten) * ramp(LAVA_GLOW, 0.0, terrain.bed(corner))
    }

    /// Returns a function that builds the vertices of one triangle of dry land, in the format that
    /// `land.vert` reads. The function takes a point, its sunshine and its heat.
    #[inline]
    pub fn dry(&self, colour: Vec3, normal: Vec3) -> impl Fn(Vec3, f32, f32) -> Vertex + use<> {
        let texture_mode = match normal.z < CLIFF {
            true if normal.x.abs() > normal.y.abs() => 0.25,
            true => 0.5,
            false => 0.0,
        };
        let strata = self.palette.biome.spec().strata * smooth_ramp(0.93, 0.8, normal.z);
        let normal = normal.with_z(normal.z / RELIEF).normalize();
        let (ambient, direct) = self.palette.exposure(normal);
        move |point, sunshine, heat| {
            let lava = heat * (1.3 - 0.7 * normal.z + 0.45 * normal.x) / 1.75;
            let dimming = 1.0 - 0.5 * heat;
            let light =
                Vec4::new(texture_mode, strata, ambient * dimming, direct * sunshine * dimming);
            Vertex::new(point, colour.extend(lava), light)
        }
    }

    /// Builds a vertex of water or lava that is `depth` metres deep, in the format that `land.vert`
    /// reads.
    pub fn wet(&self, point: Vec3, depth: f32, sunshine: f32, variation: f32) -> Vertex {
        let Colours { shallows, depths, .. } = *self.palette.colours();
        let colour = match self.palette.is_molten() {
            true => shallows.lerp(depths, ramp(0.0, DEEP / 6.0, depth)),
            false => {
                shallows.lerp(depths, ramp(0.0, DEEP, depth).powf(0.75)) * (0.8 + 0.2 * sunshine)
            }
        };
        Vertex::new(
            point,
            colour.extend(1.0),
            Vec4::new(1.0, variation, depth / SURF_DEPTH, sunshine),
        )
    }
}
