//! What a world's row holds.

use super::noise::LandNoise;
use super::postcard::Postcard;
use crate::content::audio::song::Song;
use crate::content::model::ModelFn;
use crate::content::scenery::SceneryKind;
use glam::{Vec2, Vec3};

pub struct BiomeSpec {
    /// For the command line. Players read the translation of its id.
    pub name: &'static str,
    /// The land's height at a point, from a little under 0 (liquid) to about 1.
    pub landform: fn(&LandNoise, Vec2) -> f32,
    /// The colour of a facet of dry land, before lighting.
    pub ground: fn(&Facet) -> Vec3,
    /// How much neighbouring facets differ in brightness.
    pub mottling: f32,
    /// How strongly layers of rock show on cliffs.
    pub strata: f32,
    /// How strongly ripples show on level ground.
    pub ripples: f32,
    pub liquid: Liquid,
    /// A cell of land takes the first of these that suits it, if any does.
    pub props: &'static [PropSpec],
    /// At its own hour.
    pub air: Air,
    /// How much of that sky it keeps at any other hour. With no air, all of it.
    pub own_sky: f32,
    pub colours: Colours,
    /// What is scattered over it for show.
    pub life: &'static [SceneryKind],
    pub materials: Materials,
    /// The sun's height over the horizon, in degrees.
    pub sun_height: f32,
    /// Farthest first.
    pub sky: &'static [SkyFeature],
    pub motes: Motes,
    pub song: Song,
    pub postcard: Postcard,
}

/// What fills the land below Z = 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Liquid {
    Water,
    Lava,
}

/// What a facet's colour may depend on.
#[derive(Clone, Copy)]
pub struct Facet {
    /// In metres.
    pub height: f32,
    /// The same, as a share of the level's highest ground.
    pub share: f32,
    /// 0 where it is level, and 1 on a wall.
    pub steepness: f32,
    /// From 0 to 1, in patches.
    pub lushness: f32,
    /// From 0 to 1. It sets the facet apart from its neighbours.
    pub variation: f32,
    /// The same, from −0.5 to 0.5.
    pub wobble: f32,
}

/// A tree, a rock or the like, and where it stands. Lengths are in metres.
pub struct PropSpec {
    /// It is 1 high, and reaches below 0 so that it does not float on a slope.
    pub model: ModelFn,
    /// Whether the ship hits it. Only a model's turned parts can be hit. The others bend.
    pub is_hard: bool,
    /// The lowest and highest bed that it stands on.
    pub beds: (f32, f32),
    /// The least Z of the ground's normal.
    pub flatness: f32,
    /// The chance of one in a cell, on bare land and on the lushest.
    pub chance: (f32, f32),
    /// From the shortest to the tallest.
    pub height: (f32, f32),
}

impl PropSpec {
    /// No prop may be taller, or it would vanish at the edge of the picture.
    pub const TALLEST: f32 = 26.0;
}

/// The light and the sky.
#[derive(Clone, Copy, Debug)]
pub struct Air {
    pub sunlight: Vec3,
    /// The light where the sun does not reach.
    pub shade: Vec3,
    pub zenith: Vec3,
    pub mid_sky: Vec3,
    pub horizon: Vec3,
    /// The haze when looking down.
    pub mist: Vec3,
    pub sun_glow: Vec3,
}

impl Air {
    /// `light` is the share of the way for the light, and `sky` for the rest.
    pub fn lerp(self, other: Self, light: f32, sky: f32) -> Self {
        Self {
            sunlight: self.sunlight.lerp(other.sunlight, light),
            shade: self.shade.lerp(other.shade, light),
            zenith: self.zenith.lerp(other.zenith, sky),
            mid_sky: self.mid_sky.lerp(other.mid_sky, sky),
            horizon: self.horizon.lerp(other.horizon, sky),
            mist: self.mist.lerp(other.mist, sky),
            sun_glow: self.sun_glow.lerp(other.sun_glow, sky),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Colours {
    pub shallows: Vec3,
    pub depths: Vec3,
    /// Added along a shore.
    pub foam: Vec3,
    /// What the ship throws up from dry ground.
    pub dust: Vec3,
}

/// The colours of solids, as 0xRRGGBB.
pub struct Materials {
    /// Two layers, and what lies on top.
    pub rock: [u32; 3],
    /// Each is the plain colour, and the trim's.
    pub stone: [u32; 2],
    pub metal: [u32; 2],
    pub lamp: u32,
}

/// Sizes are in radians, and colours 0xRRGGBB.
#[derive(Clone, Copy)]
pub enum SkyFeature {
    Sun {
        radius: f32,
        colour: u32,
        glare: u32,
    },
    /// A ringed planet, where the sun would be.
    Planet {
        radius: f32,
    },
    /// A world of seas and clouds that fills much of the sky.
    HomePlanet {
        radius: f32,
    },
    /// The sun, hidden but for its corona.
    Eclipse {
        radius: f32,
    },
    Stars {
        count: u32,
    },
    Aurora,
    Clouds {
        count: u32,
        lit: u32,
        shaded: u32,
    },
    /// `gaps` is the share of the horizon that is left open.
    Mountains {
        height: f32,
        gaps: f32,
        colour: u32,
    },
}

/// The specks that hang in the air.
#[derive(Clone, Copy)]
pub struct Motes {
    /// As 0xRRGGBB.
    pub colour: u32,
    /// In metres.
    pub radius: f32,
    pub strength: f32,
    /// In m/s.
    pub drift: Vec3,
}
