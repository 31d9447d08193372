//! Ember: volcanoes and lava, by night.

use super::postcard::{Backdrop, HillFace, Postcard, Vent};
use super::{
    Air, BiomeSpec, Colours, Facet, LandNoise, Liquid, Materials, Motes, PropSpec, SkyFeature,
};
use crate::content::audio::instruments::*;
use crate::content::audio::song::Line::{self, Beat, Riff, Tune};
use crate::content::audio::song::{SECTION_END, SECTION_START, Song, part};
use crate::content::model::{ModelBuilder, glossy, matt};
use crate::content::scenery::SceneryKind::{Smoke, Waterfall};
use crate::math::{blend, lerp, ramp, rgb, smooth_ramp};
use glam::{Vec2, Vec3, vec3};

pub const SPEC: BiomeSpec = BiomeSpec {
    name: "Ember",
    landform: calderas,
    ground,
    mottling: 0.2,
    strata: 0.06,
    ripples: 0.3,
    liquid: Liquid::Lava,
    props: &[
        PropSpec {
            model: basalt,
            is_hard: true,
            min_bed: 1.0,
            max_bed: 60.0,
            flatness: 0.88,
            bare_chance: 0.02,
            lush_chance: 0.09,
            min_height: 6.0,
            max_height: 17.0,
        },
        PropSpec {
            model: crystal,
            is_hard: true,
            min_bed: 2.0,
            max_bed: 2000.0,
            flatness: 0.85,
            bare_chance: 0.035,
            lush_chance: 0.005,
            min_height: 4.0,
            max_height: 10.0,
        },
    ],
    air: Air {
        sunlight: Vec3::new(0.8, 0.95, 1.05),
        shade: Vec3::new(0.56, 0.6, 0.7),
        zenith: rgb(0x080818),
        mid_sky: rgb(0x401c38),
        horizon: rgb(0xf07838),
        mist: rgb(0x8c3424),
        sun_glow: rgb(0x1a0c24),
    },
    own_sky: 0.3,
    life: &[Smoke, Waterfall],
    colours: Colours {
        shallows: rgb(0xff9828),
        depths: rgb(0xff5c10),
        foam: rgb(0x104030),
        dust: rgb(0xa09898),
    },
    materials: Materials {
        rock: [0x88888c, 0x484850, 0xb0a8a4],
        stone: [0xb0a0a0, 0x585068],
        metal: [0x8894a8, 0x384058],
        lamp: 0x90f0ff,
    },
    sun_height: 10.5,
    sky: &[
        SkyFeature::Stars { count: 420 },
        SkyFeature::Planet { radius: 0.125 },
        SkyFeature::Mountains { height: 0.07, gaps: 0.3, colour: 0x200c18 },
    ],
    motes: Motes {
        colour: 0xff8830,
        radius: 0.14,
        strength: 1.0,
        drift: Vec3::new(1.0, -1.0, 4.0),
    },
    song: SONG,
    postcard: POSTCARD,
};

/// The landform: collapsed volcanic cones around lakes of lava, on a plain with lava rivers.
fn calderas(noise: &LandNoise, at: Vec2) -> f32 {
    let at = noise.warp(at, 210.0, 16.0);
    let from_vent = noise.cell_distance(at, 880.0);
    let flank = ramp(0.46, 0.19, from_vent);
    let rim = 0.66 + 0.26 * noise.smooth(at, 330.0) + 0.13 * noise.ridge(at, 80.0);
    let from_flow = noise.smooth(at, 560.0).abs();
    let plain = (from_flow - 0.15).min(0.3) * (0.3 + 0.12 * noise.smooth(at, 60.0));
    lerp(-0.06, plain + flank * flank * rim, smooth_ramp(0.105, 0.19, from_vent))
}

fn ground(facet: &Facet) -> Vec3 {
    let Facet { height_fraction, steepness, lushness, .. } = *facet;
    let ash =
        blend(0x606068, 0xc8c0b8, smooth_ramp(0.35, 0.8, lushness * 0.8 + height_fraction * 0.7));
    let sulphur = 0.7 * smooth_ramp(0.84, 0.92, lushness) * smooth_ramp(0.08, 0.2, height_fraction);
    ash.lerp(rgb(0xd8b838), sulphur).lerp(rgb(0x44444c), smooth_ramp(0.22, 0.42, steepness))
}

fn basalt(model: &mut ModelBuilder) {
    let (side, top) = (matt(0x404050), matt(0xa8a4a8));
    for (x, y, height) in [(0.0, 0.0, 0.97), (0.24, 0.06, 0.62), (-0.06, 0.24, 0.38)] {
        model.at(vec3(x, y, 0.0), |column| {
            column.lathe(5, &[(-0.25, 0.17, side), (height, 0.14, side), (height + 0.03, 0.0, top)])
        });
    }
}

fn crystal(model: &mut ModelBuilder) {
    model.cluster(0.15, glossy(0x403070).glowing(0.45), glossy(0xffffff).glowing(0.85));
}

const POSTCARD: Postcard = Postcard {
    zenith: 0x0a0618,
    horizon: 0x8a2a3a,
    land: 0x1d1024,
    accent: 0xff6a4a,
    plain: (0xb8402e, 0x140a1c),
    sky: &[Backdrop::Stars, Backdrop::Planet],
    hill: &[
        HillFace::Shaded(&[(-1.25, 0.0), (-0.2, 0.9), (0.2, 0.9), (1.25, 0.0)]),
        HillFace::Lit(&[(0.04, 0.9), (0.2, 0.9), (1.25, 0.0), (0.35, 0.0)]),
    ],
    vent: Some(Vent {
        colour: 0xff7a2e,
        flow: &[(-0.2, 0.9), (0.2, 0.9), (0.07, 0.8), (-0.04, 0.38), (-0.1, 0.8)],
        height: 0.9,
    }),
};

/// Ember's music: fast synthesisers in C minor.
const SONG: Song = Song {
    beats_per_minute: 128.0,
    key: "Eb5",
    chords: "Cm Cm Ab Bb Cm Cm Fm Gm   Ab Bb Cm Eb Fm Ab Gsus Gm",
    parts: &[
        part("x.x.", HOLLOW_LEAD, 0.11, 0.0, TUNE),
        part(".x.x", SYNTH_LEAD, 0.2, 0.0, TUNE),
        part("...x", BELL, 0.06, 0.4, TUNE),
        part("x...", PULSE, 0.06, -0.45, Riff("1..3..4.1..3..2.")),
        part(".xxx", PULSE, 0.055, -0.45, Riff("1342 5341 3425 6453")),
        part("xxxx", WARM_PAD, 0.055, 0.0, Riff("x")),
        part("xxxx", DRIVING_BASS, 0.2, 0.0, Riff(".rRr .rRr .rRr .rfR")),
        part("xxxx", KICK, 0.27, 0.0, Beat("xxxx")),
        part("xxxx", SNARE, 0.26, 0.0, Beat(".x.x | .x.x | .x.x | ....x.......x.oo")),
        part("x.x.", HAT, 0.08, 0.4, Beat(".x.x.x.x")),
        part(".x.x", HAT, 0.08, 0.4, Beat("ooxo ooxo ooxo ooxo")),
        part("xxxx", TOM, 0.16, -0.3, SECTION_END),
        part(".x.x", CYMBAL, 0.11, -0.3, SECTION_START),
    ],
    gain: 0.77,
};

const TUNE: Line = Tune(
    "C5 - - C5 Eb5 - G5 -  | F5 - Eb5 D5 Eb5 - C5 -  | C5 - - C5 Eb5 - Ab5 - | G5 - F5 - D5 - Bb4 - |
     C5 - - C5 Eb5 - G5 -  | C6 - - Bb5 G5 - Eb5 -   | F5 - - G5 Ab5 - F5 -  | G5 - - - D5 - . .    |
     Ab5 - - - - - G5 Ab5  | Bb5 - - - F5 - - -      | G5 - - - - - F5 G5    | Bb5 - - - Eb5 - - -  |
     Ab5 - - G5 F5 - C6 -  | C6 - - Bb5 Ab5 - Eb5 -  | D5 - - - G5 - - -     | G5 - F5 - D5 - . .",
);
