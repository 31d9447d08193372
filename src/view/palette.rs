//! The light and sky colours of a level, and the signal colours that have the same meaning in every
//! world.

use crate::content::worlds::{Air, Colours, Liquid};
use crate::content::{Biome, Climate, Hour};
use crate::math::{lerp, ramp, rgb};
use crate::sim::{ClimateNow, Simulation, Stage, axes};
use glam::Vec3;
use std::ops::Deref;

pub const PRIZE: Vec3 = rgb(0xffc230);
/// The colour of a ring that is worth extra points.
pub const RICH: Vec3 = rgb(0x58ffb0);
pub const PLAYER: Vec3 = rgb(0x3fe6ff);
pub const THREAT: Vec3 = rgb(0xff2438);
/// The colour of a weak point: the part of an enemy or a target that shots can damage.
pub const CORE: Vec3 = rgb(0xffa040);
/// The colour of a shield, which deflects shots.
pub const SHIELD: Vec3 = rgb(0xd070ff);
/// The colour of the stripes on moving solids.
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

/// The sun's angle to the left of the ship's starting heading, in radians. The sun is therefore in
/// view when a level starts.
const SUN_BEARING: f32 = 21_f32.to_radians();
/// The light's angle to the left of the ship's starting heading, in radians. The light is higher
/// and farther to the side than the visible sun, because otherwise most surfaces that face the
/// camera would be in shadow.
const LIGHT_BEARING: f32 = 58_f32.to_radians();
const LIGHT_HEIGHT: f32 = 27_f32.to_radians();

/// The light and sky of a level at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    pub biome: Biome,
    pub air: Air,
    pub sun_direction: Vec3,
    /// The unit vector towards the light. The direction never changes during a level, because the
    /// land's shadows are baked.
    pub light_direction: Vec3,
    /// The view distance as a fraction of the view distance in clear weather.
    pub visibility: f32,
    /// 1 where there is no air to make a haze, and 0 where there is air or bad weather.
    pub vacuum: f32,
}

impl Deref for Palette {
    type Target = Air;

    fn deref(&self) -> &Air {
        &self.air
    }
}

/// The unit vector with this bearing and this elevation above the horizon, both in radians.
pub fn direction(bearing: f32, height: f32) -> Vec3 {
    (axes::heading(bearing) * height.cos()).extend(height.sin())
}

impl Palette {
    /// The palette at the start of the level.
    pub fn of(stage: &Stage) -> Self {
        Self::under(stage.climate, stage)
    }

    pub fn now(sim: &Simulation) -> Self {
        let ClimateNow { from, to, fraction } = sim.climate();
        let [from, to] = [from, to].map(|climate| Self::under(climate, sim.stage()));
        Self {
            air: from.air.lerp(to.air, fraction, fraction),
            sun_direction: from.sun_direction.lerp(to.sun_direction, fraction).normalize(),
            visibility: lerp(from.visibility, to.visibility, fraction),
            vacuum: lerp(from.vacuum, to.vacuum, fraction),
            ..to
        }
    }

    pub fn under(climate: Climate, stage: &Stage) -> Self {
        let biome = stage.biome.spec();
        let yaw = stage.start.yaw;
        let weather = climate.weather.spec();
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
            vacuum: (biome.own_sky >= 1.0 && weather.cover == 0.0).into(),
        }
    }

    /// Returns this palette brightened by lightning. `strength` is from 0 to 1.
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

    /// How dark the ambient light is, from 0 (day) to 1 (night).
    pub fn darkness(&self) -> f32 {
        ramp(0.62, 0.4, self.shade.element_sum() / 3.0)
    }

    /// Returns the factor that adapts the water's colours to the current light. The factor is
    /// needed because each landscape defines its water colours for its default time of day.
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

    /// Returns how much ambient light and how much direct sunlight a surface with this normal
    /// receives.
    pub fn exposure(&self, normal: Vec3) -> (f32, f32) {
        // The ambient term also depends on the light's direction, so that triangles on the shaded
        // side still differ in brightness.
        let facing = normal.dot(self.light_direction);
        (0.8 + 0.2 * normal.z + 0.2 * facing.min(0.0), facing.max(0.0))
    }
}
