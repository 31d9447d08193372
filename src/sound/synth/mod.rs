//! A small synthesiser. It runs live on the audio thread, so there is nothing to load or to store.

mod dsp;
mod voice;

pub use crate::content::audio::{Band, Patch, Wave};
pub use dsp::{Echo, Filter, Noise, Phase, approach};
pub use voice::{Note, Voices};

/// Samples between updates of envelopes, pitches and filters: about a millisecond.
pub const BLOCK: usize = 64;

/// The frequency of a pitch on the MIDI scale, where 60 is middle C and 1 is a semitone.
pub fn hertz(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}
