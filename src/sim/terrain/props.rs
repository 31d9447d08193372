//! Where a world's trees and rocks stand. Each cell of the land holds one at the most.

use super::{Ground, Terrain};
use crate::content::Biome;
use crate::content::worlds::PropSpec;
use crate::math::{lerp, scatter, smooth_ramp};
use fastnoise_lite::FastNoiseLite;
use glam::{IVec2, Vec2, Vec3};
use std::f32::consts::TAU;

/// The size of patches of growth, in metres.
const PATCH: f32 = 130.0;

pub struct PropField {
    specs: &'static [PropSpec],
    patches: FastNoiseLite,
}

#[derive(Clone, Copy)]
pub struct Prop {
    /// Its place among its world's props.
    pub index: usize,
    pub at: Vec2,
    pub ground: Ground,
    pub yaw: f32,
    /// In metres. Every prop's model is 1 high.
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

    /// From 0 to 1, in patches.
    pub fn lushness(&self, at: Vec2) -> f32 {
        0.5 + 0.5 * self.patches.get_noise_2d(at.x, at.y)
    }

    pub fn in_cell(&self, cell: IVec2, terrain: &Terrain) -> Option<Prop> {
        let draw = |index: usize| scatter(cell, 12 + index as u32);
        let mut specs = self.specs.iter().enumerate();
        // Most cells are bare, and this tells so without the noise.
        specs.clone().find(|&(index, spec)| draw(index) < spec.chance.0.max(spec.chance.1))?;

        let at = terrain.corner_position(cell)
            + Vec2::new(scatter(cell, 10), scatter(cell, 11)) * terrain.cell_size();
        let (ground, bed) = (terrain.ground(at), terrain.bed(cell));
        let lushness = smooth_ramp(0.42, 0.75, self.lushness(at));
        let (index, spec) = specs.find(|&(index, spec)| {
            (spec.beds.0..spec.beds.1).contains(&bed)
                && (spec.beds.0 < 0.0 || !ground.is_liquid)
                && ground.normal.z >= spec.flatness
                && draw(index) < lerp(spec.chance.0, spec.chance.1, lushness)
        })?;
        let height = lerp(spec.height.0, spec.height.1, scatter(cell, 20));
        Some(Prop { index, at, ground, yaw: scatter(cell, 21) * TAU, height })
    }
}
