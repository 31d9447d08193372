//! The colours and the light of each world, and the colours that mean the same in all of them.

use crate::content::Biome;
use crate::content::worlds::{Colours, Liquid};
use crate::math::rgb;
use crate::sim::{Stage, axes};
use glam::Vec3;
use std::ops::Deref;

pub const PRIZE: Vec3 = rgb(0xffc230);
/// A ring of greater worth.
pub const RICH: Vec3 = rgb(0x58ffb0);
pub const PLAYER: Vec3 = rgb(0x3fe6ff);
pub const THREAT: Vec3 = rgb(0xff2438);
/// What moves, and what is about to hurt.
pub const CAUTION: Vec3 = rgb(0xff9a1c);
pub const FIRE: Vec3 = rgb(0xff8a2a);

/// The sun stands this far to the left of the way that the ship starts, so each level opens on it.
const SUN_BEARING: f32 = 21_f32.to_radians();
/// The light comes from higher and farther round than the sun is drawn, or the view would be all shadow.
const LIGHT_BEARING: f32 = 58_f32.to_radians();
const LIGHT_HEIGHT: f32 = 27_f32.to_radians();

/// A world's colours, with where its light comes from in one level.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    pub biome: Biome,
    pub sun_direction: Vec3,
    pub light_direction: Vec3,
}

impl Deref for Palette {
    type Target = Colours;

    fn deref(&self) -> &Colours {
        &self.biome.spec().colours
    }
}

/// The unit vector at a bearing and a height over the horizon, in radians.
pub fn direction(bearing: f32, height: f32) -> Vec3 {
    (axes::heading(bearing) * height.cos()).extend(height.sin())
}

impl Palette {
    pub fn of(stage: &Stage) -> Self {
        let (biome, yaw) = (stage.biome, stage.start.yaw);
        Self {
            biome,
            sun_direction: direction(yaw + SUN_BEARING, biome.spec().sun_height.to_radians()),
            light_direction: direction(yaw + LIGHT_BEARING, LIGHT_HEIGHT),
        }
    }

    pub fn is_molten(&self) -> bool {
        self.biome.spec().liquid == Liquid::Lava
    }

    /// The light on a surface, of which `sunshine` is the share that no hill blocks.
    pub fn light(&self, normal: Vec3, sunshine: f32) -> Vec3 {
        let (ambient, direct) = self.exposure(normal);
        self.shade * ambient + self.sunlight * (direct * sunshine)
    }

    /// The shares of the shade and of the sunlight that a surface takes.
    pub fn exposure(&self, normal: Vec3) -> (f32, f32) {
        // Wrapped a little past the edge, so that the shaded side still shows its facets.
        let facing = normal.dot(self.light_direction);
        (0.8 + 0.2 * normal.z + 0.2 * facing.min(0.0), facing.max(0.0))
    }
}
