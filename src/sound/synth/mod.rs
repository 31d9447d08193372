//! A small synthesiser. It runs in real time on the audio thread, so the game has no audio files.

mod dsp;
mod voice;

pub use crate::content::audio::{Band, Patch, Wave};
pub use dsp::{Echo, Filter, Noise, Phase, approach};
pub use voice::{Note, Voices};

/// The number of samples between updates of envelopes, pitches and filters. A block lasts about a
/// millisecond.
pub const BLOCK: usize = 64;

/// Converts a MIDI pitch to a frequency. Pitch 60 is middle C, and a step of 1 is a semitone.
pub fn hertz(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}
