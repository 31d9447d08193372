//! The data that describes a world: one of the game's landscapes, with its sky and music.

use super::noise::LandNoise;
use super::postcard::Postcard;
use crate::content::audio::song::Song;
use crate::content::model::ModelFn;
use crate::content::scenery::SceneryKind;
use glam::{Vec2, Vec3};

pub struct BiomeSpec {
    /// The landscape's English name, which the command line prints. The menus show a translated
    /// name instead.
    pub name: &'static str,
    /// Returns the land's height at a point, from a little below 0 (under liquid) to about 1.
    pub landform: fn(&LandNoise, Vec2) -> f32,
    /// Returns the colour of a facet of dry land, before lighting.
    pub ground: fn(&Facet) -> Vec3,
    /// How much neighbouring facets differ in brightness.
    pub mottling: f32,
    /// How strongly layers of rock show on cliffs.
    pub strata: f32,
    /// How strongly ripples show on level ground.
    pub ripples: f32,
    pub liquid: Liquid,
    /// The props (trees, rocks and similar objects) of this landscape. Each terrain cell gets the
    /// first prop in this list that suits the cell, if any.
    pub props: &'static [PropSpec],
    /// The light and sky at the landscape's default time of day.
    pub air: Air,
    /// When a level sets another time of day, the sky keeps this fraction of the landscape's
    /// default colours. The value is 1 for a landscape with no atmosphere.
    pub own_sky: f32,
    pub colours: Colours,
    /// The kinds of animated decoration, such as birds, that are scattered over the landscape.
    pub life: &'static [SceneryKind],
    pub materials: Materials,
    /// The sun's height over the horizon, in degrees.
    pub sun_height: f32,
    /// The features of the sky, farthest first.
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

/// The values that the colour of a terrain triangle (a facet) can depend on.
#[derive(Clone, Copy)]
pub struct Facet {
    /// The facet's height, in metres.
    pub height: f32,
    /// The facet's height as a fraction of the level's highest ground.
    pub height_fraction: f32,
    /// The facet's steepness, from 0 for flat ground to 1 for a vertical wall.
    pub steepness: f32,
    /// The density of vegetation, from 0 to 1. The value varies in patches.
    pub lushness: f32,
    /// A random value from 0 to 1 that makes the facet differ from its neighbours.
    pub variation: f32,
    /// A random value from −0.5 to 0.5 that makes the facet differ from its neighbours.
    pub wobble: f32,
}

/// A kind of prop, such as a tree or a rock, and where it is placed. Lengths are in metres.
pub struct PropSpec {
    /// The prop's model. The model is 1 unit high, and extends below 0 so that it does not float on
    /// a slope.
    pub model: ModelFn,
    /// Whether the ship collides with the prop. Only the model's shapes of revolution collide.
    pub is_hard: bool,
    /// The lowest ground height at which the prop is placed. Ground under water or lava has a
    /// negative height.
    pub min_bed: f32,
    /// The highest terrain height at which the prop is placed.
    pub max_bed: f32,
    /// How flat the ground must be for the prop: the smallest allowed Z of the ground's normal.
    pub flatness: f32,
    /// The probability that a cell of bare land has this prop.
    pub bare_chance: f32,
    /// The probability that a cell with the densest vegetation has this prop.
    pub lush_chance: f32,
    /// The height of the shortest prop of this kind.
    pub min_height: f32,
    /// The height of the tallest prop of this kind.
    pub max_height: f32,
}

impl PropSpec {
    /// The greatest height of any prop, in metres. Frustum culling assumes this height, so a taller
    /// prop would be culled while it is still visible.
    pub const TALLEST: f32 = 26.0;
}

/// The colours of the light and the sky.
#[derive(Clone, Copy, Debug)]
pub struct Air {
    pub sunlight: Vec3,
    /// The colour of the light where the sun does not reach.
    pub shade: Vec3,
    pub zenith: Vec3,
    pub mid_sky: Vec3,
    pub horizon: Vec3,
    /// The colour of the haze when the camera looks down.
    pub mist: Vec3,
    pub sun_glow: Vec3,
}

impl Air {
    /// Interpolates towards `other`. `light` is the fraction for the sunlight and the shade, and
    /// `sky` is the fraction for the other colours.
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
    /// The colour that is added along a shore.
    pub foam: Vec3,
    /// The colour of the dust that the ship throws up from dry ground.
    pub dust: Vec3,
}

/// The colours of solids, as 0xRRGGBB.
pub struct Materials {
    /// The colours of the two layers of rock, and of its top surface.
    pub rock: [u32; 3],
    /// The plain colour and the trim colour of stone.
    pub stone: [u32; 2],
    /// The plain colour and the trim colour of metal.
    pub metal: [u32; 2],
    pub lamp: u32,
}

/// Something that is drawn in the sky. Sizes are in radians, and colours are 0xRRGGBB.
#[derive(Clone, Copy)]
pub enum SkyFeature {
    Sun {
        radius: f32,
        colour: u32,
        glare: u32,
    },
    /// A ringed planet that replaces the sun.
    Planet {
        radius: f32,
    },
    /// A planet with seas and clouds that is large in the sky.
    HomePlanet {
        radius: f32,
    },
    /// An eclipsed sun, of which only the corona is visible.
    Eclipse {
        radius: f32,
    },
    Stars {
        count: u32,
    },
    Aurora,
    /// A faint band of coloured gas that crosses the sky.
    Nebula,
    Clouds {
        count: u32,
        lit: u32,
        shaded: u32,
    },
    /// Distant mountains. `gaps` is the fraction of the horizon that has no mountains.
    Mountains {
        height: f32,
        gaps: f32,
        colour: u32,
    },
    /// Distant mountains with sharp light and shadow, for a landscape with no atmosphere.
    Ridges {
        height: f32,
        colour: u32,
    },
}

/// The small particles that float in the air.
#[derive(Clone, Copy)]
pub struct Motes {
    /// The particles' colour, as 0xRRGGBB.
    pub colour: u32,
    /// The radius of a particle, in metres.
    pub radius: f32,
    pub strength: f32,
    /// The particles' velocity, in m/s.
    pub drift: Vec3,
}
