//! The text notation for songs.
//!
//! A song has four sections of eight bars in 4/4 time. Chords, tunes and riffs repeat to fill the
//! song. `|` separates bars, and the symbols in a bar have equal lengths. In every kind of line,
//! `.` is a rest and `-` extends the previous note.

use super::Patch;

pub struct Song {
    pub beats_per_minute: f64,
    /// The root note of a major pentatonic scale that fits every chord. The sound effects for
    /// taking a ring, winning and losing use this scale.
    pub key: &'static str,
    /// The chord names, one for each bar, such as `F#m7`.
    pub chords: &'static str,
    pub parts: &'static [SongPart],
    /// The gain that makes this song as loud as the other songs.
    pub gain: f32,
}

pub struct SongPart {
    pub patch: Patch,
    pub line: Line,
    /// The sections in which the part plays, each marked `x`, such as `.x.x`.
    pub sections: &'static str,
    pub gain: f32,
    pub pan: f32,
}

pub enum Line {
    /// A melody, as note names separated by spaces, such as `F#5 - A5 .`.
    Tune(&'static str),
    /// A pattern of notes that follows the chords, with one character for each step. `r` is the
    /// chord's bass note, `f` is a fifth above it and `R` an octave above it. `1` to `9` are the
    /// chord's notes in rising order, and `x` is the whole chord.
    Riff(&'static str),
    /// A drum pattern, in which `x` is a hit and `o` is a soft hit.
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
