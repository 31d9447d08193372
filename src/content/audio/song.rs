//! How a song is written down.
//!
//! A song is four sections of eight bars in 4/4. Chords, tunes and riffs repeat to fill it. Bars
//! are parted by `|`, and a bar is shared equally among its symbols. Everywhere, `.` is a rest and
//! `-` holds the last note on.

use super::Patch;

pub struct Song {
    pub beats_per_minute: f64,
    /// The root of a major pentatonic scale that suits every chord. Rings and stings use it.
    pub key: &'static str,
    /// One a bar, such as `F#m7`.
    pub chords: &'static str,
    pub parts: &'static [SongPart],
    /// Brings the whole song to the loudness of the others.
    pub gain: f32,
}

pub struct SongPart {
    pub patch: Patch,
    pub line: Line,
    /// The sections in which it plays, such as `.x.x`.
    pub sections: &'static str,
    pub gain: f32,
    pub pan: f32,
}

pub enum Line {
    /// Note names with spaces between, such as `F#5 - A5 .`.
    Tune(&'static str),
    /// Follows the chords, one character a symbol: `r` is the bass note, `f` its fifth and `R` its
    /// octave; `1` to `9` climb the chord's notes; `x` is all of them.
    Riff(&'static str),
    /// `x` is a hit and `o` a soft one.
    Beat(&'static str),
}

pub const fn part(
    sections: &'static str,
    patch: Patch,
    gain: f32,
    pan: f32,
    line: Line,
) -> SongPart {
    SongPart { patch, line, sections, gain, pan }
}

pub const SECTION_START: Line = Line::Beat("x | . | . | . | . | . | . | .");
pub const SECTION_END: Line = Line::Beat(". | . | . | . | . | . | . | ........x.xox.xx");
