//! The music that all the worlds (landscapes) share: the boss music, and the extra parts for a high
//! score multiplier.

use super::instruments::*;
use super::song::Line::{self, Beat, Riff, Tune};
use super::song::{SECTION_END, SECTION_START, Song, SongPart, part};

/// The extra parts that join every song as the score multiplier rises, each with the lowest
/// multiplier at which it plays.
pub const EXTRA_PARTS: &[(u32, SongPart)] = &[
    (3, part("xxxx", HAT, 0.11, -0.4, Beat("xoxo xoxo xoxo xoxx"))),
    (6, part("xxxx", PULSE, 0.075, 0.45, Riff("4565 7656 4567 8767"))),
    (9, part("xxxx", SYNTH_LEAD, 0.09, 0.0, Riff("x-.x -.x- ..x- .x-."))),
];

/// The music for boss fights: drums and a low riff in D Phrygian.
pub const BOSS: Song = Song {
    beats_per_minute: 144.0,
    key: "F5",
    chords: "Dm Dm Eb Dm Dm Dm Bb Cm   Gm Gm Eb F Gm Bb Eb Eb",
    parts: &[
        part(".x.x", SYNTH_LEAD, 0.19, 0.0, BOSS_TUNE),
        part("x.x.", TWANG, 0.22, 0.1, BOSS_TUNE),
        part("xxxx", GUITAR, 0.09, -0.4, Riff("x.xx .x.x x.xx .x..")),
        part("xxxx", WARM_PAD, 0.05, 0.0, Riff("x")),
        part("xxxx", DRIVING_BASS, 0.22, 0.0, Riff("rrRr rrRr rrRr fRfr")),
        part("xxxx", KICK, 0.27, 0.0, Beat("x..x..x.x..x..x.")),
        part("xxxx", SNARE, 0.27, 0.0, Beat("....x.......x..o")),
        part("xxxx", TOM, 0.12, 0.3, Beat("..o..o....o...oo")),
        part("xxxx", TOM, 0.15, -0.3, SECTION_END),
        part("xxxx", CYMBAL, 0.11, -0.3, SECTION_START),
    ],
    gain: 0.62,
};

const BOSS_TUNE: Line = Tune(
    "D5 - - D5 F5 - Eb5 D5 | A5 - - - G5 F5 Eb5 - | Eb5 - - Eb5 G5 - F5 Eb5 | D5 - - - A4 - . . |
     D5 - - D5 F5 - A5 -   | D6 - - C6 A5 - F5 -  | Bb5 - - A5 F5 - D5 -    | Eb5 - - - C5 - . . |
     G5 - - G5 Bb5 - A5 G5 | D6 - - - Bb5 - G5 -  | Eb6 - - D6 Bb5 - G5 -   | A5 - - - F5 - . . |
     G5 - Bb5 - D6 - - C6  | Bb5 - - - F5 - D5 -  | Eb5 - G5 - Bb5 - - A5   | G5 - F5 - Eb5 - . .",
);
