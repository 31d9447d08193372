//! Orbit: a cratered moon under a black sky, with the planet overhead.

use super::postcard::{Backdrop, HillFace, Postcard};
use super::{
    Air, BiomeSpec, Colours, Facet, LandNoise, Liquid, Materials, Motes, PropSpec, SkyFeature,
};
use crate::content::audio::instruments::*;
use crate::content::audio::song::Line::{self, Beat, Riff, Tune};
use crate::content::audio::song::{SECTION_START, Song, part};
use crate::content::model::{LAMP, ModelBuilder, glossy, matt};
use crate::content::scenery::SceneryKind::{Craters, Huts, Shuttle};
use crate::math::{blend, ramp, rgb, smooth_ramp};
use glam::{Vec2, Vec3, vec3};

pub const SPEC: BiomeSpec = BiomeSpec {
    name: "Orbit",
    landform: craters,
    ground,
    mottling: 0.14,
    strata: 0.04,
    ripples: 0.12,
    liquid: Liquid::Water,
    props: &[
        PropSpec {
            model: ejecta,
            is_hard: true,
            min_bed: 0.5,
            max_bed: 2000.0,
            flatness: 0.86,
            bare_chance: 0.008,
            lush_chance: 0.06,
            min_height: 3.0,
            max_height: 10.0,
        },
        PropSpec {
            model: marker,
            is_hard: false,
            min_bed: 0.5,
            max_bed: 2000.0,
            flatness: 0.96,
            bare_chance: 0.006,
            lush_chance: 0.0,
            min_height: 8.0,
            max_height: 11.0,
        },
    ],
    air: Air {
        sunlight: Vec3::new(1.15, 1.08, 0.92),
        shade: Vec3::new(0.24, 0.33, 0.5),
        zenith: rgb(0x000002),
        mid_sky: rgb(0x02030a),
        horizon: rgb(0x141c34),
        mist: rgb(0x747c8c),
        sun_glow: rgb(0x0c0c10),
    },
    own_sky: 1.0,
    life: &[Huts, Shuttle, Craters],
    // The Orbit landscape has no water of its own. If a level has ground below sea level, the
    // liquid there looks like dark ice.
    colours: Colours {
        shallows: rgb(0x587898),
        depths: rgb(0x142038),
        foam: rgb(0x303038),
        dust: rgb(0xd0d0d8),
    },
    materials: Materials {
        rock: [0x9c9ca4, 0x64646c, 0xc8c8cc],
        stone: [0xe8ecf0, 0xf08828],
        metal: [0xb8c0cc, 0x2848a0],
        lamp: 0x90f0ff,
    },
    sun_height: 9.0,
    sky: &[
        SkyFeature::Nebula,
        SkyFeature::Stars { count: 700 },
        SkyFeature::Sun { radius: 0.016, colour: 0xffffff, glare: 0x8090b0 },
        SkyFeature::HomePlanet { radius: 0.15 },
        SkyFeature::Ridges { height: 0.095, colour: 0xb4b4b8 },
    ],
    motes: Motes { colour: 0xc0d0ff, radius: 0.06, strength: 0.5, drift: Vec3::ZERO },
    song: SONG,
    postcard: POSTCARD,
};

/// The landform: craters with raised rims, in three sizes, on rolling plains that are never
/// flooded.
fn craters(noise: &LandNoise, at: Vec2) -> f32 {
    let crater = |spacing: f32, radius: f32| {
        let out = noise.cell_distance(at + spacing * 3.7, spacing) / radius;
        let (bowl, apron) = (smooth_ramp(0.45, 1.0, out), ramp(1.7, 1.0, out));
        (1.5 * bowl - 1.0).min(0.5 * apron * apron) * spacing / 2400.0
    };
    let plains = 0.5 + 0.12 * noise.smooth(at, 900.0) + 0.012 * noise.smooth(at, 70.0);
    (plains + crater(1050.0, 0.25) + crater(390.0, 0.24) + crater(170.0, 0.22)).max(0.02)
}

fn ground(facet: &Facet) -> Vec3 {
    let Facet { height_fraction, steepness, lushness, .. } = *facet;
    let dust =
        blend(0x9898a0, 0xd0ccc4, smooth_ramp(0.1, 0.8, height_fraction * 0.8 + lushness * 0.35));
    dust.lerp(rgb(0xe0e0e4), smooth_ramp(0.12, 0.3, steepness))
}

/// Builds a block of rock that was thrown out of a crater.
fn ejecta(model: &mut ModelBuilder) {
    let (side, top) = (matt(0x84848c), matt(0xb8b8bc));
    model.lathe(5, &[(-0.4, 0.5, side), (0.35, 0.6, side), (0.85, 0.34, top), (1.0, 0.0, top)]);
    model.at(vec3(0.7, 0.3, 0.0), |chip| chip.lathe(4, &[(-0.3, 0.45, side), (0.4, 0.0, top)]));
}

/// Builds a survey mast, with a solar panel and a lamp.
fn marker(model: &mut ModelBuilder) {
    model.lathe(
        3,
        &[
            (-0.1, 0.08, matt(0xe8ecf0)),
            (0.86, 0.02, matt(0xe8ecf0)),
            (0.93, 0.07, LAMP),
            (1.0, 0.0, LAMP),
        ],
    );
    model.blade(
        &[[0.1, 0.3, 0.5], [0.1, -0.3, 0.5], [-0.05, -0.3, 0.72], [-0.05, 0.3, 0.72]],
        0.02,
        glossy(0x2848a0),
    );
}

const POSTCARD: Postcard = Postcard {
    zenith: 0x000004,
    horizon: 0x28406c,
    land: 0x5c6478,
    accent: 0x90d0ff,
    plain: (0x9098a8, 0x1c2030),
    sky: &[Backdrop::Stars, Backdrop::Planet],
    hill: &[
        HillFace::Shaded(&[(-1.4, 0.0), (-0.75, 0.42), (0.75, 0.42), (1.4, 0.0)]),
        HillFace::Lit(&[(0.3, 0.3), (0.75, 0.42), (1.4, 0.0), (0.55, 0.0)]),
        HillFace::Coloured(
            0x181c2c,
            &[(-0.75, 0.42), (-0.3, 0.5), (0.3, 0.5), (0.75, 0.42), (0.3, 0.3), (-0.3, 0.3)],
        ),
    ],
    vent: None,
};

/// Orbit's music: glassy tones and a slow pulse in E Mixolydian.
const SONG: Song = Song {
    beats_per_minute: 120.0,
    key: "A4",
    chords: "E E D D F#m7 F#m7 A Bm7   Dmaj7 Dmaj7 E E Bm7 D Asus E",
    parts: &[
        part("x.x.", WHISTLE, 0.075, 0.1, TUNE),
        part(".x.x", HOLLOW_LEAD, 0.1, -0.1, TUNE),
        part("xxxx", GLASS, 0.075, -0.45, Riff("1.4.6.3. 5.2.4.7.")),
        part(".xxx", PULSE, 0.045, 0.45, Riff("..1. .3.. 2..4 ..3.")),
        part("xxxx", SHIMMER_PAD, 0.055, 0.0, Riff("x")),
        part("xxxx", DRIVING_BASS, 0.2, 0.0, Riff("r..r ..r. r..r ..R.")),
        part("xxxx", KICK, 0.24, 0.0, Beat("x.....x.x.......")),
        part("xxxx", SNAP, 0.25, 0.2, Beat(".x.x")),
        part(".x.x", HAT, 0.06, 0.4, Beat("..x. ..xo ..x. .ox.")),
        part(".x.x", CYMBAL, 0.08, -0.3, SECTION_START),
    ],
    gain: 0.96,
};

const TUNE: Line = Tune(
    "B4 - - - E5 - - F#5 | G#5 - - - B5 - - -  | A5 - - - F#5 - - E5 | F#5 - - - - - . . |
     C#5 - - - F#5 - - A5 | C#6 - - - B5 - A5 - | E5 - - - A5 - - B5  | F#5 - - - - - . . |
     A5 - - - C#6 - - D6  | C#6 - - - A5 - - -  | B5 - - - G#5 - - E5 | B5 - - - - - . .  |
     D6 - - - B5 - - A5   | F#5 - - - A5 - - -  | E5 - - - D5 - E5 -  | E5 - - - - - . .",
);
