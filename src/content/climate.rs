//! The times of day and the kinds of weather. Both change a level's light, haze, sky and sound.

use super::table::table;
use super::worlds::{Air, Motes, SkyFeature};
use crate::math::rgb;
use glam::{Vec3, vec3};

table! {
    pub enum Hour: HourSpec {
        Dawn = "dawn" => DAWN,
        Noon = "noon" => NOON,
        Sunset = "sunset" => SUNSET,
        Night = "night" => NIGHT,
        Eclipse = "eclipse" => ECLIPSE,
    }
}

table! {
    #[derive(Default)]
    pub enum Weather: WeatherSpec {
        #[default]
        Clear = "clear" => CLEAR,
        Storm = "storm" => STORM,
        Blizzard = "blizzard" => BLIZZARD,
        Sandstorm = "sandstorm" => SANDSTORM,
        Ash = "ash" => ASH,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Climate {
    /// The time of day. With `None`, the landscape's default time of day is used.
    pub hour: Option<Hour>,
    pub weather: Weather,
}

pub struct HourSpec {
    pub air: Air,
    /// The elevation at which the sun is drawn, in degrees.
    pub sun_height: f32,
    /// The elevation that the sunlight comes from, in degrees.
    pub light_height: f32,
    /// The features of the sky, farthest first.
    pub sky: &'static [SkyFeature],
    pub sound: AirSound,
}

pub struct WeatherSpec {
    /// The weather's light and sky by day. Darker times of day dim these colours.
    pub air: Air,
    /// How much the weather's `air` replaces the light and sky of the time of day, from 0 to 1.
    pub cover: f32,
    /// The viewing distance, as a fraction of the distance on a clear day.
    pub visibility: f32,
    /// The particles that fall or blow in this weather, and their number as a multiple of the usual
    /// number of particles in the air.
    pub fall: Option<(Motes, u32)>,
    pub has_lightning: bool,
    pub sound: AirSound,
}

/// An ambient sound: band-filtered noise whose volume rises and falls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AirSound {
    pub hertz: f32,
    pub resonance: f32,
    pub gain: f32,
    /// How often the volume rises and falls, in Hz.
    pub swell_hertz: f32,
    /// How deeply the volume falls between its peaks, from 0 to 1.
    pub swell_depth: f32,
}

impl AirSound {
    pub const SILENT: Self =
        Self { hertz: 500.0, resonance: 1.0, gain: 0.0, swell_hertz: 0.0, swell_depth: 0.0 };
}

/// Creates an `Air`. The array holds the colours of the zenith, the middle of the sky, the horizon,
/// the mist and the sun's glow.
const fn air(
    sunlight: Vec3,
    shade: Vec3,
    [zenith, mid_sky, horizon, mist, sun_glow]: [u32; 5],
) -> Air {
    Air {
        sunlight,
        shade,
        zenith: rgb(zenith),
        mid_sky: rgb(mid_sky),
        horizon: rgb(horizon),
        mist: rgb(mist),
        sun_glow: rgb(sun_glow),
    }
}

const DAWN: HourSpec = HourSpec {
    air: air(
        vec3(0.86, 0.62, 0.42),
        vec3(0.6, 0.64, 0.82),
        [0x4470c0, 0xa8b8e8, 0xffc8b0, 0xc8d4e4, 0x582808],
    ),
    sun_height: 5.0,
    light_height: 24.0,
    sky: &[
        SkyFeature::Sun { radius: 0.046, colour: 0xfffaf0, glare: 0xe08040 },
        SkyFeature::Clouds { count: 13, lit: 0xffece0, shaded: 0xe8a8c0 },
    ],
    // The sound imitates birds.
    sound: AirSound {
        hertz: 2900.0,
        resonance: 24.0,
        gain: 0.14,
        swell_hertz: 2.3,
        swell_depth: 1.0,
    },
};

const NOON: HourSpec = HourSpec {
    air: air(
        vec3(0.5, 0.47, 0.36),
        vec3(0.66, 0.7, 0.8),
        [0x1858d0, 0x48a0f4, 0xc8ecff, 0xa8dcf4, 0x282820],
    ),
    sun_height: 52.0,
    light_height: 54.0,
    sky: &[
        SkyFeature::Sun { radius: 0.03, colour: 0xffffff, glare: 0x909070 },
        SkyFeature::Clouds { count: 19, lit: 0xffffff, shaded: 0xc0d8f4 },
    ],
    // The sound imitates a breeze.
    sound: AirSound {
        hertz: 900.0,
        resonance: 0.8,
        gain: 0.045,
        swell_hertz: 0.17,
        swell_depth: 0.6,
    },
};

const SUNSET: HourSpec = HourSpec {
    air: air(
        vec3(0.95, 0.56, 0.2),
        vec3(0.6, 0.54, 0.76),
        [0x403488, 0xd86880, 0xffa048, 0xd88468, 0x604410],
    ),
    sun_height: 4.5,
    light_height: 20.0,
    sky: &[
        SkyFeature::Sun { radius: 0.075, colour: 0xffe8a8, glare: 0xf06810 },
        SkyFeature::Clouds { count: 12, lit: 0xffc078, shaded: 0xa84880 },
    ],
    sound: AirSound {
        hertz: 420.0,
        resonance: 1.0,
        gain: 0.08,
        swell_hertz: 0.11,
        swell_depth: 0.8,
    },
};

const NIGHT: HourSpec = HourSpec {
    air: air(
        vec3(0.36, 0.44, 0.52),
        vec3(0.27, 0.35, 0.56),
        [0x030820, 0x0c1c48, 0x284880, 0x182c58, 0x101828],
    ),
    sun_height: 15.0,
    light_height: 30.0,
    sky: &[
        SkyFeature::Stars { count: 420 },
        SkyFeature::Sun { radius: 0.04, colour: 0xf0f4ff, glare: 0x385080 },
        SkyFeature::Clouds { count: 7, lit: 0x48608c, shaded: 0x142450 },
    ],
    // The sound imitates crickets.
    sound: AirSound {
        hertz: 4300.0,
        resonance: 30.0,
        gain: 0.12,
        swell_hertz: 13.0,
        swell_depth: 1.0,
    },
};

const ECLIPSE: HourSpec = HourSpec {
    air: air(
        vec3(0.62, 0.48, 0.3),
        vec3(0.36, 0.37, 0.46),
        [0x020208, 0x10142c, 0xd88838, 0x48302c, 0x100c08],
    ),
    sun_height: 13.0,
    light_height: 27.0,
    sky: &[SkyFeature::Stars { count: 200 }, SkyFeature::Eclipse { radius: 0.085 }],
    sound: AirSound {
        hertz: 165.0,
        resonance: 14.0,
        gain: 0.4,
        swell_hertz: 0.3,
        swell_depth: 0.5,
    },
};

const CLEAR: WeatherSpec = WeatherSpec {
    air: NOON.air,
    cover: 0.0,
    visibility: 1.0,
    fall: None,
    has_lightning: false,
    sound: AirSound::SILENT,
};

const STORM: WeatherSpec = WeatherSpec {
    air: air(
        vec3(0.26, 0.28, 0.26),
        vec3(0.5, 0.57, 0.65),
        [0x1c2430, 0x3c4c5c, 0x8098a0, 0x587078, 0x080808],
    ),
    cover: 0.9,
    visibility: 0.78,
    fall: Some((
        Motes { colour: 0xc8dcf0, radius: 0.05, strength: 0.75, drift: vec3(10.0, 14.0, -110.0) },
        5,
    )),
    has_lightning: true,
    sound: AirSound {
        hertz: 3400.0,
        resonance: 0.5,
        gain: 0.05,
        swell_hertz: 0.23,
        swell_depth: 0.3,
    },
};

const BLIZZARD: WeatherSpec = WeatherSpec {
    air: air(
        vec3(0.26, 0.24, 0.18),
        vec3(0.68, 0.74, 0.84),
        [0x8094b0, 0xb0c0d4, 0xd8e4f0, 0xc8d8e8, 0x101010],
    ),
    cover: 0.94,
    visibility: 0.42,
    fall: Some((
        Motes { colour: 0xffffff, radius: 0.22, strength: 1.0, drift: vec3(12.0, 42.0, -14.0) },
        6,
    )),
    has_lightning: false,
    sound: AirSound {
        hertz: 780.0,
        resonance: 5.0,
        gain: 0.28,
        swell_hertz: 0.31,
        swell_depth: 0.65,
    },
};

const SANDSTORM: WeatherSpec = WeatherSpec {
    air: air(
        vec3(0.46, 0.36, 0.16),
        vec3(0.7, 0.58, 0.46),
        [0x886030, 0xb88844, 0xe0b468, 0xd0a05c, 0x302810],
    ),
    cover: 0.92,
    visibility: 0.48,
    fall: Some((
        Motes { colour: 0xffe4a8, radius: 0.1, strength: 0.8, drift: vec3(20.0, -75.0, 3.0) },
        5,
    )),
    has_lightning: false,
    sound: AirSound {
        hertz: 1500.0,
        resonance: 1.2,
        gain: 0.08,
        swell_hertz: 0.42,
        swell_depth: 0.55,
    },
};

const ASH: WeatherSpec = WeatherSpec {
    air: air(
        vec3(0.55, 0.4, 0.26),
        vec3(0.6, 0.57, 0.57),
        [0x302c30, 0x605450, 0xb88060, 0x786058, 0x401808],
    ),
    cover: 0.88,
    visibility: 0.62,
    fall: Some((
        Motes { colour: 0xd8d0cc, radius: 0.2, strength: 0.8, drift: vec3(3.0, 2.0, -7.0) },
        4,
    )),
    has_lightning: false,
    sound: AirSound {
        hertz: 260.0,
        resonance: 1.5,
        gain: 0.2,
        swell_hertz: 0.19,
        swell_depth: 0.5,
    },
};
