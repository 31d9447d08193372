//! Converts a written song into timed notes. A mistake in a song causes a panic, which the tests
//! catch because they convert every song.

use crate::content::audio::song::{Line, Song, SongPart};
use crate::content::audio::themes::EXTRA_PARTS;
use crate::sound::synth::{Note, Patch};

const BEATS_IN_BAR: f64 = 4.0;
const BARS_IN_SECTION: usize = 8;
/// The lowest MIDI pitches of bass notes and of chord notes. Each note is moved by whole octaves
/// into the octave that starts at this pitch, so that consecutive chords stay close in pitch.
const BASS_FLOOR: i32 = 36;
const CHORD_FLOOR: i32 = 55;
/// The gains of a soft drum hit and of a note between beats, as fractions of the part's gain.
const SOFT: f32 = 0.5;
const OFF_BEAT: f32 = 0.85;
/// The fraction of its written length for which a note is held, so that repeated notes sound
/// separate.
const GATE: f64 = 0.92;
/// The delay between the notes of a chord, in seconds.
const STRUM: f32 = 0.006;
/// The range of stereo positions over which a chord's notes are spread.
const CHORD_WIDTH: f32 = 0.8;

/// Notes with their start times in seconds, earliest first.
pub type TimedNotes = Vec<(f64, Note<&'static Patch>)>;

/// A song converted to timed notes, ready to play.
pub struct Arrangement {
    pub notes: TimedNotes,
    /// The extra instrument parts that join as the score multiplier rises, each with the lowest
    /// multiplier at which it plays.
    pub extra_parts: Vec<(u32, TimedNotes)>,
    /// The loop length of the extra instrument parts, in seconds. They repeat each time the song's
    /// chord sequence repeats.
    pub extra_parts_seconds: f64,
    pub seconds: f64,
    pub beat_seconds: f32,
    /// The song's `key` as a MIDI pitch.
    pub key: f32,
}

impl Song {
    pub fn arrange(&self) -> Arrangement {
        let beat_seconds = 60.0 / self.beats_per_minute;
        let chords: Vec<_> = self.chords.split_whitespace().map(Chord::named).collect();
        let bar_seconds = beat_seconds * BEATS_IN_BAR;
        let bars = self.parts[0].sections.len() * BARS_IN_SECTION;
        let write = |parts: &'static [SongPart], bars: usize| {
            let mut notes = Vec::new();
            for part in parts {
                let phrases = part.line.bars();
                for bar in (0..bars).filter(|bar| part.plays_in(bar / BARS_IN_SECTION)) {
                    let symbols = &phrases[bar % phrases.len()];
                    let chord = &chords[bar % chords.len()];
                    part.write_bar(symbols, chord, bar_seconds, |start, note| {
                        let note = Note { gain: note.gain * self.gain, ..note };
                        notes.push((bar as f64 * bar_seconds + start, note));
                    });
                }
            }
            notes.sort_by(|a, b| a.0.total_cmp(&b.0));
            notes.shrink_to_fit();
            notes
        };
        let extra_parts = |(multiplier, part): &'static (u32, SongPart)| {
            (*multiplier, write(std::slice::from_ref(part), chords.len()))
        };
        Arrangement {
            notes: write(self.parts, bars),
            extra_parts: EXTRA_PARTS.iter().map(extra_parts).collect(),
            extra_parts_seconds: chords.len() as f64 * bar_seconds,
            seconds: bars as f64 * bar_seconds,
            beat_seconds: beat_seconds as f32,
            key: pitch_named(self.key) as f32,
        }
    }
}

impl SongPart {
    fn plays_in(&self, section: usize) -> bool {
        self.sections.as_bytes()[section] == b'x'
    }

    fn write_bar(
        &'static self,
        symbols: &[&str],
        chord: &Chord,
        bar_seconds: f64,
        mut write: impl FnMut(f64, Note<&'static Patch>),
    ) {
        assert!(symbols.len().is_power_of_two(), "{symbols:?} do not fill a bar");
        let step_seconds = bar_seconds / symbols.len() as f64;
        for (step, &symbol) in symbols.iter().enumerate() {
            let held = symbols[step + 1..].iter().take_while(|&&symbol| symbol == "-").count();
            let accent = match symbol {
                "o" => SOFT,
                _ if (step * BEATS_IN_BAR as usize).is_multiple_of(symbols.len()) => 1.0,
                _ => OFF_BEAT,
            };
            let pitches = self.line.pitches(symbol, chord);
            for (index, &pitch) in pitches.iter().enumerate() {
                let across = (index as f32 + 0.5) / pitches.len() as f32 - 0.5;
                let note = Note {
                    patch: &self.patch,
                    pitch: pitch as f32,
                    delay: index as f32 * STRUM,
                    length: (step_seconds * (held + 1) as f64 * GATE) as f32,
                    gain: self.gain * accent,
                    pan: self.pan + across * CHORD_WIDTH,
                };
                write(step as f64 * step_seconds, note);
            }
        }
    }
}

impl Line {
    fn bars(&self) -> Vec<Vec<&'static str>> {
        let (Self::Tune(text) | Self::Riff(text) | Self::Beat(text)) = *self;
        let symbols = |bar: &'static str| match self {
            Self::Tune(_) => bar.split_whitespace().collect(),
            _ => bar.matches(|symbol: char| !symbol.is_whitespace()).collect(),
        };
        text.split('|').map(symbols).collect()
    }

    fn pitches(&self, symbol: &str, chord: &Chord) -> Vec<i32> {
        match (self, symbol) {
            (_, "." | "-") => Vec::new(),
            (Self::Tune(_), name) => vec![pitch_named(name)],
            // All drum notes get the same placeholder pitch. Each drum's synthesiser settings (its
            // patch) then bend the note to that drum's real pitch.
            (Self::Beat(_), _) => vec![BASS_FLOOR],
            (Self::Riff(_), "r") => vec![chord.bass],
            (Self::Riff(_), "f") => vec![chord.bass + 7],
            (Self::Riff(_), "R") => vec![chord.bass + 12],
            (Self::Riff(_), "x") => chord.notes.clone(),
            (Self::Riff(_), digit) => {
                let index = digit.parse::<usize>().expect("a riff's symbol") - 1;
                let (octave, note) = (index / chord.notes.len(), index % chord.notes.len());
                vec![chord.notes[note] + 12 * octave as i32]
            }
        }
    }
}

struct Chord {
    bass: i32,
    notes: Vec<i32>,
}

impl Chord {
    fn named(name: &str) -> Self {
        let (root, quality) = semitone_and_rest(name);
        let intervals: &[i32] = match quality {
            "" => &[0, 4, 7],
            "m" => &[0, 3, 7],
            "sus" => &[0, 5, 7],
            "m7" => &[0, 3, 7, 10],
            "maj7" => &[0, 4, 7, 11],
            _ => panic!("{name} is not a chord"),
        };
        let above = |floor: i32, semitone: i32| floor + (semitone - floor).rem_euclid(12);
        let mut notes: Vec<_> = intervals.iter().map(|up| above(CHORD_FLOOR, root + up)).collect();
        notes.sort_unstable();
        Self { bass: above(BASS_FLOOR, root), notes }
    }
}

fn pitch_named(name: &str) -> i32 {
    let (semitone, octave) = semitone_and_rest(name);
    semitone + 12 * (octave.parse::<i32>().expect("a note's octave") + 1)
}

/// Parses a note's letter and optional sharp or flat. Returns the semitones above C, and the rest
/// of the text.
fn semitone_and_rest(name: &str) -> (i32, &str) {
    let (letter, rest) = name.split_at(1);
    let natural = "C.D.EF.G.A.B".find(letter).expect("a note's letter") as i32;
    match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::synth::Wave;

    #[test]
    fn a_tune_and_a_riff_become_timed_notes() {
        const fn part(line: Line, sections: &'static str) -> SongPart {
            SongPart { patch: Patch::new(Wave::Sine), line, sections, gain: 1.0, pan: 0.0 }
        }
        const PARTS: &[SongPart] =
            &[part(Line::Tune("A4 - . Eb5"), "x."), part(Line::Riff("r.x4 | R..."), ".x")];
        let song =
            Song { beats_per_minute: 60.0, key: "C4", chords: "F#m C", parts: PARTS, gain: 1.0 };
        let arranged = song.arrange();
        let heard: Vec<_> = arranged.notes.iter().map(|(at, note)| (*at, note.pitch)).collect();
        assert_eq!((arranged.seconds, arranged.key), (64.0, 60.0));
        assert_eq!(heard[..3], [(0.0, 69.0), (3.0, 75.0), (4.0, 69.0)]);
        assert!((1.5..2.0).contains(&arranged.notes[0].1.length));
        let riff =
            [(32.0, 42.0), (34.0, 57.0), (34.0, 61.0), (34.0, 66.0), (35.0, 69.0), (36.0, 48.0)];
        assert_eq!(heard[16..22], riff);
    }
}
