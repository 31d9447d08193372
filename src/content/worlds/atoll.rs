//! Atoll: green islands in a warm sea, at dawn.

use super::postcard::{Backdrop, HillFace, Postcard};
use super::{
    Air, BiomeSpec, Colours, Facet, LandNoise, Liquid, Materials, Motes, PropSpec, SkyFeature,
};
use crate::content::audio::instruments::*;
use crate::content::audio::song::Line::{self, Beat, Riff, Tune};
use crate::content::audio::song::{SECTION_END, Song, part};
use crate::content::model::{ModelBuilder, matt};
use crate::content::scenery::SceneryKind::{Birds, Boat, Huts, Waterfall};
use crate::math::{blend, ramp, rgb, smooth_ramp};
use glam::{Affine3A, Vec2, Vec3, vec3};

pub const SPEC: BiomeSpec = BiomeSpec {
    name: "Atoll",
    landform: islands,
    ground,
    mottling: 0.06,
    strata: 0.07,
    ripples: 0.1,
    liquid: Liquid::Water,
    props: &[
        PropSpec {
            model: palm,
            is_hard: false,
            min_bed: 1.2,
            max_bed: 30.0,
            flatness: 0.85,
            bare_chance: 0.06,
            lush_chance: 0.36,
            min_height: 9.0,
            max_height: 15.0,
        },
        PropSpec {
            model: boulder,
            is_hard: true,
            min_bed: -2.5,
            max_bed: 1.0,
            flatness: 0.8,
            bare_chance: 0.025,
            lush_chance: 0.025,
            min_height: 2.5,
            max_height: 7.0,
        },
    ],
    air: Air {
        sunlight: Vec3::new(0.86, 0.68, 0.4),
        shade: Vec3::new(0.58, 0.66, 0.8),
        zenith: rgb(0x3a78c2),
        mid_sky: rgb(0x8cc2e6),
        horizon: rgb(0xffdcb0),
        mist: rgb(0x9fe0dc),
        sun_glow: rgb(0x4c2400),
    },
    own_sky: 0.0,
    life: &[Birds, Boat, Waterfall, Huts],
    colours: Colours {
        shallows: rgb(0x4ff0d4),
        depths: rgb(0x0a86b8),
        foam: rgb(0xa05060),
        dust: rgb(0xfff0cc),
    },
    materials: Materials {
        rock: [0xb8a48c, 0x8c8880, 0x62b84e],
        stone: [0xf4ecdc, 0xd8543c],
        metal: [0x8fa4b0, 0x3c5468],
        lamp: 0xfff0b0,
    },
    sun_height: 7.0,
    sky: &[
        SkyFeature::Sun { radius: 0.042, colour: 0xfffdf0, glare: 0xd08028 },
        SkyFeature::Clouds { count: 15, lit: 0xfff6e6, shaded: 0xf0bcb4 },
        SkyFeature::Mountains { height: 0.085, gaps: 0.42, colour: 0x4880b0 },
    ],
    motes: Motes { colour: 0xffffff, radius: 0.07, strength: 0.4, drift: Vec3::ZERO },
    song: SONG,
    postcard: POSTCARD,
};

/// The landform: wide shallows and beaches around steep, rocky peaks.
fn islands(noise: &LandNoise, at: Vec2) -> f32 {
    let at = noise.warp(at, 420.0, 45.0);
    let land = 0.72 * noise.smooth(at, 820.0)
        + 0.26 * noise.smooth(at, 290.0)
        + 0.06 * noise.smooth(at, 85.0)
        - 0.1;
    if land < 0.0 {
        return land * 0.3;
    }
    let inland = ramp(0.1, 0.8, land);
    let crags = 0.62 + 0.3 * noise.ridge(at, 230.0) + 0.08 * noise.smooth(at, 50.0);
    land * 0.16 + inland * (0.25 + 0.75 * inland) * crags
}

fn ground(facet: &Facet) -> Vec3 {
    let Facet { height, height_fraction, steepness, lushness, wobble, .. } = *facet;
    let sand = blend(0xf0dca8, 0xfcefc4, ramp(0.0, 1.5, height));
    let green =
        blend(0x8fd054, 0x2f9c5a, ramp(0.0, 0.9, height_fraction * 1.5 + lushness * 0.6 - 0.15));
    let land = sand.lerp(green, smooth_ramp(3.6, 5.0, height + wobble * 1.4));
    land.lerp(blend(0xa89480, 0x7c8484, lushness), smooth_ramp(0.42, 0.52, steepness))
}

fn palm(model: &mut ModelBuilder) {
    let section = |x: f32, z: f32, radius: f32| {
        let corners = (0..3)
            .map(|side| (Vec2::from_angle(side as f32 * 2.094) * radius + Vec2::X * x).extend(z));
        (corners.collect(), matt(0xa87c54))
    };
    model.skin(&[
        section(-0.01, -0.1, 0.055),
        section(0.04, 0.45, 0.036),
        section(0.16, 0.88, 0.026),
    ]);
    model.at(vec3(0.16, 0.0, 0.88), |crown| {
        crown.around(Vec3::Z, 6, |frond| {
            let (left, right) = (vec3(0.24, 0.085, 0.09), vec3(0.24, -0.085, 0.09));
            frond.leaf([Vec3::ZERO, left, right], matt(0x38a850));
            frond.leaf([left, right, vec3(0.5, 0.0, -0.12)], matt(0x58c050));
        });
    });
}

fn boulder(model: &mut ModelBuilder) {
    let stone = matt(0x9c9894);
    model.with(Affine3A::from_rotation_x(0.2), |rock| {
        rock.lathe(
            5,
            &[(-0.5, 0.75, stone), (0.4, 0.66, stone), (0.85, 0.34, stone), (1.0, 0.0, stone)],
        );
    });
    model.at(vec3(0.8, 0.6, 0.0), |rock| rock.lathe(4, &[(-0.4, 0.6, stone), (0.45, 0.0, stone)]));
}

const POSTCARD: Postcard = Postcard {
    zenith: 0x3a78c2,
    horizon: 0xffdcb0,
    land: 0x17866f,
    accent: 0x4ff0d2,
    plain: (0x8fe3d8, 0x0a6c96),
    sky: &[Backdrop::Sun { across: 0.8 }, Backdrop::Clouds],
    hill: &[
        HillFace::Coloured(
            0xf6e3b0,
            &[(-1.35, 0.0), (-0.8, 0.07), (0.9, 0.07), (1.3, 0.0), (0.6, -0.09), (-0.7, -0.08)],
        ),
        HillFace::Shaded(&[
            (-1.0, 0.02),
            (-0.55, 0.36),
            (0.0, 0.68),
            (0.42, 0.42),
            (0.95, 0.02),
            (0.1, -0.04),
        ]),
        HillFace::Lit(&[(0.0, 0.68), (0.42, 0.42), (0.95, 0.02), (0.1, -0.04), (0.16, 0.3)]),
    ],
    vent: None,
};

/// The Atoll's music: a calypso in D major.
const SONG: Song = Song {
    beats_per_minute: 108.0,
    key: "D5",
    chords: "D A Bm7 Gmaj7 D A G A   G A F#m7 Bm7 Em7 G Asus A",
    parts: &[
        part("xx..", STEEL_PAN, 0.20, 0.1, TUNE),
        part("..xx", FLUTE, 0.14, 0.1, TUNE),
        part("x.x.", MARIMBA, 0.11, -0.4, Riff("3..4..5.3..4.54.")),
        part(".x.x", MARIMBA, 0.09, -0.4, Riff("3.45.46.3.45.654")),
        part("xxxx", ELECTRIC_PIANO, 0.05, 0.3, Riff("..x-..x-..x-.x-.")),
        part(".x.x", WARM_PAD, 0.035, 0.0, Riff("x")),
        part("xxxx", ROUND_BASS, 0.2, 0.0, Riff("r--r--f-r--R--f-")),
        part("xxxx", KICK, 0.22, 0.0, Beat("x.......x....... | x.......x.....o.")),
        part("xxxx", SHAKER, 0.11, 0.5, Beat("xoxo xoxo xoxo xoxx")),
        part(".xxx", WOODBLOCK, 0.1, -0.5, Beat("x..x..x...x.x...")),
        part("xxxx", CONGA, 0.1, 0.4, Beat("...o..x....o..xo")),
        part("xxxx", TOM, 0.12, -0.2, SECTION_END),
    ],
    gain: 0.83,
};

const TUNE: Line = Tune(
    "F#5 - - A5 - - F#5 E5 | E5 - - C#5 - - A4 .  | D5 - - F#5 - - B5 A5 | F#5 - - D5 - - . . |
     F#5 - - A5 - - B5 A5  | E5 - - A5 - - E5 F#5 | G5 - F#5 D5 - B4 - D5 | E5 - - - - - . .  |
     . B5 - B5 A5 - G5 -   | A5 - - E5 - - . .    | . A5 - A5 F#5 - E5 - | F#5 - - D5 - - . . |
     . G5 - G5 F#5 - E5 -  | D5 - E5 G5 - B5 - -  | A5 - - - E5 - D5 -   | C#5 - - E5 - - . .",
);
