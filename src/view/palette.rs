//! The colours and the light of each world, and the colours that mean the same in all of them.

use crate::sim::{Biome, PickupKind, Stage, axes, weapons};
use glam::Vec3;

/// A colour from 0xRRGGBB.
pub const fn rgb(hex: u32) -> Vec3 {
    Vec3::new(
        (hex >> 16 & 0xff) as f32 / 255.0,
        (hex >> 8 & 0xff) as f32 / 255.0,
        (hex & 0xff) as f32 / 255.0,
    )
}

pub const PRIZE: Vec3 = rgb(0xffc230);
pub const PLAYER: Vec3 = rgb(0x3fe6ff);
pub const THREAT: Vec3 = rgb(0xff2438);
pub const FIRE: Vec3 = rgb(0xff8a2a);

/// As 0xRRGGBB.
pub fn pickup_colour(kind: PickupKind) -> u32 {
    match kind {
        PickupKind::Weapon(weapon) => weapons::weapon(weapon, weapons::MAX_POWER).colour,
        PickupKind::Shield => 0x4fb8ff,
        PickupKind::Repair => 0x4dff9a,
        PickupKind::Magnet => 0xffe14d,
    }
}

/// The sun stands this far to the left of the way that the ship starts, so each level opens on it.
const SUN_BEARING: f32 = 21_f32.to_radians();
/// The light comes from higher and farther round than the sun is drawn, or the view would be all shadow.
const LIGHT_BEARING: f32 = 58_f32.to_radians();
const LIGHT_HEIGHT: f32 = 27_f32.to_radians();

#[derive(Clone, Copy, Debug)]
pub struct Palette {
    pub biome: Biome,
    pub sun_direction: Vec3,
    pub light_direction: Vec3,
    pub sunlight: Vec3,
    /// The light where the sun does not reach.
    pub shade: Vec3,
    pub zenith: Vec3,
    pub mid_sky: Vec3,
    pub horizon: Vec3,
    /// The haze when looking down.
    pub mist: Vec3,
    pub sun_glow: Vec3,
    pub shallows: Vec3,
    pub depths: Vec3,
    /// Added along a shore.
    pub foam: Vec3,
    /// What the ship throws up from dry ground.
    pub dust: Vec3,
    /// Multiplies the light round an enemy, where red alone would be lost against the land.
    pub aura_tint: Vec3,
    /// How strong that light stays close up, where by day an enemy's outline says more.
    pub least_aura: f32,
}

/// The unit vector at a bearing and a height over the horizon, in radians.
pub fn direction(bearing: f32, height: f32) -> Vec3 {
    (axes::heading(bearing) * height.cos()).extend(height.sin())
}

impl Palette {
    pub fn of(stage: &Stage) -> Self {
        let sun = |degrees: f32| direction(stage.start.yaw + SUN_BEARING, degrees.to_radians());
        let (biome, light_direction) =
            (stage.biome, direction(stage.start.yaw + LIGHT_BEARING, LIGHT_HEIGHT));
        match biome {
            Biome::Atoll => Self {
                biome,
                light_direction,
                sun_direction: sun(7.0),
                sunlight: Vec3::new(0.86, 0.68, 0.4),
                shade: Vec3::new(0.58, 0.66, 0.8),
                zenith: rgb(0x3a78c2),
                mid_sky: rgb(0x8cc2e6),
                horizon: rgb(0xffdcb0),
                mist: rgb(0x9fe0dc),
                sun_glow: rgb(0x4c2400),
                shallows: rgb(0x4ff0d4),
                depths: rgb(0x0a86b8),
                foam: rgb(0xa05060),
                dust: rgb(0xfff0cc),
                aura_tint: Vec3::ONE,
                least_aura: 0.0,
            },
            Biome::Canyon => Self {
                biome,
                light_direction,
                sun_direction: sun(8.0),
                sunlight: Vec3::new(0.72, 0.62, 0.3),
                shade: Vec3::new(0.64, 0.58, 0.86),
                zenith: rgb(0x5a4b9c),
                mid_sky: rgb(0xcf7f9c),
                horizon: rgb(0xffb070),
                mist: rgb(0xe08a70),
                sun_glow: rgb(0x504014),
                shallows: rgb(0x48c4b4),
                depths: rgb(0x17809a),
                foam: rgb(0x785040),
                dust: rgb(0xf0b080),
                aura_tint: Vec3::new(0.5, 0.1, 0.7),
                least_aura: 0.0,
            },
            Biome::Glacier => Self {
                biome,
                light_direction,
                sun_direction: sun(10.0),
                sunlight: Vec3::new(0.84, 0.66, 0.3),
                shade: Vec3::new(0.42, 0.57, 0.84),
                zenith: rgb(0x0e2550),
                mid_sky: rgb(0x2c5c9c),
                horizon: rgb(0x9fd8e8),
                mist: rgb(0x74aad8),
                sun_glow: rgb(0x1c2228),
                shallows: rgb(0x2c94c8),
                depths: rgb(0x061c50),
                foam: rgb(0x906838),
                dust: rgb(0xeaf6ff),
                aura_tint: Vec3::ONE,
                least_aura: 0.0,
            },
            Biome::Ember => Self {
                biome,
                light_direction,
                sun_direction: sun(10.5),
                sunlight: Vec3::new(1.0, 0.9, 1.15),
                shade: Vec3::new(0.48, 0.44, 0.62),
                zenith: rgb(0x0a0618),
                mid_sky: rgb(0x2c1038),
                horizon: rgb(0x8a2a3a),
                mist: rgb(0x54182c),
                sun_glow: rgb(0x1a0c24),
                shallows: rgb(0xd0300c),
                depths: rgb(0xff6410),
                foam: rgb(0x306c20),
                dust: rgb(0x8a6a78),
                aura_tint: Vec3::ONE,
                least_aura: 0.6,
            },
        }
    }

    pub fn is_molten(&self) -> bool {
        self.biome == Biome::Ember
    }

    /// The light on a surface, of which `sunshine` is the share that no hill blocks.
    pub fn light(&self, normal: Vec3, sunshine: f32) -> Vec3 {
        // Wrapped a little past the edge, so that the shaded side still shows its facets.
        let facing = normal.dot(self.light_direction);
        self.shade * (0.8 + 0.2 * normal.z + 0.2 * facing.min(0.0))
            + self.sunlight * (facing.max(0.0) * sunshine)
    }
}
