//! Places a landscape's props, which are its trees and rocks. Each cell of the terrain has at most
//! one prop.

use super::{Ground, Terrain};
use crate::content::Biome;
use crate::content::worlds::PropSpec;
use crate::math::{lerp, scatter, smooth_ramp};
use fastnoise_lite::FastNoiseLite;
use glam::{IVec2, Vec2, Vec3};
use std::f32::consts::TAU;

/// The size of a patch of dense vegetation, in metres.
const PATCH: f32 = 130.0;

pub struct PropField {
    specs: &'static [PropSpec],
    patches: FastNoiseLite,
}

#[derive(Clone, Copy)]
pub struct Prop {
    /// The kind of prop, as an index into the landscape's list of props (`BiomeSpec::props`).
    pub index: usize,
    pub at: Vec2,
    pub ground: Ground,
    pub yaw: f32,
    /// The prop's height in metres, which is also its scale, because every prop's model is 1 unit
    /// high.
    pub height: f32,
}

impl Prop {
    pub fn foot(&self) -> Vec3 {
        self.at.extend(self.ground.height)
    }

    pub fn middle(&self) -> Vec3 {
        self.foot() + Vec3::Z * self.height / 2.0
    }
}

impl PropField {
    pub fn new(biome: Biome) -> Self {
        let mut patches = FastNoiseLite::new();
        patches.set_frequency(Some(1.0 / PATCH));
        Self { specs: biome.spec().props, patches }
    }

    /// The density of vegetation at a point, from 0 to 1. The value varies in patches.
    pub fn lushness(&self, at: Vec2) -> f32 {
        0.5 + 0.5 * self.patches.get_noise_2d(at.x, at.y)
    }

    pub fn in_cell(&self, cell: IVec2, terrain: &Terrain) -> Option<Prop> {
        let draw = |index: usize| scatter(cell, 12 + index as u32);
        let mut specs = self.specs.iter().enumerate();
        // Most cells have no prop, so reject them before evaluating the noise.
        specs
            .clone()
            .find(|&(index, spec)| draw(index) < spec.bare_chance.max(spec.lush_chance))?;

        let at = terrain.corner_position(cell)
            + Vec2::new(scatter(cell, 10), scatter(cell, 11)) * terrain.cell_size();
        let ground = terrain.ground(at);
        let bed = terrain.bed(cell);
        let lushness = smooth_ramp(0.42, 0.75, self.lushness(at));
        let (index, spec) = specs.find(|&(index, spec)| {
            (spec.min_bed..spec.max_bed).contains(&bed)
                && (spec.min_bed < 0.0 || !ground.is_liquid)
                && ground.normal.z >= spec.flatness
                && draw(index) < lerp(spec.bare_chance, spec.lush_chance, lushness)
        })?;
        let height = lerp(spec.min_height, spec.max_height, scatter(cell, 20));
        Some(Prop { index, at, ground, yaw: scatter(cell, 21) * TAU, height })
    }
}
