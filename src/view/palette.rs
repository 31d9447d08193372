//! The colours and the light of each world, and the colours that mean the same in all of them.

use crate::content::worlds::{Air, Colours, Liquid};
use crate::content::{Biome, Climate, Hour};
use crate::math::{lerp, ramp, rgb};
use crate::sim::{ClimateNow, Simulation, Stage, axes};
use glam::Vec3;
use std::ops::Deref;

pub const PRIZE: Vec3 = rgb(0xffc230);
/// A ring of greater worth.
pub const RICH: Vec3 = rgb(0x58ffb0);
pub const PLAYER: Vec3 = rgb(0x3fe6ff);
pub const THREAT: Vec3 = rgb(0xff2438);
/// A weak point.
pub const CORE: Vec3 = rgb(0xffa040);
/// What shots glance off.
pub const SHIELD: Vec3 = rgb(0xd070ff);
/// What moves, and what is about to hurt.
pub const CAUTION: Vec3 = rgb(0xff9a1c);
pub const FIRE: Vec3 = rgb(0xff8a2a);

const NO_LIGHT: Air = Air {
    sunlight: Vec3::ZERO,
    shade: Vec3::ZERO,
    zenith: Vec3::ZERO,
    mid_sky: rgb(0x040810),
    horizon: rgb(0x101828),
    mist: rgb(0x0c1420),
    sun_glow: Vec3::ZERO,
};

/// The sun stands this far to the left of the way that the ship starts, so each level opens on it.
const SUN_BEARING: f32 = 21_f32.to_radians();
/// The light comes from higher and farther round than the sun is drawn, or the view would be all shadow.
const LIGHT_BEARING: f32 = 58_f32.to_radians();
const LIGHT_HEIGHT: f32 = 27_f32.to_radians();

/// A world's light and sky at one moment of one level.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    pub biome: Biome,
    pub air: Air,
    pub sun_direction: Vec3,
    /// It stays as the level begins, since the land's shadows are baked.
    pub light_direction: Vec3,
    /// How far one sees, as a share of a clear day's distance.
    pub visibility: f32,
}

impl Deref for Palette {
    type Target = Air;

    fn deref(&self) -> &Air {
        &self.air
    }
}

/// The unit vector at a bearing and a height over the horizon, in radians.
pub fn direction(bearing: f32, height: f32) -> Vec3 {
    (axes::heading(bearing) * height.cos()).extend(height.sin())
}

impl Palette {
    /// As the level begins.
    pub fn of(stage: &Stage) -> Self {
        Self::under(stage.climate, stage)
    }

    pub fn now(sim: &Simulation) -> Self {
        let ClimateNow { from, to, share } = sim.climate();
        let [from, to] = [from, to].map(|climate| Self::under(climate, sim.stage()));
        Self {
            air: from.air.lerp(to.air, share, share),
            sun_direction: from.sun_direction.lerp(to.sun_direction, share).normalize(),
            visibility: lerp(from.visibility, to.visibility, share),
            ..to
        }
    }

    pub fn under(climate: Climate, stage: &Stage) -> Self {
        let (biome, yaw, weather) = (stage.biome.spec(), stage.start.yaw, climate.weather.spec());
        let hour = climate.hour.map(Hour::spec);
        let clear = hour
            .map_or(biome.air, |hour| hour.air.lerp(biome.air, biome.own_sky * 0.6, biome.own_sky));
        let black = Air {
            sunlight: weather.air.sunlight * 0.6,
            shade: weather.air.shade * 0.5,
            ..NO_LIGHT
        };
        let gloom = ramp(0.6, 0.3, clear.shade.element_sum() / 3.0) * 0.75;
        let light_height =
            stage.climate.hour.map_or(LIGHT_HEIGHT, |hour| hour.spec().light_height.to_radians());
        Self {
            biome: stage.biome,
            air: clear.lerp(weather.air.lerp(black, gloom, gloom), weather.cover, weather.cover),
            sun_direction: direction(
                yaw + SUN_BEARING,
                hour.map_or(biome.sun_height, |hour| hour.sun_height).to_radians(),
            ),
            light_direction: direction(yaw + LIGHT_BEARING, light_height),
            visibility: weather.visibility,
        }
    }

    /// Lit by a stroke of lightning of this strength, from 0 to 1.
    pub fn flashed(self, strength: f32) -> Self {
        let white = Air {
            shade: Vec3::splat(1.1),
            zenith: rgb(0x9098c0),
            mid_sky: rgb(0xc0c8e8),
            horizon: rgb(0xe0e8ff),
            ..self.air
        };
        Self { air: self.air.lerp(white, 0.4 * strength, 0.45 * strength), ..self }
    }

    pub fn colours(&self) -> &'static Colours {
        &self.biome.spec().colours
    }

    /// From 0 by day to 1 by night.
    pub fn darkness(&self) -> f32 {
        ramp(0.62, 0.4, self.shade.element_sum() / 3.0)
    }

    /// What water's colours are multiplied by. They are given for its world's own hour.
    pub fn liquid_light(&self) -> Vec3 {
        let level = |air: &Air| air.shade + air.sunlight * 0.45;
        let light = (level(&self.air) / level(&self.biome.spec().air)).min(Vec3::splat(1.1));
        if self.is_molten() {
            Vec3::ONE
        } else {
            light.lerp(Vec3::splat(light.element_sum() / 3.0), 0.4)
        }
    }

    pub fn is_molten(&self) -> bool {
        self.biome.spec().liquid == Liquid::Lava
    }

    /// The shares of the shade and of the sunlight that a surface takes.
    pub fn exposure(&self, normal: Vec3) -> (f32, f32) {
        // Wrapped a little past the edge, so that the shaded side still shows its facets.
        let facing = normal.dot(self.light_direction);
        (0.8 + 0.2 * normal.z + 0.2 * facing.min(0.0), facing.max(0.0))
    }
}
