//! Canyon: red mesas over a winding river, late in the day.

use super::postcard::{Backdrop, HillFace, Postcard};
use super::{
    Air, BiomeSpec, Colours, Facet, LandNoise, Liquid, Materials, Motes, PropSpec, SkyFeature,
};
use crate::content::audio::instruments::*;
use crate::content::audio::song::Line::{self, Beat, Riff, Tune};
use crate::content::audio::song::{SECTION_END, SECTION_START, Song, part};
use crate::content::model::{ModelBuilder, matt};
use crate::content::scenery::SceneryKind::{Birds, Huts, Waterfall};
use crate::math::{blend, lerp, ramp, rgb, smooth_ramp};
use glam::{Vec2, Vec3, vec3};

pub const SPEC: BiomeSpec = BiomeSpec {
    name: "Canyon",
    landform: gorges,
    ground,
    mottling: 0.06,
    strata: 0.17,
    ripples: 0.2,
    liquid: Liquid::Water,
    props: &[
        PropSpec {
            model: spire,
            is_hard: true,
            min_bed: 3.0,
            max_bed: 2000.0,
            flatness: 0.95,
            bare_chance: 0.03,
            lush_chance: 0.01,
            min_height: 12.0,
            max_height: PropSpec::TALLEST,
        },
        PropSpec {
            model: cactus,
            is_hard: false,
            min_bed: 1.0,
            max_bed: 2000.0,
            flatness: 0.94,
            bare_chance: 0.01,
            lush_chance: 0.13,
            min_height: 4.5,
            max_height: 8.0,
        },
    ],
    air: Air {
        sunlight: Vec3::new(0.72, 0.62, 0.3),
        shade: Vec3::new(0.64, 0.58, 0.86),
        zenith: rgb(0x5a4b9c),
        mid_sky: rgb(0xcf7f9c),
        horizon: rgb(0xffb070),
        mist: rgb(0xe08a70),
        sun_glow: rgb(0x504014),
    },
    own_sky: 0.12,
    life: &[Birds, Waterfall, Huts],
    colours: Colours {
        shallows: rgb(0x48c4b4),
        depths: rgb(0x17809a),
        foam: rgb(0x785040),
        dust: rgb(0xf0b080),
    },
    materials: Materials {
        rock: [0xd8844c, 0xa84c34, 0xecb078],
        stone: [0xe8d4b0, 0x3f8088],
        metal: [0x9098a0, 0x40485c],
        lamp: 0xb8fff0,
    },
    sun_height: 8.0,
    sky: &[
        SkyFeature::Sun { radius: 0.062, colour: 0xfff4cc, glare: 0xe07820 },
        SkyFeature::Clouds { count: 11, lit: 0xffcc9c, shaded: 0xd87c90 },
        SkyFeature::Mountains { height: 0.06, gaps: 0.25, colour: 0xa85878 },
    ],
    motes: Motes {
        colour: 0xffe0b0,
        radius: 0.08,
        strength: 0.45,
        drift: Vec3::new(3.0, 1.0, 0.0),
    },
    song: SONG,
    postcard: POSTCARD,
};

/// The landform: terraced mesas, cut by a winding river wherever a low-frequency noise crosses
/// zero.
fn gorges(noise: &LandNoise, at: Vec2) -> f32 {
    const TERRACES: f32 = 4.0;
    let at = noise.warp(at, 380.0, 50.0);
    let from_river = noise.smooth(at, 1250.0).abs();
    let banks = (from_river - 0.07).clamp(-0.07, 0.12) * 0.4;
    let rough = from_river + 0.11 * noise.smooth(at, 190.0) + 0.025 * noise.smooth(at, 55.0);
    let rise = ramp(0.17, 0.72, rough) * (0.78 + 0.22 * noise.smooth(at, 610.0)) * TERRACES;
    let terrace = libm::floorf(rise);
    let stepped = terrace + lerp(smooth_ramp(0.25, 0.75, rise - terrace), rise - terrace, 0.08);
    banks + stepped / TERRACES
}

fn ground(facet: &Facet) -> Vec3 {
    let Facet { height, height_fraction, steepness, lushness, wobble, .. } = *facet;
    let rock = blend(0xb44c34, 0xe0844c, ramp(0.0, 0.8, height_fraction + wobble * 0.15));
    let sand = blend(0xe09858, 0xf2bc7c, lushness * 0.6 + height_fraction * 0.5);
    let bank = sand.lerp(
        rgb(0x8ca04c),
        smooth_ramp(4.5, 1.5, height + wobble * 2.0) * smooth_ramp(0.3, 0.55, lushness),
    );
    bank.lerp(rock, smooth_ramp(0.05, 0.16, steepness))
}

/// Builds a rock spire: a layered column with a narrow middle, under a wider cap.
fn spire(model: &mut ModelBuilder) {
    let [rust, ochre, cream] = [0xb85434, 0xd87c48, 0xecb078].map(matt);
    model.lathe(
        5,
        &[
            (-0.12, 0.3, rust),
            (0.2, 0.16, ochre),
            (0.5, 0.125, rust),
            (0.76, 0.075, cream),
            (0.84, 0.14, rust),
            (0.97, 0.1, ochre),
            (1.0, 0.0, cream),
        ],
    );
}

fn cactus(model: &mut ModelBuilder) {
    let green = matt(0x5c9450);
    model.lathe(4, &[(-0.1, 0.11, green), (0.88, 0.11, green), (1.0, 0.0, green)]);
    for (side, height) in [(1.0, 0.3), (-1.0, 0.44)] {
        let elbow = vec3(0.27 * side, 0.0, height + 0.04);
        model.blade(
            &[[0.0, 0.0, height - 0.08], elbow.into(), [0.0, 0.0, height + 0.14]],
            0.07,
            green,
        );
        model.at(elbow, |arm| {
            arm.lathe(3, &[(-0.06, 0.0, green), (0.1, 0.09, green), (0.42, 0.0, green)])
        });
    }
}

const POSTCARD: Postcard = Postcard {
    zenith: 0x5a4b9c,
    horizon: 0xffb070,
    land: 0x96402a,
    accent: 0xffa257,
    plain: (0xe88f5a, 0x4a1f2c),
    sky: &[Backdrop::Sun { across: 0.2 }, Backdrop::Clouds],
    hill: &[
        HillFace::Shaded(&[(-1.15, 0.0), (-0.62, 0.42), (0.62, 0.42), (1.15, 0.0)]),
        HillFace::Lit(&[(-1.15, 0.0), (-0.62, 0.42), (-0.1, 0.42), (-0.25, 0.0)]),
        HillFace::Shaded(&[(-0.52, 0.41), (-0.43, 0.95), (0.42, 0.95), (0.52, 0.41)]),
        HillFace::Lit(&[(-0.52, 0.41), (-0.43, 0.95), (-0.05, 0.95), (-0.1, 0.41)]),
    ],
    vent: None,
};

/// The Canyon's music: a galloping western tune in A Dorian.
const SONG: Song = Song {
    beats_per_minute: 116.0,
    key: "C5",
    chords: "Am Am C D Am Am G Em   C G D Am C G D Em",
    parts: &[
        part("xx.x", TWANG, 0.24, -0.1, TUNE),
        part("..x.", WHISTLE, 0.11, 0.15, TUNE),
        part("...x", WHISTLE, 0.06, 0.3, TUNE),
        part("xxxx", GUITAR, 0.085, 0.35, Riff("x-xx x-xx x-xx x-x-")),
        part(".xx.", TWANG, 0.07, -0.5, Riff("..3-4-2- | ..2-3-1-")),
        part(".x.x", WARM_PAD, 0.04, 0.0, Riff("x")),
        part("xxxx", ROUND_BASS, 0.21, 0.0, Riff("r--. f--. r-.r f-R-")),
        part("xxxx", KICK, 0.22, 0.0, Beat("x.......x..o....")),
        part(".xxx", SNARE, 0.2, 0.1, Beat("....x.......x... | ....x.......x.oo")),
        part("x.x.", WOODBLOCK, 0.08, -0.5, Beat("x.oo x.oo x.oo x.oo")),
        part(".x.x", SHAKER, 0.12, -0.5, Beat("x.oo x.oo x.oo x.oo")),
        part("xxxx", TOM, 0.15, 0.2, SECTION_END),
        part(".x.x", CYMBAL, 0.09, 0.3, SECTION_START),
    ],
    gain: 0.72,
};

const TUNE: Line = Tune(
    "A4 - - E5 - - D5 E5  | A5 - - - - - G5 E5  | G5 - - E5 - - C5 D5   | F#5 - - - D5 - . . |
     A4 - - E5 - - D5 E5  | A5 - - - - - B5 C6  | B5 - - G5 - - D5 G5   | E5 - - - - - . .   |
     E5 - G5 - C6 - - B5  | B5 - - G5 D5 - - .  | D5 - F#5 - A5 - - B5  | A5 - - E5 C5 - - . |
     E5 - G5 - C6 - D6 C6 | B5 - - G5 D5 - G5 - | F#5 - - A5 F#5 - D5 - | E5 - - - B4 - . .",
);
