//! One song a world. Each is a verse and a chorus, played twice with different instruments.

use super::instruments::*;
use super::notation::Line::{self, Beat, Riff, Tune};
use super::notation::{Part, Song};
use crate::sim::Biome;
use crate::sound::synth::Patch;

pub fn of(biome: Biome) -> &'static Song {
    match biome {
        Biome::Atoll => &ATOLL,
        Biome::Canyon => &CANYON,
        Biome::Glacier => &GLACIER,
        Biome::Ember => &EMBER,
    }
}

const fn part(sections: &'static str, patch: Patch, gain: f32, pan: f32, line: Line) -> Part {
    Part { patch, line, sections, gain, pan }
}

const SECTION_START: Line = Beat("x | . | . | . | . | . | . | .");
const SECTION_END: Line = Beat(". | . | . | . | . | . | . | ........x.xox.xx");

/// Dawn over the sea: a calypso in D major.
const ATOLL: Song = Song {
    beats_per_minute: 108.0,
    key: "D5",
    chords: "D A Bm7 Gmaj7 D A G A   G A F#m7 Bm7 Em7 G Asus A",
    parts: &[
        part("xx..", STEEL_PAN, 0.20, 0.1, ATOLL_TUNE),
        part("..xx", FLUTE, 0.14, 0.1, ATOLL_TUNE),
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

const ATOLL_TUNE: Line = Tune(
    "F#5 - - A5 - - F#5 E5 | E5 - - C#5 - - A4 .  | D5 - - F#5 - - B5 A5 | F#5 - - D5 - - . . |
     F#5 - - A5 - - B5 A5  | E5 - - A5 - - E5 F#5 | G5 - F#5 D5 - B4 - D5 | E5 - - - - - . .  |
     . B5 - B5 A5 - G5 -   | A5 - - E5 - - . .    | . A5 - A5 F#5 - E5 - | F#5 - - D5 - - . . |
     . G5 - G5 F#5 - E5 -  | D5 - E5 G5 - B5 - -  | A5 - - - E5 - D5 -   | C#5 - - E5 - - . .",
);

/// A ride through late sun: a western gallop in A Dorian.
const CANYON: Song = Song {
    beats_per_minute: 116.0,
    key: "C5",
    chords: "Am Am C D Am Am G Em   C G D Am C G D Em",
    parts: &[
        part("xx.x", TWANG, 0.24, -0.1, CANYON_TUNE),
        part("..x.", WHISTLE, 0.11, 0.15, CANYON_TUNE),
        part("...x", WHISTLE, 0.06, 0.3, CANYON_TUNE),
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

const CANYON_TUNE: Line = Tune(
    "A4 - - E5 - - D5 E5  | A5 - - - - - G5 E5  | G5 - - E5 - - C5 D5   | F#5 - - - D5 - . . |
     A4 - - E5 - - D5 E5  | A5 - - - - - B5 C6  | B5 - - G5 - - D5 G5   | E5 - - - - - . .   |
     E5 - G5 - C6 - - B5  | B5 - - G5 D5 - - .  | D5 - F#5 - A5 - - B5  | A5 - - E5 C5 - - . |
     E5 - G5 - C6 - D6 C6 | B5 - - G5 D5 - G5 - | F#5 - - A5 F#5 - D5 - | E5 - - - B4 - . .",
);

/// The blue hour: slow bells in F Lydian.
const GLACIER: Song = Song {
    beats_per_minute: 92.0,
    key: "F5",
    chords: "Fmaj7 G Fmaj7 G Am7 Em7 Fmaj7 Gsus   Dm7 Am7 Fmaj7 C Dm7 Em7 Fmaj7 G",
    parts: &[
        part("xx..", BELL, 0.14, 0.1, GLACIER_TUNE),
        part("..xx", FLUTE, 0.09, -0.1, GLACIER_TUNE),
        part("...x", BELL, 0.05, 0.4, GLACIER_TUNE),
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

const GLACIER_TUNE: Line = Tune(
    "A5 - - - E6 - C6 -  | B5 - - - - - G5 -  | A5 - - - E6 - C6 -  | D6 - - - B5 - - - |
     C6 - - B5 A5 - E5 - | G5 - - - - - E5 G5 | A5 - - - C6 - A5 -  | G5 - - - - - . .  |
     F5 - A5 - D6 - - C6 | C6 - - - E5 - - -  | F5 - A5 - E6 - - D6 | C6 - - - G5 - - - |
     F6 - - E6 D6 - A5 - | B5 - - - G5 - B5 - | C6 - - - A5 - E6 -  | D6 - - - B5 - . .",
);

/// Night over lava: driving synthesisers in C minor.
const EMBER: Song = Song {
    beats_per_minute: 128.0,
    key: "Eb5",
    chords: "Cm Cm Ab Bb Cm Cm Fm Gm   Ab Bb Cm Eb Fm Ab Gsus Gm",
    parts: &[
        part("x.x.", HOLLOW_LEAD, 0.11, 0.0, EMBER_TUNE),
        part(".x.x", SYNTH_LEAD, 0.2, 0.0, EMBER_TUNE),
        part("...x", BELL, 0.06, 0.4, EMBER_TUNE),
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

const EMBER_TUNE: Line = Tune(
    "C5 - - C5 Eb5 - G5 -  | F5 - Eb5 D5 Eb5 - C5 -  | C5 - - C5 Eb5 - Ab5 - | G5 - F5 - D5 - Bb4 - |
     C5 - - C5 Eb5 - G5 -  | C6 - - Bb5 G5 - Eb5 -   | F5 - - G5 Ab5 - F5 -  | G5 - - - D5 - . .    |
     Ab5 - - - - - G5 Ab5  | Bb5 - - - F5 - - -      | G5 - - - - - F5 G5    | Bb5 - - - Eb5 - - -  |
     Ab5 - - G5 F5 - C6 -  | C6 - - Bb5 Ab5 - Eb5 -  | D5 - - - G5 - - -     | G5 - F5 - D5 - . .",
);
