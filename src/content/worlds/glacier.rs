//! Glacier: ridges of snow under the aurora.

use super::postcard::{Backdrop, HillFace, Postcard};
use super::{
    Air, BiomeSpec, Colours, Facet, LandNoise, Liquid, Materials, Motes, PropSpec, SkyFeature,
};
use crate::content::audio::instruments::*;
use crate::content::audio::song::Line::{self, Beat, Riff, Tune};
use crate::content::audio::song::{SECTION_START, Song, part};
use crate::content::model::{ModelBuilder, glossy, matt};
use crate::content::scenery::SceneryKind::{Birds, Boat, Huts};
use crate::math::{blend, rgb, smooth_ramp};
use glam::{Vec2, Vec3};

pub const SPEC: BiomeSpec = BiomeSpec {
    name: "Glacier",
    landform: ridges,
    ground,
    mottling: 0.09,
    strata: 0.06,
    ripples: 0.2,
    liquid: Liquid::Water,
    props: &[
        PropSpec {
            model: pine,
            is_hard: false,
            min_bed: 2.5,
            max_bed: 55.0,
            flatness: 0.82,
            bare_chance: 0.0,
            lush_chance: 0.5,
            min_height: 8.0,
            max_height: 16.0,
        },
        PropSpec {
            model: ice,
            is_hard: true,
            min_bed: -4.0,
            max_bed: 2.0,
            flatness: 0.9,
            bare_chance: 0.015,
            lush_chance: 0.01,
            min_height: 6.0,
            max_height: 17.0,
        },
    ],
    air: Air {
        sunlight: Vec3::new(0.84, 0.66, 0.3),
        shade: Vec3::new(0.42, 0.57, 0.84),
        zenith: rgb(0x0e2550),
        mid_sky: rgb(0x2c5c9c),
        horizon: rgb(0x9fd8e8),
        mist: rgb(0x74aad8),
        sun_glow: rgb(0x1c2228),
    },
    own_sky: 0.15,
    life: &[Birds, Boat, Huts],
    colours: Colours {
        shallows: rgb(0x2c94c8),
        depths: rgb(0x061c50),
        foam: rgb(0x906838),
        dust: rgb(0xeaf6ff),
    },
    materials: Materials {
        rock: [0x90dcf4, 0x58a8dc, 0xf4fcff],
        stone: [0x8890a8, 0x38486c],
        metal: [0xe07838, 0x343c54],
        lamp: 0xfff0c0,
    },
    sun_height: 10.0,
    sky: &[
        SkyFeature::Stars { count: 260 },
        SkyFeature::Aurora,
        SkyFeature::Sun { radius: 0.026, colour: 0xf6f8ff, glare: 0x486890 },
        SkyFeature::Mountains { height: 0.085, gaps: 0.1, colour: 0x4c7cbc },
    ],
    motes: Motes {
        colour: 0xffffff,
        radius: 0.15,
        strength: 0.8,
        drift: Vec3::new(1.5, 1.0, -4.0),
    },
    song: SONG,
    postcard: POSTCARD,
};

/// The landform: sharp mountain ridges between wide snowfields and lakes.
fn ridges(noise: &LandNoise, at: Vec2) -> f32 {
    let at = noise.warp(at, 520.0, 40.0);
    let range = noise.ridge(at, 1150.0);
    let spurs = 0.42 + 0.43 * noise.ridge(at, 300.0) + 0.15 * noise.ridge(at, 95.0);
    let massif = 0.72 + 0.28 * noise.smooth(at, 900.0);
    range * range * range * spurs * massif + 0.13 * range + 0.018 * noise.smooth(at, 90.0) - 0.055
}

fn ground(facet: &Facet) -> Vec3 {
    let Facet { height, height_fraction, steepness, lushness, variation, wobble } = *facet;
    let snow = blend(0xdcecfa, 0xffffff, lushness * 0.6 + height_fraction);
    let shore = snow.lerp(rgb(0x9ce4f4), 0.3 * smooth_ramp(5.0, 0.0, height + 3.0 * wobble));
    shore.lerp(
        blend(0x6478a0, 0x48587c, variation),
        smooth_ramp(0.36, 0.44, steepness + (lushness - 0.5) * 0.2),
    )
}

fn pine(model: &mut ModelBuilder) {
    for (foot, top, radius, colour) in
        [(-0.08, 0.55, 0.33, 0x1c4c54), (0.3, 0.8, 0.24, 0x28646c), (0.6, 1.0, 0.15, 0xb8d8e4)]
    {
        model.lathe(5, &[(foot, radius, matt(colour)), (top, 0.0, matt(colour))]);
    }
}

fn ice(model: &mut ModelBuilder) {
    model.cluster(0.22, glossy(0x88dcf8), glossy(0xe8fcff));
}

const POSTCARD: Postcard = Postcard {
    zenith: 0x0e2550,
    horizon: 0x9fd8e8,
    land: 0x4a76b4,
    accent: 0xb5e6ff,
    plain: (0xa5cfe8, 0x1b3568),
    sky: &[Backdrop::Stars, Backdrop::Aurora],
    hill: &[
        HillFace::Shaded(&[(-1.1, 0.0), (0.0, 1.2), (1.1, 0.0)]),
        HillFace::Lit(&[(0.0, 1.2), (1.1, 0.0), (0.25, 0.0)]),
        HillFace::Coloured(0xa9c6ee, &[(0.0, 1.2), (0.12, 0.62), (-0.16, 0.74), (-0.52, 0.63)]),
        HillFace::Coloured(0xffffff, &[(0.0, 1.2), (0.55, 0.6), (0.26, 0.72), (0.12, 0.62)]),
    ],
    vent: None,
};

/// The Glacier's music: slow bells in F Lydian.
const SONG: Song = Song {
    beats_per_minute: 92.0,
    key: "F5",
    chords: "Fmaj7 G Fmaj7 G Am7 Em7 Fmaj7 Gsus   Dm7 Am7 Fmaj7 C Dm7 Em7 Fmaj7 G",
    parts: &[
        part("xx..", BELL, 0.14, 0.1, TUNE),
        part("..xx", FLUTE, 0.09, -0.1, TUNE),
        part("...x", BELL, 0.05, 0.4, TUNE),
        part("x.x.", GLASS, 0.08, -0.4, Riff("35746475")),
        part(".x.x", GLASS, 0.06, -0.4, Riff("3457 5467 3457 6545")),
        part("xxxx", SHIMMER_PAD, 0.055, 0.0, Riff("x")),
        part("xxxx", DEEP_BASS, 0.15, 0.0, Riff("r-----r- | r----fR-")),
        part("xxxx", KICK, 0.17, 0.0, Beat("x..o............ | x..o......o.....")),
        part(".xxx", SNAP, 0.25, 0.2, Beat("..x.")),
        part(".x.x", HAT, 0.045, 0.5, Beat("o.xo o.x. o.xo o.xo")),
        part("x.x.", SHAKER, 0.06, 0.5, Beat(".x.x.x.x")),
        part(".x.x", CYMBAL, 0.06, -0.3, SECTION_START),
    ],
    gain: 0.98,
};

const TUNE: Line = Tune(
    "A5 - - - E6 - C6 -  | B5 - - - - - G5 -  | A5 - - - E6 - C6 -  | D6 - - - B5 - - - |
     C6 - - B5 A5 - E5 - | G5 - - - - - E5 G5 | A5 - - - C6 - A5 -  | G5 - - - - - . .  |
     F5 - A5 - D6 - - C6 | C6 - - - E5 - - -  | F5 - A5 - E6 - - D6 | C6 - - - G5 - - - |
     F6 - - E6 D6 - A5 - | B5 - - - G5 - B5 - | C6 - - - A5 - E6 -  | D6 - - - B5 - . .",
);
